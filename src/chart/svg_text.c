/* Measuring, wrapping and writing the text of a picture. */
#include <math.h>
#include <string.h>
#include <unictype.h>
#include <unistr.h>

#include "chart/svg.h"

static const double SMALLEST_SIZE = 9;

/* As a fraction of the font's size. These are DejaVu Sans's widths, rounded up by class. */
static double character_width(uint32_t character)
{
    static const struct {
        const char *characters;
        double width;
    } classes[] = {{"ijlíI'", 0.3}, {" .,:;/·|Jf", 0.35},       {"rt()[]-!", 0.42},
                   {"cszç?", 0.55}, {"wM+=<>#~×±−≥≤→^&", 0.87}, {"mW%@…—", 1}};
    if (text_character_width(character) != 1)
        return 0.6 * text_character_width(character);
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        if (u8_strchr((const uint8_t *)classes[i].characters, character))
            return classes[i].width;
    return character >= 0x370 ? 0.9 : uc_is_upper(character) ? 0.77 : 0.64;
}

static double advance(Font font, uint32_t character)
{
    return character_width(character) * font.size * (font.bold ? 1.13 : 1);
}

double svg_text_width(Font font, const char *text)
{
    double width = 0;
    for (uint32_t character; text && (character = text_next(&text));)
        width += advance(font, character);
    return width;
}

/* How many terminal columns of `text` fit in `width`, so that base/text can cut and wrap it. */
static int columns_within(Font font, const char *text, double width)
{
    int columns = 0;
    for (uint32_t character; (character = text_next(&text));) {
        width -= advance(font, character);
        if (width < -0.01)
            break;
        columns += text_character_width(character);
    }
    return columns;
}

Line svg_text_fit(Font font, const char *text, double width)
{
    if (columns_within(font, text, width) == text_width(text))
        return line_format("%s", text);
    return text_fit(text, columns_within(font, text, width - font.size) + 1);
}

/* The same font, made smaller if the text needs that to fit, but only while it stays legible. */
static Font svg_font_to_fit(Font font, const char *text, double width)
{
    const double needed = svg_text_width(font, text);
    if (needed > width)
        font.size = fmax(floor(2 * font.size * width / needed) / 2, SMALLEST_SIZE);
    return font;
}

void svg_escape(FILE *out, const char *text)
{
    for (uint32_t character; (character = text_next(&text));) {
        uint8_t bytes[8] = {0};
        /* XML forbids U+FFFE and U+FFFF. */
        u8_uctomb(bytes, (character | 1) == 0xFFFF ? 0xFFFD : character, sizeof bytes - 1);
        fputs(character == '&'   ? "&amp;"
              : character == '<' ? "&lt;"
              : character == '>' ? "&gt;"
                                 : (const char *)bytes,
              out);
    }
}

void svg_text(FILE *out, double x, double y, Font font, const char *text)
{
    static const char *const anchors[] = {"", " text-anchor=\"middle\"", " text-anchor=\"end\""};
    if (!text || !*text)
        return;
    /* Not every viewer knows dominant-baseline, so the baseline is placed by hand. */
    fprintf(out, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%g\" fill=\"#%06x\"%s%s>", x,
            y + 0.35 * font.size, font.size, font.paint, anchors[font.alignment],
            font.bold ? " font-weight=\"bold\"" : "");
    svg_escape(out, text);
    fputs("</text>\n", out);
}

static double anchor_of(Box box, Font font)
{
    return box.x + box.width * (int)font.alignment / 2;
}

void svg_text_in(FILE *out, Box box, Font font, const char *text)
{
    if (!text)
        return;
    font = svg_font_to_fit(font, text, box.width);
    svg_text(out, anchor_of(box, font), box.y + box.height / 2, font,
             svg_text_fit(font, text, box.width).text);
}

/* Takes a row off the front of `*name`. With no space to break at, it breaks after a plus. */
static Line take_row(const char **name, Font font, double width)
{
    const char *start = *name;
    Line row = {""};
    text_wrap(name, columns_within(font, start, width), &row);
    char *plus = strrchr(row.text, '+');
    if (plus && **name && !strchr(start, ' ')) {
        plus[1] = '\0';
        *name = start + strlen(row.text);
    }
    return row;
}

static Font font_for_rows(Font font)
{
    font.size = 11;
    return font;
}

int svg_name_rows(Font font, const char *text, double width)
{
    /* A name stays on one row while that leaves it about as large as on two. */
    if (svg_text_width(font, text) <= width * font.size / font_for_rows(font).size)
        return 1;
    int rows = 0;
    for (; *text; rows++)
        take_row(&text, font_for_rows(font), width);
    return rows;
}

void svg_name_in(FILE *out, Box box, Font font, const char *text)
{
    const int wanted = svg_name_rows(font, text, box.width);
    const int rows = MIN(wanted, (int)(box.height / NAME_ROW_HEIGHT));
    if (rows > 1) {
        font = font_for_rows(font);
        box.y -= NAME_ROW_HEIGHT * (rows - 1) / 2.0;
    }
    for (int row = 1; row < rows; row++, box.y += NAME_ROW_HEIGHT)
        svg_text_in(out, box, font, take_row(&text, font, box.width).text);
    svg_text_in(out, box, font, text);
}

void svg_text_upright(FILE *out, Box box, Font font, const char *text)
{
    if (!text)
        return;
    fprintf(out, "<g transform=\"translate(%.1f %.1f) rotate(-90)\">", box.x, box.y + box.height);
    svg_text_in(out, (Box){0, 0, box.height, box.width}, font_aligned(font, ALIGN_CENTRE), text);
    fputs("</g>\n", out);
}

double svg_paragraph(FILE *out, Box box, Font font, const char *text)
{
    double height = 0;
    for (Line row; text && text_wrap(&text, columns_within(font, text, box.width), &row);) {
        if (out)
            svg_text(out, anchor_of(box, font), box.y + height + font_line_height(font) / 2, font,
                     row.text);
        height += font_line_height(font);
    }
    return height;
}
