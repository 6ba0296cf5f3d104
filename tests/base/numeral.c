/* The scanner of numbers in people's text. */
#include "base/numeral.h"
#include "support/test.h"

static const struct {
    const char *text, *marks, *rest;
    double value;
    int decimals;
    bool may_be_grouped;
} NUMERALS[] = {
    {"300 games", ".,", " games", 300, 0, false},
    {"152,7%", ".,", "%", 152.7, 1, false},
    {"152,7", ".", ",7", 152, 0, false},
    {".5", ".,", "", 0.5, 1, false},
    {"5. Next", ".,", ". Next", 5, 0, false},
    {"1.580", ".,", "", 1.58, 3, true},
    {"0,580", ".,", "", 0.58, 3, false},
    {"1000.580", ".,", "", 1000.58, 3, false},
    {"1.580,25", ".,", "", 1580.25, 2, false},
    {"1,580.25", ".,", "", 1580.25, 2, false},
    {"1,000,000,5", ".,", ",5", 1e6, 0, false},
    {"1 200", "., ", "", 1200, 0, false},
    {"1 200", ".,", " 200", 1, 0, false},
    {"1.527e+02", ".,", "", 152.7, 3, false},
    {"6,00E1", ".,", "", 60, 2, false},
    {"27e", ".,", "e", 27, 0, false},
    {"e5", ".,", "e5", 0, 0, false},
    {"100000000000000000000", ".,", "", 1e20, 0, false},
};

TEST_EACH(a_number_is_scanned_as_it_is_written, NUMERALS)
{
    const Numeral numeral = numeral_scan(NUMERALS[_i].text, NUMERALS[_i].marks);
    ck_assert_str_eq(numeral.end, NUMERALS[_i].rest);
    ck_assert_double_eq(numeral.value, NUMERALS[_i].value);
    ck_assert_int_eq(numeral.decimals, NUMERALS[_i].decimals);
    ck_assert_int_eq(numeral.may_be_grouped, NUMERALS[_i].may_be_grouped);
}

TEST(digits_are_exact_up_to_64_bits)
{
    const Numeral largest = numeral_scan("18_446_744_073_709_551_615", "_");
    ck_assert(largest.digits == UINT64_MAX && !largest.too_long);
    ck_assert(numeral_scan("18446744073709551616", "").too_long);
}
