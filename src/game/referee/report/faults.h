/* What each fault is, and what usually causes it in code. */
#pragma once

#include "game/referee/judge/faults.h"

/* Each is a sentence, in the user's language. */
const char *fault_sentence(Fault fault);
const char *fault_cause(Fault fault);
