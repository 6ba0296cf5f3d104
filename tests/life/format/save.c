/* Saving a pattern. */

#include <stdlib.h>
#include <sys/resource.h>

#include "life/format/save.h"
#include "support/run.h"
#include "support/test.h"

static SaveOutcome save_full_board(const char *path, int side, bool replace, Error *error)
{
    Cells cells = cells_new(side, side, false);
    cells_fill_random(&cells, 1, 0);
    const SaveOutcome outcome =
        pattern_save(path, &(LifeSnapshot){&cells, LIFE_CONWAY, 0, NULL}, replace, error);
    cells_free(&cells);
    return outcome;
}

TEST(saving_replaces_a_file_only_when_told_and_keeps_its_mode_and_links)
{
    Error error;
    run_ok("echo old >real.rle && chmod 640 real.rle && ln -s real.rle link.rle");
    ck_assert_int_eq(save_full_board("link.rle", 2, false, &error), SAVE_EXISTS);
    ck_assert_str_eq(read_file("real.rle"), "old\n");
    ck_assert_int_eq(save_full_board("link.rle", 2, true, &error), SAVE_DONE);
    ck_assert_str_eq(read_file("real.rle"),
                     "#C generation 0\nx = 2, y = 2, rule = B3/S23:P2,2\n2o$2o!\n");
    ck_assert_str_eq(run_ok("stat -c '%%a %%F' real.rle link.rle"),
                     "640 regular file\n777 symbolic link\n");
    ck_assert_int_eq(save_full_board(".", 2, true, &error), SAVE_FAILED);
    ck_assert_int_eq(save_full_board("missing/new.rle", 2, false, &error), SAVE_FAILED);
}

TEST(a_write_that_fails_halfway_leaves_the_old_file_and_nothing_else)
{
    run_ok("mkdir saves && echo old >saves/a.rle");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);

    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max});
    Error error;
    const SaveOutcome over = save_full_board("saves/a.rle", 2000, true, &error);
    const SaveOutcome beside = save_full_board("saves/b.rle", 2000, false, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(over == SAVE_FAILED && beside == SAVE_FAILED);
    assert_contains(error.message.text, "File too large");
    ck_assert_str_eq(run_ok("ls -A saves && cat saves/a.rle"), "a.rle\nold\n");
}
