#include "game/referee/judge/misprints.h"

#include <stdlib.h>
#include <string.h>

#include "game/referee/judge/order.h"

enum {
    TWO_ROUNDS = 2 * MAX_PLAYERS, /* in turns, at most */
    LAST_START = 1,               /* programs start their players on -1, 0 or 1 */
    OPENING_TURNS = 3             /* of each player, in which purchases outnumber coincidences */
};

static bool is_at_start(const Entry *entry)
{
    return abs(entry->square) <= LAST_START;
}

/* Whether a roll can lead from one square to the other. A ring may be a square short or long, and
 * a die may have a face too many. `roll` is the line whose die it was. */
static bool leads_to(const Entry *from, const Entry *to, const Entry *roll)
{
    const int64_t forward = (int64_t)to->square - from->square;
    const int64_t steps = forward < 0 ? forward + SQUARES : forward;
    if (!entry_has(roll, KEY_DIE))
        return steps >= 0 && steps <= FACES + 1 + (forward < 0);
    return llabs(steps - roll->die) <= (forward < 0);
}

/* Whether the line may be a loser's. Some programs put out a player who cannot pay, and leave the
 * balance as it was. */
static bool is_short_of_money(const Entry *entry)
{
    return entry->balance <= 0 || entry->balance < MAX(entry->price, entry->rent);
}

/* Whether the player's next lines of this game, if any, are all on this square. */
static bool stays_for_good(const Entry *entry)
{
    for (int ahead = 1; ahead <= LOOKAHEAD && entry[ahead].type == ENTRY_TURN; ahead++)
        if (entry[ahead].player == entry->player && entry[ahead].square != entry->square)
            return false;
    return true;
}

static bool is_stranded(const Entry *last, const Entry *entry)
{
    return entry->square == last->square && entry->balance == last->balance &&
           is_short_of_money(last) && stays_for_good(entry);
}

/* What the lines of one player, taken in pairs, say about where the print stands. */
typedef struct {
    size_t pairs, by_own_die, by_earlier_die, stays;
    size_t first_lines, unmoved; /* the latter are at the start, with the opening balance */
    size_t paid_at_once, paid_late, falls; /* in the opening turns */
    size_t first_lines_paid;
    size_t last_lines, wiped, wiped_from_afar; /* of losers */
    bool priced, negative;
} Signs;

static bool fell_by_price(Money fall, const Entry *priced)
{
    return entry_has(priced, KEY_PRICE) ? fall > 0 && fall == priced->price : fall > 0;
}

static bool fell_by_square(Money fall, const Entry *priced)
{
    return fell_by_price(fall, priced) || (fall > 0 && fall == priced->rent);
}

static void note_first_line(Signs *signs, Money opening, const Entry *entry)
{
    signs->first_lines++;
    signs->first_lines_paid += entry->balance < opening;
    signs->unmoved += is_at_start(entry) && entry->balance == opening;
    signs->paid_at_once += fell_by_square(opening - entry->balance, entry);
}

static void note_pair(Signs *signs, const Entry *last, const Entry *entry, size_t turn)
{
    if (last->balance > 0 && !is_stranded(last, entry)) {
        signs->pairs++;
        signs->by_own_die += leads_to(last, entry, entry);
        signs->by_earlier_die += leads_to(last, entry, last);
        signs->stays += last->square == entry->square;
    }
    if (turn < OPENING_TURNS) {
        const Money fall = last->balance - entry->balance;
        signs->falls += fall > 0;
        signs->paid_late += fell_by_price(fall, last);
        signs->paid_at_once += entry_has(entry, KEY_PRICE) && fell_by_square(fall, entry);
    }
    if (last->balance > 0 && entry->balance <= 0 && !order_moves_again(entry)) {
        signs->last_lines++;
        signs->wiped += is_at_start(entry);
        signs->wiped_from_afar += is_at_start(entry) && !leads_to(last, entry, entry);
    }
}

