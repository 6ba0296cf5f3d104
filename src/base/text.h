/* UTF-8 text: building it, measuring it in terminal columns, cutting and wrapping it. */
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/macros.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* A sentence or two by value: `line_format(...).text` lasts to the end of the full expression.
 * What does not fit is dropped. */
typedef struct {
    char text[1024];
} Line;

Line line_format(const char *format, ...) PRINTF_LIKE(1);
Line line_vformat(const char *format, va_list arguments) __attribute__((format(printf, 1, 0)));
void line_append(Line *line, const char *format, ...) PRINTF_LIKE(2);
/* Appends an item to a list, after `separator` unless it is the first. */
void line_join(Line *line, const char *separator, const char *item);

/* Whether a terminal would obey the character, or reorder text for it, instead of showing it. */
bool text_is_control(uint32_t character);
/* Takes one character off the front of `*text`; 0 at its end. A control character or a broken
 * byte comes out as something harmless, so what this returns is safe to show. */
uint32_t text_next(const char **text);
/* What follows the first newline, or else the end of the text. */
const char *text_next_line(const char *text);
int text_character_width(uint32_t character);
int text_width(const char *text);
/* At most `width` columns, ending in an ellipsis if it was cut. */
Line text_fit(const char *text, int width);
/* Takes one row of at most `width` columns off the front of `*text`, breaking at a space or a
 * newline. False when nothing is left. */
bool text_wrap(const char **text, int width, Line *row);
int text_wrapped_height(const char *text, int width);

bool text_starts_with(const char *text, const char *start);
/* In upper or lower case, as the endings of file names are. */
bool text_ends_with(const char *text, const char *ending);

/* Lower case without accents, for comparing what people type. */
Line text_fold(const char *text);
/* The ASCII character that stands in for this one outside UTF-8. */
char text_to_ascii(uint32_t character);
