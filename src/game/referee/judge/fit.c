#include "game/referee/judge/fit.h"

#include <string.h>

#include "game/referee/judge/judge.h"

enum { USUAL_FROM = 3, MOST_PASSES = 4, MOST_WAYS = 4, SHORT_LOG = 1024, SOUND_GAME_WEIGHT = 100 };

typedef struct {
    Judge *judge, *ahead;
    const Entry *entries;
    size_t count;
} Trial;

static uint32_t readings_of(Rule rule)
{
    uint32_t readings = 0;
    for (Reading reading = 0; reading < READING_COUNT; reading++)
        readings |= (uint32_t)(reading_rule(reading) == rule) << reading;
    return readings;
}

OpenReadings fit_possible(const Settings *settings, uint32_t given)
{
    OpenReadings possible = {settings->rules.readings, {true, true}};
    for (Rule rule = 0; rule <= RULE_ZERO; rule++)
        if (!(given >> rule & 1))
            possible.readings |= readings_of(rule);
    return possible;
}

bool fit_is_decided(OpenReadings possible, Rule rule)
{
    const uint32_t left = possible.readings & readings_of(rule);
    return (left & (left - 1)) == 0;
}

/* Judges the entries on a copy, and returns how badly they fit. */
static uint64_t try_habits(const Trial *trial, const Habits *habits)
{
    Judge *ahead = trial->ahead;
    *ahead = *trial->judge;
    ahead->habits = *habits;
    judge_resume(ahead);
    Step step;
    uint64_t of_first_game = 0;
    for (size_t index = 0; index < trial->count; index++) {
        judge_entry(ahead, &trial->entries[index], &step);
        of_first_game = ahead->findings.games == 1 ? ahead->findings.misfit : of_first_game;
    }
    /* Owners that are left over spoil every later game, so only the first shows the readings well.
     */
    const bool spoilt = faults_have(habits->usual & ~habits->unlikely, FAULT_OWNERS_LEFT);
    return ahead->findings.misfit + (spoilt ? SOUND_GAME_WEIGHT * of_first_game : 0);
}

static bool is_nearly_always(const Findings *findings, Fault fault, uint64_t chances)
{
    const uint64_t count = findings->faults[fault].count;
    return count >= USUAL_FROM && 10 * count >= 7 * chances;
}

/* True if the habits changed. */
static bool learn_faults(Habits *habits, const Findings *findings, Player players)
{
    const Habits before = *habits;
    const Finding *faults = findings->faults;
    const uint64_t *cases = findings->cases;
    habits->usual = habits->assumed;
    habits->always = habits->unlikely = 0;
    if (habits->wrong_bonus != 0)
        habits->usual |= fault_bit(FAULT_BONUS_WRONG);
    if (habits->wrong_opening != 0)
        habits->usual |= fault_bit(FAULT_OPENING_BALANCE);
    for (Fault fault = 0; fault < FAULT_COUNT; fault++)
        habits->usual |= faults[fault].likely >= USUAL_FROM ? fault_bit(fault) : 0;
    /* Two skips in one round look like another order. */
    if (faults[FAULT_SKIPPED].count > 2 * faults[FAULT_OUT_OF_ORDER].count)
        habits->usual &= ~fault_bit(FAULT_OUT_OF_ORDER);
    for (Fault fault = 0; fault < FAULT_COUNT; fault++)
        if (faults[fault].suspected >= USUAL_FROM + faults[fault].cleared)
            habits->wrong_amounts |= fault_bit(fault);
    const struct {
        Fault fault;
        uint64_t chances;
    } regular[] = {{FAULT_RENT_NOT_RECEIVED, cases[CASE_RENT]},
                   {FAULT_BONUS_MISSING, findings->plain_laps},
                   {FAULT_BONUS_REPLACES, findings->plain_laps},
                   {FAULT_BONUS_WRONG, findings->plain_laps},
                   {FAULT_OPENING_BALANCE, findings->games * players}};
    for (size_t index = 0; index < COUNT_OF(regular); index++)
        if (is_nearly_always(findings, regular[index].fault, regular[index].chances))
            habits->always |= fault_bit(regular[index].fault);
    /* A square that stays owned is never sold, so sales of such squares speak against it. */
    if (4 * findings->rebought > faults[FAULT_PROPERTIES_KEPT].count)
        habits->unlikely |= fault_bit(FAULT_PROPERTIES_KEPT);
    if (4 * findings->bought_afresh > faults[FAULT_OWNERS_LEFT].count)
        habits->unlikely |= fault_bit(FAULT_OWNERS_LEFT);
    habits->charges_stale = findings->stale_rents >= USUAL_FROM + findings->bought_afresh;
    return habits->charges_stale != before.charges_stale || habits->usual != before.usual ||
           habits->always != before.always || habits->unlikely != before.unlikely ||
           habits->wrong_amounts != before.wrong_amounts;
}

