/* Saving a match from the viewer, and opening it again. */
#include "game/fixture.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

#define PLAYED "banco watch --seed 1 --rule order=fixed --players human,demanding --dice 4,1,6,1"

/* Without the footer, which offers undo only to whoever made the decisions. */
static const char *body_at_rest(Pty *pty)
{
    char *screen = test_keep(strdup(screen_at_rest(pty)));
    *strstr(screen, "→/← step") = '\0';
    *strrchr(screen, '\n') = '\0';
    return screen;
}

TEST_LOOP(reopening_at_a_random_turn_gives_the_same_screen_and_the_same_future, 3)
{
    Random random = {.key = (uint64_t)_i};
    write_board("b.txt", "", "%1$s,%2$d,%3$d\n", "");
    const Line command = line_format("banco watch --seed %d --board b.txt --rounds 30 --dice 1,2 "
                                     "--balance 900,800,700,600",
                                     _i);
    Pty *first = screen_open(120, 24, command.text, "turn 0");
    screen_after(first, "tc<enter>", "cautious (you)");
    for (int i = 0; i < 3; i++)
        pty_keys(first, random_below(&random, 2) ? "<end>y" : "<end>p");
    const uint32_t turn = 1 + random_below(&random, 20);
    screen_after(first, line_format("t%u<enter>", turn).text, line_format("turn %u ·", turn).text);
    const char *before = body_at_rest(first);
    screen_after(first, "s<enter>", "banco watch match.json");
    run_ok("rm b.txt");

    Pty *second = screen_open(120, 24, "banco watch match.json", "q quit");
    ck_assert_str_eq(body_at_rest(second), before);
    screen_after(first, "<end>", "· ended");
    screen_after(second, "<end>", "· ended");
    ck_assert_str_eq(body_at_rest(second), body_at_rest(first));
}

TEST(the_question_on_quitting_saves_and_asks_before_it_replaces)
{
    write_file("match.json", "old");
    Pty *pty = screen_open(80, 24, PLAYED, "your turn");
    screen_after(pty, "yq", "Save this match, with your decisions?");
    screen_after(pty, "y<enter>", "match.json exists. Replace it?");
    screen_after(pty, "n", "q quit");
    ck_assert_str_eq(read_file("match.json"), "old");
    screen_after(pty, "qyno/such<enter>", "Not saved");
    pty_keys(pty, "qymy game<enter>");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "banco watch 'my game'\n");
    assert_contains(run_ok("banco trace 'my game'"), "human buys Teresina");
}

TEST(a_saved_match_is_left_without_a_question_until_it_changes)
{
    Pty *pty = screen_open(80, 24, PLAYED, "your turn");
    screen_after(pty, "ys<enter>", "Saved.");
    screen_after(pty, "<end>pq", "Save this match");
    pty_keys(pty, "<esc>uq");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "banco watch match.json\n");
}

TEST(a_match_is_unsaved_again_once_a_picture_replaces_its_file)
{
    Pty *pty = screen_open(80, 24, PLAYED, "your turn");
    screen_after(pty, "ys<enter>", "Saved.");
    screen_after(pty, "ematch.json<enter>", "Replace it?");
    screen_after(pty, "y", "Saved as match.json");
    screen_after(pty, "q", "Save this match");
    pty_keys(pty, "n");
    screen_expect_exit(pty, 0);
    assert_lacks(pty_text(pty), "banco watch match.json");
}

TEST(a_match_is_unsaved_again_once_a_position_replaces_its_file)
{
    Pty *pty = screen_open(80, 24, PLAYED, "your turn");
    screen_after(pty, "ys<enter>", "Saved.");
    screen_after(pty, "xsmatch.json<enter>y", "Use it with --position");
    screen_after(pty, "q", "Save this match");
}

