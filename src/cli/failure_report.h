/* A command's pending failure, which outranks whatever else it has to say. */
#pragma once

#include "base/error.h"

/* True if none is pending. Otherwise prints it, and fails with no further message. */
bool failure_report(Error *error);
