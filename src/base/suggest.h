/* Finding the valid word that a misspelt one was meant to be. */
#pragma once

#include <stddef.h>

#include "base/error.h"

/* A list of words: the one at `index`, or NULL past the last. */
typedef const char *WordList(size_t index);

/* Start with {.typed = text}, and offer it every valid word. */
typedef struct {
    const char *typed;
    const char *nearest; /* NULL while no word is near enough */
    size_t distance;
    Line all; /* the words offered, with commas between */
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *word);
Suggestion suggestion_from(const char *typed, WordList *words);
/* A usage error: `complaint`, then the nearest word or else all of them. */
void suggestion_complain(const Suggestion *suggestion, Error *error, const char *complaint);
