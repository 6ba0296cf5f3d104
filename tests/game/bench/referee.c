/* How fast the referee reads, and how often it accuses a correct program. */
#include <stdlib.h>
#include <string.h>

#include "bench/bench.h"
#include "game/referee/judge/fairness.h"
#include "game/referee/judging.h"
#include "game/referee/planted.h"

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
    const Bugs bugs[] = {0, BUG(REMOVES_WHILE_WALKING) | BUG(RENT_VANISHES) | BUG(LAP_OF_21)};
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

/* An entrant with a way of logging, a board and readings that are drawn at random. */
static Entrant draw_entrant(Random *random, uint64_t seed)
{
    static const uint32_t zero[] = {0, 0, 1 << ZERO_OUT, 1 << ZERO_ENDS};
    Entrant entrant = {.seed = seed, .games = 20, .limit = 50};
    entrant.readings = zero[random_below(random, COUNT_OF(zero))];
    entrant.readings |= random_below(random, 2) << START_OUTSIDE;
    entrant.readings |= random_below(random, 2) << BONUS_AFTER;
    entrant.readings |= random_below(random, 2) << RENT_CAPPED;
    entrant.first_square = (int)random_below(random, 2);
    entrant.prices = random_below(random, 2) ? PRICES_ROUND : PRICES_DRAWN;
    entrant.no_die = random_below(random, 3) == 0;
    return entrant;
}

/* The set of the kinds that are named; with or without those that may follow from another. */
static uint32_t kinds_named(const Ruling *ruling, bool hedged)
{
    uint32_t kinds = 0;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++)
        if (ruling->findings.faults[fault].count > 0 &&
            (hedged || !ruling_may_follow(ruling, fault)))
            kinds |= 1U << FAULTS[fault].kind;
    return kinds;
}

/* Whether the mistake changes the entrant's log at all. */
static bool shows(Entrant entrant, Bug bug)
{
    char *with = entrant_log(&entrant);
    entrant.bugs &= ~((Bugs)1 << bug);
    char *without = entrant_log(&entrant);
    const bool differs = strcmp(with, without) != 0;
    free(with);
    free(without);
    return differs;
}

/* Gives the entrant mistakes of so many kinds, and returns the set of the kinds that show. */
static uint32_t plant(Entrant *entrant, Random *random, int count)
{
    uint32_t kinds = 0;
    while (__builtin_popcount(kinds) < count) {
        const Bug bug = random_below(random, BUG_COUNT);
        const uint32_t kind = 1U << FAULTS[PLANTED[bug].fault].kind;
        entrant->bugs |= (Bugs) !(kinds & kind) << bug;
        entrant->with_owner |= !(kinds & kind) && PLANTED[bug].needs_owner;
        kinds |= kind;
    }
    for (Bug bug = 0; bug < BUG_COUNT; bug++)
        if (entrant->bugs >> bug & 1 && !shows(*entrant, bug))
            kinds &= ~(1U << FAULTS[PLANTED[bug].fault].kind);
    return kinds;
}

/* Findings are counted by kind. Returns the share of them that are false and stated plainly. */
static double measure_mixes(const char *title, int bugs, bool misprinted)
{
    enum { MIXES = 198 };
    int due = 0;
    int missed = 0;
    int found = 0;
    int plainly_false = 0;
    int hedged_false = 0;
    for (uint64_t seed = 0; seed < MIXES; seed++) {
        Random random = {.key = random_keys(seed, 1, 0).first};
        Entrant entrant = draw_entrant(&random, seed);
        entrant.prints = misprinted ? 1 + seed % (PRINTS_COUNT - 1) : PRINTS_RIGHT;
        const uint32_t real = plant(&entrant, &random, bugs) | (uint32_t)misprinted << KIND_LOG;
        static Verdict verdict;
        entrant_judge(&entrant, &verdict);
        const uint32_t named = kinds_named(&verdict.ruling, true);
        const uint32_t stated = kinds_named(&verdict.ruling, false);
        due += __builtin_popcount(real);
        missed += __builtin_popcount(real & ~named);
        found += __builtin_popcount(named);
        plainly_false += __builtin_popcount(stated & ~real);
        hedged_false += __builtin_popcount(named & ~stated & ~real);
    }
    printf("%s: %d of %d missed; of %d findings, %d are false and %d more are false but hedged\n",
           title, missed, due, found, plainly_false, hedged_false);
    return (double)plainly_false / found;
}

BENCH(referee_mixes)
{
    const double one = measure_mixes("one fault", 1, false);
    const double three = measure_mixes("three faults", 3, false);
    const double print = measure_mixes("a misplaced print", 0, true);
    const double both = measure_mixes("a misplaced print and a fault", 1, true);
    return MAX(MAX(one, three), MAX(print, both)) < 0.03;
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
        alarms += !log_judge(in, "log", &request, &verdict) || !ruling_is_clear(&verdict.ruling);
        text_reader_close(in);
        free(log);
    }
    printf("%d of %d correct runs were accused; the tests allow %.0f\n", alarms, RUNS,
           FAIRNESS_RISK * RUNS);
    return alarms < RUNS / 1000;
}
