/* Open: one chooser for every kind of file, which takes each to its own screen. */
#pragma once

#include "tui/app.h"

/* `words` follow "open": a file to open at once, a folder to browse, or nothing. */
bool chooser_run(App *app, const char *const *words, Error *error);

/* A command, and the option that takes the file, or "--" if it is the operand. */
typedef struct {
    const char *command, *option;
} Opener;

/* src/file_kinds.c defines what follows. */
extern const char FILE_KINDS[];       /* N_(): what can be opened */
extern const char FILE_KINDS_ABOUT[]; /* N_(), for the help */
/* Who opens this file, going by what it holds. */
bool file_kinds_find(const char *path, Opener *opener, Error *error);
