/* Telling the formats apart by their text, since a file's name may say anything. */
#include <strings.h>

#include "base/language.h"
#include "base/parse.h"
#include "life/format/reader.h"

static bool starts_in_any_case(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

static Line quoted_line(const char *line)
{
    return text_fit(line_format("%.*s", (int)strcspn(line, "\n"), line).text, 30);
}

static bool refuse_script(Reader *reader)
{
    reader->at = reader_skip_to_content(reader->at);
    return READER_FAIL(reader, _("this is a script, not a pattern; if it is for Golly, run it "
                                 "there and save the result as RLE"));
}

static bool refuse_mcell(Reader *reader)
{
    static const char tag[] = "#GAME ";
    const char *line = strstr(reader->at, tag);
    const char *game = line ? reader_skip_blanks(line + strlen(tag)) : "Life";
    if (starts_in_any_case(game, "Life"))
        return READER_FAIL(reader, _("the MCell format is not supported; open the file in Golly, "
                                     "and save it as RLE"));
    reader->at = game;
    return READER_FAIL(
        reader, _("this MCell file is for the game '%s'; only rules like B3/S23 are supported"),
        quoted_line(game).text);
}

/* Golly's collection has scripts in Lua and Python among its patterns. */
static bool is_script(const char *content)
{
    static const char *const starts[] = {"-- ", "--[[", "local ", "import ", "from "};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (text_starts_with(content, starts[i]))
            return true;
    return false;
}

/* The formats that name themselves before their content. */
static FormatReader *reader_by_mark(const char *line, const char *content)
{
    static const struct {
        const char *mark;
        FormatReader *read;
    } formats[] = {{"#Life 1.05", reader_life_105},
                   {"#Life 1.06", reader_life_106},
                   {"#MCell", refuse_mcell},
                   {"[M2]", reader_macrocell}};
    for (; line <= content && *line; line = text_next_line(line)) {
        const char *first = reader_skip_blanks(line);
        for (size_t i = 0; i < COUNT_OF(formats); i++)
            if (starts_in_any_case(first, formats[i].mark))
                return formats[i].read;
        /* Without its first line, Life 1.05 would pass for plaintext, with its blocks misplaced. */
        if (starts_in_any_case(first, "#P ") && reader_line_is_only(first + 2, " -0123456789") &&
            reader_line_is_only(content, ".*"))
            return reader_life_105;
    }
    return NULL;
}

/* Rows of ".o" are plaintext, unless something that only RLE has turns up. */
static bool has_rle_marks(const char *content)
{
    for (; *content; content = reader_skip_to_content(text_next_line(content)))
        if (!reader_at_line_end(content + strcspn(content, "$!b0123456789\n")))
            return true;
    return false;
}

static size_t numbers_on(const char *line)
{
    size_t count = 0;
    for (; *line && *line != '\n'; line++)
        count += is_digit(line[0]) && !is_digit(line[1]);
    return count;
}

/* "0,1" is a pair; "01" and "0,1,0" are rows; "0,1 1,2" and "(0,1)(1,2)" are pairs again. */
static FormatReader *numeric_reader(const char *line)
{
    const bool cells_only = reader_line_is_only(line, "01 \t") || reader_line_is_only(line, "01,;");
    const bool listed = reader_line_is_only(line, "01, \t") && strstr(line, ", ") == line + 1;
    return (cells_only || listed) && numbers_on(line) != 2 ? reader_matrix : reader_pairs;
}

static FormatReader *reader_for(const char *content)
{
    const char *first = reader_skip_blanks(content);
    if (is_script(first))
        return refuse_script;
    if (starts_in_any_case(first, "x") && *reader_skip_blanks(first + 1) == '=')
        return reader_rle;
    const char *after_counts = first + strspn(first, "0123456789\n");
    const bool has_comma = first[strcspn(first, ",!\n")] == ',';
    if (after_counts > first && *after_counts && strchr("bo.A$", *after_counts) && !has_comma)
        return reader_rle;
    if (strchr("0123456789-([{", *first))
        return numeric_reader(first);
    if (strchr("O*", first[strspn(first, ".")]) && !reader_line_is_only(first, "."))
        return reader_plaintext;
    if (strchr("bo.A$", *first))
        return has_rle_marks(content) ? reader_rle : reader_plaintext;
    return NULL;
}

FormatReader *reader_choose(Reader *reader)
{
    const char *content = reader_skip_to_content(reader->at);
    FormatReader *marked = reader_by_mark(reader->at, content);
    if (marked)
        return marked;
    reader->at = content;
    FormatReader *chosen = *content ? reader_for(content) : NULL;
    if (!*content)
        reader_complain(reader, _("the file holds no pattern"));
    else if (!chosen)
        reader_complain(
            reader,
            _("'%s' starts no pattern; expected RLE, plaintext, Life 1.05 or 1.06, macrocell, "
              "row,column pairs or rows of 0 and 1"),
            quoted_line(content).text);
    return chosen;
}
