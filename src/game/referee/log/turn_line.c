#include "game/referee/log/turn_line.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/numeral.h"
#include "base/parse.h"
#include "game/model/vocabulary.h"

#define MAX_LOGGED_BALANCE 1e12

/* Where 1.125 could be a thousand and more, that reading is held against the highest balance so
 * far. Up to the first multiple it is taken, from the second on it is not, and in between it is
 * refused. */
enum { LIKELY_MULTIPLE = 2, UNLIKELY_MULTIPLE = 20 };
enum { MAX_STEPS = 1000000000 }; /* of a square or a die, either way */

typedef enum {
    FIELD_PLAYER,
    FIELD_SQUARE,
    FIELD_BALANCE,
    FIELD_DIE,
    FIELD_PRICE,
    FIELD_RENT,
    FIELD_OWNER,
    FIELD_WINNER,
    FIELD_COUNT,
} LineField;

static const char *const KEYS[FIELD_COUNT] = {"player", "square", "balance", "die",
                                              "price",  "rent",   "owner",   "winner"};

static bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

/* FIELD_COUNT if the text from `word` up to `end` is none of the keys. */
static LineField field_of(const char *word, const char *end)
{
    const size_t length = (size_t)(end - word);
    LineField field = 0;
    while (field < FIELD_COUNT && (KEYS[field][0] != *word ||
                                   strncmp(KEYS[field], word, length) != 0 || KEYS[field][length]))
        field++;
    return field;
}

/* Whether a program could call a key of its own so. */
static bool is_identifier(const char *word, const char *end)
{
    for (const char *at = word; at < end; at++)
        if (!(*at & 0x80) && !isalnum(*at) && *at != '_')
            return false;
    return word < end && !is_digit(*word);
}

/* Past the bracket that closes the one at `text`, or just past that one if none does. */
static char *past_brackets(char *text, bool *unclosed)
{
    int depth = 0;
    for (char *at = text; *at && !*unclosed; at++) {
        depth += (*at == '(' || *at == '{') - (*at == ')' || *at == '}');
        if (depth == 0)
            return at + 1;
    }
    *unclosed = true;
    return text + 1;
}

typedef struct {
    char *start; /* the end of the line if there is no key */
    char *value;
    LineField field; /* FIELD_COUNT for a key that is passed over */
} LineKey;

/* Keys within brackets belong to the value, as when a program prints a whole object. */
static LineKey next_key(char *text, bool *unclosed)
{
    for (char *word = NULL; *(text += strcspn(text, " \t=({"));) {
        if (*text == '=' && word) {
            const LineField field = field_of(word, text);
            if (field < FIELD_COUNT || is_identifier(word, text))
                return (LineKey){word, text + 1, field};
        }
        word = is_blank(*text) ? text + 1 : NULL;
        text = *text == '(' || *text == '{' ? past_brackets(text, unclosed) : text + 1;
    }
    return (LineKey){.start = text};
}

static char *trimmed(char *start, char *end)
{
    while (start < end && (is_blank(*start) || *start == '"' || *start == '\''))
        start++;
    while (end > start && !is_digit(end[-1]) && strchr(" \t,;|\"'", end[-1]))
        end--;
    *end = '\0';
    return start;
}

static bool split(char *text, char *values[FIELD_COUNT], Error *error)
{
    bool unclosed = false;
    for (LineKey key = next_key(text, &unclosed), next; key.value; key = next) {
        next = next_key(key.value, &unclosed);
        if (key.field == FIELD_COUNT)
            continue;
        if (values[key.field])
            return FAIL(error, _("%s= comes twice; expected each turn on a line of its own"),
                        KEYS[key.field]);
        values[key.field] = trimmed(key.value, next.value ? next.start - 1 : next.start);
    }
    return true;
}

static bool is_absent(const char *text)
{
    return !text || (!is_digit(*text) && vocabulary_is_null(text));
}

/* Notes what a point in an amount is, and mends the value if it groups thousands. False if the log
 * so far does not tell, or has used it both ways. */
