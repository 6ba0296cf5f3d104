/* Makes the README's pictures from the real program. */
#include <stdlib.h>

#include "base/text.h"
#include "picture/svg.h"

static const struct {
    const char *name, *arguments, *keys;
    int width, height;
} PICTURES[] = {
    {"match", "--seed 42 --game 17", "g29<enter>", 118, 24},
    {"panel", "batch --seed 42 --games 3000", "", 80, 24},
    {"sweep", "sweep --seed 42 --vary cautious=0:200:20", "<right><right><right><right>", 80, 24},
};

static void wait_for_quiet(Pty *pty)
{
    while (pty_read(pty, 2000)) {
    }
}

int main(void)
{
    for (size_t i = 0; i < COUNT_OF(PICTURES); i++) {
        Pty *pty = pty_start(PICTURES[i].width, PICTURES[i].height,
                             line_format("-i TERM=xterm-256color LC_ALL=C.UTF-8 '%s/banco' %s",
                                         BUILD_DIR, PICTURES[i].arguments)
                                 .text);
        wait_for_quiet(pty);
        pty_keys(pty, PICTURES[i].keys);
        wait_for_quiet(pty);
        FILE *out =
            pty->alternate_screen
                ? fopen(line_format("%s/docs/pictures/%s.svg", SOURCE_DIR, PICTURES[i].name).text,
                        "w")
                : NULL;
        if (out)
            svg_print(out, pty);
        if (!out || fclose(out) != 0) {
            fprintf(stderr, "The picture %s could not be made.\n", PICTURES[i].name);
            return EXIT_FAILURE;
        }
        pty_hang_up(pty);
    }
    return EXIT_SUCCESS;
}
