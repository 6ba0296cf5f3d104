#include "game/referee/log/lines.h"

#include <string.h>
#include <unistr.h>

#include "base/macros.h"

enum { ESCAPE = 0x1B, END_OF_FILE = 0x1A, SAMPLE = 512, UNITS_AT_A_TIME = 1024 };

static Encoding encoding_of(const uint8_t *bytes, size_t size)
{
    if (size >= 2 && bytes[0] + bytes[1] == 0xFF + 0xFE)
        return bytes[0] == 0xFF ? ENCODING_UTF16LE : ENCODING_UTF16BE;
    size_t zeros[2] = {0, 0};
    for (size_t index = 0; index < MIN(size, SAMPLE); index++)
        zeros[index % 2] += bytes[index] == 0;
    if (MAX(zeros[0], zeros[1]) <= MIN(size, SAMPLE) / 4)
        return ENCODING_BYTES;
    return zeros[1] > zeros[0] ? ENCODING_UTF16LE : ENCODING_UTF16BE;
}

/* The length of the terminal's escape sequence at `text`, such as that of a colour. */
static size_t escape_length(const char *text, size_t left)
{
    const bool control = left > 1 && text[1] == '[';
    size_t length = 1 + control;
    while (length < left && text[length] >= ' ' && text[length] < (control ? '@' : '0'))
        length++;
    return MIN(length + 1, left);
}

static size_t clean(char *text, size_t length)
{
    size_t kept = 0;
    for (size_t from = 0; from < length;) {
        if (text[from] == ESCAPE)
            from += escape_length(text + from, length - from);
        else if (text[from] == '\0' || text[from] == END_OF_FILE)
            from++;
        else
            text[kept++] = text[from++];
    }
    return kept;
}

static bool give_line(LineCutter *cutter, bool goes_on, bool unfinished)
{
    char *text = cutter->text;
    size_t length = cutter->length;
    text[length] = '\0';
    if (unfinished || memchr(text, ESCAPE, length) || strlen(text) != length)
        text[length = clean(text, length)] = '\0';
    const LogLine line = {text, length, cutter->lines + 1, goes_on || cutter->overflowed,
                          unfinished};
    cutter->lines += !goes_on;
    cutter->overflowed = goes_on;
    cutter->length = 0;
    return cutter->take(cutter->context, line);
}

/* The first CR or LF, or `end`. `*feed` remembers the next LF, so that a file with only CRs is not
 * searched to its end for every line. */
static const uint8_t *line_end(const uint8_t *bytes, const uint8_t *end, const uint8_t **feed)
{
    if (!*feed || *feed < bytes) {
        *feed = memchr(bytes, '\n', (size_t)(end - bytes));
        *feed = *feed ? *feed : end;
    }
    const uint8_t *carriage_return = memchr(bytes, '\r', (size_t)(*feed - bytes));
    return carriage_return ? carriage_return : *feed;
}

static bool cut(LineCutter *cutter, const uint8_t *bytes, size_t size)
{
    const uint8_t *feed = NULL;
    for (const uint8_t *end = bytes + size; bytes < end;) {
        const bool second_half = cutter->after_return && *bytes == '\n';
        cutter->after_return = false;
        if (second_half) {
            bytes++;
            continue;
        }
        const uint8_t *stop = line_end(bytes, end, &feed);
        const size_t taken = MIN((size_t)(stop - bytes), MAX_LOG_LINE - cutter->length);
        memcpy(cutter->text + cutter->length, bytes, taken);
        cutter->length += taken;
        bytes += taken;
        if (bytes == end)
            break;
        const bool goes_on = bytes < stop;
        cutter->after_return = !goes_on && *bytes == '\r';
        bytes += !goes_on;
        if (!give_line(cutter, goes_on, false))
            return false;
    }
    return true;
}

/* Writes the UTF-8 of a unit, if it completes a character, and returns its length. */
static size_t decode_unit(LineCutter *cutter, uint16_t unit, uint8_t *out)
{
    const uint16_t high = cutter->surrogate;
    cutter->surrogate = unit >> 10 == 0xD800 >> 10 ? unit : 0;
    if (cutter->surrogate)
        return 0;
    const bool low = unit >> 10 == 0xDC00 >> 10;
    const ucs4_t character = !low   ? unit
                             : high ? 0x10000 + ((high & 0x3FFU) << 10) + (unit & 0x3FFU)
                                    : 0xFFFD;
    return (size_t)u8_uctomb(out, character, 4);
}

bool lines_feed(LineCutter *cutter, const uint8_t *bytes, size_t size)
{
    if (cutter->encoding == ENCODING_UNSEEN && size > 0)
        cutter->encoding = encoding_of(bytes, size);
    if (cutter->encoding == ENCODING_BYTES)
        return cut(cutter, bytes, size);
    const bool little = cutter->encoding == ENCODING_UTF16LE;
    for (const uint8_t *end = bytes + size; bytes < end;) {
        uint8_t decoded[4 * UNITS_AT_A_TIME];
        size_t length = 0;
        for (; bytes < end && length + 4 <= sizeof decoded; bytes++) {
            if (cutter->has_half) {
                const int unit = little ? *bytes << 8 | cutter->half : cutter->half << 8 | *bytes;
                length += decode_unit(cutter, (uint16_t)unit, decoded + length);
            }
            cutter->half = *bytes;
            cutter->has_half = !cutter->has_half;
        }
        if (!cut(cutter, decoded, length))
            return false;
    }
    return true;
}

bool lines_finish(LineCutter *cutter)
{
    return cutter->length == 0 || give_line(cutter, false, true);
}
