/* Reading and printing patterns. */
#include "life/format/pattern.h"

#include <stdlib.h>

#include "base/random.h"
#include "life/format/print.h"
#include "support/run.h"
#include "support/test.h"

static const LifeSetup NOTHING_REQUESTED = {0};

static bool parse(Pattern *pattern, const char *text, LifeSetup requested, Error *error)
{
    Source source;
    const bool read = source_decode(&source, "f", text, strlen(text), error) &&
                      pattern_parse(pattern, &source, requested, error);
    source_free(&source);
    return read;
}

/* "8x8 B3/S23 at 1,2 .O/OO": the board, where the live cells begin (x first), and their rows. */
static Line describe(const char *text, LifeSetup requested)
{
    Pattern pattern;
    Error error;
    if (!parse(&pattern, text, requested, &error))
        return error.message;
    const World *world = &pattern.world;
    const Area life = world_bounds(world);
    const char *kind = world_is_bounded(world) ? (world->cells.wrap ? " torus" : "") : " plane";
    Line line =
        line_format("%lldx%lld%s %s at %lld,%lld ", (long long)pattern.frame.width,
                    (long long)pattern.frame.height, kind, life_rule_name(pattern.rule).text,
                    (long long)life.x, (long long)life.y);
    for (int i = 0; i < MIN(life.width * life.height, 100); i++)
        line_append(&line, "%s%c", i > 0 && i % life.width == 0 ? "/" : "",
                    world_get(world, (CellPoint){life.x + i % life.width, life.y + i / life.width})
                        ? 'O'
                        : '.');
    pattern_free(&pattern);
    return line;
}

TEST(a_glider_reads_the_same_however_it_is_written)
{
    static const char *const spellings[] = {
        "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
        "x=3,y=3,rule=b3/s23\nbob$2bo$3o",
        "x = 3, y = 3\n.A$2.A$3A! Text may follow,\neven x = 1 and 9o$.",
        "bo$2bo$3o!",
        "bo$\n2\nbo$3\no\n",
        "x = 1, y = 1, rule = Life\nbo$2bo$3o!",
        "#CXRLE Pos=-4,-3\nx = 99999, y = 0, rule = 23/3\n3$5bo$6bo$4b3o2$!",
        "#N Glider\n#O Guy\n\n#C x = 9\n#D\n#r 23/3\n\nx = 3, y = 3\nbo$2bo$3o!",
        "#CXRLE Pos=0,0 Gen=3\nx = 3, y = 3\nbo$2bo$3o!",
        "x = 3, y = 3, rule = S23/B3\n#C between\nbo$2bo$\n#C and within\n3o!",
        "\xEF\xBB\xBF#C Windows\r\nx = 3, y = 3, rule = B3S23 \r\nb o $ 2b o $\r\n3o!\r\n",
        "!Name: Glider\n!\n.O.\n..O\nOOO\n",
        "\xEF\xBB\xBF.*  \r\n..*\t\r\n***\r\n\r\n",
        ".o\n..o\nooo",
        "x = 3, y = 3, rule = B3/23\nbo$2bo$3o!",
        "x = 3, y = 3, rule = 23/B3\nbo$2bo$3o!",
        "x = 3, y = 3, rule = 3/S23\nbo$2bo$3o!",
        "x = 3, y = 3, rule = B3/S23:T0,0\nbo$2bo$3o!",
        "#Life 1.05\n#D A glider\n#N\n#P\n.*\n..*\n***\n",
        "#Life 1.05\r\n#R 23/3\r\n\r\n#P 0 2\r\n***\r\n#P 1 -1\r\n.\r\n*\r\n.*",
        "#Life 1.05\n#Really\n#Plain\n#P\n.*\n..*\n***\n",
        "#Life 1.05\n#P 0 0\n\n.*\n\n..*\n \n***\n",
        "x = 3, y = 3, rule = LifeHistory\nBCD$2DE$ACE2B$4B!",
        "x = 3, y = 3, rule = b3/s23history:T0,0\n.A$2BA$3C!",
        "[M2]\n#R LifeHistory\n1 2 4 0 3\n1 0 2 5 1\n1 1 4 3 2\n2 0 0 1 0\n2 2 3 0 0\n3 0 4 0 5\n",
        "#D no first line\n#P 1 0\n*\n#P 0 1\n..*\n***\n",
        "#Life 1.06\n2 2\n1 0\n\n 2\t1\n#D twice\n0 2\n0 2\n+1 2",
        "[M2] (golly 3.3)\n#R B3/S23\n#G 5\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n",
        "[M2]\n1 0 0 0 1\n1 0 0 1 1\n1 1 0 1 0\n2 0 0 1 0\n2 2 3 0 0\n3 0 4 0 5\n",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const Line read = describe(spellings[i], NOTHING_REQUESTED);
        ck_assert_str_eq(read.text, "203x203 plane B3/S23 at 0,0 .O./..O/OOO");
    }
}

