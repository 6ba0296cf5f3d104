/* Saying where the dice and coins that the user gave run out. */
#pragma once

#include "base/text.h"
#include "game/play/history.h"

/* A sentence for a turn that used the last given roll or coin; else empty. */
Line draws_end_text(const MatchSnapshot *snapshot, uint32_t turn);
/* A sentence for a match that ended before it used them all; else empty. */
Line draws_unused_text(const Match *match);
