/* A sweep's results as text, JSON and CSV. */
#pragma once

#include "game/study/sweep.h"
#include "io/data.h"

void sweep_report_print(FILE *out, Format format, const Sweep *sweep);
