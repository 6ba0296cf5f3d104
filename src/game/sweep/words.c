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

static const char *heading_of(Parameter parameter)
{
    static const char *const headings[PARAMETER_COUNT] = {[PARAMETER_BALANCE] = N_("balance"),
                                                          [PARAMETER_BONUS] = N_("bonus"),
                                                          [PARAMETER_ROUNDS] = N_("limit"),
                                                          [PARAMETER_RULES] = N_("reading")};
    return _(parameter < PARAMETER_BALANCE ? CONDITIONS[parameter].sweep.heading
                                           : headings[parameter]);
}

static Line with_owner(const Sweep *sweep, size_t direction, Line text)
{
    const Variation *variation = &sweep->variations[direction];
    if (sweep_needs_owner(sweep, direction))
        line_append(&text, " (%s)", sweep_text_roster(sweep).names[variation->player].text);
    return text;
}

Line sweep_text_parameter(const Sweep *sweep, size_t direction)
{
    return with_owner(sweep, direction,
                      line_format("%s", heading_of(sweep->variations[direction].parameter)));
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
    Line text = line_format("%s", parameter == PARAMETER_RULES ? "" : heading_of(parameter));
    line_join(&text, " ", sweep_text_value(sweep, cell, direction).text);
    return with_owner(sweep, direction, text);
}

Line sweep_text_cell(const Sweep *sweep, size_t cell)
{
    if (sweep->directions == 1)
        return named_value(sweep, cell, 0);
    /* TRANSLATORS: two settings with their values, as in "reserve 20 with bonus 100". */
    return line_format(_("%s with %s"), named_value(sweep, cell, 0).text,
                       named_value(sweep, cell, 1).text);
}

Line sweep_text_chosen(const Sweep *sweep, size_t cell)
{
    const Tally *tally = &sweep->cells[cell].tally;
    Line text = sweep_text_cell(sweep, cell);
    line_join(&text, ": ",
              line_format(_("%s time out; mean %s"),
                          answer_share(tally->timeouts, tally->games).text,
                          answer_length(tally).text)
                  .text);
    return text;
}

Line sweep_text_map(const Sweep *sweep, Player player)
{
    if (player == NOBODY)
        return line_format("%s", _("The gap from the lowest share to the highest, in percent"));
    return line_format(_("The wins of %s, in percent"),
                       sweep_text_roster(sweep).names[player].text);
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

Line sweep_text_best(const Sweep *sweep, Player player)
{
    static const char *const sentences[PARAMETER_COUNT] = {
        [PARAMETER_BALANCE] = N_("The best for %s is a balance of %s, where it wins %s."),
        [PARAMETER_BONUS] = N_("The best for %s is a bonus of %s, where it wins %s."),
        [PARAMETER_ROUNDS] = N_("The best for %s is a limit of %s, where it wins %s.")};
    const Parameter parameter = sweep->variations[0].parameter;
    const size_t best = sweep_best(sweep, player);
    const Tally *tally = &sweep->cells[best].tally;
    const Roster roster = sweep_text_roster(sweep);
    const Line share = answer_share(tally->wins[player], tally->games);
    if (sweep->directions > 1)
        return line_format(_("The best for %s is %s, where it wins %s."), roster.names[player].text,
                           sweep_text_cell(sweep, best).text, share.text);
    return line_format(
        _(parameter < PARAMETER_BALANCE ? CONDITIONS[parameter].sweep.best : sentences[parameter]),
        roster.names[player].text, sweep_text_value(sweep, best, 0).text, share.text);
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

Line sweep_text_alike(const Sweep *sweep, Player player)
{
    const bool grid = sweep->directions > 1;
    const Line alike =
        (grid ? cells_alike : values_alike)(sweep, player, sweep_best(sweep, player));
    if (alike.text[0] || sweep->complete == 1)
        return alike.text[0] ? line_format(_("About as good: %s."), alike.text) : alike;
    return line_format("%s",
                       grid ? _("Every other cell is worse.") : _("Every other value is worse."));
}

Line sweep_text_verdict(const Sweep *sweep, Player player)
{
    Line text = sweep_text_best(sweep, player);
    const Line alike = sweep_text_alike(sweep, player);
    if (alike.text[0])
        line_join(&text, " ", alike.text);
    return text;
}

Line sweep_text_fairest(const Sweep *sweep)
{
    const size_t cell = sweep_fairest(sweep);
    const WinRange range = sweep_win_range(sweep, cell);
    const uint64_t games = sweep->cells[cell].tally.games;
    return line_format(_("The fairest is %s, where the shares run from %s to %s."),
                       sweep_text_cell(sweep, cell).text, answer_share(range.fewest, games).text,
                       answer_share(range.most, games).text);
}

Line sweep_text_in_brief(const Sweep *sweep)
{
    const Roster roster = sweep_text_roster(sweep);
    Line list = {""};
    for (Player player = 0; player < roster.count; player++) {
        if (!sweep_is_for(sweep, player))
            continue;
        line_join(&list, ", ", roster.letters[player]);
        line_append(&list, " %s", sweep_text_value(sweep, sweep_best(sweep, player), 0).text);
    }
    return line_format(_("The best value for each: %s."), list.text);
}

static const char *change_sentence(const Ranking *ranking)
{
    if (ranking->leaders > 1)
        return _("With %s there is a tie: %s.");
    return ranking->decided ? _("With %s the winner is %s.")
                            : _("With %s the winner is %s, perhaps by luck.");
}

Line sweep_text_change_of_winner(const Sweep *sweep)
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
        return line_format(_("Whichever way the rules are read, the most wins go to %s."),
                           usual.text);
    Line sentences = line_format(
        first.leaders > 1
            ? _("The winner depends on how the rules are read. As given, they make a tie: %s.")
            : _("The winner depends on how the rules are read. As given, it is %s."),
        usual.text);
    line_join(&sentences, " ", changes.text);
    return sentences;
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
