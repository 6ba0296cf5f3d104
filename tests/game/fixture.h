/* Settings and matches for the tests of the property game. */
#pragma once

#include "game/model/match.h"

/* The challenge's settings on the default board. */
Settings usual_settings(uint64_t seed);
/* Every square alike, and the players in the order given. */
Settings flat_settings(int32_t price, int32_t rent, const char *players);
/* A board, a line-up, amounts and readings, all drawn from `random`, with edges made likely. */
Settings random_settings(Random *random);
/* A match whose first dice and coins are these digits, and these y's and n's. */
Match scripted(const Settings *settings, const char *dice, const char *coins);
/* Plays so many turns, and returns the last. */
Turn play_turns(Match *match, int count);
void assert_same_outcome(Outcome one, Outcome other);
/* Writes a file of 20 rows: `format` gets the name, price and rent of each square of the default
 * board as %1$s, %2$d and %3$d, and its number as %4$d. */
void write_board(const char *path, const char *before, const char *format, const char *after);
