/* What saving from a screen asks, says and does. */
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
