/* The viewer, through a terminal. */
#include <stdlib.h>

#include "game/fixture.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

/* Worked out on the default board: I buys Teresina, D pays it 40, C buys Maceió, R buys Macapá. */
#define SCRIPTED "banco watch --seed 1 --rule order=fixed --dice 4,4,6,2,6,6,6,6 --coins y,n"

TEST(it_opens_paused_on_the_whole_ring)
{
    Pty *pty = screen_open(80, 24, "banco --seed 42 --game 17", "q quit");
    const Settings settings = usual_settings(42);
    const char *screen = screen_at_rest(pty);
    for (int square = 0; square < SQUARES; square++) {
        const Prices *prices = &settings.board.prices;
        assert_contains(screen, settings.board.names[square]);
        assert_contains(screen,
                        line_format("│%d/%d", prices->price[square], prices->rent[square]).text);
    }
    assert_contains(screen, "seed 42 · game 17");
    assert_contains(screen, "turn 0 · paused");
    screen_after(pty, "n", "seed 42 · game 18");
}

TEST(each_step_shows_the_die_the_owner_the_money_and_the_reason)
{
    Pty *pty = screen_open(80, 24, SCRIPTED, "turn 0");
    screen_after(pty, "<right>",
                 "impulsive buys Teresina for 100: it buys whatever it can pay for");
    screen_expect(pty, "│ ●   ● │");
    screen_expect(pty, "[I] 40   ●I");
    screen_after(pty, "l", "demanding pays 40 in rent to impulsive");
    screen_expect(pty, "240 +40←D");
    screen_expect(pty, "260 -40→I");
    screen_after(pty, "<enter>", "cautious buys Maceió for 120: it has 180 left");
    screen_after(pty, "<pgdn>", "round 1 of 1000 · turn 4");
    screen_after(pty, "<pgdn>", "round 2 of 1000 · turn 8");
    screen_after(pty, "h<pgup>", "turn 4 ");
    screen_after(pty, "[", "turn 3 ");
    screen_after(pty, "[", "turn 1 ");
    screen_after(pty, "]", "turn 3 ");
    screen_after(pty, "{", "There is no earlier bankruptcy.");
    screen_after(pty, "}", "out in round");
}

TEST_LOOP(the_screen_at_a_turn_is_the_same_however_it_was_reached, 2)
{
    Pty *pty = screen_open(_i ? 140 : 80, _i ? 40 : 24, "banco --seed 42 --game 17", "turn 0");
    screen_after(pty, "40<enter>", "turn 40 ·");
    const char *first = screen_at_rest(pty);
    screen_after(pty, "<end>", "wins on timeout");
    screen_after(pty, "g43<enter>", "turn 43 ·");
    screen_after(pty, "<left><left><left>", "turn 40 ·");
    ck_assert_str_eq(screen_at_rest(pty), first);
}

TEST(the_chances_on_screen_are_those_of_the_trace)
{
    const json_t *turn =
        run_json("banco trace --seed 42 --chances 1000 --rounds 50 --format jsonl | sed -n 13p");
    Pty *pty = screen_open(80, 24, "banco --seed 42 --rounds 50", "turn 0");
    screen_after(pty, "12<enter>", "turn 12 ·");
    const char *row = strstr(screen_at_rest(pty), "D demanding    ");
    const double shown = strtod(strchr(row, '%') - 3, NULL);
    ck_assert_double_eq_tol(shown, number_in(json_object_get(turn, "chances"), "demanding"), 0.51);
}

TEST(auto_play_walks_the_token_and_reaches_the_end)
{
    Pty *pty = screen_open(80, 24, SCRIPTED " --auto --speed 0.5", "playing 0.5/s");
    screen_expect(pty, "impulsive rolls 4…");
    screen_after(pty, "++++++++++++", "· ended");
    screen_expect(pty, "★");
}

TEST(quitting_prints_the_command_that_reopens_the_match)
{
    write_board("my 'own' board", "", "%2$d %3$d\n", "");
    const char *options = "--seed 5 --game 9 --board 'my '\\''own'\\'' board' --players "
                          "random:10,cautious --balance 99 "
                          "--bonus 7 --rounds 50 --rule zero=out --dice 1,2 --coins y";
    Pty *pty = screen_open(200, 24, line_format("banco watch %s", options).text, "game 9");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, line_format("banco watch %s\n", options).text);
}

TEST(a_square_is_chosen_by_keys_or_a_click_and_the_log_scrolls)
{
    Pty *pty = screen_open(80, 24, SCRIPTED, "turn 0");
    screen_after(pty, "8<enter><tab><right><right><right><right>",
                 "5. Teresina: price 100, rent 40");
    screen_expect(pty, "Its owner is impulsive. So far it has had 2");
    screen_expect(pty, "earned 40 in rent");
    screen_after(pty, "<down>", "12. Manaus");
    screen_click(pty, "Curitiba");
    screen_expect(pty, "18. Curitiba");
    screen_after(pty, "<esc>", "random rolls 6");
    pty_mouse(pty, 4, 10, 21);
    screen_click(pty, "4 R random buys");
    screen_expect(pty, "turn 4 ·");
    screen_click(pty, "batch");
    screen_expect(pty, "Most wins");
}

