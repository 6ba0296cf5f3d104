/* The two lines that a solution prints, in six languages, for --help. */
#pragma once

/* Whole lines of at most 80 columns, which last until the next call. */
const char *referee_how_to(void);
