/* Running the real program from a test. Each test starts in an empty folder of its own, with the
 * built `banco` first on PATH, LC_ALL=C.UTF-8, and $SOURCE naming the source tree. */
#pragma once

#include <jansson.h>

#include "base/macros.h"

typedef struct {
    int status;
    const char *out, *err;
} Run;

/* Runs a shell command, with an empty standard input unless the command supplies one. */
Run run(const char *format, ...) PRINTF_LIKE(1);
/* The standard output of a command that must succeed and print no error. */
const char *run_ok(const char *format, ...) PRINTF_LIKE(1);
/* The same, parsed. */
json_t *run_json(const char *format, ...) PRINTF_LIKE(1);
/* Asserts a failure with this status and these words, and nothing on standard output. */
void assert_refused(Run result, int status, const char *complaint);
double number_in(const json_t *object, const char *key);
const char *string_in(const json_t *object, const char *key);

void write_file(const char *path, const char *text);
const char *read_file(const char *path);
/* Keeps a block reachable to the end of the test, so that it is no leak. */
void *test_keep(void *block);

/* For the runner. */
void run_prepare_environment(void);
void run_enter_scratch(void);
void run_remove_scratch(void);
