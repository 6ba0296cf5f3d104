/* What the rest of a program does with the board that it lists. */
#include "game/board/code/listing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"

enum { MOST_HOLDERS = 256, MOST_LOOP_VARIABLES = 16, MOST_BUILDERS = 16, MOST_TARGETS = 16 };

/* Calls that leave what they are given as it is. */
static const char KEEPS[] =
    " zip array asarray aslist list tuple listof arrayof intarrayof arraylistof "
    "mutablelistof mapof of ofentries entry freeze unmodifiablelist tolist "
    "toarray build save dict return __init__ constructor ";
static const char ADDS[] = " add addall append extend push push_back array_push put ";
static const char LOOKS[] = " len length size count sizeof print println log ";
static const char DEFINES[] = " def function func fn fun ";
static const char BRANCHES[] = " if for foreach while switch catch continue break ";

/* Of a loop that pairs the board's lists. It holds an amount only within that statement. */
typedef struct {
    Excerpt name, statement;
} LoopVariable;

typedef struct {
    const char *text;
    Lexer lexer;
    const Listing *listing;
    Excerpt holders[MOST_HOLDERS]; /* the variables in which the board, or a part of it, is kept */
    size_t holder_count;
    LoopVariable loop_variables[MOST_LOOP_VARIABLES];
    size_t loop_variable_count;
    Excerpt builders[MOST_BUILDERS]; /* the functions that return the board, as defined */
    size_t builder_count;
    Excerpt function;      /* the latest to be defined */
    const char *statement; /* the start of the latest outside all brackets */
    char bracket;          /* the innermost that is open, if any */
    bool uses_new;
    bool checking; /* the first reading only gathers the holders */
    bool board_began;
    Excerpt doubt; /* the first item that is not understood */
    size_t doubt_line;
} Usage;

/* What one side of an assignment has in it, or a whole group. */
typedef struct {
    bool lists;      /* amounts of the board */
    bool mentions;   /* a holder */
    bool reaches_in; /* to an element or a member */
    bool alters;     /* by arithmetic, a loop or a call that is not known */
    bool scales;     /* by * or / */
    bool slices;
    bool picks;     /* an element of a holder, by an index that could be any */
    bool spreads;   /* a holder, as *board and ...board do */
    size_t items;   /* of a group */
    unsigned roles; /* the set of those that its words name */
    size_t numbers; /* other than 0 */
    Excerpt word;   /* the latest */
} Side;

/* What stands between two commas, or a statement. */
typedef struct {
    Side left, right; /* with no assignment, all is on the right */
    char binder;      /* the first character of the latest */
    Excerpt text;
    size_t line;
    Lexeme previous;
    bool is_code; /* and so no prose around it */
    bool returns;
    bool heads_block; /* as `if x:` does */
    bool unpacks;     /* into several variables, so that no comma ends it */
    bool follows_new; /* its latest word does */
    Excerpt callee;   /* the latest */
} UsageItem;

static bool is_capitalised(Excerpt word)
{
    return isupper((unsigned char)*excerpt_name(word).start);
}

/* Of self.board.add, all but "add". */
static Excerpt owner_of(Excerpt word)
{
    const char *name = excerpt_name(word).start;
    return (Excerpt){word.start, name > word.start ? name - 1 : name};
}

/* Whether the word is in a loop that pairs the lists and, if `as_variable`, is one of its own. */
static bool is_in_loop(const Usage *usage, Excerpt word, bool as_variable)
{
    for (size_t i = 0; usage->checking && i < usage->loop_variable_count; i++) {
        const LoopVariable variable = usage->loop_variables[i];
        if (word.start >= variable.statement.start && word.end <= variable.statement.end &&
            (!as_variable || excerpt_equals(variable.name, word)))
            return true;
    }
    return false;
}

static bool calls_builder(const Usage *usage, Excerpt callee)
{
    const Excerpt name = excerpt_name(callee);
    for (size_t i = 0; i < usage->builder_count; i++)
        if (excerpt_equals(usage->builders[i], name))
            return usage->builders[i].start != name.start;
    return false;
}

