/* Printing text for people: free of control characters, and ASCII outside a UTF-8 locale. */
#pragma once

#include <stdio.h>

#include "base/failure.h"

enum { PROSE_WIDTH = 79 };

void prose_print(FILE *out, const char *format, ...) PRINTF_LIKE(2);
/* One line and its newline. A newline inside it, as in a user's text, becomes a space. */
void prose_line(FILE *out, const char *text);
/* A line on standard error, after the program's name. */
void prose_complain(const char *message);
/* The same for a failure. Its command gets a line of its own, to be copied. */
void prose_tell_failure(const Failure *failure);
/* Wraps `text` for a cursor at column `indent`, indents the later rows to match, ends the line. */
void prose_paragraph(FILE *out, int indent, const char *text);
