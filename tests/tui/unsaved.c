/* What a signal would lose goes to the state folder, which for a test is in its own folder. */
#include <signal.h>
#include <sys/resource.h>

#include "base/text.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

#define PLAYED "banco watch --seed 1 --rule order=fixed --players human,demanding --dice 4,1,6,1"
#define FOLDER ".state/banco"

static Pty *buy_once(const char *variables)
{
    Pty *pty = screen_open(200, 24, line_format("%s " PLAYED, variables).text, "your turn");
    screen_after(pty, "y", "Teresina");
    screen_copy(pty);
    return pty;
}

static void end_by(Pty *pty, int number)
{
    screen_copy(pty);
    kill(pty->pid, number);
    screen_expect_exit(pty, 128 + number);
}

static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

TEST_EACH(decisions_are_rescued_and_open_offers_them, ENDINGS)
{
    setrlimit(RLIMIT_CORE, &(const struct rlimit){0, 0});
    Pty *pty = buy_once("");
    end_by(pty, ENDINGS[_i]);
    screen_expect(pty, "Your unsaved work was rescued");
    screen_expect(pty, FOLDER "/2");
    assert_contains(run_ok("banco trace " FOLDER "/*-match.json"), "human buys Teresina");
    pty = screen_open(80, 24, "banco watch", "q quit");
    screen_after(pty, ":open<enter>", "unsaved work, rescued");
    screen_after(pty, "<enter>", "human buys Teresina");
}

TEST(they_are_rescued_when_the_terminal_is_gone)
{
    Pty *pty = buy_once("--ignore-signal=HUP");
    pty_hang_up(pty);
    screen_expect_exit(pty, 1);
    assert_contains(run_ok("banco trace " FOLDER "/*"), "human buys Teresina");
}

TEST(every_open_screen_is_rescued_and_a_drawing_as_it_was_drawn)
{
    Pty *pty = buy_once("");
    screen_after(pty, ":design<enter>", "price");
    screen_after(pty, "777<enter>", "777");
    screen_after(pty, ":life<enter>", "generation");
    /* Two of these three cells are left, and they die at once. */
    pty_type_at_once(pty, "\033[200~x = 3, y = 1\n3o!\033[201~");
    screen_after(pty, "<tab> <tab>5<enter>", "Generation  5");
    end_by(pty, SIGTERM);
    ck_assert_str_eq(run_ok("ls " FOLDER " | wc -l"), "3\n");
    assert_contains(run_ok("cat " FOLDER "/*.csv"), "777");
    assert_contains(run_ok("cat " FOLDER "/*.rle"), "\nobo!");
}

TEST(an_edited_position_is_rescued)
{
    Pty *pty = screen_open(80, 24, "banco watch --seed 1 --rule order=fixed", "turn 0");
    screen_after(pty, "9<enter>xo<esc>", "Save this position before leaving it?");
    end_by(pty, SIGHUP);
    run_ok("banco trace --seed 1 --position " FOLDER "/*-position.json");
}

TEST(nothing_is_written_when_nothing_would_be_lost)
{
    end_by(screen_open(80, 24, PLAYED, "your turn"), SIGINT);
    Pty *pty = buy_once("");
    screen_after(pty, "s<enter>", "Saved.");
    end_by(pty, SIGTERM);
    pty = buy_once("");
    pty_keys(pty, "qn");
    screen_expect_exit(pty, 0);
    run_ok("test ! -e .state");
}

TEST(the_oldest_make_room_and_other_files_stay)
{
    run_ok("mkdir -p " FOLDER " && cd " FOLDER " && touch 1-mine && "
           "for day in $(seq 10 31); do touch 2001-01-${day}_120000-match.json; done");
    end_by(buy_once(""), SIGTERM);
    ck_assert_str_eq(run_ok("ls " FOLDER " | head -n 2"), "1-mine\n2001-01-12_120000-match.json\n");
    ck_assert_str_eq(run_ok("ls " FOLDER " | wc -l"), "22\n");
}

TEST(a_folder_that_cannot_be_made_is_reported)
{
    write_file(".state", "");
    Pty *pty = buy_once("");
    end_by(pty, SIGTERM);
    screen_expect(pty, "Not saved: Not a directory");
    assert_lacks(pty_text(pty), "was rescued");
}
