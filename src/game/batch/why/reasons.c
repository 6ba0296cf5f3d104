/* Each trait is a figure of the accounts, with a sentence that is true of a player who is ahead of
 * every other in it. Of each topic, the trait in which the winner is furthest ahead is told. */
#include "game/batch/why/reasons.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "game/display/answers.h"
#include "game/play/start.h"

/* How many times the next player's figure the winner's must be, or the reverse. */
static const double LEAST_RATIO = 1.05;
/* The share of games that must end in some way before that way explains anything. */
static const double LEAST_COMMON = 0.2;

typedef struct {
    const Settings *settings;
    const Accounts *accounts;
    Player players;
    uint32_t opening_end;
} Facts;

/* A figure is NAN for a player to whom it does not apply. */

static double bought(const Facts *facts, Player player)
{
    return accounts_opening_mean(facts->accounts, player, ITEM_BOUGHT);
}

static double spent(const Facts *facts, Player player)
{
    return accounts_opening_mean(facts->accounts, player, ITEM_SPENT);
}

static double rent_received(const Facts *facts, Player player)
{
    return accounts_opening_mean(facts->accounts, player, ITEM_RENT_RECEIVED);
}

static double rent_paid(const Facts *facts, Player player)
{
    return accounts_opening_mean(facts->accounts, player, ITEM_RENT_PAID);
}

/* From a position, some of the rent comes from what was owned already. */
static double rent_a_property(const Facts *facts, Player player)
{
    return bought(facts, player) > 0 && !facts->settings->start
               ? rent_received(facts, player) / bought(facts, player)
               : NAN;
}

static double rent_for_100(const Facts *facts, Player player)
{
    return facts->settings->start ? NAN : accounts_return(facts->accounts, player);
}

static double out_early(const Facts *facts, Player player)
{
    double most = 0;
    for (Player each = 0; each < facts->players; each++)
        most = fmax(most, accounts_out_by(facts->accounts, each, facts->opening_end));
    return most < LEAST_COMMON ? NAN : accounts_out_by(facts->accounts, player, facts->opening_end);
}

static double bankruptcies_caused(const Facts *facts, Player player)
{
    uint64_t caused = 0;
    uint64_t all = 0;
    for (Player each = 0; each < facts->players; each++) {
        caused += facts->accounts->of[each].bankrupt_to[player];
        all += facts->accounts->of[each].bankruptcies.total;
    }
    return stats_share(all, facts->accounts->tally.games) < LEAST_COMMON ? NAN
                                                                         : stats_share(caused, all);
}

static double timeouts_won(const Facts *facts, Player player)
{
    const Tally *tally = &facts->accounts->tally;
    return stats_share(tally->timeouts, tally->games) < LEAST_COMMON
               ? NAN
               : stats_share(tally->timeout_wins[player], tally->timeouts);
}

typedef enum { TOPIC_BUYING, TOPIC_LASTING, TOPIC_ENDING, TOPIC_COUNT } ReasonTopic;
typedef enum { UNIT_MONEY, UNIT_COUNT, UNIT_SHARE } Unit;

typedef struct {
    ReasonTopic topic;
    Unit unit;
    double (*figure)(const Facts *facts, Player player);
    bool less_is_ahead;
    /* With the winner's figure and the others'; after the opening's last round, if it is of that.
     */
    const char *sentence;
} Trait;

