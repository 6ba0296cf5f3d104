#include <signal.h>

#include "base/text.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

static const json_t *item(const json_t *document, const char *list, size_t index)
{
    return json_array_get(json_object_get(document, list), index);
}

TEST(a_pipe_gets_the_course_of_one_run)
{
    const char *text = run_ok("banco cake --seed 1 --ticks 20 | tr -s ' '");
    assert_contains(text, "seed 1, run 1\n");
    assert_contains(text, "\n 0 200 64 32.0% 75 37.5% 61 30.5%\n");
    assert_contains(text, "At tick 20 the fair type leads, with 64.5% of the population.");
    assert_lacks(text, "\033");
}

TEST(csv_has_a_row_for_each_run_and_tick)
{
    const char *csv = run_ok("banco cake --seed 1 --runs 3 --ticks 10 --format csv | tee rows");
    assert_contains(csv, "run,tick,modest,fair,greedy,seed\n1,0,64,75,61,1\n1,1,69,73,53,1\n");
    assert_contains(csv, "\n1,10,108,119,45,1\n2,0,64,70,66,1\n");
    assert_contains(csv, "\n3,10,102,95,29,1\n");
    ck_assert_str_eq(run_ok("wc -l <rows"), "34\n");
}

TEST(json_has_the_final_counts_and_their_summary)
{
    const json_t *document = run_json("banco cake --seed 1 --runs 3 --ticks 10 --format json");
    ck_assert_double_eq(number_in(document, "format"), 1);
    ck_assert_str_eq(string_in(document, "seed"), "1");
    ck_assert_uint_eq(json_array_size(json_object_get(document, "runs")), 3);
    ck_assert_double_eq(number_in(item(document, "runs", 1), "modest"), 104);
    ck_assert_double_eq(number_in(item(document, "runs", 2), "greedy"), 29);
    const json_t *fair = item(document, "types", 1);
    ck_assert_double_eq_tol(number_in(fair, "mean_percent"),
                            100 * (119.0 / 272 + 95.0 / 240 + 95.0 / 226) / 3, 1e-4);
    ck_assert_double_eq(number_in(fair, "leads"), 1);
    ck_assert(json_is_false(json_object_get(document, "partial")));
}

static const char *const FORMATS[] = {"text", "csv", "json"};

TEST_EACH(the_thread_count_changes_nothing, FORMATS)
{
    const Line command =
        line_format("banco cake --seed 9 --runs 40 --ticks 15 --format %s", FORMATS[_i]);
    const char *alone = run_ok("%s --threads 1", command.text);
    ck_assert(strcmp(alone, run_ok("%s --threads 7", command.text)) == 0);
}

TEST(the_command_in_a_summary_plays_the_run_that_it_names)
{
    const char *text = run_ok("banco cake --seed 1 --runs 3 --ticks 10 | tee report");
    assert_contains(text, "The modest type leads in 2 of 3 runs.");
    assert_contains(text, "did worst in run 1, with 39.7%");
    assert_contains(run_ok("banco cake --seed 1 --first-run 3 --ticks 10 --format csv"),
                    "\n3,10,102,95,29,1\n");
    assert_contains(
        run_ok("banco cake --seed 1 --first-run 2 --runs 2 --ticks 0 --agents 9 --fair 0 "
               "--greedy 0 --viscosity .00001 --distance 2,5 --rule lottery=repeat"),
        "  banco cake --seed 1 --first-run 2 --ticks 0 --agents 9 --fair 0 --greedy 0 "
        "--viscosity 0.00001 --distance 2.5 --rule lottery=repeat\n");
}

TEST(extinction_ends_a_run_with_a_message)
{
    static const char doomed[] = "banco cake --agents 2 --modest 0 --fair 0 --ticks 1000000";
    assert_contains(run_ok("%s", doomed), "The population died out at tick ");
    assert_contains(run_ok("%s --runs 3", doomed), "3 runs died out");
    assert_contains(run_ok("%s --seed 5 --format csv | tail -n 2", doomed), ",0,0,2,5\n");
    const json_t *document = run_json("%s --runs 3 --format json", doomed);
    ck_assert_double_eq(number_in(document, "extinct"), 3);
    ck_assert(json_is_null(json_object_get(item(document, "types", 2), "mean_percent")));
}

TEST(a_rare_type_is_not_rounded_away)
{
    const char *text = run_ok("banco cake --seed 1 --ticks 35");
    assert_contains(text, "<0.1%");
}

