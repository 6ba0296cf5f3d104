#include "game/board/code/code.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"
#include "game/board/amount.h"
#include "game/board/code/listing.h"
#include "io/data.h"

static int compare_ranks(const void *one, const void *other)
{
    const ListedProperty *first = one;
    const ListedProperty *second = other;
    const int order = first->rank - second->rank;
    return order ? order : (first->line > second->line) - (first->line < second->line);
}

/* As in board = [palmas, natal]. False unless the list names each property once. */
static bool rank_by_list(ListedProperty *properties, const Literal *list)
{
    uint32_t ranked = 0;
    int rank = 0;
    for (const Literal *item = list->first; item && item->kind == LITERAL_NAME;
         item = item->next, rank++) {
        /* A key may have a type before it. */
        const Line name = line_format(" %s", excerpt_text(item->text).text);
        for (size_t i = 0; i < SQUARES; i++) {
            const Line key = line_format(" %s", excerpt_text(properties[i].key).text);
            if (strcmp(strrchr(key.text, ' '), name.text) == 0) {
                properties[i].rank = rank;
                ranked |= 1U << i;
            }
        }
    }
    return __builtin_popcount(ranked) == SQUARES;
}

/* False unless every key is the same `*prefix`, which may be empty, and then a number. */
static bool rank_by_numbers(ListedProperty *properties, Line *prefix)
{
    for (size_t i = 0; i < SQUARES; i++) {
        Line key = excerpt_text(properties[i].key);
        char *digits = key.text + strcspn(key.text, DIGITS);
        uint64_t number;
        if (!parse_whole(digits, 0, MAX_AMOUNT, &number))
            return false;
        properties[i].rank = (int)number;
        *digits = '\0';
        if (i > 0 && strcmp(key.text, prefix->text) != 0)
            return false;
        *prefix = key;
    }
    return true;
}

/* Follows a list of the properties' variables, or else the numbers that they are stored under. */
static bool order_by_keys(Listing *listing, const Literal *root, const char *file, Error *error)
{
    ListedProperty *properties = listing->properties;
    if (listing->count != SQUARES)
        return true;
    bool listed = false;
    for (const Literal *list = root; list && !listed; list = literal_after(list, root))
        listed = list->children == SQUARES && rank_by_list(properties, list);
    Line prefix = {""};
    if (!listed && !rank_by_numbers(properties, &prefix))
        return true;
    NumberColumn positions;
    for (size_t i = 0; i < SQUARES; i++)
        positions[i] = properties[i].rank;
    /* Numbers after a word are positions only if they are all there, unlike in "Rua 25". */
    if (prefix.text[0] && column_first_misplaced(positions) < 0)
        return true;
    qsort(properties, SQUARES, sizeof *properties, compare_ranks);
    const int first = MIN(properties[0].rank, 1);
    for (int i = 0; i < SQUARES; i++)
        if (properties[i].rank != first + i)
            return FAIL_AT(error, file, properties[i].line,
                           _("this property has the number %d where %d is due; expected each "
                             "number from 1 to 20, or from 0 to 19, once"),
                           properties[i].rank, first + i);
    return true;
}

/* NULL if it has none. */
static const Literal *position_field(const ListedProperty *property)
{
    for (const Literal *field = property->fields; field < property->fields + property->count;
         field++)
        if (amount_intended(literal_text(field).text) &&
            heading_is_position(excerpt_text(field->key).text))
            return field;
    return NULL;
}

/* A position that each property holds must agree with the order. */
static bool check_positions(const Listing *listing, const char *file, Error *error)
{
    NumberColumn positions;
    const Literal *field = NULL;
    for (size_t i = 0; i < SQUARES; i++) {
        if (listing->count != SQUARES || !(field = position_field(&listing->properties[i])))
            return true;
        positions[i] = amount_read(literal_text(field).text).value;
    }
    const int misplaced = column_first_misplaced(positions);
    return misplaced < 0 ||
           FAIL_AT(error, file, listing->properties[misplaced].line,
                   _("the properties are not in the order of '%s'; sort them by it, or remove it"),
                   text_fit(excerpt_text(field->key).text, 30).text);
}

