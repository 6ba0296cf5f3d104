/* Random input to every screen of the game. */
#include <stdlib.h>

#include "support/screen.h"
#include "support/test.h"

#define SIX_PLAYERS "human,random,random,cautious:5+demanding:5+random,impulsive,impulsive"

static const char *const SCREENS[] = {
    "banco --seed 1",
    ("banco --seed 2 --rounds 60 --rule start=outside --players " SIX_PLAYERS),
    "banco --seed 3 --random-board 0-1000000,0-1000000 --balance 1000000 --rounds 1",
    "banco review --seed 7 --rounds 12 --rollouts 100",
    "banco review --seed 8 --rounds 3 --rule start=outside --rule zero=ends --balance 1,900,80,5",
    "banco batch --seed 4 --board beaches",
    "banco batch --seed 4 --games 30 --runs 50 --rounds 40 --players random:0,cautious",
    "banco league --seed 7 --games 200",
    "banco sweep --seed 5 --vary balance=100:500:100 --games 50",
    "banco sweep --seed 6 --vary rules --games 1",
};

TEST_EACH(random_keys_clicks_and_resizes_break_nothing, SCREENS)
{
    screen_monkey(SCREENS[_i]);
}
