/* How a command ends when Ctrl-C left its results partial. */
#pragma once

#include "base/error.h"
#include "io/data.h"

/* Always false, with STATUS_INTERRUPTED. CSV has no place to say that it is partial, so there the
 * error does. */
bool partial_ending(Format format, Error *error);
