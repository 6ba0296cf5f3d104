#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/board/amount.h"
#include "game/board/code/listing.h"

enum { MOST_NUMBERS = 8, BOTH_AMOUNTS = 2, BOTH_BY_KEY = 3 };

/* A group that may be a property. */
typedef struct {
    const Literal *group;
    const Literal *item; /* the group, or what wraps it, as in board.add(...) */
    Excerpt key;
    int weight; /* how much it looks like one */
} Candidate;

static int weight_of(const Literal *group)
{
    int numbers = 0;
    unsigned roles = 0;
    if (group->kind != LITERAL_GROUP || !group->parent || group->children > MOST_FIELDS)
        return 0;
    for (const Literal *child = group->first; child; child = child->next) {
        const bool is_amount = child->kind == LITERAL_STRING
                                   ? amount_intended(literal_text(child).text)
                                   : literal_is_amount(child) && !child->first;
        numbers += is_amount;
        if (is_amount)
            roles |= 1U << field_role((Field){child->key, child});
    }
    if (roles >> ROLE_PRICE & 1 && roles >> ROLE_RENT & 1)
        return BOTH_BY_KEY;
    return numbers > MOST_NUMBERS ? 0 : MIN(numbers, BOTH_AMOUNTS);
}

static bool is_only_group(const Literal *item)
{
    for (const Literal *child = item->parent->first; child; child = child->next)
        if (child != item && child->first)
            return false;
    return true;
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

static Candidate candidate_of(const Literal *group)
{
    Candidate candidate = {group, group, group->key, weight_of(group)};
    for (const Literal *outer; candidate.weight && (outer = candidate.item->parent)->parent;) {
        const Literal *item = candidate.item;
        const bool is_pair = is_second_of_pair(item);
        const bool holds_it = candidate.weight == BOTH_BY_KEY && item == group &&
                              literal_has_key(item) && outer->children <= MOST_NUMBERS &&
                              is_only_group(item);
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
static int compare_families(const Candidate *one, const Candidate *other)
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
    const char *first = ((const Candidate *)one)->group->text.start;
    const char *second = ((const Candidate *)other)->group->text.start;
    const int order = compare_families(one, other);
    return order ? order : (first > second) - (first < second);
}

typedef struct {
    const Candidate *first;
    size_t count, weight;
} Family;

static Family best_family(const Candidate *candidates, size_t count, Family *rival)
{
    Family best = {0};
    for (size_t i = 0; i < count;) {
        Family family = {.first = &candidates[i]};
        for (; i < count && compare_families(family.first, &candidates[i]) == 0; i++) {
            family.count++;
            family.weight += (size_t)candidates[i].weight;
        }
        if (family.weight > best.weight) {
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
    Property *property = &listing->properties[listing->count - 1];
    *property = (Property){.line = group->line, .key = key};
    for (const Literal *child = group->first; child && property->count < MOST_FIELDS;
         child = child->next)
        property->fields[property->count++] = (Field){child->key, child};
}

static bool has_amount(const Literal *item)
{
    for (const Literal *inner = item; inner; inner = literal_after(inner, item)) {
        const Role role = field_role((Field){inner->key, inner});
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
static bool gather(Family family, Listing *listing, BoardEntries *entries, Error *error)
{
    const Candidate *next = family.first;
    const Candidate *end = next + family.count;
    size_t priced = 0;
    for (const Candidate *member = next; member < end; member++)
        priced += member->weight >= BOTH_AMOUNTS;
    listing->sample = next->group;
    for (const Literal *item = next->item->parent->first; item; item = item->next) {
        const Candidate *member = next < end && next->item == item ? next++ : NULL;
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

bool listing_of_records(const Literal *root, Listing *listing, BoardEntries *entries, Error *error)
{
    size_t count = 0;
    for (const Literal *group = root; group; group = literal_after(group, root))
        count += group->kind == LITERAL_GROUP;
    Candidate *candidates = memory_new(count + 1, sizeof *candidates);
    count = 0;
    for (const Literal *group = root; group; group = literal_after(group, root)) {
        const Candidate candidate = candidate_of(group);
        /* A wrapper that has a number of its own gives way to what it wraps. */
        if (count > 0 && candidate.item == candidates[count - 1].item &&
            candidate.weight > candidates[count - 1].weight)
            count--;
        if (candidate.weight > 0 && (count == 0 || candidate.item != candidates[count - 1].item))
            candidates[count++] = candidate;
    }
    qsort(candidates, count, sizeof *candidates, compare_candidates);
    Family rival = {0};
    const Family best = best_family(candidates, count, &rival);
    bool read = best.count == 0 || gather(best, listing, entries, error);
    if (read && rival.count >= SQUARES && rival.weight >= BOTH_AMOUNTS * rival.count)
        read = FAIL_AT(error, entries->file, MAX(rival.first->item->line, best.first->item->line),
                       _("a second list of properties starts here; keep only the board"));
    free(candidates);
    return read;
}
