#include "game/format/sweep_text.h"

#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/format/answers.h"

Roster sweep_text_roster(const Sweep *sweep)
{
    Lineup lineup = sweep->settings->lineup;
    if (sweep->player != NOBODY)
        strategy_set(&lineup.strategies[sweep->player],
                     (Term){.condition = parameter_condition(sweep->parameter)});
    return roster_of(&lineup);
}

const char *sweep_text_parameter(const Sweep *sweep)
{
    static const char *const headings[PARAMETER_COUNT] = {[PARAMETER_BALANCE] = N_("balance"),
                                                          [PARAMETER_BONUS] = N_("bonus"),
                                                          [PARAMETER_ROUNDS] = N_("limit"),
                                                          [PARAMETER_RULES] = N_("reading")};
    return _(sweep->parameter < PARAMETER_BALANCE ? CONDITIONS[sweep->parameter].sweep.heading
                                                  : headings[sweep->parameter]);
}

Line sweep_text_value(const Sweep *sweep, size_t row)
{
    const uint32_t value = sweep->rows[row].value;
    if (sweep->parameter != PARAMETER_RULES)
        return line_format("%s", figure_count(value).text);
    return line_format("%s", value == BASELINE ? _("baseline") : reading_name((Reading)value));
}

/* The values, other than the best, that cannot be told from it; neighbours join into a range. */
static Line values_alike(const Sweep *sweep, Player player, size_t best)
{
    Line list = {""};
    for (size_t first = 0, end = 0; first < sweep->complete; first = ++end) {
        while (end < sweep->complete && end != best && !sweep_tells_apart(sweep, player, best, end))
            end++;
        if (end > first)
            line_join(&list, ", ", sweep_text_value(sweep, first).text);
        if (end > first + 1)
            line_append(&list, end > first + 2 ? " – %s" : ", %s",
                        sweep_text_value(sweep, end - 1).text);
    }
    return text_fit(list.text, 500);
}

static Line best_value(const Sweep *sweep, Player player)
{
    static const char *const sentences[PARAMETER_COUNT] = {
        [PARAMETER_BALANCE] = N_("The best for %s is a balance of %s, where it wins %s."),
        [PARAMETER_BONUS] = N_("The best for %s is a bonus of %s, where it wins %s."),
        [PARAMETER_ROUNDS] = N_("The best for %s is a limit of %s, where it wins %s.")};
    const char *format = sweep->parameter < PARAMETER_BALANCE
                             ? CONDITIONS[sweep->parameter].sweep.best
                             : sentences[sweep->parameter];
    const size_t best = sweep_best(sweep, player);
    const Tally *tally = &sweep->rows[best].tally;
    Line sentence = line_format(_(format), sweep_text_roster(sweep).names[player].text,
                                sweep_text_value(sweep, best).text,
                                answer_share(tally->wins[player], tally->games).text);
    const Line alike = values_alike(sweep, player, best);
    if (alike.text[0])
        line_join(&sentence, " ", line_format(_("Cannot be told from it: %s."), alike.text).text);
    else if (sweep->complete > 1)
        line_join(&sentence, " ", _("Every other value is worse."));
    return sentence;
}

Line sweep_text_in_brief(const Sweep *sweep)
{
    const Roster roster = sweep_text_roster(sweep);
    Line list = {""};
    for (Player player = 0; player < roster.count; player++) {
        line_join(&list, ", ", roster.letters[player]);
        line_append(&list, " %s", sweep_text_value(sweep, sweep_best(sweep, player)).text);
    }
    return line_format(_("The best value for each: %s."), list.text);
}

static const char *change_sentence(const Ranking *ranking)
{
    if (ranking->leaders > 1)
        return _("Under %s there is a tie: %s.");
    return ranking->decided ? _("Under %s it is %s.") : _("Under %s it is %s, perhaps by luck.");
}

static Line change_of_winner(const Sweep *sweep)
{
    const Roster roster = sweep_text_roster(sweep);
    const Ranking first = tally_rank(&sweep->rows[0].tally, roster.count);
    const Line usual = answer_leaders(&roster, &first);
    Line changes = {""};
    for (size_t row = 1; row < sweep->complete; row++) {
        const Ranking ranking = tally_rank(&sweep->rows[row].tally, roster.count);
        const Line leaders = answer_leaders(&roster, &ranking);
        if (strcmp(leaders.text, usual.text) != 0)
            line_join(&changes, " ",
                      line_format(change_sentence(&ranking), sweep_text_value(sweep, row).text,
                                  leaders.text)
                          .text);
    }
    if (!changes.text[0])
        return line_format(_("No reading changes who wins most: %s."), usual.text);
    Line sentences =
        line_format(first.leaders > 1 ? _("The winner changes: the baseline is a tie of %s.")
                                      : _("The winner changes: at the baseline it is %s."),
                    usual.text);
    line_join(&sentences, " ", changes.text);
    return sentences;
}

Line sweep_text_conclusion(const Sweep *sweep, size_t index)
{
    const bool for_each_player = sweep->parameter != PARAMETER_RULES && sweep->player == NOBODY;
    const size_t count = sweep->complete == 0 ? 0
                         : for_each_player    ? sweep->settings->lineup.count
                                              : 1;
    if (index < count && sweep->parameter == PARAMETER_RULES)
        return change_of_winner(sweep);
    if (index < count)
        return best_value(sweep, for_each_player ? (Player)index : sweep->player);
    if (index == count)
        return line_format("%s", answer_caveat());
    if (index == count + 1 && sweep->complete < sweep->planned)
        return line_format(_("These results are partial: stopped after %zu of %zu values."),
                           sweep->complete, sweep->planned);
    return (Line){""};
}
