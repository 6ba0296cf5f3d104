/* What the Life screen works on: the run, the changes to it that can be undone, and the view. */
#pragma once

#include "base/undo.h"
#include "io/save.h"
#include "life/format/print.h"
#include "life/screens/view.h"
#include "life/study/world_history.h"
#include "tui/playback.h"

/* It must not move, because its playback points at it. */
typedef struct {
    LifeStart start;
    WorldHistory history;
    bool unsaved;   /* a person drew it, and has not saved it since */
    FileStamp file; /* where the drawing was saved, if it was */
    Playback playback;
    LifeView view;
    CellPoint cursor;
    Undo undo;
} LifeEditor;

/* These take the start over. The second can be undone. */
void life_editor_open(LifeEditor *editor, const LifeStart *start);
void life_editor_replace(LifeEditor *editor, const LifeStart *start);
void life_editor_close(LifeEditor *editor);

/* These own nothing, and hold until the run moves or changes. */
static inline World life_editor_now(const LifeEditor *editor)
{
    return world_history_now(&editor->history);
}

LifeSnapshot life_editor_snapshot(const LifeEditor *editor);

/* Whether replacing the run would lose a person's drawing. */
bool life_editor_at_risk(const LifeEditor *editor);

/* Makes the cells on a line alive or dead, and the result generation 0. A stroke that `continues`
 * is undone together with the one before it. */
void life_editor_stroke(LifeEditor *editor, CellPoint from, CellPoint to, bool alive,
                        bool continues);
/* Brings the stamp's live cells to life from `corner` on, and makes the result generation 0. */
void life_editor_stamp(LifeEditor *editor, const Cells *stamp, CellPoint corner);
/* Runs the same start again on a board with these edges, or with EDGES_UNSAID on the plane. */
bool life_editor_set_edges(LifeEditor *editor, Edges edges, size_t memory, Error *error);
/* False if there is nothing to undo. */
bool life_editor_undo(LifeEditor *editor);
