/* The Life screen, through a pseudo-terminal. */
#include "support/screen.h"

#include "base/text.h"
#include "support/run.h"
#include "support/test.h"

static Pty *open_life(const char *arguments)
{
    return screen_open(80, 24, line_format("banco life %s", arguments).text, "q quit");
}

/* Saves under a new name, and returns the file's cells. */
static const char *saved(Pty *pty, const char *name)
{
    screen_after(pty, line_format("s%s<enter>", name).text, line_format("as %s.", name).text);
    return strchr(strstr(read_file(name), "x = "), '\n') + 1;
}

/* Where a cell of the 8×8 board is drawn at 80×24. */
static VTermPos place_of(Pty *pty, int row, int column)
{
    const VTermPos corner = screen_find(pty, "┌");
    return (VTermPos){corner.row + 1 + 2 * row, corner.col + 3 + 4 * column};
}

TEST(dropped_marks_are_noted_at_the_start_and_on_opening)
{
    write_file("marked.rle", "x = 4, y = 1, rule = LifeHistory\nACED!");
    Pty *pty = screen_open(80, 24, "banco life marked.rle", "marks are dropped");
    screen_after(pty, "<right>", "q quit");
    screen_after(pty, "Omarked.rle<enter>", "marks are dropped");
}

TEST(it_opens_on_a_glider_that_steps_both_ways)
{
    Pty *pty = open_life("");
    const char *opening = screen_copy(pty);
    assert_contains(opening, "2 ███ ███ ███  ·");
    assert_contains(opening, "8×8, hard edges");
    screen_after(pty, "<pgdn><pgdn><right><right>", "Generation  22\n");
    screen_expect(pty, "Population  3\n");
    const char *stepped = screen_copy(pty);
    screen_after(pty, "<end>", "Stands still from generation 23.");
    screen_after(pty, "<left><left>", "Generation  22\n");
    ck_assert_str_eq(screen_copy(pty), stepped);
    screen_after(pty, "<home>", "Generation  0\n");
    ck_assert_str_eq(screen_copy(pty), opening);
    pty_keys(pty, "q");
    screen_expect_exit(pty, 0);
    screen_expect_restored(pty);
}

TEST(playing_stops_when_the_pattern_has_died)
{
    Pty *pty = open_life("diehard");
    screen_after(pty, "++++++++ ", "Died out at generation 130.");
    screen_expect(pty, "paused");
    screen_expect(pty, "Generation  130\n");
}

TEST(a_typed_number_advances_at_once_however_large)
{
    Pty *pty = open_life("--wrap");
    screen_after(pty, "12<enter>", "Generation  12\n");
    screen_after(pty, "aten<enter>", "'ten' is not a whole number");
    screen_after(pty, "a999999999999999988<enter>", "1000000000000000000");
    screen_expect(pty, "Repeats with period 32");
    ck_assert_str_eq(saved(pty, "far.rle"), "bo$2bo$3o!\n"); /* 32 divides 10^18 */
}

TEST(an_advance_without_end_can_be_stopped)
{
    Pty *pty = open_life("--size 200x200 --wrap --rule B34/S134 --random 50 --seed 3");
    screen_after(pty, "<end>", "working");
    screen_after(pty, "<esc>", "paused");
    screen_after(pty, "<home>", "Generation  0\n");
}

TEST(the_cursor_draws_and_undo_takes_it_back)
{
    Pty *pty = open_life("");
    screen_after(pty, "c", "The board is empty.");
    screen_after(pty, "HK l l ", "Population  3\n");
    screen_after(pty, "JL<enter>", "row 7, col 7");
    ck_assert_str_eq(saved(pty, "a.rle"), "3o7$7bo!\n");
    screen_after(pty, "u", "Population  3\n");
    screen_after(pty, "uuuu", "Life · Glider");
    screen_after(pty, "u", "nothing to undo");
}

TEST(the_mouse_flips_cells_and_draws_lines)
{
    Pty *pty = open_life("");
    const VTermPos nose = place_of(pty, 0, 1);
    const VTermPos from = place_of(pty, 6, 2);
    const VTermPos to = place_of(pty, 6, 6);
    pty_mouse(pty, 1, nose.col, nose.row);
    pty_drag(pty, from.col, from.row, to.col, to.row);
    ck_assert_str_eq(saved(pty, "a.rle"), "$2bo$3o4$2b5o!\n");
    screen_after(pty, "u", "Population  4\n");
}

