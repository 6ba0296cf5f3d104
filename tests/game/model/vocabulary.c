/* The referee and verify know the strategies by the same names. */
#include "game/fixture.h"
#include "game/referee/log/names.h"
#include "game/verify/summary/read.h"
#include "support/test.h"

/* Each row has a line-up, and what a program calls its players. */
static const char *const NAMES[][5] = {
    {"impulsive,demanding,cautious,random", "Impulsivo", "Exigente", "Cauteloso", "Aleatório"},
    {"impulsive,demanding,cautious,random", "inpulsivo", "exijente", "calteloso", "aletorio"},
    {"impulsive,demanding,cautious,random", "IMPULSE", "exacting", "cuidadoso", "rand"},
    {"impulsive,demanding,cautious,random", "impulsiva", "picky", "cauto", "randomizer"},
    {"cautious,demanding,random,impulsive", "wary", "demander", "aleatoria", "impulsive"},
    {"investor,thrifty,early,cautious", "investidor", "Econômico", "apressado", "prudente"},
    {"investor,thrifty,early,cautious", "Investor", "thrifty", "early", "careful"},
};

TEST_EACH(verify_knows_each_name, NAMES)
{
    const char *const *row = NAMES[_i];
    const Settings settings = flat_settings(1, 1, row[0]);
    Line text =
        line_format("%s: 40%%\n%s: 30%%\n%s: 20%%\n%s: 10%%\n", row[4], row[3], row[2], row[1]);
    PrintedSummaries summaries;
    Error error;
    ck_assert(summaries_read(&(Source){.name = "output", .text = text.text}, &settings, NULL, 0,
                             &summaries, &error));
    ck_assert_uint_eq(summaries.count, 1);
    for (Player player = 0; player < settings.lineup.count; player++)
        ck_assert_double_eq(summaries.items[0].wins[player].value, 10 * (player + 1));
    summaries_free(&summaries);
}

TEST_EACH(the_referee_knows_each_name, NAMES)
{
    const char *const *row = NAMES[_i];
    const Lineup lineup = flat_settings(1, 1, row[0]).lineup;
    Names names;
    Error error;
    ck_assert(names_start(&names, &lineup, &(Aliases){.count = 0}, &error));
    for (Player player = 0; player < lineup.count; player++)
        ck_assert_int_eq(names_find_mover(&names, row[1 + player]), player);
}
