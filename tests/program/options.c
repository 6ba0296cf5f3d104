/* What every command promises, checked over the tables of commands and options. */
#include <inttypes.h>

#include "cli/command.h"
#include "support/run.h"
#include "support/test.h"

static void for_each_option(void (*check)(const Command *command, const Option *option))
{
    for (const Command *const *command = COMMANDS; *command; command++)
        FOR_EACH_GROUP (group, *command)
            for (const Option *option = group->options; option->name; option++)
                check(*command, option);
}

static void check_refusal(const Command *command, const Option *option, const char *value)
{
    const Run result = run("banco %s --%s='%s'", command->name, option->name, value);
    ck_assert_msg(result.status == 2 && strstr(result.err, option->name) && !*result.out,
                  "%s --%s='%s': status %d, %s", command->name, option->name, value, result.status,
                  result.err);
}

static void check_number(const Command *command, const Option *option)
{
    if (option->high == 0)
        return;
    /* The same tables serve many commands, and one of them is enough. */
    static const Option *seen[256];
    size_t slot = 0;
    while (seen[slot] && seen[slot] != option)
        slot++;
    if (seen[slot])
        return;
    seen[slot] = option;

    const char *const nonsense[] = {"", "-1", "abc", "1x", "nan", "1e-3", "18446744073709551616"};
    for (size_t i = 0; i < COUNT_OF(nonsense); i++)
        check_refusal(command, option, nonsense[i]);
    if (option->high < UINT64_MAX)
        check_refusal(command, option, line_format("%" PRIu64, option->high + 1).text);
    if (option->low > 0)
        check_refusal(command, option, "0");
    /* The limit itself passes, so the complaint is about what follows it. */
    assert_contains(
        run("banco %s --%s=%" PRIu64 " --zzzzzz", command->name, option->name, option->high).err,
        "zzzzzz");
}

TEST(every_number_is_held_to_its_limits)
{
    for_each_option(check_number);
}

static void check_documented(const Command *command, const Option *option)
{
    static const Command *current;
    static const char *help;
    static const char *manual;
    if (command != current) {
        current = command;
        help = run_ok("banco %s --help", command->name);
        manual = run_ok("cd \"$SOURCE/man\"; cat banco-%s.1 banco.1 | "
                        "sed 's/\\\\-/-/g; s/Fl -/--/g; s/\\\\f[BIRP]/ /g; s/$/ /; s/[\"=,]/ /g'",
                        command->name);
    }
    assert_contains(help, line_format("  --%s", option->name).text);
    ck_assert_msg(strstr(manual, line_format("--%s ", option->name).text),
                  "the manual of %s lacks --%s", command->name, option->name);
}

TEST(every_option_is_in_the_help_and_the_manual)
{
    for_each_option(check_documented);
}

TEST(help_has_examples_and_fits_80_columns)
{
    for (const Command *const *command = COMMANDS; *command; command++) {
        assert_contains(run_ok("banco %s --help", (*command)->name), "Examples:\n  ");
        assert_contains(run_ok("banco --help"), (*command)->summary);
        ck_assert_str_eq(run_ok("for language in en pt_BR; do LANGUAGE=$language banco %s --help; "
                                "done | sed -n '/.\\{81\\}/p'",
                                (*command)->name),
                         "");
    }
    assert_contains(run_ok("banco --help"), "\nCheck your solution:\n  referee ");
    ck_assert_str_eq(run_ok("banco --version"), PACKAGE_STRING "\n");
}

static const char *const WRITERS[] = {"batch",
                                      "batch --games 1000000000000 --format csv",
                                      "trace --rounds 1000000 --bonus 1000000",
                                      "board",
                                      "sweep --vary rules --games 9",
                                      "verify --rounds 1 --timeouts 0",
                                      "life glider --generations 1",
                                      "cake --ticks 3",
                                      "cake --ticks 3 --runs 1000000 --format csv",
                                      "odds",
                                      "--help"};

