#include "game/board/code/program.h"

#include <string.h>

#include "base/memory.h"

static const char DEFINES[] = " def function func fn fun ";
static const char CONTROLS[] = " def if elif else for foreach while switch case catch ";

bool symbol_is(const Symbol *symbol, const char *texts)
{
    return symbol && symbol->kind != LEXEME_STRING && excerpt_among(symbol->name, texts);
}

static Symbol *symbol_after(Symbol *symbol)
{
    return (symbol->kind == LEXEME_OPEN ? symbol->partner : symbol) + 1;
}

Symbol *symbol_before(Symbol *symbol)
{
    return symbol[-1].kind == LEXEME_CLOSE ? symbol[-1].partner : symbol - 1;
}

static bool ends_item(const Symbol *symbol)
{
    return symbol->kind == LEXEME_END ||
           (symbol->kind >= LEXEME_CLOSE && symbol->kind <= LEXEME_BREAK);
}

Symbol *symbol_item_end(Symbol *symbol)
{
    while (!ends_item(symbol))
        symbol = symbol_after(symbol);
    return symbol;
}

Symbol *symbol_find(Symbol *symbol, const char *texts)
{
    for (; !ends_item(symbol); symbol = symbol_after(symbol))
        if (symbol_is(symbol, texts))
            return symbol;
    return NULL;
}

Symbol *symbol_callee(Symbol *bracket)
{
    Symbol *word = bracket - 1;
    if (symbol_is(word, " > ")) {
        int depth = 1;
        for (word--; depth > 0 && (word->kind == LEXEME_WORD || symbol_is(word, " < > , [ ] "));
             word--)
            depth += symbol_is(word, " > ") - symbol_is(word, " < ");
        if (depth > 0)
            return NULL;
    }
    return word->kind == LEXEME_WORD && !symbol_is(word, " return in of and or not ") ? word : NULL;
}

Symbol *symbol_chain(Symbol *symbol)
{
    symbol = symbol->kind == LEXEME_CLOSE ? symbol->partner : symbol;
    for (;;) {
        const bool opens = symbol->kind == LEXEME_OPEN;
        if (opens && symbol_callee(symbol))
            symbol = symbol_callee(symbol);
        else if (symbol > symbol->item &&
                 (symbol->is_member || (opens && symbol[-1].kind == LEXEME_CLOSE)))
            symbol = symbol_before(symbol);
        else
            return symbol;
    }
}

Symbol *symbol_body_end(Symbol *symbol)
{
    Symbol *next = symbol_after(symbol);
    while (next->kind != LEXEME_END && next->kind != LEXEME_CLOSE &&
           (next->line == next[-1].line || next->indent > symbol->indent || symbol_is(next, " { ")))
        next = symbol_after(next);
    return next - 1;
}

Symbol *symbol_function(Symbol *symbol)
{
    for (Symbol *name = symbol; name->line > 0; name--)
        if (name->parameters && symbol_body_end(name) >= symbol)
            return name;
    return NULL;
}

Symbol *symbol_target(Symbol *binder)
{
    /* In `prices: list = x`, a type comes between. */
    Symbol *colon = symbol_find(binder->item, " : ");
    const bool is_typed = colon && colon < binder && !symbol_is(binder->item, CONTROLS);
    Symbol *word = is_typed ? colon : binder;
    while (word > binder->item && word->kind != LEXEME_WORD && word->kind != LEXEME_STRING)
        word = symbol_before(word);
    return word->kind == LEXEME_WORD || word->kind == LEXEME_STRING ? word : NULL;
}

Symbol *symbol_assigning(Symbol *first, Symbol *last)
{
    Symbol *next = last + 1;
    if (symbol_is(first - 1, " ++ -- del delete "))
        return first - 1;
    if (next->kind == LEXEME_BIND && !symbol_is(next, " : => -> to "))
        return next;
    if (!symbol_in_statement(first) || !symbol_is(next, " : , "))
        return NULL;
    /* A type may come between, or the other variables of `a, b = b, a`. */
    const bool is_typed = symbol_is(next, " : ");
    for (; next->kind == LEXEME_COMMA || !ends_item(next); next = symbol_after(next))
        if (symbol_is(next, " = "))
            return (is_typed ? symbol_target(next) == last : first == first->item) ? next : NULL;
    return NULL;
}

