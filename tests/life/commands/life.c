/* banco life without its screen: the line protocol, options and formats. */
#include <signal.h>

#include "life/format/classics.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

#define EMPTY "00000000\n"
#define BLINKER_ACROSS EMPTY EMPTY EMPTY "00111000\n" EMPTY EMPTY EMPTY EMPTY "\n"
#define BLINKER_DOWN EMPTY EMPTY "00010000\n00010000\n00010000\n" EMPTY EMPTY EMPTY "\n"

static Run piped(const char *input, const char *options)
{
    write_file("input", input);
    return run("cat input | banco life %s", options);
}

static const char *const BLINKERS[] = {
    "3,2\n3,3\n3,4\n8,8\n1\n2\n0\n",
    "3,2\n3,3\n3,4\n8,8\n1\n2",
    "3,2\n3,3\n3,4\n8,8\n1\n2\n0\nnothing after the 0 is read\n",
    "\xEF\xBB\xBF ( 3 , 2 )\r\n\r\n[3,3]\r\n3 4\r\n3,3\r\n(8,8)\r\n\r\n 1 \r\n2\r\n0\r\n",
    "[(3, 2), (3, 3), (3, 4)] 8,8 1 2 0",
    "3,2\r3,3\r3,4\r8,8\r999999999999999999\r1000000000000000000\r",
};

TEST_EACH(the_protocol_prints_the_board_entered_and_one_for_each_number, BLINKERS)
{
    const Run result = piped(BLINKERS[_i], "");
    ck_assert_str_eq(result.err, "");
    ck_assert_str_eq(result.out, BLINKER_ACROSS BLINKER_DOWN BLINKER_DOWN);
    ck_assert_int_eq(result.status, 0);
}

TEST(a_full_board_keeps_only_its_corners)
{
    Line input = {""};
    for (int cell = 0; cell < 64; cell++)
        line_append(&input, "%d,%d\n", cell / 8, cell % 8);
    line_append(&input, "8,8\n1\n");
    assert_contains(piped(input.text, "").out,
                    "11111111\n\n10000001\n" EMPTY EMPTY EMPTY EMPTY EMPTY EMPTY "10000001\n\n");
}

static const char *const MISTAKES[][3] = {
    {"1,1\n\n8,3\n", ":3: 8,3 is off the board", ""},
    {"-1,0\n", ":1: -1,0 is off the board", ""},
    {"4294967297,1\n", ":1: 4294967297,1 is off the board", ""},
    {"1,1\r\nglider\r\n", ":2: 'glider' is not a pair", ""},
    {"1,2,3\n", ":1: '1,2,3' is not a pair", ""},
    {"1.5,2\n", ":1: '1.5,2' is not a pair", ""},
    {"1,1\n1,2\n", ":2: the input ends before the 8,8", ""},
    {"x = 3, y = 1\n3o!\n", "use 'banco life -'", ""},
    {"3,2 3,3 3,4 8,8\n-1\n", ":2: '-1' is not a number of generations", BLINKER_ACROSS},
    {"3,2 3,3 3,4 8,8\n1,000\n", ":2: '1,000' is not a number", BLINKER_ACROSS},
    {"3,2 3,3 3,4 8,8\n1 000\n", ":2: '1 000' is not a number", BLINKER_ACROSS},
    {"3,2 3,3 3,4 8,8\n1000000000000000001\n", "from 1 to 10^18", BLINKER_ACROSS},
};

TEST_EACH(a_mistake_in_a_pipe_names_its_line_and_fails, MISTAKES)
{
    const Run result = piped(MISTAKES[_i][0], "");
    assert_contains(result.err, "banco: standard input:");
    assert_contains(result.err, MISTAKES[_i][1]);
    ck_assert_str_eq(result.out, MISTAKES[_i][2]);
    ck_assert_int_eq(result.status, 1);
}

TEST(endless_or_binary_input_is_refused)
{
    assert_contains(run("banco life </dev/zero").err, ":1: this line holds binary data");
    assert_contains(run("yes 1 | tr -d '\\n' | banco life").err, ":1: this line is longer");
}

