#include "io/text_reader.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <unistr.h>
#include <zlib.h>

#include "base/language.h"
#include "base/memory.h"

enum { BLOCK = 65536, SAMPLE = 4096, DOS_END_OF_FILE = 0x1A };

typedef struct {
    char *bytes;
    size_t length, room;
} Buffer;

struct TextReader {
    const char *name;
    gzFile file; /* zlib passes through one that is not compressed; NULL for `memory` */
    const char *memory;
    size_t limit_mib;
    TextProgress progress;
    bool ended;
    Error error; /* STATUS_OK until something fails */

    const char *utf16; /* "UTF-16LE", "UTF-16BE" or NULL */
    iconv_t converter; /* NULL until it is needed */
    Buffer block;      /* between reads, the start of a UTF-16 character that was cut in two */
    bool after_return; /* the last block ended in a CR, so an LF now ends no line */

    Buffer text;    /* with LF alone to end a line */
    size_t taken;   /* of `text`, by the lines given so far */
    Buffer recoded; /* a line that was in Windows-1252 */
    uint64_t lines;
    bool in_long_line;
};

/* Where `size` more bytes, and a NUL, can be written. */
static char *make_room(Buffer *buffer, size_t size)
{
    if (buffer->length + size >= buffer->room) {
        buffer->room = MAX(2 * buffer->room, buffer->length + size + 1);
        buffer->bytes = memory_resize(buffer->bytes, buffer->room, 1);
    }
    return buffer->bytes + buffer->length;
}

static void append(Buffer *buffer, const char *bytes, size_t size)
{
    memcpy(make_room(buffer, size), bytes, size);
    buffer->length += size;
}

static void drop_front(Buffer *buffer, size_t size)
{
    buffer->length -= size;
    memmove(buffer->bytes, buffer->bytes + size, buffer->length);
}

static bool starts_with(const char *bytes, size_t size, const char *prefix)
{
    return size >= strlen(prefix) && memcmp(bytes, prefix, strlen(prefix)) == 0;
}

static bool fail_to_read(TextReader *reader, int cause)
{
    return FAIL_AT(&reader->error, reader->name, 0, _("cannot read the file: %s"), strerror(cause));
}

static bool check_file(TextReader *reader)
{
    const int cause = errno;
    int trouble;
    gzerror(reader->file, &trouble);
    if (trouble == Z_ERRNO)
        return fail_to_read(reader, cause);
    if (reader->limit_mib > 0 && reader->progress.unpacked > reader->limit_mib << 20)
        return FAIL_AT(&reader->error, reader->name, 0,
                       gzdirect(reader->file)
                           ? _("the file is larger than the limit of %zu MiB")
                           : _("the file unpacks to more than the limit of %zu MiB"),
                       reader->limit_mib);
    return trouble == Z_OK ||
           FAIL_AT(&reader->error, reader->name, 0, _("the gzip file is damaged or was cut short"));
}

static bool read_block(TextReader *reader)
{
    TextProgress *progress = &reader->progress;
    char *room = make_room(&reader->block, BLOCK);
    const size_t size = reader->file ? gzfread(room, 1, BLOCK, reader->file)
                                     : (size_t)MIN(progress->size - progress->unpacked, BLOCK);
    if (!reader->file)
        memcpy(room, reader->memory + progress->unpacked, size);
    reader->block.length += size;
    progress->unpacked += size;
    reader->ended = size < BLOCK;
    if (reader->file && !check_file(reader))
        return false;
    if (reader->file && progress->size > 0)
        progress->offset = (uint64_t)gzoffset(reader->file);
    return true;
}

static bool check_is_no_archive(TextReader *reader)
{
    const char *bytes = reader->block.bytes;
    const size_t size = reader->block.length;
    if (starts_with(bytes, size, "PK\3\4") || starts_with(bytes, size, "\xD0\xCF\x11\xE0"))
        return FAIL_AT(&reader->error, reader->name, 1,
                       _("this is a workbook or an archive, not text; save a workbook as CSV, or "
                         "unpack an archive"));
    if (starts_with(bytes, size, "\3757zXZ") || starts_with(bytes, size, "\x28\xB5\x2F\xFD"))
        return FAIL_AT(&reader->error, reader->name, 1,
                       _("this file is compressed, but not with gzip; unpack it first"));
    return true;
}

