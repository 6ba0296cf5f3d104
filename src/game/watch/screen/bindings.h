/* The viewer's keys. */
#pragma once

#include "game/watch/screen/viewer.h"

void bindings_add(const Viewer *viewer, Keymap *keymap);
