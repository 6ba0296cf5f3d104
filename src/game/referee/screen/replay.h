/* One game of a log on the ring, turn by turn, with what was due beside what was logged. */
#pragma once

#include "game/referee/log/read.h"
#include "tui/playback.h"
#include "tui/screen.h"

typedef struct {
    const Verdict *verdict;
    Fault fault; /* the one that it was opened for */
    const Replay *replay;
    size_t scene;
    Playback playback;
} ReplayScreen;

/* Fills in `*screen`, at the fault's first line, which one of the verdict's replays must hold. */
Screen replay_screen(ReplayScreen *screen, const Verdict *verdict, Fault fault);