/* With no key for it, the name is the property's one text, or what it is stored under. */
static Line unnamed_text(const ListedProperty *property)
{
    const Literal *found = NULL;
    size_t texts = 0;
    for (const Literal *field = property->fields; field < property->fields + property->count;
         field++) {
        if (field->kind != LITERAL_STRING || field_role(field) >= ROLE_PRICE)
            continue;
        if (!literal_has_key(field))
            return literal_text(field);
        if (!literal_is_quoted_amount(field))
            found = texts++ ? NULL : field;
    }
    const Excerpt key = property->key;
    if (key.start != key.end && strchr("\"'", *key.start) &&
        !amount_intended(excerpt_text(key).text))
        return excerpt_text(key);
    return literal_text(found);
}

/* A key may have a type or an owner beside its name, as in `int[] prices` or `self.rents`. */
static bool check_key(const Literal *field, Role role, const char *file, Error *error)
{
    Lexer lexer = {field->key.start, 1, {.kind = LEXEME_BREAK}};
    while (lexer.at < field->key.end && *lexer.at) {
        lexer_next(&lexer);
        const Excerpt word = lexer.latest.text;
        const Line name =
            excerpt_text(lexer.latest.kind == LEXEME_WORD ? excerpt_name(word) : word);
        if (heading_key_role(name.text) == role && !heading_is_plain(name.text))
            return FAIL_AT(
                error, file, field->line,
                role == ROLE_RENT
                    ? _("it is not clear that '%s' is the rent; call the rent 'rent'")
                    : _("it is not clear that '%s' is the price; call the price 'price'"),
                text_fit(name.text, 30).text);
    }
    return true;
}

static bool fill_entry(const ListedProperty *property, BoardEntry *entry, const char *file,
                       Error *error)
{
    Headings headings = {0};
    for (size_t i = 0; i < property->count; i++)
        if (field_role(&property->fields[i]) != ROLE_OTHER)
            headings_offer(&headings, excerpt_text(property->fields[i].key).text, i);
    if (headings.count[ROLE_PRICE] > 1 || headings.count[ROLE_RENT] > 1)
        return FAIL_AT(error, file, property->line,
                       _("expected a property with exactly one price and one rent"));
    const Literal *values[ROLE_COUNT] = {NULL};
    for (Role role = ROLE_NAME; role < ROLE_COUNT; role++) {
        values[role] = headings.count[role] ? &property->fields[headings.first[role]] : NULL;
        if (role == ROLE_NAME || !values[role])
            continue;
        if (!check_key(values[role], role, file, error))
            return false;
        if (values[role]->kind >= LITERAL_NAME)
            return refuse_computed(values[role], role, file, error);
    }
    const bool named = values[ROLE_NAME] && values[ROLE_NAME]->kind <= LITERAL_NAME;
    entry->name = named ? literal_text(values[ROLE_NAME]) : unnamed_text(property);
    entry->price = literal_text(values[ROLE_PRICE]);
    entry->rent = literal_text(values[ROLE_RENT]);
    return true;
}

/* Where every property lacks an amount, the fault is in a key. */
static bool check_keys(const Listing *listing, const BoardEntries *entries, Error *error)
{
    bool prices = false;
    bool rents = false;
    for (size_t i = 0; i < MIN(entries->count, SQUARES); i++) {
        prices |= entries->entries[i].price.text[0] != '\0';
        rents |= entries->entries[i].rent.text[0] != '\0';
    }
    const ListedProperty *first = listing->properties;
    if (entries->count == 0 || (prices && rents))
        return true;
    if (!listing->sample || !listing->sample->first || !literal_has_key(listing->sample->first))
        return FAIL_AT(error, entries->file, first->line,
                       _("each property has only one amount; if the program computes the rent, "
                         "print the board's numbers and give those"));
    return FAIL_AT(error, entries->file, first->line,
                   _("the keys do not name both amounts; expected 'price' and 'rent', or 'preço' "
                     "and 'aluguel'"));
}

/* Works out the name, price and rent of each property. */
static bool listing_to_entries(Listing *listing, const Literal *root, BoardEntries *entries,
                               Error *error)
{
    if (!order_by_keys(listing, root, entries->file, error) ||
        !listing_name_places(listing, root, entries->file, error) ||
        !check_positions(listing, entries->file, error))
        return false;
    for (size_t i = 0; i < MIN(listing->count, SQUARES + 1); i++) {
        const ListedProperty *property = &listing->properties[i];
        if (!fill_entry(property, entries_add(entries, property->line), entries->file, error))
            return false;
    }
    entries->count = listing->count;
    return check_keys(listing, entries, error);
}

