#include "life/format/start.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/language.h"
#include "base/suggest.h"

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
        const char *nearest = suggestion_from(name, classic_name).nearest;
        if (classic_find(name))
            return read_classic(start, classic_find(name), requested, error);
        if (nearest)
            return FAIL_AT(error, name, 0,
                           _("there is no such file; did you mean the classic '%s'?"), nearest);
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
    if (!read_classic(&start, classic, requested, &unfit)) {
        requested.width = requested.height = 0;
        read_classic(&start, classic, requested, &unfit);
    }
    return start;
}

LifeStart life_start_random(LifeSetup requested, double percent, uint64_t seed)
{
    LifeStart start = {pattern_empty(requested),
                       {.kind = START_RANDOM, .percent = percent, .seed = seed}};
    cells_fill_random(&start.pattern.cells, percent / 100, seed);
    return start;
}

LifeStart life_start_default(LifeSetup requested)
{
    LifeStart start;
    Error unfit;
    if (read_classic(&start, classic_at(0), requested, &unfit))
        return start;
    return (LifeStart){pattern_empty(requested), {.kind = START_DRAWN}};
}
