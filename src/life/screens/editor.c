#include "life/screens/editor.h"

#include <math.h>
#include <stdlib.h>

#include "life/format/words.h"
#include "life/model/builder.h"

static const double OPENING_SPEED = 8;

/* A run as it was before a change. */
typedef struct {
    Pattern start;
    uint64_t generation;
    bool unsaved;
} UndoStep;

static size_t step_bytes(const void *state)
{
    const UndoStep *step = state;
    return world_bytes(&step->start.world);
}

static void release_step(void *state)
{
    UndoStep *step = state;
    pattern_free(&step->start);
}

static uint64_t position(const void *model)
{
    const LifeEditor *editor = model;
    return editor->timeline.generation;
}

/* Playing stops once nothing moves; a step or a typed number goes on regardless. */
static bool approach(void *model, uint64_t target)
{
    LifeEditor *editor = model;
    const LifeEndingKind kind = timeline_ending(&editor->timeline).kind;
    if (editor->playback.playing && (kind == LIFE_ENDING_DEAD || kind == LIFE_ENDING_STILL))
        return false;
    return timeline_approach(&editor->timeline, target);
}

static void reset_view(LifeEditor *editor)
{
    editor->view = life_view_of(&editor->start.world);
    editor->cursor = editor->view.centre;
}

void life_editor_open(LifeEditor *editor, const Pattern *start)
{
    static const Playable track = {.position = position, .approach = approach};
    *editor = (LifeEditor){.start = *start,
                           .playback = playback_new(&track, editor, OPENING_SPEED),
                           .undo = {.state_size = sizeof(UndoStep),
                                    .owned_bytes = step_bytes,
                                    .release = release_step}};
    timeline_start(&editor->timeline, &start->world, start->rule);
    reset_view(editor);
}

void life_editor_close(LifeEditor *editor)
{
    undo_free(&editor->undo);
    timeline_free(&editor->timeline);
    pattern_free(&editor->start);
}

LifeSnapshot life_editor_snapshot(const LifeEditor *editor)
{
    return (LifeSnapshot){&editor->start, editor->timeline.now, position(editor)};
}

/* On the plane the copy is far smaller, as it leaves the later generations behind. */
static void remember(LifeEditor *editor)
{
    const Pattern start = pattern_with(&editor->start, &editor->start.world);
    undo_push(&editor->undo, &(UndoStep){start, position(editor), life_editor_at_risk(editor)});
}

static void restart(LifeEditor *editor, const Pattern *start, bool unsaved)
{
    const Area was = editor->start.frame;
    const bool moved = !area_contains(was, start->frame) || !area_contains(start->frame, was) ||
                       world_is_bounded(&start->world) != editor->timeline.bounded;
    playback_pause(&editor->playback);
    timeline_free(&editor->timeline);
    pattern_free(&editor->start);
    editor->start = *start;
    timeline_start(&editor->timeline, &start->world, start->rule);
    editor->unsaved = unsaved;
    editor->file = (FileStamp){0};
    if (moved)
        reset_view(editor);
}

void life_editor_replace(LifeEditor *editor, const Pattern *start)
{
    remember(editor);
    restart(editor, start, false);
    if (start->origin.kind == START_CLASSIC || start->origin.kind == START_FILE)
        reset_view(editor);
}

bool life_editor_at_risk(const LifeEditor *editor)
{
    const bool replaced = editor->file.name.text[0] && !file_stamp_holds(&editor->file);
    return (editor->unsaved || replaced) && timeline_population_at(&editor->timeline, 0) > 0;
}

static Pattern begin_drawing(const LifeEditor *editor)
{
    Pattern drawn = pattern_with(&editor->start, &editor->timeline.now);
    drawn.origin.kind = START_DRAWN;
    return drawn;
}

static bool finish_drawing(LifeEditor *editor, Pattern *drawn, bool continues, Error *error)
{
    if (world_is_full(&drawn->world)) {
        const size_t memory = drawn->world.plane.tree->memory;
        pattern_free(drawn);
        return FAIL(error, "%s", life_complaint(PLANE_OUT_OF_MEMORY, memory).text);
    }
    if (!continues)
        remember(editor);
    restart(editor, drawn, true);
    return true;
}

bool life_editor_stroke(LifeEditor *editor, CellPoint from, bool alive, bool continues,
                        Error *error)
{
    Pattern drawn = begin_drawing(editor);
    const CellPoint to = editor->cursor;
    const int64_t steps = MAX(llabs(to.x - from.x), llabs(to.y - from.y));
    for (int64_t step = 0; step <= steps; step++) {
        const double along = steps > 0 ? (double)step / (double)steps : 0;
        const CellPoint cell = {from.x + llround(along * (double)(to.x - from.x)),
                                from.y + llround(along * (double)(to.y - from.y))};
        world_set(&drawn.world, cell, alive);
    }
    return finish_drawing(editor, &drawn, continues, error);
}

Area life_editor_stamp_area(const LifeEditor *editor, const World *stamp)
{
    return area_around(editor->cursor, world_limits(stamp), world_limits(&editor->timeline.now));
}

bool life_editor_stamp(LifeEditor *editor, const World *stamp, Error *error)
{
    const Area area = life_editor_stamp_area(editor, stamp);
    Pattern drawn = begin_drawing(editor);
    world_add(&drawn.world, stamp, (CellPoint){area.x, area.y});
    return finish_drawing(editor, &drawn, false, error);
}

bool life_editor_set_edges(LifeEditor *editor, Edges edges, size_t memory, Error *error)
{
    Pattern start = pattern_with(&editor->start, &editor->start.world);
    if (edges == EDGES_UNSAID ? !pattern_lift(&start, memory, error)
                              : !editor->timeline.bounded && !pattern_enclose(&start, error))
        return false;
    start.world.cells.wrap = edges == EDGES_WRAP;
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
