#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"
#include "base/language.h"

void *memory_check(void *block)
{
    if (!block) {
        fprintf(stderr, "banco: %s\n", _("out of memory"));
        exit(STATUS_FAILED);
    }
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return memory_check(calloc(MAX(count, 1), MAX(size, 1)));
}

void *memory_resize(void *block, size_t count, size_t size)
{
    return memory_check(reallocarray(block, MAX(count, 1), MAX(size, 1)));
}

char *memory_copy_text(const char *text)
{
    return memory_check(strdup(text));
}