static const struct {
    const char *options, *complaint;
} MISTAKES[] = {
    {"--modest 0 --fair 0 --greedy 0", "--modest, --fair and --greedy are all 0"},
    {"--agents 0", "--agents: '0' is not a whole number from 1 to 100000"},
    {"--agents 100001", "--agents"},
    {"--fair 101", "--fair: '101' is not a whole number from 0 to 100"},
    {"--greedy -1", "--greedy"},
    {"--modest ''", "--modest"},
    {"--viscosity 1.01", "--viscosity: '1.01' is not a number from 0 to 1"},
    {"--viscosity nan", "--viscosity"},
    {"--distance 11", "--distance"},
    {"--ticks 1000001", "--ticks"},
    {"--runs 0", "--runs"},
    {"--runs 1000001", "--runs"},
    {"--first-run 1000000 --runs 2", "--first-run and --runs"},
    {"--rule lottery=repaet", "did you mean 'lottery=repeat'?"},
    {"--format jsonl", "--format"},
};

TEST_EACH(a_mistake_is_a_usage_error_that_names_the_option, MISTAKES)
{
    assert_refused(run("banco cake %s", MISTAKES[_i].options), 2, MISTAKES[_i].complaint);
}

TEST(values_at_their_limits_are_accepted)
{
    assert_contains(run_ok("banco cake --agents 100000 --ticks 1 --viscosity 0 --distance 10 "
                           "--first-run 1000000 --modest 100"),
                    "run 1000000\n100000 agents");
}

/* 20,000 agents still breed; among 30,000, about one in fifty meets another in 200 ticks. */
TEST(a_world_too_crowded_to_change_says_so_and_names_no_leader)
{
    static const char *const reports[] = {"", "--runs 2", "--format svg", "--runs 2 --format svg"};
    for (size_t i = 0; i < COUNT_OF(reports); i++) {
        const char *text = run_ok("banco cake --agents 30000 --ticks 1 --seed 1 %s", reports[i]);
        assert_contains(text, "too crowded to change");
        assert_lacks(text, "type leads");
    }
    assert_lacks(run_ok("banco cake --agents 20000 --ticks 1 --seed 1"), "crowded");
    assert_lacks(run_ok("banco cake --agents 1 --ticks 1 --seed 1"), "crowded");
    ck_assert(json_is_true(json_object_get(
        run_json("banco cake --agents 100000 --ticks 0 --format json"), "crowded")));
}

TEST(an_interval_from_few_runs_is_called_rough)
{
    assert_contains(run_ok("banco cake --runs 10 --ticks 5 --seed 1"), "~ rough");
    assert_lacks(run_ok("banco cake --runs 400 --ticks 2 --seed 1"), "~");
}

TEST(the_picture_of_a_long_run_is_small_and_states_the_finding)
{
    const char *svg =
        run_ok("banco cake --agents 1 --fair 0 --greedy 0 --ticks 1000000 --seed 1 --format svg");
    assert_contains(svg,
                    "<title>At tick 1000000 the modest type leads, with 100.0% of the population.");
    ck_assert_uint_lt(strlen(svg), 60000);
    assert_contains(run_ok("banco cake --runs 3 --modest 0 --greedy 0 --ticks 2 --format svg"),
                    "<title>The fair type leads in 3 of 3 runs.");
}

TEST(a_failed_write_ends_a_long_batch)
{
    const Run result = run("banco cake --runs 9 --ticks 1000000 --format csv >/dev/full");
    ck_assert_int_eq(result.status, 1);
    assert_contains(result.err, "cannot write the output");
}

static const char *const LONG_JOBS[] = {"--ticks 1000000", "--ticks 1000000 --runs 4",
                                        "--ticks 20 --runs 1000000"};

TEST_EACH(a_long_job_shows_progress_and_keeps_its_results_on_ctrl_c, LONG_JOBS)
{
    const Line command = line_format("banco cake %s --format json >kept", LONG_JOBS[_i]);
    Pty *pty = screen_open(80, 24, command.text, " left");
    kill(pty->pid, SIGINT);
    screen_expect_exit(pty, 130);
    const json_t *document = run_json("cat kept");
    ck_assert(json_is_true(json_object_get(document, "partial")));
    const json_t *again = run_json("banco cake --seed %s --ticks %.0f --format json",
                                   string_in(document, "seed"), number_in(document, "ticks"));
    ck_assert(json_equal(item(document, "runs", 0), item(again, "runs", 0)));
}

static const char *const LONG_TABLES[] = {"--ticks 1000000", "--vary mix --runs 9999"};

TEST_EACH(interrupted_csv_is_called_partial, LONG_TABLES)
{
    const Line command = line_format("banco cake %s --format csv >kept", LONG_TABLES[_i]);
    Pty *pty = screen_open(80, 24, command.text, " left");
    kill(pty->pid, SIGINT);
    screen_expect_exit(pty, 130);
    screen_expect(pty, "the rows are partial");
}
