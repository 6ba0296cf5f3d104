/* banco design, without a terminal. */
#include "game/fixture.h"
#include "support/run.h"
#include "support/test.h"

#define QUICK "--seed 1 --games 1000 --bonus 20"

TEST(the_figures_are_those_that_batch_gives_on_the_printed_board)
{
    run("banco design --even " QUICK " --format json > even.json");
    json_t *design = run_json("cat even.json");
    json_t *before = run_json("banco batch " QUICK " --format json");
    json_t *after = run_json("banco batch --seed 1 --games 1000 --board even.json --format json");
    ck_assert(json_equal(json_object_get(design, "before"), before));
    ck_assert(json_equal(json_object_get(json_object_get(design, "after"), "players"),
                         json_object_get(after, "players")));
    ck_assert_uint_gt(json_array_size(json_object_get(design, "changes")), 0);
    ck_assert_str_eq(run("banco design --even " QUICK " --format csv").out,
                     run_ok("banco board --board even.json --format csv"));
}

TEST(a_goal_out_of_reach_gives_the_nearest_board_and_status_3)
{
    const char *command = "banco design --even --seed 1 --games 2000 --keep prices --keep rents";
    const Run text = run("%s", command);
    ck_assert_int_eq(text.status, 3);
    assert_contains(text.out, "not even: demanding wins");
    assert_contains(text.out, "The goal was not reached");
    const Run json = run("%s --format json", command);
    ck_assert_int_eq(json.status, 3);
    assert_contains(json.out, "\"reached\": false");
    const Run csv = run("%s --format csv", command);
    ck_assert_int_eq(csv.status, 3);
    ck_assert_str_eq(csv.out, run_ok("banco board --format csv"));
    assert_contains(csv.err, "The goal was not reached");
}

TEST(a_pipe_gets_the_figures_and_a_hint_that_respects_keep)
{
    const char *command = "banco design --seed 1 --games 20000 --keep prices,1-3,5-20 --step 10";
    assert_contains(run_ok("%s", command),
                    "Hint: raise the rent of square 4, Rio Branco, from 34 to");
    const json_t *hint = json_object_get(run_json("%s --format json", command), "hint");
    ck_assert_double_eq(number_in(hint, "square"), 4);
    ck_assert_int_eq((int)number_in(hint, "to") % 10, 0);
}

TEST(the_shipped_even_board_is_even_and_is_left_alone)
{
    const char *report = run_ok("banco design --even --board capitals-even --seed 7");
    assert_contains(report, "Every share is within 1 point of 25%.");
    assert_contains(report, "within the limit");
    assert_contains(report, "No price or rent was changed.");
}

TEST(a_picture_shows_the_board_and_the_verdict)
{
    const char *picture = run_ok("banco design --seed 1 --games 2000 --format svg");
    assert_contains(picture, "not even: demanding");
    assert_contains(picture, "price 290");
}

static const char *const FORMATS[] = {"csv", "json"};

TEST_EACH(a_board_carries_its_balance_and_bonus_and_options_override_them, FORMATS)
{
    run_ok("banco design --games 1000 --balance 450 --bonus 0 --format %s > b", FORMATS[_i]);
    const char *batch = "banco batch --games 1 --format json --board b";
    const json_t *own = json_object_get(run_json("%s", batch), "settings");
    ck_assert_double_eq(number_in(own, "balance"), 450);
    ck_assert_double_eq(number_in(own, "bonus"), 0);
    const json_t *given =
        json_object_get(run_json("%s --balance 300 --bonus 100", batch), "settings");
    ck_assert_double_eq(number_in(given, "balance"), 300);
    ck_assert_double_eq(number_in(given, "bonus"), 100);
}

TEST(a_spreadsheet_may_move_the_money_but_not_contradict_it)
{
    write_board("b", "Lap Bonus;name;price;rent\r\n", "R$ 1.200,00;%1$s;%2$d;%3$d\r\n", "");
    assert_contains(run_ok("banco board --board b"), "bonus 1200");
    write_board("b", "name,price,rent,lap_bonus\n", "%1$s,%2$d,%3$d,%4$d\n", "");
    assert_refused(run("banco board --board b"), 1, "b:3: lap_bonus differs");
    write_board("b", "name,price,rent,starting_balance\n", "%1$s,%2$d,%3$d,0\n", "");
    assert_refused(run("banco board --board b"), 1, "b:2: starting_balance must be");
}

