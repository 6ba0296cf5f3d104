#include "game/sweep/words.h"

#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "game/display/answers.h"
#include "game/display/settings_text.h"
#include "game/sweep/best.h"

enum { MOST_CELLS_NAMED = 2, LONGEST_LIST = 300 };

Roster sweep_text_roster(const Sweep *sweep)
{
    Lineup lineup = sweep->settings->lineup;
    for (size_t direction = 0; direction < sweep->directions; direction++) {
        const Variation *variation = &sweep->variations[direction];
        const Condition condition = parameter_condition(variation->parameter);
        if (condition != CONDITION_COUNT)
            strategy_set(&lineup.strategies[variation->player], (Term){.condition = condition});
    }
    return roster_of(&lineup);
}

/* The `text` about a direction, and whose it is if that is in doubt. */
static Line with_owner(const Sweep *sweep, size_t direction, const char *text)
{
    const Player player = sweep->variations[direction].player;
    return sweep_needs_owner(sweep, direction)
               ? line_format("%s (%s)", text, sweep_text_roster(sweep).names[player].text)
               : line_format("%s", text);
}

Line sweep_text_parameter(const Sweep *sweep, size_t direction)
{
    return with_owner(sweep, direction,
                      _(parameter_row(sweep->variations[direction].parameter).heading));
}

Figure sweep_text_value(const Sweep *sweep, size_t cell, size_t direction)
{
    const uint32_t value = sweep_value(sweep, cell, direction);
    Figure text = figure_count(value);
    if (sweep->variations[direction].parameter == PARAMETER_RULES)
        snprintf(text.text, sizeof text.text, "%s",
                 value == BASELINE ? _("baseline") : reading_name((Reading)value));
    return text;
}

static Line named_value(const Sweep *sweep, size_t cell, size_t direction)
{
    const Parameter parameter = sweep->variations[direction].parameter;
    Line text =
        line_format("%s", parameter == PARAMETER_RULES ? "" : _(parameter_row(parameter).heading));
    line_join(&text, " ", sweep_text_value(sweep, cell, direction).text);
    return with_owner(sweep, direction, text.text);
}

Line sweep_text_cell(const Sweep *sweep, size_t cell)
{
    if (sweep->directions == 1)
        return named_value(sweep, cell, 0);
    /* TRANSLATORS: two settings with their values, as in "reserve 20 with bonus 100". */
    return line_format(_("%s with %s"), named_value(sweep, cell, 0).text,
                       named_value(sweep, cell, 1).text);
}

Line sweep_text_map(const Sweep *sweep, Player subject)
{
    if (subject == NOBODY)
        return line_format("%s", _("The gap from the lowest share to the highest, in percent"));
    return line_format(_("The wins of %s, in percent"),
                       sweep_text_roster(sweep).names[subject].text);
}

Line sweep_text_settings(const Sweep *sweep)
{
    /* The summary leaves out whatever has its usual value. */
    Settings fixed = *sweep->settings;
    for (size_t direction = 0; direction < sweep->directions; direction++) {
        const Variation *variation = &sweep->variations[direction];
        if (variation->parameter == PARAMETER_BALANCE && variation->player == NOBODY)
            fixed.balance = DEFAULT_BALANCE;
        fixed.bonus = variation->parameter == PARAMETER_BONUS ? DEFAULT_BONUS : fixed.bonus;
        fixed.limit = variation->parameter == PARAMETER_ROUNDS ? DEFAULT_LIMIT : fixed.limit;
    }
    return settings_summary(&fixed);
}

Line sweep_text_caption(const Sweep *sweep)
{
    Line caption = settings_batch_title(sweep->settings, sweep->games);
    line_join(&caption, " · ", sweep_text_settings(sweep).text);
    return caption;
}

static Line best_sentence(const Sweep *sweep, Player player, size_t best)
{
    const PlayerName name = sweep_text_roster(sweep).names[player];
    const Line share = answer_share(sweep->cells[best].tally.wins[player], sweep->games);
    if (sweep->directions > 1)
        return line_format(_("The best for %s is %s, where it wins %s."), name.text,
                           sweep_text_cell(sweep, best).text, share.text);
    return line_format(_(parameter_row(sweep->variations[0].parameter).best), name.text,
                       sweep_text_value(sweep, best, 0).text, share.text);
}