static const Trait TRAITS[] = {
    {TOPIC_BUYING, UNIT_MONEY, rent_a_property, false,
     N_("It buys the properties that earn most: by round %s each has brought it %s in rent, "
        "against %s for the others.")},
    {TOPIC_BUYING, UNIT_MONEY, rent_for_100, false,
     N_("Its money works hardest: by round %s each 100 spent has brought it %s in rent, against %s "
        "for the others.")},
    {TOPIC_BUYING, UNIT_COUNT, bought, false,
     N_("It buys the most: by round %s it has bought %s properties, against %s for the others.")},
    {TOPIC_BUYING, UNIT_MONEY, spent, true,
     N_("It keeps its money: by round %s it has spent %s, against %s for the others.")},
    {TOPIC_LASTING, UNIT_SHARE, out_early, true,
     N_("It survives best: by round %s it is bankrupt in %s of the games, against %s for the "
        "others.")},
    {TOPIC_LASTING, UNIT_MONEY, rent_received, false,
     N_("It collects the most rent: by round %s it has earned %s, against %s for the others.")},
    {TOPIC_LASTING, UNIT_MONEY, rent_paid, true,
     N_("It pays the least rent: by round %s it has paid %s, against %s for the others.")},
    {TOPIC_ENDING, UNIT_SHARE, bankruptcies_caused, false,
     N_("Its rents cause %s of all bankruptcies, against %s for the others.")},
    {TOPIC_ENDING, UNIT_SHARE, timeouts_won, false,
     N_("It is the richest in %s of the games that time out, against %s for the others.")},
};

/* A trait's figures: the winner's, and the range of the others'. */
typedef struct {
    const Trait *trait;
    double own;
    Interval others;
    double ratio; /* above 1 if the winner is ahead; may be NAN */
} TraitStanding;

static TraitStanding standing_in(const Trait *trait, const Facts *facts, Player winner)
{
    TraitStanding standing = {trait, trait->figure(facts, winner), {NAN, NAN}, 0};
    for (Player player = 0; player < facts->players; player++) {
        const bool is_rival = player != winner && start_has_player(facts->settings, player);
        const double figure = is_rival ? trait->figure(facts, player) : NAN;
        standing.others =
            (Interval){fmin(standing.others.low, figure), fmax(standing.others.high, figure)};
    }
    standing.ratio = trait->less_is_ahead ? standing.others.low / standing.own
                                          : standing.own / standing.others.high;
    return standing;
}

static Figure figure_in(Unit unit, double value)
{
    if (unit == UNIT_SHARE)
        return answer_percent(value, 0);
    return figure_fixed(value, unit == UNIT_COUNT || (value > 0 && value < 10));
}

static Line tell(const TraitStanding *standing, const Facts *facts)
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
    return line_format(_(trait->sentence), figure_count(facts->opening_end).text, own.text,
                       others.text);
}

Line reasons_heading(const Roster *roster, const Accounts *accounts)
{
    const Ranking ranking = tally_rank(&accounts->tally, roster->count);
    return ranking.leaders == 1 ? line_format(_("What sets %s apart from the others"),
                                              roster->names[ranking.order[0]].text)
                                : line_format("%s", _("Nobody leads in these games"));
}

Line reasons_sentences(const Settings *settings, const Accounts *accounts, const char *separator)
{
    const Facts facts = {settings, accounts, settings->lineup.count,
                         accounts_opening_end(settings)};
    const Ranking ranking = tally_rank(&accounts->tally, facts.players);
    Line sentences = {""};
    if (ranking.leaders != 1)
        return sentences;
    TraitStanding best[TOPIC_COUNT] = {{0}};
    for (const Trait *trait = TRAITS; trait < TRAITS + COUNT_OF(TRAITS); trait++) {
        const TraitStanding standing = standing_in(trait, &facts, ranking.order[0]);
        if (standing.ratio >= LEAST_RATIO && standing.ratio > best[trait->topic].ratio)
            best[trait->topic] = standing;
    }
    /* The greater difference leads; the ending comes last. */
    const bool lasting_leads = best[TOPIC_LASTING].ratio > best[TOPIC_BUYING].ratio;
    const ReasonTopic order[] = {lasting_leads ? TOPIC_LASTING : TOPIC_BUYING,
                                 lasting_leads ? TOPIC_BUYING : TOPIC_LASTING, TOPIC_ENDING};
    for (size_t i = 0; i < COUNT_OF(order); i++)
        if (best[order[i]].trait)
            line_join(&sentences, separator, tell(&best[order[i]], &facts).text);
    if (!sentences.text[0])
        return line_format("%s", _("No figure of its buying, rents or bankruptcies stands out."));
    if (!ranking.decided)
        line_join(&sentences, separator,
                  _("Its lead could be luck, and so could these differences."));
    return sentences;
}
