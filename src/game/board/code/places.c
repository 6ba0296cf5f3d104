/* Which of a property's values is the price and which the rent, where no key says so. */
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "game/board/amount.h"
#include "game/board/code/listing.h"

static size_t kept(const Listing *listing)
{
    return MIN(listing->count, SQUARES + 1);
}

/* A parameter's name stands before its type or its default, if it has one. */
static Excerpt label_of(const Literal *parameter)
{
    return literal_has_key(parameter) ? parameter->key : parameter->text;
}

/* Whether the group lists the parameters of the sample's constructor, or the columns of SQL. */
static bool is_declaration(const Literal *group, const Literal *sample)
{
    if (!sample->callee.start)
        return strncasecmp(group->text.end + strspn(group->text.end, " \n"), "values", 6) == 0;
    return excerpt_is(group->callee, " __init__ constructor __construct initialize ") ||
           excerpt_equals(group->callee, sample->callee);
}

/* The first of the names that the group gives to the sample's places; NULL if it gives none. */
static const Literal *header_in(const Literal *group, const Literal *sample)
{
    const Literal *first = group->first;
    if (group->kind != LITERAL_GROUP || group->children > MOST_FIELDS || !first || !group->parent)
        return NULL;
    const bool declares = is_declaration(group, sample);
    first = excerpt_is(first->text, " self ") ? first->next : first;
    Headings headings = {0};
    for (const Literal *name = first; name; name = name->next) {
        const bool is_text = name->kind == LITERAL_STRING && !literal_has_key(name);
        if (!is_text && (!declares || (name->kind == LITERAL_NUMBER && !literal_has_key(name))))
            return NULL;
        headings_offer(&headings, excerpt_text(label_of(name)).text, 0);
    }
    return headings.name_both ? first : NULL;
}

/* False unless the header puts a number under both amounts of the first property. */
static bool apply_header(Listing *listing, const Literal *header)
{
    const ListedProperty *first = listing->properties;
    size_t place = 0;
    for (const Literal *name = header; name; name = name->next, place++) {
        const Literal *value = &first->fields[place];
        if (heading_key_role(excerpt_text(label_of(name)).text) >= ROLE_PRICE &&
            (place >= first->count ||
             (value->kind == LITERAL_STRING && !literal_is_quoted_amount(value))))
            return false;
    }
    for (ListedProperty *property = listing->properties; property < first + kept(listing);
         property++) {
        const Literal *name = header;
        for (size_t i = 0; i < property->count && name; i++, name = name->next)
            if (!literal_has_key(&property->fields[i]))
                property->fields[i].key = label_of(name);
    }
    return true;
}

/* The values without a key that could be amounts. */
typedef struct {
    Literal *fields[MOST_FIELDS];
    size_t count;
} Amounts;

static Amounts amounts_of(ListedProperty *property)
{
    Amounts amounts = {.count = 0};
    /* Amounts in quotes, and then names of constants, count only where numbers are lacking. */
    for (int leniency = 0; leniency < 3 && amounts.count < 2; leniency++) {
        amounts.count = 0;
        for (size_t i = 0; i < property->count; i++) {
            Literal *value = &property->fields[i];
            const bool is_name = i == 0 && property->count == 3;
            const bool quoted = leniency > 0 && !is_name && literal_is_quoted_amount(value);
            const bool constant = leniency > 1 && i > 0 && value->kind == LITERAL_NAME;
            if (!literal_has_key(value) && (literal_is_amount(value) || quoted || constant))
                amounts.fields[amounts.count++] = value;
        }
    }
    return amounts;
}

/* What a line such as "# rent, price" says, up to the first property. */
static StatedOrder order_stated_above(const Literal *root, size_t last_line)
{
    StatedOrder found = {.clear = false};
    const char *text = root->text.start;
    for (size_t line = 1; line <= last_line && *text; line++, text = text_next_line(text)) {
        const Line whole = line_format("%.*s", (int)strcspn(text, "\n"), text);
        const char *comment = strpbrk(whole.text, "#/");
        const StatedOrder stated = heading_stated_order(comment ? comment : whole.text);
        if (stated.rent_first ? stated.clear : stated.price_first)
            found = stated;
    }
    return found;
}

/* The price comes first unless a comment says otherwise, and the amounts must agree. Plain lists
 * in square brackets always have the price first. */
