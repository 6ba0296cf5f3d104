#include "game/solve/findings.h"

#include <ctype.h>
#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/display/answers.h"
#include "game/display/settings_text.h"
#include "io/prose.h"

enum {
    LEAST_RUN = 3, /* squares in a row that are given by their ends */
    MOST_NAMED = 12,
    WIDEST_NAMES = 70, /* past which squares go by their numbers */
};

Line plan_threshold_text(int32_t threshold)
{
    if (threshold == 0 || threshold == NEVER)
        return line_format("%s", threshold == 0 ? _("always") : _("never"));
    return line_format(_("keep %s"), figure_whole(threshold).text);
}

/* The squares that share a threshold. */
typedef struct {
    int32_t threshold;
    uint32_t squares;
} Group;

/* Returns how many there are; they come by rising threshold. */
static int groups_of(const Strategy *plan, const Prices *prices, Group groups[SQUARES])
{
    int count = 0;
    for (uint32_t left = ALL_SQUARES; left; left &= ~groups[count++].squares) {
        Group *group = &groups[count];
        *group = (Group){NEVER, 0};
        for (uint32_t rest = left; rest; rest &= rest - 1) {
            const int square = __builtin_ctz(rest);
            const int32_t threshold = strategy_threshold(plan, prices, square);
            if (threshold < group->threshold)
                *group = (Group){threshold, 0};
            group->squares |= (uint32_t)(threshold == group->threshold) << square;
        }
    }
    return count;
}

/* By number where `settings` is NULL. */
static Line square_word(const Settings *settings, int square)
{
    return settings ? square_name(settings, square) : line_format("%d", square + 1);
}

static Line list_squares(const Settings *settings, uint32_t squares)
{
    Line list = {""};
    Line last = {""};
    while (squares) {
        const int first = __builtin_ctz(squares);
        const int run = __builtin_ctz(~(squares >> first));
        const int taken = run >= LEAST_RUN ? run : 1;
        if (last.text[0])
            line_join(&list, ", ", last.text);
        last = square_word(settings, first);
        if (taken > 1)
            last = line_format(settings ? _("all from %s to %s") : _("%s to %s"), last.text,
                               square_word(settings, first + taken - 1).text);
        squares &= ~(((1U << taken) - 1) << first);
    }
    return list.text[0] ? line_format(_("%s and %s"), list.text, last.text) : last;
}

/* An empty line, unless these are just the squares with the highest rents, or with the lowest. */
static Line name_by_rent(const Prices *prices, uint32_t squares)
{
    AmountRange rents[2] = {{INT32_MAX, 0}, {INT32_MAX, 0}}; /* of the others, and of these */
    for (int square = 0; square < SQUARES; square++) {
        AmountRange *range = &rents[squares >> square & 1];
        range->low = MIN(range->low, prices->rent[square]);
        range->high = MAX(range->high, prices->rent[square]);
    }
    if (rents[1].low > rents[0].high)
        return line_format(_("the squares whose rent is %s or more"),
                           figure_whole(rents[1].low).text);
    if (rents[1].high < rents[0].low)
        return line_format(_("the squares whose rent is %s or less"),
                           figure_whole(rents[1].high).text);
    return (Line){""};
}

static Line name_squares(const Settings *settings, const Prices *prices, uint32_t squares)
{
    const int count = __builtin_popcount(squares);
    const Line by_rent = name_by_rent(prices, squares);
    if (count >= LEAST_RUN && by_rent.text[0])
        return by_rent;
    const Line by_name = list_squares(settings, squares);
    bool named = text_width(by_name.text) <= WIDEST_NAMES;
    for (int square = 0; square < SQUARES; square++)
        named &= settings->board.names[square][0] != '\0';
    return named ? by_name
                 : line_format(ngettext("square %s", "squares %s", (unsigned)count),
                               list_squares(NULL, squares).text);
}

static Line clause(int32_t threshold, const char *squares)
{
    if (threshold == 0 || threshold == NEVER)
        return line_format(threshold == 0 ? _("always buy %s") : _("never buy %s"), squares);
    return line_format(_("buy %s only with %s to spare"), squares, figure_whole(threshold).text);
}

static Line sentence_of(Line clauses)
{
    clauses.text[0] = (char)toupper((unsigned char)clauses.text[0]);
    line_append(&clauses, ".");
    return clauses;
}

static Line one_for_all(int32_t threshold)
{
    if (threshold == 0 || threshold == NEVER)
        return line_format("%s",
                           threshold == 0 ? _("Buy whatever you can pay for.") : _("Buy nothing."));
    return line_format(_("Buy any square, but only with %s to spare."),
                       figure_whole(threshold).text);
}

