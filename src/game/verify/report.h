/* The verdict of verify, in words. */
#pragma once

#include "game/verify/json.h"

void verify_report_print(FILE *out, const Verdict *verdict);
