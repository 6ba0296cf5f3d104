/* The rolls and coins that a match is given, read from an option, a file or a saved match. */
#pragma once

#include "base/text.h"
#include "game/play/history.h"

typedef enum { GIVEN_ROLLS, GIVEN_COINS } GivenKind;

/* Given draws, and the memory that they point into. Start from all zeros. */
typedef struct {
    GivenDraws draws;
    uint8_t *dice;
    bool *coins;
} OwnedDraws;

bool given_is_item(GivenKind kind, const char *item);
/* Says what is wrong with an item. They are numbered from 1. */
Line given_complaint(GivenKind kind, size_t number, const char *item);
/* Reads all the rolls, or all the coins. A failure names the bad item, and gives its line. */
bool given_read(GivenKind kind, const char *text, OwnedDraws *owned, Line *complaint, size_t *line);
void given_free(OwnedDraws *owned);

/* A sentence for a turn that used the last given roll or coin; else empty. */
Line given_end_text(const MatchSnapshot *snapshot, uint32_t turn);
/* A sentence for a match that ended before it used them all; else empty. */
Line given_unused_text(const Match *match);
