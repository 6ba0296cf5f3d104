/* The loop that every screen runs in: a stack of screens, their footer, help and questions. */
#pragma once

#include "base/error.h"
#include "tui/screen.h"

/* What the app needs from the layer that knows the commands. */
typedef struct {
    void (*open_menu)(App *app);
    bool (*run)(App *app, const char *line, Error *error);
} AppCommands;

App *app_new(AppCommands commands);
/* Shows the screens that were opened, if any, until the user quits. It then restores the terminal,
 * and prints their farewells. Ctrl-C fails with STATUS_INTERRUPTED and no message. */
bool app_run(App *app, Error *error);
/* Takes NULL too. */
void app_free(App *app);
/* Whether the screens are on show, so that a command comes from inside. Takes NULL too. */
bool app_is_running(const App *app);
/* The keys that are live, and what follows when one is pressed. */
Keymap app_keys(const App *app);
void app_act(App *app, const Input *input);

/* Runs a line such as "batch --board rivers", quoted as for a shell. Its screen opens over the top
 * one; what it prints goes to a page, and its notes to the footer. A failure changes nothing. */
bool app_command(App *app, const char *line, Error *error);
/* Draws a frame for a command that is still at work. False once the user wants it stopped. */
bool app_show_progress(App *app, const char *title, const char *status);

/* A copy that lasts as long as the app, for what several screens point to. NULL stays NULL. */
const void *app_keep(App *app, const void *data, size_t size);
const char *app_keep_text(App *app, const char *text);

/* The one value that carries from command to command, always of the same size. It is NULL at
 * first. */
void app_share(App *app, const void *data, size_t size);
const void *app_shared(const App *app);

/* The menu, help and quit. The app adds them last, so a screen that takes every character adds them
 * first. */
extern const Binding APP_KEYS[];

/* What a screen gets to draw in, for a tick() that must know. */
Rect app_screen_area(void);

/* How a command shows its screen, whether or not the app is running yet. The screen must point to
 * nothing of the command's, which returns at once. */
void app_open(App *app, Screen screen);
/* How one screen leads to another. The new one may point into the one that pushed it, which
 * outlasts it. Pushing the screen that is just under the top one goes back to it. */
void app_push(App *app, Screen screen);
/* Asks first if something would be lost. Does nothing to the first screen. */
void app_pop(App *app);

/* Each finds the state of a screen of this kind, to be pushed again as it was, or gives NULL. */
/* The last one that the top screen led to. It is destroyed when another takes its place. */
void *app_closed(const App *app, const ScreenKind *kind);
/* That one, or else the one that led to the top screen: for two that lead to each other. */
void *app_neighbour(const App *app, const ScreenKind *kind);
/* The nearest on the way back to the command's first screen, open or closed. */
void *app_latest(const App *app, const ScreenKind *kind);

/* Destroys all that the top screen led to, when it turns to something else. */
void app_forget_closed(App *app);

/* These use the footer's row. A notice stays until the next input. */
void app_notify(App *app, const char *notice);
/* Enter sends `action` to the screen, with the trimmed answer in Input.text; Esc sends nothing. */
void app_ask(App *app, const char *question, const char *suggested, Action action);
/* The same, for a path, which Tab completes. */
void app_ask_file(App *app, const char *question, const char *suggested, Action action);
/* The same, for a number: an empty answer sends nothing. If the `key` that asked is a digit, it is
 * the start of the answer. */
void app_ask_number(App *app, const char *question, Key key, Action action);
/* Only a yes sends `action`. */
void app_confirm(App *app, const char *question, Action action);
/* Asks for a file name, asks before replacing a file, saves, and says how it went. The screen gets
 * no action. The request is copied, but its context must outlive this call: use the screen's state.
 */
void app_save(App *app, const SaveRequest *request);
