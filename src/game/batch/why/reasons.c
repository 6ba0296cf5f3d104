/* Each trait is a figure of the accounts, with a sentence that is true of a player who is ahead of
 * every other in it. Of each topic, the trait in which the winner is furthest ahead is told. */
#include "game/batch/why/report.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "game/display/answers.h"
#include "game/play/start.h"

/* How many times the next player's figure the winner's must be, or the reverse. */
static const double LEAST_RATIO = 1.05;
/* The share of games that must end in some way before that way explains anything. */
static const double LEAST_COMMON = 0.2;

/* A figure is NAN for a player to whom it does not apply. */

/* From a position, some of the rent comes from what was owned already. */
static double rent_a_property(const BatchResults *results, Player player)
{
    const double *sums = results->accounts.of[player].sums[PERIOD_OPENING];
    return sums[ITEM_BOUGHT] > 0 && !results->settings.start
               ? sums[ITEM_RENT_RECEIVED] / sums[ITEM_BOUGHT]
               : NAN;
}

static double rent_for_100(const BatchResults *results, Player player)
{
    return results->settings.start ? NAN : accounts_return(&results->accounts, player);
}

static double out_early(const BatchResults *results, Player player)
{
    const uint32_t round = accounts_opening_end(&results->settings);
    double most = 0;
    for (Player each = 0; each < results->roster.count; each++)
        most = fmax(most, accounts_out_by(&results->accounts, each, round));
    return most < LEAST_COMMON ? NAN : accounts_out_by(&results->accounts, player, round);
}

static double bankruptcies_caused(const BatchResults *results, Player player)
{
    uint64_t caused = 0;
    uint64_t all = 0;
    for (Player each = 0; each < results->roster.count; each++) {
        caused += results->accounts.of[each].bankrupt_to[player];
        all += results->accounts.of[each].bankruptcies.total;
    }
    return stats_share(all, results->accounts.tally.games) < LEAST_COMMON
               ? NAN
               : stats_share(caused, all);
}

static double timeouts_won(const BatchResults *results, Player player)
{
    const Tally *tally = &results->accounts.tally;
    return stats_share(tally->timeouts, tally->games) < LEAST_COMMON
               ? NAN
               : stats_share(tally->timeout_wins[player], tally->timeouts);
}

typedef enum { TOPIC_BUYING, TOPIC_LASTING, TOPIC_ENDING, TOPIC_COUNT } ReasonTopic;
typedef enum { UNIT_MONEY, UNIT_COUNT, UNIT_SHARE } Unit;
typedef enum { AHEAD_WITH_MORE, AHEAD_WITH_LESS } Ahead;

typedef struct {
    /* With the winner's figure and the others', after the opening's last round if it has one. */
    const char *sentence;
    ReasonTopic topic;
    Unit unit;
    Ahead ahead;
    Item item; /* without a `figure`, it is the opening's mean of this */
    double (*figure)(const BatchResults *results, Player player);
} Trait;

static const Trait TRAITS[] = {
    {N_("It buys the properties that earn most: by round %s each has brought it %s in rent, "
        "against %s for the others."),
     TOPIC_BUYING, UNIT_MONEY, AHEAD_WITH_MORE, .figure = rent_a_property},
    {N_("Its money works hardest: by round %s each 100 spent has brought it %s in rent, against %s "
        "for the others."),
     TOPIC_BUYING, UNIT_MONEY, AHEAD_WITH_MORE, .figure = rent_for_100},
    {N_("It buys the most: by round %s it has bought %s properties, against %s for the others."),
     TOPIC_BUYING, UNIT_COUNT, AHEAD_WITH_MORE, .item = ITEM_BOUGHT},
    {N_("It keeps its money: by round %s it has spent %s, against %s for the others."),
     TOPIC_BUYING, UNIT_MONEY, AHEAD_WITH_LESS, .item = ITEM_SPENT},
    {N_("It survives best: by round %s it is bankrupt in %s of the games, against %s for the "
        "others."),
     TOPIC_LASTING, UNIT_SHARE, AHEAD_WITH_LESS, .figure = out_early},
    {N_("It collects the most rent: by round %s it has earned %s, against %s for the others."),
     TOPIC_LASTING, UNIT_MONEY, AHEAD_WITH_MORE, .item = ITEM_RENT_RECEIVED},
    {N_("It pays the least rent: by round %s it has paid %s, against %s for the others."),
     TOPIC_LASTING, UNIT_MONEY, AHEAD_WITH_LESS, .item = ITEM_RENT_PAID},
    {N_("Its rents cause %s of all bankruptcies, against %s for the others."), TOPIC_ENDING,
     UNIT_SHARE, AHEAD_WITH_MORE, .figure = bankruptcies_caused},
    {N_("It is the richest in %s of the games that time out, against %s for the others."),
     TOPIC_ENDING, UNIT_SHARE, AHEAD_WITH_MORE, .figure = timeouts_won},
};