static bool settle_point(TurnLineReader *reader, Numeral *numeral)
{
    const double multiple = (double)numeral->digits / reader->highest;
    const bool open = numeral->may_be_grouped && !reader->decimal_point;
    if (open && (reader->grouping_point || reader->decimal_comma || multiple <= LIKELY_MULTIPLE)) {
        reader->grouping_point = true;
        numeral->value = (double)numeral->digits;
        return true;
    }
    reader->decimal_point = true;
    return !reader->grouping_point && (!open || multiple >= UNLIKELY_MULTIPLE);
}

/* Nearly every number of a log is digits alone, which are quick to read. */
static bool read_digits(const char *text, double *number)
{
    *number = 0;
    const char *at = text;
    for (; is_digit(*at); at++)
        *number = 10 * *number + (*at - '0');
    return at > text && !*at && *number <= MAX_LOGGED_BALANCE;
}

static bool read_number(TurnLineReader *reader, const char *key, const char *text, double *number,
                        Error *error)
{
    const char *sign = text + (text[0] == 'R' && text[1] == '$');
    sign += *sign == '$';
    while (is_blank(*sign))
        sign++;
    const char *digits = sign + (*sign == '-' || *sign == '+');
    Numeral numeral = numeral_scan(digits, ".,");

    /* A comma before three digits could group thousands, until the log has shown otherwise. */
    const char *comma = strchr(text, ',');
    const bool unclear = comma ? (numeral.may_be_grouped && !reader->decimal_comma) ||
                                     strchr(text, '.') || strchr(comma + 1, ',')
                               : numeral.decimal_mark && !settle_point(reader, &numeral);
    if (unclear)
        return FAIL(error, _("%s=%s could be read two ways; print amounts without grouping marks"),
                    key, names_quote(text).text);
    reader->decimal_comma |= comma != NULL;
    *number = *sign == '-' ? -numeral.value : numeral.value;

    /* Some languages print 300 as "300.", and a logger may close its quotes after the last value.
     */
    const char *end = numeral.end + (*numeral.end == '.' && !numeral.decimal_mark);
    if (numeral.end > digits && (!*end || *end == '"') && !numeral.group_mark && isfinite(*number))
        return true;
    return FAIL(error, _("%s='%s' is not a number"), key, names_quote(text).text);
}

bool turn_line_amount(const char *key, double amount, bool is_balance, Money *money, Error *error)
{
    const double high = is_balance ? MAX_LOGGED_BALANCE : MAX_AMOUNT;
    const double low = is_balance ? -high : 0;
    if (amount < low || amount > high)
        return FAIL(error, _("%s is %s; expected from %s to %s"), key,
                    figure_significant(amount, 15).text, figure_fixed(low, 0).text,
                    figure_fixed(high, 0).text);
    *money = (Money)(amount * MONEY_UNIT + (amount < 0 ? -0.5 : 0.5));
    return true;
}

static bool read_field(TurnLineReader *reader, LineField field, const char *text, Entry *entry,
                       Error *error)
{
    double number;
    Money money;
    const char *key = KEYS[field];
    if (!read_digits(text, &number) && !read_number(reader, key, text, &number, error))
        return false;
    if (field == FIELD_SQUARE || field == FIELD_DIE) {
        if (fabs(number) > MAX_STEPS || number != (int32_t)number)
            return FAIL(error, _("%s='%s' is not a whole number of up to nine digits"), key,
                        names_quote(text).text);
        *(field == FIELD_DIE ? &entry->die : &entry->square) = (int32_t)number;
        return true;
    }
    if (!turn_line_amount(key, number, field == FIELD_BALANCE, &money, error))
        return false;
    if (field == FIELD_BALANCE) {
        entry->balance = money;
        reader->highest = MAX(reader->highest, number);
    } else {
        *(field == FIELD_PRICE ? &entry->price : &entry->rent) = (int32_t)money;
    }
    return true;
}

bool turn_line_player(TurnLineReader *reader, const char *name, Entry *entry, Error *error)
{
    entry->player = entry->type == ENTRY_END ? names_find_winner(reader->names, name, entry->line)
                                             : names_find_mover(reader->names, name);
    return entry->player != UNKNOWN ||
           FAIL(error, "%s", names_request_aliases(reader->names, name).text);
}

