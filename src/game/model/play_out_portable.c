/* Four matches to a vector, in whatever instructions the compiler has for that: SSE2, NEON. */
#define LANES 4
#include "game/model/play_lanes.h"

const Engine ENGINE_PORTABLE = {"portable", play_lanes, add_up};
