/* A sweep of the cake in each format. Cells that have no run yet are left out, or shown empty. */
#pragma once

#include "cake/study/sweep.h"
#include "io/data.h"

void cake_sweep_print(FILE *out, Format format, const CakeSweep *sweep);