/* UTF-16 shows in its mark, or else in the zero half of its ASCII characters. */
static const char *utf16_of(const char *bytes, size_t size)
{
    if (starts_with(bytes, size, "\xFF\xFE"))
        return "UTF-16LE";
    if (starts_with(bytes, size, "\xFE\xFF"))
        return "UTF-16BE";
    size_t zeros[2] = {0, 0};
    const size_t sample = MIN(size, SAMPLE);
    for (size_t i = 0; i < sample; i++)
        zeros[i % 2] += bytes[i] == 0;
    if (MAX(zeros[0], zeros[1]) <= sample / 8)
        return NULL;
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

/* Appends the UTF-8 of the bytes, with U+FFFD for what is no character. It leaves in `*left` the
 * start of a character that the next block will finish. */
static bool convert(TextReader *reader, char *bytes, size_t *left, Buffer *out)
{
    if (!reader->converter) {
        iconv_t opened = iconv_open("UTF-8", reader->utf16 ? reader->utf16 : "WINDOWS-1252");
        if ((intptr_t)opened == -1)
            return fail_to_read(reader, errno);
        reader->converter = opened;
    }
    while (*left > 0) {
        size_t room = 3 * *left;
        char *end = make_room(out, room);
        const bool whole = iconv(reader->converter, &bytes, left, &end, &room) != (size_t)-1;
        out->length = (size_t)(end - out->bytes);
        if (whole || (errno == EINVAL && !reader->ended))
            break;
        append(out, "\uFFFD", strlen("\uFFFD"));
        const size_t unit = MIN(*left, reader->utf16 ? 2U : 1U);
        bytes += unit;
        *left -= unit;
    }
    return true;
}

/* Turns CRLF and CR into LF, from `start` on. */
static void unify_line_ends(TextReader *reader, size_t start)
{
    char *to = reader->text.bytes + start;
    const char *end = reader->text.bytes + reader->text.length;
    for (const char *from = to; from < end;) {
        from += reader->after_return && *from == '\n';
        const char *found = memchr(from, '\r', (size_t)(end - from));
        const size_t length = (size_t)((found ? found : end) - from);
        memmove(to, from, length);
        to += length;
        from += length;
        reader->after_return = found != NULL;
        if (found) {
            *to++ = '\n';
            from++;
        }
    }
    reader->text.length = (size_t)(to - reader->text.bytes);
}

/* Replaces the text that was taken with that of another block. */
static bool refill(TextReader *reader)
{
    Buffer *block = &reader->block;
    const bool first = reader->progress.unpacked == 0;
    if (!read_block(reader) || (first && !check_is_no_archive(reader)))
        return false;
    if (first)
        reader->utf16 = utf16_of(block->bytes, block->length);
    if (reader->taken > 0)
        drop_front(&reader->text, reader->taken);
    reader->taken = 0;
    const size_t start = reader->text.length;
    size_t left = reader->utf16 ? block->length : 0;
    if (!reader->utf16)
        append(&reader->text, block->bytes, block->length);
    else if (!convert(reader, block->bytes, &left, &reader->text))
        return false;
    drop_front(block, block->length - left);
    unify_line_ends(reader, start);
    while (first && starts_with(reader->text.bytes + reader->taken,
                                reader->text.length - reader->taken, BYTE_ORDER_MARK))
        reader->taken += strlen(BYTE_ORDER_MARK);
    return true;
}

/* Nearly every line is ASCII, which is quicker to see eight bytes at a time. */
static bool is_utf8(const char *text, size_t length)
{
    uint64_t eight;
    for (; length >= sizeof eight; text += sizeof eight, length -= sizeof eight) {
        memcpy(&eight, text, sizeof eight);
        if (eight & 0x8080808080808080U)
            break;
    }
    return !u8_check((const uint8_t *)text, length);
}

/* A line that is not UTF-8 is Windows-1252. Each is judged alone, so a stray byte spoils no other.
 */
static bool recode(TextReader *reader, TextLine *line)
{
    if (reader->utf16 || is_utf8(line->text, line->length))
        return true;
    reader->recoded.length = 0;
    const bool converted = convert(reader, line->text, &line->length, &reader->recoded);
    line->text = reader->recoded.bytes;
    line->length = reader->recoded.length;
    return converted;
}

bool text_reader_next(TextReader *reader, size_t longest, TextLine *line)
{
    char *start = reader->text.bytes + reader->taken;
    size_t length = reader->text.length - reader->taken;
    const char *end = memchr(start, '\n', length);
    while (!end && length <= longest && !reader->ended) {
        if (!refill(reader))
            return false;
        const size_t searched = length;
        start = reader->text.bytes + reader->taken;
        length = reader->text.length - reader->taken;
        end = memchr(start + searched, '\n', length - searched);
    }
    if (length == 0)
        return false;
    length = end ? (size_t)(end - start) : length;
    reader->taken += length + (end != NULL);
    *line = (TextLine){start, length, reader->lines + 1, length > longest || reader->in_long_line,
                       .unfinished = !end && reader->ended};
    reader->in_long_line = !end;
    reader->lines += end != NULL;
    line->length -= line->unfinished && start[length - 1] == DOS_END_OF_FILE;
    if (!recode(reader, line))
        return false;
    line->text[line->length] = '\0';
    return true;
}

bool text_reader_succeeded(const TextReader *reader, Error *error)
{
    if (reader->error.status != STATUS_OK)
        *error = reader->error;
    return reader->error.status == STATUS_OK;
}

void text_reader_stop(TextReader *reader)
{
    reader->ended = true;
}

const TextProgress *text_reader_progress(const TextReader *reader)
{
    return &reader->progress;
}

const char *text_reader_name(const char *path)
{
    return strcmp(path, "-") == 0 ? _("standard input") : path;
}

TextReader *text_reader_of_bytes(const char *name, const void *bytes, size_t size)
{
    TextReader *reader = memory_new(1, sizeof *reader);
    *reader = (TextReader){.name = name, .memory = bytes, .progress.size = size};
    make_room(&reader->text, 0);
    return reader;
}

TextReader *text_reader_open(const char *path, size_t limit_mib, Error *error)
{
    const char *name = text_reader_name(path);
    const int descriptor = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (descriptor < 0) {
        error_set_at(error, name, 0, _("cannot open the file: %s"), strerror(errno));
        return NULL;
    }
    struct stat status;
    const bool sized = fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
    TextReader *reader = text_reader_of_bytes(name, NULL, sized ? (size_t)status.st_size : 0);
    reader->file = memory_check(gzdopen(descriptor, "rb"));
    reader->limit_mib = limit_mib;
    return reader;
}

void text_reader_close(TextReader *reader)
{
    if (reader->file)
        gzclose(reader->file);
    if (reader->converter)
        iconv_close(reader->converter);
    free(reader->block.bytes);
    free(reader->text.bytes);
    free(reader->recoded.bytes);
    free(reader);
}