typedef struct {
    const char *text, *expected;
    LifeSetup requested;
} Case;

static const Case PLACEMENTS[] = {
    {"x = 3, y = 1, rule = B2/S:P8,6\n3o!", "8x6 B2/S at 3,3 OOO", {0}},
    {"x = 2, y = 2, rule = B36/S23:T7\n2o$o!", "7x7 torus B36/S23 at 2,2 OO/O.", {0}},
    {"x = 8, y = 8, rule = B3/S23:P8,8\n7$7bo!", "8x8 B3/S23 at 7,7 O", {0}},
    {"x = 1, y = 1, rule = B3/S23:P4,1\n4o!", "4x1 B3/S23 at 0,0 OOOO", {0}},
    {"#CXRLE Pos=-4,-3\nx = 1, y = 1, rule = B3/S23:P9,9\no!", "9x9 B3/S23 at 0,1 O", {0}},
    {"x = 0, y = 0, rule = B3/S23:T5,4\n!", "5x4 torus B3/S23 at 0,0 ", {0}},
    {"x = 3, y = 1, rule = LifeHistory:T9,9\nEDC!", "9x9 torus B3/S23 at 3,4 O.O", {0}},
    {"#r LifeHistory\n.CBE!", "203x201 plane B1/S1 at 1,0 O.O", {.has_rule = true, .rule = {2, 2}}},
    {"#r 125/36\n12o!", "212x201 plane B36/S125 at 0,0 OOOOOOOOOOOO", {0}},
    {"O\n\n.O\n", "6x5 B3/S23 at 2,1 O./../.O", {.width = 6, .height = 5}},
    {"x = 1, y = 1, rule = B2/S:T9,9\no!", "3x3 torus B2/S at 1,1 O", {.width = 3, .height = 3}},
    {"x = 1, y = 1, rule = B2/S:T9,9\no!", "9x9 B2/S at 4,4 O", {.edges = EDGES_HARD}},
    {"x = 1, y = 1, rule = Other:P3,3\nA!",
     "3x3 B0/S1 at 1,1 O",
     {.has_rule = true, .rule = {1, 2}}},
    {"x = 1, y = 1, rule = B3/S23:T0,3\no!",
     "5x3 torus B3/S23 at 2,1 O",
     {.width = 5, .height = 3}},
    {"x = 0, y = 0, rule = B3/S23:P9,9\nb2o$2o$bo!", "9x9 B3/S23 at 0,0 .OO/OO./.O.", {0}},
    {"x = 1, y = 1, rule = B3\no!", "201x201 plane B3/S at 0,0 O", {0}},
    {"x = 1, y = 1, rule = S23\no!", "201x201 plane B/S23 at 0,0 O", {0}},
    {"#CXRLE Pos=-70000,999999999999999999\no!",
     "201x201 plane B3/S23 at -70000,999999999999999999 O",
     {0}},
    {"o!", "201x201 torus B3/S23 at 100,100 O", {.edges = EDGES_WRAP}},
    {"o!", "201x201 B3/S23 at 100,100 O", {.edges = EDGES_HARD}},
    {"x = 8, y = 8, rule = B3/S23:T8,8\no!", "8x8 plane B3/S23 at -4,-4 O", {.unbounded = true}},
    {"x = 1, y = 1, rule = B3/S23:K8*,8\no!", "201x201 plane B3/S23 at 0,0 O", {.unbounded = true}},
    {"x = 3, y = 1, rule = B3/S23:P1,1\n3o!", "1x1 plane B3/S23 at -1,0 OOO", {.unbounded = true}},
    {"#Life 1.06\n-2 1\n", "6x6 B3/S23 at 1,4 O", {.width = 6, .height = 6}},
    {"[M2]\n#R B36/S23:P9,9\n$$$....**$....**$\n4 1 0 0 0\n", "9x9 B36/S23 at 0,0 OO/OO", {0}},
    {"[M2]\n#R\tB36/S23\n$$$$....*$\n", "201x201 plane B36/S23 at 0,1 O", {0}},
    {"[M2]\n", "200x200 plane B3/S23 at 0,0 ", {0}},
    {"00000\n00011\n00001\n\n", "5x3 B3/S23 at 3,1 OO/.O", {0}},
    {"0 0 1\n0 1 0\n", "9x9 B3/S23 at 1,0 .O/O.", {.width = 9, .height = 9}},
    {"0,0,1\n0,1,0\n", "3x2 B3/S23 at 1,0 .O/O.", {0}},
    {"0,0,1,,\n0,1,0,,\n", "3x2 B3/S23 at 1,0 .O/O.", {0}},
    {"0,1\n1,1\n", "8x8 B3/S23 at 1,0 O/O", {0}},
    {"# typed\n[(2, 5), (2, 6)]\n\n2 6\n8,8\n4\n0\n", "8x8 B3/S23 at 5,2 OO", {0}},
    {"7,7\n8,8\n3\n", "20x20 B3/S23 at 7,7 O", {.width = 20, .height = 20}},
    {"8,8\n8,9\n", "20x20 B3/S23 at 8,8 OO", {.width = 20, .height = 20}},
};

