#include "life/format/classics.h"

#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/language.h"
#include "base/parse.h"
#include "base/suggest.h"

extern const Embedded LIFE_PATTERNS[];

static const Classic CLASSICS[] = {
    {"glider", "planador,asa-delta", N_("Glider"),
     N_("Walks a cell diagonally every 4 generations. At a hard corner it becomes a block.")},
    {"beehive", "colmeia", N_("Beehive"), N_("A still life: no cell is born, and none dies.")},
    {"blinker", "pisca-pisca", N_("Blinker"), N_("The smallest oscillator, with a period of 2.")},
    {"octagon", "octogono", N_("Octagon"),
     N_("An oscillator with a period of 5 that just fits the 8×8 board.")},
    {"pulsar", "pulsar", N_("Pulsar"), N_("A large, symmetric oscillator with a period of 3.")},
    {"pentadecathlon", "pentadecatlo", N_("Pentadecathlon"),
     N_("An oscillator with a period of 15.")},
    {"spaceship", "nave,nave-leve", N_("Lightweight spaceship"),
     N_("Flies two cells sideways every 4 generations, round and round a torus.")},
    {"diehard", "duro-de-matar", N_("Diehard"),
     N_("Seven cells that vanish after 130 generations.")},
    {"r-pentomino", "r-pentamino", N_("R-pentomino"),
     N_("Five cells that take more than a thousand generations to settle.")},
    {"acorn", "bolota", N_("Acorn"), N_("Seven cells that grow for thousands of generations.")},
    {"gosper-gun", "canhao-de-gosper,canhao", N_("Gosper's glider gun"),
     N_("Fires a new glider every 30 generations.")},
};

const Classic *classic_at(size_t index)
{
    return index < COUNT_OF(CLASSICS) ? &CLASSICS[index] : NULL;
}

const char *classic_name(size_t index)
{
    return index < COUNT_OF(CLASSICS) ? CLASSICS[index].name : NULL;
}

/* Offers every name of every classic. Returns the one that has exactly the typed name, or NULL. */
static const Classic *look_up(const char *typed, Line *nearest)
{
    const Line folded = text_fold(typed);
    Suggestion suggestion = {.typed = folded.text};
    for (const Classic *classic = CLASSICS; classic < CLASSICS + COUNT_OF(CLASSICS); classic++) {
        const Line names = line_format("%s,%s", classic->name, classic->portuguese);
        const char *list = names.text;
        for (Line name; parse_item(&list, ',', &name);) {
            if (strcmp(name.text, folded.text) == 0)
                return classic;
            const size_t before = suggestion.nearest ? suggestion.distance : SIZE_MAX;
            suggestion_offer(&suggestion, name.text);
            if (suggestion.nearest && suggestion.distance < before)
                *nearest = name;
        }
    }
    return NULL;
}

const Classic *classic_find(const char *name)
{
    Line nearest;
    return look_up(name, &nearest);
}

Line classic_nearest(const char *name)
{
    Line nearest = {""};
    look_up(name, &nearest);
    return nearest;
}

bool classic_read(Pattern *pattern, const Classic *classic, LifeSetup requested, Error *error)
{
    const Embedded *file = embedded_find(LIFE_PATTERNS, classic->name);
    Source source;
    const bool read = source_decode(&source, classic->name, file->bytes, file->size, error) &&
                      pattern_parse(pattern, &source, requested, error);
    source_free(&source);
    return read;
}

Cells classic_cells(const Classic *classic, int margin)
{
    Pattern pattern = {.comments = NULL};
    Error never;
    if (classic_read(&pattern, classic, (LifeSetup){.unbounded = true}, &never)) {
        pattern.frame = area_grown(world_bounds(&pattern.world), margin);
        pattern_enclose(&pattern, &never);
    }
    free(pattern.comments);
    return pattern.world.cells;
}