static Line square_sentences(const Settings *settings, const Prices *prices, const Strategy *plan)
{
    Group groups[SQUARES];
    const int count = groups_of(plan, prices, groups);
    if (count == 1)
        return one_for_all(groups[0].threshold);
    /* The largest group is "the rest", but what is always bought is the heart of a plan, and is
     * named unless it is nearly everything. */
    const bool names_first =
        groups[0].threshold == 0 && __builtin_popcount(groups[0].squares) <= MOST_NAMED;
    int rest = names_first;
    for (int i = rest; i < count; i++)
        if (__builtin_popcount(groups[i].squares) >= __builtin_popcount(groups[rest].squares))
            rest = i;
    Line clauses = {""};
    for (int i = 0; i < count; i++)
        if (i != rest)
            line_join(
                &clauses, "; ",
                clause(groups[i].threshold, name_squares(settings, prices, groups[i].squares).text)
                    .text);
    return line_format("%s %s", sentence_of(clauses).text,
                       sentence_of(clause(groups[rest].threshold, _("the rest"))).text);
}

Line plan_sentences(const Settings *settings, const Prices *prices, const Strategy *plan)
{
    Line text = square_sentences(settings, prices, plan);
    const Term *early = strategy_term(plan, CONDITION_EARLY);
    if (early)
        line_join(
            &text, " ",
            line_format(_("Buy nothing after round %s."), figure_whole(early->value).text).text);
    return text;
}

Line strategy_name(const Strategy *strategy)
{
    return line_format("%s",
                       roster_of(&(Lineup){.strategies = {*strategy}, .count = 1}).names[0].text);
}

bool findings_shows(const Solution *solution, Entrant entrant)
{
    return entrant != ENTRANT_SIMPLE || solution->search.by_square ||
           solution->search.best.term_count > 1;
}

Line findings_name(const Settings *settings, const Solution *solution, Entrant entrant)
{
    const Search *search = &solution->search;
    if (entrant == ENTRANT_BEFORE)
        return line_format("%s", roster_of(&settings->lineup).names[solution->player].text);
    if (entrant == ENTRANT_SIMPLE)
        return strategy_name(&search->simple);
    return search->by_square ? line_format("%s", _("this plan")) : strategy_name(&search->best);
}

double findings_share(const Solution *solution, Entrant entrant)
{
    const Search *search = &solution->search;
    const double seen[] = {search->first_share, search->simple_share, search->best_share};
    const Tally *tally = &solution->tallies[entrant];
    return tally->games > 0 ? tally_share(tally, solution->player) : seen[entrant];
}

Interval findings_interval(const Solution *solution, Entrant entrant)
{
    const Tally *tally = &solution->tallies[entrant];
    return tally->games > 0 ? stats_share_interval(tally->wins[solution->player], tally->games)
                            : (Interval){0};
}

static Style style_of(const Solution *solution, Entrant entrant)
{
    return entrant == ENTRANT_BEST ? style_series(solution->player) : STYLE_MUTED;
}

Line findings_share_text(const Solution *solution, Entrant entrant)
{
    const Tally *tally = &solution->tallies[entrant];
    return tally->games > 0
               ? answer_share(tally->wins[solution->player], tally->games)
               : line_format("%s", answer_percent(findings_share(solution, entrant), 1).text);
}

Table findings_table(const Settings *settings, const Solution *solution, bool headed)
{
    const TableColumn columns[] = {
        {headed ? N_("strategy") : NULL, COLUMN_LEFT, .cut_to = 12},
        {headed ? N_("share") : NULL, .gap = COLUMN_GAP_ONE, .least = 6},
        {.screen_only = true, .gap = COLUMN_GAP_ONE, .least = 6, .drop = 1, .stretches = true},
        /* xgettext:no-c-format */
        {headed ? N_("95% interval") : NULL, .least = 12},
    };
    double most = 0;
    for (Entrant entrant = 0; entrant < ENTRANT_COUNT; entrant++)
        most = fmax(most, fmax(findings_share(solution, entrant),
                               findings_interval(solution, entrant).high));
    Table table = TABLE_OF(columns);
    for (Entrant entrant = 0; entrant < ENTRANT_COUNT; entrant++) {
        const Tally *tally = &solution->tallies[entrant];
        const double share = findings_share(solution, entrant);
        if (!findings_shows(solution, entrant) || (share == 0 && tally->games == 0))
            continue;
        const Style style = entrant == ENTRANT_BEST ? STYLE_STRONG : STYLE_PLAIN;
        table_add_styled(&table, style, findings_name(settings, solution, entrant).text);
        table_add_styled(&table, style, findings_share_text(solution, entrant).text);
        TableCell *bar = table_add_bar(&table, style_of(solution, entrant), share / most);
        bar->low = findings_interval(solution, entrant).low / most;
        bar->high = findings_interval(solution, entrant).high / most;
        table_add_styled(&table, STYLE_MUTED,
                         tally->games > 0 ? answer_interval(tally, solution->player).text : "");
    }
    return table;
}

Line findings_headline(const Settings *settings, const Solution *solution)
{
    const Line before = findings_name(settings, solution, ENTRANT_BEFORE);
    if (solution->search.by_square)
        return line_format(_("%s wins %s of the games. In its place, the best plan found wins %s."),
                           before.text, findings_share_text(solution, ENTRANT_BEFORE).text,
                           findings_share_text(solution, ENTRANT_BEST).text);
    return line_format(
        _("%s wins %s of the games. In its place, the best strategy found, %s, wins %s."),
        before.text, findings_share_text(solution, ENTRANT_BEFORE).text,
        findings_name(settings, solution, ENTRANT_BEST).text,
        findings_share_text(solution, ENTRANT_BEST).text);
}

