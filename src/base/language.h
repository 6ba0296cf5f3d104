/* The user's language and locale. Inside the program all text is UTF-8, and LC_NUMERIC stays "C"
 * so that no data format can change with the locale; figure.h writes numbers for people. */
#pragma once

#include <libintl.h>
#include <stdbool.h>

#define _(text) gettext(text)
/* Marks a string that is translated later, where it is shown. */
#define N_(text) text

/* Call once, before any thread starts, with the name by which the program was run. */
void language_start(const char *program);
/* From now on, words and figures are as in the C locale: for sentences that go into JSON or CSV. */
void language_make_neutral(void);
/* Undoes language_make_neutral(), if that was called. */
void language_restore(void);
bool language_is_utf8(void);
const char *language_decimal_mark(void);
/* Empty where the locale does not group digits. */
const char *language_group_mark(void);
