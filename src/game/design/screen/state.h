/* What the parts of the board's editor share. */
#pragma once

#include "base/undo.h"
#include "game/board/own_sheet.h"
#include "game/design/live_design.h"
#include "game/display/roster.h"
#include "game/display/screen/open.h"
#include "game/display/screen/ring.h"
#include "io/save.h"
#include "tui/scroll.h"

/* A field is part × SQUARES + square, so that of a price or a rent is its amount (goal.h). */
typedef enum { PART_PRICE, PART_RENT, PART_NAME, PART_COUNT } SquarePart;
enum { FIRST_NAME_FIELD = PART_NAME * SQUARES };

enum {
    EDITOR_PICK_FIELD = ACTION_AFTER_RING, /* a click; its value is the field */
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
    EDITOR_ANSWER,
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
    LiveDesign live;
    Roster roster;
    int square;
    SquarePart part;
    int swapping;  /* the square that waits for its partner, or NO_SQUARE */
    bool has_ring; /* as last drawn */
    Action asked;  /* what opened the last question */

    Undo undo;
    int nudged; /* the amount whose run of nudges is the newest step of undo, or NO_AMOUNT */

    /* The design is `balanced` for as long as the board is the result of the last balancing. */
    Draft before_balancing;

    OwnSheet *sheet; /* the file that the board came from, or NULL */
    SheetRows rows;
    Settings saved; /* as opened, until it is saved */
    Line file_name; /* to suggest */
    FileStamp file; /* with no name until it is saved */

    Scroll changes;    /* of their list */
    uint64_t watched;  /* the number of the last game that was opened */
    bool must_be_even; /* the exit status says whether balancing reached its goal */
} Editor;

static inline bool editor_is_saved(const Editor *editor)
{
    return design_same(&editor->saved, &editor->live.design.changed) &&
           (!editor->file.name.text[0] || file_stamp_holds(&editor->file));
}

static inline int editor_field(const Editor *editor)
{
    return (int)editor->part * SQUARES + editor->square;
}

static inline void editor_choose(Editor *editor, int field)
{
    editor->square = field % SQUARES;
    editor->part = (SquarePart)(field / SQUARES);
}

/* edits.c: false if the input is no edit. */
bool edits_act(Editor *editor, const Input *input);
Draft edits_draft(const Editor *editor);
/* Makes `before` a step of undo, if the board or the goal now differs from it. */
bool edits_record(Editor *editor, const Draft *before);

/* layout.c: the editor itself, and the list of the squares that it has changed. */
void editor_draw(void *self, Canvas *canvas, Rect area);
extern const ScreenKind EDITOR_CHANGES;
