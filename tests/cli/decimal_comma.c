/* CSV as a Brazilian spreadsheet expects it. */
#include "cli/command.h"
#include "game/fixture.h"
#include "support/run.h"
#include "support/test.h"

TEST(every_command_that_writes_csv_has_the_option)
{
    for (const Command *const *command = COMMANDS; *command; command++) {
        size_t offset;
        const Option *format = command_find_option(*command, "format", &offset);
        const bool writes_csv = format && strstr(format->value, "csv");
        ck_assert_msg(writes_csv == !!command_find_option(*command, "decimal-comma", &offset), "%s",
                      (*command)->name);
    }
}

static const char *const TABLES[] = {
    "batch --seed 1 --games 5",
    "batch --seed 1 --games 7 --runs 3",
    "sweep --vary bonus=50:100:50 --seed 1 --games 7",
    "cake --seed 1",
    "odds",
};

TEST_EACH(only_the_separator_and_the_decimal_mark_differ, TABLES)
{
    run_ok("banco %s --format csv | tr ,. ';,' >expected", TABLES[_i]);
    run_ok("banco %s --format csv --decimal-comma | cmp - expected", TABLES[_i]);
}

TEST(a_board_keeps_the_marks_in_its_names_and_reads_back)
{
    write_board("in.csv", "", "\"%1$s; 1.5, a\",%2$d,%3$d\n", "");
    run_ok("banco design --board in.csv --bonus 70 --format csv --decimal-comma >out.csv");
    assert_contains(read_file("out.csv"),
                    "name;price;rent;lap_bonus\n\"Palmas; 1.5, a\";60;18;70\n");
    assert_contains(run_ok("banco board --board out.csv --format csv"),
                    "\n\"Palmas; 1.5, a\",60,18,70\n");
}

TEST(it_is_refused_without_csv)
{
    const Run result = run("banco board --decimal-comma --format json");
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.err, "--decimal-comma needs --format csv");
}
