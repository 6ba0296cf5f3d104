/* The keys of the board's editor. */
#pragma once

#include "game/design/screen/state.h"

void editor_bind(const Editor *editor, Keymap *keymap);
