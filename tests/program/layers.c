/* The check of which file may include which, on made-up trees. */
#include "support/run.h"
#include "support/test.h"

typedef struct {
    const char *file, *header, *complaint;
} Include;

static const Include ALLOWED[] = {
    {"game/commands/play.c", "\"cli/options.h\"", NULL},
    {"game/display/screen/ring.c", "\"tui/canvas.h\"", NULL},
    {"game/board/read.c", "\"game/model/board.h\"", NULL},
    {"life/study/history.c", "\"life/study/history.h\"", NULL},
    {"life/model/cells.c", "\"base/memory.h\"", NULL},
    {"tui/terminal.c", "<curses.h>", NULL},
    {"io/file.c", "<stdio.h>", NULL},
};

static const Include FORBIDDEN[] = {
    {"game/board/csv.c", "\"life/model/cells.h\"", "its own files"},
    {"life/format/rle.c", "\"game/model/board.h\"", "its own files"},
    {"tui/chart.c", "\"game/model/match.h\"", "its own files"},
    {"game/play/batch.c", "\"game/display/text.h\"", "points up"},
    {"base/text.h", "\"io/file.h\"", "points up"},
    {"game/batch/screen.c", "<curses.h>", "only tui/"},
    {"cli/help.c", "<ncursesw/curses.h>", "only tui/"},
    {"cake/model/world.c", "<stdio.h>", "only base/"},
    {"cake/screens/viewer.c", "\"cli/options.h\"", "only commands/ may"},
    {"cake/format/text.c", "\"tui/canvas.h\"", "only commands and screens"},
    {"game/batch/report.c", "\"tui/canvas.h\"", "only commands and screens"},
    {"game/batch/report.c", "\"game/display/screen/ring.h\"", "only commands and screens"},
    {"game/solve/report.c", "\"game/design/goal.h\"", "do not see each other"},
    {"game/review/report.c", "\"game/batch/report.h\"", "points up"},
    {"game/solve/screen/solve.c", "\"game/batch/screen/panel.h\"", "display/screen/open.h"},
    {"life/batch/report.c", "\"base/text.h\"", "in no layer"},
    {"game/play/tally.c", "\"game/study/../../life/model/cells.h\"", "in no layer"},
    {"game/other/tally.c", "\"base/text.h\"", "in no layer"},
};

static Run check_tree_with(const Include *includes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const Line path = line_format("tree/%s", includes[i].file);
        run_ok("mkdir -p $(dirname %s)", path.text);
        write_file(path.text, line_format("\n#include %s\n", includes[i].header).text);
    }
    return run("\"$SOURCE/.ci/layers\" tree");
}

TEST(a_tree_that_keeps_the_rule_passes)
{
    const Run result = check_tree_with(ALLOWED, COUNT_OF(ALLOWED));
    ck_assert_str_eq(result.err, "");
    ck_assert_int_eq(result.status, 0);
}

TEST_EACH(a_forbidden_include_fails_with_its_place_and_reason, FORBIDDEN)
{
    const Run result = check_tree_with(&FORBIDDEN[_i], 1);
    assert_refused(result, 1, FORBIDDEN[_i].complaint);
    assert_contains(result.err, line_format("%s:2: ", FORBIDDEN[_i].file).text);
}
