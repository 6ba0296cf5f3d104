/* What the rest of a program does with the board that it lists. Each value that holds amounts is
 * followed outwards, into variables, parameters and results, which are then followed in turn. Every
 * step must be one that is known to leave the amounts and their order alone. */
#include <ctype.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/board/code/listing.h"
#include "game/board/code/program.h"

enum { MOST_HOLDERS = 256, MOST_USES = 5000 };

/* Calls, by what they do with what they are given. */
static const char LOOKS[] = " len length size count sizeof sum isempty index indexof contains "
                            "includes dump dumps stringify table "
                            "print println printf writeline log format if while switch ";
static const char KEEPS[] =
    " int str dict structuredclone copy deepcopy clone freeze build save stream collect values "
    "tolist toarray unmodifiablelist enumerate entry ";
static const char COLLECTS[] =
    " zip array asarray aslist list arraylist tuple listof arrayof intarrayof "
    "arraylistof mutablelistof mapof of ofentries ";
static const char ADDS[] = " add addall addrange append extend push push_back array_push put ";
static const char MAPS[] = " map maptoobj select zip from foreach ";
static const char FILTERS[] = " filter where findall ";

/* Words within a name. */
static const char PLAY_WORDS[] =
    " play main simulate run jogar joga simular simula rodar executar ";
static const char OWNER_WORDS[] = " owner owned dono dona proprietario comprador comprada sold "
                                  "vendida available disponivel free livre ";
static const char BALANCE_WORDS[] = " balance saldo money dinheiro cash caixa coins moedas ";

static const char TESTS[] = " < > <= >= == === != !== is ";

typedef enum {
    HOLDS_NOTHING,
    HOLDS_BY_NAME, /* it is only called a price or a rent */
    HOLDS_PART,  /* something taken from the board: an amount, a property, a player's properties */
    HOLDS_NEW,   /* a property that is listed, or was just built from the listed amounts */
    HOLDS_BOARD, /* or one of its lists */
} Holding;

typedef struct {
    Excerpt name;
    Holding holds;
    const Symbol *first, *last; /* where a local one counts; else NULL */
} Holder;

typedef struct {
    Program program;
    Holder holders[MOST_HOLDERS];
    size_t holder_count;
    Holding *given; /* for each symbol: what it assigns, adds, runs through or is declared as */
    const Symbol *first_listed;
    bool learnt;   /* something, in this reading */
    bool uses_new; /* so a capital alone makes no constructor */
} Usage;

/* An expression. */
typedef struct {
    Symbol *first, *last;
    Holding holds;
    bool reaches_in; /* to an element or a member */
    bool picks;      /* from the board, by something other than one variable */
} Value;

typedef enum { STEP_ON, STEP_HARMLESS, STEP_DOUBTFUL } Step;

static Step harmless_if(bool known)
{
    return known ? STEP_HARMLESS : STEP_DOUBTFUL;
}

static bool has_word(const Symbol *symbol, const char *words)
{
    return symbol && symbol->kind == LEXEME_WORD &&
           heading_has_any(excerpt_text(symbol->name).text, words);
}

static bool any_has_word(const Symbol *first, const Symbol *last, const char *words)
{
    while (first <= last && !has_word(first, words))
        first++;
    return first <= last;
}

/* The amount that the word is a name for, if any. */
static Role role_named(const Symbol *symbol)
{
    if (symbol->kind != LEXEME_WORD)
        return ROLE_OTHER;
    const Line name = excerpt_text(symbol->name);
    const Role role = heading_key_role(name.text);
    return role >= ROLE_PRICE && heading_is_plain(name.text) ? role : ROLE_OTHER;
}

static bool is_capitalised(const Symbol *symbol)
{
    return isupper((unsigned char)*symbol->name.start);
}

static bool is_constructor(const Usage *usage, Symbol *callee)
{
    return symbol_is(callee, " new ") ||
           (is_capitalised(callee) &&
            (!usage->uses_new || symbol_is(symbol_chain(callee) - 1, " new ")));
}

static Holding *given(const Usage *usage, const Symbol *symbol)
{
    return &usage->given[symbol - usage->program.symbols];
}

