#include "game/display/screen/ring.h"

#include "base/language.h"
#include "game/model/board.h"

enum { SIDE = 6, LAST = SIDE - 1, WIDEST_PITCH = 23, TALLEST_PITCH = 6 };

const Binding RING_KEYS[] = {
    {ACTION_RING_LEFT, {K_LEFT, 'h'}, N_("square"), N_("choose a square")},
    {ACTION_RING_RIGHT, {K_RIGHT, 'l'}, N_("square"), N_("choose a square")},
    {ACTION_RING_UP, {K_UP, 'k'}, N_("square"), N_("choose a square")},
    {ACTION_RING_DOWN, {K_DOWN, 'j'}, N_("square"), N_("choose a square")},
    {0},
};

typedef struct {
    int column, row;
} RingCell;

static RingCell place_of(int square)
{
    const int along = square % LAST;
    const RingCell sides[] = {{along, 0}, {LAST, along}, {LAST - along, LAST}, {0, LAST - along}};
    return sides[square / LAST];
}

/* -1 in the centre and outside. */
static int square_at(int column, int row)
{
    for (int square = 0; square < SQUARES; square++)
        if (place_of(square).column == column && place_of(square).row == row)
            return square;
    return -1;
}

Ring ring_fit(Rect area)
{
    const int pitch_x = MIN((area.width - 1) / SIDE, WIDEST_PITCH);
    const int pitch_y = MIN((area.height - 1) / SIDE, TALLEST_PITCH);
    const int width = SIDE * pitch_x + 1;
    return (Ring){
        {area.x + (area.width - width) / 2, area.y, width, SIDE * pitch_y + 1}, pitch_x, pitch_y};
}

Rect ring_square(const Ring *ring, int square)
{
    const RingCell place = place_of(square);
    return (Rect){ring->area.x + place.column * ring->pitch_x + 1,
                  ring->area.y + place.row * ring->pitch_y + 1, ring->pitch_x - 1,
                  ring->pitch_y - 1};
}

Rect ring_centre(const Ring *ring)
{
    return rect_inset(ring->area, ring->pitch_x + 1, ring->pitch_y + 1);
}

/* The crossing at the top left of a place, and the lines that leave it to the right and down. */
static void draw_crossing(const Ring *ring, Canvas *canvas, int column, int row)
{
    static const char *const glyphs[] = {" ", "│", "│", "│", "─", "┘", "┐", "┤",
                                         "─", "└", "┌", "├", "─", "┴", "┬", "┼"};
    const bool north_west = square_at(column - 1, row - 1) >= 0;
    const bool north_east = square_at(column, row - 1) >= 0;
    const bool south_west = square_at(column - 1, row) >= 0;
    const bool south_east = square_at(column, row) >= 0;
    const bool down = south_west || south_east;
    const bool right = north_east || south_east;
    const int x = ring->area.x + column * ring->pitch_x;
    const int y = ring->area.y + row * ring->pitch_y;
    canvas_cell(
        canvas, x, y, STYLE_MUTED,
        glyphs[(north_west || north_east) + 2 * down + 4 * (north_west || south_west) + 8 * right]);
    if (right)
        canvas_fill(canvas, (Rect){x + 1, y, ring->pitch_x - 1, 1}, STYLE_MUTED, "─");
    if (down)
        canvas_fill(canvas, (Rect){x, y + 1, 1, ring->pitch_y - 1}, STYLE_MUTED, "│");
}

/* Where a lap ends, and which way the tokens go. */
static void draw_arrows(const Ring *ring, Canvas *canvas)
{
    canvas_cell(canvas, ring->area.x + ring->pitch_x / 2, ring->area.y + ring->pitch_y,
                STYLE_ACCENT, "↑");
    canvas_cell(canvas, ring->area.x + ring->pitch_x, ring->area.y + 1, STYLE_ACCENT, "→");
}

void ring_outline(const Ring *ring, Canvas *canvas, int square, Style style)
{
    const Rect inside = ring_square(ring, square);
    const int left = inside.x - 1, right = inside.x + inside.width;
    const int top = inside.y - 1, bottom = inside.y + inside.height;
    canvas_fill(canvas, (Rect){inside.x, top, inside.width, 1}, style, "━");
    canvas_fill(canvas, (Rect){inside.x, bottom, inside.width, 1}, style, "━");
    canvas_fill(canvas, (Rect){left, inside.y, 1, inside.height}, style, "┃");
    canvas_fill(canvas, (Rect){right, inside.y, 1, inside.height}, style, "┃");
    canvas_cell(canvas, left, top, style, "┏");
    canvas_cell(canvas, right, top, style, "┓");
    canvas_cell(canvas, left, bottom, style, "┗");
    canvas_cell(canvas, right, bottom, style, "┛");
    canvas_claim_cursor(canvas, inside.x, inside.y, CLAIM_CHOSEN);
    draw_arrows(ring, canvas);
}

void ring_draw(const Ring *ring, Canvas *canvas)
{
    for (int row = 0; row <= SIDE; row++)
        for (int column = 0; column <= SIDE; column++)
            draw_crossing(ring, canvas, column, row);
    draw_arrows(ring, canvas);
    for (int square = 0; square < SQUARES; square++)
        canvas_hotspot(canvas, ring_square(ring, square), ACTION_RING_PICK, square);
}

bool ring_select(const Input *input, int *square)
{
    const int across = (input->action == ACTION_RING_RIGHT) - (input->action == ACTION_RING_LEFT);
    const int down = (input->action == ACTION_RING_DOWN) - (input->action == ACTION_RING_UP);
    if (input->action == ACTION_RING_PICK)
        *square = input->value;
    if (across == 0 && down == 0)
        return input->action == ACTION_RING_PICK;
    /* A step into the centre goes on to the other side. */
    const RingCell from = place_of(*square);
    for (int steps = LAST; steps > 0; steps--) {
        const int found = square_at(from.column + steps * across, from.row + steps * down);
        *square = found >= 0 ? found : *square;
    }
    return true;
}
