/* Open, and the completion of paths. */
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

static Pty *open_chooser(void)
{
    Pty *pty = screen_open(80, 24, "banco --seed 42", ": menu");
    screen_after(pty, ":open<enter>", "banco · open");
    return pty;
}

/* What makes the file, whose name never tells its kind, and what its screen shows. */
static const char *const KINDS[][2] = {
    {"banco board --board beaches --format csv", "even out"},
    {"banco board --board beaches --format json | gzip", "even out"},
    {"printf 'x = 3, y = 1\\n3o!\\n'", "Population  3"},
    {"printf '3,2\\n3,3\\n3,4\\n4,4\\n'", "Population  4"},
    {"banco trace --seed 1 --format jsonl", "referee"},
    {"printf 'hello\\n@turn player=cautious die=2 square=3 balance=300\\n'", "referee"},
    {"echo '{\"round\": 9, \"next\": \"random\", \"players\": ["
     "{\"name\": \"impulsive\", \"balance\": 777, \"square\": 1},"
     "{\"name\": \"demanding\", \"balance\": 5, \"square\": 1},"
     "{\"name\": \"cautious\", \"balance\": 5, \"square\": 1},"
     "{\"name\": \"random\", \"balance\": 5, \"square\": 1}]}'",
     "777"},
    {"echo '{\"players\": ["
     "{\"name\": \"impulsive\", \"balance\": 778, \"square\": 1},"
     "{\"name\": \"demanding\", \"balance\": 5, \"square\": 1},"
     "{\"name\": \"cautious\", \"balance\": 5, \"square\": 1},"
     "{\"name\": \"random\", \"balance\": 5, \"square\": 1}]}'",
     "778"},
    {"banco design --games 1000 --seed 1 --format json", "o even out"},
};

TEST_EACH(a_file_opens_on_the_screen_for_what_it_holds, KINDS)
{
    run_ok("%s > file", KINDS[_i][0]);
    Pty *pty = open_chooser();
    screen_after(pty, "<enter>", KINDS[_i][1]);
    screen_expect_gone(pty, "banco · open");
    screen_after(pty, "<esc>", "seed 42 · game 1");
}

TEST(folders_are_browsed_with_keys_and_the_mouse)
{
    run_ok("mkdir -p maps/old && echo '3,3' > maps/dot && touch a .hidden");
    Pty *pty = open_chooser();
    assert_lacks(screen_expect(pty, "   ../\n ▸ maps/\n   a\n"), "hidden");
    screen_after(pty, "<enter>", "   ../\n ▸ old/\n   dot\n");
    screen_after(pty, "<enter>", "Open: maps/old/_");
    screen_after(pty, "<enter>", "Open: maps/_");
    screen_click(pty, "dot");
    screen_expect(pty, "Population  1");
}

static const char *const REFUSALS[][2] = {
    {"notes<enter>", "As a board: notes"},
    {"pipe<enter>", "pipe: this is not an ordinary file"},
    {"nowhere<enter>", "nowhere: No such file"},
};

TEST_EACH(what_cannot_be_opened_is_explained_in_the_chooser, REFUSALS)
{
    run_ok("echo 'dear diary' > notes && mkfifo pipe");
    assert_contains(screen_after(open_chooser(), REFUSALS[_i][0], REFUSALS[_i][1]), "banco · open");
}

TEST(rescued_work_comes_first)
{
    run_ok("mkdir -p \"$XDG_STATE_HOME/banco\" a && echo 3,3 > \"$XDG_STATE_HOME/banco/z.rle\"");
    Pty *pty = open_chooser();
    screen_expect(pty, " ▸ z.rle  unsaved work, rescued\n   ../\n   a/\n");
    screen_after(pty, "<enter>", "Population  1");
}

TEST(a_prompt_for_a_file_completes_with_tab)
{
    run_ok("mkdir jogos && touch jogos/partida-à.json jogos/partida-é.json");
    Pty *pty = screen_open(100, 24, "banco --seed 42", ": menu");
    screen_after(pty, "sj<tab>", "Save as: jogos/_");
    screen_after(pty, "<tab>", "Save as: jogos/partida-_  partida-à.json  partida-é.json");
    screen_after(pty, "é<tab><enter>", "jogos/partida-é.json exists.");
}
