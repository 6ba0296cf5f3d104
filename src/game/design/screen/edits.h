/* The changes that a person makes to the board, and their undoing. */
#pragma once

#include "game/design/screen/state.h"

/* False if the input is no edit. */
bool edits_act(Editor *editor, App *app, const Input *input);
Draft edits_draft(const Editor *editor);
/* Makes `before` a step of undo, if the board or the goal now differs from it. */
bool edits_record(Editor *editor, const Draft *before);
