/* What the screen, the picture and the messages say about a run. */
#pragma once

#include "life/format/pattern.h"
#include "life/study/plane_run.h"
#include "life/study/run_log.h"

/* "Glider", a file's name, "your drawing", or the chance and seed of a random start. */
Line life_origin_name(const LifeOrigin *origin);
/* "8×8, hard edges" */
Line life_board_name(const World *world);
/* A sentence; empty while the end is open. */
Line life_ending_text(LifeEnding ending);
/* Why the plane can go no further, in lower case as errors are. `memory` is what it was allowed. */
Line life_complaint(PlaneOutcome outcome, size_t memory);
