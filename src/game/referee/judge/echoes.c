#include "game/referee/judge/echoes.h"

enum { ENOUGH_LINES = 3, LINES_PER_ECHO = 50, TURNS_PER_UNEXPLAINED = 10, GAMES_PER_MISREAD = 5 };

static void join(Finding *into, Finding *from)
{
    if (from->likely > 0 && from->step.entry.line < into->step.entry.line) {
        into->step = from->step;
        into->evidence = from->evidence;
    }
    into->players |= from->players;
    into->count += from->count;
    into->games = MAX(into->games, from->games);
    into->likely += from->likely;
    into->certain += from->certain;
    *from = (Finding){0};
}

/* A special case and its wider fault are nearly always one cause. The commoner names it. */
static void join_special_cases(Findings *findings)
{
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        Finding *special = &findings->faults[fault];
        Finding *wider = &findings->faults[FAULTS[fault].wider];
        /* Each strategy has code of its own. */
        const bool apart = FAULTS[fault].kind == KIND_STRATEGY && special->players != 0 &&
                           !(special->players & wider->players);
        if (wider->likely > 0 && !apart && special->count < 4 * wider->count)
            join(wider, special);
    }
}

/* Balances that change for no reason also pass for wrong amounts. */
static void join_drifts(Findings *findings)
{
    Finding *drifts = &findings->faults[FAULT_BALANCE_DRIFTS];
    for (Fault fault = 0; fault < FAULT_COUNT && drifts->likely >= ENOUGH_LINES; fault++) {
        Finding *amount = &findings->faults[fault];
        if (amount->suspected > 0 && amount->suspected < amount->cleared)
            join(drifts, amount);
    }
}

static uint64_t chances_for(const Occasions *chances, FaultKind kind)
{
    switch (kind) {
    case KIND_BONUS: return chances->laps;
    case KIND_RENT: return chances->rents;
    case KIND_PURCHASE:
    case KIND_STRATEGY: return chances->offers;
    default: return 0;
    }
}

/* Whether a fault that was seen only in spoilt games should, at that rate, have shown in sound
 * ones too. */
static bool spares_sound_games(const Findings *findings, Fault fault)
{
    const uint64_t sound = chances_for(&findings->chances[false], FAULTS[fault].kind);
    const uint64_t spoilt = chances_for(&findings->chances[true], FAULTS[fault].kind);
    const uint64_t seen = findings->faults[fault].likely;
    return (double)sound * (double)seen > ENOUGH_LINES * (double)MAX(spoilt, seen);
}

/* A fault that hides state now and then makes a later line look like another fault: an echo. There
 * were so many sightings of `others` that could. */
static bool is_too_frequent_for_an_echo(const Findings *findings, Fault fault, uint64_t others)
{
    return findings->faults[fault].likely >= ENOUGH_LINES + others / LINES_PER_ECHO &&
           !spares_sound_games(findings, fault);
}

/* Owners that are left over from an earlier game explain nothing in the first. */
static uint64_t too_late_to_explain(const Finding *finding, Fault fault, uint64_t owners_left)
{
    return finding->step.game == 1 && fault != FAULT_OWNERS_LEFT ? owners_left : 0;
}

/* The judge foresees the faults that the program always commits, so they have no echoes. */
static bool has_echoes(const Habits *habits, Fault fault)
{
    return FAULTS[fault].hides_state && !faults_have(habits->always, fault);
}

/* Drops or marks the faults that are never CERTAIN. */
static void drop_echoes(Findings *findings, const Habits *habits)
{
    uint64_t hiding = 0;
    Fault commonest = FAULT_NONE;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        const Finding *finding = &findings->faults[fault];
        if (!has_echoes(habits, fault))
            continue;
        hiding += finding->count;
        commonest = finding->count > findings->faults[commonest].count ? fault : commonest;
    }
    const uint64_t owners_left = findings->faults[FAULT_OWNERS_LEFT].count;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        Finding *finding = &findings->faults[fault];
        if (finding->certain > 0 || fault == commonest || faults_have(habits->assumed, fault))
            continue;
        const uint64_t others = hiding - (has_echoes(habits, fault) ? finding->count : 0) -
                                too_late_to_explain(finding, fault, owners_left);
        if (others > 0 && !is_too_frequent_for_an_echo(findings, fault, others))
            *finding = (Finding){0};
        else
            finding->may_follow = others > 0;
    }
}

