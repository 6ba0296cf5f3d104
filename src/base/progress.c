#include "base/progress.h"

#include <math.h>

#include "base/stats.h"

enum { MILLION = 1000000 };

void progress_report(Progress progress, uint64_t done, uint64_t total)
{
    if (progress.size > 0) {
        const double fraction = progress.start + progress.size * fmin(stats_share(done, total), 1);
        done = (uint64_t)round(fraction * MILLION);
        total = MILLION;
    }
    if (progress.listen)
        progress.listen(progress.context, done, total);
}

Progress progress_stage(Progress *whole, double end)
{
    const double size = whole->size > 0 ? whole->size : 1;
    const double start = whole->staged;
    whole->staged = fmin(end, 1);
    if (whole->staged <= start)
        return NO_PROGRESS;
    return (Progress){whole->listen, whole->context, .start = whole->start + size * start,
                      .size = size * (whole->staged - start)};
}
