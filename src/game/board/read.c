#include "game/board/read.h"

#include <string.h>
#include <unistd.h>

#include "base/embedded.h"
#include "base/language.h"
#include "base/suggest.h"
#include "game/board/code/code.h"
#include "game/board/sheet.h"

extern const Embedded SHIPPED_BOARDS[];

const char *board_shipped_name(size_t index)
{
    return embedded_name(SHIPPED_BOARDS, index);
}

bool board_read(const Source *source, Board *board, Line *note, Error *error)
{
    CodeLikeness likeness;
    const bool read = code_read(source, board, note, &likeness, error);
    if (likeness == CODE_SURELY)
        return read;
    Sheet *sheet = sheet_read(source);
    const bool is_sheet = sheet->read;
    if (is_sheet) {
        *board = sheet->board;
        *note = entries_note(&sheet->entries);
    } else if (likeness == CODE_NOT) {
        *error = sheet->error;
    }
    sheet_free(sheet);
    return is_sheet || (read && likeness == CODE_PERHAPS);
}

bool board_read_pasted(const char *text, Board *board, Line *note, Error *error)
{
    Source source;
    const bool read = source_decode(&source, _("pasted text"), text, strlen(text), error) &&
                      board_read(&source, board, note, error);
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
