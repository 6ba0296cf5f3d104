#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/cores.h"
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

/* "…/tests/game/model/rules.c" gives "game/model/rules". */
static const char *suite_name(const char *file)
{
    for (const char *found; (found = strstr(file, "tests/"));)
        file = found + strlen("tests/");
    return test_keep(strndup(file, strlen(file) - strlen(".c")));
}

typedef struct {
    int run, failed;
} Counts;

/* Runs every `parts`-th test, beginning with the one numbered `part`. */
static Counts run_part(uint32_t part, uint32_t parts)
{
    SRunner *runner = srunner_create(NULL);
    TCase *tests = NULL;
    for (size_t i = part; i < registered_count; i += parts) {
        const TTest *test = registered[i].test;
        if (!tests || strcmp(test->file, registered[i - parts].test->file) != 0) {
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
    const Counts counts = {srunner_ntests_run(runner), srunner_ntests_failed(runner)};
    srunner_free(runner);
    return counts;
}

/* Many tests spend their time waiting for a screen, so there is a part more than there are cores.
 */
static Counts run_in_parts(void)
{
    const uint32_t parts = cores_usable() + 1;
    Counts *counts = mmap(NULL, parts * sizeof *counts, PROT_READ | PROT_WRITE,
                          MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (counts == MAP_FAILED)
        abort();
    for (uint32_t part = 0; part < parts; part++) {
        counts[part] = (Counts){1, 1}; /* stays, as a failure, if the part never ends its run */
        if (fork() == 0) {
            counts[part] = run_part(part, parts);
            exit(EXIT_SUCCESS);
        }
    }
    while (wait(NULL) > 0) {
    }
    Counts all = {0};
    for (uint32_t part = 0; part < parts; part++) {
        all.run += counts[part].run;
        all.failed += counts[part].failed;
    }
    return all;
}

int main(void)
{
    run_prepare_environment();
    check_set_max_msg_size(MESSAGE_BYTES);
    const Counts counts = getenv("CK_RUN_SUITE") ? run_part(0, 1) : run_in_parts();
    run_remove_scratch();
    printf("%d passed, %d failed\n", counts.run - counts.failed, counts.failed);
    return counts.run > 0 && counts.failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