TEST(cells_go_where_the_file_and_the_options_say)
{
    for (size_t i = 0; i < COUNT_OF(PLACEMENTS); i++) {
        const Line read = describe(PLACEMENTS[i].text, PLACEMENTS[i].requested);
        ck_assert_str_eq(read.text, PLACEMENTS[i].expected);
    }
}

static const char *const REFUSALS[][2] = {
    {"", "f:1: the file holds no pattern"},
    {"#C one\n#C two\n", "f:2: the file holds no pattern"},
    {"\nDear reader,", "f:2: 'Dear reader,' starts no pattern"},
    {"x = 3, y = 3\n", "f:1: the file ends before its cells"},
    {"#C\nx = 3, y = three\n3o!", "f:2: the header is not like"},
    {"x = 3, y = 3\nbo$\n2b?$3o!", "f:3: unexpected '?' in column 3"},
    {"x = 3, y = 3\n2AB!", "f:2: unexpected 'B' in column 3; cells with more than two states"},
    {"bo$2bo$3", "f:1: the last count has no b, o or $"},
    {"o0b!", "f:1: a count here is 0"},
    {"99999999999999999999999o!", "f:1: a count here is 0 or far larger"},
    {"#r 23/3:T9,9\no\n20000bo!", "the pattern is 20002×1, and a board is at most 16384"},
    {"o\n3000000000000000000bo!", "f:2: the pattern reaches past the plane's limit"},
    {"4000000000000000000$4000000000000000000$4000000000000000000$o!", "past the plane's limit"},
    {"#CXRLE Pos=-99999999999999999999,0\no!", "f:1: the pattern reaches past the plane's limit"},
    {"300000000o!", "f:1: the pattern has more than 2^28 live cells"},
    {"x = 1, y = 1, rule = B03/S23\no!", "f: the rule B03/S23 has B0"},
    {"x = 1, y = 1, rule = 23\no!", "the rule '23' is not supported"},
    {"x = 9, y = 2, rule = B3/S23:P8,8\no$\n9o!",
     "f:3: the pattern is 9×2 and does not fit the 8×8"},
    {"#CXRLE Pos=4,0\nx = 1, y = 1, rule = B3/S23:P8,8\no!",
     "f:3: the file places a live cell off"},
    {"#CXRLE Pos=4\no!", "f:1: the position is not like"},
    {"x = 1, y = 1, rule = WireWorld\no!", "f:1: the rule 'WireWorld' is not supported"},
    {"x = 1, y = 1, rule = B39/S23\no!", "counts 9 neighbours"},
    {"x = 1, y = 1, rule = B2-a/S12\no!", "'B2-a/S12' is a non-totalistic rule"},
    {"x = 1, y = 1, rule = 345/2/4\no!", "'345/2/4' is a Generations rule"},
    {"x = 1, y = 1, rule = B2/S34H\no!", "hexagonal"},
    {"x = 1, y = 1, rule = R5,C0,M1,S3..5,B3..4,NM\no!", "Larger than Life"},
    {"x = 1, y = 1, rule = B3/S23:K8*,8\no!", "'K8*,8' is a Klein bottle"},
    {"x = 1, y = 1, rule = B3/S23:C8,8\no!", "cross-surface"},
    {"x = 1, y = 1, rule = B3/S23:S8\no!", "sphere"},
    {"x = 1, y = 1, rule = B3/S23:T8+1,8\no!", "shifted torus"},
    {"x = 1, y = 1, rule = B3/S23:T0,8\no!", "unbounded"},
    {"x = 1, y = 1, rule = B3/S23:P16385,8\no!", "sides from 1 to 16384"},
    {"#Life 1.05\n#P 0\n.*\n", "f:2: the position is not like '#P -4 -4'"},
    {"#Life 1.05\n#P 0 0\n.x\n", "f:3: unexpected 'x' in column 2"},
    {"#Life 1.06\n0 1\n0 1 2\n", "f:3: this line is not a cell's column and row"},
    {"#Life 1.06\n99999999999999999999 1\n", "f:2: the pattern reaches past"},
    {"#MCell 4.20\n#L A\n", "f:1: the MCell format is not supported; open the file in Golly"},
    {"#MCell 4.20\n#GAME Life\n#L A\n", "open the file in Golly"},
    {"#MCell 4.20\n#GAME Generations\n#L A\n",
     "f:2: this MCell file is for the game 'Generations'"},
    {"PK\3\4", "unpack an archive"},
    {"\n-- A gun\nlocal g = golly()\n", "f:2: this is a script"},
    {"local g = golly()\n", "f:1: this is a script"},
    {"# A gun\nfrom glife import *\n", "f:2: this is a script"},
    {"x = 2, y = 2, rule = LifeHistory\nA$\n2F!", "f:3: state 6 of LifeHistory"},
    {"x = 2, y = 2, rule = LifeHistory\nAG!", "f:2: LifeHistory has no state 7"},
    {"x = 2, y = 2, rule = LifeHistory\nA?!", "f:2: unexpected '?'"},
    {"[M2]\n#R LifeHistory\n1 0 6 0 0\n", "f:3: state 6 of LifeHistory"},
    {"[M2]\n#R JvN29\n", "f:2: the rule 'JvN29' is not supported"},
    {"[M2]\n1 0 2 0 0\n", "f:2: cells with more than two states"},
    {"[M2]\n*$\n4 0 2 0 0\n", "f:3: square 2 is not an earlier one of level 3"},
    {"[M2]\n*$\n5 0 1 0 0\n", "f:3: square 1 is not an earlier one of level 4"},
    {"[M2]\n*$\n4 0 1 0\n", "f:3: this line is not a level and four quarters"},
    {"[M2]\n........*$\n", "f:2: this square is larger than 8×8"},
    {"[M2]\n*$\n4 0 1 0 0\n**$\n", "the file may have been cut short"},
    {"[M2]\n200 0 0 0 0\n", "f:2: a square's level must be from 1 to 127"},
    {".O.\n.X.\n", "f:2: unexpected 'X' in column 2"},
    {".O O\n", "f:1: unexpected ' ' in column 3"},
    {"...\n###\n...\n", "f:2: unexpected '#'"},
    {"010\n0110\n", "f:2: this row is 4 wide, and the first is 3"},
    {"1,,1,1\n1,1,,1\n", "f:1: this row has an empty cell"},
    {"1;1;1;\n;1;1;1\n", "f:2: this row has an empty cell"},
    {"010\n020\n", "f:2: unexpected '2'"},
    {"010\n\n111\n", "f:3: more follows"},
    {"[[0, 1, 1, 0],\n [1, 0, 0, 1]]\n", "f:1: '[0, 1, 1, 0],' is not a pair"},
    {"1,1\n#N/A,2\n", "f:2: '#N/A,2' is not a pair"},
    {"1,1\n#N/D,2\n", "f:2: '#N/D,2' is not a pair"},
    {"1,1\n#NÚM!,2\n", "f:2: '#NÚM!,2' is not a pair"},
    {"1,1\n###,2\n", "f:2: '###,2' is not a pair"},
    {"0;1;0\n#N/D;1;1\n0;1;0\n", "f:2: unexpected '#' in column 1"},
    {"1.0,2.0\n", "f:1: '1.0,2.0' is not a pair"},
    {"1,1\n9,2\n", "f:2: 9,2 is off the board"},
    {"1,1\n8,8\n2,2\n", "f:3: only numbers of generations may follow 8,8"},
};

