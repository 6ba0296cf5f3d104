/* A person at the table: taking a seat, and deciding. */
#pragma once

#include "game/watch/screen/viewer.h"

/* False if the input is about something else. */
bool seat_act(Viewer *viewer, App *app, const Input *input);
