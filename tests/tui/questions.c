/* What saving or leaving a screen asks, says and does. */
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

TEST(a_file_needs_a_name_and_is_replaced_only_after_a_yes)
{
    write_file("taken.svg", "old\n");
    Pty *pty = screen_open(80, 24, "banco odds", "q quit");
    screen_after(pty, "e", "Save as: odds.svg");
    screen_after(pty, "<del><enter>", "Not saved: the name is empty.");
    screen_after(pty, "e taken.svg <enter>", "taken.svg exists. Replace it?");
    screen_after(pty, "n", "q quit");
    ck_assert_str_eq(read_file("taken.svg"), "old\n");
    screen_after(pty, "etaken.svg<enter>y", "Saved as taken.svg.");
    assert_contains(read_file("taken.svg"), "<svg");
}

static Pty *edit_a_board(void)
{
    Pty *pty = screen_open(80, 24, "banco odds", "q quit");
    screen_after(pty, ":design<enter>", "price");
    screen_after(pty, "777<enter>", "777");
    return pty;
}

TEST(saving_first_goes_on_to_leave)
{
    Pty *pty = edit_a_board();
    screen_after(pty, "<esc>", "y yes  n no  esc cancel");
    screen_after(pty, "ymine.csv<enter>", "Binomial");
    assert_contains(read_file("mine.csv"), "777");
}

TEST(a_paste_is_no_answer_to_a_yes_or_no)
{
    Pty *pty = edit_a_board();
    screen_after(pty, "<esc>", "y yes  n no");
    pty_type_at_once(pty, "\033[200~n\033[201~");
    screen_after(pty, "y", "Save as:");
}

TEST(a_number_left_empty_is_as_a_cancel)
{
    Pty *pty = screen_open(80, 24, "banco cake", "q quit");
    screen_after(pty, "g", "Go to tick:");
    screen_after(pty, " <enter>", "q quit");
}

TEST(a_later_save_does_not_finish_a_quit_that_was_cancelled)
{
    Pty *pty = edit_a_board();
    screen_after(pty, "q", "esc cancel");
    screen_after(pty, "<esc>", "q quit");
    screen_after(pty, "smine.csv<enter>", "Saved");
    screen_after(pty, "?", "banco · help");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
}
