#include "io/source.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistr.h>

#include "base/language.h"
#include "base/memory.h"

static bool starts_with(const uint8_t *bytes, size_t size, const char *prefix)
{
    return size >= strlen(prefix) && memcmp(bytes, prefix, strlen(prefix)) == 0;
}

/* Windows-1252 text all but never holds a valid UTF-8 sequence, so one marks a damaged file. */
static bool has_utf8_sequence(const uint8_t *bytes, size_t size)
{
    ucs4_t character;
    for (size_t i = 0; i < size; i++)
        if (bytes[i] == 0xC3 && u8_mbtoucr(&character, bytes + i, size - i) > 1)
            return true;
    return false;
}

static const char *encoding_of(const uint8_t *bytes, size_t size)
{
    if (starts_with(bytes, size, "\xFF\xFE"))
        return "UTF-16LE";
    if (starts_with(bytes, size, "\xFE\xFF"))
        return "UTF-16BE";
    /* Without a mark, UTF-16 shows in the zero half of its ASCII characters. */
    size_t zeros[2] = {0, 0};
    const size_t sample = MIN(size, 4096);
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += bytes[i] == 0;
    if (MAX(zeros[0], zeros[1]) > sample / 8)
        return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
    const bool utf8 = starts_with(bytes, size, BYTE_ORDER_MARK) || !u8_check(bytes, size) ||
                      has_utf8_sequence(bytes, size);
    return utf8 ? "UTF-8" : "WINDOWS-1252";
}

/* Converts as far as the bytes are valid; false if that is not all the way. */
static bool convert(Source *source, const char *encoding, const uint8_t *bytes, size_t size)
{
    if (strcmp(encoding, "UTF-8") == 0) {
        const uint8_t *broken = u8_check(bytes, size);
        source->length = broken ? (size_t)(broken - bytes) : size;
        source->text = memcpy(memory_new(size + 1, 1), bytes, source->length);
        return !broken;
    }
    size_t room = 3 * size;
    source->text = memory_new(room + 1, 1);
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return false;
    /* iconv() takes its input as char **, though it only reads it. */
    union {
        const uint8_t *given;
        char *taken;
    } input = {bytes};
    char *output = source->text;
    iconv(converter, &input.taken, &size, &output, &room);
    iconv_close(converter);
    source->length = (size_t)(output - source->text);
    return size == 0;
}

/* Drops marks and DOS's end-of-file byte, and turns CRLF and CR into LF. */
static void normalise_text(Source *source)
{
    char *text = source->text;
    size_t from = 0;
    size_t kept = 0;
    while (strncmp(text + from, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        from += strlen(BYTE_ORDER_MARK);
    for (; from < source->length; from++) {
        if (text[from] != '\r')
            text[kept++] = text[from];
        else if (text[from + 1] != '\n')
            text[kept++] = '\n';
    }
    source->length = kept - (kept > 0 && text[kept - 1] == '\x1A');
    text[source->length] = '\0';
}

static size_t last_line(const char *text)
{
    size_t line = 1;
    for (; *text; text++)
        line += *text == '\n';
    return line;
}

bool source_decode(Source *source, const char *name, const void *bytes, size_t size, Error *error)
{
    *source = (Source){.name = name};
    if (starts_with(bytes, size, "PK\3\4") || starts_with(bytes, size, "\xD0\xCF\x11\xE0"))
        return FAIL_AT(error, name, 1,
                       _("this is a workbook or an archive, not text; save it as CSV or text"));
    if (starts_with(bytes, size, "\x1F\x8B"))
        return FAIL_AT(error, name, 1, _("this file is compressed with gzip; unpack it first"));
    const char *encoding = encoding_of(bytes, size);
    const bool whole = convert(source, encoding, bytes, size);
    normalise_text(source);
    if (whole && strlen(source->text) == source->length)
        return true;
    if (whole)
        error_set_at(error, name, last_line(source->text),
                     _("this line holds binary data; expected text"));
    else
        error_set_at(error, name, last_line(source->text),
                     _("this line is not valid %s text; save the file again as UTF-8"), encoding);
    source_free(source);
    return false;
}

/* Reads one byte past `limit` at most, which is enough to know that there are too many. */
static char *read_bytes(FILE *file, size_t limit, size_t *size)
{
    char *bytes = NULL;
    size_t room = 0;
    for (*size = 0; *size == room && room <= limit;) {
        room = MIN(2 * room + 65536, limit + 1);
        bytes = memory_resize(bytes, room, 1);
        *size += fread(bytes + *size, 1, room - *size, file);
    }
    return bytes;
}

bool source_read(Source *source, const char *path, size_t limit_mib, Error *error)
{
    const bool piped = strcmp(path, "-") == 0;
    const char *name = piped ? _("standard input") : path;
    *source = (Source){.name = name};
    FILE *file = piped ? stdin : fopen(path, "rb");
    if (!file)
        return FAIL_AT(error, name, 0, _("cannot open the file: %s"), strerror(errno));

    size_t size;
    char *bytes = read_bytes(file, limit_mib << 20, &size);
    bool read = false;
    if (ferror(file))
        error_set_at(error, name, 0, _("cannot read the file: %s"), strerror(errno));
    else if (size > limit_mib << 20)
        error_set_at(error, name, 0, _("the file is larger than the limit of %zu MiB"), limit_mib);
    else
        read = source_decode(source, name, bytes, size, error);
    free(bytes);
    if (!piped)
        fclose(file);
    return read;
}

void source_free(Source *source)
{
    free(source->text);
    source->text = NULL;
    source->length = 0;
}
