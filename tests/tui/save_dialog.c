/* What saving from a screen says and does. */
#include "tui/save_dialog.h"

#include "support/run.h"
#include "support/test.h"

static void write_text(FILE *out, const void *text)
{
    fputs(text, out);
}

TEST(a_request_needs_only_a_name_and_a_writer)
{
    SaveDialog dialog;
    const SaveRequest request = {.suggested_name = "a.txt", .writer = {write_text, "new\n", 0}};
    const Prompt prompt = save_dialog_open(&dialog, &request, ACTION_NEW);
    ck_assert_str_eq(prompt_answer(&prompt).text, "a.txt");

    Line message;
    ck_assert_int_eq(save_dialog_save_as(&dialog, "", &message), SAVE_FAILED);
    ck_assert_str_eq(message.text, "Not saved: the name is empty.");
    run_ok("echo old >taken.txt");
    ck_assert_int_eq(save_dialog_save_as(&dialog, "taken.txt", &message), SAVE_EXISTS);
    ck_assert_str_eq(message.text, "taken.txt exists. Replace it?");
    ck_assert_str_eq(read_file("taken.txt"), "old\n");
    ck_assert_int_eq(save_dialog_replace(&dialog, &message), SAVE_DONE);
    ck_assert_str_eq(message.text, "Saved as taken.txt.");
    ck_assert_str_eq(read_file("taken.txt"), "new\n");
}
