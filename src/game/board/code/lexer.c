#include "game/board/code/lexer.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistr.h>

#include "base/numeral.h"
#include "base/parse.h"

static bool starts(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static bool is_in_word(const char *text)
{
    const bool wide = *text & 0x80 && !starts(text, "\u00A0") && !starts(text, "\xE2\x80");
    return wide || (!(*text & 0x80) && isalnum(*text)) || (*text && strchr("_$@", *text));
}

static const char *word_end(const char *text)
{
    for (;;) {
        if (is_in_word(text) || (*text == '.' && is_in_word(text + 1)))
            text++;
        else if (starts(text, "::") && is_in_word(text + 2))
            text += 2;
        else
            return text;
    }
}

/* Python's // divides. It is no comment where a value is on its left, and on its right another
 * that is all that the item has left. */
static bool divides(const Lexer *lexer)
{
    const LexemeKind before = lexer->latest.kind;
    const char *operand = lexer->at + 2 + strspn(lexer->at + 2, " ");
    const char *after = word_end(operand);
    after += strspn(after, " ");
    if (before != LEXEME_NUMBER && before != LEXEME_WORD && before != LEXEME_CLOSE)
        return false;
    const bool closes = *after && strchr(")]}", *after);
    if (!is_digit(*operand))
        return after > operand && (closes || starts(after, ",\n") || starts(after, "for "));
    return closes || starts(after, "for ") || strchr(",*+-", *after) ||
           (*after == '\n' && before != LEXEME_CLOSE);
}

static void skip_past(Lexer *lexer, const char *closer)
{
    for (; *lexer->at && !starts(lexer->at, closer); lexer->at++)
        lexer->line += *lexer->at == '\n';
    lexer->at += *lexer->at ? strlen(closer) : 0;
}

/* A statement goes on after an operator, and before a line that starts with a dot. */
static bool newline_is_blank(const Lexer *lexer)
{
    const LexemeKind before = lexer->latest.kind;
    const char *next = lexer->at + 1 + strspn(lexer->at + 1, " \t");
    if (before == LEXEME_BIND) /* but a key is not the value of the one above it, as in YAML */
        return strchr("[({\"'" DIGITS, *next);
    return before == LEXEME_OPERATOR || before == LEXEME_COMMA || before == LEXEME_OPEN ||
           before == LEXEME_BREAK || (*next && strchr(".*,", *next) && next[1] != *next);
}

static void skip_blanks(Lexer *lexer)
{
    for (const char *before = NULL; before != lexer->at;) {
        const char *at = before = lexer->at;
        if (*at == '#' || starts(at, "```") || starts(at, "~~~") || starts(at, "-- ") ||
            (starts(at, "//") && !divides(lexer))) {
            lexer->at += strcspn(at, "\n");
        } else if (starts(at, "/*") || starts(at, "\"\"\"") || starts(at, "'''")) {
            lexer->at += 2;
            skip_past(lexer, *at == '/' ? "*/" : line_format("%.3s", at).text);
        } else if (starts(at, "\u00A0") || starts(at, "\\\n")) {
            lexer->line += *at == '\\';
            lexer->at += 2;
        } else if (*at == ' ' || *at == '\t' || (*at == '\n' && newline_is_blank(lexer))) {
            lexer->line += *lexer->at++ == '\n';
        }
    }
}

/* The length of a quotation mark, also of the curly ones that a word processor puts in. */
static size_t quote_length(const char *text)
{
    if (starts(text, "“") || starts(text, "”") || starts(text, "‘") || starts(text, "’"))
        return strlen("“");
    return *text && strchr("\"'`", *text);
}

/* NULL if the quote does not close on its line, as an apostrophe does not. */
static const char *string_end(const char *text)
{
    const size_t length = quote_length(text);
    for (const char *at = text + length; length && *at && *at != '\n'; at++) {
        if (length == 1 ? *at == *text : quote_length(at) == length)
            return at + length;
        at += *at == '\\' && at[1] && at[1] != '\n';
    }
    return NULL;
}

static const char *number_end(const char *text)
{
    const char *end = word_end(text);
    if ((end[-1] == 'e' || end[-1] == 'E') && (*end == '+' || *end == '-') && is_digit(end[1]))
        return word_end(end + 1);
    return end + (*end == '.' && end[1] != '.');
}

static LexemeKind scan_mark(const char **text)
{
    static const struct {
        const char *text;
        LexemeKind kind;
    } marks[] = {{"==", LEXEME_OPERATOR}, {"=>", LEXEME_BIND}, {":=", LEXEME_BIND},
                 {"<-", LEXEME_BIND},     {":", LEXEME_BIND},  {"=", LEXEME_BIND},
                 {"(", LEXEME_OPEN},      {"[", LEXEME_OPEN},  {"{", LEXEME_OPEN},
                 {")", LEXEME_CLOSE},     {"]", LEXEME_CLOSE}, {"}", LEXEME_CLOSE},
                 {",", LEXEME_COMMA},     {";", LEXEME_BREAK}, {"\n", LEXEME_BREAK},
                 {"//", LEXEME_OPERATOR}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (**text == marks[i].text[0] && starts(*text, marks[i].text)) {
            *text += strlen(marks[i].text);
            return marks[i].kind;
        }
    }
    return text_next(text) ? LEXEME_OPERATOR : LEXEME_END;
}

void lexer_next(Lexer *lexer)
{
    skip_blanks(lexer);
    const char *start = lexer->at;
    const char *end = string_end(start);
    LexemeKind kind = LEXEME_STRING;
    const bool negative = *start == '-' && is_digit(start[1]);
    if (is_digit(*start) || negative || (*start == '.' && is_digit(start[1]))) {
        kind = LEXEME_NUMBER;
        end = number_end(start + negative);
    } else if (is_in_word(start) || (*start == '.' && is_in_word(start + 1))) {
        end = word_end(start);
        kind = end - start == 2 && starts(start, "to ") ? LEXEME_BIND : LEXEME_WORD;
    } else if (!end) {
        end = start;
        kind = scan_mark(&end);
    }
    lexer->latest = (Lexeme){kind, {start, end}, lexer->line};
    lexer->line += *start == '\n';
    lexer->at = end;
}

static bool take_hex(const char **text, uint16_t *unit)
{
    if (!starts(*text, "\\u") || strspn(*text + 2, HEX_DIGITS) < 4)
        return false;
    *unit = (uint16_t)strtoul(line_format("%.4s", *text + 2).text, NULL, 16);
    *text += 6;
    return true;
}

/* Writes the character that an escape stands for, and returns its length. */
static size_t take_escape(const char **text, uint8_t *bytes)
{
    static const char letters[] = "bfnrt";
    enum { INCOMPLETE = -2 };
    uint16_t units[2];
    ucs4_t character;
    if (!take_hex(text, units)) {
        const char *letter = strchr(letters, (*text)[1]);
        bytes[0] = (uint8_t)(letter ? "\b\f\n\r\t"[letter - letters] : (*text)[1]);
        *text += 2;
        return 1;
    }
    /* The escapes are UTF-16, in which a character such as an emoji takes two. */
    if (u16_mbtoucr(&character, units, 1) == INCOMPLETE && take_hex(text, &units[1]))
        u16_mbtouc(&character, units, 2);
    return (size_t)u8_uctomb(bytes, character ? character : REPLACEMENT_CHARACTER, 4);
}

Line excerpt_text(Excerpt excerpt)
{
    Line line;
    const size_t quote = excerpt.start != excerpt.end && string_end(excerpt.start) == excerpt.end
                             ? quote_length(excerpt.start)
                             : 0;
    size_t length = 0;
    for (ptrdiff_t taken = 0, size = excerpt.end - excerpt.start - 2 * (ptrdiff_t)quote;
         taken < size && length < sizeof line.text - 5;) {
        const char *at = excerpt.start + quote + taken;
        if (quote && *at == '\\')
            length += take_escape(&at, (uint8_t *)line.text + length);
        else
            line.text[length++] = *at++;
        taken = at - excerpt.start - (ptrdiff_t)quote;
    }
    line.text[length] = '\0';
    return line;
}

bool excerpt_equals(Excerpt one, Excerpt other)
{
    const ptrdiff_t length = one.end - one.start;
    return length == other.end - other.start &&
           (length == 0 || memcmp(one.start, other.start, (size_t)length) == 0);
}

Excerpt excerpt_name(Excerpt word)
{
    const char *start = word.end;
    while (start != word.start && start[-1] != '.' && start[-1] != ':')
        start--;
    return (Excerpt){start, word.end};
}

bool excerpt_is(Excerpt excerpt, const char *words)
{
    return excerpt_among(excerpt_name(excerpt), words);
}

bool excerpt_among(Excerpt excerpt, const char *words)
{
    char word[32] = " ";
    size_t length = 1;
    for (const char *at = excerpt.start; at != excerpt.end && length < sizeof word - 2; at++)
        word[length++] = (char)tolower((unsigned char)*at);
    memcpy(word + length, " ", 2);
    return length > 1 && strstr(words, word);
}
