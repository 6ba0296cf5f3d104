#include "game/referee/entrant.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { PLAYERS = 4, RING = 20, ROOM = 21, NO_ONE = -1 };
enum { IMPULSIVE, DEMANDING, CAUTIOUS, RANDOM };

static const char *const NAMES[] = {"impulsivo", "exigente", "cauteloso", "aleatório"};

typedef struct {
    const Entrant *entrant;
    FILE *out;
    Random random;
    double price[ROOM], rent[ROOM], balance[PLAYERS];
    int owner[ROOM], square[PLAYERS], laps[PLAYERS];
    int order[PLAYERS], count;        /* of those still in */
    int losers[PLAYERS], loser_count; /* those whose seats have yet to print */
    unsigned debtors;                 /* the set of those who have been bankrupt */
    int games, turns, die, mover;
} Table;

static bool has(const Table *table, Bug bug)
{
    return table->entrant->bugs >> bug & 1;
}

static bool reads(const Table *table, Reading reading)
{
    return table->entrant->readings >> reading & 1;
}

static int below(Table *table, int bound)
{
    return (int)random_below(&table->random, (uint32_t)bound);
}

static int round_price(int square)
{
    return 60 + square * 7 % 20 * 10;
}

static int round_rent(int square)
{
    return 10 + square * 11 % 20 * 5;
}

static double draw_amount(Table *table, int low, int high)
{
    const int parts = table->entrant->prices == PRICES_UNROUNDED    ? 999983
                      : table->entrant->prices == PRICES_WITH_CENTS ? 100
                                                                    : 1;
    return low + (double)below(table, (high - low) * parts) / parts;
}

static void shuffle(Table *table)
{
    for (int left = table->count; left > 1; left--) {
        const int other = below(table, left);
        const int drawn = table->order[other];
        table->order[other] = table->order[left - 1];
        table->order[left - 1] = drawn;
    }
}

static void lay_board(Table *table, bool first)
{
    const bool round = table->entrant->prices == PRICES_ROUND;
    for (int square = 0; square < ROOM; square++) {
        table->price[square] = round ? round_price(square) : draw_amount(table, 50, 250);
        table->rent[square] = round ? round_rent(square) : draw_amount(table, 10, 100);
        table->price[square] *= table->entrant->prices != PRICES_WITH_ZEROS || square % 7 != 3;
        if (first || !has(table, BUG_KEEPS_OWNERS))
            table->owner[square] = NO_ONE;
    }
}

static void set_up(Table *table)
{
    const bool first = table->games++ == 0;
    lay_board(table, first);
    const int turned = has(table, BUG_ROTATES) ? below(table, PLAYERS) : 0;
    const bool seats_all = first || !has(table, BUG_KEEPS_LOSERS_OUT);
    for (int player = 0; player < PLAYERS; player++) {
        table->order[player] = seats_all ? (player + turned) % PLAYERS : table->order[player];
        if (first || !has(table, BUG_KEEPS_BALANCES))
            table->balance[player] = has(table, BUG_STARTS_WITH_500) ? 500 : 300;
        if (first || !has(table, BUG_KEEPS_SQUARES))
            table->square[player] = reads(table, START_OUTSIDE) ? -1 : 0;
    }
    table->count = seats_all ? PLAYERS - has(table, BUG_THREE_PLAYERS) : table->count;
    table->turns = table->loser_count = 0;
    table->debtors = 0;
    memset(table->laps, 0, sizeof table->laps);
    if (!has(table, BUG_NO_SHUFFLE) && !has(table, BUG_ROTATES) && !reads(table, ORDER_FIXED))
        shuffle(table);
}

static int roll(Table *table)
{
    const int faces = 6 + has(table, BUG_DIE_TO_SEVEN) - has(table, BUG_DIE_TO_FIVE);
    return !has(table, BUG_DIE_FROM_ZERO) + below(table, faces);
}

/* True for a lap. */
static bool move(Table *table, int player)
{
    const int length = RING + has(table, BUG_LAP_OF_21) - has(table, BUG_LAP_OF_19);
    int *square = &table->square[player];
    *square = has(table, BUG_SQUARE_IS_DIE) ? table->die - table->entrant->first_square
                                            : *square + table->die;
    if (*square < length)
        return has(table, BUG_BONUS_TWICE_AT_THE_END) && *square == length - 1;
    table->laps[player]++;
    *square = has(table, BUG_LAP_DROPS_STEPS) ? 0 : *square - length;
    return true;
}

