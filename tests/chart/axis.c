/* Where values lie on an axis, and which of them are marked. */
#include "chart/axis.h"

#include "support/test.h"

static const struct {
    Axis axis;
    int parts;
    const char *labels;
} AXES[] = {
    {{.high = 100, .unit = "%"}, 5, "0% 20% 40% 60% 80% 100%"},
    {{.high = 0.3}, 3, "0 0.1 0.2 0.3"},
    {{.low = -0.5, .high = 3.5, .whole = true}, 20, "0 1 2 3"},
    {{.low = -30, .high = 45}, 4, "-20 0 20 40"},
    {{.low = 7, .high = 7}, 4, "7"},
    {{.low = 1, .high = 1000, .logarithmic = true}, 5, "1 10 100 1000"},
    {{.low = 1, .high = 50, .logarithmic = true}, 9, "1 3 10 30"},
};

TEST_EACH(an_axis_is_marked_at_round_values, AXES)
{
    const Ticks ticks = axis_ticks(&AXES[_i].axis, AXES[_i].parts);
    Line labels = {""};
    for (size_t i = 0; i < ticks.count; i++)
        line_join(&labels, " ", axis_label(&AXES[_i].axis, ticks.values[i]).text);
    ck_assert_str_eq(labels.text, AXES[_i].labels);
}

TEST(a_value_has_its_place_between_the_ends)
{
    ck_assert_double_eq(axis_place(&(Axis){.low = 10, .high = 30}, 15), 0.25);
    ck_assert_double_eq(axis_place(&(Axis){.low = 10, .high = 30}, 99), 1);
    ck_assert_double_eq_tol(axis_place(&(Axis){.low = 1, .high = 100, .logarithmic = true}, 10),
                            0.5, 1e-12);
    ck_assert_double_eq(axis_round_top(43.4), 50);
    ck_assert_double_eq(axis_round_top(100), 100);
}