static bool is_holder(const Usage *usage, Excerpt word)
{
    for (size_t i = 0; i < usage->holder_count; i++)
        if (excerpt_equals(usage->holders[i], excerpt_name(word)))
            return true;
    return word.start && is_in_loop(usage, word, true);
}

static void add_holder(Usage *usage, Excerpt word)
{
    if (word.start != word.end && !is_holder(usage, word) && !excerpt_is(word, " self this ") &&
        usage->holder_count < MOST_HOLDERS)
        usage->holders[usage->holder_count++] = excerpt_name(word);
}

/* The property, or the list of amounts, that starts here; else NULL. */
static const Literal *listed_at(const Listing *listing, const char *start)
{
    for (const ListedProperty *property = listing->properties;
         property < listing->properties + SQUARES; property++)
        for (size_t i = 0; i < property->count; i++)
            if (property->fields[i].parent->text.start == start)
                return property->fields[i].parent;
    return NULL;
}

static void take_word(const Usage *usage, Side *side, Excerpt word)
{
    bool is_member = false;
    for (Excerpt owner = owner_of(word); owner.start != owner.end; owner = owner_of(owner))
        is_member |= is_holder(usage, owner);
    const bool follows = *word.start == '.' && (side->lists || side->mentions);
    if ((is_member || follows) && !excerpt_is(word, LOOKS)) {
        side->reaches_in = true;
        side->mentions |= is_member;
        side->alters |= !excerpt_is(word, KEEPS) && !excerpt_is(word, ADDS);
    }
    side->mentions |= is_holder(usage, word);
    side->alters |= excerpt_is(word, " for foreach while del delete ");
    /* A loop that branches may leave properties out. */
    if (excerpt_is(word, BRANCHES) && is_in_loop(usage, word, false))
        side->alters = side->mentions = true;
    const Line name = excerpt_text(excerpt_name(word));
    if (heading_key_role(name.text) >= ROLE_PRICE && heading_is_plain(name.text))
        side->roles |= 1U << heading_key_role(name.text);
    side->word = word;
}

/* The current statement up to the line of `reached`, and the lines below that are blank or indented
 * further. */
static Excerpt indented_statement(const Usage *usage, const char *reached)
{
    const char *start = usage->statement;
    while (start > usage->text && start[-1] != '\n')
        start--;
    const size_t indent = strspn(start, " \t");
    const char *end = text_next_line(reached);
    while (*end && (strspn(end, " \t") > indent || strchr("\n#])", end[strspn(end, " \t")])))
        end = text_next_line(end);
    return (Excerpt){start, end};
}

/* Returns the latest lexeme's text, and goes on to the next that is no line break. */
static Excerpt pass(Lexer *lexer)
{
    const Excerpt text = lexer->latest.text;
    do
        lexer_next(lexer);
    while (*lexer->latest.text.start == '\n');
    return text;
}

/* Passes over the latest lexeme if it is among `texts`. */
static bool skip(Lexer *lexer, const char *texts)
{
    return excerpt_among(lexer->latest.text, texts) && pass(lexer).start;
}

/* Of the parallel list that the word names; ROLE_OTHER if it names none. */
static Role list_role(const Listing *listing, Excerpt word)
{
    const ListedProperty *first = listing->properties;
    for (size_t i = 0; !listing->sample && i < first->count; i++)
        if (excerpt_equals(first->fields[i].key, word))
            return field_role(&first->fields[i]);
    return ROLE_OTHER;
}

/* Passes over Python's `[Lot(prices[i], rents[i]) for i in range(20)]`, or range(len(prices)), up
 * to its last bracket. Other lists may stand among those two. False if anything else comes. */
