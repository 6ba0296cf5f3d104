/* Reading a JSON file of a fixed shape, with errors that name the line and the field. */
#pragma once

#include "io/data.h"
#include "io/source.h"

/* A value, and the way to it. It must not outlive the field that it was taken from. */
typedef struct JsonField {
    const Source *source;
    json_t *value; /* NULL where a member is missing */
    const struct JsonField *parent;
    const char *key; /* NULL for an item of a list */
    size_t index;
} JsonField;

/* The file must hold one object. Free `root->value` with json_decref(). */
bool field_parse(const Source *source, JsonField *root, Error *error);
JsonField field_member(const JsonField *object, const char *key);
JsonField field_item(const JsonField *list, size_t index);

/* "FILE:LINE: players[2].balance: message", where lists count from 1. Always false. */
bool field_fail(const JsonField *field, Error *error, const char *format, ...) PRINTF_LIKE(3);

/* Each fails for a missing value too. */
/* `keys`, which end with NULL, are all that it may have. With no `keys` it may have any. */
bool field_object(const JsonField *field, const char *const *keys, Error *error);
bool field_list(const JsonField *field, size_t longest, Error *error);
bool field_whole(const JsonField *field, int64_t low, int64_t high, int64_t *value, Error *error);
bool field_text(const JsonField *field, const char **text, Error *error);
bool field_flag(const JsonField *field, bool *flag, Error *error);

/* Refuses a document whose "format" is not one that this release reads. It may have none. */
bool field_check_format(const JsonField *root, Error *error);
