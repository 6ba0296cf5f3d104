#include "game/referee/judge/referee.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/referee/judge/echoes.h"
#include "game/referee/judge/fairness.h"
#include "game/referee/judge/first_look.h"
#include "game/referee/judge/judge.h"
#include "game/referee/judge/misprints.h"
#include "game/referee/judge/summary.h"

/* Entries are judged a stretch at a time. One must be long enough to show a program's habits. */
enum { STRETCH = 32768, ROOM = STRETCH + 2 * LOOKAHEAD };

typedef struct {
    size_t count;
    Entry entries[ROOM + 1];
} Stretch;

struct Referee {
    Settings settings;
    bool keep_replays;
    Runs *runs;
    Judge judge, ahead;
    OpenReadings possible;
    Replays replays;
    Misprints misprints;
    Stretch printed, mended; /* entries wait in the first, and then in the second */
};

Referee *referee_new(const Settings *settings, RefereeOptions options)
{
    Referee *referee = memory_new(1, sizeof *referee);
    referee->settings = *settings;
    referee->keep_replays = options.keep_replays;
    referee->runs = options.runs;
    judge_start(&referee->judge, settings,
                options.has_board ? &referee->settings.board.prices : NULL);
    referee->possible = fit_possible(settings, options.rules_given);
    return referee;
}

static Entry *open_stretch(Stretch *stretch)
{
    stretch->entries[stretch->count] = (Entry){.type = ENTRY_CUT};
    return stretch->entries;
}

static void drop_entries(Stretch *stretch, size_t count)
{
    stretch->count -= count;
    memmove(stretch->entries, stretch->entries + count, stretch->count * sizeof(Entry));
}

/* Judges the first `count` mended entries, and drops them. */
static void judge_stretch(Referee *referee, size_t count)
{
    Judge *judge = &referee->judge;
    const Entry *entries = open_stretch(&referee->mended);
    if (judge->findings.games == 0)
        first_look_set_habits(judge, entries, count);
    if (judge->habits.tolerance == 0)
        judge->habits.tolerance = first_look_tolerance(entries, count);
    fit_entries(judge, &referee->possible, entries, count, &referee->ahead);
    for (size_t index = 0; index < count && (referee->keep_replays || runs_await(referee->runs));
         index++) {
        Step step;
        runs_record(referee->runs, &judge->findings, entries[index].line);
        judge_entry(judge, &entries[index], &step);
        if (referee->keep_replays)
            replays_record(&referee->replays, judge, &step);
    }
    *judge = referee->ahead;
    drop_entries(&referee->mended, count);
}

/* Mends the first `count` printed entries, and drops them. */
static void mend_stretch(Referee *referee, size_t count)
{
    Misprints *misprints = &referee->misprints;
    Stretch *mended = &referee->mended;
    const Entry *entries = open_stretch(&referee->printed);
    if (misprints->ended == 0 && misprints->turns == 0) {
        misprints_look(misprints, &referee->judge, entries, count);
        referee->judge.habits.early_print = misprints->early_print;
    }
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        mended->count +=
            misprints_mend(misprints, &referee->judge, entry, mended->entries + mended->count);
        if (mended->count >= ROOM - 1)
            judge_stretch(referee, STRETCH);
    }
    drop_entries(&referee->printed, count);
}

void referee_add(Referee *referee, const Entry *entry)
{
    Stretch *printed = &referee->printed;
    printed->entries[printed->count++] = *entry;
    if (printed->count == ROOM)
        mend_stretch(referee, STRETCH);
}

/* Whether the kind can be judged only from what each turn paid. */
static bool rests_on_money(FaultKind kind)
{
    return kind != KIND_DIE && kind != KIND_MOVE && kind != KIND_TURN_ORDER &&
           kind != KIND_SHUFFLE && kind != KIND_SUMMARY && kind != KIND_LOG;
}

static void forget_unseen_money(Findings *findings)
{
    for (Fault fault = 0; fault < FAULT_COUNT; fault++)
        if (rests_on_money(FAULTS[fault].kind))
            findings->faults[fault] = (Finding){0};
}

/* A program that pays no bonus for a lap has no reading of when it is paid. */
static void forget_idle_reading(Ruling *ruling, const Referee *referee)
{
    const Faults no_bonus = (ruling->habits.always & fault_bit(FAULT_BONUS_MISSING)) |
                            (ruling->habits.assumed & fault_bit(FAULT_BONUS_EACH_ROUND));
    const Reading given =
        rules_have(referee->settings.rules, BONUS_AFTER) ? BONUS_AFTER : BONUS_BEFORE;
    if (no_bonus)
        ruling->settings.rules = rules_with(ruling->settings.rules, given);
}