static bool take_index_loop(Usage *usage)
{
    Lexer lexer = usage->lexer;
    pass(&lexer);
    if (!is_capitalised(pass(&lexer)) || !skip(&lexer, " ( "))
        return false;
    Excerpt index = {0};
    Role due = ROLE_PRICE;
    do {
        const Role role = list_role(usage->listing, pass(&lexer));
        if (!skip(&lexer, " [ ") || (role >= ROLE_PRICE && role != due++))
            return false;
        index = index.start ? index : lexer.latest.text;
        if (!excerpt_equals(pass(&lexer), index) || !skip(&lexer, " ] "))
            return false;
    } while (skip(&lexer, " , "));
    const bool loops = due == ROLE_COUNT && skip(&lexer, " ) ") && skip(&lexer, " for ") &&
                       excerpt_equals(pass(&lexer), index) && skip(&lexer, " in ") &&
                       skip(&lexer, " range ") && skip(&lexer, " ( ");
    const bool takes_all =
        skip(&lexer, " 20 ") ||
        (skip(&lexer, " len ") && skip(&lexer, " ( ") &&
         list_role(usage->listing, pass(&lexer)) != ROLE_OTHER && skip(&lexer, " ) "));
    if (!loops || !takes_all || !skip(&lexer, " ) ") || *lexer.latest.text.start != ']')
        return false;
    usage->lexer = lexer;
    return true;
}

/* Goes to the last lexeme of a zip() of names, or stays at one name. False unless one of them is a
 * holder. */
static bool skip_paired(const Usage *usage, Lexer *lexer)
{
    if (!excerpt_is(lexer->latest.text, " zip "))
        return is_holder(usage, lexer->latest.text);
    lexer_next(lexer);
    bool pairs_board = false;
    do {
        lexer_next(lexer);
        pairs_board |= is_holder(usage, lexer->latest.text);
        lexer_next(lexer);
    } while (lexer->latest.kind == LEXEME_COMMA);
    return pairs_board && lexer->latest.kind == LEXEME_CLOSE;
}

/* Whether the loop uses the variable, and adds to one list at most. */
static bool passes_on(Excerpt statement, Excerpt variable)
{
    size_t uses = 0, additions = 0;
    Lexer lexer = {statement.start, 1, {.kind = LEXEME_BREAK}};
    for (lexer_next(&lexer); lexer.latest.kind != LEXEME_END && lexer.at <= statement.end;) {
        const Excerpt word = pass(&lexer);
        const bool is_keyword_argument = excerpt_among(lexer.latest.text, " = ");
        uses +=
            excerpt_equals(word, variable) && word.start != variable.start && !is_keyword_argument;
        additions += excerpt_is(word, ADDS);
    }
    return uses > 0 && additions <= 1;
}

/* Passes over Python's `for price, rent in zip(prices, rents)`, also within enumerate(), or `for
 * price, rent in pairs`. False if something else comes. */
static bool take_pairing_loop(Usage *usage)
{
    Lexer lexer = usage->lexer;
    size_t count = usage->loop_variable_count;
    if (!excerpt_is(lexer.latest.text, " for "))
        return false;
    for (lexer_next(&lexer); !skip(&lexer, " in "); lexer_next(&lexer)) {
        if (lexer.latest.kind == LEXEME_WORD && count < MOST_LOOP_VARIABLES)
            usage->loop_variables[count++].name = lexer.latest.text;
        else if (lexer.latest.kind == LEXEME_END || !strchr(",()", *lexer.latest.text.start))
            return false;
    }
    const bool numbered = skip(&lexer, " enumerate ") && skip(&lexer, " ( ");
    const bool takes_apart = count > usage->loop_variable_count + 1 + numbered;
    if (!(takes_apart || excerpt_is(lexer.latest.text, " zip ")) || !skip_paired(usage, &lexer))
        return false;
    if (numbered)
        lexer_next(&lexer);
    /* Nothing may be done to what it runs through, as in pairs[1:]. */
    if (!strchr(":\n]})", lexer.at[strspn(lexer.at, " ")]))
        return false;
    const Excerpt statement = indented_statement(usage, lexer.at);
    for (size_t i = usage->loop_variable_count + numbered; i < count; i++)
        if (!passes_on(statement, usage->loop_variables[i].name))
            return false;
    usage->lexer = lexer;
    while (usage->loop_variable_count < count)
        usage->loop_variables[usage->loop_variable_count++].statement = statement;
    return true;
}

