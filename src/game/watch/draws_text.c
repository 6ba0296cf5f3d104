#include "game/watch/draws_text.h"

#include "base/language.h"

Line draws_end_text(const MatchSnapshot *snapshot, uint32_t turn)
{
    const bool dice = turn > 0 && snapshot->last_given_die == turn;
    const bool coins = turn > 0 && snapshot->last_given_coin == turn;
    if (dice && coins)
        return line_format("%s", _("The given dice and coins run out here; the seed's follow."));
    if (dice || coins)
        return line_format("%s", dice ? _("The given dice run out here; the seed's follow.")
                                      : _("The given coins run out here; the seed's follow."));
    return (Line){""};
}

Line draws_unused_text(const Match *match)
{
    const size_t dice = match->draws.dice_count;
    const size_t coins = match->draws.coin_count;
    Line text = {""};
    if (dice > 0)
        text = line_format(
            ngettext("%zu given roll was not used.", "%zu given rolls were not used.", dice), dice);
    if (coins > 0)
        line_join(&text, " ",
                  line_format(ngettext("%zu given coin was not used.",
                                       "%zu given coins were not used.", coins),
                              coins)
                      .text);
    return text;
}
