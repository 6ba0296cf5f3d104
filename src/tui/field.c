#include "tui/field.h"

#include <string.h>
#include <unistr.h>

Field field_holding(const char *suggested)
{
    return (Field){line_format("%s", suggested), *suggested != '\0'};
}

bool field_edit(Field *field, Key key)
{
    const bool character = key_is_character(key);
    if (!character && key != K_BACKSPACE && key != K_DELETE)
        return false;
    uint8_t *text = (uint8_t *)field->line.text;
    size_t length = strlen(field->line.text);
    if (key == K_DELETE || (character && field->pristine))
        length = 0;
    if (key == K_BACKSPACE)
        while (length > 0 && (text[--length] & 0xC0) == 0x80) {
        }
    if (character && length + 8 < sizeof field->line.text) {
        const int added = u8_uctomb(text + length, key, 4);
        length += (size_t)MAX(added, 0);
    }
    text[length] = '\0';
    field->pristine = false;
    return true;
}

void field_draw(const Field *field, Canvas *canvas, Rect *row)
{
    const char *visible = field->line.text;
    while (*visible && text_width(visible) >= row->width)
        text_next(&visible);
    canvas_put(canvas, row, field->pristine ? STYLE_SELECTED : STYLE_STRONG, visible);
    canvas_put(canvas, row, STYLE_ACCENT, "_");
}
