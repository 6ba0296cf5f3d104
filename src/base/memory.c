#include "base/memory.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/error.h"
#include "base/language.h"

static void (*_Atomic before_ending)(void);

void memory_on_failure(void (*prepare)(void))
{
    before_ending = prepare;
}

/* Many threads can run out at once. The first speaks, and the others wait for the end. */
static _Noreturn void end_program(void)
{
    static atomic_flag ending = ATOMIC_FLAG_INIT;
    while (atomic_flag_test_and_set(&ending))
        pause();
    if (before_ending)
        before_ending();
    fprintf(stderr, "banco: %s\n", _("out of memory"));
    exit(STATUS_FAILED);
}

void *memory_check(void *block)
{
    if (!block)
        end_program();
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return memory_check(calloc(MAX(count, 1), MAX(size, 1)));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes))
        end_program();
    return memory_check(realloc(block, MAX(bytes, 1)));
}

void *memory_grow(void *items, size_t count, size_t size)
{
    const bool is_full = (count & (count - 1)) == 0;
    return is_full ? memory_resize(items, MAX(2 * count, 1), size) : items;
}

char *memory_copy_text(const char *text)
{
    return memory_check(strdup(text));
}
