#include "game/bench/boards.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/board/read.h"

Settings bench_settings(const char *board, uint64_t seed)
{
    Settings settings = {seed,          lineup_default(), DEFAULT_BALANCE,    DEFAULT_BONUS,
                         DEFAULT_LIMIT, DEFAULT_RULES,    .board_name = board};
    Error error;
    if (!board_load(board, &settings.board, &error)) {
        fprintf(stderr, "%s\n", error.message.text);
        exit(EXIT_FAILURE);
    }
    return settings;
}

static bool run_on(BoardBenchmark *benchmark, const char *board, uint64_t games)
{
    const Settings settings = bench_settings(board, 1);
    const char *slash = strrchr(board, '/');
    return benchmark(&settings, slash ? slash + 1 : board, games);
}

bool bench_each_board(BoardBenchmark *benchmark)
{
    bool agreed = run_on(benchmark, "beaches", 1000000);
    agreed &= run_on(benchmark, "capitals", 300000);
    agreed &= run_on(benchmark, "rivers", 100000);
    const char *listed = getenv("BANCO_BENCH_BOARDS");
    char *boards = memory_copy_text(listed ? listed : "");
    char *rest = NULL;
    for (char *board = strtok_r(boards, ":", &rest); board; board = strtok_r(NULL, ":", &rest))
        agreed &= run_on(benchmark, board, 100000);
    free(boards);
    return agreed;
}
