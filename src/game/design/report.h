/* A design as text, JSON, CSV or a picture. */
#pragma once

#include "chart/picture.h"
#include "game/design/design.h"
#include "io/data.h"

void design_report_print(FILE *out, Format format, const Design *design);

/* The board on the ring, with its changes marked and the shares of the wins in the middle. */
void design_picture(Picture *picture, const Design *design);
