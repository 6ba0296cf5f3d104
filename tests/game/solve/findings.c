/* Plans in words, on the default board. */
#include "game/solve/findings.h"
#include "game/commands/options/players.h"
#include "game/fixture.h"
#include "support/test.h"

static const struct {
    const char *plan;
    bool named;
    const char *words;
} PLANS[] = {
    {"0/0/0/0/0/0/0/0/0/0/0/0/0/0/0/0/0/0/0/0", true, "Buy whatever you can pay for."},
    {"x/x/x/x/x/x/x/x/x/x/x/x/x/x/x/x/x/x/x/x", true, "Buy nothing."},
    {"9/9/9/9/9/9/9/9/9/9/9/9/9/9/9/9/9/9/9/9", true, "Buy any square, but only with 9 to spare."},
    {"x/x/x/x/x/x/x/x/x/x/0/x/0/0/0/0/0/0/0/0", true,
     "Always buy the squares whose rent is 72 or more. Never buy the rest."},
    {"x/x/x/0/0/0/0/0/0/0/0/0/0/0/0/0/0/0/0/0", true,
     "Never buy the squares whose rent is 26 or less. Always buy the rest."},
    {"0/9/9/9/x/9/9/9/9/9/9/9/9/9/9/9/0/0/0/9", true,
     "Always buy Palmas and all from Salvador to Brasília; never buy Teresina. Buy the rest only "
     "with 9 to spare."},
    {"0/9/0/0/x/9/9/9/9/9/9/9/9/9/9/9/0/0/0/9", false,
     "Always buy squares 1, 3, 4 and 17 to 19; never buy square 5. Buy the rest only with 9 to "
     "spare."},
};

TEST_EACH(a_plan_is_said_in_a_sentence_or_two, PLANS)
{
    Settings settings = usual_settings(1);
    Error error;
    ck_assert(players_parse(NULL, line_format("plan:%s,random", PLANS[_i].plan).text,
                            &settings.lineup, &error));
    if (!PLANS[_i].named)
        memset(settings.board.names, 0, sizeof settings.board.names);
    ck_assert_str_eq(
        plan_sentences(&settings, &settings.board.prices, &settings.lineup.strategies[0]).text,
        PLANS[_i].words);
}
