/* The verdict of verify, in words. */
#pragma once

#include "game/format/verify_json.h"

void verify_report_print(FILE *out, const Verdict *verdict);
