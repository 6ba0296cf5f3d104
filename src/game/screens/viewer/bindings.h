/* The viewer's keys. */
#pragma once

#include "game/screens/viewer/viewer.h"

void bindings_add(const Viewer *viewer, Keymap *keymap);
