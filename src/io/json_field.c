#include "io/json_field.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/suggest.h"

/* Jansson takes up to 250 bytes for a value that takes 3 in the file. */
enum { MOST_VALUES = 1000000 };

static const char BLANKS[] = " \t\n";

static const char *syntax_fault(const Source *source, const json_error_t *fault)
{
    const char *rest = source->text + MIN((size_t)MAX(fault->position, 0), source->length);
    switch (json_error_code(fault)) {
    case json_error_premature_end_of_input: return N_("the file is cut short");
    case json_error_end_of_input_expected: return N_("there is more after the closing bracket");
    case json_error_duplicate_key: return N_("a field is given twice, at column %d");
    case json_error_numeric_overflow: return N_("a number is too large, at column %d");
    default:
        /* A cut in the middle of a word or a number shows as a wrong word. */
        return !*rest && !strchr("]}", rest[-1])
                   ? N_("the file is cut short")
                   : N_("this is not valid JSON, at column %d; look for a missing or extra comma, "
                        "quote or bracket");
    }
}

/* The next comma, colon or bracket outside quotes, or else the end of the text. */
static const char *next_mark(const char *text)
{
    for (bool quoted = false; *text && (quoted || !strchr(",:[]{}", *text)); text++) {
        quoted ^= *text == '"';
        text += *text == '\\' && text[1];
    }
    return text;
}

/* Each but the first follows a comma or an opening bracket. */
static size_t count_values(const char *text)
{
    size_t count = 1;
    for (; *(text = next_mark(text)); text++)
        count += strchr(",[{", *text) != NULL;
    return count;
}

bool field_parse(const Source *source, JsonField *root, Error *error)
{
    const char first = source->text[strspn(source->text, BLANKS)];
    if (first && strchr("/#`", first))
        return FAIL_AT(
            error, source->name, 0,
            _("JSON takes no comment or Markdown fence; remove what comes before the {"));
    if (first != '{')
        return FAIL_AT(error, source->name, 0, "%s",
                       first ? _("expected JSON that begins with {") : _("the file is empty"));
    if (source->length > MOST_VALUES && count_values(source->text) > MOST_VALUES)
        return FAIL_AT(error, source->name, 0, _("the file has more than the limit of %s values"),
                       figure_count(MOST_VALUES).text);
    json_error_t fault;
    *root = (JsonField){.source = source,
                        .value = json_loads(source->text, JSON_REJECT_DUPLICATES, &fault)};
    return root->value || FAIL_AT(error, source->name, (size_t)MAX(fault.line, 0),
                                  _(syntax_fault(source, &fault)), fault.column);
}

JsonField field_member(const JsonField *object, const char *key)
{
    return (JsonField){object->source, json_object_get(object->value, key), object, key, 0};
}

JsonField field_item(const JsonField *list, size_t index)
{
    return (JsonField){list->source, json_array_get(list->value, index), list, NULL, index};
}

/* What follows the next `wanted` at this depth, in text that is known to be valid. */
static const char *skip_past(const char *text, char wanted)
{
    for (int depth = 0; *(text = next_mark(text)) && (depth > 0 || *text != wanted); text++)
        depth += (*text == '[' || *text == '{') - (*text == ']' || *text == '}');
    return text + (*text != '\0');
}

/* Jansson keeps no positions, but it keeps the order of members, so commas can be counted. A
 * missing member is placed at its object. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the reader's own calls
static const char *locate(const JsonField *field)
{
    const char *text = field->parent ? locate(field->parent) : field->source->text;
    if (field->parent && field->value) {
        size_t before = field->index;
        json_t *parent = field->parent->value;
        for (void *at = json_object_iter(parent);
             at && strcmp(json_object_iter_key(at), field->key) != 0;
             at = json_object_iter_next(parent, at))
            before++;
        for (text++; before > 0; before--)
            text = skip_past(text, ',');
        text = field->key ? skip_past(text, ':') : text;
    }
    return text + strspn(text, BLANKS);
}

static Line path_of(const JsonField *field)
{
    Line path = {""};
    for (; field->parent; field = field->parent)
        path = field->key ? line_format("%s%s%s", field->parent->parent ? "." : "",
                                        text_fit(field->key, 40).text, path.text)
                          : line_format("[%zu]%s", field->index + 1, path.text);
    return path;
}

bool field_fail(const JsonField *field, Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Line message = line_vformat(format, arguments);
    va_end(arguments);
    size_t line = 1;
    for (const char *at = field->source->text, *end = locate(field); at < end; at++)
        line += *at == '\n';
    Line whole = path_of(field);
    line_join(&whole, ": ", message.text);
    return FAIL_AT(error, field->source->name, line, "%s", whole.text);
}

static bool expect(const JsonField *field, bool found, const char *what, Error *error)
{
    return found || field_fail(field, error,
                               field->value ? _("expected %s") : _("missing; expected %s"), what);
}

static bool check_key(const JsonField *member, const char *const *keys, Error *error)
{
    for (const char *const *key = keys; *key; key++)
        if (strcmp(*key, member->key) == 0)
            return true;
    Suggestion suggestion = {.typed = member->key};
    for (; *keys; keys++)
        suggestion_offer(&suggestion, *keys);
    suggestion_complain(&suggestion, error, _("unknown field"));
    return field_fail(member, error, "%s", error->message.text);
}

bool field_object(const JsonField *field, const char *const *keys, Error *error)
{
    if (!expect(field, json_is_object(field->value), _("fields between { and }"), error))
        return false;
    for (void *at = json_object_iter(field->value); keys && at;
         at = json_object_iter_next(field->value, at)) {
        const JsonField member = field_member(field, json_object_iter_key(at));
        if (!check_key(&member, keys, error))
            return false;
    }
    return true;
}

bool field_list(const JsonField *field, size_t longest, Error *error)
{
    const size_t length = json_array_size(field->value);
    return expect(field, json_is_array(field->value), _("a list between [ and ]"), error) &&
           (length <= longest ||
            field_fail(field, error, _("it has %zu items, and the most is %zu"), length, longest));
}

bool field_whole(const JsonField *field, int64_t low, int64_t high, int64_t *value, Error *error)
{
    /* Many programs write 120 as 120.0. */
    const double number = json_number_value(field->value);
    const bool fits = json_is_number(field->value) && number == floor(number) &&
                      number >= (double)low && number <= (double)high;
    if (fits) {
        *value = (int64_t)number;
        return true;
    }
    return expect(field, false,
                  line_format(_("a whole number from %s to %s"), line_format("%" PRId64, low).text,
                              line_format("%" PRId64, high).text)
                      .text,
                  error);
}

bool field_text(const JsonField *field, const char **text, Error *error)
{
    *text = json_string_value(field->value);
    return expect(field, *text != NULL, _("text between quotes"), error);
}

bool field_flag(const JsonField *field, bool *flag, Error *error)
{
    *flag = json_is_true(field->value);
    return expect(field, json_is_boolean(field->value), _("true or false"), error);
}

bool field_check_format(const JsonField *root, Error *error)
{
    const JsonField format = field_member(root, "format");
    const double version = json_number_value(format.value);
    if (version > DATA_VERSION)
        return field_fail(&format, error,
                          _("the file has format %.0f, from a newer banco; this one reads format "
                            "%d. Update banco to open it"),
                          version, DATA_VERSION);
    return !format.value || expect(&format, version == DATA_VERSION, "1", error);
}
