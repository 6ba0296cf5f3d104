/* How fast the referee reads, and how often it accuses a correct program. */
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "game/referee/entrant.h"
#include "game/referee/judge/fairness.h"

typedef struct {
    Entrant entrant;
    char *log;
    Verdict verdict;
} Work;

static void print_log(void *context)
{
    Work *work = context;
    free(work->log);
    work->log = entrant_log(&work->entrant);
}

static void judge_log(void *context)
{
    Work *work = context;
    const Settings settings = entrant_settings(&work->entrant);
    Error error;
    if (!judge_text(work->log, strlen(work->log), &settings, false, &work->verdict, &error))
        abort();
}

BENCH(referee)
{
    static Work work;
    const uint64_t bugs[] = {0, BUG(REMOVES_WHILE_WALKING) | BUG(RENT_VANISHES) | BUG(LAP_OF_21)};
    bool agreed = true;
    for (size_t index = 0; index < COUNT_OF(bugs); index++) {
        work.entrant = (Entrant){.seed = 1, .games = 1500, .bugs = bugs[index]};
        const double printing = bench_best_time(print_log, &work);
        const double judging = bench_best_time(judge_log, &work);
        const double millions = (double)work.verdict.ruling.findings.turns / 1e6;
        printf("%s: %.2f million turns, at %.2f s a million; %.2f times as long as a C solution "
               "takes to print them\n",
               bugs[index] ? "three faults" : "correct", millions, judging / millions,
               judging / printing);
        agreed &= ruling_is_clear(&work.verdict.ruling) == (bugs[index] == 0);
    }
    return agreed;
}

/* Games are cut to a few rounds, and the readings are given. The tests of chance are exact at any
 * length, and this leaves time for enough runs to measure so small a rate. */
BENCH(referee_alarms)
{
    enum { RUNS = 20000 };
    static Verdict verdict;
    int alarms = 0;
    for (uint64_t seed = 0; seed < RUNS; seed++) {
        const Entrant entrant = {.seed = seed, .games = 30, .limit = 3};
        const Settings settings = entrant_settings(&entrant);
        const LogRequest request = {
            &settings, {.rules_given = UINT32_MAX}, .aliases = &(const Aliases){.count = 0}};
        char *log = entrant_log(&entrant);
        TextReader *in = text_reader_of_bytes("log", log, strlen(log));
        Error error;
        alarms +=
            !log_judge(in, "log", &request, &verdict, &error) || !ruling_is_clear(&verdict.ruling);
        text_reader_close(in);
        free(log);
    }
    printf("%d of %d correct runs were accused; the tests allow %.0f\n", alarms, RUNS,
           FAIRNESS_RISK * RUNS);
    return alarms < RUNS / 1000;
}
