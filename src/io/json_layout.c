#include "io/json_layout.h"

#include <stdbool.h>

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

void json_layout_print(FILE *out, json_t *object)
{
    print_members(out, object, 0);
    putc('\n', out);
    json_decref(object);
}
