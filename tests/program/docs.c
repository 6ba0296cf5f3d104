/* The tables of figures in docs/rules.md, against the commands that the page names. */
#include "support/run.h"
#include "support/test.h"

/* Eleven million games take too long under a sanitizer, and show it nothing new. */
#ifndef SANITIZED
static const char *rules_page(void)
{
    return read_file(SOURCE_DIR "/docs/rules.md");
}

/* The wins, the timeouts and the rounds of a batch's document, with the best in bold if `marked`.
 */
static Line cells_of(const json_t *batch, bool marked)
{
    const char *best = json_string_value(json_array_get(json_object_get(batch, "best"), 0));
    const json_t *players = json_object_get(batch, "players");
    Line cells = {""};
    for (size_t i = 0; i < json_array_size(players); i++) {
        const json_t *player = json_array_get(players, i);
        const char *mark = marked && strcmp(string_in(player, "name"), best) == 0 ? "**" : "";
        line_append(&cells, " %s%.1f%%%s |", mark, number_in(player, "win_percent"), mark);
    }
    line_append(&cells, " %.1f%% | %.0f |",
                100 * number_in(batch, "timeouts") / number_in(batch, "games"),
                number_in(batch, "mean_rounds"));
    return cells;
}

TEST(the_table_of_readings_is_what_its_command_gives)
{
    const char *command = "banco sweep --vary rules --games 1000000 --seed 1";
    assert_contains(rules_page(), command);
    const json_t *rows = json_object_get(run_json("%s --format json", command), "rows");
    ck_assert_uint_eq(json_array_size(rows), 8);
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        const Line name = line_format(i == 0 ? "defaults" : "`%s`", string_in(row, "value"));
        assert_contains(rules_page(),
                        line_format("\n| %s |%s %.0f |\n", name.text, cells_of(row, false).text,
                                    number_in(row, "mean_turns"))
                            .text);
    }
}

static const char *const BOARDS[] = {"beaches", "rivers", "sertao"};

TEST_EACH(the_table_of_boards_is_what_its_command_gives, BOARDS)
{
    const char *command = "banco batch --games 1000000 --seed 1 --board";
    assert_contains(rules_page(), command);
    const json_t *batch = run_json("%s %s --format json", command, BOARDS[_i]);
    assert_contains(rules_page(),
                    line_format("\n| `%s` |%s\n", BOARDS[_i], cells_of(batch, true).text).text);
}
#endif