/* The habits to try for a rule. The start and the numbering look alike, so they vary together. */
static size_t list_ways(const Habits *habits, OpenReadings possible, Rule rule, Habits *ways)
{
    size_t count = 0;
    for (Reading reading = 0; reading < READING_COUNT; reading++) {
        for (int32_t first = 0; first < 2; first++) {
            const bool open =
                rule == RULE_START ? possible.numberings[first] : first == habits->first_square;
            if (!open || !((possible.readings & readings_of(rule)) >> reading & 1))
                continue;
            ways[count] = *habits;
            ways[count].rules = rules_with(habits->rules, reading);
            ways[count++].first_square = first;
        }
    }
    return count;
}

/* Takes the best way for the rule, and strikes the worse ones from `*left`. True if that is a
 * change. Of equals, the earliest stays, which is the default if that is among them. */
static bool choose(const Trial *trial, OpenReadings possible, Rule rule, uint64_t *least,
                   OpenReadings *left)
{
    Habits *habits = &trial->judge->habits;
    Habits ways[MOST_WAYS];
    uint64_t weights[MOST_WAYS];
    const size_t count = list_ways(habits, possible, rule, ways);
    size_t best = 0;
    size_t current = 0;
    for (size_t way = 0; way < count; way++) {
        const bool same = ways[way].rules.readings == habits->rules.readings &&
                          ways[way].first_square == habits->first_square;
        current = same ? way : current;
        weights[way] = same ? *least : try_habits(trial, &ways[way]);
        best = weights[way] < weights[best] ? way : best;
    }
    left->readings &= ~readings_of(rule);
    if (rule == RULE_START)
        memset(left->numberings, 0, sizeof left->numberings);
    for (size_t way = 0; way < count; way++) {
        if (weights[way] == weights[best]) {
            left->readings |= ways[way].rules.readings & readings_of(rule);
            left->numberings[ways[way].first_square] = true;
        }
    }
    *least = count > 0 ? weights[best] : *least;
    *habits = count > 0 ? ways[best] : *habits;
    return best != current;
}

/* The set of rules that are still open, and that these entries may tell something about. */
static uint32_t rules_at_stake(const Trial *trial, OpenReadings possible)
{
    static const Case needs[] = {
        [RULE_BONUS_PAID] = CASE_LAP, [RULE_RENT] = CASE_BANKRUPTCY, [RULE_ZERO] = CASE_ZERO};
    const bool numbered = possible.numberings[0] != possible.numberings[1];
    uint32_t rules = (uint32_t)(!numbered || !fit_is_decided(possible, RULE_START)) << RULE_START;
    for (Rule rule = RULE_BONUS_PAID; rule <= RULE_ZERO && judge_sees_money(trial->judge); rule++) {
        const bool came_up =
            trial->ahead->findings.cases[needs[rule]] > trial->judge->findings.cases[needs[rule]];
        rules |= (uint32_t)(came_up && !fit_is_decided(possible, rule)) << rule;
    }
    return rules;
}

/* In a short log, two wrong readings can cover for each other, so that changing either alone fits
 * worse. So every mix is tried. */
static void try_every_mix(const Trial *trial, OpenReadings possible, uint64_t *least)
{
    const Habits first = trial->judge->habits;
    for (uint32_t mix = 0; mix < 2 * 2 * 3 && *least > 0; mix++) {
        const Reading readings[] = {BONUS_BEFORE + mix % 2, RENT_FULL + mix / 2 % 2,
                                    ZERO_PLAYS + mix / 4};
        Habits habits = first;
        for (size_t index = 0; index < COUNT_OF(readings); index++)
            if (possible.readings >> readings[index] & 1)
                habits.rules = rules_with(habits.rules, readings[index]);
        const uint64_t misfit = try_habits(trial, &habits);
        if (misfit < *least) {
            *least = misfit;
            trial->judge->habits = habits;
        }
    }
}

/* True if any reading changed. */
static bool choose_readings(const Trial *trial, OpenReadings possible, bool first_pass,
                            uint64_t *least, OpenReadings *left)
{
    const Judge *judge = trial->judge;
    /* After the first stretch, lines that fit perfectly are not tried under other readings. The
     * rule for a balance of 0 still is, as it comes up so seldom. */
    const bool settled = judge->findings.turns > 0 && *least == judge->findings.misfit;
    const uint32_t rules =
        rules_at_stake(trial, possible) & (settled ? 1U << RULE_ZERO : UINT32_MAX);
    const bool mixes = first_pass && judge->findings.turns == 0 && trial->count < SHORT_LOG &&
                       judge_sees_money(judge);
    bool changed = false;
    for (Rule rule = 0; rule <= RULE_ZERO; rule++) {
        if (rules >> rule & 1)
            changed |= choose(trial, possible, rule, least, left);
        if (mixes && rule == RULE_START)
            try_every_mix(trial, possible, least);
    }
    if (rules != 0 || mixes)
        *least = try_habits(trial, &judge->habits);
    return changed;
}

