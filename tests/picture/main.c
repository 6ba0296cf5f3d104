/* Makes the README's pictures from the real program. */
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "picture/svg.h"

/* A picture of the terminal after some keys. */
typedef struct {
    const char *name, *command, *keys;
    int width, height;
} Picture;

static const Picture PICTURES[] = {
    {"match", "banco --seed 42 --game 17", "g29<enter>", 120, 32},
    {"referee",
     "sed \"s/>= 80/> 80/; s/randint(1, 6)/randint(1, 7)/\" examples/solution.py | python3 - 1 | "
     "banco referee",
     "<down>", 80, 24},
    {"luck", "banco batch --seed 1", "<tab>", 80, 24},
    {"review", "banco review --seed 42 --game 3", "", 80, 24},
    {"design", "banco design --seed 1", "", 80, 24},
};

static void wait_for_quiet(Pty *pty)
{
    while (pty_read(pty, 4000)) {
    }
}

static bool make(const Picture *picture, const char *path)
{
    const Line command =
        line_format("-i TERM=xterm-256color LC_ALL=C.UTF-8 PATH='%s':\"$PATH\" sh -c '%s'",
                    BUILD_DIR, picture->command);
    Pty *pty = pty_start(picture->width, picture->height, command.text);
    wait_for_quiet(pty);
    pty_keys(pty, picture->keys);
    wait_for_quiet(pty);
    FILE *out = pty->alternate_screen ? fopen(path, "w") : NULL;
    if (out)
        svg_print(out, pty);
    pty_hang_up(pty);
    return out && fclose(out) == 0;
}

int main(void)
{
    for (size_t i = 0; i < COUNT_OF(PICTURES); i++) {
        const Line path = line_format("docs/pictures/%s.svg", PICTURES[i].name);
        if (chdir(SOURCE_DIR) != 0 || !make(&PICTURES[i], path.text)) {
            fprintf(stderr, "The picture %s could not be made.\n", PICTURES[i].name);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