/* Neighbours join into a range. */
static Line values_alike(const Sweep *sweep, Player player, size_t best)
{
    Line list = {""};
    for (size_t first = 0, end = 0; first < sweep->complete; first = ++end) {
        while (end < sweep->complete && sweep_is_alike(sweep, player, best, end))
            end++;
        if (end > first)
            line_join(&list, ", ", sweep_text_value(sweep, first, 0).text);
        if (end > first + 1)
            line_append(&list, end > first + 2 ? "–%s" : ", %s",
                        sweep_text_value(sweep, end - 1, 0).text);
    }
    return text_fit(list.text, LONGEST_LIST);
}

static Line cells_alike(const Sweep *sweep, Player player, size_t best)
{
    Line list = {""};
    size_t count = 0;
    for (size_t cell = 0; cell < sweep->complete; cell++)
        if (sweep_is_alike(sweep, player, best, cell) && ++count <= MOST_CELLS_NAMED)
            line_join(&list, "; ", sweep_text_cell(sweep, cell).text);
    if (count <= MOST_CELLS_NAMED)
        return list;
    return line_format(ngettext("%zu other cell", "%zu other cells", count), count);
}

static Line alike_sentence(const Sweep *sweep, Player player, size_t best)
{
    const bool grid = sweep->directions > 1;
    const Line alike = (grid ? cells_alike : values_alike)(sweep, player, best);
    if (alike.text[0])
        return line_format(_("About as good: %s."), alike.text);
    return line_format("%s",
                       grid ? _("Every other cell is worse.") : _("Every other value is worse."));
}

SweepFinding sweep_finding(const Sweep *sweep, Player subject)
{
    const size_t best = sweep_best(sweep, subject);
    if (subject != NOBODY)
        return (SweepFinding){best_sentence(sweep, subject, best),
                              sweep->complete > 1 ? alike_sentence(sweep, subject, best)
                                                  : (Line){""}};
    const WinRange range = sweep_win_range(sweep, best);
    return (SweepFinding){
        .headline = line_format(_("The fairest is %s, where the shares run from %s to %s."),
                                sweep_text_cell(sweep, best).text,
                                answer_share(range.fewest, sweep->games).text,
                                answer_share(range.most, sweep->games).text)};
}

Line sweep_text_finding(SweepFinding finding)
{
    if (finding.detail.text[0])
        line_join(&finding.headline, " ", finding.detail.text);
    return finding.headline;
}

static const char *change_sentence(const Ranking *ranking)
{
    if (ranking->leaders > 1)
        return _("With %s there is a tie: %s.");
    return ranking->decided ? _("With %s the winner is %s.")
                            : _("With %s the winner is %s, perhaps by luck.");
}

SweepFinding sweep_finding_of_rules(const Sweep *sweep)
{
    const Roster roster = sweep_text_roster(sweep);
    const Ranking first = tally_rank(&sweep->cells[0].tally, roster.count);
    const Line usual = answer_leaders(&roster, &first);
    Line changes = {""};
    for (size_t cell = 1; cell < sweep->complete; cell++) {
        const Ranking ranking = tally_rank(&sweep->cells[cell].tally, roster.count);
        const Line leaders = answer_leaders(&roster, &ranking);
        if (strcmp(leaders.text, usual.text) != 0)
            line_join(&changes, " ",
                      line_format(change_sentence(&ranking), sweep_text_value(sweep, cell, 0).text,
                                  leaders.text)
                          .text);
    }
    if (!changes.text[0])
        return (SweepFinding){
            .headline = line_format(_("Whichever way the rules are read, the most wins go to %s."),
                                    usual.text)};
    Line detail = line_format(first.leaders > 1 ? _("As given, they make a tie: %s.")
                                                : _("As given, it is %s."),
                              usual.text);
    line_join(&detail, " ", changes.text);
    return (SweepFinding){line_format("%s", _("The winner depends on how the rules are read.")),
                          detail};
}

Line sweep_text_partial(const Sweep *sweep)
{
    if (sweep->complete == sweep_planned(sweep))
        return (Line){""};
    return line_format(sweep->directions > 1
                           ? ngettext("These results are partial: stopped after %zu of %zu cell.",
                                      "These results are partial: stopped after %zu of %zu cells.",
                                      sweep_planned(sweep))
                           : ngettext("These results are partial: stopped after %zu of %zu value.",
                                      "These results are partial: stopped after %zu of %zu values.",
                                      sweep_planned(sweep)),
                       sweep->complete, sweep_planned(sweep));
}
