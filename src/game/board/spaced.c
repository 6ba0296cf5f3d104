#include "game/board/spaced.h"

#include <string.h>

#include "base/text.h"
#include "game/board/amount.h"
#include "game/board/heading.h"

enum { MOST_TOKENS = 128 };

typedef struct {
    const char *start, *end;
    bool close; /* a single space is all that parts it from the one before */
    bool is_quoted, is_number;
} Token;

typedef struct {
    Token tokens[MOST_TOKENS];
    size_t count, numbers;
} Tokens;

static Line text_of(Token token)
{
    return line_format("%.*s", (int)MIN(token.end - token.start, (ptrdiff_t)sizeof(Line)),
                       token.start);
}

static Token read_token(const char **text)
{
    const char *start = *text + strspn(*text, " \t");
    Token token = {start, start + strcspn(start, " \t\n"), start == *text + 1 && **text == ' ',
                   false, false};
    const char *quote = *start == '"' ? start + 1 + strcspn(start + 1, "\"\n") : start;
    token.is_quoted = *quote == '"' && quote > start && strchr(" \t\n", quote[1]);
    if (token.is_quoted) {
        token.start++;
        token.end = quote;
    }
    *text = token.end + token.is_quoted;
    token.is_number = amount_intended(text_of(token).text);
    return token;
}

static void read_tokens(const char *line, Tokens *all)
{
    all->count = all->numbers = 0;
    while (!strchr("\n", line[strspn(line, " \t")])) {
        if (all->numbers >= 2 && grid_comment_mark(line))
            return;
        const Token token = read_token(&line);
        Token *last = all->count > 0 ? &all->tokens[all->count - 1] : NULL;
        const bool priced = last && token.is_number && amount_is_currency(text_of(*last).text);
        /* The last token takes in all that there is no room for. */
        if (priced || all->count == MOST_TOKENS) {
            last->end = token.end;
            last->is_number = priced;
        } else {
            all->tokens[all->count++] = token;
        }
        all->numbers += token.is_number;
    }
}

static bool is_word(const Tokens *all, size_t index)
{
    return index < all->count && !all->tokens[index].is_number && !all->tokens[index].is_quoted;
}

/* Whether the token at `index` goes on with the name before it, as in "Rua 25 de Março". */
static bool continues_name(const Tokens *all, size_t index)
{
    const Token *token = &all->tokens[index];
    if (!token->close || token->is_quoted)
        return false;
    if (!token->is_number)
        return true;
    if (is_word(all, index + 1) && token[1].close)
        return true;
    /* A number that ends a name shows by the wider gap after it. */
    return index + 2 < all->count && !token[1].close && token[1].is_number && token[2].is_number;
}

static bool starts_with_number_and_word(const Tokens *all)
{
    return is_word(all, 1) && all->tokens[0].is_number && all->tokens[1].close;
}

static void cut_data(const Tokens *all, bool numbered, Row *row)
{
    for (size_t first = 0, next = 1; first < all->count; first = next++) {
        const bool name =
            is_word(all, first) || (first == 0 && !numbered && starts_with_number_and_word(all));
        while (name && next < all->count && continues_name(all, next))
            next++;
        const char *start = all->tokens[first].start;
        row_add(row, start, (size_t)(all->tokens[next - 1].end - start));
    }
}

/* Headings have spaces in them too, so each key word with a new role stands for one. */
static void cut_headings(const Tokens *all, Row *row)
{
    Role previous = ROLE_OTHER;
    for (size_t i = 0; i < all->count; i++) {
        const Line word = text_of(all->tokens[i]);
        const Role role = heading_role(word.text);
        const bool repeats = role != ROLE_OTHER && role == previous && all->tokens[i].close;
        if (repeats || (role == ROLE_OTHER && heading_is_filler(word.text)))
            continue;
        row_add(row, word.text, strlen(word.text));
        previous = role;
    }
}

/* Whether a number before a name is usual here, and so no part of the name. */
static bool rows_are_numbered(const char *text)
{
    int balance = 0;
    for (Tokens all; *text; text = text_next_line(text)) {
        read_tokens(text, &all);
        if (all.numbers >= 2)
            balance += starts_with_number_and_word(&all) ? 1 : -1;
    }
    return balance > 0;
}

TextGrid grid_spaced(const char *text)
{
    TextGrid grid = {.spaced = true};
    const bool numbered = rows_are_numbered(text);
    for (size_t line = 1; *text; line++, text = text_next_line(text)) {
        const size_t mark = grid_comment_mark(text);
        Row row = {.line = line, .is_comment = mark > 0};
        Tokens all;
        read_tokens(text + mark, &all);
        if (all.numbers == 0)
            cut_headings(&all, &row);
        else
            cut_data(&all, numbered, &row);
        grid_add(&grid, &row);
    }
    return grid;
}