static void pay_bonus(Table *table, int player)
{
    if (has(table, BUG_BONUS_REPLACES))
        table->balance[player] = 100;
    else if (!has(table, BUG_NO_BONUS))
        table->balance[player] += has(table, BUG_BONUS_200) ? 200 : 100;
}

static bool wants(Table *table, int player, int square)
{
    const double left = table->balance[player] - table->price[square];
    const double asked = has(table, BUG_DEMANDS_PRICE) ? table->price[square] : table->rent[square];
    const int reserve = has(table, BUG_RESERVE_150) ? 150 : 80;
    if (!has(table, BUG_BUYS_WITHOUT_MONEY) &&
        (left < 0 || (left == 0 && has(table, BUG_NO_EXACT_CHANGE))))
        return false;
    if (player == DEMANDING)
        return asked > 50 || (asked == 50 && has(table, BUG_FROM_50));
    if (player == CAUTIOUS)
        return left > reserve || (left == reserve && !has(table, BUG_ABOVE_80));
    return player == IMPULSIVE || below(table, has(table, BUG_COIN_OF_THREE) ? 3 : 2) == 0;
}

static void pay_rent(Table *table, int player, int square)
{
    double rent = has(table, BUG_PRICE_AS_RENT) ? table->price[square] : table->rent[square];
    rent *= has(table, BUG_NO_RENT) ? 0 : has(table, BUG_DOUBLE_RENT) ? 2 : 1;
    const bool short_of_it = table->balance[player] < rent;
    double received = reads(table, RENT_CAPPED) && short_of_it ? table->balance[player] : rent;
    received /= has(table, BUG_HALF_RENT_ARRIVES) ? 2 : 1;
    table->balance[player] -= rent;
    if (!has(table, BUG_RENT_VANISHES) && !(short_of_it && has(table, BUG_LAST_RENT_VANISHES)))
        table->balance[table->owner[square]] += received;
}

static void buy(Table *table, int player, int square)
{
    if (has(table, BUG_BUYS_FOR_RENT))
        table->balance[player] -= table->rent[square];
    else if (!has(table, BUG_FREE_PURCHASE))
        table->balance[player] -= table->price[square] - (has(table, BUG_DISCOUNT) ? 7 : 0);
    table->owner[square] = has(table, BUG_FORGETS_OWNER) ? NO_ONE : player;
}

/* True if the player paid another. */
static bool settle(Table *table, int player, int square)
{
    const int owner = table->owner[square];
    const bool for_sale = owner == NO_ONE || (owner != player && has(table, BUG_BUYS_OWNED));
    if (for_sale && wants(table, player, square)) {
        buy(table, player, square);
    } else if (owner != NO_ONE && owner != player) {
        if (!has(table, BUG_RENT_OF_SQUARE_LEFT))
            pay_rent(table, player, square);
        return true;
    } else if (owner == NO_ONE && player == IMPULSIVE &&
               has(table, BUG_TAKES_WHAT_IT_CANNOT_AFFORD)) {
        table->owner[square] = player;
    } else if (has(table, owner == player ? BUG_RENT_ON_OWN : BUG_RENT_ON_DECLINING)) {
        table->balance[player] -= table->rent[square];
    }
    return false;
}

static int square_acted_on(const Table *table, int player)
{
    return ((has(table, BUG_ACTS_ON_DIE) ? table->die : table->square[player]) + ROOM) % ROOM;
}

static bool prints(const Table *table, Prints where)
{
    return table->entrant->prints == where;
}

static void print_turn(const Table *table, int player)
{
    const Entrant *entrant = table->entrant;
    const int acted_on = square_acted_on(table, player);
    fprintf(table->out, "@turn player=%s", NAMES[player]);
    if (!entrant->no_die && !entrant->roll_lines)
        fprintf(table->out, " die=%d", table->die);
    const int first =
        entrant->first_square + (entrant->never_wraps ? RING * table->laps[player] : 0);
    fprintf(table->out, " square=%d balance=%.17g", first + table->square[player],
            table->balance[player]);
    if (!entrant->no_terms)
        fprintf(table->out, " price=%.17g rent=%.17g", table->price[acted_on],
                table->rent[acted_on]);
    if (entrant->with_owner)
        fprintf(table->out, " owner=%s",
                table->owner[acted_on] == NO_ONE ? "None" : NAMES[table->owner[acted_on]]);
    putc('\n', table->out);
}

static void print_if(const Table *table, Prints where, int player)
{
    if (prints(table, where))
        print_turn(table, player);
}

