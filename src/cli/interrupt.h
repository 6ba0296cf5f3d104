/* Ctrl-C during a long run on the command line, which stops it but keeps its results. */
#pragma once

#include <stdatomic.h>

#include "base/error.h"
#include "io/data.h"

/* From now on Ctrl-C sets this flag instead of ending the program; a second one ends it. */
const atomic_bool *interrupt_catch(void);
/* Ctrl-C does again what it did before interrupt_catch(), if that was called. */
void interrupt_release(void);
/* Sets or clears that flag, for a command inside the app: Esc stops it, and another follows. */
void interrupt_set(bool stop);
/* Ends the program by the signal. A shell stops a loop or a script only for that, and not for an
 * exit status of 130. */
void interrupt_end_program(void);

/* Ends a command whose results are partial: always false, with STATUS_INTERRUPTED. CSV has no place
 * to say that it is partial, so there the error does. */
bool partial_ending(Format format, Error *error);
