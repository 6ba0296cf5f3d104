/* banco batch --explain. */
#include "support/run.h"
#include "support/test.h"

static const struct {
    const char *options;
    const char *heading, *reason;
} WINNERS[] = {
    {"--board capitals", "What sets demanding apart",
     "others: It buys the properties that earn most"},
    {"--board sertao", "What sets cautious apart", "others: It survives best: by round 30"},
    {"--board beaches", "What sets impulsive apart", "others: It buys the most"},
    {"--games 9 --board beaches", "What sets", "could be luck, and so could these"},
    {"--players early:0,early:0 --rule order=fixed", "What sets early:0", "It is the richest in"},
};

TEST_EACH(each_board_has_its_own_reason, WINNERS)
{
    const char *report =
        run_ok("banco batch --seed 1 --games 4000 --rounds 200 --explain %s | tr '\\n' ' '",
               WINNERS[_i].options);
    assert_contains(report, WINNERS[_i].heading);
    assert_contains(report, WINNERS[_i].reason);
}

static double sum_of(const json_t *list, const char *key)
{
    double sum = 0;
    for (size_t i = 0; i < json_array_size(list); i++)
        sum += number_in(json_array_get(list, i), key);
    return sum;
}

TEST(the_json_gains_accounts_squares_and_lengths_and_keeps_the_rest)
{
    const char *batch = "banco batch --seed 5 --games 200 --rounds 200 --format json";
    const json_t *plain = run_json("%s", batch);
    const json_t *explained = run_json("%s --explain", batch);
    ck_assert(json_equal(explained, run_json("%s --explain --threads 3", batch)));
    ck_assert(
        json_equal(json_object_get(plain, "seat_wins"), json_object_get(explained, "seat_wins")));
    ck_assert_double_eq(number_in(plain, "mean_turns"), number_in(explained, "mean_turns"));
    ck_assert_double_eq(sum_of(json_object_get(explained, "lengths"), "games"), 200);
    ck_assert_double_eq(sum_of(json_object_get(explained, "lengths"), "timeouts"),
                        number_in(plain, "timeouts"));
    double rent = 0;
    for (size_t player = 0; player < 4; player++) {
        const json_t *accounts = json_object_get(
            json_array_get(json_object_get(explained, "players"), player), "accounts");
        ck_assert_double_gt(number_in(accounts, "rent_paid"), 0);
        rent += number_in(accounts, "rent_received") - number_in(accounts, "rent_paid");
    }
    ck_assert_double_eq_tol(rent, 0, 0.001);
    const json_t *last = json_array_get(json_object_get(explained, "squares"), 19);
    ck_assert_str_eq(string_in(last, "name"), "São Paulo");
    ck_assert_double_gt(number_in(last, "worth"), number_in(last, "margin"));
}

TEST(csv_gives_the_winners_seat_and_refuses_to_explain)
{
    const json_t *seats =
        json_object_get(run_json("banco batch --seed 5 --format json"), "seat_wins");
    ck_assert_str_eq(run_ok("banco batch --seed 5 --format csv | grep -c ',4$'"),
                     line_format("%lld\n", json_integer_value(json_array_get(seats, 3))).text);
    assert_refused(run("banco batch --explain --format csv"), 2, "--explain has no place in CSV");
}
