/* Terminals as they come: any size, any colours, any language, and gone without warning. */
#include <signal.h>

#include "game/fixture.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

#define VIEWER "banco watch --seed 42"

TEST(shrinking_gives_a_compact_layout_then_a_message_and_growing_restores_all)
{
    Pty *pty = screen_open(80, 24, VIEWER, "turn 0");
    screen_after(pty, "9<enter>", "turn 9 ·");
    const char *before = screen_at_rest(pty);
    pty_resize(pty, 50, 16);
    screen_expect(pty, "demanding");
    screen_expect(pty, "seed 42 · game 1");
    assert_lacks(screen_copy(pty), "┼");
    pty_resize(pty, 30, 8);
    screen_expect(pty, "Too small");
    pty_resize(pty, 1, 1);
    screen_copy(pty);
    pty_resize(pty, 80, 24);
    screen_expect(pty, "┼");
    ck_assert_str_eq(screen_at_rest(pty), before);
}

TEST(a_larger_terminal_gets_charts)
{
    Pty *pty = screen_open(140, 45, VIEWER, "Chance of winning");
    screen_after(pty, "30<enter>", "earned");
    screen_expect(pty, "Balance");
}

static const struct {
    const char *environment;
    bool coloured;
} COLOURS[] = {{"TERM=xterm-256color", true},
               {"TERM=xterm", true},
               {"TERM=vt100", false},
               {"NO_COLOR=1", false},
               {"NO_COLOR=", true}};

TEST_EACH(colour_is_optional_and_only_what_is_owned_is_tinted, COLOURS)
{
    Pty *pty =
        screen_open(80, 24, line_format("%s " VIEWER, COLOURS[_i].environment).text, "turn 0");
    screen_after(pty, "l", "[C] 26");
    screen_copy(pty);
    bool coloured = false;
    for (int cell = 0; cell < 80 * 24; cell++) {
        const VTermScreenCell seen = pty_cell(pty, cell % 80, cell / 80);
        coloured |= !VTERM_COLOR_IS_DEFAULT_FG(&seen.fg);
        ck_assert(cell / 80 <= 3 || VTERM_COLOR_IS_DEFAULT_BG(&seen.bg));
    }
    const VTermScreenCell owned = pty_cell(pty, 25, 2), unowned = pty_cell(pty, 27, 2);
    ck_assert_int_eq(!VTERM_COLOR_IS_DEFAULT_BG(&owned.bg), COLOURS[_i].coloured);
    ck_assert(VTERM_COLOR_IS_DEFAULT_BG(&unowned.bg));
    ck_assert_int_eq(coloured, COLOURS[_i].coloured);
}

TEST(wide_and_accented_names_line_up_and_are_cut_cleanly)
{
    write_board("wide", "", "%4$d:東京特許許可局長 %1$s,%2$d,%3$d\n", "");
    Pty *pty = screen_open(80, 24, VIEWER " --board wide", "│3:東京特許… │");
    screen_expect(pty, "│11:東京特許…│");
    screen_copy(pty);
    for (int y = 2; y < 19; y += 3)
        ck_assert_uint_eq(pty_cell(pty, 78, y).chars[0], 0x2502);
}

TEST(the_linux_console_gets_no_braille)
{
    Pty *pty = screen_open(140, 45, "TERM=linux " VIEWER, "Chance of winning");
    screen_after(pty, "30<enter>", "iii");
    screen_copy(pty);
    for (int cell = 0; cell < 140 * 45; cell++)
        ck_assert_uint_ne(pty_cell(pty, cell % 140, cell / 140).chars[0] >> 8, 0x28);
}

TEST(outside_utf8_everything_is_ascii)
{
    Pty *pty = screen_open(140, 40, "LC_ALL=C " VIEWER, "Sao Paulo");
    screen_after(pty, "30<enter>b", "Wins by seat");
    screen_after(pty, "<tab><tab>", "Not bankrupt yet");
    screen_after(pty, "<tab>", "Macapa");
    screen_expect_ascii(pty);
}

