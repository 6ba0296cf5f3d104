#include "game/referee/judge/fit.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/referee/judge/judge.h"

enum { USUAL_FROM = 3, MOST_PASSES = 4, SHORT_LOG = 1024, SOUND_GAME_WEIGHT = 100 };

typedef struct {
    Judge *judge; /* before the entries, with the best habits so far */
    Judge *ahead; /* after them */
    Judge *rival; /* after them, or some of them, with the habits that were last tried */
    const Entry *entries;
    size_t count;
    uint64_t misfit; /* of `ahead` */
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

/* Judges the entries on `rival`, and returns how badly they fit. It gives up past `bound`. */
static uint64_t try_habits(const Trial *trial, const Habits *habits, uint64_t bound)
{
    Judge *rival = trial->rival;
    *rival = *trial->judge;
    rival->habits = *habits;
    judge_resume(rival);
    /* Owners that are left over spoil every later game, so the first shows the readings best. */
    const bool spoilt = keeps_owners(habits);
    uint64_t of_first_game = 0;
    for (size_t index = 0; index < trial->count && rival->findings.misfit <= bound; index++) {
        Step step;
        judge_entry(rival, &trial->entries[index], &step);
        of_first_game = rival->findings.games == 1 ? rival->findings.misfit : of_first_game;
    }
    return rival->findings.misfit + (spoilt ? SOUND_GAME_WEIGHT * of_first_game : 0);
}

/* Takes the habits that were last tried for the program's. */
static void adopt(Trial *trial, uint64_t misfit)
{
    trial->judge->habits = trial->rival->habits;
    *trial->ahead = *trial->rival;
    trial->misfit = misfit;
}

static void judge_afresh(Trial *trial)
{
    adopt(trial, try_habits(trial, &trial->judge->habits, UINT64_MAX));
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
    habits->always = 0;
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
                   {FAULT_RENT_MISSING, findings->chances[0].rents + findings->chances[1].rents},
                   {FAULT_BONUS_MISSING, findings->plain_laps},
                   {FAULT_BONUS_REPLACES, findings->plain_laps},
                   {FAULT_BONUS_WRONG, findings->plain_laps},
                   {FAULT_OPENING_BALANCE, findings->games * players}};
    for (size_t index = 0; index < COUNT_OF(regular); index++)
        if (is_nearly_always(findings, regular[index].fault, regular[index].chances))
            habits->always |= fault_bit(regular[index].fault);
    /* A square that stays owned is never sold, so sales of such squares speak against it. */
    habits->clears_owners = 4 * findings->bought_afresh > faults[FAULT_OWNERS_LEFT].count;
    return habits->usual != before.usual || habits->always != before.always ||
           habits->clears_owners != before.clears_owners ||
           habits->wrong_amounts != before.wrong_amounts;
}

/* Takes the best way for the rule, and strikes the worse ones from `*left`. True if that is a
 * change. Of equals, the earliest stays, which is the default if that is among them. The start and
 * the numbering look alike, so they vary together. */
static bool choose(Trial *trial, OpenReadings possible, Rule rule, OpenReadings *left)
{
    const Habits first = trial->judge->habits;
    const uint64_t first_misfit = trial->misfit;
    OpenReadings best = {0};
    bool changed = false;
    for (int way = 0; way < 2 * READING_COUNT; way++) {
        const Reading reading = (Reading)(way / 2);
        Habits habits = first;
        habits.rules = rules_with(first.rules, reading);
        habits.first_square = way % 2;
        const bool same_numbers = habits.first_square == first.first_square;
        if (reading_rule(reading) != rule || !(possible.readings >> reading & 1) ||
            !(rule == RULE_START ? possible.numberings[habits.first_square] : same_numbers))
            continue;
        const bool same = same_numbers && rules_have(first.rules, reading);
        const uint64_t misfit = same ? first_misfit : try_habits(trial, &habits, trial->misfit);
        if (misfit > trial->misfit)
            continue;
        if (!same && (misfit < trial->misfit || best.readings == 0)) {
            adopt(trial, misfit);
            best = (OpenReadings){0};
            changed = true;
        }
        best.readings |= 1U << reading;
        best.numberings[habits.first_square] = true;
    }
    left->readings = (left->readings & ~readings_of(rule)) | best.readings;
    if (rule == RULE_START)
        memcpy(left->numberings, best.numberings, sizeof best.numberings);
    return changed;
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
static void try_every_mix(Trial *trial, OpenReadings possible)
{
    const Habits first = trial->judge->habits;
    for (uint32_t mix = 0; mix < 2 * 2 * 3 && trial->misfit > 0; mix++) {
        const Reading readings[] = {BONUS_BEFORE + mix % 2, RENT_FULL + mix / 2 % 2,
                                    ZERO_PLAYS + mix / 4};
        Habits habits = first;
        for (size_t index = 0; index < COUNT_OF(readings); index++)
            if (possible.readings >> readings[index] & 1)
                habits.rules = rules_with(habits.rules, readings[index]);
        const uint64_t misfit = try_habits(trial, &habits, trial->misfit);
        if (misfit < trial->misfit)
            adopt(trial, misfit);
    }
}

/* True if any reading changed. */
static bool choose_readings(Trial *trial, OpenReadings possible, bool first_pass,
                            OpenReadings *left)
{
    const Judge *judge = trial->judge;
    /* After the first stretch, lines that fit perfectly are not tried under other readings. The
     * rule for a balance of 0 still is, as it comes up so seldom. */
    const bool settled = judge->findings.turns > 0 && trial->misfit == judge->findings.misfit;
    const uint32_t rules =
        rules_at_stake(trial, possible) & (settled ? 1U << RULE_ZERO : UINT32_MAX);
    const bool mixes = first_pass && judge->findings.turns == 0 && trial->count < SHORT_LOG &&
                       judge_sees_money(judge);
    bool changed = false;
    for (Rule rule = 0; rule <= RULE_ZERO; rule++) {
        if (rules >> rule & 1)
            changed |= choose(trial, possible, rule, left);
        if (mixes && rule == RULE_START)
            try_every_mix(trial, possible);
    }
    return changed;
}

/* Chooses the readings and learns the faults, in turn, until neither changes. Returns what is still
 * possible. */
static OpenReadings settle_habits(Trial *trial, OpenReadings possible)
{
    Judge *judge = trial->judge;
    OpenReadings left = possible;
    judge_afresh(trial);
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        const bool changed = choose_readings(trial, possible, pass == 0, &left);
        /* What was seen under a wrong reading is no habit. */
        if (changed && pass == 0)
            continue;
        const bool learnt =
            learn_faults(&judge->habits, &trial->ahead->findings, judge_players(judge));
        if (learnt)
            judge_afresh(trial);
        if (!changed && (!learnt || trial->misfit == judge->findings.misfit))
            break;
    }
    return left;
}

