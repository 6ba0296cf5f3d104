#include "game/board/code/places.h"

#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "game/board/amount.h"

static size_t kept(const Listing *listing)
{
    return MIN(listing->count, SQUARES + 1);
}

static bool has_key(const PropertyField *field)
{
    return field->key.start != field->key.end;
}

/* A parameter's name stands before its type or its default, if it has one. */
static Excerpt label_of(const Literal *parameter)
{
    return literal_has_key(parameter) ? parameter->key : parameter->text;
}

/* Whether the group lists the parameters of the sample's constructor, or the columns of SQL. */
static bool is_declaration(const Literal *group, const Literal *sample)
{
    if (!sample->callee.start || excerpt_is(sample->callee, " values "))
        return strncasecmp(group->text.end + strspn(group->text.end, " \n"), "values", 6) == 0;
    return excerpt_is(group->callee, " __init__ constructor __construct initialize ") ||
           strcmp(excerpt_text(group->callee).text, excerpt_text(sample->callee).text) == 0;
}

/* The first of the names that the group gives to the sample's places; NULL if it gives none. */
static const Literal *header_in(const Literal *group, const Literal *sample)
{
    const Literal *first = group->first;
    if (group->kind != LITERAL_GROUP || group->children > MOST_FIELDS || !first || !group->parent)
        return NULL;
    const bool declares = is_declaration(group, sample);
    first = excerpt_is(first->text, " self ") ? first->next : first;
    Headings headings = {.count = {0}};
    for (const Literal *name = first; name; name = name->next) {
        const bool is_text = name->kind == LITERAL_STRING && !literal_has_key(name);
        if (!is_text && (!declares || (name->kind == LITERAL_NUMBER && !literal_has_key(name))))
            return NULL;
        headings_offer(&headings, excerpt_text(label_of(name)).text, 0);
    }
    return headings_name_both(&headings) ? first : NULL;
}

/* False unless the header puts a number under both amounts of the first property. */
static bool apply_header(Listing *listing, const Literal *header)
{
    const ListedProperty *first = listing->properties;
    size_t place = 0;
    for (const Literal *name = header; name; name = name->next, place++) {
        const Literal *value = place < first->count ? first->fields[place].value : NULL;
        if (heading_key_role(excerpt_text(label_of(name)).text) >= ROLE_PRICE &&
            (!value ||
             (value->kind == LITERAL_STRING && !amount_intended(literal_text(value).text))))
            return false;
    }
    for (ListedProperty *property = listing->properties; property < first + kept(listing);
         property++) {
        const Literal *name = header;
        for (size_t i = 0; i < property->count && name; i++, name = name->next)
            if (!has_key(&property->fields[i]))
                property->fields[i].key = label_of(name);
    }
    return true;
}

/* The values without a key that could be amounts. */
typedef struct {
    PropertyField *fields[MOST_FIELDS];
    size_t count;
} Amounts;

static Amounts amounts_of(ListedProperty *property)
{
    Amounts amounts = {.count = 0};
    /* Amounts in quotes, and then names of constants, count only where numbers are lacking. */
    for (int leniency = 0; leniency < 3 && amounts.count < 2; leniency++) {
        amounts.count = 0;
        for (size_t i = 0; i < property->count; i++) {
            const Literal *value = property->fields[i].value;
            const bool is_name = i == 0 && property->count == 3;
            const bool quoted = value->kind == LITERAL_STRING && !is_name &&
                                amount_intended(literal_text(value).text);
            if (!has_key(&property->fields[i]) &&
                (literal_is_amount(value) || (leniency > 0 && quoted) ||
                 (leniency > 1 && value->kind == LITERAL_NAME && i > 0)))
                amounts.fields[amounts.count++] = &property->fields[i];
        }
    }
    return amounts;
}

typedef struct {
    Amounts rows[SQUARES + 1];
    size_t count, width;
} AmountTable;

static int32_t amount_at(const AmountTable *table, size_t row, size_t column)
{
    const Amounts *amounts = &table->rows[row];
    if (column >= amounts->count)
        return 0;
    return amount_read(literal_text(amounts->fields[column]->value).text).value;
}

