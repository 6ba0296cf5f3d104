#include "game/referee/judge/first_look.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    EXACT_FRACTION = MONEY_UNIT / 8, /* eighths are exact in binary, and in three decimals */
    ROUNDING = 4 * MONEY_UNIT / 100, /* eight amounts, each half a cent off */
};

typedef struct {
    int64_t *values;
    size_t count, voters;
} Votes;

static int compare_values(const void *one, const void *other)
{
    const int64_t first = *(const int64_t *)one;
    const int64_t second = *(const int64_t *)other;
    return (first > second) - (first < second);
}

static void vote(Votes *votes, int64_t value)
{
    votes->values[votes->count++] = value;
}

/* The value with the most votes, if it has `share` of the voters and `lead` times the votes of
 * `due`. */
static int64_t elect(Votes *votes, int64_t due, double share, size_t lead)
{
    qsort(votes->values, votes->count, sizeof *votes->values, compare_values);
    int64_t best = due;
    size_t most = 0;
    size_t for_due = 0;
    for (size_t index = 0, run = 0; index < votes->count; index++) {
        run = index > 0 && votes->values[index] == votes->values[index - 1] ? run + 1 : 1;
        for_due += votes->values[index] == due;
        best = run > most ? votes->values[index] : best;
        most = MAX(most, run);
    }
    free(votes->values);
    const bool clear = (double)most >= share * (double)votes->voters;
    return clear && most > lead * for_due ? best : due;
}

/* The balance before the square was settled is one of these. */
static void vote_for_funds(Votes *votes, const Entry *entry, Money less)
{
    votes->voters++;
    vote(votes, entry->balance - less);
    if (entry->price != 0)
        vote(votes, entry->balance + entry->price - less);
    if (entry->rent != 0 && entry->rent != entry->price)
        vote(votes, entry->balance + entry->rent - less);
}

typedef struct {
    Votes lengths, bonuses, openings;
    Money bonus;
    size_t solvent_laps, laps_at_bonus;
    int32_t lowest, highest;
    size_t backward, by_square, by_die; /* the last two count prices that changed under each */
} FirstLook;

static bool changes_price(const Entry **seen, int32_t index, const Entry *entry)
{
    if (index < 0 || index >= MAX_PLACES || !entry_has(entry, KEY_PRICE))
        return false;
    const Entry *earlier = seen[index];
    seen[index] = entry;
    return earlier && earlier->price != entry->price;
}

/* Without a die in the log, a step forward stands for it. Negative if neither shows. */
static int32_t roll_of(const Entry *last, const Entry *entry)
{
    if (entry_has(entry, KEY_DIE))
        return entry->die;
    return last ? entry->square - last->square : -1;
}

static void note_move(FirstLook *look, const Entry *last, const Entry *entry)
{
    look->highest = MAX(look->highest, entry->square);
    if (!last) {
        vote_for_funds(&look->openings, entry, 0);
    } else if (entry->square < last->square) {
        look->backward++;
        look->solvent_laps += entry->balance > 0;
        look->laps_at_bonus += entry->balance == look->bonus;
        look->lowest = MIN(look->lowest, entry->square);
        vote_for_funds(&look->bonuses, entry, last->balance);
        if (entry_has(entry, KEY_DIE)) {
            look->lengths.voters++;
            vote(&look->lengths, (int64_t)last->square + entry->die - entry->square);
        }
    }
}

static FirstLook look_at(const Entry *entries, size_t count, Money bonus)
{
    FirstLook look = {.lengths.values = memory_new(count + 1, sizeof(int64_t)),
                      .bonuses.values = memory_new(3 * count + 1, sizeof(int64_t)),
                      .openings.values = memory_new(3 * count + 1, sizeof(int64_t)),
                      .bonus = bonus,
                      .lowest = INT32_MAX};
    struct {
        const Entry *by_player[MAX_PLAYERS], *by_square[MAX_PLACES], *by_die[MAX_PLACES];
    } last = {0};
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        if (entry->type != ENTRY_TURN) {
            memset(&last, 0, sizeof last);
            continue;
        }
        if (entry->wiped)
            continue;
        const Entry *earlier = last.by_player[entry->player];
        note_move(&look, earlier, entry);
        last.by_player[entry->player] = entry;
        look.by_square += changes_price(last.by_square, entry->square, entry);
        look.by_die += changes_price(last.by_die, roll_of(earlier, entry), entry);
    }
    return look;
}

void first_look_set_habits(Judge *judge, const Entry *entries, size_t count)
{
    FirstLook look = look_at(entries, count, judge->settings.bonus);
    Habits *habits = &judge->habits;
    /* With no dice to go by, a ring is as long as the run of its numbers. */
    const int64_t span = (int64_t)look.highest - look.lowest + 1;
    const bool by_span = look.lengths.voters == 0 && look.backward >= 100;
    const int64_t voted = elect(&look.lengths, SQUARES, 0.8, 2);
    const int64_t length = by_span ? span : voted;
    habits->lap_length = length > FACES && length < MAX_PLACES ? (int32_t)length : SQUARES;
    habits->never_wraps = look.backward == 0 && look.highest > SQUARES;
    habits->acts_on_die = look.by_square > 0 && look.by_die == 0;
    habits->laps_end_at_bonus = 10 * look.laps_at_bonus > 9 * look.solvent_laps;
    const Money bonus = elect(&look.bonuses, judge->settings.bonus, 0.3, 2);
    habits->wrong_bonus =
        bonus == judge->settings.bonus || bonus < 0 || bonus > (Money)MAX_AMOUNT * MONEY_UNIT
            ? 0
            : bonus;
    /* A wrong price has as many votes as there are buyers, so the lead must be wide. */
    const Money opening = elect(&look.openings, judge->openings[0], 0.5, 4);
    for (Player player = 0; player < judge_players(judge); player++)
        if (opening == judge->openings[player])
            return;
    habits->wrong_opening = opening;
}

Money first_look_tolerance(const Entry *entries, size_t count)
{
    for (const Entry *entry = entries; entry < entries + count; entry++)
        if (entry->balance % EXACT_FRACTION || entry->price % EXACT_FRACTION ||
            entry->rent % EXACT_FRACTION)
            return ROUNDING;
    return 0;
}
