#include "game/verify/summary/pool.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "game/verify/summary/wins.h"

enum { LEAST_RUNNING = 10, MEANS = 1 << ANSWER_ROUNDS | 1 << ANSWER_TURNS };

const char *answer_name(Answer answer)
{
    static const char *const names[ANSWER_COUNT] = {
        N_("the number of games"), N_("the number of timeouts"), N_("the mean length"),
        N_("the mean length"),     N_("each player's wins"),     N_("who wins most")};
    return _(names[answer]);
}

const char *answer_option(Answer answer)
{
    static const char *const options[ANSWER_COUNT] = {"--games", "--timeouts", NULL,
                                                      NULL,      "--wins",     ""};
    return options[answer] ? options[answer] : _("--mean-rounds or --mean-turns");
}

static uint32_t answers_in(const Claim *claim)
{
    const PrintedFigure *figures = claim->figures;
    return (claim->games > 0 ? 1U << ANSWER_GAMES : 0) |
           (figures[MEASURE_TIMEOUTS].given ? 1U << ANSWER_TIMEOUTS : 0) |
           (figures[MEASURE_ROUNDS].given || figures[MEASURE_TURNS].given ? MEANS : 0) |
           (figures[MEASURE_WINS].given ? 1U << ANSWER_WINS : 0);
}

bool pool_lacks(const Pool *pool, Answer answer)
{
    return !(answers_in(&pool->claim) >> answer & 1);
}

static Claim claim_of(const PrintedSummary *summary, uint64_t games)
{
    Claim claim = {.games = games && !summary->counted ? games : summary->games, .runs = 1};
    claim.games = claim.games ? claim.games : DEFAULT_GAMES;
    claim.figures[MEASURE_TIMEOUTS] = summary->timeouts;
    claim.mean_unit_unknown = summary->turns.given && !summary->rounds.given;
    claim.figures[MEASURE_ROUNDS] = claim.mean_unit_unknown ? summary->turns : summary->rounds;
    if (summary->rounds.given)
        claim.figures[MEASURE_TURNS] = summary->turns;
    memcpy(claim.figures + MEASURE_WINS, summary->wins, sizeof summary->wins);
    return claim;
}

/* As a mean for a game, or a percentage of the games. */
static PrintedFigure per_game(const Claim *claim, Measure measure)
{
    const PrintedFigure figure = claim->figures[measure];
    if (!claim_is_count(claim, measure))
        return figure;
    return (PrintedFigure){true, true, 100 * figure.value / (double)claim->games,
                           .decimals = MOST_DECIMALS};
}

/* A figure that one of the two lacks is lost. The coarser rounding holds for the whole. */
static void add_claim(Claim *total, const Claim *claim)
{
    const double weight = (double)claim->games / (double)(total->games + claim->games);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        PrintedFigure *sum = &total->figures[measure];
        if (!sum->given || !claim->figures[measure].given) {
            *sum = (PrintedFigure){0};
        } else if (claim_is_count(total, measure) && claim_is_count(claim, measure)) {
            sum->value += claim->figures[measure].value;
        } else {
            const PrintedFigure more = per_game(claim, measure);
            *sum = per_game(total, measure);
            sum->value += weight * (more.value - sum->value);
            sum->decimals = MIN(sum->decimals, more.decimals);
        }
    }
    total->games += claim->games;
    total->runs++;
    total->mean_unit_unknown |= claim->mean_unit_unknown;
}

static bool are_alike(const Claim *one, const Claim *other)
{
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        if (fabs(per_game(one, measure).value - per_game(other, measure).value) > 1e-9)
            return false;
    /* A lone count may well come twice by chance. */
    return one->games == other->games && claim_given(one, 0) > 1;
}

/* A program that prints its totals after every game starts with one player's win alone. */
static bool are_running_totals(const PrintedSummaries *summaries)
{
    const PrintedSummary *first = summaries->items;
    const PrintedSummary *last = first + summaries->count - 1;
    bool games_rise = last > first;
    bool timeouts_rise = last->timeouts.value > first->timeouts.value;
    for (const PrintedSummary *summary = first; summary < last; summary++) {
        games_rise &= summary->games > 0 && summary[1].games > summary->games;
        timeouts_rise &= summary[1].timeouts.value >= summary->timeouts.value;
    }
    int winners_first = 0;
    int winners_last = 0;
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        winners_first += first->wins[player].value > 0;
        winners_last += last->wins[player].value > 0;
    }
    return (games_rise && summaries->count > 2) ||
           (summaries->count >= LEAST_RUNNING &&
            (timeouts_rise || (winners_first == 1 && winners_last > 2)));
}

/* For an answer that is impossible or ambiguous. */
static bool refuse(Pool *pool, Answer answer, Lookup seen, Error *error)
{
    if (seen.state == LOOKUP_IMPOSSIBLE) {
        error_set_at(error, pool->name, seen.line,
                     _("no correct program prints this: %s cannot be negative, infinite or nan"),
                     answer_name(answer));
        error->status = STATUS_IMPLAUSIBLE;
        pool->impossible = answer == ANSWER_TURNS ? MEANS : 1U << answer;
        return false;
    }
    if (seen.other_line && seen.other_line != seen.line)
        return FAIL_AT(error, pool->name, seen.line,
                       _("this line and line %zu differ on %s; give the right figure with %s"),
                       seen.other_line, answer_name(answer), answer_option(answer));
    return FAIL_AT(error, pool->name, seen.line,
                   _("%s could be read in more than one way here; give the right figure with %s"),
                   answer_name(answer), answer_option(answer));
}

