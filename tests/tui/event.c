/* The bytes that terminals send. */
#include "support/screen.h"
#include "support/test.h"

static const char *const TERMINALS[] = {"xterm-256color", "screen", "tmux-256color", "vt100"};

TEST_EACH(the_keypad_types_its_digits_and_enter, TERMINALS)
{
    Pty *pty =
        screen_open(80, 24, line_format("TERM=%s banco --seed 42", TERMINALS[_i]).text, "q quit");
    pty_type_at_once(pty, "\033Oq\033Or\033OM");
    screen_expect(pty, "turn 12 ");
}

/* Each holds a q, or would cancel the prompt and then move the match. */
static const char *const UNKNOWN[] = {"\033Oz",      "\033O5Z",          "\033[99;9q", "\033[[q",
                                      "\033]11;q\a", "\033P>|q q\033\\", "\033q",      "\033é"};

TEST_EACH(an_unknown_sequence_does_nothing, UNKNOWN)
{
    Pty *pty = screen_open(80, 24, "TERM=screen banco --seed 42", "q quit");
    screen_after(pty, "g1", "esc cancel");
    pty_type_at_once(pty, UNKNOWN[_i]);
    screen_after(pty, "3<enter>", "turn 13 ");
}

TEST(a_prompt_is_edited_with_the_usual_keys)
{
    Pty *pty = screen_open(80, 24, "banco --seed 42", "q quit");
    screen_after(pty, "g99\0254 77\027<backspace><home>1<enter>", "turn 14 ");
}
