#include "base/top_list.h"

#include <string.h>

#include "base/macros.h"

size_t top_list_offer(const TopList *list, size_t count, const void *item)
{
    char *items = list->items;
    const size_t size = list->item_size;
    size_t place = count;
    while (place > 0 && list->is_better(item, items + (place - 1) * size, list->context))
        place--;
    if (place == list->capacity)
        return count;
    count = MIN(count + 1, list->capacity);
    memmove(items + (place + 1) * size, items + place * size, (count - 1 - place) * size);
    memcpy(items + place * size, item, size);
    return count;
}
