#include "game/model/vocabulary.h"

#include <string.h>
#include <strings.h>

enum { MOST_STEMS = 6 };

/* Translations and misspellings of the challenge's four. A stem stops before any accent, which a
 * Windows console may have garbled. */
static const char *const STEMS[CONDITION_COUNT][MOST_STEMS + 1] = {
    [CONDITION_IMPULSIVE] = {"impuls", "inpuls"},
    [CONDITION_DEMANDING] = {"exig", "exij", "demand", "picky", "exacting"},
    [CONDITION_CAUTIOUS] = {"caut", "caltel", "cuidados", "careful", "prudent", "wary"},
    [CONDITION_RANDOM] = {"aleat", "alet", "rand"},
};

static bool holds(const char *text, const char *stem, bool anywhere)
{
    const char *found = strstr(text, stem);
    return found && (anywhere || found == text);
}

static bool holds_name(const char *text, Condition condition, bool anywhere)
{
    for (const char *const *stem = STEMS[condition]; *stem; stem++)
        if (holds(text, *stem, anywhere))
            return true;
    return !STEMS[condition][0] && condition != CONDITION_SCRIPT &&
           (holds(text, CONDITIONS[condition].word, anywhere) ||
            holds(text, text_fold(CONDITIONS[condition].portuguese).text, anywhere));
}

bool vocabulary_names(const char *word, Condition condition)
{
    return holds_name(word, condition, false);
}

bool vocabulary_mentions(const char *text, Condition condition)
{
    return holds_name(text, condition, true);
}

bool vocabulary_is_null(const char *text)
{
    static const char *const words[] = {"", "-", "none", "null", "nil", "<nil>", "undefined"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcasecmp(text, words[i]) == 0)
            return true;
    return false;
}
