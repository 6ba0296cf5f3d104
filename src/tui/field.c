#include "tui/field.h"

#include <string.h>
#include <unistr.h>

#include "base/parse.h"
#include "io/folder.h"

Field field_holding(const char *suggested)
{
    return (Field){.line = line_format("%s", suggested), .pristine = *suggested != '\0'};
}

static size_t cursor_of(const Field *field)
{
    return strlen(field->line.text) - field->after_cursor;
}

static bool continues_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

static size_t character_before(const char *text, size_t place)
{
    while (place > 0 && continues_character(text[--place])) {
    }
    return place;
}

static size_t character_after(const char *text, size_t place)
{
    while (text[place] && continues_character(text[++place])) {
    }
    return place;
}

/* A slash ends a word too, so that Ctrl-W takes one part off a path. */
static size_t word_before(const char *text, size_t place)
{
    while (place > 0 && strchr(" /", text[place - 1]))
        place--;
    while (place > 0 && !strchr(" /", text[place - 1]))
        place--;
    return place;
}

/* Puts `inserted` in place of the bytes from `from` up to `to`, and the cursor after it. */
static void replace(Field *field, size_t from, size_t to, const char *inserted)
{
    const char *text = field->line.text;
    if (strlen(text) - (to - from) + strlen(inserted) >= sizeof field->line.text)
        return;
    field->after_cursor = strlen(text + to);
    field->line = line_format("%.*s%s%s", (int)from, text, inserted, text + to);
}

static void type(Field *field, Key key)
{
    uint8_t bytes[5] = {0};
    u8_uctomb(bytes, key, 4);
    replace(field, field->pristine ? 0 : cursor_of(field), cursor_of(field), (const char *)bytes);
}

bool field_edit(Field *field, Key key)
{
    const char *text = field->line.text;
    const size_t length = strlen(text);
    const size_t cursor = cursor_of(field);
    switch (key) {
    case K_LEFT: field->after_cursor = length - character_before(text, cursor); break;
    case K_RIGHT: field->after_cursor = length - character_after(text, cursor); break;
    case K_HOME: field->after_cursor = length; break;
    case K_END: field->after_cursor = 0; break;
    case K_BACKSPACE: replace(field, character_before(text, cursor), cursor, ""); break;
    case K_DELETE:
        replace(field, field->pristine ? 0 : cursor, character_after(text, cursor), "");
        break;
    case K_DELETE_TO_START: replace(field, 0, cursor, ""); break;
    case K_DELETE_WORD: replace(field, word_before(text, cursor), cursor, ""); break;
    default:
        if (!key_is_character(key))
            return false;
        type(field, key);
    }
    field->pristine = false;
    return true;
}

void field_take(Field *field, const Input *input)
{
    if (input->key != K_PASTE) {
        field_edit(field, input->key);
        return;
    }
    const char *text = input->text + strspn(input->text, "\r\n");
    for (const char *end = text + strcspn(text, "\r\n"); text < end;)
        field_edit(field, text_next(&text));
}

Line field_trimmed(const Field *field)
{
    const char *typed = field->line.text;
    Line trimmed;
    parse_item(&typed, '\n', &trimmed);
    return trimmed;
}

Line field_complete_path(Field *field)
{
    Folder folder = folder_starting(field->line.text);
    Line names = {""};
    Line shared = {""};
    for (size_t i = 0; i < folder.count; i++) {
        line_join(&names, "  ", folder.names[i]);
        folder_share_start(&shared, folder.names[i], i == 0);
    }
    if (folder.count > 0)
        field->line = line_format("%s%s", folder_part(field->line.text).text, shared.text);
    *field = (Field){.line = field->line};
    if (folder.count == 1)
        names.text[0] = '\0';
    folder_free(&folder);
    return names;
}

void field_draw(const Field *field, Canvas *canvas, Rect *row)
{
    const char *text = field->line.text;
    const size_t cursor = cursor_of(field);
    const size_t next = character_after(text, cursor);
    const Line before = line_format("%.*s", (int)cursor, text);
    const Line under = line_format("%.*s", (int)(next - cursor), text + cursor);
    /* Room for the cursor, and for the ellipsis of what is cut after it. */
    const int reserved = MAX(text_width(under.text), 1) + (text[next] != '\0');
    const char *visible = before.text;
    while (*visible && text_width(visible) + reserved > row->width)
        text_next(&visible);
    canvas_put(canvas, row, field->pristine ? STYLE_SELECTED : STYLE_STRONG, visible);
    canvas_claim_cursor(canvas, row->x, row->y, CLAIM_CARET);
    if (next == cursor) {
        canvas_put(canvas, row, STYLE_ACCENT, "_");
        return;
    }
    canvas_put(canvas, row, STYLE_SELECTED, under.text);
    canvas_put(canvas, row, STYLE_STRONG, text + next);
}
