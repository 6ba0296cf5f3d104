#define NCURSES_WIDECHAR 1
#include "tui/canvas.h"

#include <curses.h>
#include <stdlib.h>
#include <unistr.h>

#include "base/language.h"
#include "base/memory.h"
#include "tui/palette.h"

typedef struct {
    Rect area;
    Action action;
    int value;
    bool drags;
} Hotspot;

struct Canvas {
    bool utf8;
    bool console; /* Linux's own, whose font has few symbols */
    Palette palette;
    Cursor cursor;
    Hotspot *hotspots;
    size_t hotspot_count;
};

/* In Unicode, letters, figures and punctuation come first, then signs such as arrows, and then the
 * lines and blocks that are drawn with. */
enum { FIRST_SYMBOL = 0x2190, FIRST_DRAWING = 0x2500, BLANK_BRAILLE = 0x2800 };

/* The symbols that the fonts of Linux's console have. */
static const char CONSOLE_SYMBOLS[] = "─│┌┐└┘├┤┬┴┼█▀▄░▒■←↑→↓";

Canvas *canvas_new(void)
{
    Canvas *canvas = memory_new(1, sizeof *canvas);
    canvas->utf8 = language_is_utf8();
    canvas->console = text_starts_with(termname(), "linux");
    const char *refusal = getenv("NO_COLOR");
    if (!(refusal && *refusal) && has_colors() && start_color() == OK && use_default_colors() == OK)
        canvas->palette = COLORS == 256 ? PALETTE_RICH : PALETTE_BASIC;
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    free(canvas->hotspots);
    free(canvas);
}

Rect canvas_begin(Canvas *canvas)
{
    canvas->hotspot_count = 0;
    canvas->cursor = (Cursor){0};
    erase();
    return (Rect){0, 0, COLS, LINES};
}

void canvas_show(Canvas *canvas)
{
    move(canvas->cursor.y, canvas->cursor.x);
    refresh();
    curs_set(canvas->cursor.claim == CLAIM_CARET);
}

Cursor *canvas_cursor(Canvas *canvas)
{
    return &canvas->cursor;
}

void canvas_claim_cursor(Canvas *canvas, int x, int y, CursorClaim claim)
{
    if (claim > canvas->cursor.claim || claim == CLAIM_CARET)
        canvas->cursor = (Cursor){MIN(x, COLS - 1), y, claim};
}

static CursorClaim claim_of(Style style, const char *text, bool is_text)
{
    if (style.reverse && is_text && *text)
        return CLAIM_REVERSED;
    return text_starts_with(text, "▸") ? CLAIM_POINTER : CLAIM_NONE;
}

bool canvas_has_colour(const Canvas *canvas)
{
    return canvas->palette != PALETTE_NONE;
}

bool canvas_has_heat(const Canvas *canvas)
{
    return canvas->palette == PALETTE_RICH;
}

static bool can_show(const Canvas *canvas, uint32_t character)
{
    if (!canvas->utf8 || !canvas->console)
        return canvas->utf8;
    return character < FIRST_SYMBOL || u8_strchr((const uint8_t *)CONSOLE_SYMBOLS, character);
}

static void use_look(Look look)
{
    const bool plain = look.ink == TERMINALS_OWN && look.ground == TERMINALS_OWN;
    const int pair = plain ? 0 : alloc_pair(look.ink, look.ground);
    const attr_t weight = look.bold ? A_BOLD : A_NORMAL;
    (attr_set)(look.reverse ? weight | A_REVERSE : weight, (short)MAX(pair, 0), NULL);
}

void canvas_cell(Canvas *canvas, int x, int y, Style style, const char *text)
{
    const bool is_text = text_next(&(const char *){text}) < FIRST_DRAWING || text_width(text) > 1;
    canvas_claim_cursor(canvas, x, y, claim_of(style, text, is_text));
    use_look(palette_look(canvas->palette, style, is_text));
    for (uint32_t character; (character = text_next(&text));) {
        const int width = text_character_width(character);
        /* Placing each character keeps a row lined up even where the C library disagrees with us
         * about a width. A combining mark joins the character before the cursor. */
        if (width > 0 && move(y, x) == ERR)
            return;
        if (can_show(canvas, character))
            addnwstr(&(const wchar_t){(wchar_t)character}, 1);
        else
            for (int column = 0; column < width; column++)
                addch((chtype)text_to_ascii(character));
        x += width;
    }
}