TEST(a_terminal_is_asked_again_and_keeps_what_was_entered)
{
    Pty *pty = screen_open(100, 50, "banco life --plain >boards", "cell:");
    screen_after(pty, "3,2<enter>3,3<enter>0,0 9,9<enter>", "or\n8,8 to end the list");
    screen_after(pty, "3,4<enter>8,8<enter>many<enter>", "'many' is not a number");
    assert_lacks(pty->written, "standard input");
    pty_keys(pty, "1<enter>0<enter>");
    screen_expect_exit(pty, 0);
    ck_assert_str_eq(read_file("boards"), BLINKER_ACROSS BLINKER_DOWN);
}

TEST(ctrl_c_ends_a_prompt_that_follows_an_advance)
{
    Pty *pty = screen_open(100, 50, "banco life --plain blinker", "generations (0 to stop)");
    screen_after(pty, "1<enter>", "00001000\n00000000\n00000000\n\ngenerations");
    kill(pty->pid, SIGINT);
    screen_expect_exit(pty, 130);
}

TEST(a_long_advance_shows_progress_and_can_be_interrupted)
{
    Pty *pty = screen_open(120, 24,
                           "banco life --size 300x300 --wrap --rule B34/S134 --random 50 --seed 1 "
                           "--generations 1000000000000000000 --format json",
                           "a second");
    kill(pty->pid, SIGINT);
    screen_expect_exit(pty, 130);
    screen_expect(pty, "interrupted at generation");
    assert_lacks(pty->written, "population");
}

TEST(the_protocol_follows_the_size_the_edges_and_a_head_start)
{
    ck_assert_str_eq(piped("0,0 0,1 0,4\n4,5\n1\n", "--size 5x4 --wrap").out,
                     "11001\n00000\n00000\n00000\n\n10000\n10000\n00000\n10000\n\n");
    ck_assert_str_eq(piped("3,2 3,3 3,4 8,8", "--plain --generations 1").out, BLINKER_DOWN);
}

static const struct {
    const char *arguments;
    int generation, population;
} KNOWN[] = {
    {"", 21, 4},
    {"", 22, 3},
    {"", 23, 4},
    {"glider", 5000, 4},
    {"--wrap", 23, 5},
    {"r-pentomino", 100, 121},
    {"diehard", 129, 2},
    {"diehard", 130, 0},
    {"gosper-gun", 0, 36},
    {"gosper-gun", 30, 41},
    {"gosper-gun", 300, 86},
    {"r-pentomino", 1103, 116},
    {"acorn", 5206, 633},
    {"acorn", 1 << 30, 633},
    {"gosper-gun", 1000, 213},
    {"glider --unbounded", 5000, 5},
    {"--unbounded", 5000, 5},
    {"glider --rule B3/S23:T0,0", 5000, 5},
    {"asa-delta", 22, 3},
    {"planador", 22, 3},
    {"Canhão-de-Gosper", 30, 41},
    {"bolota", 5206, 633},
    {"r-pentomino --size 700x700", 1103, 116},
    {"acorn --size 2600x2600", 5206, 633},
};

TEST_EACH(populations_are_the_published_ones, KNOWN)
{
    const json_t *document = run_json("banco life %s --generations %d --format json",
                                      KNOWN[_i].arguments, KNOWN[_i].generation);
    ck_assert_double_eq(number_in(document, "generation"), KNOWN[_i].generation);
    ck_assert_double_eq(number_in(document, "population"), KNOWN[_i].population);
}

TEST(every_shipped_pattern_is_a_classic_that_opens)
{
    size_t count = 0;
    for (; classic_name(count); count++)
        ck_assert_str_eq(
            run_ok("banco life %s", classic_name(count)),
            run_ok("banco life - <\"$SOURCE\"/data/patterns/%s.rle", classic_name(count)));
    ck_assert_str_eq(run_ok("ls \"$SOURCE\"/data/patterns | wc -l"),
                     line_format("%zu\n", count).text);
}

TEST(a_board_too_small_for_the_glider_starts_empty)
{
    ck_assert_str_eq(run_ok("banco life --size 2x3 --generations 0"), "00\n00\n00\n\n");
}

