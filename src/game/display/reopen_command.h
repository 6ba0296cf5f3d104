/* The command that opens a match again, quoted for a shell. */
#pragma once

#include <stdio.h>

#include "game/model/match.h"

/* Of given dice and coins. Linux runs no command with a word of more than 128 KiB. */
enum { REOPEN_MOST_DRAWS = 10000 };

/* What keeps any command from opening a match again. */
typedef enum {
    REOPEN_POSSIBLE,
    REOPEN_TOO_MANY_DRAWS,
    /* Each came from a pipe, was made on a screen, or has changed in its file. */
    REOPEN_BOARD_GONE,
    REOPEN_POSITION_GONE,
    REOPEN_SCRIPT_GONE,
} ReopenObstacle;

ReopenObstacle reopen_obstacle(const Settings *settings);
/* Each is false if the file is gone, or has changed since it was read. */
bool reopen_board_lasts(const Settings *settings);
bool reopen_script_lasts(const LuaScript *script);
/* Whether reading `path` again would give the same text, as a pipe would not. */
bool reopen_file_lasts(const char *path);

/* "banco COMMAND" and the options that choose this match, without the end of the line. */
void reopen_print_words(FILE *out, const char *command, const Settings *settings, uint64_t game,
                        GivenDraws draws);
void reopen_print_quoted(FILE *out, const char *word);
/* Each begins with a space. `value` is NULL for a flag. The settings go without their seed. */
void reopen_print_option(FILE *out, const char *name, const char *value);
void reopen_print_settings(FILE *out, const Settings *settings);
/* The command for a saved match. */
void reopen_file_print(FILE *out, const char *path);
