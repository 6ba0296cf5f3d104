/* What the Life screen works on: the run, the changes to it that can be undone, and the view. */
#pragma once

#include "base/undo.h"
#include "io/save.h"
#include "life/format/print.h"
#include "life/screens/view.h"
#include "life/study/timeline.h"
#include "tui/playback.h"

/* It must not move, because its parts point at each other. */
typedef struct {
    Pattern start;
    Timeline timeline;
    bool unsaved;   /* a person drew it, and has not saved it since */
    FileStamp file; /* where the drawing was saved, if it was */
    Playback playback;
    LifeView view;
    CellPoint cursor;
    Undo undo;
} LifeEditor;

/* These take the start over. The second can be undone. */
void life_editor_open(LifeEditor *editor, const Pattern *start);
void life_editor_replace(LifeEditor *editor, const Pattern *start);
void life_editor_close(LifeEditor *editor);

/* It owns nothing, and holds until the run moves or changes. */
LifeSnapshot life_editor_snapshot(const LifeEditor *editor);

/* Whether replacing the run would lose a person's drawing. */
bool life_editor_at_risk(const LifeEditor *editor);

/* A change that fails, as when the plane has no memory for it, leaves the run as it was. */

/* Makes the cells on a line up to the cursor alive or dead, and the result generation 0. A stroke
 * that `continues` is undone together with the one before it. */
bool life_editor_stroke(LifeEditor *editor, CellPoint from, bool alive, bool continues,
                        Error *error);
/* The cells that a stamp, which is a board, covers around the cursor. */
Area life_editor_stamp_area(const LifeEditor *editor, const World *stamp);
/* Adds its live cells there, and makes the result generation 0. It must fit the board. */
bool life_editor_stamp(LifeEditor *editor, const World *stamp, Error *error);
/* Runs the same start again on a board with these edges, or with EDGES_UNSAID on the plane. */
bool life_editor_set_edges(LifeEditor *editor, Edges edges, size_t memory, Error *error);
/* False if there is nothing to undo. */
bool life_editor_undo(LifeEditor *editor);