TEST(only_a_matrix_goes_past_generation_2_to_the_63)
{
    run_ok("yes 1000000000000000000 | head -n 10 >far; banco life glider --plain <far");
    const Run result = run("banco life glider --plain --format rle <far");
    assert_contains(result.out, "generation 9000000000000000000\n");
    assert_contains(result.err, "cannot number a generation past 2^63");
}

TEST(a_file_outranks_the_classic_of_its_name)
{
    write_file("glider", "11\n11\n");
    ck_assert_str_eq(run_ok("banco life glider --format rle --generations 9"),
                     "#C generation 9\nx = 2, y = 2, rule = B3/S23:P2,2\n2o$2o!\n");
}

TEST(a_random_start_shows_a_seed_that_gives_it_again)
{
    const Run fresh = run("banco life --random 40 --size 70x9");
    ck_assert_str_eq(run_ok("banco life --random 40 --size 70x9 --%s", fresh.err), fresh.out);
    ck_assert_str_eq(string_in(run_json("banco life --random 5 --seed 12 --format json"), "seed"),
                     "12");
    assert_contains(run_ok("banco life --random 5 --seed 12 --format rle"), "seed 12\n");
}

TEST(memory_is_pointed_out_as_unused_on_a_board)
{
    assert_contains(run("banco life glider --memory 64").err, "--memory changes nothing here");
    ck_assert_str_eq(run("banco life glider --memory 64 --unbounded").err, "");
    ck_assert_str_eq(run("banco life glider").err, "");
}

TEST(life_history_gets_a_note_if_it_has_marks)
{
    const Run marked = piped("x = 4, y = 1, rule = LifeHistory\nACED!", "- --format rle");
    assert_contains(marked.out, "rule = B3/S23\n3o!");
    assert_contains(marked.err, "marks are dropped");
    ck_assert_str_eq(piped("x = 3, y = 1, rule = LifeHistory\n3A!", "- --format rle").err, "");
}

TEST(input_that_is_not_read_is_pointed_out)
{
    write_file("cells", "1,1\n8,8\n");
    assert_contains(run("banco life --generations 1 <cells").err, "not your input");
    assert_contains(run("banco life glider <cells").err, "Standard input is not read");
    /* Nothing has come through this pipe yet, and nothing ever will. */
    const Run silent = run("mkfifo pipe; banco life --generations 1 0<>pipe");
    assert_contains(silent.err, "not your input");
    ck_assert_int_eq(silent.status, 0);
    run_ok("cat cells | banco life /dev/stdin");
}

TEST(the_frame_of_the_plane_grows_only_when_it_must)
{
    ck_assert_str_eq(run_ok("banco life r-pentomino --generations 100"),
                     run_ok("banco life r-pentomino --generations 100 --size 203x203"));
    /* The glider starts in the corner of its 8×8 frame, and is 10 cells further in 40 generations.
     */
    const json_t *document =
        run_json("banco life glider --unbounded --generations 40 --format json");
    ck_assert_double_eq(number_in(document, "width"), 13);
    ck_assert(json_is_false(json_object_get(document, "bounded")));
    ck_assert_str_eq(run_ok("banco life glider --unbounded --generations 40 | tail -n 4"),
                     "0000000000010\n0000000000001\n0000000000111\n\n");
    ck_assert(
        json_is_true(json_object_get(run_json("banco life glider --format json"), "bounded")));
}

TEST(the_protocol_runs_on_the_plane_too)
{
    ck_assert_str_eq(piped("0,0 0,1 0,2 1,3\n1\n1\n", "--size 3x1 --unbounded").out,
                     "111\n\n010\n010\n010\n\n111\n\n");
}

TEST(a_far_generation_is_saved_and_goes_on)
{
    run_ok("banco life gosper-gun --generations 549755813888 --format macrocell | gzip >half");
    const json_t *document = run_json("banco life half --generations 549755813888 --format json");
    ck_assert_double_eq(number_in(document, "population"), 183251938004);
}

/* A block in every 4×4 cells of a square of 2^62 makes 2^122 cells. */
TEST(a_population_past_2_to_the_63_is_a_string)
{
    write_file("blocks", "[M2]\n$.**..**$.**..**$$$.**..**$.**..**$\n");
    run_ok("for n in $(seq 59); do echo $((n + 3)) $n $n $n $n; done >>blocks");
    ck_assert_str_eq(
        string_in(run_json("banco life blocks --generations 1e18 --format json"), "population"),
        "5316911983139663491615228241121378304");
    ck_assert_uint_lt(strlen(run_ok("banco life blocks --format svg")), 100000);
}

