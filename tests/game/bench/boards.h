/* The boards on which the game is timed. */
#pragma once

#include "game/model/settings.h"

/* The challenge's settings. Ends the program if the board does not load. */
Settings bench_settings(const char *board, uint64_t seed);

/* Gets a board's settings, a short name for it, and how many of its games take a good fraction of
 * a second. Returns false if results disagreed. */
typedef bool BoardBenchmark(const Settings *settings, const char *name, uint64_t games);

/* Runs on three of the built-in boards, and then on those that BANCO_BENCH_BOARDS lists, with
 * colons between them. */
bool bench_each_board(BoardBenchmark *benchmark);