static bool read_turn(TurnLineReader *reader, char *values[FIELD_COUNT], Entry *entry, Error *error)
{
    static const uint8_t optional[FIELD_COUNT] = {
        [FIELD_DIE] = KEY_DIE, [FIELD_PRICE] = KEY_PRICE, [FIELD_RENT] = KEY_RENT};
    for (LineField field = FIELD_PLAYER; field <= FIELD_BALANCE; field++)
        if (!values[field])
            return FAIL(error, _("this @turn line has no %s=; it needs player, square and balance"),
                        KEYS[field]);
    for (LineField field = FIELD_SQUARE; field <= FIELD_RENT; field++) {
        if (optional[field] && is_absent(values[field]))
            continue;
        entry->keys |= optional[field];
        if (!read_field(reader, field, values[field], entry, error))
            return false;
    }
    /* Of several rolls, one may have drawn the order or tossed a coin, and any be the move's. */
    if (!entry_has(entry, KEY_DIE) && reader->rolls == 1) {
        entry->keys |= KEY_DIE;
        entry->die = reader->roll.die;
    }
    entry->owner = values[FIELD_OWNER]
                       ? names_find_owner(reader->names, values[FIELD_OWNER], entry->line)
                       : UNKNOWN;
    entry->keys |= entry->owner != UNKNOWN ? KEY_OWNER : 0;
    return turn_line_player(reader, values[FIELD_PLAYER], entry, error);
}

/* What follows the mark, if `at` has it as a whole word. */
static char *after_mark(char *at, const char *mark)
{
    const size_t length = strlen(mark);
    if (strncmp(at, mark, length) != 0)
        return NULL;
    at += length + (at[length] == ':');
    return !*at || is_blank(*at) ? at : NULL;
}

static bool read_entry(TurnLineReader *reader, char *text, Entry *entry, Error *error)
{
    char *values[FIELD_COUNT] = {0};
    if (entry->type == ENTRY_TURN)
        return split(text, values, error) && read_turn(reader, values, entry, error);
    if (text[strspn(text, " \t")] && !strstr(text, "winner="))
        return FAIL(error, _("this @end line has no winner="));
    if (!split(text, values, error))
        return false;
    entry->player = NOBODY;
    entry->keys = values[FIELD_WINNER] ? KEY_WINNER : 0;
    return !values[FIELD_WINNER] || turn_line_player(reader, values[FIELD_WINNER], entry, error);
}

static bool read_roll(TurnLineReader *reader, char *text, Error *error)
{
    char *values[FIELD_COUNT] = {0};
    reader->rolls++;
    return split(text, values, error) &&
           (values[FIELD_DIE]
                ? read_field(reader, FIELD_DIE, values[FIELD_DIE], &reader->roll, error)
                : FAIL(error, _("this @roll line has no die=")));
}

/* Other text has at signs too, as in Java's name for an object. */
static bool is_a_broken_mark(const char *text, const char *at)
{
    return (at == text || is_blank(at[-1])) &&
           (strstr(at, "player=") || strstr(at, "winner=") ||
            (at == text && at[1] && strstr("@turn @end @roll", at)));
}

LineKind turn_line_read(TurnLineReader *reader, char *text, Entry *entry, Error *error)
{
    char *first = strchr(text, '@');
    for (char *at = first; at; at = strchr(at + 1, '@')) {
        char *turn = after_mark(at, "@turn");
        char *rest = turn ? turn : after_mark(at, "@end");
        entry->type = turn ? ENTRY_TURN : ENTRY_END;
        if (rest) {
            const bool read = read_entry(reader, rest, entry, error);
            reader->rolls = 0;
            return read ? LINE_ENTRY : LINE_BROKEN;
        }
        char *roll = after_mark(at, "@roll");
        if (roll)
            return read_roll(reader, roll, error) ? LINE_ROLL : LINE_BROKEN;
    }
    if (!first || !is_a_broken_mark(text, first))
        return LINE_OTHER;
    first[strcspn(first, " \t")] = '\0';
    error_set(error, STATUS_FAILED, _("'%s' is no mark of a log; expected @turn or @end"),
              names_quote(first).text);
    return LINE_BROKEN;
}
