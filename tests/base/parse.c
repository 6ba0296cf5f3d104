/* Numbers as people type them. */
#include "base/parse.h"
#include "support/run.h"
#include "support/test.h"

static const struct {
    const char *text;
    uint64_t value;
} COUNTS[] = {
    {"007", 7},        {"1.000", 1000},  {"1,000,000", 1000000},
    {"12_345", 12345}, {"1e6", 1000000}, {"2.5E6", 2500000},
    {"2,5e+1", 25},    {"7e0", 7},       {"18.446.744.073.709.551.615", UINT64_MAX},
};

TEST_EACH(a_count_may_be_grouped_or_have_an_exponent, COUNTS)
{
    uint64_t value = 0;
    ck_assert(parse_count(COUNTS[_i].text, 0, UINT64_MAX, &value));
    ck_assert_uint_eq(value, COUNTS[_i].value);
}

static const char *const NO_COUNTS[] = {
    "1.5", "1.00",   "0.500", "1.000,000", "1000.000", "1.0000", "1,000,", ".000", "1e",
    "e6",  "1.25e1", "1e-3",  "1.000e3",   "2e19",     "1e99",   "1 000",  ""};

TEST_EACH(what_is_not_whole_or_reads_two_ways_is_no_count, NO_COUNTS)
{
    uint64_t value;
    ck_assert(!parse_count(NO_COUNTS[_i], 0, UINT64_MAX, &value));
}

TEST(options_take_such_counts)
{
    ck_assert_double_eq(number_in(run_json("banco batch --games 1.000 --format json"), "games"),
                        1000);
}
