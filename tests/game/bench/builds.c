/* The whole program against another build of it, which BANCO_BENCH_OTHER names. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <jansson.h>

#include "base/text.h"
#include "bench/bench.h"
#include "game/bench/boards.h"

enum { RUNS = 5 };

typedef struct {
    const char *program;
    double seconds; /* the least of its runs */
    json_t *report; /* of its latest run; NULL if that failed */
} Build;

static double children_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void run_batch(Build *build, const char *board, uint64_t games)
{
    FILE *output = tmpfile();
    const double before = children_seconds();
    const pid_t child = output && build->program ? fork() : -1;
    if (child < 0)
        abort();
    if (child == 0) {
        dup2(fileno(output), STDOUT_FILENO);
        execlp(build->program, "banco", "batch", "--format=json", "--threads=1", "--seed=1",
               "--board", board, "--games", line_format("%" PRIu64, games).text, (char *)NULL);
        perror(build->program);
        _exit(EXIT_FAILURE);
    }
    waitpid(child, NULL, 0);
    build->seconds = fmin(build->seconds, children_seconds() - before);
    rewind(output);
    json_decref(build->report);
    build->report = json_loadf(output, 0, NULL);
    fclose(output);
}

static bool agree_on(const Build *one, const Build *other, const char *field)
{
    return json_equal(json_object_get(one->report, field), json_object_get(other->report, field));
}

static bool compare(const Settings *settings, const char *name, uint64_t games)
{
    Build ours = {.program = BUILD_DIR "/banco", .seconds = INFINITY};
    Build other = {.program = getenv("BANCO_BENCH_OTHER"), .seconds = INFINITY};
    for (int run = 0; run < RUNS; run++) {
        run_batch(&other, settings->board_name, games);
        run_batch(&ours, settings->board_name, games);
    }
    printf("%-12.12s %6.0f %6.0f %5.2fx\n", name, 1e9 * other.seconds / (double)games,
           1e9 * ours.seconds / (double)games, other.seconds / ours.seconds);
    const bool agreed =
        agree_on(&ours, &other, "timeouts") && agree_on(&ours, &other, "mean_turns");
    json_decref(ours.report);
    json_decref(other.report);
    return agreed;
}

BENCH(builds)
{
    if (!getenv("BANCO_BENCH_OTHER")) {
        puts("Set BANCO_BENCH_OTHER to another build of banco, to time it beside this one.");
        return true;
    }
    puts("Nanoseconds of processor time a game, on one thread, in alternate runs:");
    puts("board         other   this");
    return bench_each_board(compare);
}
