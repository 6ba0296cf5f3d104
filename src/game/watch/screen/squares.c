#include "game/watch/screen/frame.h"

#include "base/figure.h"
#include "base/language.h"
#include "game/display/screen/players.h"

enum { ROOMY_WIDTH = 17 };

static bool stands_on(const Frame *frame, Seat seat, int square)
{
    return match_is_in(frame->match, seat) && frame->tokens[seat] == square;
}

static int tokens_on(const Frame *frame, int square)
{
    int count = 0;
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++)
        count += stands_on(frame, seat, square);
    return count;
}

/* From the right end of `*row`: "●D" each where there is room, else bare letters. */
static void draw_tokens(const Frame *frame, Canvas *canvas, Rect *row, int square)
{
    const bool roomy = 2 * tokens_on(frame, square) < row->width;
    for (Seat seat = MAX_PLAYERS; seat-- > 0;) {
        if (!stands_on(frame, seat, square))
            continue;
        const Player player = frame->match->players[seat];
        Style style = player_style(player);
        style.reverse = !roomy || (frame->turn.number > 0 && frame->turn.seat == seat);
        canvas_put_right(
            canvas, row, style,
            line_format("%s%s", roomy ? "●" : "", frame->viewer->roster.letters[player]).text);
    }
}

static Line terms_of(const Frame *frame, int square, int width)
{
    const Match *match = frame->match;
    const int32_t price = match->prices.price[square];
    const int32_t rent = match->prices.rent[square];
    if (match->owner[square] != NOBODY)
        return line_format("[%s] %s",
                           frame->viewer->roster.letters[match->players[match->owner[square]]],
                           figure_within(rent, MAX(width - 4, 4)).text);
    const Line whole = line_format("%s/%s", figure_whole(price).text, figure_whole(rent).text);
    if (text_width(whole.text) <= width)
        return whole;
    return line_format("%s/%s", figure_within(price, 4).text, figure_within(rent, 4).text);
}

static bool is_chosen(const Frame *frame, int square)
{
    return frame->viewer->pane == PANE_SQUARES && frame->viewer->square == square;
}

static Style style_of(const Frame *frame, int square)
{
    const Seat owner = frame->match->owner[square];
    return owner == NOBODY ? STYLE_PLAIN : style_series(frame->match->players[owner]);
}

static void draw_square(const Frame *frame, Canvas *canvas, Rect area, int square)
{
    area = rect_inset(area, area.width >= ROOMY_WIDTH, 0);
    Style style = style_of(frame, square);
    Rect name = rect_take_top(&area, 1);
    Rect row = rect_take_top(&area, 1);
    const int count = tokens_on(frame, square);
    canvas_put(canvas, &row, style.colour == COLOUR_PLAIN ? STYLE_MUTED : style,
               terms_of(frame, square, row.width - (area.height == 0 && count > 0 ? 2 : 0)).text);
    /* Tokens get a row of their own, or share that of the price, or crowd out the name. */
    Rect bottom = rect_take_bottom(&area, 1);
    draw_tokens(frame, canvas,
                bottom.height > 0    ? &bottom
                : count <= row.width ? &row
                                     : &name,
                square);
    const int64_t earned = frame->viewer->history.now.earned[square];
    if (earned > 0)
        canvas_text(canvas, area, STYLE_MUTED,
                    line_format(_("earned %s"), figure_within(earned, 5).text).text);

    style.bold = frame->turn.number > 0 && frame->tokens[frame->turn.seat] == square;
    style.reverse = is_chosen(frame, square);
    if (style.reverse)
        canvas_fill(canvas, name, style, " ");
    canvas_text(canvas, name, style, square_name(frame->match->settings, square).text);
}

void squares_draw_ring(const Frame *frame, Canvas *canvas, const Ring *ring)
{
    ring_draw(ring, canvas);
    for (int square = 0; square < SQUARES; square++)
        draw_square(frame, canvas, ring_square(ring, square), square);
    /* Tokens that have yet to enter wait on the edge of the first square. */
    Rect edge = {ring->area.x + 1, ring->area.y, ring->pitch_x - 1, 1};
    draw_tokens(frame, canvas, &edge, OUTSIDE);
}

void squares_draw_strip(const Frame *frame, Canvas *canvas, Rect area)
{
    const int pitch = MAX(area.width / SQUARES, 1);
    for (int square = 0; square < SQUARES; square++) {
        Rect cell = rect_take_left(&area, pitch);
        canvas_hotspot(canvas, cell, ACTION_RING_PICK, square);
        const Seat owner = frame->match->owner[square];
        Style style = style_of(frame, square);
        style.reverse = is_chosen(frame, square);
        canvas_text_right(
            canvas, rect_take_top(&cell, 1), style,
            owner == NOBODY ? "·" : frame->viewer->roster.letters[frame->match->players[owner]]);
        if (tokens_on(frame, square) > pitch)
            canvas_text_right(canvas, cell, STYLE_SELECTED,
                              figure_whole(tokens_on(frame, square)).text);
        else
            draw_tokens(frame, canvas, &cell, square);
    }
}
