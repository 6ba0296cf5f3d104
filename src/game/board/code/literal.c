#include "game/board/code/literal.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/parse.h"

static const char NOTHINGS[] = " null none nil nullptr undefined true false nan ";
/* Calls that only give their one argument a type. */
static const char CONVERSIONS[] =
    " decimal bigdecimal biginteger bigint valueof int integer long float double number money "
    "dinheiro some from str string int32 int64 float64 _ ";
static const char DRAWS[] = " randint randrange random rand uniform choice sample nextint next "
                            "intn range mt_rand ";

typedef struct {
    Lexer lexer;
    Literals tree;
    int depth;
} LiteralParser;

/* What stands between two commas. */
typedef struct {
    Literal value; /* it gathers the groups as its children */
    Literal *last; /* of those */
    Lexeme word;   /* the latest, unless something else came after it */
    Excerpt scalar;
    LexemeKind scalar_kind;
    int scalars, operators;
    bool ends_in_group;
} CodeItem;

static Literal *keep(LiteralParser *parser, Literal literal)
{
    Literal *kept = memory_new(1, sizeof *kept);
    *kept = literal;
    kept->older = parser->tree.newest;
    parser->tree.newest = kept;
    for (Literal *child = kept->first; child; child = child->next)
        child->parent = kept;
    return kept;
}

static void adopt(Literal *parent, Literal **last, Literal *child)
{
    *(*last ? &(*last)->next : &parent->first) = child;
    *last = child;
    child->next = NULL;
    parent->children++;
}

static bool is_scalar(const Literal *literal)
{
    return literal && literal->kind <= LITERAL_STRING;
}

static char closer_of(char opener)
{
    return (char)(opener == '(' ? ')' : opener == '[' ? ']' : '}');
}

static void parse_items(LiteralParser *parser, Literal *group, char closer);

/* NOLINTNEXTLINE(misc-no-recursion): MOST_NESTING bounds it */
static void take_group(LiteralParser *parser, CodeItem *item)
{
    const Lexeme opener = parser->lexer.latest;
    Literal group = {LITERAL_GROUP, opener.text, .callee = item->word.text, .line = opener.line};
    if (++parser->depth > MOST_NESTING) {
        parser->tree.too_deep_line = opener.line;
        parser->lexer.at += strlen(parser->lexer.at);
    }
    lexer_next(&parser->lexer);
    parse_items(parser, &group, closer_of(*opener.text.start));
    parser->depth--;
    group.text.end = parser->lexer.latest.text.end;
    /* Empty brackets are part of a type, as in []int{1, 2}, or end a chain, as in .build(). */
    item->ends_in_group = true;
    if (group.children > 0 && excerpt_is(group.callee, DRAWS))
        item->operators++;
    else if (group.children > 0 || group.unclosed)
        adopt(&item->value, &item->last, keep(parser, group));
}