static void give(Usage *usage, const Symbol *symbol, Holding holds)
{
    usage->learnt |= holds > *given(usage, symbol);
    *given(usage, symbol) = MAX(*given(usage, symbol), holds);
}

static Holding held_in(const Usage *usage, const Symbol *word)
{
    Holding holds = HOLDS_NOTHING;
    for (const Holder *holder = usage->holders; holder < usage->holders + usage->holder_count;
         holder++)
        if (excerpt_equals(holder->name, word->name) &&
            (!holder->first || (!word->is_member && word >= holder->first && word <= holder->last)))
            holds = MAX(holds, holder->holds);
    return holds;
}

static void add_holder(Usage *usage, Holder holder)
{
    for (const Holder *known = usage->holders; known < usage->holders + usage->holder_count;
         known++)
        if (excerpt_equals(known->name, holder.name) && known->first == holder.first &&
            known->holds >= holder.holds)
            return;
    if (usage->holder_count < MOST_HOLDERS) {
        usage->holders[usage->holder_count++] = holder;
        usage->learnt = true;
    }
}

/* A variable in a function is taken for local, unless it gets the board. */
static void store_in(Usage *usage, Symbol *word, Holding holds)
{
    if (!word || symbol_is(word, " self this "))
        return;
    Symbol *function =
        holds == HOLDS_BOARD || word->is_member || word->parameters ? NULL : symbol_function(word);
    add_holder(usage,
               (Holder){word->name, holds, function, function ? symbol_body_end(function) : NULL});
}

/* Each variable from `first` to `last` becomes a holder like `model`. */
static void declare(Usage *usage, const Symbol *first, const Symbol *last, Holder model)
{
    for (const Symbol *word = first; word <= last; word++) {
        if (word->kind != LEXEME_WORD || is_capitalised(word) ||
            symbol_is(word, " int long float double str list dict var let const final function "))
            continue;
        model.name = word->name;
        add_holder(usage, model);
        give(usage, word, model.holds);
    }
}

/* All that a loop's variables can reach, given its `for` or a call such as map. */
static Value loop_extent(Symbol *loop)
{
    Symbol *outer = loop->outer;
    if (loop->is_member)
        return (Value){.first = symbol_chain(loop), loop[1].partner};
    return outer && !outer->is_block ? (Value){.first = outer, outer->partner}
                                     : (Value){.first = loop, symbol_body_end(loop)};
}

/* A 0 or the 20; the 1 of i + 1; an owner's -1; or the place of a value in a tuple. */
static bool is_plain_number(const Symbol *number)
{
    const Symbol *callee = number->outer ? symbol_callee(number->outer) : NULL;
    if (symbol_is(number, " 0 20 "))
        return !symbol_is(callee, ADDS); /* add(0, lot) puts it first */
    if (symbol_is(number, " -1 "))
        return callee && is_capitalised(callee);
    return (symbol_is(number, " 1 ") &&
            (symbol_is(number - 1, " + += ") || symbol_is(callee, " enumerate "))) ||
           (symbol_is(number - 1, " [ ") && symbol_is(number + 1, " ] "));
}

/* Whether a loop takes every property once, in order and as it is. */
static bool is_plain_loop(const Usage *usage, Symbol *loop)
{
    const Value extent = loop_extent(loop);
    bool counts = loop->is_member || *given(usage, loop);
    for (Symbol *symbol = extent.first; symbol <= extent.last; symbol++) {
        Symbol *callee = symbol_is(symbol, " ( ") ? symbol_callee(symbol) : NULL;
        const char *const calls[] = {LOOKS, KEEPS, COLLECTS,
                                     ADDS,  MAPS,  " for range get function "};
        bool known = !callee || is_constructor(usage, callee);
        for (size_t i = 0; i < COUNT_OF(calls); i++)
            known |= symbol_is(callee, calls[i]);
        const bool spreads = symbol[-1].kind == LEXEME_OPEN || symbol_is(symbol - 1, " * , ");
        if (!known ||
            symbol_is(symbol, " if while switch continue break ? / // % - -- -= *= or | ") ||
            (symbol_is(symbol, " * ") && !spreads) ||
            (symbol_is(symbol, " for ") && symbol != loop) ||
            (symbol->kind == LEXEME_NUMBER && !is_plain_number(symbol)))
            return false;
        counts |= symbol_is(symbol, " range ++ += ");
    }
    return counts;
}

