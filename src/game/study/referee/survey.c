#include "game/study/referee/survey.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    EXACT_FRACTION = MONEY_UNIT / 8, /* eighths are exact in binary, and in three decimals */
    ROUNDING = 4 * MONEY_UNIT / 100, /* eight amounts, each half a cent off */
    LEAST_VOTES = 3,
};

typedef struct {
    int64_t *values;
    size_t count, voters;
} Ballot;

static int compare_values(const void *one, const void *other)
{
    const int64_t first = *(const int64_t *)one;
    const int64_t second = *(const int64_t *)other;
    return (first > second) - (first < second);
}

static void vote(Ballot *ballot, int64_t value)
{
    ballot->values[ballot->count++] = value;
}

/* The value with the most votes, if it has `share` of the voters and twice the votes of `due`. */
static int64_t elect(Ballot *ballot, int64_t due, double share)
{
    qsort(ballot->values, ballot->count, sizeof *ballot->values, compare_values);
    int64_t best = due;
    size_t most = 0;
    size_t for_due = 0;
    for (size_t index = 0, run = 0; index < ballot->count; index++) {
        run = index > 0 && ballot->values[index] == ballot->values[index - 1] ? run + 1 : 1;
        for_due += ballot->values[index] == due;
        best = run > most ? ballot->values[index] : best;
        most = MAX(most, run);
    }
    free(ballot->values);
    const bool clear = most >= LEAST_VOTES && (double)most >= share * (double)ballot->voters;
    return clear && most > 2 * for_due ? best : due;
}

/* The balance before the square was settled is one of these. */
static void vote_for_funds(Ballot *ballot, const Entry *entry, Money less)
{
    ballot->voters++;
    vote(ballot, entry->balance - less);
    if (entry->price != 0)
        vote(ballot, entry->balance + entry->price - less);
    if (entry->rent != 0 && entry->rent != entry->price)
        vote(ballot, entry->balance + entry->rent - less);
}

typedef struct {
    Ballot lengths, bonuses, openings;
    int32_t lowest, highest;
    size_t backward, by_square, by_die; /* the last two count prices that changed under each */
} Survey;

static bool changes_terms(const Entry **seen, int32_t index, const Entry *entry)
{
    if (index < 0 || index >= MAX_PLACES || !entry_has(entry, KEY_PRICE))
        return false;
    const Entry *earlier = seen[index];
    seen[index] = entry;
    return earlier && earlier->price != entry->price;
}

static void survey_move(Survey *survey, const Entry *last, const Entry *entry)
{

    survey->highest = MAX(survey->highest, entry->square);
    if (!last) {
        vote_for_funds(&survey->openings, entry, 0);
    } else if (entry->square < last->square) {
        survey->backward++;
        survey->lowest = MIN(survey->lowest, entry->square);
        vote_for_funds(&survey->bonuses, entry, last->balance);
        if (entry_has(entry, KEY_DIE)) {
            survey->lengths.voters++;
            vote(&survey->lengths, (int64_t)last->square + entry->die - entry->square);
        }
    }
}

static Survey survey_of(const Entry *entries, size_t count)
{
    Survey survey = {.lengths.values = memory_new(count + 1, sizeof(int64_t)),
                     .bonuses.values = memory_new(3 * count + 1, sizeof(int64_t)),
                     .openings.values = memory_new(3 * count + 1, sizeof(int64_t)),
                     .lowest = INT32_MAX};
    struct {
        const Entry *by_player[MAX_PLAYERS], *by_square[MAX_PLACES], *by_die[MAX_PLACES];
    } last = {0};
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        if (entry->type != ENTRY_TURN) {
            memset(&last, 0, sizeof last);
            continue;
        }
        survey_move(&survey, last.by_player[entry->player], entry);
        last.by_player[entry->player] = entry;
        survey.by_square += changes_terms(last.by_square, entry->square, entry);
        survey.by_die +=
            !entry_has(entry, KEY_DIE) || changes_terms(last.by_die, entry->die, entry);
    }
    return survey;
}

void survey_opening(Judge *judge, const Entry *entries, size_t count)
{
    Survey survey = survey_of(entries, count);
    Habits *habits = &judge->habits;
    /* With no dice to go by, a ring is as long as the run of its numbers. */
    const int64_t span = (int64_t)survey.highest - survey.lowest + 1;
    const bool by_span = survey.lengths.voters == 0 && survey.backward >= 100;
    const int64_t voted = elect(&survey.lengths, SQUARES, 0.8);
    const int64_t length = by_span ? span : voted;
    habits->lap_length = length > FACES && length < MAX_PLACES ? (int32_t)length : SQUARES;
    habits->runs_on = survey.backward == 0 && survey.highest > SQUARES;
    habits->acts_on_die = survey.by_square > 0 && survey.by_die == 0;
    const Money bonus = elect(&survey.bonuses, judge->settings.bonus, 0.3);
    habits->lap_pays =
        bonus == judge->settings.bonus || bonus < 0 || bonus > (Money)MAX_AMOUNT * MONEY_UNIT
            ? 0
            : bonus;
    const Money opening = elect(&survey.openings, judge->openings[0], 0.5);
    for (Player player = 0; player < judge_players(judge); player++)
        if (opening == judge->openings[player])
            return;
    habits->opening = opening;
}

Money survey_tolerance(const Entry *entries, size_t count)
{
    for (const Entry *entry = entries; entry < entries + count; entry++)
        if (entry->balance % EXACT_FRACTION || entry->price % EXACT_FRACTION ||
            entry->rent % EXACT_FRACTION)
            return ROUNDING;
    return 0;
}

/* Whether everyone moves once from the start, one of them after going bankrupt. */
static bool opens_a_game(const Judge *judge, const Entry *entry, uint32_t bankrupt)
{
    uint32_t moved = 0;
    for (Player index = 0; index < judge_players(judge); index++, entry++) {
        const int64_t from =
            (int64_t)entry->square - (entry_has(entry, KEY_DIE) ? entry->die : FACES);
        if (entry->type != ENTRY_TURN || from > 1 || (entry_has(entry, KEY_DIE) && from < -1))
            return false;
        moved |= 1U << entry->player;
        bankrupt &= ~((uint32_t)(entry->balance < 0) << entry->player);
    }
    return bankrupt != 0 && moved == (1U << judge_players(judge)) - 1;
}

const Entry *survey_unmarked_game(const Judge *judge, const Entry *entries, size_t count)
{
    for (size_t index = 0; index < count; index++)
        if (entries[index].type == ENTRY_END)
            return NULL;
    uint32_t bankrupt = 0;
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        if (opens_a_game(judge, entry, bankrupt))
            return entry;
        bankrupt &= ~(1U << entry->player);
        bankrupt |= (uint32_t)(entry->balance <= 0) << entry->player;
    }
    return NULL;
}
