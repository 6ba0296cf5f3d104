/* The form of setup, sweep and solve, and the card of the rules, through a terminal. */
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

static Pty *open_setup(const char *options)
{
    return screen_open(80, 24, line_format("banco setup --seed 7 %s", options).text, "time out");
}

/* The row that the form should show for the timeouts, from what the command prints. */
static Line timeouts_of(const char *command)
{
    const char *share = strchr(run_ok("%s | grep 'ran to the end'", command), '(') + 1;
    return line_format("%.*s time out", (int)strcspn(share, ")"), share);
}

TEST(the_answers_follow_each_change_and_are_those_of_the_command_shown)
{
    Pty *pty = open_setup("");
    screen_expect(pty, timeouts_of("banco batch --seed 7").text);
    screen_after(pty, "<enter>rivers<enter>", "$ banco batch --board rivers --seed 7");
    screen_expect(pty, timeouts_of("banco batch --board rivers --seed 7").text);
    screen_after(pty, "u<down><down><down>+", "Buys only if at least 90 is left after paying.");
    screen_after(pty, "<end><up><up><up><up><right>", "A player left with exactly 0 is out too.");
    const char *command =
        "banco batch --players impulsive,demanding,cautious:90,random --rule zero=out --seed 7";
    pty_resize(pty, 120, 30);
    screen_expect(pty, command);
    screen_expect(pty, timeouts_of(command).text);
    screen_after(pty, "w", "game 1");
    screen_expect(pty, "cautious:90");
}

TEST(players_are_added_renamed_tuned_and_removed)
{
    Pty *pty = open_setup("--players impulsive,cautious --balance 100,200");
    screen_after(pty, "<down><del>", "a game needs at least 2 players");
    screen_click(pty, "+ add a player");
    screen_expect(pty, "--players impulsive,cautious,demanding --balance 100,200,200");
    screen_after(pty, "rana<enter>", "cautious,ana=demanding ");
    screen_after(pty, "35<enter>", "ana · Buys only if the rent is above 35.");
    screen_after(pty, "<up><del>", "--players impulsive,ana=demanding:35 --balance 100,200 ");
    screen_after(pty, "<right>", "ana=cautious ");
    pty_keys(pty, "<up>");
    screen_after(pty, "<enter>early:3+thrifty<enter>", "until round 3");
}

TEST(each_player_keeps_its_balance_when_another_is_removed)
{
    Pty *pty = open_setup("--players impulsive,cautious,random --balance 100,200,400");
    screen_after(pty, "<down><del>", "--players cautious,random --balance 200,400 ");
}

TEST(the_arrows_pass_over_a_second_human)
{
    Pty *pty = open_setup("--players impulsive,random");
    screen_after(pty, "<down><left>", "--players human,random ");
    screen_after(pty, "<down><enter>impulsive<enter>", "--players human,impulsive ");
    screen_after(pty, "<left>", "--players human,early ");
}

TEST(the_seed_goes_by_one_and_a_refusal_leaves_nothing_to_undo)
{
    Pty *pty = open_setup("");
    screen_after(pty, "<end><up><enter>x<enter>", "Not changed");
    screen_after(pty, "u", "There is nothing to undo.");
    screen_after(pty, "<right>", "$ banco batch --seed 8");
}

TEST(a_script_is_added_by_its_file)
{
    write_file("shy.lua", "return false");
    Pty *pty = open_setup("--players impulsive,cautious");
    screen_after(pty, "<down><down><enter>script:shy.lua<enter>", "by a script");
    screen_expect(pty, timeouts_of("banco batch --seed 7 --players impulsive,script:shy.lua").text);
}

TEST(a_refused_value_changes_nothing_and_comes_back_to_be_corrected)
{
    Pty *pty = open_setup("");
    screen_after(pty, "<enter>river<enter>", "no such file or shipped board");
    screen_expect(pty, "$ banco batch --seed 7");
    screen_after(pty, "<end>s<enter>", "--board rivers");
    screen_after(pty, "<down>rdemanding<enter>", "two players are called 'demanding'");
    screen_after(pty, "<esc>", "q quit");
    screen_click(pty, "start with");
    screen_after(pty, "0<enter>", "'0' is not a whole number from 1 to 1000000");
    screen_after(pty, "<right>", "--balance 310");
    screen_after(pty, "<del>", "$ banco batch --board rivers --seed 7");
}

TEST(a_board_may_be_random_and_a_file_stays_among_the_choices)
{
    run_ok("banco board --board beaches --format csv > mine.csv");
    Pty *pty = open_setup("--board mine.csv");
    screen_after(pty, "<left>", "--random-board 100-300:10,10-100:5 --seed");
    screen_after(pty, "<down><down><enter>", "--same-board");
    screen_after(pty, "<home><right>", "$ banco batch --board mine.csv --seed 7");
}