/* The `for`, or the call such as map, that repeats it; else NULL. */
static Symbol *loop_around(Symbol *symbol)
{
    /* In a comprehension, the loop comes after. */
    for (Symbol *at = symbol; at; at = at->outer)
        if (symbol_find(at, " for "))
            return symbol_find(at, " for ");
    for (Symbol *at = symbol; at->line > 0; at--)
        if (symbol_is(at, at->is_member ? MAPS : " for foreach ") && loop_extent(at).last >= symbol)
            return at;
    return NULL;
}

/* A part goes into something new, which may be the board that is played. That is the listed one if
 * a plain loop builds it. A loop that asks about owners only picks out a player's properties. */
static Step build(const Usage *usage, Value *value, Holding result)
{
    Symbol *loop = value->holds == HOLDS_PART ? loop_around(value->first) : NULL;
    if (value->holds >= HOLDS_NEW || (loop && !value->picks && is_plain_loop(usage, loop))) {
        value->holds = MAX(value->holds, result);
        return STEP_ON;
    }
    const bool selects = loop && result == HOLDS_BOARD && !value->reaches_in &&
                         any_has_word(loop, loop_extent(loop).last, OWNER_WORDS);
    return selects ? STEP_ON : STEP_DOUBTFUL;
}

/* Whether the text has the method, and it stores nothing but an owner in its object. */
static bool is_harmless_method(const Usage *usage, const Symbol *callee)
{
    Symbol *name = program_definition(&usage->program, callee, NULL);
    if (!name)
        return has_word(callee, PLAY_WORDS);
    for (const Symbol *word = name, *end = symbol_body_end(name); word < end; word++) {
        const bool is_own =
            symbol_is(word - 1, " self this ") || (word == word->item && role_named(word));
        if (is_own && symbol_is(word + 1, " = += -= *= /= //= ++ -- ") &&
            !has_word(word, OWNER_WORDS))
            return false;
    }
    return true;
}

/* As in board.map((lot, i) => ...), where only the first parameter holds a part. */
static bool declare_lambda(Usage *usage, Symbol *method)
{
    const bool pairs = symbol_is(method, " zip ");
    Symbol *first = pairs ? symbol_item_end(method + 2) + 1 : method + 2;
    if (method[1].partner <= first || !symbol_find(first, " => -> function "))
        return false;
    first += symbol_is(first, " function ");
    Symbol *last = symbol_is(first, " ( ") && !pairs ? symbol_item_end(first + 1) : first->partner;
    declare(usage, first, last, (Holder){.holds = HOLDS_PART, first, method[1].partner});
    return true;
}

static Step take_method(Usage *usage, Value *value, Symbol *method)
{
    const bool has_arguments = method[1].partner > method + 2;
    value->last = method[1].partner;
    if (value->holds < HOLDS_BOARD && symbol_is(method, " add append push remove clear "))
        return STEP_HARMLESS;
    if (symbol_is(method, ADDS))
        return harmless_if(*given(usage, method + 1) == HOLDS_BOARD);
    if (symbol_is(method, MAPS)) /* its result is followed from within */
        return harmless_if(declare_lambda(usage, method));
    if (symbol_is(method, FILTERS)) {
        value->holds = HOLDS_PART;
        return declare_lambda(usage, method) && any_has_word(method, value->last, OWNER_WORDS)
                   ? STEP_ON
                   : STEP_DOUBTFUL;
    }
    const bool gets = has_arguments ? symbol_is(method, " get at ")
                                    : heading_role(excerpt_text(method->name).text) >= ROLE_PRICE;
    if (!gets)
        return harmless_if(is_harmless_method(usage, method));
    value->picks |=
        value->holds == HOLDS_BOARD && (value->last > method + 3 || method[2].kind != LEXEME_WORD);
    value->holds = HOLDS_PART;
    return STEP_ON;
}