Line findings_simple(const Settings *settings, const Solution *solution)
{
    const Line name = findings_name(settings, solution, ENTRANT_SIMPLE);
    const Paired wins = solution->best_against[ENTRANT_SIMPLE];
    if (!findings_shows(solution, ENTRANT_SIMPLE))
        return line_format("%s", _("No second condition was found that makes it win more."));
    if (wins.only_first + wins.only_second == 0)
        return line_format(_("A simpler strategy, %s, wins the very same games."), name.text);
    if (fabs(paired_lead(wins)) <= paired_margin(wins))
        return line_format(_("A simpler strategy, %s, wins about as often."), name.text);
    return line_format(
        paired_lead(wins) > 0 ? _("The best simple strategy, %s, wins %s fewer games in 100.")
                              : _("A simpler strategy, %s, wins %s more games in 100."),
        name.text, answer_points(100 * fabs(paired_lead(wins)), 100 * paired_margin(wins)).text);
}

Line findings_limits(const char *limits, const Solution *solution)
{
    const uint64_t games = solution->tallies[ENTRANT_BEST].games;
    Line text = line_format("%s ", limits);
    line_append(&text,
                ngettext("The shares come from %s game that the search never saw.",
                         "The shares come from %s games that the search never saw.", games),
                figure_count(games).text);
    return text;
}

Line findings_caveat(const Solution *solution)
{
    Line caveat = findings_limits(
        _("This is the best found against these opponents, not the best possible play."), solution);
    if (!solution_is_whole(solution))
        line_join(&caveat, " ",
                  solution->searched ? _("These results are partial: the measuring was stopped.")
                                     : _("These results are partial: the search was stopped."));
    return caveat;
}

Line findings_caption(const Settings *settings, const Solution *solution)
{
    const Roster roster = roster_of(&settings->lineup);
    Line opponents = {""};
    for (Player player = 0; player < roster.count; player++)
        if (player != solution->player)
            line_join(&opponents, ", ", roster.names[player].text);
    Line caption = settings_batch_caption(settings, solution->tallies[ENTRANT_BEST].games);
    line_join(&caption, " · ", line_format(_("against %s"), opponents.text).text);
    return caption;
}

Line findings_advice(const Settings *settings, const Solution *solution)
{
    const Search *search = &solution->search;
    return search->by_square
               ? plan_sentences(settings, &search->prices, &search->best)
               : line_format("%s", _("Each game draws its own board, so a plan by square would "
                                     "mean nothing."));
}

void findings_print_end(FILE *out, Line caveat, Line caption, const Strategy *entry)
{
    putc('\n', out);
    prose_paragraph(out, 0, caveat.text);
    prose_paragraph(out, 0, caption.text);
    prose_print(out, "\n%s\n%s\n", _("As an entry of --players:"), strategy_entry(entry).text);
}

void plan_add_ring(Picture *picture, const Settings *settings, const Prices *prices,
                   const Strategy *plan, TileRing middle, Player player)
{
    RingTile tiles[SQUARES];
    for (int square = 0; square < SQUARES; square++) {
        const int32_t threshold = strategy_threshold(plan, prices, square);
        const Line terms = line_format("%s / %s", figure_whole(prices->price[square]).text,
                                       figure_whole(prices->rent[square]).text);
        tiles[square] = (RingTile){line_format("%d", square + 1),
                                   square_name(settings, square),
                                   {plan_threshold_text(threshold), terms},
                                   style_series(player),
                                   threshold == 0       ? 1
                                   : threshold == NEVER ? 0
                                                        : 0.25};
    }
    picture_add_ring(picture, NULL, &(TileRing){tiles, SQUARES, middle.text, middle.bars});
    picture_footnote(picture, _("Each square shows its price and rent. “keep” is what must be left "
                                "after paying."));
}

void findings_picture(Picture *picture, const Settings *settings, const Solution *solution)
{
    ChartBar bars[ENTRANT_COUNT];
    size_t count = 0;
    for (Entrant entrant = 0; entrant < ENTRANT_COUNT; entrant++)
        if (findings_shows(solution, entrant))
            bars[count++] = answer_bar(&solution->tallies[entrant], solution->player,
                                       findings_name(settings, solution, entrant).text,
                                       findings_share_text(solution, entrant).text,
                                       style_of(solution, entrant));
    const BarChart chart = {bars, count, answer_bar_axis()};
    picture_title(picture, findings_headline(settings, solution).text);
    picture_subtitle(picture, findings_simple(settings, solution).text);
    if (solution->search.by_square)
        plan_add_ring(picture, settings, &solution->search.prices, &solution->search.best,
                      (TileRing){.text = findings_advice(settings, solution).text, .bars = &chart},
                      solution->player);
    else
        picture_add_bars(picture, findings_advice(settings, solution).text, &chart);
    picture_footnote(picture, findings_caveat(solution).text);
    picture_footnote(picture, findings_caption(settings, solution).text);
}
