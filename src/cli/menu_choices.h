/* What the menu lists for the line typed so far. */
#pragma once

#include "base/text.h"

typedef struct {
    char *word;     /* a command's name, an option, a value or a path */
    char *text;     /* what it does; may be empty */
    bool after_gap; /* it begins a group */
} MenuChoice;

typedef struct {
    MenuChoice *items;
    int count;
    /* The line names a command, and these could be its last word, which begins at `word_start`.
     * Otherwise they are commands. */
    bool of_word;
    size_t word_start;
    Line note; /* what the command or the option in hand is for */
    int best;  /* the one to choose at first */
} Choices;

Choices choices_for(const char *line);
/* The line with `word` in its place, quoted as it needs. A `whole` word gets a space after it. */
Line choices_insert(const Choices *choices, const char *line, const char *word, bool whole);
void choices_free(Choices *choices);
