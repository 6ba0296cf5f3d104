/* Numbers written for people, with the locale's marks. */
#pragma once

#include <stdint.h>

/* By value, like Line: `figure_whole(n).text` lasts to the end of the full expression. */
typedef struct {
    char text[64];
} Figure;

/* Digits are grouped from 10,000 on, where the locale groups them. */
Figure figure_whole(int64_t value);
Figure figure_count(uint64_t value);
/* Never grouped: a seed, a game's number or a limit, which people type back. */
Figure figure_digits(uint64_t value);
Figure figure_fixed(double value, int decimals);
/* At most `digits` significant digits and no trailing zeros, as with %g. */
Figure figure_significant(double value, int digits);
/* A fraction of one as "37.7%". */
Figure figure_percent(double fraction, int decimals);
/* The same for what is neither none nor all: at the ends it reads "<0.1%" or ">99.9%". */
Figure figure_percent_between(double fraction, int decimals);
/* To one decimal, and 0% or 100% only for exactly none or all. */
Figure figure_share(double fraction);
/* In full if that fits in `width` columns (4 or more), else shortened, as in "1.2M". */
Figure figure_within(int64_t value, int width);

/* The least of 1, 2, 5, 10, 20, 50… that is `least` or more, for the steps of an axis or a table.
 */
uint64_t figure_round_step(uint64_t least);
