#include "life/screens/editor.h"

#include <math.h>
#include <stdlib.h>

static const double OPENING_SPEED = 8;

/* A run as it was before a change. */
typedef struct {
    LifeStart start;
    uint64_t generation;
    bool unsaved;
} UndoStep;

static size_t step_bytes(const void *state)
{
    const UndoStep *step = state;
    return cells_word_count(&step->start.pattern.cells) * sizeof(uint64_t);
}

static void release_step(void *state)
{
    UndoStep *step = state;
    cells_free(&step->start.pattern.cells);
}

static uint64_t position(const void *model)
{
    const LifeEditor *editor = model;
    return editor->history.generation;
}

/* End asks for UINT64_MAX, and stops where the run is seen to repeat. Playing stops once nothing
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

static void reset_view(LifeEditor *editor)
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
                           .undo = {.state_size = sizeof(UndoStep),
                                    .owned_bytes = step_bytes,
                                    .release = release_step}};
    reset_view(editor);
}

void life_editor_close(LifeEditor *editor)
{
    undo_free(&editor->undo);
    life_history_free(&editor->history);
}

static LifeStart copy_start(const LifeEditor *editor)
{
    const LifeHistory *history = &editor->history;
    return (LifeStart){{cells_copy(&history->checkpoints[0]), history->evolution.rule},
                       editor->origin};
}

static void remember(LifeEditor *editor)
{
    undo_push(&editor->undo,
              &(UndoStep){copy_start(editor), editor->history.generation, editor->unsaved});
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
        reset_view(editor);
}

void life_editor_replace(LifeEditor *editor, const LifeStart *start)
{
    remember(editor);
    restart(editor, start, false);
    if (start->origin.kind == START_CLASSIC)
        reset_view(editor);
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
    LifeStart swapped = copy_start(editor);
    swapped.pattern.cells.wrap = !swapped.pattern.cells.wrap;
    remember(editor);
    restart(editor, &swapped, editor->unsaved);
}

bool life_editor_undo(LifeEditor *editor)
{
    UndoStep step;
    if (!undo_pop(&editor->undo, &step))
        return false;
    restart(editor, &step.start, step.unsaved);
    playback_seek(&editor->playback, step.generation);
    return true;
}