/* A running number, or 0 or -1 throughout, as for an owner. */
static bool is_no_amount(const AmountTable *table, size_t column)
{
    size_t steps = 0;
    size_t zeros = 0;
    for (size_t row = 0; row < table->count; row++) {
        const int32_t amount = amount_at(table, row, column);
        zeros += amount == 0;
        steps += row == 0 ? amount <= 1 : amount == amount_at(table, row - 1, column) + 1;
    }
    return steps == table->count || zeros == table->count;
}

static bool mostly_below(const AmountTable *table, size_t column, size_t other)
{
    size_t rows = 0;
    for (size_t row = 0; row < table->count; row++)
        rows += amount_at(table, row, column) < amount_at(table, row, other);
    return 2 * rows > table->count;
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

static void name_column(AmountTable *table, size_t column, Role role)
{
    const char *key = role == ROLE_PRICE ? "price" : "rent";
    for (Amounts *row = table->rows; row < table->rows + table->count; row++)
        if (column < row->count)
            row->fields[column]->key = (Excerpt){key, key + strlen(key)};
}

static unsigned keyed_roles(const ListedProperty *property)
{
    unsigned roles = 0;
    for (size_t i = 0; i < property->count; i++)
        roles |= 1U << field_role(property->fields[i]);
    return roles & (1U << ROLE_PRICE | 1U << ROLE_RENT);
}

/* Of the properties that lack a key. False, with its line, if one has more numbers than usual. */
static bool fill_table(Listing *listing, AmountTable *table, unsigned *roles, size_t *line)
{
    size_t widths[MOST_FIELDS + 1] = {0};
    for (size_t i = 0; i < kept(listing); i++) {
        const unsigned keyed = keyed_roles(&listing->properties[i]);
        const Amounts amounts = amounts_of(&listing->properties[i]);
        if (keyed == (1U << ROLE_PRICE | 1U << ROLE_RENT) || amounts.count == 0)
            continue;
        *line = listing->properties[i].line;
        if (table->count > 0 && keyed != *roles)
            return false;
        *roles = keyed;
        table->rows[table->count++] = amounts;
        if (++widths[amounts.count] > widths[table->width])
            table->width = amounts.count;
    }
    for (const Amounts *row = table->rows; row < table->rows + table->count; row++) {
        *line = row->fields[0]->value->line;
        if (row->count > table->width || (row->count < table->width && table->width > 2))
            return false;
    }
    return true;
}

static bool name_by_amounts(Listing *listing, const Literal *root, const char *file, Error *error)
{
    AmountTable table = {.count = 0};
    unsigned roles = 0;
    size_t line = 0;
    if (!fill_table(listing, &table, &roles, &line))
        return FAIL_AT(error, file, line,
                       _("this property is not written like the others, so it is not clear which "
                         "numbers are its price and its rent"));
    const size_t needed = roles ? 1 : 2;
    size_t columns[MOST_FIELDS + 1] = {0, 1};
    size_t count = 0;
    for (size_t column = 0; column < table.width; column++)
        if (table.width <= needed || !is_no_amount(&table, column))
            columns[count++] = column;
    const bool looks_swapped = count == 2 && mostly_below(&table, columns[0], columns[1]);
    const bool lacks_one = looks_swapped && table.count > 2 && is_no_amount(&table, columns[0]);
    bool swapped = roles >> ROLE_PRICE & 1;
    line = listing->properties[0].line;
    if (count > needed || (count < needed && table.width > count) || lacks_one)
        return FAIL_AT(error, file, line,
                       _("it is not clear which numbers are the price and the rent; paste the "
                         "constructor too, or name them, as in price=60, rent=18"));
    if (count == 2 && !settle_order(listing, root, looks_swapped, &swapped))
        return FAIL_AT(error, file, line,
                       _("it is not clear whether the price or the rent comes first; say so in a "
                         "comment above, such as '# rent, price', or paste the constructor too"));
    for (size_t i = 0; i < count; i++)
        name_column(&table, columns[i], (i == 0) != swapped ? ROLE_PRICE : ROLE_RENT);
    return true;
}

bool places_name(Listing *listing, const Literal *root, const char *file, Error *error)
{
    for (const Literal *group = root; group && listing->sample;
         group = literal_after(group, root)) {
        const Literal *header = group == listing->sample ? NULL : header_in(group, listing->sample);
        /* A call that passes variables on, or another property, declares nothing. */
        if (header && (header->kind == LITERAL_STRING || group->line < listing->sample->line) &&
            apply_header(listing, header))
            break;
    }
    return name_by_amounts(listing, root, file, error);
}
