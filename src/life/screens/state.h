/* What the parts of the Life screen share. */
#pragma once

#include "life/screens/editor.h"
#include "life/screens/gallery.h"
#include "tui/app.h"

/* What the arrow keys move. */
typedef enum { FOCUS_TIME, FOCUS_CURSOR, FOCUS_VIEW, FOCUS_STAMP } LifeFocus;

typedef struct {
    LifeEditor editor;
    LifeGallery gallery;
    LifeSetup requested; /* for a classic or a file that is chosen later, as far as it fits */
    LifeFocus focus;
    Cells stamp;    /* the classic that follows the cursor, or all zeros */
    bool arriving;  /* on the way to the generation that the screen opens at */
    Rect room;      /* for the board, as last drawn */
    bool ink;       /* whether dragging brings cells to life */
    bool stroking;  /* the last input drew with the mouse */
    double percent; /* for a random fill */
    uint64_t seed;  /* of the next one */
    Line opened;    /* the last name typed to open */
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
    ACTION_FIT,
    ACTION_BOUNDS,
    ACTION_OPEN,
    ACTION_OPEN_CONFIRMED,
    ACTION_OPEN_ANSWERED,
    ACTION_CHOOSE_STAMP,
    ACTION_STAMP,
    ACTION_TURN,
    ACTION_MIRROR_ACROSS,
    ACTION_MIRROR_DOWN,
};

/* cursor.c: the focus, the cursor, the view and the mouse. life_cursor_act() returns false for any
 * other input. */
extern const Binding LIFE_FIND_KEYS[];
bool life_cursor_can_pan(const LifeScreen *screen);
void life_cursor_bind(const LifeScreen *screen, Keymap *keymap);
bool life_cursor_act(LifeScreen *screen, const Input *input);
void life_cursor_focus(LifeScreen *screen, LifeFocus focus);

/* stamp.c: putting a classic down at the cursor. */
extern const Binding LIFE_STAMP_KEYS[];
/* For the gallery, with the screen as `context`. */
void life_stamp_pick_up(void *context, App *app, const Classic *classic);
/* The cells that it would cover. */
Area life_stamp_area(const LifeScreen *screen);
bool life_stamp_act(LifeScreen *screen, App *app, const Input *input);

/* files.c */
void life_files_open(LifeScreen *screen, App *app, const char *name);
/* A drawing gets the pattern at its cursor. Anything else gives way to it, as to a file. */
void life_files_paste(LifeScreen *screen, App *app, const char *text);
void life_files_save(LifeScreen *screen, App *app);
/* Goes back to generation 0 first, since that is what was drawn. */
SaveRequest life_files_save_drawing(void *self);

/* tools.c: what is done to the run as a whole. */
extern const Binding LIFE_START_KEYS[], LIFE_RUN_KEYS[];
void life_tools_act(LifeScreen *screen, App *app, const Input *input);
