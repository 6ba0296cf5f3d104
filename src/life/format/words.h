/* What the screen, the picture and the messages say about a run. */
#pragma once

#include "life/format/start.h"
#include "life/study/ending.h"
#include "life/study/plane_run.h"

/* "Glider", a file's name, "your drawing", or the chance and seed of a random start. */
Line life_origin_name(const LifeOrigin *origin);
/* "8×8, hard edges" */
Line life_board_name(const World *world);
/* A sentence; empty while the end is open. */
Line life_ending_text(LifeEnding ending);

/* These two start in lower case, as errors do. */
Line life_memory_complaint(size_t memory);
Line life_outcome_complaint(PlaneOutcome outcome, const Tree *tree);