TEST(a_bad_file_is_refused_with_its_cause_and_line)
{
    for (size_t i = 0; i < COUNT_OF(REFUSALS); i++) {
        const Line message = describe(REFUSALS[i][0], NOTHING_REQUESTED);
        assert_contains(message.text, REFUSALS[i][1]);
    }
}

static const char *printed(void (*print)(FILE *, const LifeSnapshot *), const Pattern *start)
{
    char *text;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    print(file, &(LifeSnapshot){start, start->world, 7});
    fclose(file);
    return test_keep(text);
}

static Pattern parsed(const char *text)
{
    Pattern pattern;
    Error error;
    ck_assert_msg(parse(&pattern, text, NOTHING_REQUESTED, &error), "%s", error.message.text);
    return pattern;
}

TEST_LOOP(what_is_printed_reads_back_with_every_cell_in_place, 30)
{
    static const int sides[] = {1, 2, 63, 64, 65, 300};
    static const double chances[] = {0, 0.003, 0.5, 0.98, 1};
    Random random = {.key = (uint64_t)_i};
    Cells cells = cells_new(sides[_i % 6], sides[random_below(&random, 6)], _i % 4 < 2);
    cells_fill_random(&cells, chances[_i % 5], (uint64_t)_i);
    const LifeRule rule = {(uint16_t)random_below(&random, 512),
                           (uint16_t)random_below(&random, 512)};
    const Pattern start = {
        .world.cells = cells, .rule = rule, .frame = {0, 0, cells.width, cells.height}};
    for (int rle = 0; rle <= 1; rle++) {
        const char *text = printed(rle ? pattern_print_rle : pattern_print_matrix, &start);
        Pattern read = parsed(text);
        const Cells *again = &read.world.cells;
        ck_assert(again->width == cells.width && again->height == cells.height);
        ck_assert(memcmp(again->words, cells.words, cells_word_count(&cells) * 8) == 0);
        ck_assert(!rle || (again->wrap == cells.wrap && read.rule.birth == rule.birth &&
                           read.rule.survival == rule.survival));
        ck_assert(!rle ||
                  pattern_least_rle_bytes(&cells) <= strlen(text) + (size_t)cells.height * 2);
        pattern_free(&read);
    }
    cells_free(&cells);
}

