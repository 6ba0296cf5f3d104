/* "Try again": each mistake as a question, with its answer hidden until one is given. */
#pragma once

#include "game/review/grade.h"
#include "tui/app.h"

#define QUIZ_BINDING(action)                                                                       \
    {                                                                                              \
        action, {'t'}, N_("try again"), N_("answer each offer again where there was an error")     \
    }

/* The grades are sorted, and belong to the top screen. */
void quiz_open(App *app, const Grade *grades, size_t count);