TEST(with_too_many_dice_for_a_command_it_offers_to_save)
{
    run_ok("yes 3 | head -n 70000 > dice");
    Pty *pty = screen_open(80, 24, "banco watch --seed 1 --dice dice", "turn 0");
    screen_after(pty, "q", "No command can reopen this match. Save it?");
    pty_keys(pty, "y<enter>");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "banco watch match.json\n");
    ck_assert_uint_eq(strlen(string_in(run_json("cat match.json"), "dice")), 2 * 70000 - 1);
}

TEST(undo_brings_back_the_decisions_that_another_answer_dropped)
{
    Pty *pty = screen_open(80, 24, PLAYED, "your turn");
    screen_after(pty, "y<end>y<home>p", "Press u to bring them back.");
    screen_after(pty, "u", "Last time you bought.");
    screen_after(pty, "3<enter>", "human buys Belém");
}

TEST(a_board_from_a_pipe_cannot_be_reopened_and_it_says_so)
{
    Pty *pty = screen_open(80, 24, "bash -c 'banco --board <(banco board --format csv)'", "q quit");
    screen_after(pty, "q", "No command can reopen this match. Save it?");
    pty_keys(pty, "n");
    screen_expect_exit(pty, 0);
    assert_lacks(screen_expect(pty, "no file holds its board"), "banco watch");
}

TEST(the_printed_command_spells_out_what_a_terminal_would_obey)
{
    write_board("a\xC2\x9B"
                "b\xE2\x80\xAE"
                "é\xE2\x80\xAC",
                "", "%2$d %3$d\n", "");
    Pty *pty = screen_open(160, 24, "banco --seed 1 --board a*", "q quit");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "--board 'a'$'\\302'''$'\\233''b'$'\\342'''$'\\200'''$'\\256''é");
}

TEST(in_portuguese_s_buys_at_an_offer_so_only_a_capital_is_shown_for_saving)
{
    Pty *pty = screen_open(80, 24, "LANGUAGE=pt_BR " PLAYED, "s comprar");
    screen_expect(pty, "S salvar");
    screen_after(pty, "s", "compra Teresina");
    screen_expect(pty, "S maiúsculo salva");
    screen_after(pty, "<end>", "S salvar");
    screen_after(pty, "s", "compra Belém");
    screen_expect(pty, "S salvar");
    screen_after(pty, "s", "Salvar como");
}

TEST(open_knows_a_match_with_megabytes_of_dice)
{
    run_ok("yes 3 | head -n 900000 > dice");
    Pty *pty = screen_open(80, 24, "banco watch --seed 1 --dice dice", "turn 0");
    screen_after(pty, "7<enter>s<enter>", "Saved.");
    screen_after(pty, "<home>", "turn 0");
    screen_after(pty, ":open match.json<enter>", "turn 7");
}

TEST(labels_plans_and_a_drawn_board_are_saved_and_printed)
{
    const char *options =
        "--seed 3 --game 2 --random-board 100-300:10,10-30% --same-board --players 'Zé Maria="
        "investor:20+early:5,plan:0/x/0/x/0/x/0/x/0/x/0/x/0/x/0/x/0/x/0/150,thrifty' "
        "--balance 500,300,200 --rounds 40";
    Pty *pty = screen_open(240, 24, line_format("banco watch %s", options).text, "q quit");
    screen_after(pty, "s<enter>", "Saved.");
    pty_keys(pty, "nuq");
    screen_expect_exit(pty, 0);
    ck_assert_str_eq(run_ok("banco trace match.json --format jsonl"),
                     run_ok("banco trace %s --format jsonl", options));

    pty = screen_open(240, 24, line_format("banco watch %s", options).text, "q quit");
    pty_keys(pty, "q");
    screen_expect(pty, line_format("banco watch %s\n", options).text);
}

TEST(e_exports_the_balances_and_the_chances)
{
    Pty *pty = screen_open(80, 24, "banco watch --seed 1 --rounds 20", "turn 0");
    screen_after(pty, "e", "There is nothing to draw yet.");
    screen_after(pty, "9<enter>e<enter>", "Saved as match.svg.");
    assert_contains(read_file("match.svg"), "After turn 9, ");
    assert_contains(read_file("match.svg"), "rent 140");
}