static bool note_lookups(const PrintedSummary *summary, Pool *pool, Error *error)
{
    if (summary->odd_line > 0)
        return FAIL_AT(error, pool->name, summary->odd_line,
                       _("cannot tell which player won here; give --alias NAME=PLAYER"));
    uint32_t named = 0;
    for (Player player = 0; player < MAX_PLAYERS; player++)
        named |= (uint32_t)(summary->win_lines[player] > 0) << player;
    pool->passed_over |= named && !(pool->supplied >> ANSWER_WINS & 1) ? ~named : 0;
    pool->counted = summary->counted;
    for (Answer answer = 0; answer < ANSWER_WINNER; answer++) {
        const Lookup seen = summary->lookups[answer];
        Lookup *kept = &pool->lookups[answer];
        if (pool->summaries == 0 || (kept->state == LOOKUP_FOUND && seen.state != kept->state))
            *kept = seen.state == LOOKUP_MISSING ? (Lookup){.line = summary->first_line} : seen;
        if (seen.state >= LOOKUP_AMBIGUOUS && !(pool->supplied >> answer & 1))
            return refuse(pool, answer, seen, error);
    }
    return true;
}

static bool add_summaries(const PrintedSummaries *summaries, uint64_t games, Pool *pool,
                          Error *error)
{
    pool->running = are_running_totals(summaries);
    Claim previous = {0};
    for (size_t i = pool->running ? summaries->count - 1 : 0; i < summaries->count; i++) {
        const PrintedSummary *summary = &summaries->items[i];
        const Claim claim = claim_of(summary, games);
        if (!note_lookups(summary, pool, error))
            return false;
        if (pool->all.games + claim.games > MAX_GAMES)
            return FAIL_AT(error, pool->name, summary->first_line,
                           _("the runs have more than the limit of a trillion games in all"));
        pool->games_assumed |= games == 0 && summary->games == 0;
        pool->winners = pool->summaries == 0 ? summary->winners : 0;
        if (pool->summaries++ == 0) {
            pool->all = pool->claim = claim;
        } else if (are_alike(&previous, &claim)) {
            add_claim(&pool->all, &claim);
            pool->repeats++;
        } else {
            add_claim(&pool->all, &claim);
            add_claim(&pool->claim, &claim);
        }
        previous = claim;
    }
    return true;
}

static void override(Claim *claim, const Claim *given, Player players, bool games_known)
{
    const uint32_t supplied = answers_in(given);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const bool is_mean = measure == MEASURE_ROUNDS || measure == MEASURE_TURNS;
        if (given->figures[measure].given || (is_mean && supplied & MEANS))
            claim->figures[measure] = given->figures[measure];
    }
    claim->mean_unit_unknown &= !(supplied & MEANS);
    if (supplied >> ANSWER_WINS & 1)
        wins_settle_given(claim, players, games_known);
}

static void apply_options(Pool *pool, const Claim *given, Player players)
{
    const uint64_t games = pool->claim.games;
    const bool known = !pool->games_assumed || pool->summaries > 1;
    override(&pool->all, given, players, known);
    override(&pool->claim, given, players, known);
    pool->games_assumed &= pool->claim.games == games;
}

void pool_of_options(const Claim *given, Player players, Pool *pool)
{
    const Claim blank = {.games = given->games ? given->games : DEFAULT_GAMES, .runs = 1};
    *pool = (Pool){.games_assumed = given->games == 0,
                   .supplied = answers_in(given),
                   .all = blank,
                   .claim = blank};
    apply_options(pool, given, players);
}

bool pool_read(const char *path, const Settings *settings, const AliasTable *aliases,
               const Claim *given, Pool *pool, Error *error)
{
    Source source;
    if (!source_read(&source, path, SUMMARY_LIMIT_MIB, error))
        return false;
    PrintedSummaries summaries;
    pool_of_options(given, settings->lineup.count, pool);
    pool->name = source.name;
    bool read = summaries_read(&source, settings, aliases, given->games, &summaries, error);
    source_free(&source);
    if (read && summaries.count > 0) {
        pool->games_assumed = false;
        for (size_t i = 0; i < aliases->count; i++)
            if (!(summaries.items->used_aliases >> i & 1))
                line_join(&pool->unused_aliases, ", ",
                          text_fit(aliases->items[i].name.text, 40).text);
        read = add_summaries(&summaries, given->games, pool, error);
        apply_options(pool, given, settings->lineup.count);
    }
    summaries_free(&summaries);
    if (read && claim_given(&pool->claim, 0) == 0)
        return FAIL_AT(error, pool->name, 0,
                       _("no answer was found: a figure needs a word beside it, such as 'timeout', "
                         "'average' or a strategy's name. Give them with --timeouts, "
                         "--mean-rounds and --wins"));
    return read;
}
