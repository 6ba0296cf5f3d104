/* The inside of the app, for its own files: app.c has the loop, navigation.c the screens and the
 * way back, questions.c what is asked in the footer, and unsaved.c what is kept without asking. */
#pragma once

#include "tui/app.h"
#include "tui/event.h"
#include "tui/failure_box.h"
#include "tui/help.h"
#include "tui/prompt.h"

/* The app's own actions, numbered just below the screens'. */
enum {
    ACTION_QUIT_CONFIRMED = ACTION_OF_SCREEN - 10,
    ACTION_BACK_CONFIRMED,
    ACTION_SAVE_FIRST,
    ACTION_SAVE_NAMED,
    ACTION_REPLACE_CONFIRMED,
    ACTION_EXPORT,
};

/* A screen, open or closed. The open ones are the top one and those under it. */
typedef struct Place {
    Screen screen;
    bool from_command;   /* so it points into none of those under it */
    bool from_shell;     /* its command is the one that started the program */
    struct Place *under; /* where Esc leads, or NULL */
    struct Place *older; /* the next in the list of them all */
} Place;

struct App {
    AppCommands commands;
    Canvas *canvas; /* NULL unless the app is running */
    Place *top, *newest;
    void **kept;
    size_t kept_count;
    void *shared;
    Help help;
    Prompt prompt;
    SaveDialog save_dialog;
    const Place *asked; /* the screen whose loss is in question */
    Action after_save;  /* the way out that waits for a save, or ACTION_NONE */
    Picture *picture;   /* as it was when `e` was pressed, while the screen goes on */
    Line notice;
    FailureBox failure;
    bool quitting;
    EventKind ending; /* what made it quit, if the user did not */
};

/* The open screen just over `place`, which is NULL for the first screen. NULL over the top one. */
Place *navigation_over(const App *app, const Place *place);
/* Goes back, whatever that loses. */
void navigation_close_top(App *app);
/* Destroys what can no longer be reached, and keeps the way back short. It runs between inputs,
 * when no screen is in the middle of a call. */
void navigation_tidy(App *app);
/* Stops the screens' work and prints their farewells. Returns the exit status. */
Status navigation_end(App *app, Status status);
void navigation_free(App *app);

/* False if the action is none of those that ask a question or answer one. */
bool questions_act(App *app, const Input *input);

/* Saves what each open screen would lose in the state folder, and says where in `report`. */
void unsaved_rescue(const App *app, FILE *report);
