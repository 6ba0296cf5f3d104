/* What the parts of the Life screen share. */
#pragma once

#include "life/format/classics.h"
#include "life/screens/editor.h"
#include "tui/app.h"
#include "tui/scroll.h"

/* What the arrow keys move. */
typedef enum { FOCUS_TIME, FOCUS_CURSOR, FOCUS_VIEW, FOCUS_STAMP } LifeFocus;

typedef struct {
    LifeEditor editor;
    LifeSetup requested; /* for a classic or a file that is chosen later, as far as it fits */
    LifeFocus focus;
    World stamp;     /* the classic that follows the cursor, or all zeros */
    bool arriving;   /* on the way to the generation that the screen opens at */
    Rect room;       /* for the board, as last drawn */
    bool ink;        /* whether dragging brings cells to life */
    bool stroking;   /* the last input drew with the mouse */
    double percent;  /* for a random fill */
    uint64_t seed;   /* of the next one */
    Line opened;     /* the last name typed to open */
    Line path;       /* the last name typed to save to */
    Action awaiting; /* a yes, since it would replace an unsaved drawing */
    Scroll gallery;
    bool choosing_stamp; /* in the gallery, and not a classic to start from */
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
    ACTION_CONFIRMED,
    ACTION_EDGES,
    ACTION_UNDO,
    ACTION_SAVE,
    ACTION_FIT,
    ACTION_BOUNDS,
    ACTION_OPEN,
    ACTION_OPEN_ANSWERED,
    ACTION_CHOOSE_STAMP,
    ACTION_STAMP,
    ACTION_TURN,
    ACTION_MIRROR_ACROSS,
    ACTION_MIRROR_DOWN,
};

/* tools.c: what is done to the run as a whole. */
extern const Binding LIFE_START_KEYS[], LIFE_RUN_KEYS[];
void life_tools_act(LifeScreen *screen, App *app, const Input *input);
/* Says why a change was not made. */
void life_tools_refuse(App *app, const Error *error);
/* A drawing gets the pattern at its cursor. Anything else gives way to it, as to a file. */
void life_tools_paste(LifeScreen *screen, App *app, const char *text);
/* Goes back to generation 0 first, since that is what was drawn. */
SaveRequest life_tools_save_drawing(void *self);

/* gallery.c */
extern const ScreenKind LIFE_GALLERY;

/* cursor.c: the focus, the cursor with its stamp, the view and the mouse. */
extern const Binding LIFE_FIND_KEYS[];
bool life_cursor_can_pan(const LifeScreen *screen);
void life_cursor_bind(const LifeScreen *screen, Keymap *keymap);
/* False if the input is none of these. */
bool life_cursor_act(LifeScreen *screen, App *app, const Input *input);
void life_cursor_focus(LifeScreen *screen, LifeFocus focus);
void life_cursor_pick_up(LifeScreen *screen, App *app, const Classic *classic);

static inline bool life_is_drawing(const LifeScreen *screen)
{
    return screen->focus == FOCUS_CURSOR || screen->focus == FOCUS_STAMP;
}
