/* banco play, through a terminal and a pipe. */
#include "game/display/story.h"
#include "game/fixture.h"
#include "game/watch/score.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

/* One round, in which demanding buys nothing and keeps 250. Buying leaves 200 and loses for sure;
 * passing wins for sure. */
#define ONE_OFFER                                                                                  \
    "banco play --board flat --players human,demanding --balance 300,250 --rounds 1 --seed 1 "     \
    "--rule order=fixed"

static void write_flat_board(const char *row)
{
    run_ok("for i in $(seq 20); do echo %s; done > flat", row);
}

TEST(the_score_tells_wins_from_what_was_given_away_and_is_printed_on_leaving)
{
    write_flat_board("100 1");
    Pty *pty = screen_open(200, 50, ONE_OFFER, "you would have 200 left");
    screen_after(pty, "y", "You lose. demanding wins on timeout");
    screen_expect(pty, "Your costliest decision: buying Square");
    screen_expect(pty, "100.0 points");
    screen_after(pty, "n", "game 2");
    screen_expect(pty, "your turn");
    screen_after(pty, "n", "You win on timeout with the highest balance, 300.");
    screen_expect(pty, "no fault in your 1 decision.");
    screen_expect(pty, "Y You pass on Square");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "You have won 1 of 2 matches. Good play expects 2.0 wins");
    screen_expect(pty, "give away 50.0 points");
}

TEST(only_the_first_try_counts_and_there_is_no_going_back_before_it_is_over)
{
    write_flat_board("100 1");
    Pty *pty = screen_open(80, 24, ONE_OFFER " --rounds 2", "your turn");
    screen_after(pty, "y", "turn 2 · your turn");
    pty_keys(pty, "u<left><home>xt");
    assert_contains(screen_copy(pty), "turn 2 · your turn");
    screen_after(pty, "p", "You lose.");
    screen_after(pty, "<home>p<end>p<end>", "You win");
    screen_expect(pty, "Only your first try counts");
    screen_after(pty, "r", "review · seed 1");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "You have won 0 of 1 match.");
}

TEST(a_sure_result_is_skipped_and_the_saved_match_replays_it)
{
    Pty *pty = screen_open(80, 24, "banco play --balance 300,300,300,90000 --rounds 30 --seed 1",
                           "You are all but sure to win.");
    screen_after(pty, "<enter>", "You win");
    screen_expect(pty, "You skipped every offer");
    screen_after(pty, "s<enter>", "Saved.");
    const char *trace = run_ok("banco trace match.json");
    assert_contains(trace, "You win");
    assert_lacks(trace, "human");
    assert_contains(trace, "You buy");
    assert_contains(screen_after(pty, "r", "at the start"), "You skipped every offer");

    assert_contains(read_file("match.json"), "\"bought\": true, \"skipped\": true}");
    assert_contains(run_ok("banco review match.json"), "You skipped every offer");
}

TEST(the_review_of_a_match_is_the_one_that_scored_it)
{
    Pty *pty = screen_open(80, 24, "banco play --seed 3 --rounds 1", "your turn");
    screen_after(pty, "y<enter>", "You have won");
    screen_at_rest(pty);
    const size_t before = pty->written_size;
    screen_after(pty, "r", "at the start");
    const char *written = test_keep(strndup(pty->written + before, pty->written_size - before));
    assert_lacks(written, "Trying");
}

TEST(a_skipped_offer_is_not_called_the_persons_answer_until_it_is_given)
{
    write_flat_board("100 1");
    Pty *pty = screen_open(80, 24, ONE_OFFER, "all but sure to win");
    screen_after(pty, "<enter>", "You win");
    screen_after(pty, "<home>", "You skipped this offer.");
    screen_after(pty, "p<home>", "Last time you passed.");
    screen_after(pty, "r", "That was right, by 100.0 points.");
    screen_after(pty, "<esc>", "Last time you passed.");
    screen_after(pty, "u", "You skipped this offer.");
}

TEST(an_offer_shows_its_answers_and_how_to_save_though_the_result_is_sure)
{
    write_flat_board("100 1");
    Pty *pty = screen_open(80, 24, "LANGUAGE=pt " ONE_OFFER, "quase certa");
    screen_expect(pty, "s comprar  p recusar  a dica  S salvar");
    screen_after(pty, "<enter>", "Você vence");
    screen_after(pty, "r", "suas decisões");
}

TEST(the_score_has_a_later_match_though_an_earlier_one_has_no_review)
{
    Review first = {.job.subject = 0};
    Review second = {
        .job.subject = 1, .scores[1] = {.start = 0.4, .skill = -0.125}, .scored = true};
    ScoredMatch matches[] = {{.reviews = &(Reviews){.reviews = {&first}}},
                             {.reviews = &(Reviews){.reviews = {&second}}, .won = true}};
    ck_assert_str_eq(score_text(&(RunningScore){.matches = matches, .count = 2}).text,
                     "You have won 1 of 2 matches. Of the 1 reviewed so far: Good play expects 0.4 "
                     "wins from those seats. You give away 12.5 points of winning chance a match.");
}

