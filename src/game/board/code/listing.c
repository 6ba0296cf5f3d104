#include "game/board/code/listing.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/board/amount.h"

enum { MOST_LISTS = 8, MOST_NUMBERS = 8, BOTH_AMOUNTS = 2, BOTH_BY_KEY = 3 };

Role field_role(const Literal *field)
{
    if (field->kind == LITERAL_NOTHING && excerpt_is(field->text, " true false "))
        return ROLE_OTHER;
    return heading_key_role(excerpt_text(field->key).text);
}

bool literal_is_quoted_amount(const Literal *literal)
{
    return literal->kind == LITERAL_STRING && amount_intended(literal_text(literal).text);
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

/* A group that may be a property. */
typedef struct {
    const Literal *group;
    const Literal *item; /* the group, or what wraps it, as in board.add(...) */
    Excerpt key;
    int weight; /* how much it looks like one */
} RecordCandidate;

static int weight_of(const Literal *group)
{
    int numbers = 0;
    unsigned roles = 0;
    if (group->kind != LITERAL_GROUP || !group->parent || group->children > MOST_FIELDS)
        return 0;
    for (const Literal *child = group->first; child; child = child->next) {
        if (literal_is_quoted_amount(child) || (literal_is_amount(child) && !child->first)) {
            numbers++;
            roles |= 1U << field_role(child);
        }
    }
    if (roles >> ROLE_PRICE & 1 && roles >> ROLE_RENT & 1)
        return BOTH_BY_KEY;
    return numbers > MOST_NUMBERS ? 0 : MIN(numbers, BOTH_AMOUNTS);
}

/* As in {"old": item, "new": other}, where either could be the property. */
static bool has_rival(const Literal *item)
{
    for (const Literal *other = item->parent->first; other; other = other->next)
        if (other != item && weight_of(other) == BOTH_BY_KEY)
            return true;
    return false;
}

/* As in put(7, item), (7, item) or append(board, item). */
static bool is_second_of_pair(const Literal *item)
{
    const Literal *outer = item->parent;
    if (outer->children != 2 || outer->first->next != item || literal_has_key(item))
        return false;
    if (outer->first->kind == LITERAL_NAME)
        return excerpt_is(outer->callee, " append array_push ");
    return outer->first->kind <= LITERAL_STRING &&
           (!outer->callee.start || excerpt_is(outer->callee, " put add set insert entry pair "));
}

static RecordCandidate candidate_of(const Literal *group)
{
    RecordCandidate candidate = {group, group, group->key, weight_of(group)};
    for (const Literal *outer; candidate.weight && (outer = candidate.item->parent)->parent;) {
        const Literal *item = candidate.item;
        const bool is_pair = is_second_of_pair(item);
        /* As in {"pk": 7, "fields": item}. */
        const bool holds_it = candidate.weight == BOTH_BY_KEY && item == group &&
                              literal_has_key(item) && outer->children <= MOST_NUMBERS &&
                              !has_rival(item);
        if (!is_pair && !holds_it && (outer->children > 1 || !outer->callee.start))
            break;
        candidate.item = outer;
        candidate.key = is_pair ? outer->first->text : candidate.key;
        if (holds_it || literal_has_key(outer))
            candidate.key = outer->key;
    }
    return candidate;
}

/* Candidates are of one family if they stand side by side in a list, or are written alike. */
static int compare_families(const RecordCandidate *one, const RecordCandidate *other)
{
    const uintptr_t parents[] = {(uintptr_t)one->item->parent, (uintptr_t)other->item->parent};
    if (parents[0] != parents[1])
        return parents[0] < parents[1] ? -1 : 1;
    if (one->item->listed || other->item->listed)
        return one->item->listed - other->item->listed;
    const Excerpt first = one->group->callee;
    const Excerpt second = other->group->callee;
    const ptrdiff_t length = first.end - first.start;
    if (length != second.end - second.start)
        return length < second.end - second.start ? -1 : 1;
    return length ? memcmp(first.start, second.start, (size_t)length) : 0;
}

static int compare_candidates(const void *one, const void *other)
{
    const char *first = ((const RecordCandidate *)one)->group->text.start;
    const char *second = ((const RecordCandidate *)other)->group->text.start;
    const int order = compare_families(one, other);
    return order ? order : (first > second) - (first < second);
}

typedef struct {
    const RecordCandidate *first;
    size_t count, weight;
} RecordFamily;

static RecordFamily best_family(const RecordCandidate *candidates, size_t count,
                                RecordFamily *rival)
{
    RecordFamily best = {0};
    for (size_t i = 0; i < count;) {
        RecordFamily family = {.first = &candidates[i]};
        for (; i < count && compare_families(family.first, &candidates[i]) == 0; i++) {
            family.count++;
            family.weight += (size_t)candidates[i].weight;
        }
        if (!best.first || family.weight > best.weight) {
            *rival = best;
            best = family;
        } else if (family.weight > rival->weight) {
            *rival = family;
        }
    }
    return best;
}

static void add_property(Listing *listing, const Literal *group, Excerpt key)
{
    if (listing->count++ > SQUARES)
        return;
    ListedProperty *property = &listing->properties[listing->count - 1];
    *property = (ListedProperty){.line = group->line, .key = key};
    for (const Literal *child = group->first; child && property->count < MOST_FIELDS;
         child = child->next)
        property->fields[property->count++] = *child;
}

static bool has_amount(const Literal *item)
{
    for (const Literal *inner = item; inner; inner = literal_after(inner, item)) {
        const Role role = field_role(inner);
        const bool says_other = inner != item && literal_has_key(inner) && role < ROLE_PRICE;
        if (inner->kind != LITERAL_GROUP && !says_other &&
            (literal_is_amount(inner) || (role >= ROLE_PRICE && inner->kind != LITERAL_NOTHING)))
            return true;
    }
    return false;
}

static bool is_header(const Literal *item)
{
    unsigned roles = 0;
    for (const Literal *child = item->first; child; child = child->next)
        if (child->kind == LITERAL_STRING && !literal_has_key(child))
            roles |= 1U << heading_role(literal_text(child).text);
    return roles >> ROLE_RENT & 1 && weight_of(item) == 0;
}

/* Of an item beside the properties. */
static bool may_be_square(const Literal *item)
{
    const bool is_setting = literal_has_key(item) && !item->first;
    return item->listed && !is_setting && !is_header(item);
}

/* A square with no price, such as the start, is passed over if that leaves a whole board. */
static bool gather(RecordFamily family, Listing *listing, BoardEntries *entries, Error *error)
{
    const RecordCandidate *next = family.first;
    const RecordCandidate *end = next + family.count;
    size_t priced = 0;
    for (const RecordCandidate *member = next; member < end; member++)
        priced += member->weight >= BOTH_AMOUNTS;
    listing->sample = next->group;
    for (const Literal *item = next->item->parent->first; item; item = item->next) {
        const RecordCandidate *member = next < end && next->item == item ? next++ : NULL;
        const Literal *group = member ? member->group : item;
        if (!member && !(family.first->item->listed && may_be_square(item)))
            continue;
        if (group->unclosed)
            return FAIL_AT(error, entries->file, group->line,
                           _("a bracket opens here and never closes"));
        if (priced == SQUARES && (!member || member->weight < BOTH_AMOUNTS) && !has_amount(group))
            entries_pass_over(entries, item->line, excerpt_text(item->text).text);
        else
            add_property(listing, group, member ? member->key : item->key);
    }
    return true;
}

/* For a group for each property: calls, objects or tuples. */
static bool listing_of_records(const Literal *root, Listing *listing, BoardEntries *entries,
                               Error *error)
{
    RecordCandidate *candidates = NULL;
    size_t count = 0;
    for (const Literal *group = root; group; group = literal_after(group, root)) {
        const RecordCandidate candidate = candidate_of(group);
        /* A wrapper that has a number of its own gives way to what it wraps. */
        if (count > 0 && candidate.item == candidates[count - 1].item &&
            candidate.weight > candidates[count - 1].weight)
            count--;
        if (candidate.weight > 0 && (count == 0 || candidate.item != candidates[count - 1].item))
            APPEND(candidates, count, candidate);
    }
    if (count == 0)
        return true;
    qsort(candidates, count, sizeof *candidates, compare_candidates);
    RecordFamily rival = {0};
    const RecordFamily best = best_family(candidates, count, &rival);
    bool read = gather(best, listing, entries, error);
    if (read && rival.count >= SQUARES && rival.weight >= BOTH_AMOUNTS * rival.count)
        read = FAIL_AT(error, entries->file, MAX(rival.first->item->line, best.first->item->line),
                       _("a second list of properties starts here; keep only the board"));
    free(candidates);
    return read;
}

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

/* For code that gives a property's fields apart from each other. Its line is its price's. */
static void add_field(Listing *listing, size_t index, const Literal *value, Excerpt key)
{
    if (index > SQUARES)
        return;
    ListedProperty *property = &listing->properties[index];
    Literal *field = &property->fields[property->count++];
    *field = *value;
    field->key = key;
    if (!property->line || field_role(field) == ROLE_PRICE)
        property->line = value->line;
}

static void add_column(Listing *listing, const Literal *list, Excerpt key)
{
    listing->count = 0;
    for (const Literal *item = list->first; item; item = item->next)
        add_field(listing, listing->count++, item, key);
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

/* For a list of prices beside a list of rents. */
static bool listing_of_lists(const Literal *root, Listing *listing, const char *file, Error *error)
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
        add_column(listing, lists[i], by_key ? key_of(lists[i]) : (Excerpt){0});
        if (!check_list(lists[i], model->children, file, error))
            return false;
    }
    return true;
}

