/* What someone who has read nothing can do from plain banco, led only by what the screen says. */
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

/* The seed makes the figures known, and short games make the searches quick. */
#define SETTINGS "--seed 7 --rounds 10"

static Pty *arrive(void)
{
    return screen_open(80, 24, "banco " SETTINGS, ": menu");
}

static void choose(Pty *pty, const char *line)
{
    screen_after(pty, ":", "banco · menu");
    screen_click(pty, line);
}

TEST(the_first_frame_offers_the_menu_a_seat_and_the_rules)
{
    const char *frame = screen_at_rest(arrive());
    assert_contains(frame, "t take a seat");
    assert_contains(frame, "rules");
}

TEST(learn_the_rules)
{
    Pty *pty = arrive();
    choose(pty, "The rules and the strategies");
    screen_expect(pty, "Buys only if the rent is above 50.");
    screen_expect(pty, "How to read a square");
    screen_after(pty, "<esc>", "seed 7 · game 1");
}

TEST(change_the_board_a_player_and_a_rule_and_see_the_new_answer)
{
    const char *printed = run_ok("banco batch " SETTINGS " --board beaches --rule zero=out "
                                 "--players impulsive,demanding:100,cautious,random");
    const char *share = strstr(printed, "demanding:100 ") + strlen("demanding:100 ");
    const Line expected = line_format("%.*s%%", (int)strcspn(share, "%"), share);
    Pty *pty = arrive();
    choose(pty, "Change the board, players, rules");
    screen_after(pty, "<right>", "◂ beaches ▸");
    screen_after(pty, "<down><down>100<enter>", "rent above 100");
    screen_click(pty, "a balance of 0");
    screen_expect(pty, "◂ is still in ▸");
    screen_after(pty, "<right>", "zero=out");
    screen_expect(pty, expected.text);
    choose(pty, "Statistics of 300 games");
    screen_expect(pty, "board beaches · limit 10 · zero=out");
    screen_expect(pty, expected.text);
}

TEST(find_the_best_plan_and_watch_it_play)
{
    Pty *pty = arrive();
    choose(pty, "Find the best plan");
    screen_expect(pty, "space start");
    screen_after(pty, "<down>1<enter><down>1000<enter>", "--effort 1 --games 1000");
    screen_after(pty, " ", "never saw");
    screen_expect(pty, "enter watch it");
    screen_after(pty, "<enter>", "P plan");
    screen_after(pty, "<right>", "turn 1 ·");
    screen_after(pty, ":batch<enter>", "Most wins");
    screen_expect(pty, "P plan");
}

TEST(balance_a_board_and_play_on_it)
{
    Pty *pty = arrive();
    screen_after(pty, ":design --games 1000<enter>", "o even out");
    screen_after(pty, "o", "not saved");
    screen_expect(pty, "o even out");
    screen_after(pty, "seven.csv<enter>", "Saved as even.csv");
    screen_after(pty, ":board --format csv<enter>", "banco · board");
    const char *saved = text_next_line(read_file("even.csv"));
    ck_assert_str_ne(saved, text_next_line(run_ok("banco board --format csv")));
    for (Line row; text_wrap(&saved, 79, &row) && strchr(saved, '\n');)
        screen_expect(pty, row.text);
    choose(pty, "Watch a match");
    screen_after(pty, "t", "Take whose seat");
    screen_after(pty, "I<enter> ", "y buy");
    screen_after(pty, "n", "passes");
    screen_expect(pty, "seed 7 · game 1");
}

TEST(save_a_match_and_open_it_again)
{
    Pty *pty = arrive();
    screen_after(pty, "lllllllsmine.json<enter>", "mine.json");
    screen_after(pty, "n", "game 2");
    choose(pty, "Open a match, a board or a log");
    screen_click(pty, "mine.json");
    assert_contains(screen_expect(pty, "turn 7 ·"), "seed 7 · game 1");
}
