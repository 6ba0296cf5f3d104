/* A sweep's results in each format. */
#pragma once

#include "game/sweep/sweep.h"
#include "io/data.h"

void sweep_report_print(FILE *out, Format format, const Sweep *sweep);
