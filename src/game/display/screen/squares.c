#include "game/display/screen/squares.h"

#include "base/figure.h"
#include "base/language.h"
#include "game/display/screen/players.h"

enum { ROOMY_WIDTH = 17 };

static bool stands_on(const Squares *squares, Seat seat, int square)
{
    const Match *match = &squares->now->match;
    const Turn *turn = squares->turn;
    const bool moves = turn->number > 0 && turn->seat == seat;
    return match_is_in(match, seat) && square == (moves ? turn->square : match->square[seat]);
}

static int tokens_on(const Squares *squares, int square)
{
    int count = 0;
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++)
        count += stands_on(squares, seat, square);
    return count;
}

/* From the right end of `*row`: " ●D " each where there is room, else "●D", else bare letters. */
static void draw_tokens(const Squares *squares, Canvas *canvas, Rect *row, int square)
{
    const int count = tokens_on(squares, square);
    const char *margin = 4 * count < row->width ? " " : "";
    const char *dot = 2 * count < row->width ? "●" : "";
    for (Seat seat = MAX_PLAYERS; seat-- > 0;) {
        if (!stands_on(squares, seat, square))
            continue;
        const Player player = squares->now->match.players[seat];
        canvas_put_right(
            canvas, row, player_badge(player),
            line_format("%s%s%s%s", margin, dot, squares->roster->letters[player], margin).text);
    }
}

/* NOBODY if it has none. */
static Player owner_of(const Squares *squares, int square)
{
    const Match *match = &squares->now->match;
    return match->owner[square] == NOBODY ? NOBODY : match->players[match->owner[square]];
}

static Style style_of(const Squares *squares, int square)
{
    const Player owner = owner_of(squares, square);
    return owner == NOBODY ? STYLE_PLAIN : player_tint(owner);
}

static Line terms_of(const Squares *squares, int square, int width)
{
    const Match *match = &squares->now->match;
    const int32_t price = match->prices.price[square];
    const int32_t rent = match->prices.rent[square];
    if (match->owner[square] != NOBODY)
        return line_format("[%s] %s", squares->roster->letters[owner_of(squares, square)],
                           figure_within(rent, MAX(width - 4, 4)).text);
    const Line whole = line_format("%s/%s", figure_whole(price).text, figure_whole(rent).text);
    if (text_width(whole.text) <= width)
        return whole;
    return line_format("%s/%s", figure_within(price, 4).text, figure_within(rent, 4).text);
}

/* The price, or else the owner: by its name too in a roomy square. */
static Line price_or_owner(const Squares *squares, int square, bool roomy)
{
    const Match *match = &squares->now->match;
    const Roster *roster = squares->roster;
    const Player owner = owner_of(squares, square);
    if (owner == NOBODY)
        return line_format(_("price %s"), figure_within(match->prices.price[square], 5).text);
    return line_format("[%s] %s", roster->letters[owner], roomy ? roster->names[owner].text : "");
}

/* Writes the amounts at the top of `area`, with labels where there are rows for them. Returns the
 * longest stretch of a row that they leave free. */
static Rect draw_amounts(const Squares *squares, Canvas *canvas, Rect area, int square)
{
    const bool owned = owner_of(squares, square) != NOBODY;
    const Style style = owned ? style_of(squares, square) : STYLE_MUTED;
    const bool roomy = area.width >= ROOMY_WIDTH - 2 && area.height > 2;
    Rect first = rect_take_top(&area, 1);
    if (area.height == 0) {
        canvas_put(
            canvas, &first, style,
            terms_of(squares, square, first.width - MIN(2 * tokens_on(squares, square), 2)).text);
        return first;
    }
    canvas_put(canvas, &first, style, price_or_owner(squares, square, roomy).text);
    Rect second = rect_take_top(&area, 1);
    const Line label = line_format(_("rent %s"), "");
    const Figure rent = figure_within(squares->now->match.prices.rent[square],
                                      MAX(second.width - text_width(label.text), 4));
    canvas_put(canvas, &second, style, line_format(_("rent %s"), rent.text).text);
    Rect bottom = rect_take_bottom(&area, 1);
    const int64_t earned = squares->now->earned[square];
    if (earned > 0)
        canvas_put(canvas, area.height > 0 ? &area : &bottom, style,
                   line_format(_("earned %s"), figure_within(earned, 5).text).text);
    const Rect longer = first.width > second.width ? first : second;
    return bottom.height > 0 && bottom.width >= 2 * tokens_on(squares, square) ? bottom : longer;
}

static void draw_square(const Squares *squares, Canvas *canvas, Rect area, int square)
{
    Style style = style_of(squares, square);
    canvas_fill(canvas, area, style, " ");
    area = rect_inset(area, area.width >= ROOMY_WIDTH, 0);
    Rect name = rect_take_top(&area, 1);
    Rect room = draw_amounts(squares, canvas, area, square);
    /* Tokens that find no room crowd out the name. */
    draw_tokens(squares, canvas, tokens_on(squares, square) <= room.width ? &room : &name, square);
    style.bold = style.fill == FILL_TINT;
    style.reverse = square == squares->chosen;
    if (style.reverse)
        canvas_fill(canvas, name, style, " ");
    canvas_text(canvas, name, style, square_name(squares->now->match.settings, square).text);
}

/* On the line that ends a lap, after its arrow. */
static void draw_bonus(const Turn *turn, Canvas *canvas, const Ring *ring)
{
    const int arrow = ring->pitch_x / 2;
    const Rect line = {ring->area.x + arrow + 1, ring->area.y + ring->pitch_y,
                       ring->pitch_x - arrow - 1, 1};
    canvas_text(canvas, line, player_badge(turn->player),
                line_format("+%s", figure_within(turn->bonus, MAX(line.width - 1, 4)).text).text);
}

void squares_draw_ring(const Squares *squares, Canvas *canvas, const Ring *ring)
{
    const Turn *turn = squares->turn;
    ring_draw(ring, canvas);
    for (int square = 0; square < SQUARES; square++)
        draw_square(squares, canvas, ring_square(ring, square), square);
    if (squares->chosen != OUTSIDE)
        ring_outline(ring, canvas, squares->chosen, STYLE_ACCENT);
    else if (turn->number > 0)
        ring_outline(ring, canvas, turn->square, style_series(turn->player));
    if (squares->shows_bonus && turn->bonus > 0)
        draw_bonus(turn, canvas, ring);
    /* Tokens that have yet to enter wait on the edge of the first square. */
    Rect edge = {ring->area.x + 1, ring->area.y, ring->pitch_x - 1, 1};
    draw_tokens(squares, canvas, &edge, OUTSIDE);
}

void squares_draw_strip(const Squares *squares, Canvas *canvas, Rect area)
{
    const int pitch = MAX(area.width / SQUARES, 1);
    for (int square = 0; square < SQUARES; square++) {
        Rect cell = rect_take_left(&area, pitch);
        canvas_hotspot(canvas, cell, ACTION_RING_PICK, square);
        const Player owner = owner_of(squares, square);
        Style style = style_of(squares, square);
        style.reverse = square == squares->chosen;
        canvas_text_right(canvas, rect_take_top(&cell, 1), style,
                          owner == NOBODY ? "·" : squares->roster->letters[owner]);
        if (tokens_on(squares, square) > pitch)
            canvas_text_right(canvas, cell, STYLE_SELECTED,
                              figure_whole(tokens_on(squares, square)).text);
        else
            draw_tokens(squares, canvas, &cell, square);
    }
}
