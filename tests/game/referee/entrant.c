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
    int owner[ROOM], square[PLAYERS];
    int order[PLAYERS], count; /* of those still in */
    int games, turns, die;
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
    const int parts = table->entrant->prices == PRICES_DRAWN        ? 1
                      : table->entrant->prices == PRICES_WITH_CENTS ? 100
                                                                    : 999983;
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
        if (first || !has(table, BUG_KEEPS_OWNERS))
            table->owner[square] = NO_ONE;
    }
}

static void set_up(Table *table)
{
    const bool first = table->games++ == 0;
    lay_board(table, first);
    const int turned = has(table, BUG_ROTATES) ? below(table, PLAYERS) : 0;
    for (int player = 0; player < PLAYERS; player++) {
        table->order[player] = (player + turned) % PLAYERS;
        if (first || !has(table, BUG_KEEPS_BALANCES))
            table->balance[player] = has(table, BUG_STARTS_WITH_500) ? 500 : 300;
        if (first || !has(table, BUG_KEEPS_SQUARES))
            table->square[player] = reads(table, START_OUTSIDE) ? -1 : 0;
    }
    table->count = PLAYERS - has(table, BUG_THREE_PLAYERS);
    table->turns = 0;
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

/* True if the player paid another. */
static bool settle(Table *table, int player, int square)
{
    const int owner = table->owner[square];
    const bool for_sale = owner == NO_ONE || (owner != player && has(table, BUG_BUYS_OWNED));
    if (for_sale && wants(table, player, square)) {
        table->balance[player] -= table->price[square] - (has(table, BUG_DISCOUNT) ? 7 : 0);
        table->owner[square] = player;
    } else if (owner != NO_ONE && owner != player) {
        pay_rent(table, player, square);
        return true;
    } else if (has(table, owner == player ? BUG_RENT_ON_OWN : BUG_RENT_ON_DECLINING)) {
        table->balance[player] -= table->rent[square];
    }
    return false;
}

static void print_turn(const Table *table, int player, int acted_on)
{
    const Entrant *entrant = table->entrant;
    fprintf(table->out, "@turn player=%s", NAMES[player]);
    if (!entrant->no_die)
        fprintf(table->out, " die=%d", table->die);
    fprintf(table->out, " square=%d balance=%.17g", table->square[player] + entrant->first_square,
            table->balance[player]);
    if (!entrant->no_terms)
        fprintf(table->out, " price=%.17g rent=%.17g", table->price[acted_on],
                table->rent[acted_on]);
    if (entrant->with_owner)
        fprintf(table->out, " owner=%s",
                table->owner[acted_on] == NO_ONE ? "None" : NAMES[table->owner[acted_on]]);
    putc('\n', table->out);
}

/* True if the player goes out. */
static bool take_turn(Table *table, int player)
{
    const bool lap = move(table, player);
    const int square = has(table, BUG_ACTS_ON_DIE) ? table->die : table->square[player];
    const int acted_on = (square + ROOM) % ROOM;
    if (lap && !reads(table, BONUS_AFTER))
        pay_bonus(table, player);
    const bool paid = settle(table, player, acted_on);
    const double balance = table->balance[player];
    const int least = has(table, BUG_OUT_BELOW_20)         ? 20
                      : has(table, BUG_OUT_BELOW_MINUS_50) ? -50
                                                           : 0;
    const bool zero_is_out =
        reads(table, ZERO_OUT) || (paid && has(table, BUG_OUT_AT_ZERO_BY_RENT));
    const bool out = balance < least || (balance == least && zero_is_out);
    if (lap && !out && reads(table, BONUS_AFTER))
        pay_bonus(table, player);
    for (int other = 0; other < ROOM && out && !has(table, BUG_KEEPS_PROPERTIES); other++)
        table->owner[other] = table->owner[other] == player ? NO_ONE : table->owner[other];
    table->turns++;
    print_turn(table, player, acted_on);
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
    int above_zero = 0;
    for (int seat = 0; seat < table->count; seat++)
        above_zero += table->balance[table->order[seat]] > 0;
    return table->count <= (has(table, BUG_ENDS_AT_FIRST_LOSER) ? PLAYERS - 1 : 1) ||
           (reads(table, ZERO_ENDS) && above_zero == 1);
}

/* False once the game is over. */
static bool play_round(Table *table)
{
    if (has(table, BUG_SHUFFLES_EACH_ROUND))
        shuffle(table);
    for (int seat = 0; seat < table->count; seat++) {
        if (seat == 0 || !has(table, BUG_ONE_ROLL_A_ROUND))
            table->die = roll(table);
        const bool out = take_turn(table, table->order[seat]) && table->count > 1;
        if (out)
            memmove(table->order + seat, table->order + seat + 1,
                    (size_t)(--table->count - seat) * sizeof(int));
        seat -= out ? !has(table, BUG_REMOVES_WHILE_WALKING)
                    : table->die == 6 && has(table, BUG_AGAIN_ON_SIX);
        if ((is_won(table) && !has(table, BUG_ENDS_BETWEEN_ROUNDS)) ||
            (counts_turns(table) && table->turns == limit_of(table->entrant)))
            return false;
    }
    return !is_won(table);
}

static const char *winner_of(const Table *table)
{
    const bool timeout = !is_won(table);
    const int sign = timeout && has(table, BUG_POOREST_WINS) ? -1 : 1;
    int best = table->order[0];
    for (int seat = 1; seat < table->count && !(timeout && has(table, BUG_FIRST_WINS)); seat++)
        if (sign * table->balance[table->order[seat]] > sign * table->balance[best])
            best = table->order[seat];
    return timeout && has(table, BUG_NO_TIMEOUT_WINNER) ? "None" : NAMES[best];
}

void entrant_print(const Entrant *entrant, FILE *out)
{
    Table table = {entrant, out, .random.key = random_keys(entrant->seed, 0, 0).first};
    const int rounds =
        limit_of(entrant) + has(&table, BUG_ONE_ROUND_OVER) - has(&table, BUG_ONE_ROUND_SHORT);
    for (int game = 0; game < entrant->games; game++) {
        set_up(&table);
        for (int round = 0; round < rounds && play_round(&table);)
            round++;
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

bool judge_text(const char *text, size_t size, const Settings *settings, bool has_board,
                Verdict *verdict, Error *error)
{
    TextReader *in = text_reader_of_bytes("log", text, size);
    const LogRequest request = {
        settings, {.has_board = has_board}, .aliases = &(const Aliases){.count = 0}};
    const bool judged = log_judge(in, "log", &request, verdict, error);
    text_reader_close(in);
    return judged;
}

void entrant_judge(const Entrant *entrant, Verdict *verdict)
{
    char *log = entrant_log(entrant);
    const Settings settings = entrant_settings(entrant);
    Error error;
    if (!judge_text(log, strlen(log), &settings, entrant->no_terms, verdict, &error)) {
        fprintf(stderr, "%s\n", error.message.text);
        abort();
    }
    free(log);
}
