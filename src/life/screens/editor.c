#include "life/screens/editor.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static const double OPENING_SPEED = 8;

static uint64_t position(const void *model)
{
    const Easel *easel = model;
    return easel->chronicle.generation;
}

/* End, which asks for UINT64_MAX, leads to where the run's fate shows. Playing stops once nothing
 * moves; a step or a typed number goes on regardless. */
static bool approach(void *model, uint64_t target)
{
    Easel *easel = model;
    Chronicle *chronicle = &easel->chronicle;
    const Fate fate = chronicle_fate(chronicle);
    if (easel->playback.playing && (fate == FATE_DEAD || fate == FATE_STILL))
        return false;
    if (target == UINT64_MAX && chronicle->survey.period > 0)
        target = MAX(chronicle->survey.noticed, chronicle->generation);
    target = MIN(target, LIFE_MAX_GENERATIONS);
    if (target == chronicle->generation)
        return false;
    chronicle_approach(chronicle, target);
    return true;
}

static void look_afresh(Easel *easel)
{
    easel->view = life_view_of(easel_cells(easel));
    easel->cursor = easel->view.centre;
}

void easel_open(Easel *easel, const LifeStart *start)
{
    static const Track track = {.position = position, .approach = approach};
    *easel = (Easel){.chronicle = chronicle_new(start->pattern.cells, start->pattern.rule),
                     .origin = start->origin,
                     .playback = playback_new(&track, easel, OPENING_SPEED),
                     .past = memory_new(EASEL_UNDO_STEPS, sizeof(EaselPast))};
    look_afresh(easel);
}

void easel_close(Easel *easel)
{
    for (size_t i = 0; i < easel->past_count; i++)
        cells_free(&easel->past[i].start.pattern.cells);
    free(easel->past);
    chronicle_free(&easel->chronicle);
}

/* A copy. */
static LifeStart current_start(const Easel *easel)
{
    const Chronicle *chronicle = &easel->chronicle;
    return (LifeStart){{cells_copy(&chronicle->checkpoints[0]), chronicle->evolution.rule},
                       easel->origin};
}

static bool past_is_full(const Easel *easel)
{
    size_t words = cells_word_count(easel_cells(easel));
    for (size_t i = 0; i < easel->past_count; i++)
        words += cells_word_count(&easel->past[i].start.pattern.cells);
    return easel->past_count == EASEL_UNDO_STEPS || words * sizeof(uint64_t) > EASEL_UNDO_BYTES;
}

static void remember(Easel *easel)
{
    while (easel->past_count > 0 && past_is_full(easel)) {
        cells_free(&easel->past[0].start.pattern.cells);
        memmove(easel->past, easel->past + 1, --easel->past_count * sizeof *easel->past);
    }
    easel->past[easel->past_count++] =
        (EaselPast){current_start(easel), easel->chronicle.generation, easel->unsaved};
}

static void restart(Easel *easel, const LifeStart *start, bool unsaved)
{
    const Cells *cells = &start->pattern.cells;
    const bool resized =
        cells->width != easel_cells(easel)->width || cells->height != easel_cells(easel)->height;
    playback_pause(&easel->playback);
    chronicle_free(&easel->chronicle);
    easel->chronicle = chronicle_new(*cells, start->pattern.rule);
    easel->origin = start->origin;
    easel->unsaved = unsaved;
    if (resized)
        look_afresh(easel);
}

void easel_replace(Easel *easel, const LifeStart *start)
{
    remember(easel);
    restart(easel, start, false);
    if (start->origin.kind == START_CLASSIC)
        look_afresh(easel);
}

LifeSetup easel_setup(const Easel *easel)
{
    const Cells *cells = easel_cells(easel);
    return (LifeSetup){true, easel->chronicle.evolution.rule, cells->width, cells->height,
                       cells->wrap ? EDGES_WRAP : EDGES_HARD};
}

bool easel_at_risk(const Easel *easel)
{
    return easel->unsaved && life_survey_population(&easel->chronicle.survey, 0) > 0;
}

void easel_stroke(Easel *easel, Spot from, Spot to, bool alive, bool continues)
{
    if (!continues)
        remember(easel);
    LifeStart drawn = {{cells_copy(easel_cells(easel)), easel->chronicle.evolution.rule},
                       {.kind = START_DRAWN}};
    const int steps = MAX(abs(to.x - from.x), abs(to.y - from.y));
    for (int step = 0; step <= steps; step++) {
        const double along = steps > 0 ? (double)step / steps : 0;
        cells_set(&drawn.pattern.cells, from.x + (int)lround(along * (to.x - from.x)),
                  from.y + (int)lround(along * (to.y - from.y)), alive);
    }
    restart(easel, &drawn, true);
}

void easel_swap_edges(Easel *easel)
{
    LifeStart swapped = current_start(easel);
    swapped.pattern.cells.wrap = !swapped.pattern.cells.wrap;
    remember(easel);
    restart(easel, &swapped, easel->unsaved);
}

bool easel_undo(Easel *easel)
{
    if (easel->past_count == 0)
        return false;
    const EaselPast *past = &easel->past[--easel->past_count];
    restart(easel, &past->start, past->unsaved);
    playback_seek(&easel->playback, past->generation);
    return true;
}
