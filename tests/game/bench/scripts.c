/* A batch in which a script takes demanding's place, beside the usual batch. */
#include <stdio.h>

#include "bench/bench.h"
#include "game/bench/boards.h"
#include "game/play/batch.h"
#include "game/script/script.h"

typedef struct {
    Settings settings;
    uint64_t games;
    Tally tally;
} Trial;

static void play(void *context)
{
    Trial *trial = context;
    trial->tally = (Tally){0};
    batch_tally(&trial->settings, (Span){1, trial->games}, (Workers){.threads = 1}, &trial->tally);
}

static double nanoseconds_a_game(Trial *trial)
{
    return 1e9 * bench_best_time(play, trial) / (double)trial->games;
}

static bool measure(const Settings *settings, const char *name, uint64_t games)
{
    Error error;
    const LuaScript *scripts[] = {
        script_from_text("demanding", "return rent > 50", &error),
        script_from_text("manual", "return rent > 50 or (left >= 200 and coin(50))", &error),
        script_load(SOURCE_DIR "/examples/scripts/bargain.lua", &error),
        script_load(SOURCE_DIR "/examples/scripts/rival.lua", &error),
        script_load(SOURCE_DIR "/examples/scripts/lookout.lua", &error)};
    Trial usual = {*settings, .games = games / 20};
    const double usual_time = nanoseconds_a_game(&usual);
    printf("%-12.12s %6.0f", name, usual_time);
    bool agreed = true;
    for (size_t i = 0; i < COUNT_OF(scripts) && scripts[i]; i++) {
        Trial trial = usual;
        trial.settings.lineup.strategies[1] = strategy_of_script(scripts[i]);
        printf(" %8.1fx", nanoseconds_a_game(&trial) / usual_time);
        agreed &= trial.tally.games == usual.games &&
                  (i > 0 || tally_mean_turns(&trial.tally) == tally_mean_turns(&usual.tally));
    }
    putchar('\n');
    return agreed;
}

BENCH(scripts)
{
    puts("Nanoseconds a usual game on one thread, and how many times as long with one script:");
    puts("board         usual rent > 50    manual   bargain     rival   lookout");
    return bench_each_board(measure);
}
