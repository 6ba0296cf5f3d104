/* What the Life screen works on: the run, the changes to it that can be undone, and the view. */
#pragma once

#include "base/undo.h"
#include "life/format/start.h"
#include "life/screens/view.h"
#include "life/study/history.h"
#include "tui/playback.h"

/* It must not move, because its playback points at it. */
typedef struct {
    LifeHistory history;
    LifeOrigin origin;
    bool unsaved; /* a person drew it, and has not saved it since */
    Playback playback;
    LifeView view;
    CellPoint cursor;
    Undo undo;
} LifeEditor;

/* These take the start's cells over. The second can be undone. */
void life_editor_open(LifeEditor *editor, const LifeStart *start);
void life_editor_replace(LifeEditor *editor, const LifeStart *start);
void life_editor_close(LifeEditor *editor);

static inline const Cells *life_editor_cells(const LifeEditor *editor)
{
    return &editor->history.evolution.now;
}

/* The board and the rule that are in use. */
LifeSetup life_editor_setup(const LifeEditor *editor);
/* Whether replacing the run would lose a person's drawing. */
bool life_editor_at_risk(const LifeEditor *editor);

/* Makes the cells on a line alive or dead, and the result generation 0. A stroke that `continues`
 * is undone together with the one before it. */
void life_editor_stroke(LifeEditor *editor, CellPoint from, CellPoint to, bool alive,
                        bool continues);
/* Runs the same start again, with the other kind of edges. */
void life_editor_swap_edges(LifeEditor *editor);
/* False if there is nothing to undo. */
bool life_editor_undo(LifeEditor *editor);
