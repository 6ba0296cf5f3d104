/* Time, for pacing and progress only: no result depends on it. */
#pragma once

typedef double Seconds;

/* Since some fixed moment; never goes back. */
Seconds clock_now(void);
