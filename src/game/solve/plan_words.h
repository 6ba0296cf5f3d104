/* A plan in words. */
#pragma once

#include "game/model/settings.h"

/* "always", "never" or "keep 160". */
Line plan_threshold_text(int32_t threshold);
/* The whole plan, in one or two sentences. */
Line plan_sentences(const Settings *settings, const Prices *prices, const Strategy *plan);
