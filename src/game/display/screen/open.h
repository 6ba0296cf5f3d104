/* What one screen of the game asks for to reach another, with no knowledge of it. The feature that
 * has such a screen defines the function. Settings are copied, but what they point to must last as
 * long as the app: see settings_keep(). */
#pragma once

#include "game/model/position.h"
#include "game/play/history.h"
#include "tui/app.h"

void open_match(App *app, const MatchRecord *record, uint32_t threads);
/* The same at the record's turn, for a match that is safe in a file. */
void open_saved_match(App *app, const MatchRecord *record, const char *file, uint32_t threads);
/* Tells how to open the match that was last on show, if any was. */
void print_last_match(const App *app, FILE *out);

/* Starts a batch. */
void open_panel(App *app, const Settings *settings, uint64_t games, uint32_t threads);
/* For a match: goes to the panel that it came from or last led to, if that is of the same games. */
void open_panel_of_match(App *app, const Settings *settings, uint32_t threads);

/* What a review shares with the screen that asks for it. */
typedef struct {
    /* What choosing a row does. `decision` is false for a roll. */
    void (*go)(void *context, App *app, const Turn *turn, bool decision);
    void *context;
    struct Reviews *shown; /* the last review on show, which may be under way; or NULL */
} ReviewLink;

struct ReviewJob;
/* With NULL for `job`, shows `link->shown`. */
void open_review(App *app, const struct ReviewJob *job, ReviewLink *link, uint32_t threads);

/* The app's one set of settings, from which each command starts. NULL until a screen has some. */
const Settings *settings_current(const App *app);
/* Makes these the current settings, less any position. */
void settings_carry(App *app, const Settings *settings);
/* A copy whose names and position last as long as the app. A command gives this to its screen,
 * and it carries. */
Settings settings_keep(App *app, const Settings *settings);
/* The same for a record, with its dice and coins. The decisions are still the original's. */
MatchRecord record_keep(App *app, const MatchRecord *record);
