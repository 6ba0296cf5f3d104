#include "game/referee/judge/referee.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/referee/judge/fairness.h"
#include "game/referee/judge/first_look.h"
#include "game/referee/judge/judge.h"
#include "game/referee/judge/summary.h"

/* Entries are judged a stretch at a time. One must be long enough to show a program's habits. */
enum { STRETCH = 32768, ROOM = STRETCH + 2 * LOOKAHEAD };

struct Referee {
    Settings settings;
    bool keep_replays;
    Runs *runs;
    Judge judge, ahead;
    OpenReadings possible;
    Replays replays;
    uint64_t unmarked_game;
    size_t count;
    Entry entries[ROOM + 1];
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

/* Judges the first `count` entries, and drops them. */
static void judge_stretch(Referee *referee, size_t count)
{
    Judge *judge = &referee->judge;
    Entry *entries = referee->entries;
    entries[referee->count] = (Entry){.type = ENTRY_CUT};
    if (judge->findings.games == 0) {
        first_look_set_habits(judge, entries, count);
        const Entry *unmarked = first_look_unmarked_game(judge, entries, count);
        referee->unmarked_game = unmarked ? unmarked->line : 0;
    }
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
    referee->count -= count;
    memmove(entries, entries + count, referee->count * sizeof *entries);
}

void referee_add(Referee *referee, const Entry *entry)
{
    referee->entries[referee->count++] = *entry;
    if (referee->count == ROOM)
        judge_stretch(referee, STRETCH);
}

void referee_finish(Referee *referee, Ruling *ruling)
{
    judge_stretch(referee, referee->count);
    replays_close(&referee->replays);
    const Judge *judge = &referee->judge;
    *ruling = (Ruling){.settings = referee->settings,
                       .findings = judge->findings,
                       .habits = judge->habits,
                       .possible = referee->possible,
                       .unmarked_game = referee->unmarked_game,
                       .replays = referee->replays};
    ruling->settings.rules = judge->habits.rules;
    ruling->findings.cut_short = judge->ledger.open;
    findings_drop_echoes(&ruling->findings, judge->habits.always);
    fairness_test(&ruling->findings, &ruling->settings);
    free(referee);
}

typedef struct {
    Fault fault;
    uint64_t line;
} Listed;

static int compare_listed(const void *one, const void *other)
{
    const Listed *first = one;
    const Listed *second = other;
    const int by_harm = (int)FAULTS[first->fault].harm - (int)FAULTS[second->fault].harm;
    const int by_line = (first->line > second->line) - (first->line < second->line);
    return by_harm ? by_harm : by_line ? by_line : (int)first->fault - (int)second->fault;
}

size_t ruling_faults(const Ruling *ruling, Fault faults[FAULT_COUNT])
{
    Listed list[FAULT_COUNT];
    size_t count = 0;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++)
        if (ruling->findings.faults[fault].count > 0)
            list[count++] = (Listed){fault, ruling->findings.faults[fault].step.entry.line};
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
    switch (kind) {
    case KIND_MOVE: return findings->without_die < findings->turns;
    case KIND_BONUS: return priced && findings->plain_laps > 0;
    case KIND_RENT: return priced && cases[CASE_RENT] > 0;
    case KIND_PURCHASE:
    case KIND_STRATEGY: return priced && cases[CASE_PURCHASE] > 0;
    case KIND_BANKRUPTCY: return cases[CASE_BANKRUPTCY] > 0;
    case KIND_SHUFFLE:
        return rules_have(ruling->settings.rules, ORDER_RANDOM) &&
               fairness_can_test_order(&findings->draws, ruling->settings.lineup.count);
    case KIND_RESET: return priced && cases[CASE_SECOND_GAME] > 0;
    case KIND_ENDING: return findings->tally.games > 0;
    case KIND_WINNER: return findings->winners > 0;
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
