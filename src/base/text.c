#include "base/text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unicase.h>
#include <unictype.h>
#include <uninorm.h>
#include <unistr.h>
#include <uniwidth.h>

Line line_vformat(const char *format, va_list arguments)
{
    Line line;
    vsnprintf(line.text, sizeof line.text, format, arguments);
    return line;
}

Line line_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Line line = line_vformat(format, arguments);
    va_end(arguments);
    return line;
}

void line_append(Line *line, const char *format, ...)
{
    const size_t used = strlen(line->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line->text + used, sizeof line->text - used, format, arguments);
    va_end(arguments);
}

void line_join(Line *line, const char *separator, const char *item)
{
    line_append(line, "%s%s", line->text[0] ? separator : "", item);
}

bool text_is_control(uint32_t character)
{
    if (character >= ' ' && character <= '~')
        return false;
    return uc_is_cntrl(character) || uc_is_property_bidi_control(character);
}

uint32_t text_next(const char **text)
{
    if (!**text)
        return 0;
    ucs4_t character;
    *text += u8_mbtouc(&character, (const uint8_t *)*text, strnlen(*text, 4));
    if (character == '\t' || character == '\n')
        return ' ';
    return text_is_control(character) ? REPLACEMENT_CHARACTER : character;
}

const char *text_next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

int text_character_width(uint32_t character)
{
    const int width = uc_width(character, "UTF-8");
    return MAX(width, 0);
}

int text_width(const char *text)
{
    int width = 0;
    for (uint32_t character; (character = text_next(&text));)
        width += text_character_width(character);
    return width;
}

/* How many bytes of `text` fit both in `width` columns and, with room to spare, in a Line. */
static int bytes_within(const char *text, int width)
{
    const char *end = text;
    for (const char *next = text; *next && next - text < (ptrdiff_t)sizeof(Line) - 8; end = next) {
        width -= text_character_width(text_next(&next));
        if (width < 0)
            break;
    }
    return (int)(end - text);
}

Line text_fit(const char *text, int width)
{
    if (width <= 0)
        return (Line){""};
    if (!text[bytes_within(text, width)])
        return line_format("%s", text);
    return line_format("%.*s…", bytes_within(text, width - 1), text);
}

bool text_wrap(const char **text, int width, Line *row)
{
    const char *start = *text;
    if (!*start)
        return false;
    /* Two columns hold any character, so every row makes progress. */
    const int fitting = bytes_within(start, MAX(width, 2));
    const int to_newline = (int)strcspn(start, "\n");
    int length = MIN(fitting, to_newline);
    if (length < to_newline) {
        while (length > 0 && start[length] != ' ')
            length--;
        length = length > 0 ? length : fitting;
    }
    *row = line_format("%.*s", length, start);
    *text = start + length + strspn(start + length, " ");
    *text += **text == '\n';
    return true;
}

int text_wrapped_height(const char *text, int width)
{
    int height = 0;
    for (Line row; text_wrap(&text, width, &row);)
        height++;
    return height;
}

bool text_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool text_ends_with(const char *text, const char *ending)
{
    const size_t length = strlen(text);
    return length >= strlen(ending) && strcasecmp(text + length - strlen(ending), ending) == 0;
}

static ucs4_t without_accents(ucs4_t character)
{
    ucs4_t parts[UC_DECOMPOSITION_MAX_LENGTH];
    while (uc_canonical_decomposition(character, parts) > 0)
        character = parts[0];
    return character;
}

Line text_fold(const char *text)
{
    enum { LONGEST_CHARACTER = 4 };
    Line folded;
    size_t length = 0;
    while (*text && length + LONGEST_CHARACTER < sizeof folded.text) {
        /* A log may have a new name on every line, so ASCII must be quick. */
        if (*text >= ' ' && *text <= '~') {
            folded.text[length++] =
                (char)(*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text);
            text++;
            continue;
        }
        const uint32_t character = text_next(&text);
        if (text_character_width(character) > 0)
            length += (size_t)u8_uctomb((uint8_t *)folded.text + length,
                                        uc_tolower(without_accents(character)), LONGEST_CHARACTER);
    }
    folded.text[length] = '\0';
    return folded;
}

char text_to_ascii(uint32_t character)
{
    static const struct {
        char ascii;
        const char *originals;
    } stand_ins[] = {
        {'-', "─━–—−·╌"},   {'|', "│┃║▏▎▍"}, {'+', "┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛"},
        {'#', "█▉▊▋▌▇▆▓■"}, {'=', "▅▄═"},    {'_', "▁"},
        {'.', "▂…░"},       {':', "▃▒"},     {'>', "→▸▶≥"},
        {'<', "←◂◀≤"},      {'^', "↑▲"},     {'v', "↓▼"},
        {'*', "●•◆★"},      {'o', "○ºøØ°"},  {'x', "×✗"},
        {'"', "“”▀"},       {'\'', "‘’"},    {' ', "\u00A0"},
        {' ', "\u202F"},    {'~', "±≈"},     {'a', "ª"},
    };
    const ucs4_t base = without_accents(character);
    if (base < 0x80)
        return (char)base;
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++)
        if (u8_strchr((const uint8_t *)stand_ins[i].originals, character))
            return stand_ins[i].ascii;
    return '?';
}