static const char *const UNUSABLE[] = {"TERM=dumb", "TERM=no-such-terminal", "-u TERM"};

TEST_EACH(an_unusable_terminal_gets_text, UNUSABLE)
{
    Pty *pty = screen_open(80, 24, line_format("%s banco", UNUSABLE[_i]).text, "Most wins");
    screen_expect_exit(pty, 0);
    assert_lacks(pty->written, "\033");
}

TEST(an_unknown_terminal_is_named_with_the_remedy_unless_a_format_is_asked_for)
{
    Pty *pty = screen_open(100, 24, "TERM=xterm-nonesuch " VIEWER, "export TERM=xterm-256color");
    screen_expect(pty, "does not know TERM=xterm-nonesuch");
    screen_expect_exit(pty, 0);
    pty = pty_start(100, 24, "TERM=xterm-nonesuch " VIEWER " --format text");
    screen_expect_exit(pty, 0);
    assert_lacks(pty->written, "TERM");
    assert_lacks(run_ok("TERM=xterm-nonesuch " VIEWER), "TERM");
}

TEST(a_command_that_has_no_screen_says_nothing_of_the_terminal)
{
    Pty *pty = pty_start(100, 30, "TERM=xterm-nonesuch banco board");
    screen_expect_exit(pty, 0);
    assert_contains(pty->written, "Palmas");
    assert_lacks(pty->written, "TERM");
}

static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP};

TEST_EACH(a_signal_leaves_the_terminal_as_it_was, ENDINGS)
{
    Pty *pty = screen_open(80, 24, VIEWER " --auto", "playing");
    ck_assert(pty->alternate_screen && !pty->cursor_visible && pty->mouse_reported);
    kill(pty->pid, ENDINGS[_i]);
    screen_expect_exit(pty, 128 + ENDINGS[_i]);
    screen_expect_restored(pty);
}

TEST(ctrl_z_gives_the_terminal_back_and_fg_takes_it_again)
{
    Pty *pty = screen_open(80, 24, "PS1='ready> ' sh -i", "ready>");
    screen_after(pty, VIEWER "\r", "turn 0");
    screen_after(pty, "l", "turn 1 ·");
    screen_after(pty, "\032", "Stopped");
    screen_expect_restored(pty);
    screen_after(pty, "fg\r", "turn 1 ·");
    screen_after(pty, "<right>", "turn 2 ·");
    ck_assert(pty->mouse_reported && !pty->cursor_visible);
    screen_after(pty, "\3", "To open this match again");
    screen_expect_restored(pty);
    pty_hang_up(pty);
}

TEST_LOOP(it_exits_when_the_terminal_goes_even_with_sighup_ignored, 2)
{
    Pty *pty = screen_open(
        80, 24, line_format("--ignore-signal=HUP " VIEWER " %s", _i ? "--auto" : "").text,
        "q quit");
    pty_hang_up(pty);
    screen_expect_exit(pty, 1);
}

TEST(paused_it_sleeps_and_writes_nothing)
{
    Pty *pty = screen_open(80, 24, VIEWER, "turn 0");
    screen_at_rest(pty);
    ck_assert(!pty_read(pty, 500));
}

TEST(a_step_redraws_only_what_changed)
{
    Pty *pty = screen_open(80, 24, VIEWER, "turn 0");
    screen_at_rest(pty);
    const size_t before = pty->written_size;
    screen_after(pty, "l", "turn 1 ·");
    screen_copy(pty);
    assert_lacks(pty->written + before, "\033[2J");
    assert_lacks(pty->written + before, "Curitiba");
}

/* Left to curses, a lone Esc would wait for as long as ESCDELAY says. */
TEST(esc_does_not_wait_for_more_bytes)
{
    Pty *pty = screen_open(80, 24, "ESCDELAY=600000 " VIEWER, "turn 0");
    screen_after(pty, "?", "Players roll a die");
    screen_after(pty, "\033", "turn 0");
}
