/* The odds on a terminal: three fields, and an answer that follows them. */
#pragma once

#include "base/error.h"
#include "odds/model/odds.h"

/* Starts from `question`, and leaves the last one asked in it. */
bool odds_calculator_run(OddsQuestion *question, Error *error);
