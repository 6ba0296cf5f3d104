#include "io/data.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistr.h>

#include "base/memory.h"
#include "base/text.h"

static void *allocate(size_t size)
{
    return memory_check(malloc(size));
}

void data_start(void)
{
    json_set_alloc_funcs(allocate, free);
}

json_t *data_document(void)
{
    return memory_check(json_pack("{s:i}", "format", DATA_VERSION));
}

void data_set(json_t *object, const char *key, json_t *value)
{
    json_object_set_new(object, key, memory_check(value));
}

json_t *data_count(uint64_t count)
{
    return json_integer((json_int_t)count);
}

json_t *data_seed(uint64_t seed)
{
    return json_sprintf("%" PRIu64, seed);
}

json_t *data_text(const char *text)
{
    json_t *string = json_string(text);
    if (string)
        return string;
    Line ascii = {""};
    while (*text)
        line_append(&ascii, "%c", text_to_ascii(text_next(&text)));
    return json_string(ascii.text);
}

json_t *data_rounded(double value)
{
    return isnan(value) ? json_null() : json_real(round(value * 1e4) / 1e4);
}

json_t *data_percent_interval(Interval interval)
{
    return json_pack("[oo]", data_rounded(100 * interval.low), data_rounded(100 * interval.high));
}

/* Jansson escapes only what JSON requires, and a terminal obeys more characters than those. */
static void print_escaped(FILE *out, const char *json)
{
    const char *unwritten = json;
    for (const char *next = json; *json; json = next) {
        ucs4_t character;
        next += u8_strmbtouc(&character, (const uint8_t *)json);
        if (character >= ' ' && text_is_control(character)) {
            fwrite(unwritten, 1, (size_t)(json - unwritten), out);
            fprintf(out, "\\u%04" PRIX32, character);
            unwritten = next;
        }
    }
    fputs(unwritten, out);
}

static void print(FILE *out, json_t *value, size_t flags)
{
    char *json = memory_check(json_dumps(value, flags | JSON_ENCODE_ANY));
    print_escaped(out, json);
    putc('\n', out);
    free(json);
    json_decref(value);
}

void data_print(FILE *out, json_t *value)
{
    print(out, value, JSON_REAL_PRECISION(15));
}

void data_print_exact(FILE *out, json_t *value)
{
    print(out, value, JSON_REAL_PRECISION(17));
}

/* A list of objects, or an object that holds any list or object. */
static bool takes_many_lines(json_t *value)
{
    bool nested = json_is_object(json_array_get(value, 0));
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        nested |=
            json_is_object(json_object_iter_value(at)) || json_is_array(json_object_iter_value(at));
    return nested;
}

static void print_items(FILE *out, const json_t *list, int indent)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        fprintf(out, "%s\n%*s", i == 0 ? "[" : ",", indent + 2, "");
        json_dumpf(json_array_get(list, i), out, JSON_ENCODE_ANY);
    }
    fprintf(out, "\n%*s]", indent, "");
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as a document that the program made
static void print_members(FILE *out, json_t *object, int indent)
{
    const char *before = "{";
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        json_t *value = json_object_iter_value(at);
        fprintf(out, "%s\n%*s\"%s\": ", before, indent + 2, "", json_object_iter_key(at));
        before = ",";
        if (!takes_many_lines(value))
            json_dumpf(value, out, JSON_ENCODE_ANY);
        else if (json_is_array(value))
            print_items(out, value, indent + 2);
        else
            print_members(out, value, indent + 2);
    }
    fprintf(out, "\n%*s}", indent, "");
}

void data_print_laid_out(FILE *out, json_t *object)
{
    print_members(out, object, 0);
    putc('\n', out);
    json_decref(object);
}
