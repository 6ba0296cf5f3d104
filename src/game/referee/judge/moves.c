#include "game/referee/judge/moves.h"

/* A first move shows where players start. In a log whose money is badly wrong, it has to outweigh
 * the balances that another start happens to fit. */
enum { FIRST_MOVE_WEIGHT = 200 };

static bool on_ring(int32_t square)
{
    return square >= 0 && square < SQUARES;
}

static int32_t wrapped(int32_t square, int32_t length)
{
    return (square % length + length) % length;
}

static void count_roll(Judge *judge, Step *step, int32_t die)
{
    Draws *draws = &judge->findings.draws;
    if (die < 1 || die > FACES) {
        judge_blame(judge, step, FAULT_DIE_RANGE, (Evidence){.face = die});
        return;
    }
    if (draws->rolls++ == 0)
        draws->first_roll = *step;
    draws->faces[die - 1]++;
    draws->repeats += die == draws->last_roll;
    draws->last_roll = die;
}

/* Where the engine takes a token that stands on the ring, or just outside it. */
static int32_t due_square(Judge *judge, int32_t from, int32_t die)
{
    /* The engine has no square for a token that stays outside. */
    if (wrapped(die, SQUARES) == 0)
        return from;
    judge->match.square[match_next_seat(&judge->match)] = from;
    return match_offer(&judge->match, (uint32_t)wrapped(die, SQUARES)).square;
}

/* Squares count from 0 here. */
static Fault wrong_move(const Judge *judge, const Step *step, int32_t from, int32_t to, int32_t die)
{
    const Habits *habits = &judge->habits;
    const Player player = step->entry.player;
    const LoggedPlayer *before = &judge->before[player];
    const int32_t left_at = before->square - habits->first_square;
    if (judge->ledger.accounts[player].last.line == 0 && before->last.line > 0 &&
        wrapped(left_at + die - to, habits->lap_length) == 0)
        return FAULT_SQUARE_LEFT;
    if (habits->lap_length != SQUARES && wrapped(from + die - to, habits->lap_length) == 0)
        return FAULT_LAP_LENGTH;
    return step->entry.square == die ? FAULT_SQUARE_IS_DIE : FAULT_MOVE_WRONG;
}

/* Without a die in the log, the step from square to square stands for it. */
static int32_t die_of(Judge *judge, Step *step, int32_t from, int32_t to)
{
    if (entry_has(&step->entry, KEY_DIE)) {
        count_roll(judge, step, step->entry.die);
        return step->entry.die;
    }
    judge->findings.without_die++;
    const int32_t steps = to >= from ? to - from : wrapped(to - from, judge->habits.lap_length);
    const bool first = judge->ledger.accounts[step->entry.player].last.line == 0;
    const int32_t left_at = judge->before[step->entry.player].square - judge->habits.first_square;
    const bool odd = steps < 1 || steps > FACES;
    const bool odd_die = steps <= FACES + 1 && is_usual(judge, FAULT_DIE_RANGE);
    if (odd && first && step->game > 1 && !odd_die)
        return CLAMP(wrapped(to - left_at, judge->habits.lap_length), 1, FACES);
    if (steps > FACES + 1)
        return FACES;
    /* Where a lap is in reach, the step may show a wrong wrap and not the roll. */
    if (odd || from + FACES < judge->habits.lap_length)
        count_roll(judge, step, steps);
    return steps;
}

static void check_prices(Judge *judge, Step *step, LoggedSquare *place, int index)
{
    const Entry *entry = &step->entry;
    const unsigned both = entry->keys & place->keys;
    if ((both & KEY_PRICE && entry->price != place->price) ||
        (both & KEY_RENT && entry->rent != place->rent))
        judge_blame(judge, step, FAULT_PRICE_CHANGES, (Evidence){.earlier = place->priced});
    if (entry_has(entry, KEY_PRICE))
        place->price = entry->price;
    if (entry_has(entry, KEY_RENT))
        place->rent = entry->rent;
    if (entry->keys & (KEY_PRICE | KEY_RENT))
        place->priced = *entry;
    place->keys |= entry->keys & (KEY_PRICE | KEY_RENT);
    if (judge->board && on_ring(index)) {
        const int32_t price = judge->board->price[index] * MONEY_UNIT;
        const int32_t rent = judge->board->rent[index] * MONEY_UNIT;
        place->price = place->keys & KEY_PRICE ? place->price : price;
        place->rent = place->keys & KEY_RENT ? place->rent : rent;
        judge->findings.off_board += place->price != price || place->rent != rent;
    }
    step->price = place->price;
    step->rent = place->rent;
}

/* The index of the property that the program acted on, or -1. */
static int find_place(Judge *judge, Step *step, int32_t to, int32_t die)
{
    const Habits *habits = &judge->habits;
    const Entry *entry = &step->entry;
    const int32_t acted_on = habits->acts_on_die ? die - habits->first_square : to;
    if (acted_on < -1 || acted_on >= MAX_PLACES - 1)
        return -1;
    const int index = wrapped(acted_on, MAX_PLACES);
    LoggedSquare *place = &judge->ledger.places[index];
    if (acted_on != to && place->priced.line > 0 && place->priced.square != entry->square)
        judge_blame(judge, step, FAULT_ACTS_ON_DIE, (Evidence){.earlier = place->priced});
    check_prices(judge, step, place, index);
    const bool known = place->keys == (KEY_PRICE | KEY_RENT) || (judge->board && on_ring(index));
    /* An empty square that a wrong ring adds is no gap in the log. */
    judge->findings.without_prices += !known && on_ring(index);
    return known ? index : -1;
}

LoggedMove moves_check(Judge *judge, Step *step)
{
    const Habits *habits = &judge->habits;
    LoggedPlayer *account = &judge->ledger.accounts[step->entry.player];
    const int32_t from = account->square - habits->first_square;
    const int32_t logged = step->entry.square - habits->first_square;
    const int32_t to = habits->never_wraps ? wrapped(logged, SQUARES) : logged;
    step->from = account->square;
    step->square = step->entry.square;
    if (habits->early_print == FAULT_PRINT_BEFORE_MOVE && account->last.line == 0) {
        account->square = step->entry.square;
        return (LoggedMove){.place = -1};
    }
    const int32_t die = die_of(judge, step, from, to);

    const bool may_start = on_ring(from) || (from == OUTSIDE && account->last.line == 0);
    const int32_t due = may_start ? due_square(judge, from, die) : to;
    LoggedMove move = {.lap = to < from, .lap_unclear = !may_start || due != to};

    if (due != to) {
        step->square = due + habits->first_square;
        const Fault fault = wrong_move(judge, step, from, to, die);
        if (account->last.line == 0 && entry_has(&step->entry, KEY_DIE) &&
            fault != FAULT_SQUARE_LEFT)
            judge->findings.misfit += FIRST_MOVE_WEIGHT;
        judge_blame(judge, step, fault,
                    (Evidence){.earlier = account->last.line
                                              ? account->last
                                              : judge->before[step->entry.player].last,
                               .lap_length = habits->lap_length});
    }
    move.lap_unclear |=
        account->last.line == 0 && step->game > 1 && faults_have(habits->usual, FAULT_SQUARE_LEFT);
    account->square = to + habits->first_square;
    move.place = find_place(judge, step, to, die);
    return move;
}
