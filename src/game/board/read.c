#include "game/board/read.h"

#include <string.h>
#include <unistd.h>

#include "base/embedded.h"
#include "base/language.h"
#include "base/suggest.h"
#include "game/board/code/code.h"
#include "game/board/money.h"
#include "game/board/sheet.h"

enum { FILE_LIMIT_MIB = 1 };

extern const Embedded SHIPPED_BOARDS[];

const char *board_shipped_name(size_t index)
{
    return embedded_name(SHIPPED_BOARDS, index);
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
    return read_squares(source, board, note, error) &&
           board_money_read(source, &board->money, error);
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
                : !source_read(&source, name, FILE_LIMIT_MIB, error))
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
