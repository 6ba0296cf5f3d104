#include <math.h>

#include "support/run.h"
#include "support/test.h"

static const struct {
    const char *options, *words;
} ANSWERS[] = {
    {"", "The chance of at least 2 moves in São Paulo (SP) is 16.83%, about 1 in 5.9.\n"},
    {"", "0.168281886277\n"},
    {"", "Binomial(5 × 4, 1/27)"},
    {"", "Expected count  0.7407 of 20 moves\n"},
    {"", "The game is fiction"},
    {"--uf 'espirito SANTO' --closings 1 --at-least 1", "1 move in Espírito Santo (ES) is 17.20%"},
    {"--closings 1 --at-least 5", "is 6.969e-6%, about 1 in 14.3 million."},
    {"--closings 0 --at-least 0", "Expected count  0, as there are no moves\n"},
    {"--closings 1 --at-least 5", " 6.96917193763e-8\n"},
    {"--closings 1 --at-least 6", "is exactly 0"},
    {"--at-least 9223372036854775807", "is exactly 0"},
    {"--closings 0 --at-least 0", "is exactly 100%"},
    {"--closings 0 --at-least 1", "is exactly 0"},
    {"--closings 100 --at-least 60", " 2.89800979799e-15\n"},
    {"--closings 200 --at-least 1000", " 4.327e-1432\n"},
    {"--closings 200 --at-least 1000", "is 4.327e-1430%, about 1 in 2.311e1431."},
    {"--closings 20 --at-least 1", "is 97.70%, and that of fewer is about 1 in 44."},
    {"--closings 60 --at-least 1", "is 99.9988%"},
    {"--closings 10000 --at-least 1", "is >99.9999%"},
    {"--closings 10000 --at-least 1", " 1 − 3.014e-820\n"},
};

TEST_EACH(the_text_gives_the_answer, ANSWERS)
{
    assert_contains(run_ok("banco odds %s", ANSWERS[_i].options), ANSWERS[_i].words);
}

TEST(the_text_folds_negligible_tails_but_keeps_the_count_asked_for)
{
    const char *text = run_ok("banco odds --at-least 15 | tr -s ' '");
    assert_contains(text, "\n 2 13.21% 16.83% 96.38%\n");
    assert_contains(text, "\n 8–14 <0.0001%\n 15 ");
    assert_contains(text, " >99.9999% ←\n16–20 <0.0001%\n");
    assert_lacks(run_ok("banco odds --closings 1"), "<");
    assert_contains(run_ok("banco odds --closings 200"), " 3–11 ");
}

TEST(the_text_is_ascii_outside_utf8)
{
    const char *text = run_ok("LC_ALL=C banco odds --closings 10000 --at-least 1");
    assert_contains(text, "Sao Paulo");
    assert_lacks(text, "?");
}

TEST(json_tells_an_underflow_from_zero)
{
    const json_t *tiny = run_json("banco odds --closings 200 --at-least 1000 --format json");
    ck_assert_double_eq(number_in(tiny, "format"), 1);
    ck_assert_double_eq(number_in(tiny, "probability"), 0);
    ck_assert_double_eq_tol(number_in(tiny, "log10_probability"), log10(4.32748768860941) - 1432,
                            1e-11);
    ck_assert_uint_eq(json_array_size(json_object_get(tiny, "distribution")), 1001);
    const json_t *none = run_json("banco odds --closings 1 --at-least 6 --format json");
    ck_assert(json_is_null(json_object_get(none, "log10_probability")));
    const json_t *distribution = json_object_get(none, "distribution");
    ck_assert_double_eq(json_real_value(json_array_get(distribution, 5)), 1.0 / 14348907);
}

TEST(csv_gives_every_count)
{
    ck_assert_str_eq(run_ok("banco odds --closings 0 --format csv"),
                     "count,exactly,at_least,at_most\n0,1,1,1\n");
    assert_contains(run_ok("banco odds --closings 1 --format csv"), ",0.171966478004213");
    ck_assert_str_eq(run_ok("banco odds --closings 10000 --format csv | sed -n '$=;$p'"),
                     "50002\n50000,0,0,1\n");
}

static const struct {
    const char *options, *complaint;
} MISTAKES[] = {
    {"--uf XX", "--uf: unknown UF 'XX'. Give a UF's name or its code: AC, AL, AP"},
    {"--uf 'sao paolo'", "did you mean 'São Paulo'?"},
    {"--uf ''", "unknown UF ''"},
    {"--uf rio", "unknown UF 'rio'"},
    {"--closings -1", "--closings: '-1' is not a whole number from 0 to 10000"},
    {"--closings 2.5", "--closings"},
    {"--closings 10001", "from 0 to 10000"},
    {"--at-least -1", "--at-least"},
    {"--at-least 1.5", "--at-least"},
    {"--at-least ''", "--at-least"},
};

TEST_EACH(a_mistake_is_a_usage_error_that_says_what_is_allowed, MISTAKES)
{
    assert_refused(run("banco odds %s", MISTAKES[_i].options), 2, MISTAKES[_i].complaint);
}

/* (26/27)^20 is 47.0%, and 20 × 26^19 / 27^20 is 36.2%. */
TEST(the_picture_has_the_answer_and_the_chance_of_each_count)
{
    const char *svg = run_ok("banco odds --format svg");
    assert_contains(svg, ">47.0%<");
    assert_contains(svg, ">36.2%<");
    assert_contains(svg, ">2 or more: 16.83% →<");
    ck_assert_uint_lt(strlen(run_ok("banco odds --closings 10000 --format svg")), 30000);
}
