/* Holds the answers that a program printed against the games of its own log. */
#pragma once

#include "game/referee/judge/referee.h"

/* `text` is what followed the log's last entry, from line `first_line` on. Adds to the ruling. */
void referee_check_summary(Ruling *ruling, const char *text, uint64_t first_line);