void referee_finish(Referee *referee, Ruling *ruling)
{
    mend_stretch(referee, referee->printed.count);
    judge_stretch(referee, referee->mended.count);
    replays_close(&referee->replays);
    const Judge *judge = &referee->judge;
    *ruling = (Ruling){.settings = referee->settings,
                       .findings = judge->findings,
                       .habits = judge->habits,
                       .possible = referee->possible,
                       .replays = referee->replays};
    ruling->settings.rules = judge->habits.rules;
    ruling->findings.cut_short = judge->ledger.open;
    forget_idle_reading(ruling, referee);
    if (!judge_sees_money(judge))
        forget_unseen_money(&ruling->findings);
    echoes_drop(&ruling->findings, &judge->habits);
    ruling->lost_from = echoes_doubt_all(&ruling->findings);
    fairness_test(&ruling->findings, &ruling->settings);
    free(referee);
}

typedef struct {
    Fault fault;
    int rank;
    uint64_t line;
} Listed;

static int compare_listed(const void *one, const void *other)
{
    const Listed *first = one;
    const Listed *second = other;
    const int by_rank = first->rank - second->rank;
    const int by_line = (first->line > second->line) - (first->line < second->line);
    return by_rank ? by_rank : by_line ? by_line : (int)first->fault - (int)second->fault;
}

bool ruling_may_follow(const Ruling *ruling, Fault fault)
{
    return ruling->findings.faults[fault].may_follow;
}

static int rank_of(const Ruling *ruling, Fault fault)
{
    if (FAULTS[fault].kind == KIND_LOG)
        return -1;
    return (int)FAULTS[fault].harm + (ruling_may_follow(ruling, fault) ? HARM_SLIGHT + 1 : 0);
}

size_t ruling_faults(const Ruling *ruling, Fault faults[FAULT_COUNT])
{
    Listed list[FAULT_COUNT];
    size_t count = 0;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++)
        if (ruling->findings.faults[fault].count > 0)
            list[count++] = (Listed){fault, rank_of(ruling, fault),
                                     ruling->findings.faults[fault].step.entry.line};
    qsort(list, count, sizeof *list, compare_listed);
    for (size_t index = 0; index < count; index++)
        faults[index] = list[index].fault;
    return count;
}

uint64_t ruling_count(const Ruling *ruling, FaultKind kind)
{
    uint64_t count = 0;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++)
        count += FAULTS[fault].kind == kind ? ruling->findings.faults[fault].count : 0;
    return count;
}

static bool was_tested(const Ruling *ruling, FaultKind kind)
{
    const Findings *findings = &ruling->findings;
    const uint64_t *cases = findings->cases;
    const bool priced = 2 * findings->without_prices < findings->turns;
    if (ruling->lost_from > 0 || (ruling->habits.early_print != FAULT_NONE && rests_on_money(kind)))
        return false;
    switch (kind) {
    case KIND_MOVE: return findings->without_die < findings->turns;
    case KIND_BONUS: return priced && findings->plain_laps > 0;
    case KIND_RENT: return priced && cases[CASE_RENT] > 0;
    case KIND_PURCHASE: return priced && findings->purchases > 0;
    case KIND_STRATEGY:
        return priced && cases[CASE_PURCHASE] > 0 &&
               !faults_have(ruling->habits.assumed, FAULT_PURCHASE_FREE);
    case KIND_BANKRUPTCY:
        /* Only a rent shows whether a loser's squares were freed. */
        return cases[CASE_BANKRUPTCY] > 0 && findings->faults[FAULT_RENT_MISSING].count == 0;
    case KIND_SHUFFLE:
        return rules_have(ruling->settings.rules, ORDER_RANDOM) &&
               fairness_can_test_order(&findings->draws, ruling->settings.lineup.count);
    case KIND_RESET: return priced && cases[CASE_SECOND_GAME] > 0;
    case KIND_ENDING:
        return findings->tally.games >
               findings->faults[FAULT_END_MISSING].count + findings->faults[FAULT_CRASH].count;
    case KIND_WINNER:
        /* The games that lack an end may be just those whose winner goes wrong. */
        return findings->winners > 0 && findings->faults[FAULT_END_MISSING].count == 0;
    case KIND_SUMMARY: return summary_held(&ruling->summary);
    default: return findings->turns > 1;
    }
}

KindResult ruling_result(const Ruling *ruling, FaultKind kind)
{
    if (ruling_count(ruling, kind) > 0)
        return RESULT_FAULTY;
    return was_tested(ruling, kind) ? RESULT_HELD : RESULT_UNCHECKED;
}

bool ruling_is_clear(const Ruling *ruling)
{
    Fault faults[FAULT_COUNT];
    return ruling_faults(ruling, faults) == 0;
}
