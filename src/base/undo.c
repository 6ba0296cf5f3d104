#include "base/undo.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void *state_at(const Undo *undo, size_t index)
{
    return undo->states + index * undo->state_size;
}

static bool has_room_for(const Undo *undo, const void *state)
{
    size_t bytes = undo->owned_bytes ? undo->owned_bytes(state) : 0;
    for (size_t i = 0; undo->owned_bytes && i < undo->count; i++)
        bytes += undo->owned_bytes(state_at(undo, i));
    return undo->count < UNDO_STEPS && bytes <= UNDO_BYTES;
}

static void forget_oldest(Undo *undo)
{
    if (undo->release)
        undo->release(undo->states);
    memmove(undo->states, state_at(undo, 1), --undo->count * undo->state_size);
}

void undo_push(Undo *undo, const void *state)
{
    if (!undo->states)
        undo->states = memory_new(UNDO_STEPS, undo->state_size);
    while (undo->count > 0 && !has_room_for(undo, state))
        forget_oldest(undo);
    memcpy(state_at(undo, undo->count++), state, undo->state_size);
}

bool undo_pop(Undo *undo, void *state)
{
    if (undo->count == 0)
        return false;
    memcpy(state, state_at(undo, --undo->count), undo->state_size);
    return true;
}

void undo_free(Undo *undo)
{
    for (size_t i = 0; undo->release && i < undo->count; i++)
        undo->release(state_at(undo, i));
    free(undo->states);
    undo->states = NULL;
    undo->count = 0;
}
