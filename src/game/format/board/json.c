#include "game/format/board/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/format/board/amount.h"
#include "game/format/board/entries.h"
#include "game/format/board/heading.h"
#include "io/data.h"

static const char BLANKS[] = " \t\n";

bool board_json_intended(const char *text)
{
    /* JSON has no comments or fences, and its parser is the one to say so. */
    while (*(text += strspn(text, BLANKS)) && strchr("#/`", *text))
        text += strcspn(text, "\n");
    /* A title in square brackets starts with a word. */
    return *text == '{' ||
           (*text == '[' && strchr("{[]\"0123456789", text[1 + strspn(text + 1, BLANKS)]));
}

/* Jansson keeps no positions, so a cursor walks the text, which is known to be valid. */
typedef struct {
    const char *text;
    size_t line;
} Cursor;

/* Moves past the next `wanted` at this depth, and the blanks after it. */
static void skip_past(Cursor *cursor, char wanted)
{
    int depth = 0;
    bool quoted = false;
    for (bool found = false; *cursor->text && (!found || strchr(BLANKS, *cursor->text));) {
        const char character = *cursor->text++;
        cursor->line += character == '\n';
        cursor->text += quoted && character == '\\';
        quoted ^= character == '"';
        found |= !quoted && depth == 0 && character == wanted;
        depth += quoted ? 0 : (strchr("[{", character) != NULL) - (strchr("]}", character) != NULL);
    }
}

/* "squares", or else the one member that is a list of lists or objects. */
static json_t *find_list(json_t *root, Cursor *cursor)
{
    if (!json_is_object(root))
        return root;
    json_t *const squares = json_object_get(root, "squares");
    json_t *found = NULL;
    Cursor walker = *cursor;
    skip_past(&walker, '{');
    for (void *at = json_object_iter(root); at; at = json_object_iter_next(root, at)) {
        json_t *value = json_object_iter_value(at);
        const json_t *item = json_array_get(value, 0);
        if (squares ? value == squares : json_is_object(item) || json_is_array(item)) {
            if (found)
                return NULL;
            found = value;
            *cursor = walker;
        }
        skip_past(&walker, ',');
    }
    return found;
}

static Line text_of(const json_t *value)
{
    const double number = json_number_value(value);
    if (json_is_string(value))
        return line_format("%s", json_string_value(value));
    if (!json_is_number(value))
        return line_format("%s", !value || json_is_null(value) ? ""
                                 : json_is_true(value)         ? "true"
                                 : json_is_false(value)        ? "false"
                                                               : "[…]");
    if (number == floor(number))
        return line_format("%.0f", number + 0.0);
    /* Never three decimals, which would read as thousands. */
    return line_format(fabs(number - round(number)) < 1e-4 ? "%.17f" : "%.4f", number);
}

static const json_t *member_at(json_t *item, size_t index)
{
    void *at = json_object_iter(item);
    for (size_t i = 0; at && i < index; i++)
        at = json_object_iter_next(item, at);
    return json_is_array(item) ? json_array_get(item, index) : json_object_iter_value(at);
}

/* An object's keys, or the strings of a list. */
static Headings headings_of(json_t *item)
{
    Headings headings = {.count = {0}};
    size_t index = 0;
    for (void *at = json_object_iter(item); at; at = json_object_iter_next(item, at))
        headings_offer(&headings, json_object_iter_key(at), index++);
    for (; index < json_array_size(item) && json_is_string(json_array_get(item, index)); index++)
        headings_offer(&headings, json_string_value(json_array_get(item, index)), index);
    return headings;
}

/* Lists may have their headings in a member beside them, as in {"columns": [...], "data": [...]}.
 */
static Headings headings_beside(json_t *root)
{
    for (void *at = json_object_iter(root); at; at = json_object_iter_next(root, at)) {
        const Headings headings = headings_of(json_object_iter_value(at));
        if (json_is_array(json_object_iter_value(at)) && headings_name_both(&headings))
            return headings;
    }
    return (Headings){.count = {0}};
}

static const json_t *only_text(json_t *item)
{
    const json_t *found = NULL;
    size_t texts = 0;
    for (void *at = json_object_iter(item); at; at = json_object_iter_next(item, at)) {
        const json_t *value = json_object_iter_value(at);
        if (json_is_string(value) && !amount_intended(json_string_value(value)) && texts++ == 0)
            found = value;
    }
    return texts == 1 ? found : NULL;
}

/* False if it is not clear which values are the price and the rent. */
static bool read_item(json_t *item, Headings headings, Entry *entry)
{
    const size_t named = json_array_size(item) == 3 && json_is_string(json_array_get(item, 0));
    if (json_is_object(item))
        headings = headings_of(item);
    else if (!headings_name_both(&headings) && json_array_size(item) > named + 2)
        return false;
    else if (!headings_name_both(&headings))
        headings = (Headings){.count = {0, named, 1, 1}, .first = {0, 0, named, named + 1}};
    const json_t *found[ROLE_COUNT] = {NULL};
    for (Role role = ROLE_NAME; role < ROLE_COUNT; role++)
        found[role] = headings.count[role] > 0 ? member_at(item, headings.first[role]) : NULL;
    entry->name = text_of(found[ROLE_NAME] ? found[ROLE_NAME] : only_text(item));
    entry->price = text_of(found[ROLE_PRICE]);
    entry->rent = text_of(found[ROLE_RENT]);
    return headings.count[ROLE_PRICE] <= 1 && headings.count[ROLE_RENT] <= 1;
}

static bool gather(json_t *root, Cursor cursor, Entries *entries, Error *error)
{
    const json_t *version = json_object_get(root, "format");
    if (json_is_number(version) && json_number_value(version) != DATA_VERSION)
        return FAIL_AT(error, entries->file, 1,
                       _("this is format %s, and this version of banco reads format %d"),
                       text_of(version).text, DATA_VERSION);
    const json_t *list = find_list(root, &cursor);
    if (!json_is_array(list))
        return FAIL_AT(error, entries->file, cursor.line,
                       _("expected one list of properties, as in {\"squares\": [...]}"));
    json_t *first = json_array_get(list, 0);
    const Headings own = headings_of(first);
    const bool has_header = json_is_array(first) && headings_name_both(&own);
    const Headings headings = has_header ? own : headings_beside(root);
    for (size_t i = 0; i < json_array_size(list); i++) {
        skip_past(&cursor, i == 0 ? '[' : ',');
        Entry *entry = i == 0 && has_header ? NULL : entries_add(entries, cursor.line);
        if (entry && !read_item(json_array_get(list, i), headings, entry))
            return FAIL_AT(error, entries->file, cursor.line,
                           _("expected a property with exactly one price and one rent"));
    }
    return true;
}

bool board_json_read(const Source *source, Board *board, Error *error)
{
    json_error_t fault;
    json_t *root =
        json_loads(source->text, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &fault);
    if (!root)
        return FAIL_AT(error, source->name, (size_t)MAX(fault.line, 1),
                       _("this is not valid JSON: %s"), fault.text);
    Entries *entries = memory_new(1, sizeof *entries);
    entries->file = source->name;
    const bool read = gather(root, (Cursor){source->text, 1}, entries, error) &&
                      entries_to_board(entries, board, error);
    free(entries);
    json_decref(root);
    return read;
}