/* A fault that reshapes every turn of some sort. Judged by the rules, it shows as other faults: its
 * symptoms. So the log is also judged the program's way. */
typedef struct {
    Fault fault;
    Fault symptoms[4];
} Reshaping;

static const Reshaping RESHAPINGS[] = {
    {FAULT_LAST_TURN_UNPRINTED, {FAULT_PUT_OUT, FAULT_ENDS_EARLY, FAULT_RENT_MISSING}},
    {FAULT_BONUS_EACH_ROUND, {FAULT_BONUS_EXTRA, FAULT_BONUS_MISSING}},
    {FAULT_PURCHASE_FREE, {FAULT_PASSES, FAULT_RENT_UNOWNED, FAULT_RENT_MISSING}},
    {FAULT_RENT_OF_SQUARE_LEFT, {FAULT_RENT_MISSING, FAULT_BALANCE_DRIFTS, FAULT_RENT_OWN}},
    {FAULT_WRONG_SQUARES_FREED, {FAULT_RENT_MISSING, FAULT_BUYS_OWNED, FAULT_RENT_IS_PRICE}},
};

static uint64_t count_symptoms(const Reshaping *reshaping, const Findings *findings)
{
    uint64_t count = 0;
    for (size_t index = 0; index < COUNT_OF(reshaping->symptoms); index++)
        count += findings->faults[reshaping->symptoms[index]].count;
    return count;
}

/* Whether some lines show the opposite: a turn that bankrupts, or purchases that cost money. */
static bool is_ruled_out(Fault fault, const Findings *findings)
{
    if (fault == FAULT_LAST_TURN_UNPRINTED)
        return findings->negative_balances > 0;
    return fault == FAULT_PURCHASE_FREE &&
           findings->purchases >= findings->faults[FAULT_PASSES].certain;
}

/* The fault that, once assumed, fits best and takes most of its symptoms away; or FAULT_NONE. */
static Fault find_reshaping(const Trial *trial)
{
    const Findings *before = &trial->ahead->findings;
    const Findings *after = &trial->rival->findings;
    uint64_t least = before->misfit;
    Fault best = FAULT_NONE;
    for (const Reshaping *next = RESHAPINGS; next < RESHAPINGS + COUNT_OF(RESHAPINGS); next++) {
        const uint64_t symptoms = count_symptoms(next, before);
        if (symptoms == 0 || is_assumed(trial->judge, next->fault) ||
            is_ruled_out(next->fault, before))
            continue;
        Habits habits = trial->judge->habits;
        habits.assumed |= fault_bit(next->fault);
        habits.usual = habits.assumed | habits.always;
        habits.wrong_amounts = 0;
        const uint64_t misfit = try_habits(trial, &habits, least);
        if (misfit < least && after->faults[next->fault].count > 0 &&
            4 * count_symptoms(next, after) <= symptoms) {
            least = misfit;
            best = next->fault;
        }
    }
    return best;
}

void fit_entries(Judge *judge, OpenReadings *possible, const Entry *entries, size_t count,
                 Judge *ahead)
{
    Trial trial = {judge, ahead, memory_new(1, sizeof(Judge)), entries, .count = count};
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
    free(trial.rival);
    judge_resume(judge);
}