/* A trait's figures: the winner's, and the range of the others'. */
typedef struct {
    const Trait *trait;
    double own;
    Interval others;
    double ratio; /* above 1 if the winner is ahead; may be NAN */
} TraitStanding;

static double figure_of(const Trait *trait, const BatchResults *results, Player player)
{
    return trait->figure ? trait->figure(results, player)
                         : accounts_mean(&results->accounts, player, PERIOD_OPENING, trait->item);
}

static TraitStanding standing_in(const Trait *trait, const BatchResults *results, Player winner)
{
    TraitStanding standing = {trait, figure_of(trait, results, winner), {NAN, NAN}, 0};
    for (Player player = 0; player < results->roster.count; player++) {
        const bool is_rival = player != winner && start_has_player(&results->settings, player);
        const double figure = is_rival ? figure_of(trait, results, player) : NAN;
        standing.others =
            (Interval){fmin(standing.others.low, figure), fmax(standing.others.high, figure)};
    }
    standing.ratio = trait->ahead == AHEAD_WITH_LESS ? standing.others.low / standing.own
                                                     : standing.own / standing.others.high;
    return standing;
}

static Figure figure_in(Unit unit, double value)
{
    if (unit == UNIT_SHARE)
        return answer_percent(value, 0);
    return figure_fixed(value, unit == UNIT_COUNT || (value > 0 && value < 10));
}

static Line tell(const TraitStanding *standing, const BatchResults *results)
{
    const Trait *trait = standing->trait;
    const Figure own = figure_in(trait->unit, standing->own);
    const Figure low = figure_in(trait->unit, standing->others.low);
    const Figure high = figure_in(trait->unit, standing->others.high);
    const Line others = strcmp(low.text, high.text) == 0
                            ? line_format("%s", low.text)
                            : line_format(_("%s to %s"), low.text, high.text);
    if (trait->topic == TOPIC_ENDING)
        return line_format(_(trait->sentence), own.text, others.text);
    return line_format(_(trait->sentence),
                       figure_count(accounts_opening_end(&results->settings)).text, own.text,
                       others.text);
}

Line reasons_heading(const BatchResults *results)
{
    const Ranking ranking = tally_rank(&results->accounts.tally, results->roster.count);
    return ranking.leaders == 1 ? line_format(_("What sets %s apart from the others"),
                                              results->roster.names[ranking.order[0]].text)
                                : line_format("%s", _("Nobody leads in these games"));
}

Line reasons_sentences(const BatchResults *results, const char *separator)
{
    const Ranking ranking = tally_rank(&results->accounts.tally, results->roster.count);
    Line sentences = {""};
    if (ranking.leaders != 1)
        return sentences;
    TraitStanding best[TOPIC_COUNT] = {{0}};
    for (const Trait *trait = TRAITS; trait < TRAITS + COUNT_OF(TRAITS); trait++) {
        const TraitStanding standing = standing_in(trait, results, ranking.order[0]);
        if (standing.ratio >= LEAST_RATIO && standing.ratio > best[trait->topic].ratio)
            best[trait->topic] = standing;
    }
    /* The greater difference leads; the ending comes last. */
    const bool lasting_leads = best[TOPIC_LASTING].ratio > best[TOPIC_BUYING].ratio;
    const ReasonTopic order[] = {lasting_leads ? TOPIC_LASTING : TOPIC_BUYING,
                                 lasting_leads ? TOPIC_BUYING : TOPIC_LASTING, TOPIC_ENDING};
    for (size_t i = 0; i < COUNT_OF(order); i++)
        if (best[order[i]].trait)
            line_join(&sentences, separator, tell(&best[order[i]], results).text);
    if (!sentences.text[0])
        return line_format("%s", _("No figure of its buying, rents or bankruptcies stands out."));
    if (!ranking.decided)
        line_join(&sentences, separator,
                  _("Its lead could be luck, and so could these differences."));
    return sentences;
}