TEST(the_longest_run_takes_a_few_nodes_a_level)
{
    Pattern pattern = parsed("3b268435456o!");
    const Area bounds = world_bounds(&pattern.world);
    ck_assert(bounds.x == 3 && bounds.width == 1 << 28 && bounds.height == 1);
    ck_assert_uint_eq(world_population(&pattern.world).low, 1 << 28);
    ck_assert_uint_le(world_bytes(&pattern.world), 1 << 16);
    pattern_free(&pattern);
}

/* A macrocell square of this level, tiled with one picture. */
static Line tiled(const char *picture, int top_level, bool only_top_row)
{
    Line text = line_format("[M2]\n%s\n", picture);
    for (int level = 4; level <= top_level; level++) {
        const int lower = only_top_row ? 0 : level - 3;
        line_append(&text, "%d %d %d %d %d\n", level, level - 3, level - 3, lower, lower);
    }
    return text;
}

/* Leaf by leaf, this row would never be printed. */
TEST(a_long_row_is_printed_as_quickly_as_a_short_one)
{
    Pattern row = parsed(tiled("********$", 50, true).text);
    assert_contains(printed(pattern_print_rle, &row), "\n1125899906842624o!\n");
    pattern_free(&row);
}

TEST(equal_squares_side_by_side_are_each_printed)
{
    Pattern rows = parsed(tiled("********$.**$", 6, true).text);
    assert_contains(printed(pattern_print_rle, &rows), "\n64o$b2o6b2o6b2o6b2o6b2o6b2o6b2o6b2o!\n");
    pattern_free(&rows);
}

