/* The conditions worth trying on a board, each with round values. */
#pragma once

#include "game/model/settings.h"
#include "game/search/levels.h"

enum { MOST_SHORT_TERMS = 100 };

typedef struct {
    Term terms[MOST_SHORT_TERMS];
    size_t count;
} ShortTerms;

/* `boards` is the one board of the run, or a sample of those that it draws. */
void short_terms_for(const Prices *boards, int board_count, const Levels *levels,
                     ShortTerms *terms);
