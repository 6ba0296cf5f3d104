/* A board that is being edited, and the work that follows it in the background: its figures beside
 * those of the board as it was opened, then a hint; or, on request, balancing. */
#pragma once

#include "base/background_batch.h"
#include "game/design/comparison.h"
#include "game/design/design.h"

typedef struct LiveDesignWork LiveDesignWork;

typedef struct {
    /* Change `changed` and `goal` freely; the next poll notices. The rest is as of the last poll.
     */
    Design design;
    Comparison comparison;
    bool playing;    /* the comparison has games to come */
    bool balancing;  /* `design.changed` follows the best board so far, and must be left alone */
    double progress; /* of the balancing, as a fraction of one */
    LiveDesignWork *work;
} LiveDesign;

LiveDesign *live_design_new(const Design *design, uint32_t threads);
void live_design_free(LiveDesign *live);
/* Brings everything up to date, and starts what is due. False once there is nothing to wait for. */
bool live_design_poll(LiveDesign *live);
/* Stops the figures and the hint until the next poll. */
void live_design_rest(LiveDesign *live);

/* Balances the board as it now is. */
void live_design_balance(LiveDesign *live);
/* Ends the balancing with its best board so far. */
void live_design_stop(LiveDesign *live);
