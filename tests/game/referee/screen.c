/* The referee's screens, through a terminal. */
#include "support/screen.h"
#include "game/referee/entrant.h"
#include "support/run.h"
#include "support/test.h"

static const char TWO_FAULTS[] =
    "@turn player=impulsivo die=3 square=3 balance=200 price=100 rent=10\n"
    "@turn player=cauteloso die=5 square=5 balance=300 price=220 rent=30\n"
    "@turn player=impulsivo die=2 square=6 balance=110 price=90 rent=5\n";

TEST(a_finding_opens_its_game_at_its_turn_also_from_a_pipe)
{
    write_file("a.log", TWO_FAULTS);
    Pty *pty = screen_open(80, 24, "sh -c 'cat a.log | banco referee --players impulsive,cautious'",
                           "2 faults in 1 game");
    screen_expect(pty, "From square 3, a 2 leads to square 5, not 6.");
    screen_after(pty, "<down>", "300 - 220 price = 80, not 300.");
    screen_after(pty, "<enter>", "game 1 · round 1 · turn 2");
    const char *screen = screen_expect(pty, "≠ 300");
    assert_contains(screen, "buys for 220");
    assert_contains(screen, "[I] 10");
    screen_after(pty, "<left>", "This line breaks no rule.");
    screen_after(pty, "ff", "≠ 6");
    screen_after(pty, "<esc>", "2 faults in 1 game");
    screen_after(pty, "<down>", "Never came up");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 3);
    screen_expect(pty, "Usual cause: > 80");
}

TEST(a_click_on_the_chosen_finding_opens_it_and_a_tall_screen_shows_earlier_lines)
{
    write_file("a.log", TWO_FAULTS);
    Pty *pty = screen_open(200, 55, "banco referee a.log --players impulsive,cautious", "2 faults");
    screen_click(pty, "▸");
    screen_expect(pty, "game 1 · round 2 · turn 3");
    assert_contains(screen_copy(pty), "1 | impulsivo die=3");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 3);
}

TEST(random_keys_clicks_and_resizes_break_nothing)
{
    const Entrant entrant = {.games = 12,
                             .limit = 30,
                             .prices = PRICES_WITH_CENTS,
                             .bugs = BUG(LAP_OF_21) | BUG(NO_SHUFFLE) | BUG(ENDS_BETWEEN_ROUNDS) |
                                     BUG(KEEPS_OWNERS) | BUG(NO_TIMEOUT_WINNER) |
                                     BUG(DIE_TO_SEVEN)};
    write_file("a.log", test_keep(entrant_log(&entrant)));
    screen_monkey("banco referee --rounds 30 a.log");
}
