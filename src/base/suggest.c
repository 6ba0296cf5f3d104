#include "base/suggest.h"

#include <string.h>

#include "base/language.h"

enum { LONGEST_WORD = 40 };

/* Insertions, deletions, substitutions and swaps of neighbours that turn `a` into `b`. */
static size_t edit_distance(const char *a, const char *b)
{
    const size_t rows = strnlen(a, LONGEST_WORD);
    const size_t columns = strnlen(b, LONGEST_WORD);
    size_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            const size_t gap = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            cost[i][j] = MIN(gap, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

void suggestion_offer(Suggestion *suggestion, const char *word)
{
    line_join(&suggestion->all, ", ", word);
    const Line typed = text_fold(suggestion->typed);
    const Line valid = text_fold(word);
    const size_t length = strlen(typed.text);
    const size_t distance = edit_distance(typed.text, valid.text);
    const bool abbreviates = length >= 2 && strncmp(typed.text, valid.text, length) == 0;
    const bool near = abbreviates || (distance < length && distance <= 1 + length / 4);
    if (near && (!suggestion->nearest || distance < suggestion->distance)) {
        suggestion->nearest = word;
        suggestion->distance = distance;
    }
}

Suggestion suggestion_from(const char *typed, WordList *words)
{
    Suggestion suggestion = {.typed = typed};
    for (size_t i = 0; words(i); i++)
        suggestion_offer(&suggestion, words(i));
    return suggestion;
}

void suggestion_complain(const Suggestion *suggestion, Error *error, const char *complaint)
{
    if (suggestion->nearest)
        error_set(error, STATUS_USAGE, _("%s; did you mean '%s'?"), complaint, suggestion->nearest);
    else
        error_set(error, STATUS_USAGE, _("%s; expected one of: %s"), complaint,
                  suggestion->all.text);
}
