/* What other people's programs call the strategies, and a missing value. Every reader of their
 * output asks here. */
#pragma once

#include "game/model/condition.h"

/* These two take lower case without accents. This one tells whether the word begins as a name of
 * the condition does: "cautelosa", "randomizer". */
bool vocabulary_names(const char *word, Condition condition);
/* Whether such a name is anywhere in the text: "jogadorcauteloso". */
bool vocabulary_mentions(const char *text, Condition condition);
/* Whether the text is empty, a dash, or a word such as None or null, in any case. */
bool vocabulary_is_null(const char *text);
