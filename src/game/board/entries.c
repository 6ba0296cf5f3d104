#include "game/board/entries.h"

#include <stdlib.h>
#include <string.h>
#include <uninorm.h>
#include <unistr.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "game/board/amount.h"
#include "game/board/read.h"

const char *const MONEY_FIELDS[MONEY_KINDS] = {BALANCE_FIELD, BONUS_FIELD};

static const char OPTIONS_IN_CENTS[] =
    "--balance 30000 --bonus 10000 --players impulsive,demanding:5000,cautious:8000,random";

/* What all the amounts of a file say about how it writes numbers. */
typedef struct {
    bool decimal_point, decimal_comma;
    bool all_end_in_three_zeros;
    AmountRange plain[2]; /* of the prices and of the rents that have no lone mark */
} NumberStyle;

BoardEntry *entries_add(BoardEntries *entries, size_t line)
{
    if (entries->count++ >= COUNT_OF(entries->entries))
        return NULL;
    BoardEntry *entry = &entries->entries[entries->count - 1];
    *entry = (BoardEntry){.line = line};
    return entry;
}

void entries_pass_over(BoardEntries *entries, size_t line, const char *text)
{
    if (entries->passed++ == 0) {
        entries->first_passed = text_fit(text, 40);
        entries->first_passed_line = line;
    } else {
        line_join(&entries->other_lines, ", ", figure_digits(line).text);
    }
}

Line entries_note(const BoardEntries *entries)
{
    Error note = {.message = {""}};
    if (entries->passed > 0)
        error_set_at(&note, entries->file, entries->first_passed_line,
                     _("'%s' has no price, so it was passed over; the ring has only the %d "
                       "properties"),
                     entries->first_passed.text, SQUARES);
    if (entries->passed > 1)
        line_append(&note.message,
                    ngettext(" (so was line %s)", " (so were lines %s)", entries->passed - 1),
                    text_fit(entries->other_lines.text, 200).text);
    return note.message;
}

bool entries_take_money(BoardEntries *entries, MoneyKind kind, size_t line, const char *text,
                        Error *error)
{
    BoardMoney *money = &entries->money;
    bool *found = kind == MONEY_BALANCE ? &money->has_balance : &money->has_bonus;
    uint32_t *value = kind == MONEY_BALANCE ? &money->balance : &money->bonus;
    const int least = kind == MONEY_BALANCE ? 1 : 0;
    const Amount amount = amount_read(text);
    if (amount.fault != AMOUNT_OK || amount.value < least)
        return FAIL_AT(error, entries->file, line, _("%s must be a whole number from %d to %d"),
                       MONEY_FIELDS[kind], least, MAX_AMOUNT);
    if (*found && *value != (uint32_t)amount.value)
        return FAIL_AT(error, entries->file, line,
                       _("%s differs from the rows above; a board has only one"),
                       MONEY_FIELDS[kind]);
    *found = true;
    *value = (uint32_t)amount.value;
    return true;
}

static NumberStyle number_style_of(const BoardEntries *entries)
{
    NumberStyle style = {.all_end_in_three_zeros = true,
                         .plain = {{MAX_AMOUNT, 0}, {MAX_AMOUNT, 0}}};
    for (size_t i = 0; i < 2 * MIN(entries->count, SQUARES); i++) {
        const BoardEntry *entry = &entries->entries[i / 2];
        const Amount amount = amount_read(i % 2 ? entry->rent.text : entry->price.text);
        AmountRange *plain = &style.plain[i % 2];
        if (!amount.lone_mark)
            *plain = (AmountRange){MIN(plain->low, amount.value), MAX(plain->high, amount.value)};
        style.decimal_point |= amount.decimal_mark == '.';
        style.decimal_comma |= amount.decimal_mark == ',';
        style.all_end_in_three_zeros &=
            amount.lone_mark && !amount.has_currency && amount.value % 1000 == 0;
    }
    return style;
}

/* Money has no third decimal, so "1.000" is a thousand unless the file suggests otherwise. */
static bool is_ambiguous(Amount amount, NumberStyle style, bool is_rent)
{
    /* What a formula left, such as 28.125 among rents from 2 to 50. */
    const AmountRange plain = style.plain[is_rent];
    const bool fits_as_fraction = amount.lone_mark && !amount.has_currency &&
                                  amount.value % 100 != 0 && amount.value / 1000 >= plain.low &&
                                  amount.value / 1000 < plain.high &&
                                  amount.value > 10 * plain.high;
    return style.all_end_in_three_zeros || fits_as_fraction ||
           (amount.lone_mark == '.' && style.decimal_point) ||
           (amount.lone_mark == ',' && style.decimal_comma);
}

