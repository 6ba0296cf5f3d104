#include "game/display/screen/players.h"

Style player_style(Player player)
{
    Style style = style_series(player);
    style.bold = true;
    return style;
}

Style player_tint(Player player)
{
    return (Style){.colour = style_series(player).colour, .fill = FILL_TINT};
}

Style player_badge(Player player)
{
    return (Style){.colour = style_series(player).colour, .bold = true, .fill = FILL_BADGE};
}

void player_draw(Canvas *canvas, Rect row, const Roster *roster, Player player)
{
    canvas_text(canvas, rect_take_left(&row, 2), player_style(player), roster->letters[player]);
    canvas_text(canvas, row, style_series(player), roster->names[player].text);
}
