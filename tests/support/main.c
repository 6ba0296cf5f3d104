#include <stdio.h>
#include <stdlib.h>

#include "support/run.h"
#include "support/test.h"

/* Long enough for the sanitizers on a busy machine; it only ends a test that hangs. */
enum { TIMEOUT_SECONDS = 180, MESSAGE_BYTES = 65536, MOST_TESTS = 4000 };

static struct {
    const TTest *test;
    int cases;
} registered[MOST_TESTS];
static size_t registered_count;

void test_register(const TTest *test, int cases)
{
    if (registered_count == MOST_TESTS)
        abort();
    registered[registered_count].test = test;
    registered[registered_count++].cases = cases;
}

/* "…/tests/game/model/rules.c" gives "game/rules". */
static const char *suite_name(const char *file)
{
    for (const char *found; (found = strstr(file, "tests/"));)
        file = found + strlen("tests/");
    return test_keep(strndup(file, strlen(file) - strlen(".c")));
}

int main(void)
{
    run_prepare_environment();
    check_set_max_msg_size(MESSAGE_BYTES);
    SRunner *runner = srunner_create(NULL);
    TCase *tests = NULL;
    for (size_t i = 0; i < registered_count; i++) {
        const TTest *test = registered[i].test;
        if (i == 0 || strcmp(test->file, registered[i - 1].test->file) != 0) {
            const char *name = suite_name(test->file);
            Suite *suite = suite_create(name);
            tests = tcase_create(name);
            tcase_set_timeout(tests, TIMEOUT_SECONDS);
            tcase_add_checked_fixture(tests, run_enter_scratch, NULL);
            suite_add_tcase(suite, tests);
            srunner_add_suite(runner, suite);
        }
        tcase_add_loop_test(tests, test, 0, registered[i].cases);
    }
    srunner_run_all(runner, CK_ENV);
    const int run = srunner_ntests_run(runner);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    run_remove_scratch();
    printf("%d passed, %d failed\n", run - failed, failed);
    return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