static bool settle_order(const Listing *listing, const Literal *root, bool looks_swapped,
                         bool *swapped)
{
    const StatedOrder stated = order_stated_above(root, listing->properties[0].line);
    const Literal *sample = listing->sample;
    const bool is_json = sample && *sample->text.start == '[' &&
                         strchr("[{", root->text.start[strspn(root->text.start, " \t\n")]);
    *swapped = stated.rent_first && stated.clear;
    return *swapped ? looks_swapped : !looks_swapped || stated.price_first || is_json;
}

static unsigned keyed_roles(const ListedProperty *property)
{
    unsigned roles = 0;
    for (size_t i = 0; i < property->count; i++)
        roles |= 1U << field_role(&property->fields[i]);
    return roles & (1U << ROLE_PRICE | 1U << ROLE_RENT);
}

/* The properties in which an amount lacks a key. */
typedef struct {
    Amounts rows[SQUARES + 1];
    NumberTable numbers; /* as wide as most of them */
    unsigned keyed;      /* the role, if any, that they all have a key for */
} Unnamed;

/* Returns the line of a property that is not like the others, or else 0. */
static size_t gather_unnamed(Listing *listing, Unnamed *unnamed)
{
    NumberTable *table = &unnamed->numbers;
    size_t widths[MOST_FIELDS + 1] = {0};
    for (size_t i = 0; i < kept(listing); i++) {
        const unsigned keyed = keyed_roles(&listing->properties[i]);
        const Amounts amounts = amounts_of(&listing->properties[i]);
        if (keyed == (1U << ROLE_PRICE | 1U << ROLE_RENT) || amounts.count == 0)
            continue;
        if (table->rows > 0 && keyed != unnamed->keyed)
            return listing->properties[i].line;
        unnamed->keyed = keyed;
        for (size_t j = 0; j < amounts.count; j++)
            table->columns[j][table->rows] =
                amount_read(literal_text(amounts.fields[j]).text).value;
        unnamed->rows[table->rows++] = amounts;
        if (++widths[amounts.count] > widths[table->width])
            table->width = amounts.count;
    }
    for (const Amounts *row = unnamed->rows; row < unnamed->rows + table->rows; row++)
        if (row->count > table->width || (row->count < table->width && table->width > 2))
            return row->fields[0]->line;
    return 0;
}

static bool name_by_amounts(Listing *listing, const Literal *root, const char *file, Error *error)
{
    Unnamed unnamed = {.numbers.is_code = true};
    const NumberTable *table = &unnamed.numbers;
    const size_t odd_line = gather_unnamed(listing, &unnamed);
    if (odd_line)
        return FAIL_AT(error, file, odd_line,
                       _("this property is not written like the others, so it is not clear which "
                         "numbers are its price and its rent"));
    const size_t line = listing->properties[0].line;
    const size_t needed = MIN(table->width, unnamed.keyed ? 1U : 2U);
    size_t chosen[2];
    bool swapped = unnamed.keyed >> ROLE_PRICE & 1;
    if (!columns_choose(table, needed, chosen))
        return FAIL_AT(error, file, line,
                       _("it is not clear which numbers are the price and the rent; paste the "
                         "constructor too, or name them, as in price=60, rent=18"));
    /* An amount that is computed gets its own message. */
    if (needed == 2 && unnamed.rows[0].fields[chosen[0]]->kind < LITERAL_NAME &&
        !settle_order(listing, root, column_exceeds(table, chosen[1], chosen[0]), &swapped))
        return FAIL_AT(error, file, line,
                       _("it is not clear whether the price or the rent comes first; say so in a "
                         "comment above, such as '# rent, price', or paste the constructor too"));
    for (size_t i = 0; i < needed; i++) {
        const char *key = (i == 0) != swapped ? "price" : "rent";
        for (const Amounts *row = unnamed.rows; row < unnamed.rows + table->rows; row++)
            if (chosen[i] < row->count)
                row->fields[chosen[i]]->key = (Excerpt){key, key + strlen(key)};
    }
    return true;
}

bool listing_name_places(Listing *listing, const Literal *root, const char *file, Error *error)
{
    for (const Literal *group = root->first; group && listing->sample;
         group = literal_after(group, root)) {
        const Literal *header = group == listing->sample ? NULL : header_in(group, listing->sample);
        /* A call that passes variables on, or another property, declares nothing. */
        if (header &&
            (header->kind == LITERAL_STRING || group->text.start < listing->sample->text.start) &&
            apply_header(listing, header))
            break;
    }
    return name_by_amounts(listing, root, file, error);
}
