/* Keys that mean the same on every screen. */
#include "support/screen.h"
#include "support/test.h"

/* A command, the key that asks for a number, and the screen at 7. */
static const char *const NUMBER_PROMPTS[][3] = {
    {"banco --seed 42", "g", "turn 7 ·"},
    {"banco life", "a", "Generation  7\n"},
    {"banco cake --seed 1", "g", "tick 7 of"},
};

TEST_EACH(every_model_takes_a_typed_number_alike, NUMBER_PROMPTS)
{
    const char *const *model = NUMBER_PROMPTS[_i];
    Pty *pty = screen_open(80, 24, model[0], "q quit");
    screen_after(pty, model[1], "esc cancel");
    screen_after(pty, " <enter>", "q quit");
    pty_keys(pty, model[1]);
    screen_after(pty, " 7 <enter>", model[2]);
}
