#include "game/format/board/money.h"

#include <jansson.h>
#include <string.h>

#include "base/language.h"
#include "game/format/board/amount.h"
#include "game/format/board/grid.h"
#include "game/format/board/json.h"
#include "game/model/board.h"

typedef struct {
    const Source *source;
    const char *name;
    int32_t least;
    bool *found;
    uint32_t *value;
} MoneyField;

static bool take(const MoneyField *field, size_t line, bool whole, double value, Error *error)
{
    if (!whole || value < field->least || value > MAX_AMOUNT)
        return FAIL_AT(error, field->source->name, line,
                       _("%s must be a whole number from %d to %d"), field->name, field->least,
                       MAX_AMOUNT);
    if (*field->found && *field->value != (uint32_t)value)
        return FAIL_AT(error, field->source->name, line,
                       _("%s differs from the rows above; a board has only one"), field->name);
    *field->found = true;
    *field->value = (uint32_t)value;
    return true;
}

static size_t line_of(const char *text, const char *place)
{
    size_t line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

static bool read_member(const MoneyField *field, const char *mention, Error *error)
{
    json_t *root = json_loads(field->source->text, JSON_DECODE_INT_AS_REAL, NULL);
    const json_t *member = json_object_get(root, field->name);
    const double value = CLAMP(json_number_value(member), -1.0, MAX_AMOUNT + 1.0);
    const bool whole = json_is_number(member) && value == (int32_t)value;
    const bool read =
        !member || take(field, line_of(field->source->text, mention), whole, value, error);
    json_decref(root);
    return read;
}

/* The column that the row heads with `name`, or SIZE_MAX. */
static size_t column_named(const Row *row, const char *name)
{
    for (size_t column = 0; column < row->count; column++)
        if (strcmp(row->cells[column].text, name) == 0)
            return column;
    return SIZE_MAX;
}

static bool read_column(const MoneyField *field, char delimiter, Error *error)
{
    TextGrid grid = grid_delimited(field->source->text, delimiter);
    size_t column = SIZE_MAX;
    bool read = true;
    for (size_t i = 0; read && i < grid.count; i++) {
        const Row *row = &grid.rows[i];
        const Amount amount = amount_read(row_cell(row, column).text);
        if (column == SIZE_MAX && row->numbers == 0)
            column = column_named(row, field->name);
        else if (row_is_data(row) && amount.fault != AMOUNT_MISSING)
            read = take(field, row->line, amount.fault == AMOUNT_OK, amount.value, error);
    }
    grid_free(&grid);
    return read;
}

static bool read_field(const MoneyField *field, Error *error)
{
    const char *mention = strstr(field->source->text, field->name);
    if (!mention)
        return true;
    if (board_json_intended(field->source->text))
        return read_member(field, mention, error);
    for (const char *delimiter = "\t;|,"; *delimiter && !*field->found; delimiter++)
        if (!read_column(field, *delimiter, error))
            return false;
    return true;
}

bool board_money_read(const Source *source, BoardMoney *money, Error *error)
{
    *money = (BoardMoney){0};
    return read_field(&(MoneyField){source, BALANCE_FIELD, 1, &money->has_balance, &money->balance},
                      error) &&
           read_field(&(MoneyField){source, BONUS_FIELD, 0, &money->has_bonus, &money->bonus},
                      error);
}
