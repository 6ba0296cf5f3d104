#include "game/design/picture.h"

#include "base/language.h"
#include "chart/tile_ring.h"
#include "game/design/words.h"
#include "game/display/settings_text.h"

typedef struct {
    Figure number;
    Line name, price, rent;
} TileTexts;

static RingTile tile_of(const Design *design, int square, TileTexts *texts)
{
    const Prices *before = &design->original.board.prices;
    const Prices *after = &design->changed.board.prices;
    const bool changed = design_square_changed(design, square);
    *texts = (TileTexts){
        figure_whole(square + 1), square_name(&design->changed, square),
        line_format(_("price %s"), amount_change(before->price[square], after->price[square]).text),
        line_format(_("rent %s"), amount_change(before->rent[square], after->rent[square]).text)};
    return (RingTile){.corner = texts->number.text,
                      .name = texts->name.text,
                      .lines = {texts->price.text, texts->rent.text},
                      .style = changed ? STYLE_ACCENT : STYLE_PLAIN,
                      .level = changed ? 0.3 : 0};
}

static Line row_text(const Design *design, const Roster *roster, int row)
{
    const Figure after = design_figure(&design->after, roster, row);
    return design_plays_alike(&design->original, &design->changed)
               ? line_format("%s", after.text)
               : line_format(_("%s (was %s)"), after.text,
                             design_figure(&design->before, roster, row).text);
}

void design_picture(Picture *picture, const Design *design)
{
    const Roster roster = roster_of(&design->changed.lineup);
    const Tally *tally = &design->after;
    TileTexts texts[SQUARES];
    RingTile tiles[SQUARES];
    for (int square = 0; square < SQUARES; square++)
        tiles[square] = tile_of(design, square, &texts[square]);
    Line shares[MAX_PLAYERS];
    ChartBar bars[MAX_PLAYERS];
    for (Player player = 0; player < roster.count; player++) {
        const Interval interval = stats_share_interval(tally->wins[player], tally->games);
        shares[player] = row_text(design, &roster, player);
        bars[player] = (ChartBar){roster.names[player].text,
                                  100 * tally_share(tally, player),
                                  {100 * interval.low, 100 * interval.high},
                                  style_series(player),
                                  shares[player].text};
    }
    const BarChart chart = {bars, roster.count, {.title = _("percent of the wins"), .unit = "%"}};
    const Line middle = line_format(_("Timeouts: %s\nRounds in a game: %s"),
                                    row_text(design, &roster, roster.count).text,
                                    row_text(design, &roster, roster.count + 1).text);
    Line name;
    const Settings named = design_named_settings(design, true, &name);
    picture_title(picture, design_verdict(design, &roster).text);
    if (!design_same(&design->original, &design->changed))
        picture_subtitle(picture, design_changes_summary(design).text);
    if (design->hinted)
        picture_subtitle(picture, design_hint(design).text);
    picture_add_ring(picture, NULL, &(TileRing){tiles, SQUARES, middle.text, &chart});
    picture_footnote(picture, settings_batch_caption(&named, tally->games).text);
}
