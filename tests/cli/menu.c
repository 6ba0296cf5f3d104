/* The menu, the commands that it runs, and the way back. */
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/menu_choices.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

static Pty *open_match(void)
{
    return screen_open(80, 24, "banco --seed 42", ": menu");
}

/* The words that the menu lists for a line, with the one that it chooses in brackets. */
static Line listed(const char *line)
{
    Choices choices = choices_for(line);
    Line words = {""};
    for (int i = 0; i < choices.count; i++)
        line_join(&words, " ",
                  line_format(i == choices.best && !choices.of_word ? "[%s]" : "%s",
                              choices.items[i].word)
                      .text);
    choices_free(&choices);
    return words;
}

static const char *const LISTS[][2] = {
    {"sw", "[sweep]"},
    {"BEST pl", "[solve]"},
    {"cake", "[cake]"},
    {"tra", "play rules [trace]"},
    {"zzz", ""},
    {"batch --bo", "--board --bonus"},
    {"banco batch --bo", "--board --bonus"},
    {"batch --board cap", "capitals capitals-even"},
    {"batch --board m", "my maps/ my board.csv"},
    {"batch --board my\\ maps/", "my maps/a.csv"},
    {"batch --players cautious,dem", "cautious,demanding"},
    {"open my\\ b", "my board.csv"},
};

TEST_EACH(the_list_follows_what_is_typed, LISTS)
{
    run_ok("mkdir 'my maps' && touch 'my maps/a.csv' 'my board.csv' .mine");
    const Line words = listed(LISTS[_i][0]);
    /* A description may match too, and such lines come and go with the commands. */
    if (strchr(LISTS[_i][1], '['))
        assert_contains(words.text, strchr(LISTS[_i][1], '['));
    else
        ck_assert_str_eq(words.text, LISTS[_i][1]);
}

TEST(every_command_answers_to_its_name)
{
    for (const Command *const *command = COMMANDS; *command; command++)
        assert_contains(listed((*command)->name).text, line_format("[%s]", (*command)->name).text);
}

TEST(arrows_typing_and_the_mouse_choose)
{
    Pty *pty = open_match();
    screen_after(pty, ":", "▸ Watch a match");
    screen_after(pty, "<pgdn><up>", "▸ Divide the Cake");
    screen_after(pty, "<enter>", "tick 0 of");
    screen_after(pty, ":statis<enter>", "seed 42 · 300 games");
    screen_after(pty, ":", "banco · menu");
    screen_click(pty, "The Game of Life");
    screen_expect(pty, "Generation  0");
}

TEST(escape_goes_back_to_the_screen_as_it_was)
{
    Pty *pty = open_match();
    screen_after(pty, "lllll", "turn 5 ·");
    const char *before = screen_at_rest(pty);
    screen_after(pty, ":", "banco · menu");
    screen_after(pty, "<esc>", "turn 5 ·");
    screen_after(pty, "?:odds<enter>", "odds");
    screen_expect_gone(pty, "banco · menu");
    screen_after(pty, "<esc>", "turn 5 ·");
    ck_assert_str_eq(screen_at_rest(pty), before);
}

TEST(tab_completes_names_options_values_and_paths)
{
    run_ok("banco board --board beaches --format csv > 'my board.csv'");
    Pty *pty = open_match();
    screen_after(pty, ":bat<tab>--boa<tab>ri<tab>", ": batch --board rivers _");
    screen_after(pty, "\x17my<tab>", ": batch --board my\\ board.csv _");
    screen_after(pty, "--bo<down><down><enter>", "--bonus _");
    screen_after(pty, "50<enter>", "board my board.csv · bonus 50");
}

static const char *const ERRORS[][2] = {
    {":batch --bord rivers<enter>", "did you mean '--board'?"},
    {":batch --board nowhere.csv<enter>", "nowhere.csv"},
    {":batch --games 0<enter>", "--games: "},
    {":bacth<enter>", "did you mean 'batch'?"},
    {":batch --board 'rivers<enter>", "close each quote"},
    {":batch --board $(pwd)<enter>", "close each quote"},
    {":batch --board -<enter>", "standard input"},
    {":referee nowhere.log<enter>", "No such file"},
};

TEST_EACH(an_error_stays_in_the_menu_and_ends_nothing, ERRORS)
{
    Pty *pty = open_match();
    assert_contains(screen_after(pty, ERRORS[_i][0], ERRORS[_i][1]), "banco · menu");
    screen_after(pty, "<esc>", "seed 42 · game 1");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
}

TEST(what_a_command_prints_goes_to_a_page_and_its_notes_to_the_footer)
{
    Pty *pty = open_match();
    screen_after(pty, ":board --game 2<enter>", "banco · board");
    assert_contains(screen_expect(pty, "\n --game changes nothing here"), "Palmas");
    screen_after(pty, ":batch --help<enter>", "Usage: banco batch");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect_restored(pty);
}