TEST(a_pattern_that_leaves_the_plane_is_stopped)
{
    write_file("edge.rle", "#CXRLE Pos=2305843009213693000,0\nbo$2bo$3o!");
    run_ok("banco life edge.rle --generations 3000 --format json");
    assert_refused(run("banco life edge.rle --generations 4000 --format json"), 1,
                   "past the plane's limit");
}

TEST(gzip_is_known_by_its_content_and_held_to_the_limit)
{
    run_ok("gzip <\"$SOURCE\"/data/patterns/acorn.rle >packed; head -c 40 packed >cut");
    ck_assert_str_eq(run_ok("banco life - <packed"), run_ok("banco life acorn"));
    assert_refused(run("banco life cut"), 1, "cut: the gzip file is damaged or was cut short");
    assert_refused(run("head -c 1000000 /dev/zero | gzip >part; for i in $(seq 100); do cat part; "
                       "done >large; banco life large"),
                   1, "large: the file unpacks to more than the limit of 64 MiB");
}

TEST(a_picture_is_small_however_large_the_pattern)
{
    const char *svg = run_ok("banco life gosper-gun --generations 1099511627776 --format svg");
    assert_contains(svg, "the population is 183251938004");
    ck_assert_uint_lt(strlen(svg), 20000);
    ck_assert_uint_lt(
        strlen(run_ok("banco life --size 4096x4096 --random 50 --seed 1 --format svg")), 300000);
    assert_contains(run_ok("banco life glider --format svg"), "8×8, hard edges");
}

static const struct {
    const char *arguments;
    int status;
    const char *message;
} REFUSED[] = {
    {"--size 0x8", 2, "'0x8' is not a size"},
    {"--size 16385x8", 2, "from 1 to 16384"},
    {"--size 8", 2, "'8' is not a size"},
    {"--size 8x8x8", 2, "is not a size"},
    {"--rule B3/S23:K8,8", 2, "--rule: the board 'K8,8' is a Klein bottle"},
    {"--rule ''", 2, "--rule: the rule '' is not supported"},
    {"--random 101", 2, "from 0 to 100"},
    {"--generations -1", 2, "not a whole number"},
    {"--format csv", 2, "unknown value 'csv'"},
    {"glider --random 5", 2, "not both"},
    {"--plain -", 2, "--plain reads standard input"},
    {"glidr", 1, "did you mean the classic 'glider'?"},
    {"bolotta", 1, "did you mean the classic 'bolota'?"},
    {"acorn --unbounded --wrap", 2, "--unbounded leaves no edges"},
    {"acorn --rule B03/S23", 1, "has B0"},
    {"--unbounded --random 5 --rule B0/S8", 1, "has B0"},
    {"glider --format macrocell", 2, "macrocell is for the plane"},
    {"--plain --format svg", 2, "a picture shows one board"},
    {"acorn --generations 100000", 1,
     "is at most 16384 a side; use --format rle, macrocell, json or svg"},
    {"gosper-gun --generations 1e12 --format rle", 1, "use --format macrocell, json or svg"},
    {"--unbounded --size 4500x4500 --random 50 --seed 1 --memory 16 --generations 1e6", 1,
     "needs more than 16 MiB of memory"},
    {"--unbounded --size 8000x8000 --random 50 --seed 1 --memory 16 --format json", 1,
     "banco: the pattern needs more than 16 MiB"},
    {"no/such.rle", 1, "no/such.rle: cannot open the file"},
    {"pulsar --size 8x8", 1, "13×13 and does not fit the 8×8 board"},
    {"glider >/dev/full", 1, "cannot write the output: No space left"},
    {"acorn >/dev/full", 1, "cannot write the output: No space left"},
};

TEST_EACH(bad_usage_is_explained, REFUSED)
{
    assert_refused(run("banco life %s", REFUSED[_i].arguments), REFUSED[_i].status,
                   REFUSED[_i].message);
}
