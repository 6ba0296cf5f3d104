/* Telling of a failure on standard error. */
#pragma once

#include "base/failure.h"

/* Its command gets a line of its own, to be copied. */
void failure_print(const Failure *failure);
