/* The screen on which a position is edited. Every position that it shows can be played on from. */
#pragma once

#include "game/model/position.h"
#include "game/watch/screen/viewer.h"

enum {
    ACTION_EDIT_TOKEN = ACTION_AFTER_VIEWER,
    ACTION_EDIT_OWNER,
    ACTION_EDIT_FREE,
    ACTION_EDIT_BALANCE,
    ACTION_EDIT_BALANCE_ANSWERED,
    ACTION_EDIT_OUT,
    ACTION_EDIT_NEXT,
    ACTION_EDIT_ROUND,
    ACTION_EDIT_ROUND_ANSWERED,
    ACTION_EDIT_PLAY_ON,
};

typedef struct {
    Viewer *viewer; /* that it was opened from */
    Position position;
    Position first; /* as it was opened */
    Script script;  /* what was left of the viewer's */
    Seat seat;      /* the chosen player */
    Undo undo;      /* of Positions */
    Position saved; /* what the file `saved_name` holds, unless that is empty */
    Line saved_name, typed_name;
    Viewer preview; /* stands at the position, to draw it and to work out its chances */
} Editor;

/* Opens the editor at the viewer's present turn. It frees itself when it is left. */
void editor_push(Viewer *viewer, App *app);
