/* A number as programs print it, with either decimal mark. */
#pragma once

#include "game/verify/summary/tokens.h"

/* Reads the number that starts with the digit at `text`, with its percent sign, and returns its
 * end. `in_csv` says that a comma can only end it. */
const char *number_scan(const char *text, bool in_csv, Token *token);
/* The end of the date, time, version or address that starts at `text`; else `text` itself. */
const char *number_skip_stamp(const char *text);
