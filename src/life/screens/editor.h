/* What the Life screen works on: the run, the changes to it that can be undone, and the view. */
#pragma once

#include "life/format/start.h"
#include "life/screens/view.h"
#include "life/study/history.h"
#include "tui/playback.h"

/* The last change can be undone however large the board. */
enum { EASEL_UNDO_STEPS = 100, EASEL_UNDO_BYTES = 32 << 20 };

/* A run as it was before a change. */
typedef struct {
    LifeStart start;
    uint64_t generation;
    bool unsaved;
} EaselPast;

/* It must not move, because its playback points at it. */
typedef struct {
    Chronicle chronicle;
    LifeOrigin origin;
    bool unsaved; /* a person drew it */
    Playback playback;
    LifeView view;
    Spot cursor;
    EaselPast *past; /* the oldest first */
    size_t past_count;
} Easel;

/* These take the start's cells over. The second can be undone. */
void easel_open(Easel *easel, const LifeStart *start);
void easel_replace(Easel *easel, const LifeStart *start);
void easel_close(Easel *easel);

static inline const Cells *easel_cells(const Easel *easel)
{
    return &easel->chronicle.evolution.now;
}

/* The board and the rule that are in use. */
LifeSetup easel_setup(const Easel *easel);
/* Whether replacing the run would lose a person's drawing. */
bool easel_at_risk(const Easel *easel);

/* Makes the cells on a line alive or dead, and the result generation 0. A stroke that `continues`
 * is undone together with the one before it. */
void easel_stroke(Easel *easel, Spot from, Spot to, bool alive, bool continues);
/* Runs the same start again, with the other kind of edges. */
void easel_swap_edges(Easel *easel);
/* False if there is nothing to undo. */
bool easel_undo(Easel *easel);
