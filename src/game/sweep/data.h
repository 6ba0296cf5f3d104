/* A sweep's results as JSON and CSV. */
#pragma once

#include "game/sweep/sweep.h"
#include "io/data.h"

json_t *sweep_json(const Sweep *sweep);
void sweep_print_csv(FILE *out, const Sweep *sweep);
