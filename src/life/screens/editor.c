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
    return world_bytes(&step->start.pattern.world);
}

static void release_step(void *state)
{
    UndoStep *step = state;
    pattern_free(&step->start.pattern);
}

static uint64_t position(const void *model)
{
    const LifeEditor *editor = model;
    return world_history_generation(&editor->history);
}

/* Playing stops once nothing moves; a step or a typed number goes on regardless. */
static bool approach(void *model, uint64_t target)
{
    LifeEditor *editor = model;
    const LifeEndingKind kind = world_history_ending(&editor->history).kind;
    if (editor->playback.playing && (kind == LIFE_ENDING_DEAD || kind == LIFE_ENDING_STILL))
        return false;
    return world_history_approach(&editor->history, target);
}

static void reset_view(LifeEditor *editor)
{
    editor->view = life_view_of(&editor->start.pattern.world);
    editor->cursor = editor->view.centre;
}

void life_editor_open(LifeEditor *editor, const LifeStart *start)
{
    static const Playable track = {.position = position, .approach = approach};
    *editor = (LifeEditor){.start = *start,
                           .playback = playback_new(&track, editor, OPENING_SPEED),
                           .undo = {.state_size = sizeof(UndoStep),
                                    .owned_bytes = step_bytes,
                                    .release = release_step}};
    world_history_start(&editor->history, &start->pattern.world, start->pattern.rule);
    reset_view(editor);
}

void life_editor_close(LifeEditor *editor)
{
    undo_free(&editor->undo);
    world_history_free(&editor->history);
    pattern_free(&editor->start.pattern);
}

LifeSnapshot life_editor_snapshot(const LifeEditor *editor)
{
    return (LifeSnapshot){&editor->start, life_editor_now(editor), position(editor)};
}

/* On the plane a copy is also far smaller, as it leaves the later generations behind. */
static LifeStart copy_start(const LifeEditor *editor)
{
    const Pattern *pattern = &editor->start.pattern;
    return (LifeStart){pattern_with(pattern, &pattern->world), editor->start.origin};
}

static void remember(LifeEditor *editor)
{
    undo_push(&editor->undo,
              &(UndoStep){copy_start(editor), position(editor), life_editor_at_risk(editor)});
}

static void restart(LifeEditor *editor, const LifeStart *start, bool unsaved)
{
    const Area was = editor->start.pattern.frame;
    const bool moved = !area_contains(was, start->pattern.frame) ||
                       !area_contains(start->pattern.frame, was) ||
                       world_is_bounded(&start->pattern.world) != editor->history.bounded;
    playback_pause(&editor->playback);
    world_history_free(&editor->history);
    pattern_free(&editor->start.pattern);
    editor->start = *start;
    world_history_start(&editor->history, &start->pattern.world, start->pattern.rule);
    editor->unsaved = unsaved;
    editor->file = (FileStamp){0};
    if (moved)
        reset_view(editor);
}

void life_editor_replace(LifeEditor *editor, const LifeStart *start)
{
    remember(editor);
    restart(editor, start, false);
    if (start->origin.kind == START_CLASSIC || start->origin.kind == START_FILE)
        reset_view(editor);
}

bool life_editor_at_risk(const LifeEditor *editor)
{
    const bool replaced = editor->file.name.text[0] && !file_stamp_holds(&editor->file);
    return (editor->unsaved || replaced) && world_history_population_at(&editor->history, 0) > 0;
}

static LifeStart begin_drawing(const LifeEditor *editor)
{
    const World now = life_editor_now(editor);
    return (LifeStart){pattern_with(&editor->start.pattern, &now), {.kind = START_DRAWN}};
}

static void finish_drawing(LifeEditor *editor, LifeStart *drawn, bool continues)
{
    const World *world = &drawn->pattern.world;
    if (!world_is_bounded(world) && world->plane.tree->full) {
        editor->history.plane.outcome = PLANE_OUT_OF_MEMORY;
        pattern_free(&drawn->pattern);
        return;
    }
    if (!continues)
        remember(editor);
    restart(editor, drawn, true);
}

void life_editor_stroke(LifeEditor *editor, CellPoint from, CellPoint to, bool alive,
                        bool continues)
{
    LifeStart drawn = begin_drawing(editor);
    const int64_t steps = MAX(llabs(to.x - from.x), llabs(to.y - from.y));
    for (int64_t step = 0; step <= steps; step++) {
        const double along = steps > 0 ? (double)step / (double)steps : 0;
        const CellPoint cell = {from.x + llround(along * (double)(to.x - from.x)),
                                from.y + llround(along * (double)(to.y - from.y))};
        world_set(&drawn.pattern.world, cell, alive);
    }
    finish_drawing(editor, &drawn, continues);
}

void life_editor_stamp(LifeEditor *editor, const Cells *stamp, CellPoint corner)
{
    LifeStart drawn = begin_drawing(editor);
    for (int y = 0; y < stamp->height; y++)
        for (int x = 0; x < stamp->width; x++)
            if (cells_get(stamp, x, y))
                world_set(&drawn.pattern.world, (CellPoint){corner.x + x, corner.y + y}, true);
    finish_drawing(editor, &drawn, false);
}

bool life_editor_set_edges(LifeEditor *editor, Edges edges, size_t memory, Error *error)
{
    LifeStart start = copy_start(editor);
    if (edges == EDGES_UNSAID ? !pattern_lift(&start.pattern, memory, error)
                              : !editor->history.bounded && !pattern_enclose(&start.pattern, error))
        return false;
    start.pattern.world.cells.wrap = edges == EDGES_WRAP;
    remember(editor);
    restart(editor, &start, life_editor_at_risk(editor));
    return true;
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
