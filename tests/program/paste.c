/* What is pasted is never taken for keys. */
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

static void paste(Pty *pty, const char *text)
{
    pty_type_at_once(pty, "\033[200~");
    pty_type_at_once(pty, text);
    pty_type_at_once(pty, "\033[201~");
}

/* As a spreadsheet gives it. Typed, its letters would export a picture, balance and quit. */
static const char *rows(void)
{
    return run_ok(
        "printf 'name\\tprice\\trent\\r'; "
        "for i in $(seq 20); do printf 'esquina o%%s\\t7%%s\\t33\\r' $i $((i %% 10)); done");
}

TEST(a_board_pasted_into_design_is_loaded_and_can_be_undone)
{
    Pty *pty = screen_open(80, 24, "banco design --seed 1 --games 1000", "Palmas");
    paste(pty, rows());
    screen_expect(pty, "price 60 → 71");
    paste(pty, "60 18\r70 x\r");
    screen_expect(pty, "Not changed: pasted text");
    screen_after(pty, ":setup<enter>", "71/33");
    screen_after(pty, "<esc>", "price 60 → 71");
    screen_after(pty, "u", "price 60  rent 18");
    ck_assert_str_eq(run_ok("ls"), "");
}

TEST(setup_takes_a_board_or_a_line_for_its_row)
{
    Pty *pty = screen_open(80, 24, "banco setup --seed 1", "time out");
    paste(pty, rows());
    screen_expect(pty, "79/33");
    screen_expect(pty, "No command gives these settings");
    paste(pty, "rivers\r");
    screen_expect(pty, "--board rivers");
}

TEST(a_pattern_pasted_into_life_is_placed)
{
    Pty *pty = screen_open(80, 24, "banco life", "q quit");
    paste(pty, "#C quite a row\rx = 7, y = 1\r7o!\r");
    screen_expect(pty, "The pasted pattern is placed.");
    screen_after(pty, "s<enter>", "Saved");
    assert_contains(read_file("life.rle"), "7o");
}

TEST(a_pattern_pasted_into_a_drawing_is_added_to_it)
{
    Pty *pty = screen_open(80, 24, "banco life", "q quit");
    pty_keys(pty, "n<up><up> <down><down>");
    paste(pty, "3o!");
    screen_after(pty, "s<enter>", "Saved");
    assert_contains(read_file("life.rle"), "o2$");
    assert_contains(read_file("life.rle"), "3o");
}

TEST(a_field_takes_one_line_and_elsewhere_a_paste_is_declined)
{
    Pty *pty = screen_open(80, 24, "banco --seed 1", "q quit");
    paste(pty, "q\r");
    screen_expect(pty, "Nothing here takes pasted text.");
    screen_after(pty, "s", "enter accept");
    paste(pty, "first.json\rq\r");
    screen_after(pty, "<enter>", "banco watch first.json");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    assert_contains(pty->written, "\033[?2004h");
    assert_contains(pty->written, "\033[?2004l");
}

TEST(a_terminal_without_a_mouse_is_asked_to_mark_a_paste_too)
{
    Pty *pty = screen_open(80, 24, "TERM=vt100 banco --seed 1", "q quit");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    assert_contains(pty->written, "\033[?2004h");
    assert_contains(pty->written, "\033[?2004l");
}