TEST(clicks_reach_both_cells_of_a_half_block)
{
    static const char *const turns[] = {"│▀", "│▄", "│█", "The board is empty."};
    Pty *pty = open_life("--size 40x36 --random 0");
    const VTermPos corner = screen_find(pty, "┌");
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        pty_mouse(pty, 1, corner.col + 1, corner.row + 1);
        screen_expect(pty, turns[i]);
    }
}

TEST(a_drawing_is_never_thrown_away_unasked)
{
    static const char *const threats[] = {"n", "r", "p<enter>"};
    Pty *pty = open_life("");
    screen_after(pty, "<tab> <tab>", "Population  6\n");
    for (size_t i = 0; i < COUNT_OF(threats); i++) {
        screen_after(pty, threats[i], "Replace your unsaved drawing?");
        screen_after(pty, "n", "q quit");
    }
    screen_after(pty, "<esc>", "Life · your drawing");
    screen_after(pty, "m<enter>", "t rotate");
    screen_after(pty, "<esc>", "tab draw");
    screen_after(pty, "ry", "35% at random");
    screen_after(pty, "u", "Population  6\n");
    screen_after(pty, "q", "Save your drawing first?");
    pty_keys(pty, "n");
    screen_expect_exit(pty, 0);
}

TEST(a_drawing_is_unsaved_again_once_a_picture_replaces_its_file)
{
    Pty *pty = open_life("");
    screen_after(pty, "<tab> <tab>s<enter>", "Saved generation 0");
    screen_after(pty, "elife.rle<enter>y", "Saved as life.rle");
    screen_after(pty, "q", "Save your drawing first?");
}

TEST(saving_asks_before_it_replaces_a_file)
{
    write_file("life.rle", "precious");
    Pty *pty = open_life("--generations 4");
    screen_after(pty, "s<enter>", "life.rle exists. Replace it?");
    screen_after(pty, "n", "q quit");
    ck_assert_str_eq(read_file("life.rle"), "precious");
    screen_after(pty, "s<enter>y", "Saved generation 4 as life.rle.");
    ck_assert_str_eq(run_ok("banco life life.rle"), run_ok("banco life --generations 4"));
    screen_after(pty, "sno/where<enter>", "Not saved: No such file or directory");
}

TEST(a_classic_comes_with_its_board)
{
    Pty *pty = open_life("");
    pty_keys(pty, "p");
    screen_click(pty, "Pulsar");
    screen_after(pty, "<enter><end>", "Repeats with period 3");
    screen_expect(pty, "17×17, hard edges");
    screen_after(pty, "w", "17×17, torus");
    screen_after(pty, "u", "Generation  3\n");
}

TEST(the_size_in_the_options_yields_only_to_what_does_not_fit_it)
{
    Pty *pty = open_life("--size 12x12");
    screen_after(pty, "Opulsar<enter>", "17×17, hard edges");
    screen_after(pty, "Oacorn<enter>", "12×12, hard edges");
    screen_after(pty, "p<end><enter>", "unbounded plane");
}

TEST(a_classic_of_the_plane_gets_a_board_under_a_rule_that_needs_one)
{
    screen_after(open_life("--rule B0/S8"), "p<end><enter>", "236×209, hard edges");
}

TEST(a_stamp_on_the_plane_keeps_the_cells_around_it)
{
    Pty *pty = open_life("beehive --unbounded");
    screen_after(pty, "m<enter>llllll ", "Population  11\n");
}

static bool same_colour(Pty *pty, VTermPos a, VTermPos b)
{
    const VTermColor first = pty_cell(pty, a.col, a.row).fg;
    const VTermColor second = pty_cell(pty, b.col, b.row).fg;
    return vterm_color_is_equal(&first, &second);
}

