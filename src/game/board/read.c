#include "game/board/read.h"

#include <string.h>
#include <unistd.h>

#include "base/embedded.h"
#include "base/language.h"
#include "base/suggest.h"
#include "game/board/amount.h"
#include "game/board/code/code.h"
#include "game/board/code/literal.h"
#include "game/board/grid.h"
#include "game/board/sheet.h"
#include "game/model/board.h"

extern const Embedded SHIPPED_BOARDS[];

const char *board_shipped_name(size_t index)
{
    return embedded_name(SHIPPED_BOARDS, index);
}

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

/* `*is_document` tells whether the text is one object, as JSON is. */
static bool read_member(const MoneyField *field, bool *is_document, Error *error)
{
    Literals literals = literals_parse(field->source->text);
    const Literal *document = literals.root->children == 1 ? literals.root->first : NULL;
    const Literal *member = literal_member(document, field->name);
    const Amount amount = amount_read(literal_text(member).text);
    *is_document = document && document->kind == LITERAL_GROUP;
    const bool read = !member || take(field, member->line,
                                      member->kind == LITERAL_NUMBER && amount.fault == AMOUNT_OK,
                                      amount.value, error);
    literals_free(&literals);
    return read;
}

static bool mentions(const char *text, const char *name)
{
    while (*text && !heading_starts_with(text, name))
        text++;
    return *text != '\0';
}

static bool read_column(const MoneyField *field, char delimiter, Error *error)
{
    TextGrid grid = grid_at_delimiter(field->source->text, delimiter);
    size_t column = SIZE_MAX;
    bool read = true;
    for (size_t i = 0; read && i < grid.count; i++) {
        const Row *row = &grid.rows[i];
        const Amount amount = amount_read(row_cell(row, column).text);
        if (column == SIZE_MAX && row->numbers == 0)
            column = row_column_named(row, field->name);
        else if (row_is_data(row) && amount.fault != AMOUNT_MISSING)
            read = take(field, row->line, amount.fault == AMOUNT_OK, amount.value, error);
    }
    grid_free(&grid);
    return read;
}

static bool read_field(const MoneyField *field, Error *error)
{
    bool is_document = false;
    if (!mentions(field->source->text, field->name))
        return true;
    if (!read_member(field, &is_document, error))
        return false;
    for (const char *delimiter = "\t;|,"; *delimiter && !*field->found && !is_document; delimiter++)
        if (!read_column(field, *delimiter, error))
            return false;
    return true;
}

/* The starting balance and the bonus that a file may carry. */
static bool read_money(const Source *source, BoardMoney *money, Error *error)
{
    *money = (BoardMoney){0};
    return read_field(&(MoneyField){source, BALANCE_FIELD, 1, &money->has_balance, &money->balance},
                      error) &&
           read_field(&(MoneyField){source, BONUS_FIELD, 0, &money->has_bonus, &money->bonus},
                      error);
}

static bool read_squares(const Source *source, Board *board, Line *note, Error *error)
{
    CodeLikeness likeness;
    const bool read = code_read(source, board, note, &likeness, error);
    if (likeness == CODE_SURELY)
        return read;
    Board table;
    Line table_note;
    Error table_error;
    if (sheet_read(source, &table, &table_note, &table_error)) {
        *board = table;
        *note = table_note;
        return true;
    }
    if (likeness == CODE_NOT)
        *error = table_error;
    return read && likeness == CODE_PERHAPS;
}

bool board_read(const Source *source, Board *board, Line *note, Error *error)
{
    return read_squares(source, board, note, error) && read_money(source, &board->money, error);
}

bool board_read_pasted(const char *text, Board *board, Line *note, Error *error)
{
    Source source;
    if (!source_decode(&source, _("pasted text"), text, strlen(text), error))
        return false;
    const bool read = board_read(&source, board, note, error);
    source_free(&source);
    return read;
}

static bool refuse_name(const char *name, Error *error)
{
    const Suggestion suggestion = suggestion_from(name, board_shipped_name);
    suggestion_complain(&suggestion, error, _("there is no such file or shipped board"));
    return FAIL_AT(error, name, 0, "%s", error->message.text);
}

/* A shipped name means the same in every folder; "./NAME" reaches a file that shares it. */
bool board_load_noting(const char *name, Board *board, Line *note, Error *error)
{
    const Embedded *shipped = embedded_find(SHIPPED_BOARDS, name);
    if (!shipped && !strpbrk(name, "./") && strcmp(name, "-") != 0 && access(name, F_OK) != 0)
        return refuse_name(name, error);
    Source source;
    if (shipped ? !source_decode(&source, name, shipped->bytes, shipped->size, error)
                : !source_read(&source, name, BOARD_LIMIT_MIB, error))
        return false;
    const bool read = board_read(&source, board, note, error);
    source_free(&source);
    return read;
}

bool board_load(const char *name, Board *board, Error *error)
{
    Line note;
    return board_load_noting(name, board, &note, error);
}

void settings_put_board(Settings *settings, const Board *board)
{
    const BoardMoney old = settings->board.money, new = board->money;
    if (!settings->balances[0] &&
        (new.has_balance || (old.has_balance && old.balance == settings->balance)))
        settings->balance = new.has_balance ? new.balance : DEFAULT_BALANCE;
    if (new.has_bonus || (old.has_bonus && old.bonus == settings->bonus))
        settings->bonus = new.has_bonus ? new.bonus : DEFAULT_BONUS;
    settings->board = *board;
}
