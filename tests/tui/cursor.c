/* The terminal's cursor, which screen readers follow, is on what is chosen or at the caret. */
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

static VTermPos cursor_of(Pty *pty)
{
    VTermPos cursor;
    screen_copy(pty);
    vterm_state_get_cursorpos(vterm_obtain_state(pty->vterm), &cursor);
    return cursor;
}

static void expect_cursor(Pty *pty, const char *text, int columns_after)
{
    const VTermPos wanted = screen_find(pty, text);
    const VTermPos cursor = cursor_of(pty);
    ck_assert_msg(cursor.row == wanted.row && cursor.col == wanted.col + columns_after,
                  "the cursor is at %d,%d, not by '%s':\n%s", cursor.col, cursor.row, text,
                  pty_text(pty));
}

static const struct {
    const char *command, *keys, *text;
    int columns_after;
} CHOICES[] = {
    {"banco watch --seed 1", "<tab><right>", "Boa Vista", 0},
    {"banco watch --seed 1", ":<down>", "▸", 2},
    {"banco batch --seed 1 --games 200", "", "Summary", 0},
    {"banco sweep --seed 1 --games 50 --vary cautious=0:40:20", "<right>", "▲ 20", 0},
    {"banco cake --vary mix --runs 1 --ticks 1", "<up>", "[", 0},
    {"banco life", "<tab><right>", "[", 0},
};

TEST_EACH(it_is_on_what_is_chosen, CHOICES)
{
    Pty *pty = screen_open(80, 24, CHOICES[_i].command, "q quit");
    pty_keys(pty, CHOICES[_i].keys);
    screen_copy(pty);
    expect_cursor(pty, CHOICES[_i].text, CHOICES[_i].columns_after);
    ck_assert(!pty->cursor_visible);
}

TEST(it_shows_at_the_caret_and_hides_again)
{
    Pty *pty = screen_open(80, 24, "banco watch --seed 1", "q quit");
    screen_after(pty, "sabcd<left>", "abcd");
    expect_cursor(pty, "abcd", 3);
    ck_assert(pty->cursor_visible);
    screen_after(pty, "<esc>", "q quit");
    screen_copy(pty);
    ck_assert(!pty->cursor_visible);
    screen_after(pty, ":swe", "swe_");
    expect_cursor(pty, "swe_", 3);
}