/* Takes in the index, the member or the call that follows. */
static Step take_suffix(Usage *usage, Value *value)
{
    Symbol *next = value->last + 1;
    const bool is_call = next->is_member && symbol_is(next + 1, " ( ");
    const bool copies = next->partner == next + 2 && symbol_is(next + 1, " : ");
    value->last = is_call ? next[1].partner : next->partner;
    if (copies || symbol_is(next, " ( ") || symbol_is(next, KEEPS))
        return STEP_ON;
    if (symbol_is(next, LOOKS))
        return harmless_if(!symbol_is(next + 1, " = -= -- "));
    if (has_word(next, OWNER_WORDS) || has_word(next, " name nome visits visitas "))
        return STEP_HARMLESS;
    if (is_call)
        return take_method(usage, value, next);
    if (next->is_member && held_in(usage, next) == HOLDS_BOARD) /* and is followed for itself */
        return STEP_HARMLESS;
    if (value->holds == HOLDS_BOARD && (next->is_member || symbol_find(next + 1, " : . ")))
        return STEP_DOUBTFUL;
    value->picks |=
        value->holds == HOLDS_BOARD && (value->last > next + 2 || next[1].kind != LEXEME_WORD);
    value->holds = HOLDS_PART;
    value->reaches_in = true;
    return STEP_ON;
}

/* Whether what is assigned only makes room, as [] and new Lot[20] do. */
static bool assigns_room(const Usage *usage, Symbol *binder)
{
    for (const Symbol *symbol = binder + 1, *end = symbol_item_end(binder); symbol < end;
         symbol++) {
        const bool is_type =
            is_capitalised(symbol) &&
            (symbol->outer != binder->outer || islower((unsigned char)symbol->name.start[1]));
        if (symbol->kind == LEXEME_NUMBER && !symbol_is(symbol, " 0 20 "))
            return false;
        if (symbol->kind == LEXEME_WORD && binder > usage->first_listed && !is_type &&
            !symbol_is(symbol, " new null nil int list ") && !symbol_is(symbol, LOOKS) &&
            held_in(usage, symbol) != HOLDS_BOARD)
            return false;
    }
    return true;
}

/* An amount may be stored, as a constructor does, but not worked out. */
static bool stores_plainly(const Usage *usage, Symbol *binder, Role role)
{
    if (*given(usage, binder) == HOLDS_BOARD && !role_named(binder + 1))
        return true;
    if (!symbol_is(binder, " = <- => "))
        return false;
    for (Symbol *symbol = binder + 1, *end = symbol_item_end(binder); symbol < end; symbol++) {
        if (symbol_is(symbol, " [ ") && symbol_callee(symbol))
            symbol = symbol->partner;
        if (symbol_is(symbol, " + - * / // % ^ ") ||
            (role_named(symbol) && role_named(symbol) != role) ||
            (symbol->kind == LEXEME_NUMBER && strtod(symbol->text.start, NULL) != 0))
            return symbol_find(binder, TESTS) != NULL;
    }
    return true;
}

static bool assignment_is_harmless(const Usage *usage, Value value, Symbol *binder)
{
    const Holding assigned = *given(usage, binder);
    const Role role = role_named(value.last);
    if (role && !stores_plainly(usage, binder, role))
        return false;
    if (value.holds == HOLDS_BY_NAME)
        return true;
    if (value.reaches_in || !symbol_is(binder, " = <- "))
        return assigned >= HOLDS_NEW && symbol_is(binder, " = += ");
    if (value.holds == HOLDS_BOARD && value.last[1].kind == LEXEME_COMMA)
        return false;
    return assigned >= MIN(value.holds, HOLDS_NEW) || assigns_room(usage, binder);
}

/* Whether the expression is about a player's money, so that adding an amount makes no new one. */
static bool is_payment(Value value)
{
    Symbol *start = symbol_in_statement(value.first) ? value.first : value.first->outer;
    return value.holds == HOLDS_PART &&
           any_has_word(start->item, symbol_item_end(start), BALANCE_WORDS);
}

