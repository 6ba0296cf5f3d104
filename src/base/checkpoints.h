/* Which checkpoint a history that can be wound back should drop, once it has no room for more. */
#pragma once

#include <math.h>
#include <stddef.h>
#include <stdint.h>

/* Of three or more rising `times`, the one that leaves the smallest gap for its distance from
 * `now`. So checkpoints are dense nearby, where people step back. Never the first or the last. */
static inline size_t checkpoint_least_useful(const uint64_t *times, size_t count, uint64_t now)
{
    size_t least = 1;
    double least_use = INFINITY;
    for (size_t i = 1; i + 1 < count; i++) {
        const uint64_t away = times[i] > now ? times[i] - now : now - times[i];
        const double use = (double)(times[i + 1] - times[i - 1]) / ((double)away + 1);
        if (use < least_use) {
            least = i;
            least_use = use;
        }
    }
    return least;
}
