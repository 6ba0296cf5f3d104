/* The viewer's keys. */
#pragma once

#include "tui/screens/game/viewer/viewer.h"

void bindings_add(const Viewer *viewer, Keymap *keymap);
