/* What the parts of the Life screen share. */
#pragma once

#include "life/screens/gallery.h"
#include "tui/app.h"

/* What the arrow keys move. */
typedef enum { FOCUS_TIME, FOCUS_CURSOR, FOCUS_VIEW } LifeFocus;

typedef struct {
    LifeEditor editor;
    LifeGallery gallery;
    LifeFocus focus;
    Rect room;      /* for the board, as last drawn */
    bool ink;       /* whether dragging brings cells to life */
    bool stroking;  /* the last input drew with the mouse */
    double percent; /* for a random fill */
    uint64_t seed;  /* of the next one */
    Line path;      /* the last name typed to save to */
} LifeScreen;

enum {
    ACTION_LEFT = ACTION_OF_SCREEN,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_FLIP,
    ACTION_MOUSE,
    ACTION_MOUSE_ELSEWHERE,
    ACTION_LEAVE_PANE,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FIND,
    ACTION_ADVANCE,
    ACTION_ADVANCE_ANSWERED,
    ACTION_PATTERNS,
    ACTION_RANDOM,
    ACTION_RANDOM_CONFIRMED,
    ACTION_CLEAR_CONFIRMED,
    ACTION_EDGES,
    ACTION_UNDO,
    ACTION_SAVE,
};

/* cursor.c: the focus, the cursor, the view and the mouse. life_cursor_act() returns false for any
 * other input. */
void life_cursor_bind(const LifeScreen *screen, Keymap *keymap);
bool life_cursor_act(LifeScreen *screen, const Input *input);

/* tools.c: what is done to the run as a whole. */
extern const Binding LIFE_TOOL_KEYS[];
void life_tools_act(LifeScreen *screen, App *app, const Input *input);
