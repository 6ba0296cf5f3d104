#include "life/format/start.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/language.h"

static bool is_missing(const char *name)
{
    struct stat status;
    return strcmp(name, "-") != 0 && stat(name, &status) != 0 && errno == ENOENT;
}

static bool read_classic(LifeStart *start, const Classic *classic, LifeSetup requested,
                         Error *error)
{
    start->origin = (LifeOrigin){.kind = START_CLASSIC, .classic = classic};
    return classic_read(&start->pattern, classic, requested, error);
}

bool life_start_named(LifeStart *start, const char *name, LifeSetup requested, Error *error)
{
    if (is_missing(name)) {
        const Line nearest = classic_nearest(name);
        if (classic_find(name))
            return read_classic(start, classic_find(name), requested, error);
        if (nearest.text[0])
            return FAIL_AT(error, name, 0,
                           _("there is no such file; did you mean the classic '%s'?"),
                           nearest.text);
    }
    const char *slash = strrchr(name, '/');
    const char *shown = strcmp(name, "-") == 0 ? _("standard input") : slash ? slash + 1 : name;
    start->origin = (LifeOrigin){.kind = START_FILE, .file = line_format("%s", shown)};
    return pattern_read(&start->pattern, name, requested, error);
}

LifeStart life_start_classic(const Classic *classic, LifeSetup requested)
{
    LifeStart start;
    Error unfit;
    if (read_classic(&start, classic, requested, &unfit))
        return start;
    requested.width = requested.height = 0;
    if (read_classic(&start, classic, requested, &unfit))
        return start;
    requested.unbounded = false;
    requested.edges = EDGES_HARD;
    read_classic(&start, classic, requested, &unfit);
    return start;
}

LifeStart life_start_empty(LifeSetup requested)
{
    return (LifeStart){pattern_empty(requested), {.kind = START_DRAWN}};
}

LifeStart life_start_random(LifeSetup requested, double percent, uint64_t seed)
{
    LifeStart start = {pattern_empty(requested),
                       {.kind = START_RANDOM, .percent = percent, .seed = seed}};
    cells_fill_random(&start.pattern.world.cells, percent / 100, seed);
    return start;
}

LifeStart life_start_default(LifeSetup requested)
{
    LifeStart start;
    Error unfit;
    requested.unbounded = false;
    return read_classic(&start, classic_at(0), requested, &unfit) ? start
                                                                  : life_start_empty(requested);
}
