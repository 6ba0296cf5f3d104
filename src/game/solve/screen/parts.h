/* What solve's two screens share: for one player, and for all. */
#pragma once

#include "base/task.h"
#include "game/display/roster.h"
#include "game/display/screen/ring.h"
#include "game/search/solution.h"
#include "tui/app.h"

enum { ACTION_WATCH = ACTION_AFTER_RING, ACTION_CHALLENGE, ACTION_AFTER_TRIES };
enum { WIDEST_TEXT = 76, SIDE_WIDTH = 61 };

/* The first member of each screen. */
typedef struct {
    Settings settings;
    SearchJob job; /* for those settings */
    TaskJob work;
    Task task;
    uint64_t opened; /* games of a plan, so that the next is another */
} Solver;

/* Starts the work, with the job as its context, and opens the screen. */
void solver_open(Solver *solver, App *app, const ScreenKind *kind, const SearchJob *job,
                 TaskJob work);
Seconds solver_tick(void *self);
void solver_leave(void *self);
/* The keys of ACTION_PLAY, for a search that is not whole, and what they do. */
void solver_bind_stop(const Solver *solver, Keymap *keymap);
void solver_stop_or_start(Solver *solver);
/* Opens a match, a challenge or a batch; false for any other action. In a challenge a person takes
 * the place of `person`, and a batch has so many `games`. */
bool solver_try_out(Solver *solver, App *app, Action action, Settings settings, Player person,
                    uint64_t games);

typedef struct {
    const Settings *settings;
    const Prices *prices;
    const Strategy *plan; /* NULL while there is none */
    Player player;        /* whose colour it has */
    int chosen;           /* a square, or OUTSIDE */
} PlanView;

/* Draws the ring, and returns its middle. `*area` becomes the rows under it. */
Rect plan_draw(const PlanView *view, Canvas *canvas, Rect *area, int rows_under);
/* These two take their rows off the top of `*area`. */
void solver_draw_progress(const Solver *solver, Canvas *canvas, Rect *area, const char *stage);
void draw_if_it_fits(Canvas *canvas, Rect *area, Style style, const char *text);

/* A large terminal shows whole batches, in a row that this takes off the bottom of `*area`. In a
 * small one the row has no height. */
Rect take_row_of_batches(Rect *area, const Settings *settings);
/* Returns the room for text. */
Rect draw_box(Canvas *canvas, Rect area, const char *title);
void rename_player(Roster *roster, Player player, const char *name);
void draw_games(Canvas *canvas, Rect area, const Settings *settings, const Roster *roster,
                const Tally *tally);
