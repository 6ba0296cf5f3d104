/* The verdict on someone's figures, as text and JSON. */
#pragma once

#include "game/study/verify.h"
#include "io/data.h"

void verify_report_print(FILE *out, Format format, const Settings *settings, const Claim *claim,
                         const Verification *verification);