/* For keys and values with no brackets around each property, as in YAML. */
static void listing_of_keys(const Literal *root, Listing *listing)
{
    size_t counts[ROLE_COUNT] = {0};
    for (const Literal *item = root->first; item; item = item->next)
        counts[field_role(item)]++;
    if (counts[ROLE_PRICE] < LEAST_LISTED || counts[ROLE_PRICE] != counts[ROLE_RENT])
        return;
    listing->count = counts[ROLE_PRICE];
    size_t seen[ROLE_COUNT] = {0};
    for (const Literal *item = root->first; item; item = item->next) {
        const Role role = field_role(item);
        if (role != ROLE_OTHER && counts[role] == listing->count)
            add_field(listing, seen[role]++, item, item->key);
    }
}

/* The likeliest way of writing a board comes first, and a few properties give way to many. */
bool listing_find(const Literal *scope, Listing *listing, BoardEntries *entries, Error *error)
{
    const bool read = listing_of_records(scope, listing, entries, error);
    if (listing->count >= LEAST_LISTED)
        return read;
    Listing *other = memory_new(1, sizeof *other);
    const bool other_read = listing_of_lists(scope, other, entries->file, error);
    if (other->count == 0)
        listing_of_keys(scope, other);
    const bool found = other->count > 0;
    if (found)
        *listing = *other;
    free(other);
    return found ? other_read : read;
}
