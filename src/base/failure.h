/* A failure deep inside some work, where no Error is at hand. It stays pending on its thread until
 * it is taken, and meanwhile long work acts as if it had been stopped. parallel_run() and a Task
 * pass it on to the thread that started them. A command's becomes its error, and a screen's a
 * message. */
#pragma once

#include <stdbool.h>

#include "base/text.h"

typedef struct {
    const void *culprit; /* what failed, for a caller that can go on without it */
    Line message;
    char *command; /* one that shows it happening, for a shell */
} Failure;

/* Owns the failure from now on. If one is pending already, that one stays. NULL does nothing. */
void failure_raise(Failure *failure);
bool failure_pending(void);
/* NULL if none is pending. The caller frees it, or raises it again. */
Failure *failure_take(void);
/* Takes NULL too. */
void failure_free(Failure *failure);
/* The sentence that goes between the message and the command. */
const char *failure_introduction(void);
