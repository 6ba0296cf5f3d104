/* What was found when everyone adapts: in words, as a picture and as data. But for the table, these
 * need a step that is done. */
#pragma once

#include "chart/picture.h"
#include "chart/table.h"
#include "game/search/adaptation.h"
#include "io/data.h"

/* A row for each step that is done. */
Table adapting_steps(const Adaptation *adaptation);
/* "demanding" or "plan B": what everyone plays in a step. */
Line adapting_name(const Adaptation *adaptation, const Strategy *strategy);
/* Whether the strategy is a plan that the search found, which can be shown square by square. */
bool adapting_is_plan(const Adaptation *adaptation, const Strategy *strategy);
/* The name, and what it buys. */
Line adapting_plan(const Settings *settings, const Adaptation *adaptation,
                   const Strategy *strategy);
/* The first strategy for 0, and else the reply of step `n`, counted from 1; or NULL if that needs
 * no describing, or came up before. */
const Strategy *adapting_new_plan(const Adaptation *adaptation, size_t n);

/* How it ended, and what a reply still gains. */
Line adapting_verdict(const Adaptation *adaptation);
/* What a game is like with everyone on the step's strategy. */
Line adapting_game(const Adaptation *adaptation, const AdaptationStep *step);
/* What was searched, and what was not. */
Line adapting_caveat(const Adaptation *adaptation);

void adapting_print(FILE *out, Format format, const Settings *settings,
                    const Adaptation *adaptation);
void adapting_picture(Picture *picture, const Settings *settings, const Adaptation *adaptation);