static Signs read_signs(const Judge *judge, const Entry *entries, size_t count)
{
    Signs signs = {0};
    const Entry *last[MAX_PLAYERS] = {0};
    size_t turns[MAX_PLAYERS] = {0};
    for (const Entry *entry = entries; entry < entries + count; entry++) {
        if (entry->type != ENTRY_TURN) {
            memset(turns, 0, sizeof turns);
            continue;
        }
        const Player player = entry->player;
        if (turns[player] == 0)
            note_first_line(&signs, judge->openings[player], entry);
        else
            note_pair(&signs, last[player], entry, turns[player]);
        last[player] = entry;
        turns[player]++;
        signs.priced |= entry_has(entry, KEY_PRICE);
        signs.negative |= entry->balance < 0;
    }
    return signs;
}

static bool are_most(size_t part, size_t whole)
{
    return 4 * part > 3 * whole;
}

static Fault early_print(const Signs *signs)
{
    const bool late_dice = signs->pairs >= 8 && are_most(signs->by_earlier_die, signs->pairs) &&
                           2 * signs->by_own_die < signs->pairs;
    const bool unmoved = signs->first_lines >= 4 && signs->unmoved == signs->first_lines &&
                         2 * signs->stays < signs->pairs;
    if (late_dice || unmoved)
        return FAULT_PRINT_BEFORE_MOVE;
    const bool late = signs->priced && signs->paid_late >= 3 + 2 * signs->paid_at_once;
    /* Whatever the amounts: players pay, but never on their first line, and never into debt. */
    const bool never_at_once = signs->falls >= 8 && 2 * signs->paid_at_once < signs->falls &&
                               signs->first_lines_paid == 0 && !signs->negative;
    return late || never_at_once ? FAULT_PRINT_BEFORE_SETTLING : FAULT_NONE;
}

void misprints_look(Misprints *misprints, const Judge *judge, const Entry *entries, size_t count)
{
    const Signs signs = read_signs(judge, entries, count);
    misprints->early_print = early_print(&signs);
    misprints->moves_follow = misprints->early_print == FAULT_PRINT_BEFORE_MOVE ||
                              are_most(signs.by_own_die, signs.pairs);
    misprints->wipes_losers = misprints->moves_follow && signs.wiped_from_afar > 0 &&
                              are_most(signs.wiped, signs.last_lines);
    misprints->players_stay = 20 * signs.stays > signs.pairs;
}

/* The entry as the judge should take it. A die printed before the move did not lead to the square.
 */
static Entry trusted(const Misprints *misprints, const Entry *entry)
{
    Entry kept = *entry;
    if (misprints->early_print == FAULT_PRINT_BEFORE_MOVE)
        kept.keys &= (uint8_t)~KEY_DIE;
    kept.wiped = misprints->wipes_losers && entry->balance <= 0 && is_at_start(entry);
    return kept;
}

static bool moves_from_start(const Entry *entry)
{
    return entry_has(entry, KEY_DIE) ? llabs((int64_t)entry->square - entry->die) <= LAST_START
                                     : entry->square <= LAST_START + FACES;
}

static bool has_opening_balance(const Judge *judge, const Entry *entry)
{
    const Money paid = judge->openings[entry->player] - entry->balance;
    if (!entry_has(entry, KEY_PRICE | KEY_RENT))
        return paid >= 0 && entry->balance > 0;
    return paid == 0 || paid == entry->price || paid == entry->rent;
}

/* Whether this is only the seat of a player who has lost. */
static bool is_idle(const Misprints *misprints, const Entry *entry)
{
    const Entry *last = &misprints->last[entry->player];
    if (last->line > 0 && is_stranded(last, entry) &&
        (!misprints->players_stay || last->balance < 0))
        return true;
    if (last->line == 0 || last->balance > 0 || entry->balance > 0 ||
        entry->balance < last->balance)
        return false;
    if (entry->square != last->square)
        return last->balance < 0 && entry->balance == 0 && is_at_start(entry) &&
               misprints->moves_follow && !leads_to(last, entry, entry);
    return !misprints->players_stay;
}

/* Whether the player cannot have come to this square, or at this time, in the game so far. */
static bool jumps(const Misprints *misprints, const Entry *entry)
{
    const Entry *last = &misprints->last[entry->player];
    const bool was_away = misprints->turns - misprints->last_turn[entry->player] > TWO_ROUNDS;
    return last->line > 0 && (was_away || !leads_to(last, entry, entry));
}