TEST(equal_squares_with_a_gap_between_them_keep_it)
{
    Pattern row = parsed("o31bo!");
    assert_contains(printed(pattern_print_rle, &row), "\no31bo!\n");
    pattern_free(&row);
}

TEST(a_run_is_whole_over_squares_that_differ_in_other_rows)
{
    Pattern rows = parsed("100$4096o200$2048o!");
    assert_contains(printed(pattern_print_rle, &rows), "\n4096o200$2048o!\n");
    pattern_free(&rows);
}

TEST(a_huge_macrocell_is_refused_for_a_board_before_it_is_unfolded)
{
    const Line message =
        describe(tiled("*$", 50, false).text, (LifeSetup){.width = 9, .height = 9});
    assert_contains(message.text, "and a board is at most 16384 a side");
}

TEST(lone_cells_keep_few_summaries)
{
    Pattern pattern = parsed("#Life 1.06\n0 0\n1000000000000000000 5\n");
    ck_assert_int_eq(world_bounds(&pattern.world).width, 1000000000000000001);
    ck_assert_uint_lt(pattern.world.plane.tree->summary_count, 20);
    pattern_free(&pattern);
}

/* A MiB holds 13,000 nodes, and each row leaves a few behind. */
TEST(what_long_runs_leave_behind_takes_no_memory)
{
    enum { ROWS = 16000 };
    static const char row[] = "2000o$";
    static char text[ROWS * sizeof row];
    for (size_t i = 0; i < ROWS; i++)
        memcpy(text + i * strlen(row), row, sizeof row);
    assert_contains(describe(text, (LifeSetup){.memory_mib = 1}).text, "2200x16200 plane");
}

TEST(a_pattern_is_read_whole_or_refused_wherever_the_memory_ends)
{
    enum { MOST = 1000 };
    static char text[MOST * 40] = "#Life 1.06\n";
    Random random = {.key = 1};
    bool read = true;
    for (uint32_t cells = 1; cells <= MOST && read; cells++) {
        const size_t used = strlen(text);
        snprintf(text + used, sizeof text - used, "%u %u\n", random_below(&random, 1U << 30),
                 random_below(&random, 1U << 30));
        if (cells % 50 != 0)
            continue;
        Pattern pattern;
        Error error;
        read = parse(&pattern, text, (LifeSetup){.memory_mib = 1}, &error);
        if (read)
            ck_assert_uint_eq(world_population(&pattern.world).low, cells);
        else
            assert_contains(error.message.text, "needs more than 1 MiB");
        pattern_free(&pattern);
    }
    ck_assert(!read);
}

