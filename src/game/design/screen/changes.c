#include "game/design/screen/changes.h"

#include "base/language.h"
#include "game/design/words.h"
#include "tui/header.h"

enum { GAP = 3, NUMBER_WIDTH = 2 };
typedef enum { COLUMN_NAME, COLUMN_PRICE, COLUMN_RENT, COLUMN_COUNT } Column;

/* A square of -1 gives the heading. */
static Line cell_text(const Design *design, int square, Column column)
{
    static const char *const headings[COLUMN_COUNT] = {N_("name"), N_("price"), N_("rent")};
    const int amount = square + (column == COLUMN_RENT) * SQUARES;
    if (square < 0)
        return line_format("%s", _(headings[column]));
    if (column == COLUMN_NAME)
        return design_name_change(design, square);
    return amount_change(amount_get(&design->original.board.prices, amount),
                         amount_get(&design->changed.board.prices, amount));
}

static void draw_row(const Design *design, Canvas *canvas, Rect row, int square, const int *widths)
{
    const Style style = square < 0 ? STYLE_MUTED : STYLE_PLAIN;
    canvas_text_right(canvas, rect_take_left(&row, NUMBER_WIDTH), STYLE_MUTED,
                      square < 0 ? "#" : figure_whole(square + 1).text);
    rect_take_left(&row, 1);
    row.width = MIN(row.width, widths[COLUMN_NAME] + widths[COLUMN_PRICE] + widths[COLUMN_RENT]);
    for (Column column = COLUMN_RENT; column > COLUMN_NAME; column--)
        canvas_text_right(canvas, rect_take_right(&row, widths[column]), style,
                          cell_text(design, square, column).text);
    canvas_text(canvas, row, style, cell_text(design, square, COLUMN_NAME).text);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    ChangeList *list = self;
    const Design *design = list->design;
    int squares[SQUARES];
    int count = 0;
    int widths[COLUMN_COUNT] = {0};
    for (int square = -1; square < SQUARES; square++) {
        if (square >= 0 && !design_square_changed(design, square))
            continue;
        for (Column column = 0; column < COLUMN_COUNT; column++) {
            const int width = text_width(cell_text(design, square, column).text) + GAP;
            widths[column] = MAX(widths[column], width);
        }
        if (square >= 0)
            squares[count++] = square;
    }
    header_draw(canvas, rect_take_top(&area, 1), _("changes"), design_money(design).text);
    area = rect_inset(area, 1, 0);
    canvas_paragraph(canvas, &area, STYLE_STRONG, design_changes_summary(design).text);
    Rect headings = rect_take_top(&area, count > 0);
    scroll_frame_text(&list->scroll, canvas, &area, count);
    headings.width = area.width;
    draw_row(design, canvas, headings, -1, widths);
    for (int i = list->scroll.first; i < count && area.height > 0; i++)
        draw_row(design, canvas, rect_take_top(&area, 1), squares[i], widths);
}

static void bind(const void *self, Keymap *keymap)
{
    (void)self;
    keymap_add(keymap, SCROLL_KEYS);
}

static void act(void *self, App *app, const Input *input)
{
    (void)app;
    ChangeList *list = self;
    const int rows = scroll_rows(&list->scroll, input->action);
    list->scroll.first = CLAMP(list->scroll.first + rows, 0, SQUARES);
}

Screen change_list_screen(ChangeList *list, const Design *design)
{
    static const ScreenKind kind = {
        .least_width = 44, .least_height = 8, .draw = draw, .bind = bind, .act = act};
    *list = (ChangeList){.design = design};
    return (Screen){&kind, list};
}