static Step take_operators(Value value)
{
    const Symbol *after = value.last + 1;
    /* A leading * spreads, and one before a brace is part of a type, as in []*Lot{...}. */
    const bool is_bare = value.first - 1 == value.first->item || symbol_is(value.last, " } ");
    const Symbol *before = is_bare && !symbol_is(value.first - 1, " - ") ? NULL : value.first - 1;
    for (Symbol *outer = value.first->outer; !symbol_in_statement(value.first) && outer;
         outer = outer->outer)
        if (symbol_is(symbol_callee(outer), " print println printf writeline log "))
            return STEP_HARMLESS;
    if (symbol_is(before, " * / // % ^ ") || symbol_is(after, " * / // % ^ ")) {
        const bool is_prose =
            !value.first->outer && !symbol_find(value.first->item, " = += -= return ");
        return harmless_if(value.holds == HOLDS_BY_NAME && is_prose);
    }
    if (value.holds == HOLDS_BY_NAME)
        return STEP_ON;
    if (symbol_is(before, " + - ") || symbol_is(after, " + - ") ||
        (after->kind == LEXEME_NUMBER && *after->text.start == '-'))
        return harmless_if(is_payment(value));
    /* As in [start, *board] and [...board, end]. */
    const bool joins = value.holds == HOLDS_BOARD && symbol_is(value.first - 1, " * . ") &&
                       symbol_is(value.first->outer, " [ ") &&
                       symbol_item_end(value.first->outer + 1)->kind == LEXEME_COMMA;
    if (joins || symbol_is(after, " << "))
        return STEP_DOUBTFUL;
    return symbol_is(before, TESTS) || symbol_is(after, TESTS) ? STEP_HARMLESS : STEP_ON;
}

/* False unless a `for` runs through the value. */
static bool take_loop(Usage *usage, Value value)
{
    Symbol *in = value.first - 1;
    if (!symbol_is(in, " in of : "))
        return false;
    Symbol *loop = in;
    do
        loop = symbol_before(loop);
    while (!symbol_is(loop, " for foreach in ") && loop != in->outer && loop->kind != LEXEME_BREAK);
    loop -= loop == in->outer;
    if (!symbol_is(loop, " for foreach "))
        return false;
    const Value extent = loop_extent(loop);
    const Symbol *first = loop + (symbol_is(value.first, " enumerate ") ? 2 : 1);
    declare(usage, first, in - 1, (Holder){.holds = HOLDS_PART, extent.first, extent.last});
    give(usage, loop, value.holds);
    return true;
}

/* Into the parameters of each function that the call may run. False if the text has none. */
static bool pass_on(Usage *usage, Value value, const Symbol *callee)
{
    Symbol *argument = value.first->item;
    Symbol *name = NULL;
    bool passed = false;
    while (callee && (name = program_definition(&usage->program, callee, name))) {
        Symbol *parameter =
            name->parameters + (symbol_is(name->parameters + 1, " self cls ") ? 3 : 1);
        for (Symbol *at = argument->outer + 1;
             at < argument && parameter < name->parameters->partner; at = symbol_item_end(at) + 1)
            parameter = symbol_item_end(parameter) + 1;
        const Holder model = {.holds = value.holds, name, symbol_body_end(name)};
        if (argument < value.first && argument[1].kind == LEXEME_BIND)
            declare(usage, argument, argument, model);
        else if (parameter < name->parameters->partner)
            declare(usage, parameter, symbol_item_end(parameter) - 1, model);
        else
            continue;
        passed = true;
    }
    return passed;
}

/* As in list.add(value). A list that belongs to someone, or that no loop fills, is a player's. */
static Step take_addition(Usage *usage, Value *value, Symbol *callee)
{
    const Step step = build(usage, value, HOLDS_BOARD);
    if (!callee->is_member)
        return step;
    give(usage, callee + 1, value->holds);
    store_in(usage, callee[-1].kind == LEXEME_WORD ? callee - 1 : NULL, value->holds);
    const bool is_players = callee[-1].is_member && !symbol_is(callee - 2, " self this ");
    return harmless_if(step == STEP_ON || is_players || !loop_around(callee));
}

