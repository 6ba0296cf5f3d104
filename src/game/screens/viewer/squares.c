#include "game/screens/viewer/squares.h"

#include "base/figure.h"
#include "base/language.h"
#include "game/screens/players.h"

enum { ROOMY_WIDTH = 17 };

static bool stands_on(const Scene *scene, Seat seat, int square)
{
    return match_is_in(scene->match, seat) && scene->tokens[seat] == square;
}

static int tokens_on(const Scene *scene, int square)
{
    int count = 0;
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++)
        count += stands_on(scene, seat, square);
    return count;
}

/* From the right end of `*row`: "●D" each where there is room, else bare letters. */
static void draw_tokens(const Scene *scene, Canvas *canvas, Rect *row, int square)
{
    const bool roomy = 2 * tokens_on(scene, square) < row->width;
    for (Seat seat = MAX_PLAYERS; seat-- > 0;) {
        if (!stands_on(scene, seat, square))
            continue;
        const Player player = scene->match->players[seat];
        Style style = player_style(player);
        style.reverse = !roomy || (scene->turn.number > 0 && scene->turn.seat == seat);
        canvas_put_right(
            canvas, row, style,
            line_format("%s%s", roomy ? "●" : "", scene->viewer->roster.letters[player]).text);
    }
}

static Line terms_of(const Scene *scene, int square, int width)
{
    const Match *match = scene->match;
    const int32_t price = match->tariff.price[square];
    const int32_t rent = match->tariff.rent[square];
    if (match->owner[square] != NOBODY)
        return line_format("[%s] %s",
                           scene->viewer->roster.letters[match->players[match->owner[square]]],
                           figure_within(rent, MAX(width - 4, 4)).text);
    const Line whole = line_format("%s/%s", figure_whole(price).text, figure_whole(rent).text);
    if (text_width(whole.text) <= width)
        return whole;
    return line_format("%s/%s", figure_within(price, 4).text, figure_within(rent, 4).text);
}

static bool is_chosen(const Scene *scene, int square)
{
    return scene->viewer->pane == PANE_SQUARES && scene->viewer->square == square;
}

static Style style_of(const Scene *scene, int square)
{
    const Seat owner = scene->match->owner[square];
    return owner == NOBODY ? STYLE_PLAIN : style_series(scene->match->players[owner]);
}

static void draw_square(const Scene *scene, Canvas *canvas, Rect area, int square)
{
    area = rect_inset(area, area.width >= ROOMY_WIDTH, 0);
    Style style = style_of(scene, square);
    Rect name = rect_take_top(&area, 1);
    Rect row = rect_take_top(&area, 1);
    const int count = tokens_on(scene, square);
    canvas_put(canvas, &row, style.colour == COLOUR_PLAIN ? STYLE_MUTED : style,
               terms_of(scene, square, row.width - (area.height == 0 && count > 0 ? 2 : 0)).text);
    /* Tokens get a row of their own, or share that of the price, or crowd out the name. */
    Rect bottom = rect_take_bottom(&area, 1);
    draw_tokens(scene, canvas,
                bottom.height > 0    ? &bottom
                : count <= row.width ? &row
                                     : &name,
                square);
    const int64_t earned = scene->viewer->replay.now.earned[square];
    if (earned > 0)
        canvas_text(canvas, area, STYLE_MUTED,
                    line_format(_("earned %s"), figure_within(earned, 5).text).text);

    style.bold = scene->turn.number > 0 && scene->tokens[scene->turn.seat] == square;
    style.reverse = is_chosen(scene, square);
    if (style.reverse)
        canvas_fill(canvas, name, style, " ");
    canvas_text(canvas, name, style, square_name(scene->match->settings, square).text);
}

void squares_draw_ring(const Scene *scene, Canvas *canvas, const Ring *ring)
{
    ring_draw(ring, canvas);
    for (int square = 0; square < SQUARES; square++)
        draw_square(scene, canvas, ring_square(ring, square), square);
    /* Tokens that have yet to enter wait on the edge of the first square. */
    Rect edge = {ring->area.x + 1, ring->area.y, ring->pitch_x - 1, 1};
    draw_tokens(scene, canvas, &edge, OUTSIDE);
}

void squares_draw_strip(const Scene *scene, Canvas *canvas, Rect area)
{
    const int pitch = MAX(area.width / SQUARES, 1);
    for (int square = 0; square < SQUARES; square++) {
        Rect cell = rect_take_left(&area, pitch);
        canvas_hotspot(canvas, cell, ACTION_RING_PICK, square);
        const Seat owner = scene->match->owner[square];
        Style style = style_of(scene, square);
        style.reverse = is_chosen(scene, square);
        canvas_text_right(
            canvas, rect_take_top(&cell, 1), style,
            owner == NOBODY ? "·" : scene->viewer->roster.letters[scene->match->players[owner]]);
        if (tokens_on(scene, square) > pitch)
            canvas_text_right(canvas, cell, STYLE_SELECTED,
                              figure_whole(tokens_on(scene, square)).text);
        else
            draw_tokens(scene, canvas, &cell, square);
    }
}