static void free_squares(Table *table, int seat)
{
    const int freed = table->order[(seat + has(table, BUG_FREES_NEXT_PLAYER)) % table->count];
    for (int square = 0; square < ROOM && !has(table, BUG_KEEPS_PROPERTIES); square++)
        if (table->owner[square] == freed || has(table, BUG_FREES_EVERYONE))
            table->owner[square] = NO_ONE;
}

static double losers_balance(const Table *table, int player)
{
    const double balance = table->balance[player];
    switch (prints(table, PRINTS_AFTER_WIPE) ? LOSER_AT_ZERO : table->entrant->loser) {
    case LOSER_AT_ZERO: return 0;
    case LOSER_AT_MINUS_ONE: return -1;
    case LOSER_UNCHARGED: return balance + table->rent[square_acted_on(table, player)];
    default: return balance;
    }
}

static void finish_turn(Table *table, int seat, bool out)
{
    const int player = table->mover = table->order[seat];
    table->turns++;
    if (out) {
        free_squares(table, seat);
        table->losers[table->loser_count++ % PLAYERS] = player;
        table->balance[player] = losers_balance(table, player);
        if (prints(table, PRINTS_AFTER_WIPE))
            table->square[player] = -table->entrant->first_square;
    }
    const Prints where = table->entrant->prints;
    const bool printed = where >= PRINTS_BEFORE_ROLL && where <= PRINTS_BEFORE_SETTLING;
    if (!printed && !(out && prints(table, PRINTS_NO_LAST_TURN)))
        print_turn(table, player);
}

/* Everything up to the settling of the square. True for a lap. */
static bool arrive(Table *table, int seat)
{
    const int player = table->order[seat];
    print_if(table, PRINTS_BEFORE_ROLL, player);
    if (seat == 0 || !has(table, BUG_ONE_ROLL_A_ROUND))
        table->die = roll(table);
    if (table->entrant->roll_lines)
        fprintf(table->out, "@roll die=%d\n", table->die);
    print_if(table, PRINTS_BEFORE_MOVE, player);
    const int left = square_acted_on(table, player);
    if (has(table, BUG_RENT_OF_SQUARE_LEFT) && table->owner[left] != NO_ONE &&
        table->owner[left] != player)
        pay_rent(table, player, left);
    const bool moved_a_lap = move(table, player);
    const bool lap = (moved_a_lap && !has(table, BUG_BONUS_AFTER_EACH_ROUND)) ||
                     has(table, BUG_BONUS_IN_EACH_TURN);
    print_if(table, PRINTS_BEFORE_BONUS, player);
    if (lap && !reads(table, BONUS_AFTER))
        pay_bonus(table, player);
    table->balance[player] -= table->die == 6 && has(table, BUG_FEE_ON_SIX) ? 3 : 0;
    table->rent[square_acted_on(table, player)] += table->turns == 20 && has(table, BUG_RENT_GROWS);
    print_if(table, PRINTS_BEFORE_SETTLING, player);
    return lap;
}

/* True if the player goes out. */
static bool take_turn(Table *table, int seat)
{
    const int player = table->order[seat];
    const bool lap = arrive(table, seat);
    const bool paid = settle(table, player, square_acted_on(table, player));
    const double balance = table->balance[player];
    const int least = has(table, BUG_OUT_BELOW_20)         ? 20
                      : has(table, BUG_OUT_BELOW_MINUS_50) ? -50
                                                           : 0;
    const bool zero_is_out =
        reads(table, ZERO_OUT) || (paid && has(table, BUG_OUT_AT_ZERO_BY_RENT));
    const bool bankrupt = balance < least || (balance == least && zero_is_out);
    if (bankrupt && has(table, BUG_DEBTOR_LOSES_SQUARES))
        free_squares(table, seat);
    table->debtors |= (unsigned)bankrupt << player;
    const bool out = bankrupt && !has(table, BUG_NEVER_OUT);
    if (lap && !out && reads(table, BONUS_AFTER))
        pay_bonus(table, player);
    finish_turn(table, seat, out);
    return out;
}

static int limit_of(const Entrant *entrant)
{
    return entrant->limit ? entrant->limit : 1000;
}

static bool counts_turns(const Table *table)
{
    return has(table, BUG_COUNTS_TURNS) || reads(table, LIMIT_TURNS);
}

