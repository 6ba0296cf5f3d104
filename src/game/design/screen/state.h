/* What the parts of the board's editor share. */
#pragma once

#include "base/undo.h"
#include "game/board/own_sheet.h"
#include "game/design/live_design.h"
#include "game/design/screen/changes.h"
#include "game/display/roster.h"
#include "game/display/screen/open.h"
#include "game/display/screen/ring.h"
#include "io/save.h"

typedef enum { PART_NAME, PART_PRICE, PART_RENT, PART_COUNT } SquarePart;

enum {
    EDITOR_PICK_PART = ACTION_AFTER_RING, /* a click; its value is square × PART_COUNT + part */
    EDITOR_TYPE,
    EDITOR_TYPE_DIGIT,
    EDITOR_MORE,
    EDITOR_LESS,
    EDITOR_MUCH_MORE,
    EDITOR_MUCH_LESS,
    EDITOR_SWAP,
    EDITOR_CANCEL_SWAP,
    EDITOR_KEEP,
    EDITOR_TAKE_HINT,
    EDITOR_UNDO,
    EDITOR_ASK_PRICES,
    EDITOR_ASK_RENTS,
    EDITOR_ASK_BALANCE,
    EDITOR_ASK_BONUS,
    EDITOR_ASK_TIMEOUTS,
    EDITOR_ASK_LENGTH,
    EDITOR_ASK_MAX_CHANGE,
    /* These bring the answers. */
    EDITOR_SET_PART,
    EDITOR_SCALE_PRICES,
    EDITOR_SCALE_RENTS,
    EDITOR_SET_BALANCE,
    EDITOR_SET_BONUS,
    EDITOR_SET_TIMEOUTS,
    EDITOR_SET_LENGTH,
    EDITOR_SET_MAX_CHANGE,

    EDITOR_EVEN_OUT,
    EDITOR_STOP,
    EDITOR_SAVE,
    EDITOR_LIST_CHANGES,
    EDITOR_WATCH,
};

enum { NO_SQUARE = -1, NO_AMOUNT = -1 };

/* What undo brings back. */
typedef struct {
    Settings settings;
    Goal goal;
    SheetRows rows;
} Draft;

typedef struct {
    App *app;
    LiveDesign *live;
    Roster roster;
    int square;
    SquarePart part;
    int swapping;  /* the square that waits for its partner, or NO_SQUARE */
    bool has_ring; /* as last drawn */

    Undo undo;
    int nudged; /* the amount whose run of nudges is the newest step of undo, or NO_AMOUNT */

    /* The last balancing, while the board is still its result. */
    bool balanced, stopped;
    Draft before_balancing;

    OwnSheet *sheet; /* the file that the board came from, or NULL */
    SheetRows rows;
    Settings saved; /* as opened, until it is saved */
    Line file_name; /* to suggest */
    FileStamp file; /* with no name until it is saved */

    ChangeList changes;
    uint64_t watched; /* the number of the last game that was opened */
    uint32_t threads;
    bool must_be_even; /* the exit status says whether balancing reached its goal */
} Editor;

static inline Design *editor_design(const Editor *editor)
{
    return &editor->live->design;
}

static inline bool editor_is_saved(const Editor *editor)
{
    return design_same(&editor->saved, &editor_design(editor)->changed) &&
           (!editor->file.name.text[0] || file_stamp_holds(&editor->file));
}

/* The chosen price or rent, or NO_AMOUNT while the name is chosen. */
static inline int editor_amount(const Editor *editor)
{
    return editor->part == PART_NAME ? NO_AMOUNT
                                     : editor->square + (editor->part == PART_RENT) * SQUARES;
}