static Step take_call(Usage *usage, Value *value, Symbol *callee)
{
    Symbol *bracket = value->first->outer;
    if (symbol_is(callee, LOOKS))
        return STEP_HARMLESS;
    if (symbol_is(callee, KEEPS))
        return STEP_ON;
    if (symbol_is(callee, ADDS))
        return take_addition(usage, value, callee);
    if (symbol_is(callee, COLLECTS) ||
        (symbol_is(callee, MAPS) && value->first > value->first->item))
        return build(usage, value, HOLDS_BOARD);
    const bool constructs = callee && is_constructor(usage, callee);
    if (constructs && value->holds < HOLDS_BOARD)
        return build(usage, value, HOLDS_NEW);
    if (pass_on(usage, *value, callee) || has_word(callee, PLAY_WORDS))
        return STEP_HARMLESS;
    if (!constructs)
        return harmless_if(value->holds == HOLDS_PART &&
                           (symbol_in_condition(bracket) ||
                            (symbol_is(callee, " min max ") && is_payment(*value))));
    value->holds = HOLDS_PART; /* a game, say, whose insides are not shown */
    return STEP_ON;
}

/* The value becomes the call or the brackets around it. */
static Step take_brackets(Usage *usage, Value *value)
{
    Symbol *bracket = value->first->outer;
    Symbol *first = symbol_chain(bracket);
    const bool is_alone =
        symbol_item_end(bracket + 1) == bracket->partner && !symbol_find(bracket + 1, " for ");
    Step step = STEP_ON;
    if (value->holds == HOLDS_BY_NAME)
        step = symbol_is(bracket, " ( ") && !symbol_is(symbol_callee(bracket), LOOKS)
                   ? STEP_ON
                   : STEP_HARMLESS;
    else if (symbol_is(bracket, " ( ") && first < bracket)
        step = take_call(usage, value, symbol_callee(bracket));
    else if (symbol_is(bracket, " [ ") && first < bracket && value->holds < HOLDS_NEW)
        step = STEP_HARMLESS; /* an index */
    else if (!is_alone || !symbol_is(bracket, " ( "))
        step = build(usage, value,
                     value->holds >= HOLDS_NEW || symbol_find(bracket + 1, " for ") ? HOLDS_BOARD
                                                                                    : HOLDS_NEW);
    *value = (Value){first, bracket->partner, value->holds, .picks = value->picks};
    return step;
}

/* The result of a function goes by its name, and that of a lambda goes to its map. */
static Step take_return(Usage *usage, Value *value)
{
    Symbol *body = value->first->outer;
    if (body && body->outer && symbol_is(body->outer - 1, MAPS)) {
        *value = (Value){body, body->partner, value->holds, .picks = value->picks};
        return take_brackets(usage, value);
    }
    store_in(usage, symbol_function(value->first), value->holds);
    return STEP_HARMLESS;
}

/* Into the variable that gets it, the function that returns it, or the brackets around it. */
static Step take_destination(Usage *usage, Value *value)
{
    Symbol *lead = value->first;
    const bool in_statement = symbol_in_statement(lead);
    while (lead > lead->item && !symbol_is(lead, " return yield ") &&
           (lead->kind != LEXEME_BIND || (in_statement && symbol_is(lead, " : "))))
        lead = symbol_before(lead);
    if (value->holds >= HOLDS_PART && symbol_is(lead, " return yield "))
        return take_return(usage, value);
    /* A key is followed too, if it has the whole board. */
    if (lead->kind == LEXEME_BIND && value->holds >= (in_statement ? HOLDS_PART : HOLDS_BOARD)) {
        give(usage, lead, value->holds);
        const bool fills = value->holds == HOLDS_NEW && symbol_is(lead - 1, " ] ");
        if (value->holds >= HOLDS_NEW || !symbol_is(lead, " += -= "))
            store_in(usage, symbol_target(lead), fills ? HOLDS_BOARD : value->holds);
    }
    return in_statement ? STEP_HARMLESS : take_brackets(usage, value);
}