static const char *const REFUSALS[][2] = {
    {"--keep rent", "did you mean 'rents'"},
    {"--keep 21", "from 1 to 20"},
    {"--keep 9-3", "from 9 to 20"},
    {"--keep Palmas", "squares go by their numbers"},
    {"--timeouts 101", "from 0 to 100"},
    {"--step 0", "--step"},
    {"--games 999", "--games"},
    {"--random-board 100-300,10-60", "needs one board"},
    {"--players human,random", "human"},
};

TEST_EACH(bad_options_are_refused, REFUSALS)
{
    assert_refused(run("banco design %s", REFUSALS[_i][0]), 2, REFUSALS[_i][1]);
}

/* From a batch's own rows, whose second column is the rounds. */
static int median_rounds(const char *board)
{
    return (int)strtol(
        run_ok("banco batch --seed 1 --games 4001 --bonus 20 --board %s --format csv | "
               "awk -F, 'NR == 1 { while ($++c != \"rounds\"); next } { print $c }' | "
               "sort -n | sed -n 2001p",
               board),
        NULL, 10);
}

TEST(the_length_is_that_of_the_median_game_and_balancing_shortens_it)
{
    const char *design = "banco design --seed 1 --games 4001 --bonus 20";
    const int median = median_rounds("capitals");
    assert_contains(run_ok("%s --length %d", design, median), "The median game lasts at most");
    assert_contains(run_ok("%s --length %d", design, median - 1),
                    "The median game lasts more than");
    run("%s --even --length %d --format csv >short.csv", design, 3 * median / 4);
    ck_assert_int_le(median_rounds("short.csv"), 3 * median / 4);
}

TEST(a_hint_that_makes_the_shares_less_even_says_so)
{
    /* A dearer São Paulo ends games sooner, and favours demanding, who already leads. */
    const char *command = "banco design --seed 1 --games 20000 --keep prices,1-19";
    const json_t *hint = json_object_get(run_json("%s --format json", command), "hint");
    const json_t *before = json_object_get(hint, "before");
    const json_t *after = json_object_get(hint, "after");
    ck_assert_double_lt(number_in(after, "timeouts_percent"),
                        number_in(before, "timeouts_percent"));
    ck_assert_double_gt(number_in(after, "points_off_even"), number_in(before, "points_off_even"));
    const char *text = run_ok("%s | tr '\\n' ' '", command);
    assert_contains(text, "Helps: timeouts");
    assert_contains(text, "Worsens: largest gap from even");
}

static const char *const SHIPPED[] = {"capitals", "capitals-even", "beaches", "rivers", "sertao"};

TEST_EACH(balancing_puts_no_new_rent_above_its_price, SHIPPED)
{
    run("banco design --even --seed 1 --games 1000 --board %s --format csv >new.csv", SHIPPED[_i]);
    ck_assert_str_eq(run_ok("banco board --board %s --format csv | paste -d, - new.csv | "
                            "awk -F, 'NR > 1 && NF == 6 && ($3 > $2 || $6 <= $5)' | wc -l",
                            SHIPPED[_i]),
                     "20\n");
}

TEST(the_picture_has_the_warnings_of_the_text)
{
    const Run result = run("banco design --even --keep prices,rents --games 1000 --format svg");
    assert_contains(result.out, "The goal was not reached");
    assert_contains(result.out, "that verdict may be luck");
}

static const char *const REPORTS[] = {"text", "json", "svg"};

TEST_EACH(every_report_says_who_can_never_buy, REPORTS)
{
    assert_contains(
        run_ok("banco design " QUICK " --players early:0,random --format %s", REPORTS[_i]),
        "can never buy");
}

/* Nobody can go bankrupt in one round with so much. */
TEST(timeouts_on_their_limit_need_no_decimals_where_every_game_times_out)
{
    assert_contains(run_ok("banco design " QUICK " --rounds 1 --balance 5000 --timeouts 100"),
                    "Timeouts are 100.0%, within");
}
