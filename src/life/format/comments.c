/* Keeping what the author of a pattern wrote about it. */
#include <stdio.h>
#include <stdlib.h>
#include <unistr.h>

#include "base/memory.h"
#include "base/parse.h"
#include "life/format/reader.h"

/* The text may end up on a terminal, so it loses its control characters. */
static void keep(FILE *out, char tag, const char *text)
{
    fprintf(out, "#%c%s", tag, strchr(" \t\n", *text) ? "" : " ");
    while (*text && *text != '\n') {
        uint8_t bytes[4];
        const int length = u8_uctomb(bytes, text_next(&text), sizeof bytes);
        fwrite(bytes, 1, (size_t)MAX(length, 0), out);
    }
    putc('\n', out);
}

/* What follows the words and the number after them; `text` itself if it starts otherwise. */
static const char *after_number(const char *text, const char *words)
{
    const size_t length = strlen(words);
    return text_starts_with(text, words) ? text + length + strspn(text + length, DIGITS) : text;
}

/* The line that every saved file gets anew. */
static bool is_ours(const char *line)
{
    const char *rest = after_number(line, "#C generation ");
    return rest > line && reader_at_line_end(after_number(rest, ", seed "));
}

static void keep_comment(FILE *out, const char *line)
{
    const bool tagged = line[0] == '#' && line[1] && line[1] != '\n' && strchr(" \t\n", line[2]);
    /* Positions, rules and the names of formats are no comments, nor is Life 1.05's bare #N. */
    if (is_ours(line) || text_starts_with(line, "#CXRLE") || text_starts_with(line, "#Life 1.0") ||
        (tagged && (strchr("PRrG", line[1]) || (line[1] == 'N' && reader_at_line_end(line + 2)))))
        return;
    if (tagged && strchr("NOCcD", line[1]))
        keep(out, (char)(strchr("NO", line[1]) ? line[1] : 'C'), line + 2);
    else
        keep(out, 'C', line + 1);
}

char *reader_comments(const Reader *reader)
{
    char *comments = NULL;
    size_t size = 0;
    FILE *out = memory_check(open_memstream(&comments, &size));
    const char *end = reader->epilogue ? reader->epilogue : strchr(reader->source->text, '\0');
    for (const char *line = reader->source->text; line < end; line = text_next_line(line))
        if (reader_at_comment(line) && reader_skip_blanks(line) + 1 != reader->epilogue)
            keep_comment(out, reader_skip_blanks(line));
    for (const char *line = end; *line; line = text_next_line(line)) {
        if (*line == '#')
            keep_comment(out, line);
        else if (!reader_at_line_end(line))
            keep(out, 'C', line);
    }
    fclose(out);
    if (size > 0)
        return comments;
    free(comments);
    return NULL;
}
