/* The board's editor, through a terminal. */
#include "support/screen.h"
#include "game/fixture.h"
#include "support/run.h"
#include "support/test.h"

static Pty *open_editor(const char *options)
{
    return screen_open(80, 24, line_format("banco design --seed 1 --games 2000 %s", options).text,
                       "1. Palmas  price 60  rent 18");
}

TEST(the_figures_follow_an_edit_beside_those_of_the_opened_board)
{
    const json_t *before = run_json("banco batch --seed 1 --games 2000 --format json");
    run_ok("banco board --format csv | sed s/60,18/60,400/ > edited.csv");
    const json_t *after =
        run_json("banco batch --seed 1 --games 2000 --format json --board edited.csv");
    Pty *pty = open_editor("");
    screen_after(pty, "<tab>400<enter>", "rent 18 → 400");
    screen_expect(pty,
                  line_format("%7.1f%7.1f%8.1f", number_in(before, "mean_rounds"),
                              number_in(after, "mean_rounds"),
                              number_in(after, "mean_rounds") - number_in(before, "mean_rounds"))
                      .text);
    screen_after(pty, "19<enter>", "rent 18 → 19");
    assert_contains(screen_at_rest(pty), "noise");
}

TEST(nudges_follow_the_step_and_undo_as_one)
{
    Pty *pty = open_editor("--step 5");
    screen_after(pty, "<tab>++", "rent 18 → 25");
    screen_after(pty, "<tab><tab>-", "price 60 → 55");
    screen_after(pty, "u", "price 60  rent 18 → 25");
    screen_after(pty, "u", "price 60  rent 18 ");
    assert_lacks(screen_copy(pty), "not saved");
    screen_after(pty, "u", "nothing to undo");
}

TEST(bad_answers_change_nothing)
{
    Pty *pty = open_editor("");
    screen_after(pty, "1000001<enter>", "Not changed: expected a whole number from 0");
    screen_after(pty, "m0<enter>", "Not changed: expected a whole number from 1");
    screen_after(pty, "rmore<enter>", "Not changed: expected a percentage");
    assert_lacks(screen_copy(pty), "not saved");
    screen_after(pty, "2000<enter>p100000<enter>", "would pass the limit");
}

static const char *const FILES[][2] = {{"mine.csv", "name,price,rent"}, {"mine.JSON", "{"}};

TEST_EACH(every_kind_of_edit_is_saved_and_reads_back, FILES)
{
    Pty *pty = open_editor("");
    screen_after(pty, "r150<enter>p50<enter>", "price 60 → 30  rent 18 → 27");
    screen_click(pty, "Macapá");
    screen_after(pty, "<enter>=Sé, \"velha\"<enter>", "3. =Sé");
    screen_after(pty, "x<left><left>x", "1. =Sé");
    screen_after(pty, "m450<enter>g80<enter>", "balance 300 → 450 · bonus 100 → 80");
    screen_after(pty, line_format("s%s<enter>", FILES[_i][0]).text, "with its starting balance");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    ck_assert_int_eq(strncmp(read_file(FILES[_i][0]), FILES[_i][1], strlen(FILES[_i][1])), 0);
    assert_contains(run_ok("banco board --format csv --board %s", FILES[_i][0]),
                    "\"'=Sé, \"\"velha\"\"\",38,33,450,80\n\"Boa Vista\",35,39,450,80\n"
                    "\"Palmas\",30,27,450,80\n");
}

TEST(what_is_kept_follows_its_square_in_a_swap)
{
    Pty *pty = open_editor("");
    screen_after(pty, "fx<right>x", "2. Palmas  price 70 → 60 (kept)");
    screen_after(pty, "<left>", "1. Boa Vista  price 60 → 70  rent");
}

TEST(leaving_with_unsaved_work_asks)
{
    Pty *pty = open_editor("");
    screen_after(pty, "+q", "Save the board first?");
    screen_after(pty, "<esc>", "q quit");
    pty_keys(pty, "qn");
    screen_expect_exit(pty, 0);
    screen_expect(pty, "60 → 61");
    screen_expect(pty, "This board was not saved.");
}

TEST(a_board_is_unsaved_again_once_its_file_is_replaced)
{
    Pty *pty = open_editor("");
    screen_after(pty, "+smine.csv<enter>", "Saved as mine.csv");
    write_file("mine.csv", "something else");
    screen_after(pty, "q", "Save the board first?");
}

TEST(a_match_and_the_panel_use_the_edited_board)
{
    Pty *pty = open_editor("");
    screen_after(pty, "777<enter>w", "round 0 of 1000");
    screen_expect(pty, "777");
    screen_after(pty, "<esc>", "price 60 → 777");
    screen_after(pty, "b", "capitals (edited)");
    /* While the batch is playing, Esc would only stop it. */
    screen_at_rest(pty);
    screen_after(pty, "<esc>", "price 60 → 777");
}

