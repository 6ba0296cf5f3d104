/* A board on the ring, with its changes marked and the shares of the wins in the middle. */
#pragma once

#include "chart/picture.h"
#include "game/design/design.h"

void design_picture(Picture *picture, const Design *design);
