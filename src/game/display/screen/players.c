#include "game/display/screen/players.h"

Style player_style(Player player)
{
    Style style = style_series(player);
    style.bold = true;
    return style;
}

void player_draw(Canvas *canvas, Rect row, const Roster *roster, Player player)
{
    canvas_text(canvas, rect_take_left(&row, 2), player_style(player), roster->letters[player]);
    canvas_text(canvas, row, style_series(player), roster->names[player].text);
}