/* Whether the fault is worked out from the ledger, and not read off the lines. */
static bool rests_on_ledger(Fault fault)
{
    return FAULTS[fault].hides_state || fault == FAULT_NO_MONEY || fault == FAULT_PASSES ||
           fault == FAULT_ENDS_EARLY || fault == FAULT_ENDS_LATE || fault == FAULT_LOSER_WINS ||
           fault == FAULT_WINNER_WRONG;
}

/* A game can be spoilt before any line shows it. So a fault that is seldom certain may also follow
 * from an earlier one that is plain. */
static void doubt_the_seldom_certain(Findings *findings, const Habits *habits)
{
    const Faults plain = habits->assumed | habits->always |
                         (keeps_owners(habits) ? fault_bit(FAULT_OWNERS_LEFT) : 0);
    uint64_t first_plain = UINT64_MAX;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        const Finding *finding = &findings->faults[fault];
        const bool spoils = FAULTS[fault].hides_state || FAULTS[fault].kind == KIND_MOVE ||
                            FAULTS[fault].kind == KIND_BANKRUPTCY;
        if (spoils && finding->count > 0 &&
            (finding->certain >= ENOUGH_LINES || faults_have(plain, fault)))
            first_plain = MIN(first_plain, finding->step.entry.line);
    }
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        Finding *finding = &findings->faults[fault];
        if (finding->count > 0 && rests_on_ledger(fault) && FAULTS[fault].kind != KIND_LOG &&
            !faults_have(plain, fault))
            finding->may_follow |=
                finding->certain < ENOUGH_LINES && finding->step.entry.line > first_plain;
    }
}

/* A log that had to be mended may be mended wrongly now and then, as when two games are left run
 * together. That spoils a few games, where a fault of the program's shows in many. */
static void doubt_the_rare_in_a_mended_log(Findings *findings)
{
    uint64_t mended = 0;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++)
        if (FAULTS[fault].kind == KIND_LOG && fault != FAULT_CRASH)
            mended += findings->faults[fault].count;
    for (Fault fault = 0; fault < FAULT_COUNT && mended > 0; fault++) {
        Finding *finding = &findings->faults[fault];
        if (finding->count > 0 && FAULTS[fault].kind != KIND_LOG && !FAULTS[fault].unmistakable)
            finding->may_follow |= GAMES_PER_MISREAD * finding->games <= findings->games;
    }
}

/* With no die in the log, a wrong move also passes for a wrong roll. */
static void drop_steps_of_wrong_moves(Findings *findings)
{
    Finding *faults = findings->faults;
    const uint64_t moves = faults[FAULT_SQUARE_IS_DIE].count + faults[FAULT_MOVE_WRONG].count;
    if (findings->without_die > 0 && moves > faults[FAULT_DIE_RANGE].count)
        faults[FAULT_DIE_RANGE] = (Finding){0};
}

void echoes_drop(Findings *findings, const Habits *habits)
{
    join_special_cases(findings);
    join_drifts(findings);
    if (findings->faults[FAULT_SKIPPED].count > 2 * findings->faults[FAULT_OUT_OF_ORDER].count)
        join(&findings->faults[FAULT_SKIPPED], &findings->faults[FAULT_OUT_OF_ORDER]);
    /* Freeing the wrong player's squares is also why the loser's are kept. */
    if (findings->faults[FAULT_WRONG_SQUARES_FREED].count > 0)
        findings->faults[FAULT_PROPERTIES_KEPT] = (Finding){0};
    drop_steps_of_wrong_moves(findings);
    drop_echoes(findings, habits);
    doubt_the_seldom_certain(findings, habits);
    doubt_the_rare_in_a_mended_log(findings);
}

uint64_t echoes_doubt_all(Findings *findings)
{
    if (findings->unexplained < ENOUGH_LINES ||
        TURNS_PER_UNEXPLAINED * findings->unexplained < findings->turns)
        return 0;
    uint64_t first = UINT64_MAX;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++)
        if (findings->faults[fault].count > 0)
            first = MIN(first, findings->faults[fault].step.entry.line);
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        Finding *finding = &findings->faults[fault];
        if (finding->count > 0 && FAULTS[fault].hides_state)
            finding->may_follow = finding->step.entry.line > first;
    }
    return first;
}
