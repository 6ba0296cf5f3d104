/* Allocation that ends the program with a message, so callers need no path for failure. */
#pragma once

#include <stddef.h>

/* Zeroed room for `count` items. */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *memory_copy_text(const char *text) __attribute__((returns_nonnull));
/* Passes through what a library allocated, unless it is NULL. */
void *memory_check(void *block) __attribute__((returns_nonnull));
/* `prepare` runs before the message is printed, on whichever thread ran out. */
void memory_on_failure(void (*prepare)(void));

/* Adds an item to the end of an array, which starts as NULL with a count of 0. The room doubles
 * whenever the count reaches a power of two, so it need not be stored; the count may be lowered
 * at any time, but only APPEND may allocate the array. `items` and `count` are evaluated more than
 * once. */
#define APPEND(items, count, ...)                                                                  \
    do {                                                                                           \
        (items) = memory_grow(items, count, sizeof *(items));                                      \
        (items)[count] = (__VA_ARGS__);                                                            \
        (count)++;                                                                                 \
    } while (0)
void *memory_grow(void *items, size_t count, size_t size) __attribute__((returns_nonnull));