/* Of a price and of a rent. */
static const char *const COMPLAINTS[][2] = {
    [AMOUNT_MISSING] = {N_("the price is missing; expected a price and a rent"),
                        N_("the rent is missing; expected a price and a rent")},
    [AMOUNT_MALFORMED] = {N_("the price '%s' is not a number; expected a whole amount"),
                          N_("the rent '%s' is not a number; expected a whole amount")},
    [AMOUNT_NEGATIVE] = {N_("the price '%s' is negative; expected 0 or more"),
                         N_("the rent '%s' is negative; expected 0 or more")},
    [AMOUNT_HAS_CENTS] = {N_("the price '%s' has cents; for the same game in whole numbers, "
                             "multiply every price and rent by 100, and add %s"),
                          N_("the rent '%s' has cents; for the same game in whole numbers, "
                             "multiply every price and rent by 100, and add %s")},
    [AMOUNT_TOO_LARGE] = {N_("the price '%s' is above the limit of %s"),
                          N_("the rent '%s' is above the limit of %s")},
};

static bool read_amounts(const BoardEntries *entries, size_t square, NumberStyle style,
                         Prices *prices, Error *error)
{
    const BoardEntry *entry = &entries->entries[square];
    for (int is_rent = 0; is_rent <= 1; is_rent++) {
        const char *text = is_rent ? entry->rent.text : entry->price.text;
        const Amount amount = amount_read(text);
        if (amount.fault != AMOUNT_OK)
            return FAIL_AT(error, entries->file, entry->line, _(COMPLAINTS[amount.fault][is_rent]),
                           text_fit(text, 30).text,
                           amount.fault == AMOUNT_HAS_CENTS ? OPTIONS_IN_CENTS
                                                            : figure_whole(MAX_AMOUNT).text);
        if (is_ambiguous(amount, style, is_rent))
            return FAIL_AT(error, entries->file, entry->line,
                           _("'%s' is ambiguous, as its mark could group thousands or start "
                             "decimals; write it with digits only"),
                           text_fit(text, 30).text);
        (is_rent ? prices->rent : prices->price)[square] = amount.value;
    }
    return true;
}

/* On one line, trimmed, safe to show, and with accents composed, so that equal names have equal
 * bytes. */
static bool read_name(const char *text, char *name)
{
    Line flat;
    size_t length = 0;
    for (text += strspn(text, " \t\r\n"); *text && length < sizeof flat.text - 4;) {
        const bool is_return = *text == '\r';
        const uint32_t character = text_next(&text);
        length += (size_t)u8_uctomb((uint8_t *)flat.text + length, is_return ? ' ' : character, 4);
    }
    while (length > 0 && flat.text[length - 1] == ' ')
        length--;
    size_t size = 0;
    uint8_t *composed =
        memory_check(u8_normalize(UNINORM_NFC, (const uint8_t *)flat.text, length, NULL, &size));
    const bool fits = u8_mbsnlen(composed, size) <= MAX_NAME_CHARACTERS;
    if (fits)
        memcpy(name, composed, size);
    free(composed);
    return fits;
}

bool entries_to_board(const BoardEntries *entries, Board *board, Error *error)
{
    memset(board, 0, sizeof *board);
    board->money = entries->money;
    const NumberStyle style = number_style_of(entries);
    for (size_t square = 0; square < MIN(entries->count, SQUARES); square++) {
        const BoardEntry *entry = &entries->entries[square];
        if (!read_amounts(entries, square, style, &board->prices, error))
            return false;
        if (!read_name(entry->name.text, board->names[square]))
            return FAIL_AT(error, entries->file, entry->line,
                           _("the name '%s' is longer than the limit of %d characters"),
                           text_fit(entry->name.text, 30).text, MAX_NAME_CHARACTERS);
    }
    if (entries->count == SQUARES)
        return true;
    if (entries->count == 0)
        return FAIL_AT(error, entries->file, 1,
                       _("no properties found; expected %d rows, with a price and a rent in "
                         "columns of their own"),
                       SQUARES);
    if (entries->count > SQUARES)
        return FAIL_AT(
            error, entries->file, entries->entries[SQUARES].line,
            _("the board has %zu properties, counting from line %zu; expected exactly %d"),
            entries->count, entries->entries[0].line, SQUARES);
    return FAIL_AT(error, entries->file, entries->entries[entries->count - 1].line,
                   ngettext("the board has %zu property; expected exactly %d",
                            "the board has %zu properties; expected exactly %d", entries->count),
                   entries->count, SQUARES);
}
