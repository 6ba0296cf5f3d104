/* A design as text, JSON, CSV or a picture. */
#pragma once

#include "game/design/design.h"
#include "io/data.h"

void design_report_print(FILE *out, Format format, const Design *design);