TEST(long_work_shows_its_progress_and_escape_stops_it)
{
    Pty *pty = open_match();
    screen_after(pty, ":batch --games 1e12 --format text<enter>", "esc stop");
    screen_after(pty, "<esc>", "Timeouts");
    /* The stop does not outlive its command. */
    assert_lacks(screen_after(pty, ":batch --format text<enter>", "seed 42 · 300 games"),
                 "partial");
}

TEST(ctrl_c_during_long_work_ends_the_program_and_restores_the_terminal)
{
    Pty *pty = open_match();
    screen_after(pty, ":batch --games 1e12 --format text<enter>", "esc stop");
    kill(pty->pid, SIGINT);
    screen_expect_exit(pty, 130);
    screen_expect_restored(pty);
}

#define SETTINGS                                                                                   \
    "--seed 7 --board rivers --players ana=cautious:20,random --balance 400,500 --bonus 70 "       \
    "--rounds 90 --rule zero=out"

/* What is typed after SETTINGS, and the options that a shell would need for the same. */
static const char *const CARRIED[][2] = {
    {"", SETTINGS},
    {"--board beaches --rounds 1000", SETTINGS " --board beaches --rounds 1000"},
    {"--rule rent=capped --seed 8", SETTINGS " --rule rent=capped --seed 8"},
    {"--balance 200", SETTINGS " --balance 200"},
    {"--players impulsive,demanding,random",
     SETTINGS " --players impulsive,demanding,random --balance 300"},
};

TEST_EACH(settings_carry_past_the_other_models_and_options_change_them, CARRIED)
{
    Pty *pty = screen_open(140, 30, "banco " SETTINGS, ": menu");
    screen_after(pty, ":life<enter>", "Generation  0");
    screen_after(pty, line_format(":batch --format text %s<enter>", CARRIED[_i][0]).text,
                 "banco · batch");
    const char *expected = run_ok("banco batch %s", CARRIED[_i][1]);
    for (Line row; text_wrap(&expected, 130, &row);)
        screen_expect(pty, row.text);
}

TEST(a_boards_own_money_goes_with_it)
{
    run_ok("banco design --balance 450 --bonus 30 --format csv --seed 1 > rich.csv");
    Pty *pty = screen_open(80, 24, "banco --board rich.csv", "starts with 450");
    screen_after(pty, ":batch<enter>", "board rich.csv · balance 450 · bonus 30");
    screen_after(pty, ":batch --board rivers<enter>", "board rivers\n");
    screen_after(pty, ":batch --board rich.csv --balance 200 --bonus 5<enter>",
                 "board rich.csv · balance 200 · bonus 5");
    screen_after(pty, ":batch --board rivers<enter>", "board rivers · balance 200 · bonus 5");
}

TEST(a_person_is_replaced_where_nobody_can_be_asked)
{
    Pty *pty = screen_open(80, 24, "banco --players human,cautious", ": menu");
    screen_after(pty, ":batch<enter>", "\n human plays as impulsive");
}

TEST(a_player_who_is_no_longer_you_is_not_called_so)
{
    Pty *pty = screen_open(120, 24, "banco --players you=human,cautious", ": menu");
    const char *screen = screen_after(pty, ":batch<enter>", "human plays as impulsive");
    assert_contains(screen, "I impulsive");
}

TEST(the_settings_of_other_screens_accuse_no_log_and_outlast_it)
{
    run_ok("python3 $SOURCE/examples/solution.py 1 >game.log");
    Pty *pty = screen_open(120, 24, "banco --bonus 110 --players human,cautious:20", ": menu");
    screen_after(pty, ":open game.log<enter>", "No fault in 300 games");
    screen_expect(pty, "your settings do not apply here");
    screen_after(pty, ":referee game.log --bonus 50<enter>", "A lap pays the wrong amount");
    screen_after(pty, ":setup<enter>", "--bonus 110");
}

TEST(the_way_back_is_bounded_but_keeps_unsaved_work)
{
    Pty *pty = screen_open(80, 24, "banco odds", ": menu");
    screen_after(pty, ":life<enter>n ", "Population  1\n");
    for (int game = 1; game <= 12; game++)
        screen_after(pty, line_format(":watch --game %d<enter>", game).text,
                     line_format("· game %d ", game).text);
    for (int game = 11; game >= 5; game--)
        screen_after(pty, "<esc>", line_format("· game %d ", game).text);
    screen_after(pty, "<esc>", "Population  1\n");
}