bool symbol_in_condition(Symbol *symbol)
{
    for (; !symbol_in_statement(symbol); symbol = symbol->outer)
        if (symbol_is(symbol->outer - 1, " if "))
            return true;
    const Symbol *colon = symbol_find(symbol->item, " : ");
    return symbol_is(symbol->item, " if elif ") && colon && colon > symbol;
}

Symbol *program_definition(const Program *program, const Symbol *callee, const Symbol *after)
{
    const Symbol *class = NULL;
    for (Symbol *name = program->symbols; name->kind != LEXEME_END; name++) {
        class = name->kind == LEXEME_WORD && symbol_is(name - 1, " class ") ? name : class;
        if (!name->parameters || (after && name <= after))
            continue;
        const bool constructs = class && symbol_is(name, " __init__ constructor ");
        if (excerpt_equals((constructs ? class : name)->name, callee->name))
            return name;
    }
    return NULL;
}

Line symbol_item_text(const Symbol *symbol)
{
    enum { END_WIDTH = 24 };
    const Symbol *end = symbol_item_end(symbol_after(symbol->item));
    const Excerpt text = {symbol->item->text.start, end[-1].text.end};
    const char *tail = text.end - MIN(text.end - text.start, END_WIDTH);
    while ((*tail & 0xC0) == 0x80)
        tail++;
    Line brief = excerpt_text(text);
    if (text.end - text.start > 2 * (ptrdiff_t)END_WIDTH)
        brief = line_format("%s%s", text_fit(brief.text, END_WIDTH).text,
                            excerpt_text((Excerpt){tail, text.end}).text);
    for (char *at = brief.text; (at = strpbrk(at, "\n\t"));)
        *at = ' ';
    return brief;
}

/* Makes one symbol of the marks in += or >=, and a member of ["rent"]. False for anything else. */
static bool join(Program *program, Lexeme lexeme)
{
    Symbol *last = &program->symbols[program->count - 1];
    if (*lexeme.text.start == ']' && last->kind == LEXEME_STRING && symbol_is(last - 1, " [ ") &&
        (last[-2].kind == LEXEME_WORD || last[-2].kind == LEXEME_CLOSE)) {
        last[-1].kind = LEXEME_WORD;
        last[-1].is_member = true;
        last[-1].name = (Excerpt){last->text.start + 1, last->text.end - 1};
        last[-1].text.end = lexeme.text.end;
        program->count--;
        return true;
    }
    if (last->kind != LEXEME_OPERATOR)
        return false;
    const Excerpt both = {last->text.start, lexeme.text.end};
    const bool binds = excerpt_among(both, " += -= *= /= //= %= ++ -- -> ");
    if (last->text.end != lexeme.text.start ||
        (!binds && !excerpt_among(both, " <= >= != !== === << ")))
        return false;
    last->text = last->name = both;
    last->kind = binds ? LEXEME_BIND : LEXEME_OPERATOR;
    return true;
}

/* The ? of a?.b, or the break above a brace that has a line of its own. */
static bool is_needless(const Symbol *last, Lexeme next)
{
    if (*next.text.start == '.')
        return symbol_is(last, " ? ! ");
    return *next.text.start == '{' && *last->text.start == '\n' &&
           (last[-1].kind == LEXEME_WORD || symbol_is(last - 1, " ) > "));
}