TEST(a_large_ring_labels_its_squares_and_says_who_paid_whom)
{
    Pty *pty = screen_open(200, 55, SCRIPTED, "price 100");
    screen_after(pty, "l", "200 -100 for Teresina");
    screen_expect(pty, "[I] impulsive");
    screen_after(pty, "l", "240 +40 from demanding");
    screen_expect(pty, "260 -40 to impulsive");
    screen_click(pty, "Log");
    screen_expect(pty, "demanding rolls 4 and lands on Teresina. demanding pays");
}

TEST(six_players_and_seven_digits_stay_legible)
{
    Pty *pty = screen_open(80, 24,
                           "banco --seed 1 --rule order=fixed --random-board 1000000,1000000 "
                           "--balance 1000000 --bonus 1000000 "
                           "--players impulsive,demanding,cautious,random,random,cautious",
                           "q quit");
    screen_expect(pty, "IDCRAU");
    screen_expect(pty, "│1.0M/1.0M");
    screen_expect(pty, "1000000");
}

TEST(a_person_buys_passes_and_takes_advice)
{
    Pty *pty = screen_open(
        80, 24, "banco watch --seed 1 --rule order=fixed --players human,demanding --dice 4,1,6,1",
        "your turn");
    screen_expect(pty, "Buy Teresina for 100?");
    screen_after(pty, "a", "if you pass");
    screen_expect(pty, "follow the best plan");
    screen_after(pty, "y", "human buys Teresina for 100: your choice");
    screen_after(pty, "<end>", "Buy Belém for 160?");
    screen_after(pty, "<left>n", "lose your decisions");
    screen_after(pty, "n<home>", "Last time you bought.");
    screen_after(pty, "p", "human passes on Teresina");
    screen_after(pty, "<end>", "Buy Belém for 160?");
    screen_expect(pty, "140 left");
}

TEST(quitting_offers_to_save_a_persons_decisions)
{
    Pty *pty = screen_open(80, 24, SCRIPTED, "turn 0");
    screen_after(pty, "ti<enter>yq", "Save this match, with your decisions?");
    screen_after(pty, "<esc>t<end>", "· ended");
    pty_keys(pty, "qn");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "without your decisions");
}

TEST_LOOP(advice_shows_over_the_log_and_the_charts_too, 2)
{
    Pty *pty = screen_open(
        80, 24, "banco watch --seed 1 --rule order=fixed --players human,demanding --dice 4",
        "your turn");
    screen_after(pty, _i ? "<tab><tab><tab>" : "<tab><tab>",
                 _i ? "Chance of winning" : "tab charts");
    screen_after(pty, "a", "if you pass");
    screen_expect(pty, "Buy Teresina for 100?");
}

TEST(a_seat_is_taken_and_left_by_a_key)
{
    Pty *pty = screen_open(80, 24, SCRIPTED, "turn 0");
    screen_after(pty, "tc<enter>", "cautious (you)");
    screen_after(pty, "<end>", "Buy Maceió for 120?");
    screen_after(pty, "pt<end>", "· ended");
}

TEST(the_log_marks_where_the_given_dice_run_out)
{
    Pty *pty = screen_open(120, 24, SCRIPTED, "turn 0");
    screen_after(pty, "8<enter>", "The given dice and coins");
}

TEST(a_search_through_a_long_match_ends_with_a_notice)
{
    Pty *pty =
        screen_open(80, 24, "banco --seed 1 --players random:0,random:0 --rounds 300000", "turn 0");
    screen_after(pty, "}", "There is no later bankruptcy.");
    screen_after(pty, "}l", "turn 1 ·");
}

TEST(a_blank_row_parts_the_lanes_of_balances)
{
    Pty *pty = screen_open(120, 40, "banco --seed 42 --game 17", "turn 0");
    screen_at_rest(pty);
    const VTermPos first = screen_find(pty, "300┤"), zero = screen_find(pty, "  0┤");
    const int left = first.col + 4;
    ck_assert_uint_eq(pty_cell(pty, left, zero.row).chars[0], 0x2588); /* █ */
    ck_assert_uint_le(pty_cell(pty, left, zero.row + 1).chars[0], ' ');
    ck_assert_uint_eq(pty_cell(pty, left, zero.row + 2).chars[0], 'i'); /* impulsive */
}

static int ground_under(Pty *pty, const char *text)
{
    const VTermPos place = screen_find(pty, text);
    return pty_cell(pty, place.col, place.row).bg.indexed.idx;
}

/* Impulsive is the first of the players, whose tint is blue, but here it has the second seat. */
TEST(a_square_has_the_tint_of_its_owner_in_any_seat)
{
    Pty *pty = screen_open(80, 24, "banco --seed 42 --game 17", "turn 0");
    screen_after(pty, "g29<enter>", "turn 29");
    screen_at_rest(pty);
    ck_assert_int_eq(ground_under(pty, "Rio Branco"), 25);
    ck_assert_int_ne(ground_under(pty, "Teresina"), 25);
}
