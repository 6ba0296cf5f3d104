#include "io/source.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "io/text_reader.h"

/* Closes the reader. */
static bool read_all(Source *source, TextReader *reader, Error *error)
{
    size_t room = 1;
    size_t binary_line = 0;
    source->text = memory_new(room, 1);
    for (TextLine line; text_reader_next(reader, SIZE_MAX, &line);) {
        if (source->length + line.length + 2 > room)
            source->text = memory_resize(source->text, room = 2 * room + line.length + 2, 1);
        memcpy(source->text + source->length, line.text, line.length);
        source->length += line.length;
        if (!line.unfinished)
            source->text[source->length++] = '\n';
        if (binary_line == 0 && strlen(line.text) < line.length)
            binary_line = (size_t)line.number;
    }
    source->text[source->length] = '\0';
    const bool read =
        text_reader_succeeded(reader, error) &&
        (binary_line == 0 || FAIL_AT(error, source->name, binary_line,
                                     _("this line holds binary data; expected text")));
    text_reader_close(reader);
    if (!read)
        source_free(source);
    return read;
}

bool source_decode(Source *source, const char *name, const void *bytes, size_t size, Error *error)
{
    *source = (Source){.name = name};
    return read_all(source, text_reader_of_bytes(name, bytes, size), error);
}

bool source_read(Source *source, const char *path, size_t limit_mib, Error *error)
{
    *source = (Source){.name = text_reader_name(path)};
    TextReader *reader = text_reader_open(path, limit_mib, error);
    return reader && read_all(source, reader, error);
}

void source_free(Source *source)
{
    free(source->text);
    source->text = NULL;
    source->length = 0;
}
