/* What a screen is: a few functions over a state of its own. */
#pragma once

#include <math.h>

#include "base/clock.h"
#include "base/error.h"
#include "chart/picture.h"
#include "io/save.h"
#include "tui/canvas.h"

typedef struct App App;

/* What tick() returns when nothing will change before the next input. */
#define TICK_NEVER ((Seconds)INFINITY)
/* The time between frames while something moves. */
#define TICK_FRAME (1.0 / 30)

typedef struct {
    const char *suggested_name;
    /* Runs once the name is accepted. The screen ticks until then, so pause it first. */
    SaveWriter writer;

    /* The rest may be NULL. */
    Line *typed_name; /* receives the name, to be suggested the next time */
    /* Called after a successful save, with `self` and the name cut to fit. Returns the notice to
     * show in place of "Saved as NAME." */
    Line (*on_saved)(void *self, const char *name);
    void *self;
} SaveRequest;

typedef struct {
    int least_width, least_height; /* with the footer; below that, the app shows a message */
    const char *about, *caveats;   /* N_(), for the help; each may be NULL */
    bool gives_way;                /* a menu or a chooser: what it opens takes its place */
    /* Draws all but the footer. It may note what only the layout knows, such as a list's height. */
    void (*draw)(void *self, Canvas *canvas, Rect area);
    /* Adds the bindings that are live now. The app adds help, back and quit. */
    void (*bind)(const void *self, Keymap *keymap);
    void (*act)(void *self, App *app, const Input *input);

    /* The rest may be NULL. */
    /* Lets time pass, before every frame of the top screen. Returns how long the app may sleep. */
    Seconds (*tick)(void *self);
    /* The question to ask before quitting or going back, or NULL when nothing would be lost. */
    const char *(*loss)(const void *self);
    /* With this, loss() asks whether to save first: a yes saves and leaves, and a no leaves. */
    SaveRequest (*save_before_leaving)(void *self);
    /* The user is going back or quitting: stop the background work. */
    void (*leave)(void *self);
    /* For a screen that a command opened: prints what should stay on the console, once the terminal
     * is restored. It gets the exit status so far, and returns the one that should hold. */
    Status (*farewell)(void *self, FILE *out, Status status);
    /* With this the app owns `self`, and may keep a closed screen in case it is wanted again: see
     * app_closed(). Without it, `self` is a part of the screen that pushed it. */
    void (*destroy)(void *self);
    /* For the `e` key: fills in a picture of what is on show, and returns a name for its file, such
     * as "sweep.svg", or NULL if there is nothing to draw yet. */
    const char *(*picture)(void *self, Picture *picture);
} ScreenKind;

typedef struct {
    const ScreenKind *kind;
    void *self;
} Screen;
