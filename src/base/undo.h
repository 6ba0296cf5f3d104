/* Earlier states of something being edited. When there are too many, the oldest are forgotten. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { UNDO_STEPS = 100, UNDO_BYTES = 32 << 20 };

/* For a plain struct, {.state_size = sizeof(Type)} is all that it takes. */
typedef struct {
    size_t state_size;
    /* For a state that owns memory: how much, and how to free it. Else NULL. */
    size_t (*owned_bytes)(const void *state);
    void (*release)(void *state);

    unsigned char *states; /* the oldest first */
    size_t count;
} Undo;

/* Stores the state, and takes over what it owns. At most UNDO_STEPS states are kept, which own at
 * most UNDO_BYTES together; but the newest is kept however large it is. */
void undo_push(Undo *undo, const void *state);
/* Hands the newest state back, with what it owns. False if there is none. */
bool undo_pop(Undo *undo, void *state);
/* Releases every state. The stack is then empty, and can be used again. */
void undo_free(Undo *undo);
