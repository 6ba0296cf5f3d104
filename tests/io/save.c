/* Saving a file safely. */

#include <stdlib.h>
#include <sys/resource.h>

#include "io/save.h"
#include "support/run.h"
#include "support/test.h"

static void write_zeros(FILE *out, const void *count)
{
    fprintf(out, "%0*d", *(const int *)count, 0);
}

static SaveOutcome save_zeros(const char *path, int count, bool replace, Error *error)
{
    return save_file(path, &(SaveWriter){write_zeros, &count, .limit_mib = 1}, replace, error);
}

TEST(a_file_too_large_for_its_reader_is_not_saved)
{
    Error error;
    run_ok("mkdir sizes");
    ck_assert_int_eq(save_zeros("sizes/fits", 1 << 20, false, &error), SAVE_DONE);
    ck_assert_int_eq(save_zeros("sizes/over", (1 << 20) + 1, false, &error), SAVE_FAILED);
    assert_contains(error.message.text, "too large to open again");
    ck_assert_str_eq(run_ok("ls -A sizes"), "fits\n");
}

static void write_while_another_saves(FILE *out, const void *path)
{
    fputs("ours", out);
    run_ok("echo theirs >%s", (const char *)path);
}

TEST(a_file_that_appears_during_the_write_is_not_replaced)
{
    Error error;
    run_ok("mkdir race");
    const SaveWriter writer = {write_while_another_saves, "race/a", 0};
    ck_assert_int_eq(save_file("race/a", &writer, false, &error), SAVE_EXISTS);
    ck_assert_str_eq(run_ok("ls -A race && cat race/a"), "a\ntheirs\n");
}

TEST(saving_replaces_a_file_only_when_told_and_keeps_its_mode_and_links)
{
    Error error;
    run_ok("echo old >real.txt && chmod 640 real.txt && ln -s real.txt link.txt");
    ck_assert_int_eq(save_zeros("link.txt", 2, false, &error), SAVE_EXISTS);
    ck_assert_str_eq(read_file("real.txt"), "old\n");
    ck_assert_int_eq(save_zeros("link.txt", 2, true, &error), SAVE_DONE);
    ck_assert_str_eq(read_file("real.txt"), "00");
    ck_assert_str_eq(run_ok("stat -c '%%a %%F' real.txt link.txt"),
                     "640 regular file\n777 symbolic link\n");
    ck_assert_int_eq(save_zeros(".", 2, true, &error), SAVE_FAILED);
    ck_assert_int_eq(save_zeros("missing/new.txt", 2, false, &error), SAVE_FAILED);
}

TEST(a_write_that_fails_halfway_leaves_the_old_file_and_nothing_else)
{
    run_ok("mkdir saves && echo old >saves/a.txt");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);

    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max});
    Error error;
    const SaveOutcome over = save_zeros("saves/a.txt", 2000, true, &error);
    const SaveOutcome beside = save_zeros("saves/b.txt", 2000, false, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert(over == SAVE_FAILED && beside == SAVE_FAILED);
    assert_contains(error.message.text, "File too large");
    ck_assert_str_eq(run_ok("ls -A saves && cat saves/a.txt"), "a.txt\nold\n");
}

TEST(a_dangling_link_stays_a_link_and_gets_its_file)
{
    Error error;
    run_ok("mkdir a b && ln -s ../b/new.txt a/second && ln -s a/second first && ln -s loop loop");
    ck_assert_int_eq(save_zeros("first", 2, false, &error), SAVE_DONE);
    ck_assert_str_eq(run_ok("readlink first a/second; cat b/new.txt"),
                     "a/second\n../b/new.txt\n00");
    ck_assert_int_eq(save_zeros("loop", 2, true, &error), SAVE_FAILED);
    assert_contains(error.message.text, "symbolic links");
}

/* Only root can give the file another owner. Anyone else tries it with the last of their groups. */
TEST(a_replaced_file_keeps_its_owner_and_group)
{
    Error error;
    run_ok("echo old >file; chown 12:34 file 2>/dev/null || "
           "chgrp \"$(id -G | tr ' ' '\\n' | tail -n 1)\" file");
    const char *before = run_ok("stat -c %%u:%%g file");
    ck_assert_int_eq(save_zeros("file", 2, true, &error), SAVE_DONE);
    ck_assert_str_eq(run_ok("stat -c %%u:%%g file"), before);
}
