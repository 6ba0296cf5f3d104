/* The loop that every screen runs in: a stack of screens, their footer, help and questions. */
#pragma once

#include "base/error.h"
#include "tui/save_dialog.h"
#include "tui/screen.h"

/* Runs until the user quits. Ctrl-C fails with STATUS_INTERRUPTED and no message. Either way the
 * terminal is as it was, and the caller can print what should stay on the console. */
bool app_run(Screen first, Error *error);
/* The same, with a second screen already pushed over the first. */
bool app_run_two(Screen first, Screen second, Error *error);

/* Help and quit. The app adds them last, so a screen that takes every character adds them first. */
extern const Binding APP_KEYS[];

/* What a screen gets to draw in, for a tick() that must know. */
Rect app_screen_area(void);

void app_push(App *app, Screen screen);
/* Asks first if something would be lost. Does nothing to the first screen. */
void app_pop(App *app);

/* These use the footer's row. A notice stays until the next input. */
void app_notify(App *app, const char *notice);
/* Enter sends `action` to the screen, with the trimmed answer in Input.text; Esc sends nothing. */
void app_ask(App *app, const char *question, const char *suggested, Action action);
/* The same, for a number: an empty answer sends nothing. If the `key` that asked is a digit, it is
 * the start of the answer. */
void app_ask_number(App *app, const char *question, Key key, Action action);
/* Only a yes sends `action`. */
void app_confirm(App *app, const char *question, Action action);
/* Asks for a file name, asks before replacing a file, saves, and says how it went. The screen gets
 * no action. The request is copied, but its context must outlive this call: use the screen's state.
 */
void app_save(App *app, const SaveRequest *request);
