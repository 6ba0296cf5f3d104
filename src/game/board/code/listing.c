#include "game/board/code/listing.h"

#include <string.h>

#include "base/language.h"
#include "game/board/amount.h"
#include "game/board/code/order.h"
#include "game/board/code/places.h"

Role field_role(Field field)
{
    if (field.key.start == field.key.end ||
        (field.value->kind == LITERAL_NOTHING && excerpt_is(field.value->text, " true false ")))
        return ROLE_OTHER;
    return heading_key_role(excerpt_text(field.key).text);
}

bool literal_is_amount(const Literal *literal)
{
    if (literal->kind == LITERAL_GROUP)
        return literal->callee.start && literal->first && literal->first->kind != LITERAL_STRING;
    return literal->kind == LITERAL_NUMBER ||
           (literal->kind == LITERAL_COMPUTED && !strpbrk(literal_text(literal).text, "\"'`"));
}

bool refuse_computed(const Literal *value, Role role, const char *file, Error *error)
{
    const Excerpt whole = {value->callee.start ? value->callee.start : value->text.start,
                           value->text.end};
    return FAIL_AT(error, file, value->line,
                   role == ROLE_RENT
                       ? _("the rent is computed, by '%s', and banco runs no code; print the "
                           "board's numbers and give those, or use --random-board")
                       : _("the price is computed, by '%s', and banco runs no code; print the "
                           "board's numbers and give those, or use --random-board"),
                   text_fit(excerpt_text(whole).text, 40).text);
}

/* With no key for it, the name is the one text that the property has, or that it is stored under.
 */
static Line unnamed_text(const Property *property)
{
    const Literal *found = NULL;
    size_t texts = 0;
    for (const Field *field = property->fields; field < property->fields + property->count;
         field++) {
        const bool placed = field->key.start == field->key.end;
        if (field->value->kind != LITERAL_STRING || field_role(*field) >= ROLE_PRICE ||
            (!placed && amount_intended(literal_text(field->value).text)))
            continue;
        if (placed)
            return literal_text(field->value);
        found = texts++ ? NULL : field->value;
    }
    const Excerpt key = property->key;
    if (key.start != key.end && strchr("\"'", *key.start) &&
        !amount_intended(excerpt_text(key).text))
        return excerpt_text(key);
    return literal_text(found);
}

static bool fill_entry(const Property *property, Entry *entry, const char *file, Error *error)
{
    Headings headings = {.count = {0}};
    for (size_t i = 0; i < property->count; i++)
        if (field_role(property->fields[i]) != ROLE_OTHER)
            headings_offer(&headings, excerpt_text(property->fields[i].key).text, i);
    if (headings.count[ROLE_PRICE] > 1 || headings.count[ROLE_RENT] > 1)
        return FAIL_AT(error, file, property->line,
                       _("expected a property with exactly one price and one rent"));
    const Literal *values[ROLE_COUNT] = {NULL};
    for (Role role = ROLE_NAME; role < ROLE_COUNT; role++) {
        values[role] = headings.count[role] ? property->fields[headings.first[role]].value : NULL;
        if (role != ROLE_NAME && values[role] && values[role]->kind >= LITERAL_NAME)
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
    const Property *first = listing->properties;
    if (entries->count == 0 || (prices && rents))
        return true;
    if (!first->count || !literal_has_key(first->fields[0].value))
        return FAIL_AT(error, entries->file, first->line,
                       _("each property has only one amount; if the program computes the rent, "
                         "print the board's numbers and give those"));
    return FAIL_AT(error, entries->file, first->line,
                   _("the keys do not name both amounts; expected 'price' and 'rent', or 'preço' "
                     "and 'aluguel'"));
}

bool listing_to_entries(Listing *listing, const Literal *root, BoardEntries *entries, Error *error)
{
    if (!order_by_keys(listing, root, entries->file, error) ||
        !places_name(listing, root, entries->file, error) ||
        !order_check_positions(listing, entries->file, error))
        return false;
    for (size_t i = 0; i < MIN(listing->count, SQUARES + 1); i++) {
        const Property *property = &listing->properties[i];
        if (!fill_entry(property, entries_add(entries, property->line), entries->file, error))
            return false;
    }
    entries->count = listing->count;
    return check_keys(listing, entries, error);
}
