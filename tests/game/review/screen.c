/* The review and the editor, through a terminal. */
#include "support/screen.h"
#include "support/run.h"
#include "support/test.h"

/* One round, in which the first player can buy Rio Branco for 90 and so fall behind. The rent of 34
 * cannot make up for it. */
#define ONE_ROUND "--seed 1 --rule order=fixed --rounds 1 --dice 3,1 --players "

TEST(the_end_of_a_match_offers_a_review_that_leads_back_to_the_mistake)
{
    Pty *pty = screen_open(80, 24, "banco watch " ONE_ROUND "human,random:0", "your turn");
    screen_after(pty, "y<end>", "Press r to review it");
    screen_after(pty, "r", "Passing was better, by 100.0");
    screen_expect(pty, "bought Rio Branco");
    screen_expect(pty, "assume that human follows the best plan");
    screen_after(pty, "<enter>", "Last time you bought.");
    screen_after(pty, "p<end>", "human wins on timeout");
    screen_after(pty, "r", "That was right, by 100.0");
}

TEST(the_other_answer_can_be_tried_in_a_strategys_place)
{
    Pty *pty = screen_open(80, 24, "banco review " ONE_ROUND "impulsive,random:0", "blunder");
    screen_after(pty, "<enter>", "impulsive bought here. Press p to pass");
    screen_after(pty, "p", "Its strategy decides from here on.");
    screen_after(pty, "<end>", "impulsive wins on timeout");
    screen_after(pty, "u<end>", "random:0 wins on timeout");
    screen_after(pty, "<tab><tab><tab>", "Chance of winning");
    screen_after(pty, "rf", "for impulsive");
    screen_expect(pty, "bought Rio Branco");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "Decisions, the worst first:");
}

TEST(trying_again_hides_the_answer_until_one_is_given)
{
    Pty *pty = screen_open(80, 24, "banco review " ONE_ROUND "impulsive,random:0", "blunder");
    screen_after(pty, "t", "It costs 90, its rent is 34, and buying leaves");
    assert_lacks(screen_at_rest(pty), "better");
    screen_after(pty, "y", "The same error again. Passing was better");
    screen_after(pty, "<enter>", "Right this time: 0 of 1.");
    screen_after(pty, "tp", "Right! Passing was better");
    screen_after(pty, "<enter>", "Right this time: 1 of 1.");
}

TEST(trying_again_shows_the_ring_where_there_is_room)
{
    Pty *pty = screen_open(80, 24, "banco review " ONE_ROUND "impulsive,random:0", "blunder");
    screen_after(pty, "t", "┃90/34");
    screen_expect(pty, "Buy it, or pass?");
    screen_after(pty, "y", "after passing.");
    screen_expect(pty, "within 50 rounds.");
    pty_resize(pty, 70, 24);
    screen_expect_gone(pty, "90/34");
    screen_expect(pty, "buying leaves 210.");
    screen_expect(pty, "The same error again.");
    pty_resize(pty, 140, 42);
    screen_expect(pty, "price 90");
    screen_expect(pty, "buying leaves 210.");
}

TEST(several_matches_lead_to_their_worst_decision)
{
    run_ok("sed 's/\"rounds\": 200/\"rounds\": 20/' \"$SOURCE\"/tests/game/watch/saved_match.json"
           " | tee a.json > b.json");
    Pty *pty = screen_open(80, 24, "banco review a.json b.json --rollouts 200", "b.json");
    screen_after(pty, "<tab>", "skill");
    screen_after(pty, "<tab><enter>", "Last time you");
    screen_after(pty, "<esc>", "review · 2 matches");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "A slip costs");
}

TEST(the_review_of_the_next_player_begins_at_its_worst_decision)
{
    /* Nothing earns rent, and impulsive can afford only one of its two purchases and still lead. */
    run_ok("for i in $(seq 20); do echo 10 0; done > flat");
    Pty *pty = screen_open(80, 24,
                           "banco review --board flat --players impulsive,random:0 --seed 1 "
                           "--rule order=fixed --rounds 2 --dice 1,1,2,5 --balance 315,300",
                           "impulsive buys Square 2");
    screen_after(pty, "<down>", "impulsive buys Square 4");
    screen_after(pty, "f", "for impulsive");
    screen_expect(pty, "impulsive buys Square 2");
}