static Rect put(Canvas *canvas, Rect *row, Rect (*take)(Rect *, int), Style style, const char *text)
{
    const Line fitted = text_fit(text, row->height > 0 ? row->width : 0);
    Rect used = take(row, text_width(fitted.text));
    canvas_cell(canvas, used.x, used.y, style, fitted.text);
    return rect_take_top(&used, 1);
}

Rect canvas_put(Canvas *canvas, Rect *row, Style style, const char *text)
{
    return put(canvas, row, rect_take_left, style, text);
}

Rect canvas_put_right(Canvas *canvas, Rect *row, Style style, const char *text)
{
    return put(canvas, row, rect_take_right, style, text);
}

void canvas_text(Canvas *canvas, Rect area, Style style, const char *text)
{
    canvas_put(canvas, &area, style, text);
}

void canvas_text_right(Canvas *canvas, Rect area, Style style, const char *text)
{
    canvas_put_right(canvas, &area, style, text);
}

void canvas_text_centred(Canvas *canvas, Rect area, Style style, const char *text)
{
    canvas_text(canvas, rect_centred(area, text_width(text), area.height), style, text);
}

void canvas_paragraph(Canvas *canvas, Rect *area, Style style, const char *text)
{
    Line row;
    while (area->height > 1 && text_wrap(&text, area->width, &row))
        canvas_text(canvas, rect_take_top(area, 1), style, row.text);
    /* The last row gets all that is left, so a paragraph that was cut ends in an ellipsis. */
    if (*text)
        canvas_text(canvas, rect_take_top(area, 1), style, text);
}

void canvas_message(Canvas *canvas, Rect area, Style style, const char *text)
{
    Rect middle = rect_centred(area, text_width(text), text_wrapped_height(text, area.width));
    canvas_paragraph(canvas, &middle, style, text);
}

void canvas_fill(Canvas *canvas, Rect area, Style style, const char *glyph)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_cell(canvas, x, y, style, glyph);
}

Rect canvas_box(Canvas *canvas, Rect area, Style style, const char *title)
{
    const Rect inside = rect_inset(area, 1, 1);
    if (area.width < 2 || area.height < 2)
        return inside;
    const int right = area.x + area.width - 1;
    const int bottom = area.y + area.height - 1;
    canvas_fill(canvas, (Rect){inside.x, area.y, inside.width, 1}, style, "─");
    canvas_fill(canvas, (Rect){inside.x, bottom, inside.width, 1}, style, "─");
    canvas_fill(canvas, (Rect){area.x, inside.y, 1, inside.height}, style, "│");
    canvas_fill(canvas, (Rect){right, inside.y, 1, inside.height}, style, "│");
    canvas_cell(canvas, area.x, area.y, style, "┌");
    canvas_cell(canvas, right, area.y, style, "┐");
    canvas_cell(canvas, area.x, bottom, style, "└");
    canvas_cell(canvas, right, bottom, style, "┘");
    if (title)
        canvas_text(canvas, rect_inset(area, 2, 0), STYLE_STRONG, line_format(" %s ", title).text);
    return inside;
}

uint8_t braille_dot(int x, int y)
{
    static const uint8_t bits[DOTS_ACROSS][DOTS_DOWN] = {{1, 2, 4, 64}, {8, 16, 32, 128}};
    return bits[x][y];
}

void braille_draw(Canvas *canvas, int x, int y, Style style, uint8_t dots, char stand_in)
{
    uint8_t glyph[5] = {(uint8_t)stand_in};
    if (can_show(canvas, BLANK_BRAILLE))
        u8_uctomb(glyph, (ucs4_t)(BLANK_BRAILLE + dots), 4);
    canvas_cell(canvas, x, y, style, (const char *)glyph);
}

void canvas_hotspot(Canvas *canvas, Rect area, Action action, int value)
{
    APPEND(canvas->hotspots, canvas->hotspot_count, (Hotspot){area, action, value, false});
}

void canvas_dragspot(Canvas *canvas, Rect area, Action action, int value)
{
    APPEND(canvas->hotspots, canvas->hotspot_count, (Hotspot){area, action, value, true});
}

Input canvas_input_at(const Canvas *canvas, int x, int y, bool dragging)
{
    for (size_t i = canvas->hotspot_count; i-- > 0;) {
        const Hotspot *spot = &canvas->hotspots[i];
        if (rect_contains(spot->area, x, y) && (spot->drags || !dragging))
            return (Input){.action = spot->action,
                           .value = spot->value,
                           .x = x - spot->area.x,
                           .y = y - spot->area.y,
                           .dragging = dragging};
    }
    return (Input){.action = ACTION_NONE};
}