/* At a bracket. Braces after a name and its parameters are a function's body. */
static void note_function(Usage *usage, UsageItem *item, Excerpt callee)
{
    if (callee.start)
        item->callee = callee;
    else if (*usage->lexer.latest.text.start == '{' && item->callee.start &&
             !excerpt_is(item->callee, BRANCHES) && !excerpt_is(item->callee, DEFINES))
        usage->function = item->callee;
}

/* A capital is not enough, as C# and Go give one to a function such as Shuffle: the call must have
 * `new` if the text ever has, and else its result must be kept. */
static bool constructs(const Usage *usage, const UsageItem *item, Excerpt callee)
{
    const bool is_kept =
        item->binder == '=' || item->returns || usage->bracket == '(' || usage->bracket == '[';
    return is_capitalised(callee) && (usage->uses_new ? item->follows_new : is_kept);
}

/* Whether a call is known to leave alone the holders or the listed amounts that it is given. */
static bool keeps(const Usage *usage, const UsageItem *item, Excerpt callee, const Side *arguments)
{
    return excerpt_is(callee, KEEPS) ||
           (arguments->mentions ? constructs(usage, item, callee) : is_capitalised(callee));
}

/* Whether the group may make another board, of the holder and more, or of some of its elements. */
static bool rearranges(const UsageItem *item, char opener, const Side *inner)
{
    const bool is_block = opener == '{' && !item->binder && !item->returns;
    return (inner->spreads && inner->items > 1) || (inner->picks && !is_block);
}

static Side read_items(Usage *usage);

/* NOLINTNEXTLINE(misc-no-recursion): the text was parsed within MOST_NESTING */
static void take_group(Usage *usage, UsageItem *item)
{
    Side *side = &item->right;
    const char opener = *usage->lexer.latest.text.start;
    const Excerpt callee =
        opener == '(' && item->previous.kind == LEXEME_WORD ? side->word : (Excerpt){0};
    note_function(usage, item, callee);
    const char outer = usage->bracket;
    usage->bracket = opener;
    lexer_next(&usage->lexer);
    const Side inner = read_items(usage);
    usage->bracket = outer;
    if (excerpt_is(callee, LOOKS))
        return;
    const bool holds = inner.lists || inner.mentions;
    const bool adds = excerpt_is(callee, ADDS);
    if (opener == '[' && (side->lists || side->mentions) && !inner.lists) {
        side->reaches_in = true;
        side->picks = true;
        side->alters |= inner.slices;
    } else if (opener == '{' && holds && !side->mentions) {
        /* Before a brace, * is part of a type, as in []*Lot{...}. */
        side->alters &= !side->scales;
    } else if (callee.start && (holds || (adds && side->mentions))) {
        side->alters |= adds ? !holds : !keeps(usage, item, callee, &inner);
    }
    if (holds && adds)
        add_holder(usage, owner_of(callee));
    side->alters |= rearranges(item, opener, &inner);
    side->lists |= inner.lists || calls_builder(usage, callee);
    side->mentions |= inner.mentions;
    side->picks |= inner.picks;
    side->roles |= inner.roles;
    side->numbers += inner.numbers;
}

static void take_listed(Usage *usage, UsageItem *item, const Literal *listed)
{
    while (usage->lexer.latest.kind != LEXEME_END && usage->lexer.at < listed->text.end)
        lexer_next(&usage->lexer);
    usage->board_began = item->right.lists = true;
    if (excerpt_is(item->right.word, ADDS))
        add_holder(usage, owner_of(item->right.word));
}

static void take_binder(const Usage *usage, UsageItem *item, char binder)
{
    /* A length may be looked at, but not set. */
    if (binder == '=' && is_holder(usage, owner_of(item->previous.text)))
        item->right.mentions = item->right.reaches_in = true;
    /* After a colon may come a type, or a statement on the line of its `if` or its loop. */
    Side *left = &item->left;
    const bool follows_head = item->binder == ':' && item->heads_block;
    if (!item->binder || follows_head || item->right.mentions || item->right.roles) {
        const Side before = *left;
        *left = item->right;
        left->mentions |= before.mentions;
        left->alters |= before.alters;
    }
    item->right = (Side){.slices = binder == ':'};
    item->binder = binder;
    item->is_code |= binder != ':';
}

