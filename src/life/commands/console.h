/* Life without a screen: a run that is advanced and printed. */
#pragma once

#include "io/data.h"
#include "life/format/start.h"
#include "life/study/fast_forward.h"
#include "life/study/plane_run.h"

typedef struct {
    LifeStart start; /* a board has moved from here into `board` */
    bool bounded;
    FastForward board;
    PlaneRun plane;
    Format format;
    uint64_t generation; /* stops at UINT64_MAX */
} LifeConsole;

/* Takes the start over. */
LifeConsole life_console_new(const LifeStart *start, Format format);
void life_console_free(LifeConsole *console);
/* Advances, with progress if that takes long, and prints the board. Ctrl-C makes it fail. */
bool life_console_show(LifeConsole *console, uint64_t generations, Error *error);