/* Whether the player's next line, within a round, cannot follow this one. */
static bool is_a_last_line(const Misprints *misprints, const Entry *entry)
{
    for (int ahead = 1; ahead <= MAX_PLAYERS && entry[ahead].type == ENTRY_TURN; ahead++) {
        const Entry next = trusted(misprints, entry + ahead);
        if (next.player == entry->player)
            return misprints->moves_follow && !leads_to(entry, &next, &next) &&
                   moves_from_start(&next);
    }
    return false;
}

/* Whether a game begins at this turn: nearly everyone moves once as in a first round, and that
 * cannot be the next round of the game so far. Squares and balances each tell that alone, as the
 * program may get either wrong. A traceback just before counts as a jump of both. */
static bool opens_a_game(const Misprints *misprints, const Judge *judge, const Entry *first,
                         bool crashed)
{
    uint32_t moved = 0;
    int count = 0;
    int square_jumps = crashed;
    bool loser_is_back = crashed;
    bool from_start = misprints->moves_follow;
    bool afresh = true;
    for (const Entry *next = first; next->type == ENTRY_TURN && !(moved >> next->player & 1);
         next++, count++) {
        const Entry entry = trusted(misprints, next);
        from_start &= moves_from_start(&entry);
        afresh &= has_opening_balance(judge, &entry);
        square_jumps += jumps(misprints, &entry);
        if ((!afresh && (!from_start || square_jumps == 0)) || is_idle(misprints, next) ||
            entry.wiped)
            return false;
        loser_is_back |= misprints->last[entry.player].balance < 0;
        moved |= 1U << entry.player;
    }
    return count >= MAX(judge_players(judge) - 1, 2) && !is_a_last_line(misprints, first) &&
           ((afresh && loser_is_back) || (from_start && square_jumps + afresh >= 2));
}

static void note(const Misprints *misprints, Judge *judge, Fault fault, const Entry *entry)
{
    Step step = {.entry = *entry, .game = misprints->ended + 1, .turn = misprints->turns + 1};
    judge_blame(judge, &step, fault, (Evidence){.earlier = misprints->last[entry->player]});
}

/* Notes the lines that plainly show the print to be early. */
static void note_early_print(const Misprints *misprints, Judge *judge, const Entry *entry)
{
    const Entry *last = &misprints->last[entry->player];
    const bool shows = misprints->early_print == FAULT_PRINT_BEFORE_MOVE
                           ? last->line == 0
                           : last->line > 0 && entry->balance < last->balance;
    if (shows)
        note(misprints, judge, misprints->early_print, entry);
}

static void close_game(Misprints *misprints)
{
    memset(misprints->last, 0, sizeof misprints->last);
    misprints->ended++;
    misprints->turns = 0;
}

/* A program may print a traceback and play on, or catch what it threw and still print its end. */
static bool stops_a_game(Misprints *misprints, const Judge *judge, const Entry *entry)
{
    if (entry->type == ENTRY_END)
        return !misprints->just_crashed;
    if (entry[1].type == ENTRY_END)
        return !misprints->plays_past_tracebacks;
    const bool stops =
        entry[1].type != ENTRY_TURN || opens_a_game(misprints, judge, entry + 1, true);
    misprints->plays_past_tracebacks |= !stops;
    return stops;
}

size_t misprints_mend(Misprints *misprints, Judge *judge, const Entry *entry, Entry mended[2])
{
    const bool stops = entry->type != ENTRY_TURN && stops_a_game(misprints, judge, entry);
    misprints->just_crashed = stops && entry->type == ENTRY_CRASH;
    if (stops) {
        close_game(misprints);
        mended[0] = *entry;
    }
    if (entry->type != ENTRY_TURN)
        return stops;
    size_t count = 0;
    if (misprints->turns > 0 && opens_a_game(misprints, judge, entry, false)) {
        close_game(misprints);
        mended[count] = *entry;
        mended[count++].type = ENTRY_NO_END;
    }
    if (is_idle(misprints, entry)) {
        note(misprints, judge, FAULT_IDLE_LINE, entry);
        return 0;
    }
    if (misprints->early_print != FAULT_NONE)
        note_early_print(misprints, judge, entry);
    mended[count] = trusted(misprints, entry);
    misprints->last_turn[entry->player] = misprints->turns;
    misprints->last[entry->player] = *entry;
    misprints->turns++;
    return count + 1;
}
