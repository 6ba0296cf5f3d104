#include "base/text.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

static Pty *open_calculator(const char *environment)
{
    return screen_open(80, 24, line_format("%s banco odds", environment).text, "q quit");
}

TEST(it_starts_from_an_example_and_leaves_the_last_answer_on_the_console)
{
    Pty *pty = open_calculator("");
    screen_expect(pty, "at least 2 moves in São Paulo (SP) is 16.83%, about 1 in 5.9.");
    screen_expect(pty, "Binomial(5 × 4, 1/27)");
    screen_expect(pty, "predicts no");
    pty_keys(pty, "1<tab>1q");
    screen_expect_exit(pty, 0);
    screen_expect_restored(pty);
    screen_expect(pty, "0.171966478004");
}

TEST(the_first_frame_explains_its_words_in_both_languages)
{
    Pty *pty = open_calculator("");
    screen_expect(pty, "Each time a turn closes in this fictional game, five opponents");
    screen_expect(pty, "27 states (UFs)");
    screen_expect(pty, "moves with a target in São Paulo");
    pty = screen_open(80, 24, "LANGUAGE=pt banco odds", "A cada encerramento de turno");
    screen_expect(pty, "27 estados (UFs)");
}

TEST(the_help_gives_the_caveats_once)
{
    const char *caveat = "This counts targets, not which candidates move";
    const char *help = screen_after(open_calculator(""), "?", "real election");
    assert_contains(help, "1 in 27");
    assert_contains(help, caveat);
    assert_lacks(strstr(help, caveat) + 1, caveat);
}

TEST(the_answer_follows_typing_and_nudging)
{
    Pty *pty = open_calculator("");
    screen_after(pty, "200<tab>1000", "4.327e-1432");
    screen_after(pty, "<right>", "exactly 0");
    screen_after(pty, "<up><pgup>-", "Binomial(5 × 189, 1/27)");
    screen_after(pty, "<up>rio g", "in Rio Grande do Norte (RN)");
    screen_after(pty, "<right>", "in Rio Grande do Sul (RS)");
    screen_after(pty, "ac<left>", "in Tocantins (TO)");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
}

TEST(a_field_takes_one_pasted_line)
{
    Pty *pty = open_calculator("");
    pty_type_at_once(pty, "\033[200~12\nq\033[201~");
    screen_expect(pty, "Binomial(5 × 12, 1/27)");
    screen_after(pty, "<up>", "type a UF's code");
    pty_type_at_once(pty, "\033[200~Goiás\033[201~");
    screen_expect(pty, "in Goiás (GO)");
}

TEST(nudges_stop_at_the_limits)
{
    Pty *pty = open_calculator("");
    screen_after(pty, "<pgup><pgup>", "Binomial(5 × 0, 1/27)");
    screen_after(pty, "9999<pgdn>", "Binomial(5 × 10000, 1/27)");
}

TEST(a_mistyped_field_says_so_and_changes_nothing)
{
    Pty *pty = open_calculator("");
    screen_after(pty, "20000", "type a whole number, 0 to 10000");
    screen_expect(pty, "Binomial(5 × 4, 1/27)");
    screen_after(pty, "<backspace>", "Binomial(5 × 2000, 1/27)");
    screen_after(pty, "<esc>", "[ 4_");
}

TEST(the_counted_tail_is_marked_without_colour)
{
    Pty *pty = open_calculator("NO_COLOR=1");
    const VTermPos start = screen_find(pty, "═");
    screen_expect(pty, "═ 2 or more: 16.83% ═");
    ck_assert_uint_eq(pty_cell(pty, start.col - 2, start.row - 1).chars[0], 0x2592); /* ▒ */
    ck_assert_uint_eq(pty_cell(pty, start.col, start.row - 1).chars[0], 0x2588);     /* █ */
}

TEST(a_click_on_a_bar_starts_the_tail_there)
{
    Pty *pty = open_calculator("");
    screen_click(pty, "3.0%");
    screen_expect(pty, "3 or more: 3.615%");
}

TEST(it_fits_small_and_ascii_terminals)
{
    Pty *pty = open_calculator("LC_ALL=C");
    screen_expect(pty, "Sao Paulo");
    pty_resize(pty, 44, 12);
    screen_expect_gone(pty, "2 or more");
    screen_expect(pty, "16.83%");
    screen_after(pty, "?", "esc back");
    screen_after(pty, "<end>", "show this help");
}

TEST(it_survives_a_monkey)
{
    screen_monkey("banco odds");
}

TEST(e_exports_the_answer_on_show)
{
    Pty *pty = screen_open(80, 24, "banco odds", "q quit");
    screen_after(pty, "<right>e<enter>", "Saved as odds.svg");
    ck_assert_str_eq(read_file("odds.svg"), run_ok("banco odds --closings 5 --format svg"));
}