TEST(the_newborn_and_the_survivors_have_the_colours_of_the_legend)
{
    write_file("blinker", "3,2 3,3 3,4");
    Pty *pty = open_life("blinker");
    screen_after(pty, "<right>", "Generation  1\n");
    const VTermPos newborn = screen_find(pty, "█ newborn");
    const VTermPos survivor = screen_find(pty, "█ survivor");
    ck_assert(!same_colour(pty, newborn, survivor));
    ck_assert(same_colour(pty, place_of(pty, 2, 3), newborn));
    ck_assert(same_colour(pty, place_of(pty, 3, 3), survivor));
}

TEST(a_random_board_is_the_one_that_its_seed_prints)
{
    Pty *pty = open_life("--size 30x20 --seed 77");
    screen_after(pty, "rr", "35% at random · seed 78");
    saved(pty, "a.rle");
    ck_assert_str_eq(read_file("a.rle"),
                     run_ok("banco life --size 30x20 --random 35 --seed 78 --format rle"));
}

TEST(a_large_board_pans_zooms_and_finds_what_lives)
{
    write_file("far.rle", "x = 500, y = 400, rule = B3/S23:P500,400\n2o$2o398$497b3o!");
    Pty *pty = open_life("far.rle");
    screen_expect(pty, "▄▄▄┃");
    screen_after(pty, "<tab><tab>HHHHHHHHHHHHKKKKKKKKKKKK", "│██ ");
    screen_after(pty, "f", "▄▄▄┃");
    screen_after(pty, "i", "██████┃");
    screen_after(pty, "oooooooo", "│⠁");
    screen_expect_gone(pty, "Centre");
}

TEST(a_small_terminal_gets_a_compact_screen_and_loses_nothing)
{
    Pty *pty = open_life("--generations 30");
    const char *full = screen_copy(pty);
    pty_resize(pty, 40, 12);
    screen_expect(pty, "Generation 30 · population 4");
    screen_expect(pty, "Stands still from generation 23.");
    pty_resize(pty, 20, 5);
    screen_expect(pty, "Too small");
    pty_resize(pty, 80, 24);
    screen_expect(pty, "q quit");
    ck_assert_str_eq(screen_copy(pty), full);
}

TEST(outside_utf8_the_screen_is_ascii)
{
    Pty *pty = screen_open(80, 24, "LC_ALL=C NO_COLOR=1 banco life", "2 ### ### ###  .");
    screen_after(pty, "p<end><enter>99<enter>oo", "Generation  99");
    screen_copy(pty);
    screen_expect_ascii(pty);
}

TEST(typing_a_cell_points_to_the_line_protocol)
{
    screen_after(open_life(""), "0,0<enter>", "run 'banco life --plain'");
}

TEST(an_advance_past_the_last_generation_is_refused)
{
    Pty *pty = open_life("--generations 5");
    screen_after(pty, "1e18<enter>", "would pass generation 10^18");
    screen_expect(pty, "Generation  5\n");
}

TEST(a_board_too_dense_to_save_is_refused_before_it_is_written)
{
    screen_after(open_life("--size 16384x6000 --random 50"), "s", "too large to open again");
}

TEST(the_plane_is_rewound_and_saved_like_a_board)
{
    Pty *pty = open_life("r-pentomino");
    screen_after(pty, "1103<enter>", "Population  116\n");
    screen_after(pty, "<pgup><left>", "Generation  1092\n");
    saved(pty, "a.rle");
    ck_assert_str_eq(read_file("a.rle"),
                     run_ok("banco life r-pentomino --generations 1092 --format rle"));
    screen_after(pty, "sa.mc<enter>", "in macrocell format");
    ck_assert_str_eq(run_ok("banco life a.mc"), run_ok("banco life a.rle"));
    screen_after(pty, "<end>", "The population has settled");
}

TEST(the_view_zooms_out_as_far_as_the_pattern_has_spread_and_finds_its_way_back)
{
    Pty *pty = open_life("gosper-gun");
    screen_after(pty, "<end>", "Grows for ever");
    screen_after(pty, "<home>1099511627776<enter>", "Population  183251938004");
    screen_after(pty, "z", "row 137");
    screen_after(pty, "s", "life.mc");
    screen_after(pty, "<enter>f", "row 4, col 18");
    ck_assert_double_eq(number_in(run_json("banco life life.mc --format json"), "population"),
                        183251938004);
}

