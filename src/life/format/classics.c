#include "life/format/classics.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/embedded.h"
#include "base/language.h"
#include "base/suggest.h"
#include "life/model/builder.h"

extern const Embedded LIFE_PATTERNS[];

const Classic CLASSICS[CLASSIC_COUNT] = {
    {{"glider", "planador", "asa-delta"},
     N_("Glider"),
     N_("Walks a cell diagonally every 4 generations. At a hard corner it becomes a block.")},
    {{"beehive", "colmeia"}, N_("Beehive"), N_("A still life: no cell is born, and none dies.")},
    {{"blinker", "pisca-pisca"}, N_("Blinker"), N_("The smallest oscillator, with a period of 2.")},
    {{"octagon", "octogono"},
     N_("Octagon"),
     N_("An oscillator with a period of 5 that just fits the 8×8 board.")},
    {{"pulsar"}, N_("Pulsar"), N_("A large, symmetric oscillator with a period of 3.")},
    {{"pentadecathlon", "pentadecatlo"},
     N_("Pentadecathlon"),
     N_("An oscillator with a period of 15.")},
    {{"spaceship", "nave", "nave-leve"},
     N_("Lightweight spaceship"),
     N_("Flies two cells sideways every 4 generations, round and round a torus.")},
    {{"diehard", "duro-de-matar"},
     N_("Diehard"),
     N_("Seven cells that vanish after 130 generations.")},
    {{"r-pentomino", "r-pentamino"},
     N_("R-pentomino"),
     N_("Five cells that take more than a thousand generations to settle.")},
    {{"acorn", "bolota"}, N_("Acorn"), N_("Seven cells that grow for thousands of generations.")},
    {{"gosper-gun", "canhao-de-gosper", "canhao"},
     N_("Gosper's glider gun"),
     N_("Fires a new glider every 30 generations.")},
};

const char *classic_name(size_t index)
{
    return index < CLASSIC_COUNT ? CLASSICS[index].names[0] : NULL;
}

/* Fails only if it does not fit the requested board, or the rule is none for the plane. */
static bool read_classic(Pattern *pattern, const Classic *classic, LifeSetup requested,
                         Error *error)
{
    const Embedded *file = embedded_find(LIFE_PATTERNS, classic->names[0]);
    Source source;
    const bool read = source_decode(&source, file->name, file->bytes, file->size, error) &&
                      pattern_parse(pattern, &source, requested, error);
    source_free(&source);
    pattern->origin = (LifeOrigin){START_CLASSIC, .classic = classic};
    return read;
}

Pattern classic_start(const Classic *classic, LifeSetup requested)
{
    Pattern pattern;
    Error unfit;
    if (read_classic(&pattern, classic, requested, &unfit))
        return pattern;
    requested.unbounded = false;
    requested.edges = EDGES_HARD;
    read_classic(&pattern, classic, requested, &unfit);
    return pattern;
}

Pattern classic_default(LifeSetup requested)
{
    Pattern pattern;
    Error unfit;
    requested.unbounded = false;
    return read_classic(&pattern, CLASSICS, requested, &unfit) ? pattern : pattern_empty(requested);
}

World classic_cropped(const Classic *classic, int margin)
{
    Pattern pattern = classic_start(classic, (LifeSetup){.unbounded = true});
    const World board =
        world_cropped(&pattern.world, area_grown(world_bounds(&pattern.world), margin));
    pattern_free(&pattern);
    return board;
}

bool pattern_open(Pattern *pattern, const char *name, LifeSetup requested, Error *error)
{
    struct stat status;
    if (strcmp(name, "-") == 0 || stat(name, &status) == 0 || errno != ENOENT)
        return pattern_read(pattern, name, requested, error);
    const Line folded = text_fold(name);
    Suggestion suggestion = {.typed = folded.text};
    for (const Classic *classic = CLASSICS; classic < CLASSICS + CLASSIC_COUNT; classic++) {
        for (const char *const *known = classic->names; *known; known++) {
            if (strcmp(*known, folded.text) == 0)
                return read_classic(pattern, classic, requested, error);
            suggestion_offer(&suggestion, *known);
        }
    }
    if (suggestion.nearest)
        return FAIL_AT(error, name, 0, _("there is no such file; did you mean the classic '%s'?"),
                       suggestion.nearest);
    return pattern_read(pattern, name, requested, error);
}
