#include "game/board/code/order.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/parse.h"

/* The number that a text is, such as "7"; or -1. */
static int position_in(Excerpt text)
{
    uint64_t position;
    return parse_whole(excerpt_text(text).text, 0, MAX_AMOUNT, &position) ? (int)position : -1;
}

static int compare_ranks(const void *one, const void *other)
{
    const Property *first = one;
    const Property *second = other;
    const int order = first->rank - second->rank;
    return order ? order : (first->line > second->line) - (first->line < second->line);
}

/* As in board = [palmas, natal]. False unless the list names each property once. */
static bool rank_by_list(Property *properties, const Literal *list)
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
static bool rank_by_numbers(Property *properties, Line *prefix)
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

bool order_by_keys(Listing *listing, const Literal *root, const char *file, Error *error)
{
    Property *properties = listing->properties;
    if (listing->count != SQUARES)
        return true;
    bool listed = false;
    for (const Literal *list = root; list && !listed; list = literal_after(list, root))
        listed = list->children == SQUARES && rank_by_list(properties, list);
    Line prefix = {""};
    if (!listed && !rank_by_numbers(properties, &prefix))
        return true;
    uint32_t positions[SQUARES];
    for (size_t i = 0; i < SQUARES; i++)
        positions[i] = (uint32_t)properties[i].rank;
    /* Numbers after a word are positions only if they are all there, unlike in "Rua 25". */
    if (prefix.text[0] && positions_first_stray(positions) < 0)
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

static const Field *position_field(const Property *property)
{
    for (const Field *field = property->fields; field < property->fields + property->count; field++)
        if (field->value->kind <= LITERAL_STRING && position_in(field->value->text) >= 0 &&
            heading_is_position(excerpt_text(field->key).text))
            return field;
    return NULL;
}

bool order_check_positions(const Listing *listing, const char *file, Error *error)
{
    uint32_t positions[SQUARES];
    const Field *field = NULL;
    for (size_t i = 0; i < SQUARES; i++) {
        if (listing->count != SQUARES || !(field = position_field(&listing->properties[i])))
            return true;
        positions[i] = (uint32_t)position_in(field->value->text);
    }
    const int stray = positions_first_stray(positions);
    return stray < 0 ||
           FAIL_AT(error, file, listing->properties[stray].line,
                   _("the properties are not in the order of '%s'; sort them by it, or remove it"),
                   text_fit(excerpt_text(field->key).text, 30).text);
}
