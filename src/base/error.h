/* What went wrong, carried up to main(), or to whoever can ask the user again. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/text.h"

/* The program's exit status. */
typedef enum {
    STATUS_OK = 0,
    STATUS_FAILED = 1,
    STATUS_USAGE = 2,
    STATUS_IMPLAUSIBLE = 3, /* the verdict is no */
    STATUS_INTERRUPTED = 130,
} Status;

typedef struct {
    Status status;
    Line message; /* empty when the status says it all */
} Error;

void error_set(Error *error, Status status, const char *format, ...) PRINTF_LIKE(3);
/* "FILE:LINE: message" with STATUS_FAILED. Line 0 stands for the whole file. */
void error_set_at(Error *error, const char *file, size_t line, const char *format, ...)
    PRINTF_LIKE(4);

/* Each sets the error and is false, for `return FAIL_...(error, ...)`. */
#define FAIL(error, ...) (error_set(error, STATUS_FAILED, __VA_ARGS__), false)
#define FAIL_USAGE(error, ...) (error_set(error, STATUS_USAGE, __VA_ARGS__), false)
#define FAIL_AT(error, ...) (error_set_at(error, __VA_ARGS__), false)
#define FAIL_QUIETLY(error, status) (error_set(error, status, "%s", ""), false)
