/* Key → named action. A screen lists the bindings that are live; the footer and the help are made
 * from that list. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/text.h"

/* A Unicode character, or one of the values below. */
typedef uint32_t Key;

enum {
    K_NONE = 0,
    K_LEFT = 0x110000,
    K_RIGHT,
    K_UP,
    K_DOWN,
    K_PAGE_UP,
    K_PAGE_DOWN,
    K_HOME,
    K_END,
    K_ENTER,
    K_TAB,
    K_BACK_TAB,
    K_ESCAPE,
    K_BACKSPACE,
    K_DELETE,
    K_DELETE_TO_START, /* Ctrl-U */
    K_DELETE_WORD,     /* Ctrl-W */
    K_PASTE,           /* a whole paste, which comes as Input.text */
    /* In a binding only: */
    K_ANY_DIGIT,
    K_ANY_CHARACTER,
};

/* One of the values below, or a screen's own, numbered from ACTION_OF_SCREEN. */
typedef int32_t Action;

enum {
    ACTION_NONE,
    ACTION_FORWARD,
    ACTION_BACKWARD,
    ACTION_STRIDE_FORWARD,
    ACTION_STRIDE_BACKWARD,
    ACTION_START,
    ACTION_END,
    ACTION_PLAY,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_NEW,
    ACTION_BATCH,
    ACTION_MORE,
    ACTION_NEXT_PANE,
    ACTION_PREVIOUS_PANE,
    ACTION_CHOOSE_PANE, /* a click on a tab, whose index is Input.value */
    ACTION_PASTE,
    ACTION_WHEEL_UP,
    ACTION_WHEEL_DOWN,
    /* The app handles these unless the screen binds their keys to something else. */
    ACTION_HELP,
    ACTION_MENU,
    ACTION_BACK,
    ACTION_QUIT,
    ACTION_OF_SCREEN = 100,
};

/* A table of these ends with an entry whose action is ACTION_NONE. */
typedef struct {
    Action action;
    Key keys[3];
    const char *label; /* N_(), a word for the footer; neighbours with the same one share it */
    const char *help;  /* N_(); neighbours with the same one share a row of the help */
} Binding;

typedef struct {
    Binding bindings[64];
    size_t count;
} Keymap;

/* What reaches a screen. */
typedef struct {
    Action action;
    Key key;          /* K_NONE if it came from the mouse or from an answer */
    const char *text; /* the answer to app_ask() or what was pasted, else NULL */
    int value;        /* of the hotspot under the mouse */
    int x, y;         /* the mouse, within that hotspot */
    bool dragging;    /* the mouse moved with its button held */
} Input;

/* A key keeps its first binding, so add those of a focused field or list first. The footer shows
 * labels in the order that they were added, as far as they fit. */
void keymap_add(Keymap *keymap, const Binding *table);
Action keymap_action(const Keymap *keymap, Key key);
Line key_label(Key key);

static inline bool key_is_digit(Key key)
{
    return key >= '0' && key <= '9';
}

static inline bool key_is_character(Key key)
{
    return key >= ' ' && key < K_LEFT;
}
