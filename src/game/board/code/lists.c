#include <string.h>

#include "base/language.h"
#include "game/board/amount.h"
#include "game/board/code/listing.h"

enum { MOST_LISTS = 8 };

/* The key of the list, or of a call around it, as in prices = array([...]). */
static Excerpt key_of(const Literal *list)
{
    while (!literal_has_key(list) && list->parent && list->parent->children == 1)
        list = list->parent;
    return list->key;
}

static Role role_of(const Literal *list)
{
    return heading_key_role(excerpt_text(key_of(list)).text);
}

static bool is_list(const Literal *group)
{
    size_t scalars = 0;
    if (group->kind != LITERAL_GROUP || !group->parent || group->children < LEAST_LISTED)
        return false;
    for (const Literal *child = group->first; child; child = child->next)
        scalars += !child->first && child->listed &&
                   (!literal_has_key(child) || amount_intended(excerpt_text(child->key).text));
    return 4 * scalars > 3 * group->children;
}

/* The first thing with that role that is worked out, where its list would be. */
static const Literal *find_computed(const Literal *root, Role role)
{
    for (const Literal *literal = root; literal; literal = literal_after(literal, root))
        if (literal->kind >= LITERAL_GROUP && literal_has_key(literal) && !is_list(literal) &&
            role_of(literal) == role)
            return literal;
    return NULL;
}

static bool check_list(const Literal *list, size_t count, const char *file, Error *error)
{
    const Line name = text_fit(excerpt_text(key_of(list)).text, 30);
    if (list->unclosed)
        return FAIL_AT(error, file, list->line, _("a bracket opens here and never closes"));
    if (list->parent->kind == LITERAL_COMPUTED && role_of(list) >= ROLE_PRICE)
        return refuse_computed(list->parent, role_of(list), file, error);
    if (list->children != count)
        return FAIL_AT(error, file, list->line,
                       _("this list has %zu items, and the other has %zu; expected %d in each"),
                       list->children, count, SQUARES);
    for (const Literal *item = list->first; item->next; item = item->next)
        if (literal_has_key(item) && amount_read(excerpt_text(item->key).text).value + 1 !=
                                         amount_read(excerpt_text(item->next->key).text).value)
            return FAIL_AT(error, file, item->next->line,
                           _("the keys of '%s' do not count up by one; sort them"), name.text);
    return true;
}

static void add_column(Listing *listing, const Literal *list, bool by_key)
{
    Property *property = listing->properties;
    listing->count = list->children;
    for (const Literal *item = list->first; item && property <= listing->properties + SQUARES;
         item = item->next, property++) {
        property->line =
            role_of(list) == ROLE_PRICE || !property->line ? item->line : property->line;
        property->fields[property->count++] = (Field){by_key ? key_of(list) : (Excerpt){0}, item};
    }
}

static bool refuse_lone_list(const Literal *root, const Literal *list, const char *file,
                             Error *error)
{
    const Role lacking = role_of(list) == ROLE_PRICE ? ROLE_RENT : ROLE_PRICE;
    const Literal *computed = find_computed(root, lacking);
    if (computed)
        return refuse_computed(computed, lacking, file, error);
    return FAIL_AT(error, file, list->line,
                   _("expected two lists, with names such as 'prices' and 'rents', or 'precos' and "
                     "'alugueis'"));
}

bool listing_of_lists(const Literal *root, Listing *listing, const char *file, Error *error)
{
    const Literal *lists[MOST_LISTS];
    const Literal *by_role[ROLE_COUNT] = {NULL};
    size_t count = 0;
    for (const Literal *group = root; group && count < MOST_LISTS;
         group = literal_after(group, root))
        if (is_list(group))
            by_role[role_of(group)] = lists[count++] = group;
    const Literal *model = by_role[ROLE_PRICE] ? by_role[ROLE_PRICE] : by_role[ROLE_RENT];
    const bool by_key = by_role[ROLE_PRICE] && by_role[ROLE_RENT];
    if (model && !by_key) {
        listing->count = model->children;
        return refuse_lone_list(root, model, file, error);
    }
    model = model ? model : count > 1 ? lists[0] : NULL;
    for (size_t i = 0; model && i < count; i++) {
        if (by_key && role_of(lists[i]) < ROLE_PRICE && lists[i]->children != model->children)
            continue;
        add_column(listing, lists[i], by_key);
        if (!check_list(lists[i], model->children, file, error))
            return false;
    }
    return true;
}

void listing_of_keys(const Literal *root, Listing *listing)
{
    size_t counts[ROLE_COUNT] = {0};
    for (const Literal *item = root->first; item; item = item->next)
        counts[field_role((Field){item->key, item})]++;
    if (counts[ROLE_PRICE] < LEAST_LISTED || counts[ROLE_PRICE] != counts[ROLE_RENT])
        return;
    listing->count = counts[ROLE_PRICE];
    size_t seen[ROLE_COUNT] = {0};
    for (const Literal *item = root->first; item; item = item->next) {
        const Role role = field_role((Field){item->key, item});
        if (role == ROLE_OTHER || counts[role] != listing->count || seen[role] > SQUARES)
            continue;
        Property *property = &listing->properties[seen[role]++];
        property->line = property->line ? property->line : item->line;
        property->fields[property->count++] = (Field){item->key, item};
    }
}
