#include "life/screens/editor.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static const double OPENING_SPEED = 8;

static uint64_t position(const void *model)
{
    const LifeEditor *editor = model;
    return editor->history.generation;
}

/* End, which asks for UINT64_MAX, leads to where the run's fate shows. Playing stops once nothing
 * moves; a step or a typed number goes on regardless. */
static bool approach(void *model, uint64_t target)
{
    LifeEditor *editor = model;
    LifeHistory *history = &editor->history;
    const Fate fate = life_history_fate(history);
    if (editor->playback.playing && (fate == FATE_DEAD || fate == FATE_STILL))
        return false;
    if (target == UINT64_MAX && history->detector.period > 0)
        target = MAX(history->detector.noticed, history->generation);
    target = MIN(target, LIFE_MAX_GENERATIONS);
    if (target == history->generation)
        return false;
    life_history_approach(history, target);
    return true;
}

static void look_afresh(LifeEditor *editor)
{
    editor->view = life_view_of(life_editor_cells(editor));
    editor->cursor = editor->view.centre;
}

void life_editor_open(LifeEditor *editor, const LifeStart *start)
{
    static const Playable track = {.position = position, .approach = approach};
    *editor = (LifeEditor){.history = life_history_new(start->pattern.cells, start->pattern.rule),
                           .origin = start->origin,
                           .playback = playback_new(&track, editor, OPENING_SPEED),
                           .past = memory_new(LIFE_EDITOR_UNDO_STEPS, sizeof(LifeUndoStep))};
    look_afresh(editor);
}

void life_editor_close(LifeEditor *editor)
{
    for (size_t i = 0; i < editor->past_count; i++)
        cells_free(&editor->past[i].start.pattern.cells);
    free(editor->past);
    life_history_free(&editor->history);
}

/* A copy. */
static LifeStart current_start(const LifeEditor *editor)
{
    const LifeHistory *history = &editor->history;
    return (LifeStart){{cells_copy(&history->checkpoints[0]), history->evolution.rule},
                       editor->origin};
}

static bool past_is_full(const LifeEditor *editor)
{
    size_t words = cells_word_count(life_editor_cells(editor));
    for (size_t i = 0; i < editor->past_count; i++)
        words += cells_word_count(&editor->past[i].start.pattern.cells);
    return editor->past_count == LIFE_EDITOR_UNDO_STEPS ||
           words * sizeof(uint64_t) > LIFE_EDITOR_UNDO_BYTES;
}

static void remember(LifeEditor *editor)
{
    while (editor->past_count > 0 && past_is_full(editor)) {
        cells_free(&editor->past[0].start.pattern.cells);
        memmove(editor->past, editor->past + 1, --editor->past_count * sizeof *editor->past);
    }
    editor->past[editor->past_count++] =
        (LifeUndoStep){current_start(editor), editor->history.generation, editor->unsaved};
}

static void restart(LifeEditor *editor, const LifeStart *start, bool unsaved)
{
    const Cells *cells = &start->pattern.cells;
    const bool resized = cells->width != life_editor_cells(editor)->width ||
                         cells->height != life_editor_cells(editor)->height;
    playback_pause(&editor->playback);
    life_history_free(&editor->history);
    editor->history = life_history_new(*cells, start->pattern.rule);
    editor->origin = start->origin;
    editor->unsaved = unsaved;
    if (resized)
        look_afresh(editor);
}

void life_editor_replace(LifeEditor *editor, const LifeStart *start)
{
    remember(editor);
    restart(editor, start, false);
    if (start->origin.kind == START_CLASSIC)
        look_afresh(editor);
}

LifeSetup life_editor_setup(const LifeEditor *editor)
{
    const Cells *cells = life_editor_cells(editor);
    return (LifeSetup){true, editor->history.evolution.rule, cells->width, cells->height,
                       cells->wrap ? EDGES_WRAP : EDGES_HARD};
}

bool life_editor_at_risk(const LifeEditor *editor)
{
    return editor->unsaved && cycle_detector_population(&editor->history.detector, 0) > 0;
}

void life_editor_stroke(LifeEditor *editor, CellPoint from, CellPoint to, bool alive,
                        bool continues)
{
    if (!continues)
        remember(editor);
    LifeStart drawn = {{cells_copy(life_editor_cells(editor)), editor->history.evolution.rule},
                       {.kind = START_DRAWN}};
    const int steps = MAX(abs(to.x - from.x), abs(to.y - from.y));
    for (int step = 0; step <= steps; step++) {
        const double along = steps > 0 ? (double)step / steps : 0;
        cells_set(&drawn.pattern.cells, from.x + (int)lround(along * (to.x - from.x)),
                  from.y + (int)lround(along * (to.y - from.y)), alive);
    }
    restart(editor, &drawn, true);
}

void life_editor_swap_edges(LifeEditor *editor)
{
    LifeStart swapped = current_start(editor);
    swapped.pattern.cells.wrap = !swapped.pattern.cells.wrap;
    remember(editor);
    restart(editor, &swapped, editor->unsaved);
}

bool life_editor_undo(LifeEditor *editor)
{
    if (editor->past_count == 0)
        return false;
    const LifeUndoStep *past = &editor->past[--editor->past_count];
    restart(editor, &past->start, past->unsaved);
    playback_seek(&editor->playback, past->generation);
    return true;
}