static Step take_step(Usage *usage, Value *value)
{
    const Symbol *next = value->last + 1;
    const bool is_named = value->holds == HOLDS_BY_NAME;
    if (symbol_is(next, " [ ( ") && is_named && next->partner > next) {
        value->last = next->partner;
        return STEP_ON;
    }
    if ((next->is_member || symbol_is(next, " [ ( ")) && !is_named)
        return take_suffix(usage, value);
    Symbol *binder = symbol_assigning(value->first, value->last);
    if (binder)
        return harmless_if(assignment_is_harmless(usage, *value, binder));
    if (symbol_is(next, " : ") && !symbol_in_statement(next) && value->first == value->first->item)
        return STEP_HARMLESS; /* a key */
    if (!is_named && take_loop(usage, *value))
        return STEP_HARMLESS;
    const Step step = take_operators(*value);
    return step == STEP_ON ? take_destination(usage, value) : step;
}

/* Where the amounts stand in the text, in any group that starts at the symbol; else NULL. */
static const Literal *listed_at(const Listing *listing, const Symbol *symbol)
{
    for (const ListedProperty *property = listing->properties;
         property < listing->properties + SQUARES; property++)
        for (const Literal *field = property->fields; field < property->fields + property->count;
             field++) {
            const Literal *group = field->parent;
            if ((group->parent ? group->text.start : field->key.start) == symbol->text.start)
                return group->parent ? group : field;
        }
    return NULL;
}

/* The value that starts at `*symbol`, which is left at the last that it takes up. */
static Value value_at(Usage *usage, const Listing *listing, Symbol **symbol)
{
    Symbol *first = *symbol;
    const Literal *listed = listed_at(listing, first);
    if (listed) {
        while ((*symbol)->text.end < listed->text.end && (*symbol)[1].kind != LEXEME_END)
            ++*symbol;
        usage->first_listed = usage->first_listed ? usage->first_listed : first;
        const Holding holds = listing->sample ? HOLDS_NEW : HOLDS_BOARD;
        return (Value){.first = symbol_chain(first),
                       *symbol,
                       listed->kind == LITERAL_GROUP ? holds : HOLDS_NOTHING};
    }
    /* The text may begin inside the board's brackets, and what follows them applies to it. */
    if (first->kind == LEXEME_CLOSE && first->partner == first)
        return (Value){.first = first, first, usage->first_listed ? HOLDS_BOARD : HOLDS_NOTHING};
    if (first->kind != LEXEME_WORD || first->parameters || *given(usage, first) ||
        (first->outer && first->outer->declares && !symbol_is(first - 1, " = ")))
        return (Value){.holds = HOLDS_NOTHING};
    const Holding holds = held_in(usage, first);
    return (Value){
        .first = symbol_chain(first), first, !holds && role_named(first) ? HOLDS_BY_NAME : holds};
}

/* The first place that is not understood, as far as is known yet; else NULL. */
static const Symbol *find_doubt(Usage *usage, const Listing *listing)
{
    const Symbol *doubt = NULL;
    size_t uses = 0;
    for (Symbol *symbol = usage->program.symbols + 1; symbol->kind != LEXEME_END; symbol++) {
        Value value = value_at(usage, listing, &symbol);
        Step step = value.holds ? STEP_ON : STEP_HARMLESS;
        if (value.holds && (++uses > MOST_USES || usage->holder_count == MOST_HOLDERS))
            return symbol;
        while (step == STEP_ON)
            step = take_step(usage, &value);
        doubt = !doubt && step == STEP_DOUBTFUL ? value.first : doubt;
    }
    return doubt;
}

bool listing_check_usage(const Listing *listing, const char *text, const char *file, Error *error)
{
    Usage usage = {.program = program_parse(text), .learnt = true};
    usage.given = memory_new(usage.program.count, sizeof *usage.given);
    for (const Symbol *word = usage.program.symbols; word->kind != LEXEME_END; word++)
        usage.uses_new |=
            symbol_is(word, " new ") && word[1].kind == LEXEME_WORD && is_capitalised(word + 1);
    const Symbol *doubt = NULL;
    while (usage.learnt) {
        usage.learnt = false;
        doubt = find_doubt(&usage, listing);
    }
    if (doubt)
        error_set_at(
            error, file, doubt->item->line,
            _("'%s' may change the board, and banco runs no code; give only the lines that "
              "list the final amounts, or print those and give them"),
            symbol_item_text(doubt).text);
    free(usage.given);
    free(usage.program.symbols);
    return !doubt;
}
