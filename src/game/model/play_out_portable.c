/* Four matches to a vector, in whatever instructions the compiler has for that: SSE2, NEON. */
#define LANES 4
#include "game/model/play_lanes.h"

void play_out_portable(Match *matches, size_t count, Player watched)
{
    play_lanes(matches, count, watched);
}
