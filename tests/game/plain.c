#include "game/plain.h"

#include "base/macros.h"

typedef struct {
    const Settings *settings;
    Random *stream; /* NULL for the documented dice */
    RandomKeys keys;
    int count, left;
    int player[MAX_PLAYERS], at[MAX_PLAYERS];
    int64_t money[MAX_PLAYERS];
    bool in[MAX_PLAYERS];
    int price[SQUARES], rent[SQUARES], owner[SQUARES];
    uint32_t round;
} Table;

static bool reads(const Table *table, Reading reading)
{
    return rules_have(table->settings->rules, reading);
}

static int roll(Table *table, int seat)
{
    if (table->stream)
        return 1 + (int)random_below(table->stream, 6);
    uint64_t word = random_at(table->keys.first, table->round);
    for (int earlier = 0; earlier < seat; earlier++)
        word *= 6;
    return 1 + (int)random_scale(word, 6);
}

static bool agrees(const Table *table, const Term *term, int64_t left, int square)
{
    switch (term->condition) {
    case CONDITION_DEMANDING: return table->rent[square] > term->value;
    case CONDITION_CAUTIOUS: return left >= term->value;
    case CONDITION_INVESTOR:
        return 100.0 * table->rent[square] >= (double)term->value * table->price[square];
    case CONDITION_THRIFTY: return table->price[square] <= term->value;
    case CONDITION_EARLY: return table->round <= (uint32_t)term->value;
    case CONDITION_PLAN: return term->by_square[square] != NEVER && left >= term->by_square[square];
    default: return true;
    }
}

static bool wants(Table *table, int seat, int square)
{
    const Strategy *strategy = &table->settings->lineup.strategies[table->player[seat]];
    const int64_t left = table->money[seat] - table->price[square];
    if (left < 0)
        return false;
    for (int term = 0; term < strategy->term_count; term++)
        if (!agrees(table, &strategy->terms[term], left, square))
            return false;
    const Term *coin = strategy_term(strategy, CONDITION_RANDOM);
    if (!coin)
        return true;
    const uint64_t word = table->stream ? random_next(table->stream)
                                        : random_at(table->keys.second, 8 * table->round + seat);
    return random_scale(word, 100) < (uint32_t)coin->value;
}

static int draw(Random *random, AmountRange range)
{
    return range.low + (int)random_below(random, range.high - range.low + 1);
}

static void set_up(Table *table)
{
    const Settings *settings = table->settings;
    Random order = {.key = random_at(table->keys.second, 0)};
    Random board = {.key = random_at(table->keys.second, 1)};
    table->count = table->left = settings->lineup.count;
    for (int seat = 0; seat < table->count; seat++) {
        table->player[seat] = seat;
        table->at[seat] = reads(table, START_OUTSIDE) ? -1 : 0;
        table->money[seat] = settings->balance;
        table->in[seat] = true;
    }
    for (int seat = table->count - 1; seat > 0 && reads(table, ORDER_RANDOM); seat--) {
        const uint32_t other = random_below(table->stream ? table->stream : &order, seat + 1);
        const int moved = table->player[other];
        table->player[other] = table->player[seat];
        table->player[seat] = moved;
    }
    for (int square = 0; square < SQUARES; square++) {
        const RandomBoard ranges = settings->random_board;
        const Prices *fixed = &settings->board.prices;
        table->price[square] = ranges.used ? draw(&board, ranges.price) : fixed->price[square];
        table->rent[square] = ranges.used ? draw(&board, ranges.rent) : fixed->rent[square];
        table->owner[square] = -1;
    }
}

static ALWAYS_INLINE void take_turn(Table *table, int seat)
{
    const int reach = table->at[seat] + roll(table, seat);
    const int square = table->at[seat] = reach >= SQUARES ? reach - SQUARES : reach;
    const int64_t bonus = reach >= SQUARES ? table->settings->bonus : 0;
    int64_t *money = &table->money[seat];
    if (reads(table, BONUS_BEFORE))
        *money += bonus;
    const int owner = table->owner[square];
    if (owner < 0 && wants(table, seat, square)) {
        *money -= table->price[square];
        table->owner[square] = seat;
    } else if (owner >= 0 && owner != seat) {
        const int64_t rent = table->rent[square];
        table->money[owner] += reads(table, RENT_CAPPED) ? MIN(rent, *money) : rent;
        *money -= rent;
    }
    if (*money < 0 || (*money == 0 && reads(table, ZERO_OUT))) {
        table->in[seat] = false;
        table->left--;
        for (int each = 0; each < SQUARES; each++)
            table->owner[each] = table->owner[each] == seat ? -1 : table->owner[each];
    } else if (reads(table, BONUS_AFTER)) {
        *money += bonus;
    }
}

static bool is_won(const Table *table)
{
    int above_zero = 0;
    for (int seat = 0; reads(table, ZERO_ENDS) && seat < table->count; seat++)
        above_zero += table->money[seat] > 0;
    return table->left == 1 || above_zero == 1;
}

static Outcome outcome_of(const Table *table, uint32_t turns, bool timeout)
{
    int best = 0;
    for (int seat = 1; seat < table->count; seat++)
        if (table->in[seat] && (!table->in[best] || table->money[seat] > table->money[best]))
            best = seat;
    return (Outcome){table->round, turns, table->player[best], best, timeout};
}

static Outcome play(Table *table)
{
    set_up(table);
    for (uint32_t turns = 0;;) {
        table->round++;
        for (int seat = 0; seat < table->count; seat++) {
            if (!table->in[seat])
                continue;
            take_turn(table, seat);
            turns++;
            if (is_won(table))
                return outcome_of(table, turns, false);
            if (reads(table, LIMIT_TURNS) && turns == table->settings->limit)
                return outcome_of(table, turns, true);
        }
        if (table->round == table->settings->limit)
            return outcome_of(table, turns, true);
    }
}

Outcome plain_game(const Settings *settings, uint64_t game)
{
    return play(&(Table){.settings = settings, .keys = random_keys(settings->seed, game, 0)});
}

Outcome plain_game_from(const Settings *settings, Random *stream)
{
    return play(&(Table){.settings = settings, .stream = stream});
}
