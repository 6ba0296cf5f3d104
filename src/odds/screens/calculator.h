/* The odds on a terminal: three fields, and an answer that follows them. */
#pragma once

#include "odds/model/odds.h"
#include "tui/screen.h"

/* Starts from `question`, and leaves the answer to the last one on the console. */
void odds_calculator_open(App *app, const OddsQuestion *question);
