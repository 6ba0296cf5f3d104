#include "life/format/classics.h"

#include <string.h>

#include "base/embedded.h"
#include "base/language.h"

extern const Embedded LIFE_PATTERNS[];

static const Classic CLASSICS[] = {
    {"glider", N_("Glider"),
     N_("Walks a cell diagonally every 4 generations. At a hard corner it becomes a block.")},
    {"beehive", N_("Beehive"), N_("A still life: no cell is born, and none dies.")},
    {"blinker", N_("Blinker"), N_("The smallest oscillator, with a period of 2.")},
    {"octagon", N_("Octagon"),
     N_("An oscillator with a period of 5 that just fits the 8×8 board.")},
    {"pulsar", N_("Pulsar"), N_("A large, symmetric oscillator with a period of 3.")},
    {"pentadecathlon", N_("Pentadecathlon"), N_("An oscillator with a period of 15.")},
    {"spaceship", N_("Lightweight spaceship"),
     N_("Flies two cells sideways every 4 generations, round and round a torus.")},
    {"diehard", N_("Diehard"), N_("Seven cells that vanish after 130 generations.")},
    {"r-pentomino", N_("R-pentomino"),
     N_("Five cells that take more than a thousand generations to settle.")},
    {"acorn", N_("Acorn"), N_("Seven cells that grow for thousands of generations.")},
    {"gosper-gun", N_("Gosper's glider gun"), N_("Fires a new glider every 30 generations.")},
};

const Classic *classic_at(size_t index)
{
    return index < COUNT_OF(CLASSICS) ? &CLASSICS[index] : NULL;
}

const char *classic_name(size_t index)
{
    return index < COUNT_OF(CLASSICS) ? CLASSICS[index].name : NULL;
}

const Classic *classic_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(CLASSICS); i++)
        if (strcmp(CLASSICS[i].name, name) == 0)
            return &CLASSICS[i];
    return NULL;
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
