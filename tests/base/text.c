/* Text measured in columns. */
#include "base/text.h"
#include "support/test.h"

TEST(text_is_measured_cut_and_wrapped_in_columns)
{
    ck_assert_int_eq(text_width("Sa\u0303o 東京"), 8);
    ck_assert_str_eq(text_fit("東京都", 4).text, "東…");
    ck_assert_str_eq(text_fit("São", 3).text, "São");
    ck_assert_int_eq(text_wrapped_height("one two three\n\nfour", 7), 4);
    ck_assert_str_eq(text_fold("ALEATÓRIO").text, "aleatorio");
}