static bool is_won(const Table *table)
{
    if (has(table, BUG_ENDS_AT_THIRD_DEBTOR))
        return __builtin_popcount(table->debtors) == PLAYERS - 1;
    int above_zero = 0;
    for (int seat = 0; seat < table->count; seat++)
        above_zero += table->balance[table->order[seat]] > 0;
    return table->count <= (has(table, BUG_ENDS_AT_FIRST_LOSER) ? PLAYERS - 1 : 1) ||
           (reads(table, ZERO_ENDS) && above_zero == 1);
}

static void end_round(Table *table)
{
    for (int seat = 0; seat < table->count && has(table, BUG_BONUS_AFTER_EACH_ROUND); seat++)
        pay_bonus(table, table->order[seat]);
    if (!prints(table, PRINTS_IDLE_ONCE) && !prints(table, PRINTS_IDLE_ALWAYS))
        return;
    for (int loser = 0; loser < MIN(table->loser_count, PLAYERS - table->count); loser++)
        print_turn(table, table->losers[loser]);
    table->loser_count *= prints(table, PRINTS_IDLE_ALWAYS);
}

/* False once the game is over. */
static bool play_round(Table *table)
{
    if (has(table, BUG_SHUFFLES_EACH_ROUND))
        shuffle(table);
    for (int seat = 0; seat < table->count; seat++) {
        const bool out = take_turn(table, seat) && table->count > 1;
        if (out)
            memmove(table->order + seat, table->order + seat + 1,
                    (size_t)(--table->count - seat) * sizeof(int));
        seat -= out ? !has(table, BUG_REMOVES_WHILE_WALKING)
                    : table->die == 6 && has(table, BUG_AGAIN_ON_SIX);
        seat += !out && has(table, BUG_SKIPS_AFTER_LAP) && table->count == PLAYERS &&
                table->square[table->mover] == 0;
        if ((is_won(table) && !has(table, BUG_ENDS_BETWEEN_ROUNDS)) ||
            (counts_turns(table) && table->turns == limit_of(table->entrant)))
            return false;
    }
    end_round(table);
    return !is_won(table);
}

static const char *winner_of(const Table *table)
{
    const bool timeout = !is_won(table);
    const int sign = timeout && has(table, BUG_POOREST_WINS) ? -1 : 1;
    int best = table->order[0];
    for (int seat = 1; seat < table->count && !(timeout && has(table, BUG_FIRST_WINS)); seat++)
        if (sign * (table->balance[table->order[seat]] - table->balance[best]) >
            (has(table, BUG_LAST_OF_EQUALS_WINS) ? -1e-9 : 0))
            best = table->order[seat];
    if (!timeout && has(table, BUG_LAST_MOVER_WINS))
        best = table->mover;
    return timeout && has(table, BUG_NO_TIMEOUT_WINNER) ? "None" : NAMES[best];
}

void entrant_print(const Entrant *entrant, FILE *out)
{
    Table table = {entrant, out, .random.key = random_keys(entrant->seed, 0, 0).first};
    const int limit = limit_of(entrant) / (has(&table, BUG_COUNTS_SEATS) ? PLAYERS : 1);
    const int rounds = limit + has(&table, BUG_ONE_ROUND_OVER) - has(&table, BUG_ONE_ROUND_SHORT);
    for (int game = 0; game < entrant->games; game++) {
        set_up(&table);
        const bool crashes = prints(&table, PRINTS_TRACEBACKS) && game % 3 == 1;
        for (int round = 0; round < (crashes ? 1 + game % 7 : rounds) && play_round(&table);)
            round++;
        if (crashes)
            fputs("Traceback (most recent call last):\n  File \"main.py\"\nKeyError: 3\n", out);
        else if (!prints(&table, PRINTS_NO_END) &&
                 !(prints(&table, PRINTS_SOME_ENDS) && game % 3 == 1))
            fprintf(out, "@end winner=%s\n", winner_of(&table));
    }
}

char *entrant_log(const Entrant *entrant)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    entrant_print(entrant, out);
    fclose(out);
    return text;
}

Settings entrant_settings(const Entrant *entrant)
{
    Settings settings = {.lineup = lineup_default(),
                         .balance = DEFAULT_BALANCE,
                         .bonus = DEFAULT_BONUS,
                         .limit = (uint32_t)limit_of(entrant),
                         .rules = DEFAULT_RULES,
                         .board_name = ""};
    for (Reading reading = LIMIT_ROUNDS; reading < READING_COUNT; reading++)
        if (entrant->readings >> reading & 1)
            settings.rules = rules_with(settings.rules, reading);
    for (int square = 0; square < RING; square++) {
        settings.board.prices.price[square] = round_price(square);
        settings.board.prices.rent[square] = round_rent(square);
    }
    return settings;
}