/* A word is cut at each dot. */
static void add_lexeme(Program *program, Lexeme lexeme, size_t indent)
{
    program->count -= is_needless(&program->symbols[program->count - 1], lexeme);
    Symbol symbol = {lexeme.kind, lexeme.text, lexeme.text, .line = lexeme.line, indent};
    if (lexeme.kind == LEXEME_STRING)
        symbol.name = (Excerpt){lexeme.text.start + 1, lexeme.text.end - 1};
    if (symbol_is(&symbol, " := "))
        symbol.name.start++;
    do {
        if (lexeme.kind == LEXEME_WORD) {
            const char *start = symbol.text.start;
            const char *dot = memchr(start + 1, '.', (size_t)(lexeme.text.end - start - 1));
            symbol.text.end = dot ? dot : lexeme.text.end;
            symbol.name = excerpt_name(symbol.text);
            /* The dots of ...list spread it. */
            symbol.is_member =
                *start == '.' && !symbol_is(&program->symbols[program->count - 1], " . ");
        }
        APPEND(program->symbols, program->count, symbol);
        symbol.text.start = symbol.text.end;
    } while (symbol.text.end < lexeme.text.end);
}

static void pair_brackets(const Program *program)
{
    Symbol *outer = NULL;
    Symbol *item = program->symbols;
    for (Symbol *symbol = item; symbol < program->symbols + program->count; symbol++) {
        symbol->partner = symbol;
        if (symbol->kind == LEXEME_CLOSE && outer) {
            symbol->partner = outer;
            outer->partner = symbol;
            item = outer->item;
            outer = outer->outer;
        } else if (symbol->kind == LEXEME_CLOSE) {
            item = symbol;
        }
        symbol->outer = outer;
        symbol->item = item;
        if (outer && *symbol->text.start == ';')
            outer->is_block = *outer->text.start == '{';
        if (symbol->kind == LEXEME_OPEN)
            outer = symbol;
        if (symbol->kind != LEXEME_CLOSE && (symbol == outer || ends_item(symbol)))
            item = symbol + 1;
    }
}

/* At a round bracket, which may hold a function's parameters, or the test of an `if`. */
static void note_function(Symbol *bracket)
{
    Symbol *name = bracket - 1;
    Symbol *body = symbol_after(bracket);
    if (symbol_is(body, " : throws ") && symbol_find(body, " { "))
        body = symbol_find(body, " { ");
    const bool is_arrow = symbol_is(body, " => ");
    body += is_arrow;
    const bool has_body = symbol_is(body, " { ") &&
                          !symbol_is(symbol_chain(bracket) - 1, " new ") &&
                          !symbol_is(name, " new ");
    body->is_block |= has_body;
    /* As in play = (board) => and play = function (board). */
    name -= symbol_is(name, DEFINES);
    name -= symbol_is(name, " = ") && (is_arrow || has_body);
    if (name->kind == LEXEME_WORD && !symbol_is(name, CONTROLS) &&
        (has_body || is_arrow || symbol_is(name - 1, DEFINES))) {
        name->parameters = bracket;
        bracket->declares = true;
    }
}

Program program_parse(const char *text)
{
    Lexer lexer = {text, 1, {LEXEME_BREAK, {"", ""}, 0}};
    Program program = {0};
    APPEND(program.symbols, program.count, (Symbol){LEXEME_BREAK, .text = lexer.latest.text});
    for (size_t indent = 0; lexer.latest.kind != LEXEME_END;) {
        const size_t line = lexer.latest.line;
        lexer_next(&lexer);
        const char *start = lexer.latest.text.start;
        if (lexer.latest.line != line)
            for (indent = 0; start - indent > text && *(start - indent - 1) != '\n';)
                indent++;
        if (!join(&program, lexer.latest))
            add_lexeme(&program, lexer.latest, indent);
    }
    pair_brackets(&program);
    for (Symbol *symbol = program.symbols; symbol->kind != LEXEME_END; symbol++) {
        if (symbol_is(symbol, " ( "))
            note_function(symbol);
        if (symbol_is(symbol, " { ") && symbol_is(symbol - 1, " else try do -> => "))
            symbol->is_block = true;
    }
    return program;
}