TEST(a_large_terminal_shows_the_board_as_a_ring)
{
    Pty *pty = screen_open(200, 55, "banco setup --seed 7", "1 Palmas");
    screen_expect(pty, "I · C R");
    screen_expect(pty, "D Buys only if the rent is above 50.");
}

TEST(a_sweep_asks_what_to_vary_and_a_value_opens_its_panel)
{
    Pty *pty = screen_open(80, 24, "banco sweep --seed 1 --games 200",
                           "$ banco sweep --games 200 --vary demanding=0:100:10 --seed 1");
    screen_after(pty, "<right>", "--vary cautious=0:200:20");
    screen_after(pty, "<down><down><left>", "cautious=0:180:20");
    screen_after(pty, "<down>90<enter> ", "The best for cautious");
    screen_after(pty, "<end><enter>", "cautious:180");
    screen_after(pty, ":rules<enter>", "at least 180 is left");
    ck_assert_int_eq(run("banco sweep").status, 2);
}

TEST(a_sweep_that_cannot_be_played_says_why_on_the_form)
{
    Pty *pty = screen_open(80, 24, "banco sweep --seed 1", "nothing else");
    screen_click(pty, "and also");
    screen_after(pty, "<right> ", "is given twice");
}

TEST(solve_from_the_menu_asks_whose_plan_to_find)
{
    Pty *pty = open_setup("");
    screen_after(pty, ":solve<enter>", "$ banco solve --for 4 --seed 7");
    screen_after(pty, "<left>", "◂ cautious ▸");
    screen_after(pty, "<down>1<enter><up><enter>", "solve for cautious");
}

TEST(solve_can_be_asked_what_everyone_should_play)
{
    Pty *pty = open_setup("--rounds 5");
    screen_after(pty, ":solve<enter>", "$ banco solve --for 4");
    screen_after(pty, "<right>", "◂ everyone ▸");
    screen_after(pty, "<down>1<enter>", "--for all --effort 1");
    screen_after(pty, " ?", "if everyone adapts");
}

TEST(a_position_stays_on_the_form_and_gives_the_balances)
{
    write_file("late.json", "{\"round\": 9, \"next\": \"random\", \"players\": ["
                            "{\"name\": \"cautious\", \"balance\": 500, \"square\": 1},"
                            "{\"name\": \"random\", \"balance\": 5, \"square\": 2}]}");
    Pty *pty = screen_open(160, 24, "banco setup --seed 1 --players cautious,random --balance 400",
                           "time out");
    screen_after(
        pty, ":sweep --games 20 --position late.json<enter>",
        "--position late.json --vary cautious=0:200:20 --players cautious,random --seed 1");
    assert_lacks(screen_at_rest(pty), "time out");
    screen_after(pty, " ", "The best for cautious");
    screen_expect(pty, "from a position in round 9");
}

TEST(the_card_fits_80_by_24_and_tells_the_settings)
{
    const char *const commands[] = {"banco rules", "LANGUAGE=pt banco rules"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        screen_open(80, 24,
                    line_format("%s --players impulsive,demanding,cautious,random,early,human "
                                "--rule zero=out",
                                commands[i])
                        .text,
                    "●");
    const char *text = run_ok("banco rules --bonus 70 --rule zero=out --players ana=thrifty:90,"
                              "random | tr '\\n' ' '");
    assert_contains(text, "a lap pays 70");
    assert_contains(text, "exactly 0 is out too");
    assert_contains(text, "ana         Buys only if the price is 90 or less.");
    assert_contains(run_ok("banco batch --help"), "demanding   Buys only if the rent is above 50.");
}

TEST(the_first_frame_points_to_the_card_and_the_card_to_the_form)
{
    Pty *pty = screen_open(80, 24, "banco --seed 1", "New here? Press i for the rules.");
    screen_after(pty, "i", "How to read a square");
    screen_after(pty, "c", "$ banco batch --seed 1");
}

TEST(help_says_what_the_screen_is_for_before_its_keys)
{
    Pty *pty = screen_open(80, 24, "banco odds", "q quit");
    pty_keys(pty, "?");
    ck_assert_int_lt(screen_find(pty, "1 in 27").row, screen_find(pty, "Keys").row);
}

TEST(setup_survives_random_input)
{
    screen_monkey("banco setup --seed 1");
}

TEST(the_form_of_a_sweep_survives_random_input)
{
    screen_monkey("banco sweep --seed 1 --games 5");
}

/* Ctrl-U first erases what the monkey may have typed in the menu. */
static const char *const FROM_THE_MENU[] = {"\025:\025solve<enter>", "\025:\025league<enter>"};

TEST_EACH(the_forms_of_solve_and_the_league_survive_random_input, FROM_THE_MENU)
{
    screen_monkey_typing("banco rules --seed 1 --rounds 5", &FROM_THE_MENU[_i], 1);
}
