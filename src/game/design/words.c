#include "game/design/words.h"

#include <math.h>
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/parse.h"
#include "base/stats.h"

Settings design_named_settings(const Design *design, bool translated, Line *name)
{
    Settings settings = design->changed;
    if (design_same(&design->original, &settings))
        return settings;
    const char *format = N_("%s (edited)");
    *name = line_format(translated ? _(format) : format, text_fit(settings.board_name, 200).text);
    settings.board_name = name->text;
    return settings;
}

Line design_shares_verdict(const Design *design, const Roster *roster)
{
    const Line even = line_format("%s%%", figure_significant(100.0 / roster->count, 3).text);
    if (goal_shares_met(&design->after, roster->count))
        return line_format(_("Every share is within 1 point of %s."), even.text);
    const Player player = tally_least_even(&design->after, roster->count);
    const double share = tally_share(&design->after, player);
    /* A miss must not be rounded to a share that would pass. */
    const bool narrow = fabs(share - 1.0 / roster->count) < EVEN_TOLERANCE + 0.001;
    return line_format(_("The shares are not even: %s wins %s."), roster->names[player].text,
                       (narrow ? figure_percent(share, 3) : figure_share(share)).text);
}

Line design_timeouts_limit(const Goal *goal)
{
    return line_format("%s%%", figure_significant(100 * goal->timeouts, 6).text);
}

static Line length_verdict(const Design *design)
{
    const uint32_t length = design->goal.length;
    return line_format(goal_length_met(&design->after)
                           ? ngettext("The median game lasts at most %s round.",
                                      "The median game lasts at most %s rounds.", length)
                           : ngettext("The median game lasts more than %s round.",
                                      "The median game lasts more than %s rounds.", length),
                       figure_whole(length).text);
}

Line design_verdict(const Design *design, const Roster *roster)
{
    const Tally *tally = &design->after;
    if (tally->games == 0)
        return line_format("%s", _("No game was played."));
    const double timeouts = stats_share(tally->timeouts, tally->games);
    const bool narrow =
        timeouts > 0 && timeouts < 1 && fabs(timeouts - design->goal.timeouts) < 0.001;
    Line verdict = design_shares_verdict(design, roster);
    line_join(&verdict, " ",
              line_format(goal_timeouts_met(&design->goal, tally)
                              ? _("Timeouts are %s, within the limit of %s.")
                              : _("Timeouts are %s, over the limit of %s."),
                          (narrow ? figure_percent(timeouts, 3) : figure_share(timeouts)).text,
                          design_timeouts_limit(&design->goal).text)
                  .text);
    if (design->goal.length > 0)
        line_join(&verdict, " ", length_verdict(design).text);
    return verdict;
}

Line design_changes_summary(const Design *design)
{
    const Changes changes =
        changes_between(&design->original.board.prices, &design->changed.board.prices);
    if (changes.count == 0)
        return line_format("%s", _("No price or rent was changed."));
    if (changes.total == 0)
        return line_format(_("Changed %d of the 40 prices and rents."), changes.count);
    return line_format(_("Changed %d of the 40 prices and rents, by %s of their sum."),
                       changes.count,
                       figure_share((double)changes.moved / (double)changes.total).text);
}

static HintFigures figures_of(const Tally *tally, Player players)
{
    return (HintFigures){{tally_unevenness(tally, players),
                          stats_share(tally->timeouts, tally->games),
                          stats_share(tally->long_games, tally->games)}};
}

HintFigures design_hint_figures(const Design *design, bool applied)
{
    const Player players = design->changed.lineup.count;
    const HintFigures before = figures_of(&design->hint.before, players);
    const HintFigures after = figures_of(&design->hint.after, players);
    HintFigures figures = figures_of(&design->after, players);
    for (int i = 0; i < HINT_FIGURES && applied; i++)
        figures.of[i] = CLAMP(figures.of[i] + after.of[i] - before.of[i], 0, 1);
    return figures;
}

/* The figures that the hint lowers, or else those that it raises, with commas between. */
static Line hint_effects(const Design *design, bool helps, bool with_figures)
{
    static const char *const names[HINT_FIGURES] = {N_("the shares"), N_("the timeouts"),
                                                    N_("the length")};
    static const char *const formats[HINT_FIGURES] = {N_("largest gap from even %s → %s points"),
                                                      N_("timeouts %s%% → %s%%"),
                                                      N_("long games %s%% → %s%%")};
    const HintFigures before = design_hint_figures(design, false);
    const HintFigures after = design_hint_figures(design, true);
    Line list = {""};
    for (int i = 0; i < HINT_FIGURES; i++) {
        const Figure from = figure_fixed(100 * before.of[i], 1);
        const Figure to = figure_fixed(100 * after.of[i], 1);
        if (strcmp(from.text, to.text) != 0 && (after.of[i] < before.of[i]) == helps)
            line_join(&list, ", ",
                      with_figures ? line_format(_(formats[i]), from.text, to.text).text
                                   : _(names[i]));
    }
    return list;
}

