#include "io/prose.h"

#include <stdlib.h>
#include <unistr.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"

static void put_character(FILE *out, uint32_t character)
{
    if (character < 0x80) {
        putc((int)character, out);
    } else if (language_is_utf8()) {
        uint8_t bytes[4];
        fwrite(bytes, 1, (size_t)u8_uctomb(bytes, character, sizeof bytes), out);
    } else {
        for (int column = text_character_width(character); column > 0; column--)
            putc(text_to_ascii(character), out);
    }
}

void prose_print(FILE *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    const size_t size = (size_t)MAX(length, 0) + 1;
    char *text = memory_new(size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    for (const char *rest = text; *rest;)
        put_character(out, *rest == '\n' ? (uint32_t)*rest++ : text_next(&rest));
    free(text);
}

void prose_line(FILE *out, const char *text)
{
    while (*text)
        put_character(out, text_next(&text));
    putc('\n', out);
}

void prose_complain(const char *message)
{
    fputs("banco: ", stderr);
    prose_line(stderr, message);
}

void prose_paragraph(FILE *out, int indent, const char *text)
{
    Line row;
    for (int margin = 0; text_wrap(&text, PROSE_WIDTH - indent, &row); margin = indent)
        prose_print(out, "%*s%s\n", margin, "", row.text);
}

void prose_tell_failure(const Failure *failure)
{
    /* What led up to it comes first, where both go to one place. */
    fflush(stdout);
    prose_complain(failure->message.text);
    prose_line(stderr, failure_introduction());
    fprintf(stderr, "%s\n", failure->command);
}
