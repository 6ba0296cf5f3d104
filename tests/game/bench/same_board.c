#include <stdio.h>

#include "bench/bench.h"
#include "game/board/ranges.h"
#include "game/display/settings_json.h"
#include "game/verify/alarms.h"

/* How often verify says no to a correct program that draws one board for its run of 300 games. */
BENCH(same_board_alarms)
{
    static const struct {
        const char *ranges;
        bool told;
        int pooled, claims;
    } cases[] = {{"50-250,10-150", false, 1, 200},
                 {"50-250,10-150", true, 1, 3000},
                 {"50-250,10-150", true, 10, 200},
                 {"100-300:10,25%", true, 1, 1000},
                 {"100-300,10-60", true, 1, 1000}};
    bool kept = true;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Settings settings = settings_default();
        Error error;
        settings.seed = i + 1;
        settings.random_board.same = cases[i].told;
        kept &= ranges_parse(cases[i].ranges, &settings.random_board, &error);
        const int alarms = count_board_alarms(&settings, 300, cases[i].pooled, cases[i].claims);
        printf("%-15s %-13s %2d pooled: %3d of %4d, %.2f%%\n", cases[i].ranges,
               cases[i].told ? "--same-board" : "", cases[i].pooled, alarms, cases[i].claims,
               100.0 * alarms / cases[i].claims);
        kept &= !cases[i].told || 100 * alarms <= cases[i].claims;
    }
    return kept;
}
