/* A terminal's screen as a picture. */
#pragma once

#include <stdio.h>

#include "support/pty.h"

void svg_print(FILE *out, const Pty *pty);