/* More numbers outside brackets than code has, and fewer than a table. */
enum { TABLE_NUMBERS = 3 * SQUARES / 2 };

/* Our own documents have a version, and may have money. */
static bool read_document(const Literal *document, BoardEntries *entries, Error *error)
{
    const Literal *version = literal_member(document, "format");
    if (version && version->kind == LITERAL_NUMBER &&
        strtod(literal_text(version).text, NULL) != DATA_VERSION)
        return FAIL_AT(error, entries->file, version->line,
                       _("this is format %s, and this version of banco reads format %d"),
                       literal_text(version).text, DATA_VERSION);
    for (MoneyKind kind = 0; kind < MONEY_KINDS; kind++) {
        const Literal *money = literal_member(document, MONEY_FIELDS[kind]);
        if (money &&
            !entries_take_money(entries, kind, money->line, literal_text(money).text, error))
            return false;
    }
    return true;
}

/* The first call such as lot.setPrice(60); NULL if there is none. */
static const Literal *find_setter(const Literal *root)
{
    for (const Literal *call = root; call; call = literal_after(call, root)) {
        if (call->kind != LITERAL_GROUP || !call->callee.start || !call->first ||
            call->first->kind == LITERAL_NAME || literal_has_key(call->first))
            continue;
        const Line name = excerpt_text(excerpt_name(call->callee));
        if (strncasecmp(name.text, "set", 3) == 0 && heading_key_role(name.text + 3) >= ROLE_PRICE)
            return call;
    }
    return NULL;
}

/* A few records with keys, none of them an amount's, are something else: players, most often. */
static bool lists_no_board(const Listing *listing)
{
    bool keyed = false;
    for (size_t i = 0; i < listing->properties[0].count; i++) {
        const Literal *field = &listing->properties[0].fields[i];
        if (field_role(field) >= ROLE_PRICE)
            return false;
        keyed |= literal_has_key(field);
    }
    return listing->count == 0 || (keyed && listing->count < LEAST_LISTED);
}

static CodeLikeness likeness_of(const Literals *literals, const Listing *listing)
{
    const Literal *root = literals->root;
    if (literals->bare_numbers >= TABLE_NUMBERS)
        return listing->count >= LEAST_LISTED && !listing->sample ? CODE_PERHAPS : CODE_NOT;
    if (listing->count >= LEAST_LISTED || (root->children == 1 && root->first->first))
        return CODE_SURELY;
    return (listing->count > 0 || literals->too_deep_line) && literals->bare_numbers < LEAST_LISTED
               ? CODE_PERHAPS
               : CODE_NOT;
}

bool code_read(const Source *source, Board *board, Line *note, CodeLikeness *likeness, Error *error)
{
    Literals literals = literals_parse(source->text);
    Listing *listing = memory_new(1, sizeof *listing);
    BoardEntries *entries = memory_new(1, sizeof *entries);
    entries->file = source->name;
    const Literal *document = literals.root->children == 1 ? literals.root->first : NULL;
    const Literal *squares = literal_member(document, "squares");
    bool read = read_document(document, entries, error) &&
                listing_find(squares ? squares : literals.root, listing, entries, error);
    if (literals.too_deep_line)
        read = FAIL_AT(error, source->name, literals.too_deep_line,
                       _("brackets are nested deeper than the limit of %d"), MOST_NESTING);
    if (read && lists_no_board(listing))
        read = FAIL_AT(error, source->name, 1,
                       _("no properties found; expected %d, each with its price and its rent "
                         "written out"),
                       SQUARES);
    read = read && listing_to_entries(listing, literals.root, entries, error) &&
           entries_to_board(entries, board, error) &&
           listing_check_usage(listing, source->text, source->name, error);

    *likeness = likeness_of(&literals, listing);
    const Literal *setter = find_setter(literals.root);
    if (setter) {
        read = FAIL_AT(error, source->name, setter->line,
                       _("an amount is set by the call '%s', and banco runs no code; print the "
                         "board's numbers and give those"),
                       text_fit(excerpt_text(setter->callee).text, 40).text);
        *likeness = MAX(*likeness, CODE_PERHAPS);
    }
    *note = entries_note(entries);
    free(entries);
    free(listing);
    literals_free(&literals);
    return read;
}