TEST(the_hint_can_be_applied)
{
    Pty *pty =
        screen_open(80, 24, "banco design --seed 1 --games 20000 --keep prices,1-3,5-20", "Hint:");
    screen_expect(pty, "Hint: raise the rent of square 4, Rio Branco, from 34");
    screen_expect(pty, "Helps:");
    screen_after(pty, "a", "4. Rio Branco  price 90 (kept)  rent 34 → ");
}

TEST(balancing_keeps_what_was_marked_lists_its_changes_and_can_be_undone)
{
    Pty *pty = open_editor("--bonus 20");
    screen_after(pty, "f<tab>f", "price 60 (kept)  rent 18 (kept)");
    screen_after(pty, "o", "w to watch a match.");
    screen_expect(pty, "price 60 (kept)  rent 18 (kept)");
    screen_after(pty, "c", "· changes");
    assert_lacks(screen_copy(pty), "Palmas");
    screen_after(pty, "<esc>", "not saved");
    screen_after(pty, "uc", "No price or rent was changed.");
    screen_after(pty, "<esc>", "No modest change"); /* and no word of the balancing */
}

TEST(balancing_can_be_stopped)
{
    Pty *pty = screen_open(80, 24, "banco design --even --seed 1 --games 5000000", "Balancing");
    screen_after(pty, " ", "o even out");
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
}

TEST(a_small_terminal_gets_the_figures_without_the_ring)
{
    Pty *pty = screen_open(44, 16, "banco design --seed 1 --games 1000", "1. Palmas");
    screen_after(pty, "<left>", "20. São Paulo");
    screen_expect(pty, "timeouts (over 2%)");
}

static const char *const MONKEYS[] = {
    "banco design --seed 1 --games 1000 --rounds 30",
    ("banco design --seed 2 --games 1000 --rounds 5 --even --step 1000000 --balance 1,2,3,4,5,6 "
     "--players random,random,cautious:5+demanding:5+random,impulsive,investor:30,thrifty:99"),
};

TEST_EACH(random_keys_clicks_and_resizes_break_nothing, MONKEYS)
{
    screen_monkey(MONKEYS[_i]);
}

TEST(the_length_and_the_largest_change_can_be_set_and_undone)
{
    Pty *pty = open_editor("");
    screen_after(pty, "d5<enter>", "(median > 5)");
    screen_after(pty, "d1000<enter>", "(median ≤ 1000)");
    screen_after(pty, "%25<enter>", "±25%");
    screen_after(pty, "uu", "(median > 5)");
    assert_lacks(screen_copy(pty), "±25%");
}

TEST(a_users_sheet_keeps_all_that_was_not_edited)
{
    write_board("own.csv", "\uFEFFMeu jogo\r\nNº;Aluguel;Bairro;Notas;Preço\r\n",
                "%4$d;R$ %3$d,00;%1$s;\"ver; \"\"%4$d\"\"\r\nhoje\";%2$d\r\n", "\r\nfim\r\n");
    run_ok("tail -n +7 own.csv >rest");
    Pty *pty = open_editor("--board own.csv");
    screen_after(pty, "65<enter>x<right>x", "2. Palmas");
    screen_after(pty, "s", "Save as: own.csv");
    screen_after(pty, "<enter>y", "Saved as own.csv");
    assert_contains(read_file("own.csv"), "\uFEFFMeu jogo\r\nNº;Aluguel;Bairro;Notas;Preço\r\n"
                                          "1;R$ 26,00;Boa Vista;\"ver; \"\"2\"\"\r\nhoje\";70\r\n"
                                          "2;R$ 18,00;Palmas;\"ver; \"\"1\"\"\r\nhoje\";65\r\n");
    run_ok("tail -n +7 own.csv | cmp - rest");
    screen_after(pty, "uug80<enter>s<enter>y", "with its starting balance");
    assert_contains(read_file("own.csv"), "Preço;lap_bonus\r\n"
                                          "1;R$ 18,00;Palmas;\"ver; \"\"1\"\"\r\nhoje\";60;80\r\n");
}

static const struct {
    const char *name, *before, *row, *after, *keys;
} NOT_WRITTEN_BACK[] = {
    {"own.csv", "t = [\n", "Casa('%1$s', %2$d, %3$d),\n", "]\n", "+s"},
    {"own.json", "[\n", "{\"name\": \"%1$s\", \"price\": %2$d, \"rent\": %3$d, \"x\": 1},\n", "]",
     "+s"},
    /* With no header, a column for the bonus could not be told from the others. */
    {"own.csv", "", "%1$s,%2$d,%3$d,azul\n", "", "g80<enter>s"},
};

TEST_EACH(a_file_that_would_lose_something_gets_a_new_name, NOT_WRITTEN_BACK)
{
    write_board(NOT_WRITTEN_BACK[_i].name, NOT_WRITTEN_BACK[_i].before, NOT_WRITTEN_BACK[_i].row,
                NOT_WRITTEN_BACK[_i].after);
    Pty *pty = open_editor(line_format("--board %s", NOT_WRITTEN_BACK[_i].name).text);
    screen_after(pty, NOT_WRITTEN_BACK[_i].keys, "Save as: own-2.csv");
}