/* What came so far was a key. In `board[3] = x` the index is the key. */
static void take_key(CodeItem *item, Lexeme binder)
{
    const Literal *index = item->ends_in_group && item->last ? item->last->first : NULL;
    Excerpt key = item->value.text;
    if (index && *item->last->text.start == '[' && is_scalar(index) && !index->next)
        key = index->text;
    else if (item->scalars == 1 && item->scalar_kind == LEXEME_STRING)
        key = item->scalar;
    else if (literal_has_key(&item->value) && *binder.text.start == '=')
        key = item->value.key; /* in `prices: list = x`, a type came last */
    *item = (CodeItem){.value = {.key = key, .line = item->value.line}};
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void take_lexeme(LiteralParser *parser, CodeItem *item)
{
    const Lexeme lexeme = parser->lexer.latest;
    const bool is_first = !item->value.text.start;
    item->value.text.start = is_first ? lexeme.text.start : item->value.text.start;
    item->ends_in_group = false;
    if (lexeme.kind == LEXEME_OPEN) {
        take_group(parser, item);
    } else if (lexeme.kind == LEXEME_NUMBER || lexeme.kind == LEXEME_STRING) {
        item->scalars++;
        item->scalar = lexeme.text;
        item->scalar_kind = lexeme.kind;
        parser->tree.bare_numbers += parser->depth == 0 && lexeme.kind == LEXEME_NUMBER;
    } else if (lexeme.kind == LEXEME_OPERATOR) {
        /* These belong to types and macros: &Lot{}, %Lot{}, List<Lot>(), vec![]. */
        item->operators +=
            item->scalars > 0 || !strchr(is_first ? "&%" : "<>!?", *lexeme.text.start);
    }
    if (lexeme.kind != LEXEME_OPERATOR)
        item->word = lexeme.kind == LEXEME_WORD ? lexeme : (Lexeme){0};
    item->value.text.end = parser->lexer.latest.text.end;
}

/* A chain such as .price(60).rent(18) is an object. */
static bool join_chain(Literal *value)
{
    for (const Literal *link = value->first; link; link = link->next)
        if (link->children != 1 || !link->callee.start || *link->text.start != '(')
            return false;
    for (Literal *link = value->first; link; link = link->next) {
        link->key = link->callee;
        link->kind = is_scalar(link->first) ? link->first->kind : LITERAL_COMPUTED;
        link->text = link->first->text;
        link->first = NULL;
    }
    return true;
}

static Literal group_value(CodeItem *item)
{
    Literal value = item->value;
    const bool plain = item->scalars + item->operators == 0 && item->ends_in_group;
    value.kind = LITERAL_COMPUTED;
    if (plain && value.children > 1 && join_chain(&value)) {
        value.kind = LITERAL_GROUP;
    } else if (plain && (value.children == 1 ||
                         (value.children == 2 && *value.first->text.start == '[' &&
                          value.first->children == 1))) { /* a type's size may come first */
        value = *item->last;
        if (value.children == 1 && is_scalar(value.first) && !literal_has_key(value.first) &&
            !value.unclosed && excerpt_is(value.callee, CONVERSIONS))
            value = *value.first;
        value.key = item->value.key;
    }
    return value;
}

static bool is_plain_number(Excerpt text)
{
    const char *digits = text.start + (*text.start == '-');
    const char *end = digits + strspn(digits, DIGITS "._");
    if (*end == 'e' || *end == 'E')
        end += 1 + strspn(end + 1, DIGITS "+-");
    const Excerpt suffix = {MIN(end, text.end), text.end};
    /* In most languages 060 is octal. */
    return !(digits[0] == '0' && is_digit(digits[1])) &&
           (suffix.start == suffix.end ||
            (!memchr(suffix.start, '.', (size_t)(suffix.end - suffix.start)) &&
             excerpt_is(suffix, " f d l m n u ul i32 i64 u16 u32 u64 f32 f64 ")));
}

static Literal value_of(CodeItem *item)
{
    Literal value = item->value;
    if (value.children > 0)
        return group_value(item);
    const bool alone = item->scalars == 1 && item->operators == 0;
    const bool is_number = item->scalar_kind == LEXEME_NUMBER;
    value.kind = LITERAL_COMPUTED;
    if (alone && !is_number) {
        value.kind = LITERAL_STRING;
        value.text = item->scalar;
    } else if (alone && value.text.start == item->scalar.start &&
               value.text.end == item->scalar.end && is_plain_number(value.text)) {
        value.kind = LITERAL_NUMBER;
    } else if (item->scalars + item->operators == 0) {
        const bool empty = !value.text.start || strchr("([{", *value.text.start);
        value.kind = empty || excerpt_is(value.text, NOTHINGS) ? LITERAL_NOTHING : LITERAL_NAME;
    }
    return value;
}

static void end_item(LiteralParser *parser, CodeItem *item, Literal *group, Literal **last,
                     bool listed)
{
    if (item->value.text.start || literal_has_key(&item->value)) {
        adopt(group, last, keep(parser, value_of(item)));
        (*last)->listed = listed;
    }
    *item = (CodeItem){.last = NULL};
}

/* Reads up to the closing bracket, and leaves that as the latest lexeme. A piece of code may close
 * brackets that it never opened. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static void parse_items(LiteralParser *parser, Literal *group, char closer)
{
    Literal *last = NULL;
    CodeItem item = {.last = NULL};
    for (bool after_comma = false;; lexer_next(&parser->lexer)) {
        const Lexeme lexeme = parser->lexer.latest;
        const LexemeKind kind = lexeme.kind;
        /* A function's parameters end at a colon, and SQL's columns at VALUES. */
        const bool ends_heading =
            item.last && *item.last->text.start == '(' && excerpt_among(lexeme.text, " : values ");
        item.value.line = item.value.line ? item.value.line : lexeme.line;
        if (ends_heading || kind == LEXEME_END || (kind >= LEXEME_CLOSE && kind <= LEXEME_BREAK)) {
            end_item(parser, &item, group, &last, after_comma || kind == LEXEME_COMMA);
            after_comma = kind == LEXEME_COMMA;
        } else if (kind == LEXEME_BIND) {
            take_key(&item, lexeme);
        } else {
            take_lexeme(parser, &item);
        }
        if (kind == LEXEME_END || (kind == LEXEME_CLOSE && closer)) {
            group->unclosed = *lexeme.text.start != closer;
            return;
        }
    }
}

Literals literals_parse(const char *text)
{
    LiteralParser parser = {.lexer = {text, 1, {.kind = LEXEME_BREAK}}};
    Literal root = {LITERAL_GROUP, {text, text}, .line = 1};
    lexer_next(&parser.lexer);
    parse_items(&parser, &root, '\0');
    parser.tree.root = keep(&parser, root);
    return parser.tree;
}

void literals_free(Literals *literals)
{
    for (Literal *literal = literals->newest, *older; literal; literal = older) {
        older = literal->older;
        free(literal);
    }
    *literals = (Literals){0};
}

const Literal *literal_after(const Literal *literal, const Literal *root)
{
    if (literal->first)
        return literal->first;
    while (literal != root && !literal->next)
        literal = literal->parent;
    return literal == root ? NULL : literal->next;
}

const Literal *literal_member(const Literal *object, const char *key)
{
    for (const Literal *member = object ? object->first : NULL; member; member = member->next)
        if (strcmp(excerpt_text(member->key).text, key) == 0)
            return member;
    return NULL;
}

Line literal_text(const Literal *literal)
{
    if (!literal || literal->kind == LITERAL_NOTHING)
        return (Line){""};
    Line text = excerpt_text(literal->text);
    if (literal->kind != LITERAL_NUMBER)
        return text;
    char *kept = text.text;
    for (const char *at = text.text; *at; at++)
        if (*at != '_')
            *kept++ = *at;
    *kept = '\0';
    const double number = strtod(text.text, NULL);
    if (number == floor(number))
        return line_format("%.0f", fmin(number, 1e30) + 0.0);
    /* Never three decimals, which would read as thousands. */
    const bool is_cents = fabs(100 * number - round(100 * number)) < 1e-9 * fabs(number) &&
                          fabs(number - round(number)) > 0.005;
    return line_format(is_cents                              ? "%.2f"
                       : fabs(number - round(number)) < 1e-4 ? "%.17f"
                                                             : "%.4f",
                       number);
}