TEST(a_ship_that_has_flown_far_stays_in_sight)
{
    Pty *pty = open_life("");
    screen_after(pty, "B<end>", "A spaceship of period 4");
    screen_after(pty, "4e17<enter>", "Generation  400000000000000004");
    screen_expect(pty, "██████");
    screen_after(pty, "B", "8×8, hard edges");
    ck_assert_str_eq(saved(pty, "a.rle"), "bo$2bo$3o!\n");
}

TEST(a_stamp_is_turned_flipped_and_kept_on_the_board)
{
    static const char *const stamps[][2] = {{"", "bo$2bo$3o!\n"},     {"t", "o$obo$2o!\n"},
                                            {"x", "bo$o$3o!\n"},      {"y", "3o$2bo$bo!\n"},
                                            {"ttxy", "bo$2bo$3o!\n"}, {"l", "2bo$3bo$b3o!\n"}};
    Pty *pty = open_life("--random 0");
    for (size_t i = 0; i < COUNT_OF(stamps); i++) {
        screen_after(pty, line_format("m<enter>HK%s ", stamps[i][0]).text, "Population  5\n");
        ck_assert_str_eq(saved(pty, line_format("%zu.rle", i).text), stamps[i][1]);
        screen_after(pty, "u", "The board is empty.");
    }
    screen_after(pty, "m<end><enter> ", "36×9 and does not fit the board. Press B ");
    screen_after(pty, "B ", "Population  36\n");
}

TEST(a_file_is_opened_and_a_bad_one_changes_nothing)
{
    write_file("good.lif", "#Life 1.06\n0 0\n1 0\n2 0\n");
    write_file("bad.rle", "bo$\n2b?");
    Pty *pty = open_life("");
    screen_after(pty, "O./bad.rle<enter>", " bad.rle:2: unexpected '?'");
    screen_after(pty, "O/dev/zero<enter>", "a folder or a device");
    screen_after(pty, "O./good.lif<enter>", "Life · good.lif");
    screen_after(pty, "<tab>jj O", "Replace your unsaved drawing?");
    screen_after(pty, "nuu", "Life · Glider");
}

TEST(a_run_that_outgrows_its_memory_stops_and_says_so)
{
    Pty *pty = open_life("--unbounded --size 4500x4500 --random 50 --seed 1 --memory 16");
    screen_after(pty, "1e6<enter>", "Stopped: the pattern needs");
    screen_after(pty, "c", "The board is empty.");
}

TEST(a_paste_into_a_drawing_must_have_cells_and_fit)
{
    Pty *pty = open_life("");
    screen_after(pty, "<tab>", "Cursor");
    pty_type_at_once(pty, "\033[200~9o!\033[201~");
    screen_expect(pty, "Not changed: pasted text: it does not fit the board");
    pty_type_at_once(pty, "\033[200~3b!\033[201~");
    screen_expect(pty, "Not changed: pasted text: no cell is alive");
    screen_after(pty, "u", "nothing to undo");
}

/* The soup fills nine tenths of the memory, and the dashes cross most of its squares. */
TEST(a_paste_that_outgrows_the_memory_changes_nothing)
{
    Pty *pty = open_life("--unbounded --size 6000x6000 --random 50 --seed 1 --memory 16");
    screen_after(pty, "<tab>", "Cursor");
    const char *before = screen_copy(pty);
    pty_type_at_once(pty, "\033[200~");
    for (int row = 0; row < 300; row++)
        pty_type_at_once(pty, "999ob999ob999ob999ob999o16$");
    pty_type_at_once(pty, "\033[201~");
    screen_expect(pty, "Not changed: the pattern needs more than 16 MiB");
    screen_after(pty, "u", "nothing to undo");
    screen_after(pty, "lh", "q quit");
    ck_assert_str_eq(screen_copy(pty), before);
}

TEST(a_picture_is_exported)
{
    Pty *pty = open_life("pulsar");
    screen_after(pty, "<end>", "Repeats with period 3");
    screen_after(pty, "e<enter>", "life.svg.");
    assert_contains(read_file("life.svg"), "Repeats with period 3");
}

static const char *const MONKEYS[] = {"banco life --seed 1",
                                      "banco life gosper-gun --seed 1 --generations 1e15"};

TEST_EACH(random_input_breaks_nothing, MONKEYS)
{
    screen_monkey(MONKEYS[_i]);
}
