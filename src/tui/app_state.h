/* The inside of the app, for its own files: app.c has the loop, navigation.c the screens and the
 * way back, questions.c what is asked in the footer, unsaved.c what is kept without asking, and
 * help.c the page behind `?`. */
#pragma once

#include "base/failure.h"
#include "tui/app.h"
#include "tui/event.h"
#include "tui/field.h"
#include "tui/scroll.h"

/* The app's own actions, numbered just below the screens'. */
enum {
    ACTION_LOSS_SETTLED = ACTION_OF_SCREEN - 10,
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

typedef enum { PROMPT_NONE, PROMPT_TEXT, PROMPT_FILE, PROMPT_NUMBER, PROMPT_YES_OR_NO } PromptKind;

/* A question in the footer's row. */
typedef struct {
    PromptKind kind;
    Line question;
    Field field;
    Action action;
    Action if_no; /* ACTION_NONE where a no is the same as Esc */
    Line choices; /* the names between which Tab could not choose */
} Prompt;

typedef struct {
    const ScreenKind *subject;
    Keymap keymap;
    Scroll scroll;
} Help;

struct App {
    AppCommands commands;
    Canvas *canvas; /* NULL unless the app is running */
    Place *top, *newest;
    void **kept;
    size_t kept_count;
    void *shared;
    Help help;
    Prompt prompt;
    SaveRequest saving;
    const Place *asked; /* the screen whose loss is in question */
    Action way_out;     /* ACTION_BACK or ACTION_QUIT if one waits for that, or for the save */
    Picture *picture;   /* as it was when `e` was pressed, while the screen goes on */
    Line notice;
    Failure *failure;   /* the latest, which is printed at the end */
    bool shows_failure; /* until the next input */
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

/* False if the action is none of those that ask a question or follow from its answer. */
bool questions_act(App *app, const Input *input);
/* For an open prompt. A key that answers it gives the action to send, and any other ACTION_NONE. */
Action prompt_take(Prompt *prompt, const Input *input);
void prompt_draw(const Prompt *prompt, Canvas *canvas, Rect row);
/* Sets `*message` to how it went or, for SAVE_EXISTS, to the question to ask. */
SaveOutcome save_as(const SaveRequest *request, const char *name, bool replace, Line *message);

/* Saves what each open screen would lose in the state folder, and says where in `report`. */
void unsaved_rescue(const App *app, FILE *report);

extern const ScreenKind HELP_KIND; /* of a Help */
