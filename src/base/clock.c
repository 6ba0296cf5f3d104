#include "base/clock.h"

#include <time.h>

Seconds clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Seconds)now.tv_sec + (Seconds)now.tv_nsec / 1e9;
}
