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

/* In points: about what a plan gains or loses with the seed of its search. */
static const double MOST_WEAKER = 0.3;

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

static void run(Build *build, const char *command, const char *board, const char *option)
{
    FILE *output = tmpfile();
    const double before = children_seconds();
    const pid_t child = output && build->program ? fork() : -1;
    if (child < 0)
        abort();
    if (child == 0) {
        dup2(fileno(output), STDOUT_FILENO);
        execlp(build->program, "banco", command, "--format=json", "--threads=1", "--seed=1",
               "--board", board, option, (char *)NULL);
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
    const Line option = line_format("--games=%" PRIu64, games);
    for (int i = 0; i < RUNS; i++) {
        run(&other, "batch", settings->board_name, option.text);
        run(&ours, "batch", settings->board_name, option.text);
    }
    printf("%-12.12s %6.0f %6.0f %5.2fx\n", name, 1e9 * other.seconds / (double)games,
           1e9 * ours.seconds / (double)games, other.seconds / ours.seconds);
    const bool agreed =
        agree_on(&ours, &other, "timeouts") && agree_on(&ours, &other, "mean_turns");
    json_decref(ours.report);
    json_decref(other.report);
    return agreed;
}

static bool has_other(void)
{
    if (!getenv("BANCO_BENCH_OTHER"))
        puts("Set BANCO_BENCH_OTHER to another build of banco, to time it beside this one.");
    return getenv("BANCO_BENCH_OTHER");
}

BENCH(builds)
{
    if (!has_other())
        return true;
    puts("Nanoseconds of processor time a game, on one thread, in alternate runs:");
    puts("board         other   this");
    return bench_each_board(compare);
}

/* False if a command failed, or if our plan wins clearly less. Only solve has a share to compare.
 */
static bool compare_search(const char *command, const char *board, const char *option)
{
    Build ours = {.program = BUILD_DIR "/banco", .seconds = INFINITY};
    Build other = {.program = getenv("BANCO_BENCH_OTHER"), .seconds = INFINITY};
    run(&other, command, board, option);
    run(&ours, command, board, option);
    const double our_share = json_number_value(json_object_get(ours.report, "win_percent"));
    const double other_share = json_number_value(json_object_get(other.report, "win_percent"));
    printf("%-6s %-13.13s %-9s %5.1f %5.1f %5.2fx", command, board, option, other.seconds,
           ours.seconds, other.seconds / ours.seconds);
    if (other_share > 0)
        printf("  %.1f%% against %.1f%%", our_share, other_share);
    putchar('\n');
    fflush(stdout);
    const bool as_strong = ours.report && other.report && our_share > other_share - MOST_WEAKER;
    json_decref(ours.report);
    json_decref(other.report);
    return as_strong;
}

static bool compare_solve(const Settings *settings, const char *name, uint64_t games)
{
    (void)name, (void)games;
    return compare_search("solve", settings->board_name, "--for=4");
}

BENCH(searches)
{
    if (!has_other())
        return true;
    puts("Seconds of processor time on one thread, for the other build and for this one:");
    bool held = compare_search("review", "capitals", "--game=1");
    held &= compare_search("review", "capitals", "--game=2");
    held &= compare_search("review", "rivers", "--game=1");
    held &= compare_search("solve", "capitals", "--for=2");
    held &= bench_each_board(compare_solve);
    held &= compare_search("solve", "sertao", "--for=4");
    held &= compare_search("solve", "capitals-even", "--for=4");
    held &= compare_search("design", "capitals", "--even");
    held &= compare_search("design", "beaches", "--even");
    return held;
}