/* Chooses the readings and learns the faults, in turn, until neither changes. Returns what is still
 * possible. */
static OpenReadings settle_habits(const Trial *trial, OpenReadings possible)
{
    Judge *judge = trial->judge;
    OpenReadings left = possible;
    uint64_t least = try_habits(trial, &judge->habits);
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        const bool changed = choose_readings(trial, possible, pass == 0, &least, &left);
        /* What was seen under a wrong reading is no habit. */
        if (changed && pass == 0)
            continue;
        const bool learnt =
            learn_faults(&judge->habits, &trial->ahead->findings, judge_players(judge));
        if (learnt)
            least = try_habits(trial, &judge->habits);
        if (!changed && (!learnt || least == judge->findings.misfit))
            break;
    }
    return left;
}

/* A fault that reshapes every turn of some sort. Judged by the rules, it shows as other faults: its
 * symptoms. So the log is also judged the program's way. */
typedef struct {
    Fault fault;
    uint64_t least_symptoms;
    Fault symptoms[4];
} Reshaping;

static const Reshaping RESHAPINGS[] = {
    {FAULT_LAST_TURN_UNPRINTED, 1, {FAULT_PUT_OUT, FAULT_ENDS_EARLY, FAULT_RENT_MISSING}},
    {FAULT_BONUS_EACH_ROUND, USUAL_FROM, {FAULT_BONUS_EXTRA, FAULT_BONUS_MISSING}},
    {FAULT_PURCHASE_FREE, USUAL_FROM, {FAULT_PASSES, FAULT_RENT_UNOWNED, FAULT_RENT_MISSING}},
    {FAULT_RENT_OF_SQUARE_LEFT,
     USUAL_FROM,
     {FAULT_RENT_MISSING, FAULT_BALANCE_DRIFTS, FAULT_RENT_OWN}},
    {FAULT_WRONG_SQUARES_FREED,
     USUAL_FROM,
     {FAULT_RENT_MISSING, FAULT_BUYS_OWNED, FAULT_RENT_IS_PRICE}},
};

static uint64_t count_symptoms(const Reshaping *reshaping, const Findings *findings)
{
    uint64_t count = 0;
    for (size_t index = 0; index < COUNT_OF(reshaping->symptoms); index++)
        count += findings->faults[reshaping->symptoms[index]].count;
    return count;
}

static bool is_ruled_out(const Judge *judge, Fault fault, const Findings *findings)
{
    const Finding *faults = findings->faults;
    if (is_assumed(judge, fault))
        return true;
    if (fault == FAULT_LAST_TURN_UNPRINTED)
        return findings->negative_balances > 0 ||
               faults[judge_players(judge) > 2 ? FAULT_PUT_OUT : FAULT_ENDS_EARLY].count == 0;
    return fault == FAULT_PURCHASE_FREE && findings->purchases >= faults[FAULT_PASSES].certain;
}

/* The fault that, once assumed, fits best and takes most of its symptoms away; or FAULT_NONE. */
static Fault find_reshaping(const Trial *trial)
{
    const Findings before = trial->ahead->findings;
    uint64_t least = before.misfit;
    Fault best = FAULT_NONE;
    bool tried = false;
    for (const Reshaping *next = RESHAPINGS; next < RESHAPINGS + COUNT_OF(RESHAPINGS); next++) {
        const uint64_t symptoms = count_symptoms(next, &before);
        if (symptoms < next->least_symptoms || is_ruled_out(trial->judge, next->fault, &before))
            continue;
        Habits habits = trial->judge->habits;
        habits.assumed |= fault_bit(next->fault);
        habits.usual = habits.assumed | habits.always;
        habits.wrong_amounts = 0;
        const uint64_t misfit = try_habits(trial, &habits);
        const Findings *after = &trial->ahead->findings;
        tried = true;
        if (misfit < least && after->faults[next->fault].count > 0 &&
            4 * count_symptoms(next, after) <= symptoms) {
            least = misfit;
            best = next->fault;
        }
    }
    if (tried && best == FAULT_NONE)
        (void)try_habits(trial, &trial->judge->habits);
    return best;
}

void fit_entries(Judge *judge, OpenReadings *possible, const Entry *entries, size_t count,
                 Judge *ahead)
{
    const Trial trial = {judge, ahead, entries, count};
    Habits first = judge->habits;
    OpenReadings left = settle_habits(&trial, *possible);
    while (judge->findings.turns == 0 && judge_sees_money(judge)) {
        const Fault fault = find_reshaping(&trial);
        if (fault == FAULT_NONE)
            break;
        first.usual = first.assumed |= fault_bit(fault);
        judge->habits = first;
        left = settle_habits(&trial, *possible);
    }
    *possible = left;
    judge_resume(judge);
}