Line design_hint(const Design *design, bool with_figures)
{
    enum { NAME_WIDTH = 24 };
    static const char *const advice[2][2] = {
        {N_("Hint: lower the price of square %d, %s, from %s to %s."),
         N_("Hint: raise the price of square %d, %s, from %s to %s.")},
        {N_("Hint: lower the rent of square %d, %s, from %s to %s."),
         N_("Hint: raise the rent of square %d, %s, from %s to %s.")}};
    const Hint *hint = &design->hint;
    const Settings *settings = &design->changed;
    if (!hint->found)
        return line_format("%s", _("No modest change of a price or a rent clearly helps. Balancing "
                                   "can change several at once."));
    const int square = hint->amount % SQUARES;
    const int32_t now = amount_get(&settings->board.prices, hint->amount);
    Line text = line_format(_(advice[hint->amount >= SQUARES][hint->value > now]), square + 1,
                            text_fit(square_name(settings, square).text, NAME_WIDTH).text,
                            figure_whole(now).text, figure_whole(hint->value).text);
    const Line helps = hint_effects(design, true, with_figures);
    const Line costs = hint_effects(design, false, with_figures);
    if (helps.text[0])
        line_join(&text, " ", line_format(_("Helps: %s."), helps.text).text);
    line_join(&text, " ",
              costs.text[0] ? line_format(_("Worsens: %s."), costs.text).text
                            : _("Nothing gets worse."));
    return text;
}

bool design_square_changed(const Design *design, int square)
{
    const Board *before = &design->original.board;
    const Board *after = &design->changed.board;
    return before->prices.price[square] != after->prices.price[square] ||
           before->prices.rent[square] != after->prices.rent[square] ||
           strcmp(before->names[square], after->names[square]) != 0;
}

static Line text_change(const char *before, const char *after)
{
    return strcmp(before, after) == 0 ? line_format("%s", after)
                                      : line_format("%s → %s", before, after);
}

static Line number_change(int64_t before, int64_t after)
{
    return text_change(figure_whole(before).text, figure_whole(after).text);
}

static Line amount_change(const Design *design, int amount)
{
    return number_change(amount_get(&design->original.board.prices, amount),
                         amount_get(&design->changed.board.prices, amount));
}

Line design_amount_text(const Design *design, int amount)
{
    return line_format(amount < SQUARES ? _("price %s") : _("rent %s"),
                       amount_change(design, amount).text);
}

Table design_changes_table(const Design *design)
{
    static const TableColumn columns[] = {
        {"#", .least = 2},
        {N_("name"), COLUMN_LEFT, .gap = COLUMN_GAP_ONE, .cut_to = 8},
        {.heading = N_("price")},
        {.heading = N_("rent")},
    };
    Table table = TABLE_OF(columns);
    for (int square = 0; square < SQUARES; square++) {
        if (!design_square_changed(design, square))
            continue;
        table_add_styled(&table, STYLE_MUTED, figure_whole(square + 1).text);
        table_add(&table, text_change(square_name(&design->original, square).text,
                                      square_name(&design->changed, square).text)
                              .text);
        table_add(&table, amount_change(design, square).text);
        table_add(&table, amount_change(design, SQUARES + square).text);
    }
    return table;
}

Line design_money(const Design *design)
{
    const Settings *before = &design->original;
    const Settings *after = &design->changed;
    Line balances = {""};
    for (Player player = 0; after->balances[0] && player < after->lineup.count; player++)
        line_join(&balances, "/", figure_whole(settings_balance(after, player)).text);
    if (!after->balances[0])
        balances = number_change(before->balance, after->balance);
    Line money = line_format(_("balance %s"), balances.text);
    line_join(&money, " · ",
              line_format(_("bonus %s"), number_change(before->bonus, after->bonus).text).text);
    return money;
}

const char *design_figure_name(const Roster *roster, int row)
{
    return row < roster->count    ? roster->names[row].text
           : row == roster->count ? _("timeouts")
                                  : _("rounds");
}

double design_figure_value(const Tally *tally, const Roster *roster, int row)
{
    return row < roster->count    ? tally_share(tally, (Player)row)
           : row == roster->count ? stats_share(tally->timeouts, tally->games)
                                  : tally_mean_rounds(tally);
}

Figure design_figure(const Tally *tally, const Roster *roster, int row)
{
    const double value = design_figure_value(tally, roster, row);
    if (tally->games == 0)
        return (Figure){"–"};
    return row <= roster->count ? figure_share(value) : figure_fixed(value, value < 1000 ? 1 : 0);
}

bool design_read_percent(const char *text, double most, double *fraction)
{
    Line number;
    double percent;
    parse_item(&text, '%', &number);
    if ((text && *text) || !parse_real(number.text, 0, most, &percent))
        return false;
    *fraction = percent / 100;
    return true;
}