/* Unlike the >> that closes two types, as in List<List<Lot>> lots, it follows a space. */
static bool is_shift(Excerpt symbol)
{
    return text_starts_with(symbol.start - 1, " << ") || text_starts_with(symbol.start - 1, " >> ");
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void take_lexeme(Usage *usage, UsageItem *item)
{
    const Lexeme lexeme = usage->lexer.latest;
    const char first = *lexeme.text.start;
    const Literal *listed = listed_at(usage->listing, lexeme.text.start);
    Side *side = &item->right;
    if (listed && listed->parent) {
        take_listed(usage, item, listed);
    } else if (first == '[' && take_index_loop(usage)) {
        side->mentions = true;
    } else if (lexeme.kind == LEXEME_OPEN) {
        take_group(usage, item);
    } else if (lexeme.kind == LEXEME_BIND) {
        take_binder(usage, item, first);
    } else if (lexeme.kind == LEXEME_WORD && !take_pairing_loop(usage)) {
        take_word(usage, side, lexeme.text);
        item->follows_new = excerpt_among(item->previous.text, " new ");
        usage->uses_new |= item->follows_new;
        item->heads_block |= excerpt_among(lexeme.text, " if elif else def try with ");
        item->unpacks |= excerpt_among(lexeme.text, " for ");
        if (excerpt_is(item->previous.text, DEFINES))
            usage->function = lexeme.text;
        if (excerpt_is(lexeme.text, " return "))
            item->is_code = item->returns = true;
    } else if (lexeme.kind == LEXEME_NUMBER) {
        side->numbers += strtod(lexeme.text.start, NULL) != 0;
        side->alters |= first == '-' && (side->lists || side->mentions || side->roles);
    } else if (lexeme.kind == LEXEME_OPERATOR && lexeme.text.start != item->text.start) {
        side->alters |= strchr("*/+-%^", first) != NULL || is_shift(lexeme.text);
        side->scales |= strchr("*/", first) != NULL;
        side->slices |= first == '.';
    }
    item->previous = lexeme;
    item->text.end = usage->lexer.latest.text.end;
}

/* Of an item whose left side is a holder. */
static bool assignment_is_harmless(const Usage *usage, const UsageItem *item)
{
    const Side *left = &item->left;
    const Side *right = &item->right;
    if (right->lists)
        return !left->scales;
    if (left->alters || left->reaches_in)
        return false;
    const bool declares = !usage->board_began && !right->mentions && right->numbers < 2;
    const bool ends_prose = item->binder == ':' && item->previous.kind == LEXEME_BIND;
    return declares || ends_prose ||
           excerpt_equals(excerpt_name(left->word), excerpt_name(right->word));
}

static bool is_understood(const Usage *usage, const UsageItem *item)
{
    const Side *left = &item->left;
    const Side *right = &item->right;
    if ((right->alters || item->unpacks) && (right->lists || right->mentions))
        return false;
    if (left->mentions)
        return assignment_is_harmless(usage, item);
    /* In `const [a, b] = [board, 1]`, there is no one variable to follow. */
    if (item->binder == '=' && right->mentions && !right->reaches_in)
        return left->word.start && !excerpt_among(left->word, " const let var auto ");
    if (right->lists || right->mentions || !item->is_code)
        return true;
    /* A constructor may store an amount, but not work one out. */
    if (left->roles && item->binder != ':')
        return !left->alters && !right->alters && !right->numbers && !(right->roles & ~left->roles);
    return !right->roles || !right->scales;
}

static void end_item(Usage *usage, const UsageItem *item, Side *group)
{
    const Side *right = &item->right;
    if (usage->checking && !usage->doubt.start && !is_understood(usage, item)) {
        usage->doubt = item->text;
        usage->doubt_line = item->line;
    }
    if (right->lists || (right->mentions && usage->checking))
        add_holder(usage, item->left.word);
    if (item->returns && (right->lists || (right->mentions && !right->reaches_in)) &&
        usage->function.start && usage->builder_count < MOST_BUILDERS)
        usage->builders[usage->builder_count++] = excerpt_name(usage->function);
    group->lists |= right->lists;
    group->mentions |= right->mentions;
    group->slices |= right->slices;
    group->picks |= right->picks;
    group->spreads |= right->mentions && strchr("*.", *item->text.start);
    group->items += item->previous.text.start != NULL;
    group->roles |= right->roles;
    group->numbers += right->numbers;
}

/* Of an item that ends at a comma, as the first does in `prices, rents = rents, prices`. */
static bool may_be_assigned(const Usage *usage, const UsageItem *item)
{
    return !usage->bracket && !item->binder && item->right.mentions && !item->right.lists &&
           is_holder(usage, item->right.word);
}

/* Whether the statement goes on like `a, b = board, 1`, where nothing shows who gets the board. */
static bool assigns_several(const Usage *usage)
{
    if (usage->bracket && usage->bracket != '{')
        return false;
    Lexer lexer = usage->lexer;
    for (size_t count = 1; lexer.latest.kind == LEXEME_WORD && count <= MOST_TARGETS; count++) {
        lexer_next(&lexer);
        if (!skip(&lexer, " , "))
            return count > 1 && excerpt_among(lexer.latest.text, " = := ");
    }
    return false;
}

/* At the line break before the brace of `lots = new List<Lot>()`, as C# is laid out. */
static bool continues_in_braces(const Usage *usage, const UsageItem *item)
{
    const char *next = usage->lexer.at + strspn(usage->lexer.at, " \t");
    return *usage->lexer.latest.text.start == '\n' && *next == '{' && item->binder == '=';
}

/* Up to the closing bracket, which it leaves as the latest lexeme. */
/* NOLINTNEXTLINE(misc-no-recursion) */
static Side read_items(Usage *usage)
{
    Side group = {0};
    for (UsageItem item = {.line = 0};; lexer_next(&usage->lexer)) {
        const Lexeme lexeme = usage->lexer.latest;
        if (item.line == 0)
            item = (UsageItem){.text = lexeme.text, .line = lexeme.line, .is_code = usage->bracket};
        if (!usage->bracket)
            usage->statement = item.text.start;
        item.unpacks |= item.binder != '=' && assigns_several(usage);
        const bool closes = lexeme.kind == LEXEME_CLOSE;
        if (closes && !usage->bracket) {
            /* The text began inside the board's brackets, and what follows them applies to it. */
            item.right.lists |= group.lists;
        } else if (closes || lexeme.kind == LEXEME_END) {
            end_item(usage, &item, &group);
            return group;
        } else if (lexeme.kind == LEXEME_COMMA && (item.unpacks || may_be_assigned(usage, &item))) {
            item.right.reaches_in = true;
        } else if (continues_in_braces(usage, &item)) {
            continue;
        } else if (lexeme.kind == LEXEME_COMMA || lexeme.kind == LEXEME_BREAK) {
            end_item(usage, &item, &group);
            item.line = 0;
        } else {
            take_lexeme(usage, &item);
        }
    }
}

/* On one line and, if it is long, by its two ends. */
static Line brief_text(Excerpt text)
{
    enum { END_WIDTH = 24 };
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

bool listing_check_usage(const Listing *listing, const char *text, const char *file, Error *error)
{
    Usage usage = {.text = text, .listing = listing};
    for (int reading = 0; reading < 2; reading++) {
        usage.lexer = (Lexer){text, 1, {.kind = LEXEME_BREAK}};
        usage.checking = reading > 0;
        usage.board_began = false;
        usage.function = (Excerpt){0};
        lexer_next(&usage.lexer);
        read_items(&usage);
    }
    return !usage.doubt.start ||
           FAIL_AT(error, file, usage.doubt_line,
                   _("'%s' may change the board, and banco runs no code; give only the lines that "
                     "list the final amounts, or print those and give them"),
                   brief_text(usage.doubt).text);
}