/* Enough lone cells to fill the builder's tiles twice over, among runs of every length. */
TEST(long_runs_and_lone_cells_are_all_in_place)
{
    Random random = {.key = 1};
    char *text;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    uint64_t population = 0;
    for (int i = 1; i <= 36000; i++) {
        const int length = i % 20 ? 1 : 1 + (int)random_below(&random, 3000);
        fprintf(file, "%db%do%s", 40 + (int)random_below(&random, 40), length,
                i % 18000 ? "" : "$");
        population += (uint64_t)length;
    }
    fclose(file);
    Pattern pattern = parsed(test_keep(text));
    ck_assert_uint_eq(world_population(&pattern.world).low, population);
    CellPoint at = {0, 0};
    for (char *next = text; *next; next++) {
        const int64_t length = *next == '$' ? 0 : strtol(next, &next, 10);
        if (*next == 'o' &&
            world_count(&pattern.world, (Area){at.x, at.y, length, 1}) < (double)length)
            ck_abort_msg("the run at %lld,%lld is not whole", (long long)at.x, (long long)at.y);
        at = *next == '$' ? (CellPoint){0, at.y + 1} : (CellPoint){at.x + length, at.y};
    }
    pattern_free(&pattern);
}

static void print_macrocell(FILE *out, const LifeSnapshot *snapshot)
{
    pattern_print_macrocell(out, snapshot, SIZE_MAX);
}

TEST_LOOP(a_plane_reads_back_with_every_cell_in_place, 12)
{
    enum { CELLS = 200 };
    Random random = {.key = (uint64_t)_i};
    const int64_t reach = _i < 11 ? INT64_C(4) << 5 * _i : PLANE_REACH;
    Pattern start = {.world.plane = plane_empty(tree_new(1 << 24)), .rule = LIFE_CONWAY};
    CellPoint cells[CELLS];
    for (int i = 0; i < CELLS; i++) {
        cells[i] = (CellPoint){(int64_t)(random_next(&random) % (2 * (uint64_t)reach)) - reach,
                               (int64_t)(random_next(&random) % (2 * (uint64_t)reach)) - reach + 1};
        world_set(&start.world, cells[i], true);
    }
    for (int rle = 0; rle <= 1; rle++) {
        Pattern read = parsed(printed(rle ? pattern_print_rle : print_macrocell, &start));
        ck_assert_uint_eq(world_population(&read.world).low, world_population(&start.world).low);
        for (int i = 0; i < CELLS; i++)
            ck_assert(world_get(&read.world, cells[i]));
        pattern_free(&read);
    }
    pattern_free(&start);
}

static const char *const COMMENTED[][2] = {
    {"#N Dot\n#O Ana\n#CXRLE Pos=3,-2 Gen=9\n#C generation 9, seed 4\n#r 23/3\n# plain\no! "
     "After\nthe end\n",
     "#CXRLE Pos=3,-2\n#N Dot\n#O Ana\n#C plain\n#C After\n#C the end\n"},
    {"!Name: Dot\n!\nO\n", "#CXRLE Pos=0,0\n#C Name: Dot\n#C\n"},
    {"#Life 1.05\n#D Só um\n#N\n#P 1 1\n*\n", "#CXRLE Pos=1,1\n#C Só um\n"},
    {"x = 1, y = 1\no\n!\n", "#CXRLE Pos=0,0\n"},
};

TEST_EACH(saved_rle_keeps_its_position_and_comments_and_gains_no_board, COMMENTED)
{
    const Line expected =
        line_format("%s#C generation 7\nx = 1, y = 1, rule = B3/S23\no!\n", COMMENTED[_i][1]);
    const char *text = COMMENTED[_i][0];
    for (int round = 0; round < 2; round++) {
        Pattern start = parsed(text);
        text = printed(pattern_print_rle, &start);
        ck_assert_str_eq(text, expected.text);
        pattern_free(&start);
    }
}

TEST(a_comment_cannot_command_the_terminal)
{
    Pattern start = parsed("#C \x1B]0;title\a\no!");
    assert_lacks(printed(pattern_print_rle, &start), "\x1B");
    pattern_free(&start);
}