TEST(a_person_who_is_out_is_told_and_has_lost)
{
    write_flat_board("10 50");
    Pty *pty = screen_open(80, 24,
                           "banco play --board flat --players impulsive,impulsive --seed 1 "
                           "--balance 9000,9000,1 --bonus 0 --rounds 50",
                           "q quit");
    screen_after(pty, "++++", "You are out, and lose.");
    screen_after(pty, "<enter>", "You lose. impulsive");
    screen_expect(pty, "You had nothing to decide");
    screen_expect(pty, "You have won 0 of 1 match.");
}

TEST(an_unfinished_match_does_not_count)
{
    Pty *pty = screen_open(80, 24, "banco play --seed 3 --rounds 20", "Buy Teresina for 100?");
    screen_expect(pty, "Rents within your next roll: 32 on a 1."); /* cautious has Aracaju */
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    assert_lacks(screen_expect(pty, "unfinished does not count"), "You have won");
}

TEST(the_rents_ahead_count_the_rolls_that_would_ruin_a_buyer)
{
    /* impulsive takes squares 4 and 6. The other, on 2, has 200, and 100 once it buys square 3. */
    Settings settings = flat_settings(100, 101, "impulsive,impulsive");
    Match match = scripted(&settings, "3121", "");
    play_turns(&match, 3);
    ck_assert_str_eq(story_rents_ahead(&match).text.text,
                     "Rents within your next roll: 101 on a 1, 101 on a 3. "
                     "If you buy, 2 rolls in 6 put you out.");

    settings = flat_settings(100, 100, "impulsive,impulsive");
    match = scripted(&settings, "3121", "");
    play_turns(&match, 3);
    ck_assert(!story_rents_ahead(&match).ruinous);
}

static const char *advice_on(Pty *pty)
{
    const char *figures = strstr(screen_after(pty, "a", "From 20000 games"), "if you buy");
    return test_keep(strndup(figures, strcspn(figures, "\n")));
}

TEST(strong_opponents_play_the_plan_that_solve_finds_and_are_saved_with_it)
{
    const char *settings = "--seed 3 --rounds 14";
    const json_t *solved =
        run_json("banco solve --for all --effort 10 --games 20000 --format json %s", settings);
    const Line entry = line_format("jaguar=%s", string_in(solved, "strategy"));
    const char *piped = run_ok("banco play --against strong --format jsonl %s", settings);
    assert_contains(piped, entry.text);

    Pty *pty = screen_open(80, 24, line_format("banco play --against strong %s", settings).text,
                           "Your opponents are strong");
    screen_expect(pty, "your turn");
    screen_after(pty, "S<enter>", "Saved.");
    ck_assert_str_eq(run_ok("banco trace match.json --format jsonl"), piped);

    /* The advice assumes the best plan against these opponents, and not the classic ones. */
    const char *advice = advice_on(pty);
    ck_assert_str_eq(advice, advice_on(screen_open(80, 24, "banco watch match.json", "your turn")));
}

/* Its script makes every search last far longer than a test. */
#define SLOW "--players human,script:slow.lua --rule order=fixed --seed 1"
static const char SLOW_SCRIPT[] = "for i = 1, 2000 do end return true";

TEST(the_match_does_not_wait_for_strong_opponents_and_says_who_plays)
{
    write_file("slow.lua", SLOW_SCRIPT);
    Pty *pty = screen_open(80, 24, "banco play --against strong " SLOW, "warm up with these");
    screen_expect(pty, "your turn");
    screen_after(pty, "y", "S slow");
    screen_expect(pty, "warm up with these");
}

TEST(a_chance_is_marked_until_it_is_final)
{
    write_file("slow.lua", SLOW_SCRIPT);
    screen_open(80, 24, "banco watch " SLOW, "~");
    Pty *pty = screen_open(80, 24, "banco watch --players human,random --rounds 5", "% ");
    assert_lacks(screen_at_rest(pty), "~");
}

TEST(a_pipe_gets_the_match_up_to_the_first_offer)
{
    const Run result = run("banco play --seed 3");
    ck_assert_int_eq(result.status, 0);
    assert_contains(result.out, "The order of play is cautious, demanding, you, impulsive.");
    assert_contains(result.out, "you have yet to decide on Teresina.");
    assert_contains(result.err, "on a terminal");
    assert_refused(run("banco play --against strng"), 2, "strong");
    assert_refused(run("banco play --players random,random,random,random,random,random"), 2,
                   "no seat is left for you");
    assert_refused(run("banco play --players you=random,cautious"), 2, "two players are called");
}

TEST(any_keys_leave_it_whole)
{
    screen_monkey("banco play --against strong --rounds 4 --seed 1");
}
