/* What solve's two screens share: for one player, and for all. */
#pragma once

#include "game/display/screen/ring.h"
#include "game/model/settings.h"
#include "tui/app.h"

enum { ACTION_WATCH = ACTION_AFTER_RING, ACTION_CHALLENGE, ACTION_AFTER_TRIES };

typedef struct {
    const Settings *settings;
    const Prices *prices;
    const Strategy *plan; /* NULL while there is none */
    Player player;        /* whose colour it has */
    int chosen;           /* a square, or OUTSIDE */
} PlanView;

void plan_draw(const PlanView *view, const Ring *ring, Canvas *canvas);
/* Takes its rows off the top of `*area`. */
void search_draw_progress(Canvas *canvas, Rect *area, const char *stage, double progress);

/* ACTION_PLAY, while a search runs and after it was stopped. */
extern const Binding STOP_KEYS[], AGAIN_KEYS[];

/* The games of a plan that a screen has opened, so that the next is another. */
typedef struct {
    uint32_t threads;
    uint64_t opened;
} Tryouts;

/* For ACTION_WATCH, ACTION_CHALLENGE and ACTION_BATCH. In a challenge a person takes the place of
 * `person`, and a batch has so many `games`. */
void try_out(Tryouts *tryouts, App *app, Action action, Settings settings, Player person,
             uint64_t games);
