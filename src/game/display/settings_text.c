#include "game/display/settings_text.h"

#include <stdio.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/board/ranges.h"
#include "game/display/roster.h"
#include "game/model/position.h"

static const char SEPARATOR[] = " · ";

Line settings_batch_title(const Settings *settings, uint64_t games)
{
    return line_format(ngettext("seed %s · %s game", "seed %s · %s games", games),
                       figure_digits(settings->seed).text, figure_count(games).text);
}

Line settings_match_title(const Settings *settings, uint64_t game)
{
    return line_format(_("seed %s · game %s"), figure_digits(settings->seed).text,
                       figure_digits(game).text);
}

Entries lineup_entries(const Lineup *lineup)
{
    Entries entries = {""};
    size_t used = 0;
    for (Player player = 0; player < lineup->count; player++)
        used += (size_t)snprintf(entries.text + used, sizeof entries.text - used, "%s%s",
                                 player > 0 ? "," : "", player_entry(lineup, player).text);
    return entries;
}

bool settings_depart(const Settings *settings, Reading reading)
{
    return rules_have(settings->rules, reading) && !rules_have(DEFAULT_RULES, reading);
}

/* The position or the handicap from which games start; empty if there is neither. */
static Line start_summary(const Settings *settings)
{
    if (settings->start)
        return line_format(_("from a position in round %s"),
                           figure_count(settings->start->round).text);
    Line amounts = {""};
    for (Player player = 0; player < settings->lineup.count && settings->balances[0]; player++)
        line_join(&amounts, "/", figure_count(settings_balance(settings, player)).text);
    return amounts.text[0] ? line_format(_("balances %s"), amounts.text) : amounts;
}

Line settings_summary(const Settings *settings)
{
    Line summary = settings->random_board.used
                       ? ranges_caption(&settings->random_board)
                       : line_format(_("board %s"), text_fit(settings->board_name, 200).text);
    const Line start = start_summary(settings);
    if (start.text[0])
        line_join(&summary, SEPARATOR, start.text);
    const struct {
        const char *format;
        uint32_t value, usual;
    } amounts[] = {
        {N_("balance %s"), start.text[0] ? DEFAULT_BALANCE : settings->balance, DEFAULT_BALANCE},
        {N_("bonus %s"), settings->bonus, DEFAULT_BONUS},
        {N_("limit %s"), settings->limit, DEFAULT_LIMIT}};
    for (size_t i = 0; i < COUNT_OF(amounts); i++)
        if (amounts[i].value != amounts[i].usual)
            line_join(&summary, SEPARATOR,
                      line_format(_(amounts[i].format), figure_count(amounts[i].value).text).text);
    for (Reading reading = 0; reading < READING_COUNT; reading++)
        if (settings_depart(settings, reading))
            line_join(&summary, SEPARATOR, reading_name(reading));
    return summary;
}

Line settings_match_summary(const Settings *settings, GivenDraws draws)
{
    Line summary = settings_summary(settings);
    if (draws.dice_count > 0)
        line_join(&summary, SEPARATOR,
                  line_format(ngettext("%zu roll given", "%zu rolls given", draws.dice_count),
                              draws.dice_count)
                      .text);
    if (draws.coin_count > 0)
        line_join(&summary, SEPARATOR,
                  line_format(ngettext("%zu coin given", "%zu coins given", draws.coin_count),
                              draws.coin_count)
                      .text);
    return summary;
}

Line settings_batch_caption(const Settings *settings, uint64_t games)
{
    Line caption = settings_batch_title(settings, games);
    line_join(&caption, SEPARATOR, settings_summary(settings).text);
    return caption;
}

Line settings_match_caption(const Match *match)
{
    Line caption = settings_match_title(match->settings, match->game);
    line_join(&caption, SEPARATOR, settings_match_summary(match->settings, match->draws).text);
    return caption;
}