TEST(the_decisive_rolls_fit_in_portuguese)
{
    Pty *pty = screen_open(
        80, 24, "LANGUAGE=pt banco review --seed 42 --game 3 --rounds 40 --rollouts 100", "perda");
    screen_after(pty, "<tab>", "lance decisivo");
    assert_lacks(screen_at_rest(pty), "…");
}

TEST(the_keys_work_while_a_review_is_under_way)
{
    Pty *pty = screen_open(80, 24, "banco review --seed 1 --rollouts 1000000 --threads 1",
                           "Trying both choices");
    screen_after(pty, "<esc>", "turn 0");
}

TEST(while_a_question_is_open_the_chances_are_those_after_the_die)
{
    /* The person's 3 brings an offer, which the best plan passes on. The other player owns the five
     * other squares in reach, so before the die the chance was one in six. */
    write_file("p.json", "{\"players\": [{\"name\": \"human\", \"balance\": 300, \"square\": 1},"
                         "{\"name\": \"random:0\", \"balance\": 299, \"square\": 10,"
                         "\"owns\": [2, 3, 5, 6, 7]}]}");
    Pty *pty = screen_open(80, 24, "banco watch --position p.json " ONE_ROUND "human,random:0",
                           "your turn");
    screen_expect(pty, ">99%");
    assert_contains(strstr(screen_at_rest(pty), "random:0"), "<1%");
}

TEST(an_edited_position_changes_the_chances_and_can_be_played_saved_and_batched)
{
    Pty *pty = screen_open(80, 24, "banco watch " ONE_ROUND "random:0,cautious:900", "turn 0");
    screen_after(pty, "x", "editing the position");
    screen_after(pty, "<tab>400<enter>", "cautious:900     400");
    screen_after(pty, "<right><right><right>g", "Its owner is cautious:900.");
    screen_after(pty, "<right>m", "100/40   ●C");
    assert_contains(strstr(screen_at_rest(pty), "C cautious:900"), ">99%");
    screen_after(pty, "$-5<enter>", "with a negative balance of -5");
    screen_after(pty, "o", "at least two players must still be in");
    screen_after(pty, "7<enter>u", "cautious:900     400");
    screen_after(pty, "s<enter>", "--position position.json");
    assert_contains(read_file("position.json"),
                    "{\"name\": \"cautious:900\", \"balance\": 400, \"square\": 5, \"owns\": [4]}");
    screen_after(pty, "<enter><right>", "random:0 pays 34 in rent");
    screen_after(pty, "b", "cautious:900, with 100.0%");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "position.json");
}

TEST(an_edit_is_never_lost_unasked_and_the_old_match_can_be_had_back)
{
    Pty *pty = screen_open(80, 24, "banco watch --seed 1 --rule order=fixed", "turn 0");
    screen_after(pty, "9<enter>xo<esc>", "Save this position before leaving it?");
    screen_after(pty, "<esc><enter>", "The match now starts here.");
    screen_after(pty, "q", "No command reopens an edited position. Save it?");
    screen_after(pty, "y<enter>", "banco watch match.json");
    assert_lacks(run_ok("banco trace match.json"), "demanding rolls");

    pty = screen_open(80, 24, "banco watch --seed 1 --rule order=fixed", "turn 0");
    screen_after(pty, "9<enter>xo<enter>u<home>", "turn 0");
}

TEST(a_game_picked_from_the_panel_returns_to_it_or_starts_a_batch_from_its_edit)
{
    Pty *pty = screen_open(80, 24, "banco batch --seed 1", "seed 1 · 300 games");
    screen_after(pty, "<enter><enter>", "turn 0");
    screen_after(pty, "b", "seed 1 · 300 games");
    screen_after(pty, "<enter>", "turn 0");
    screen_after(pty, "xob", "No command reopens an edited position.");
    screen_after(pty, "n", "from a position in round 1");
    screen_expect(pty, "seed 1 · 300 games");
}
