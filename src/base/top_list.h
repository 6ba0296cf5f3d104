/* The best few of any number of items, kept in order in the caller's array. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    void *items;
    size_t capacity, item_size;
    bool (*is_better)(const void *item, const void *other, const void *context);
    const void *context;
} TopList;

/* Offers `item` to a list that holds `count`, and returns how many it holds then. Of equals, the
 * one offered first ranks higher. */
size_t top_list_offer(const TopList *list, size_t count, const void *item);
