/* A screen of text to scroll through, such as what a command printed. */
#pragma once

#include "tui/app.h"

/* Opens it as a command would, with a copy of the text. If it `offers_open`, Enter chooses a file.
 */
void text_page_open(App *app, const char *title, const char *text, bool offers_open);
