/* Text measured in columns. */
#include "base/text.h"
#include "support/test.h"

TEST(text_is_measured_cut_and_wrapped_in_columns)
{
    ck_assert_int_eq(text_width("Sa\u0303o 東京"), 8);
    ck_assert_str_eq(text_fit("東京都", 4).text, "東…");
    ck_assert_str_eq(text_fit("São", 3).text, "São");
    ck_assert_int_eq(text_wrapped_height("one two three\n\nfour", 7), 4);
}

TEST(folding_drops_capitals_and_accents_and_cuts_no_character_in_two)
{
    ck_assert_str_eq(text_fold("ALEATÓRIO Sa\u0303o").text, "aleatorio sao");
    ck_assert_str_eq(text_fold("@AZ[~\t\x7F").text, "@az[~ \uFFFD");
    char text[1100] = "";
    memset(text, 'A', 1018);
    memcpy(text + 1018, "東京都", sizeof "東京都");
    ck_assert_str_eq(text_fold(text).text + 1017, "a東");
}

TEST(the_start_of_a_text_is_compared_exactly_and_its_ending_in_any_case)
{
    ck_assert(text_starts_with("banco", "ban") && text_starts_with("banco", ""));
    ck_assert(!text_starts_with("banco", "Ban") && !text_starts_with("ban", "banco"));
    ck_assert(text_ends_with("ANA.LUA", ".lua") && text_ends_with(".lua", ".lua"));
    ck_assert(!text_ends_with("lua", ".lua") && !text_ends_with("a.lua~", ".lua"));
}
