/* A sweep's results as text, JSON and CSV. */
#pragma once

#include "format/data.h"
#include "study/game/sweep.h"

void sweep_report_print(FILE *out, Format format, const Sweep *sweep);