TEST(the_way_back_always_ends_at_the_command_of_the_shell)
{
    Pty *pty = screen_open(80, 24, "banco watch --seed 1 --game 77", ": menu");
    for (int game = 1; game <= 9; game++)
        screen_after(pty, line_format(":watch --game %d<enter>", game).text,
                     line_format("· game %d ", game).text);
    for (int game = 8; game >= 2; game--)
        screen_after(pty, "<esc>", line_format("· game %d ", game).text);
    screen_after(pty, "<esc>", "· game 77 ");
}

TEST(design_refuses_a_random_board_that_was_carried)
{
    Pty *pty = screen_open(80, 24, "banco --random-board 100-300,10-60", ": menu");
    screen_after(pty, ":design<enter>", "design needs one board");
    screen_after(pty, " --board rivers<enter>", "o even out");
}

TEST(quitting_asks_about_unsaved_work_further_down)
{
    Pty *pty = screen_open(80, 24, "banco design --games 1000", ": menu");
    screen_after(pty, "+:odds<enter>q", "Save the board first?");
    screen_after(pty, "ymine.csv<enter>", "Saved as mine.csv");
    screen_expect_exit(pty, 0);
    assert_contains(read_file("mine.csv"), "Palmas");
}

TEST(each_open_command_leaves_its_own_farewell_once)
{
    Pty *pty = open_match();
    screen_after(pty, ":batch<enter>", "Most wins");
    screen_after(pty, ":watch --game 2<enter>", "· game 2 ");
    pty_resize(pty, 80, 50);
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    const char *first = strstr(pty_text(pty), "banco watch --seed 42 --game 1\n");
    ck_assert_ptr_nonnull(first);
    assert_lacks(first + 1, "banco watch --seed 42 --game 1\n");
    assert_contains(first, "banco watch --seed 42 --game 2");
}

TEST(a_paste_is_one_line_of_text_and_runs_nothing)
{
    Pty *pty = open_match();
    pty_type_at_once(pty, "\033[200~q\033[201~");
    screen_expect(pty, "Nothing here takes pasted text.");
    screen_after(pty, ":", "banco · menu");
    pty_type_at_once(pty, "\033[200~banco batch --board rivers\nq\n\033[201~");
    screen_expect(pty, ": banco batch --board rivers_");
    screen_after(pty, "<enter>", "Most wins");
}

TEST(the_names_are_the_same_in_portuguese)
{
    Pty *pty = screen_open(80, 24, "LANGUAGE=pt banco --seed 42", ": menu");
    screen_after(pty, ":estatisticas", "▸ Estatísticas de 300 partidas");
    screen_after(pty, "\x15odds", "▸ A chance de um encontro");
}

TEST(json_is_in_english_and_leaves_the_screens_in_portuguese)
{
    Pty *pty = screen_open(80, 24, "LANGUAGE=pt banco --seed 42", ": menu");
    screen_after(pty, ":batch<enter>", "%");
    const char *before = screen_at_rest(pty);
    screen_after(pty, ":batch --format json<enter>", "\"seed\"");
    pty_keys(pty, "<esc>");
    screen_expect_gone(pty, "\"seed\"");
    ck_assert_str_eq(screen_at_rest(pty), before);
}

TEST(a_sweep_notes_a_limit_that_is_given_and_not_one_that_is_carried)
{
    Pty *pty = screen_open(80, 24, "banco --seed 1 --rounds 50", ": menu");
    screen_after(pty, ":sweep --vary rounds=5:10:5 --games 20<enter>", "limit 5: ");
    assert_lacks(screen_at_rest(pty), "changes nothing");
    screen_after(pty, ":sweep --vary rounds=5:10:5 --games 20 --rounds 9<enter>",
                 "--rounds changes nothing here");
}

/* Ctrl-U first erases what the monkey may have typed in the menu. */
#define GO(line) "\025:\025" line "<enter>"

TEST(the_menu_and_the_forms_survive_a_monkey)
{
    static const char *const phrases[] = {GO("watch"),
                                          GO("setup"),
                                          GO("setup"),
                                          GO("play"),
                                          GO("league --games 1"),
                                          GO("sweep"),
                                          GO("solve"),
                                          GO("open"),
                                          GO("rules"),
                                          GO("batch"),
                                          GO("design"),
                                          GO("life"),
                                          GO("odds"),
                                          GO("cake"),
                                          GO("board"),
                                          GO("referee"),
                                          GO("open a.log"),
                                          ":batch --<tab>",
                                          ":",
                                          "\033[200~1,2\n3,4\033[201~"};
    /* Open can climb out of a folder, so there are more above than it will ever climb. */
    for (int depth = 0; depth < 100; depth++)
        ck_assert(mkdir("d", 0700) == 0 && chdir("d") == 0);
    run_ok("banco board --format csv > board.csv; banco trace --seed 1 --format jsonl > a.log");
    screen_monkey_typing("banco --seed 42 --rounds 50", phrases, COUNT_OF(phrases));
}