TEST_EACH(a_full_disk_is_an_error_and_a_closed_pipe_ends_the_run, WRITERS)
{
    const Run full = run("banco %s >/dev/full", WRITERS[_i]);
    ck_assert_int_eq(full.status, 1);
    assert_contains(full.err, "cannot write the output: No space left on device");
    ck_assert_uint_eq(strlen(run_ok("env --default-signal=PIPE banco %s | head -c 1", WRITERS[_i])),
                      1);
    ck_assert_uint_eq(strlen(run("env --ignore-signal=PIPE banco %s | head -c 1", WRITERS[_i]).out),
                      1);
}

static const char *const COMPLETIONS[][2] = {
    {"banco s", "setup solve sweep"},
    {"banco batch --ga", "--games"},
    {"banco batch --format j", "json"},
    {"banco batch --format=c", "csv"},
    {"banco watch --board r", "rivers ruas.csv"},
    {"banco batch --rule zero=", "plays out ends"},
    {"banco batch --rule=zero=o", "out"},
    {"banco batch --players random,demanding:4+c", "4+cautious"},
    {"banco odds --uf R", "RJ RN RS RO RR"},
    {"banco --format ", "text json csv svg"},
    {"banco --game 3 --format ", "text jsonl"},
};

/* Bash cuts words at = and :, and replaces only the last piece. */
TEST_EACH(bash_completes_commands_options_and_values, COMPLETIONS)
{
    write_file("ruas.csv", "");
    const char *offered = run_ok(
        "COMP_LINE='%s' bash -c '. \"$SOURCE/data/completion.bash\"; COMP_POINT=${#COMP_LINE}; "
        "_banco banco; printf %%s \"${COMPREPLY[*]}\"'",
        COMPLETIONS[_i][0]);
    ck_assert_str_eq(offered, COMPLETIONS[_i][1]);
}

/* Commands stand after "$ " in the README. Where output follows, it must be the real output. */
TEST(the_commands_in_the_readme_work)
{
    const char *readme = read_file(SOURCE_DIR "/README.md");
    run_ok("ln -s \"$SOURCE/examples\" .");
    int commands = 0;
    for (const char *line = readme; (line = strstr(line, "\n$ ")); commands++) {
        line += strlen("\n$ ");
        const int length = (int)strcspn(line, "\n");
        const Run result = run("%.*s", length, line);
        ck_assert_msg(!*result.err && *result.out, "%.*s: %s", length, line, result.err);
        for (line += length; strncmp(line, "\n```", 4) != 0 && strncmp(line, "\n$ ", 3) != 0;
             line = strchr(line + 1, '\n'))
            if (strncmp(line, "\n…", strlen("\n…")) != 0)
                assert_contains(result.out,
                                line_format("%.*s", (int)strcspn(line + 1, "\n"), line + 1).text);
    }
    ck_assert_int_ge(commands, 6);
}

static const char *const UNUSED[][2] = {
    {"sweep --games 9 --vary bonus=0:100:50 --bonus 7", "--bonus changes nothing"},
    {"sweep --games 9 --vary balance=1:9:4 --balance 7", "--balance changes nothing"},
    {"sweep --games 9 --vary rounds=1:9:4 --rounds 7", "--rounds changes nothing"},
    {"batch --position two.json --rule order=fixed", "--rule order=fixed changes nothing"},
    {"watch --rounds 1 --auto", "--auto changes nothing"},
    {"watch --rounds 1 --speed 9", "--speed changes nothing"},
    {"life glider --format rle --seed 3", "--seed changes nothing"},
    {"board --game 3", "--game changes nothing"},
    {"design --balance 400,300,200,100 --format csv", "holds no handicap"},
};

static void write_position_of_two(void)
{
    write_file("two.json", "{\"players\": [{\"name\": \"random\", \"balance\": 9, \"square\": 1},"
                           "{\"name\": \"impulsive\", \"balance\": 9, \"square\": 1}]}");
}

TEST_EACH(an_option_that_has_no_effect_is_pointed_out, UNUSED)
{
    write_position_of_two();
    const Run result = run("banco %s", UNUSED[_i][0]);
    assert_contains(result.err, UNUSED[_i][1]);
    ck_assert(result.status == 0 && *result.out);
}

TEST(a_sweep_does_not_advise_a_player_who_is_out)
{
    write_position_of_two();
    assert_refused(run("banco sweep --position two.json --vary cautious=0:100:50"), 2,
                   "cautious is out");
}
