/* Opening and saving from the screen. */
#include <string.h>
#include <sys/stat.h>

#include "base/figure.h"
#include "base/language.h"
#include "io/folder.h"
#include "life/screens/state.h"

/* RLE of the plane seldom takes more than six bytes for a live cell. */
enum { LIMIT_BYTES = PATTERN_LIMIT_MIB << 20, MOST_CELLS_AS_RLE = LIMIT_BYTES / 6 };

/* A pipe or a device could keep the screen waiting for ever. */
static bool check_is_file(const char *path, Error *error)
{
    struct stat status;
    if (strcmp(path, "-") == 0 || (stat(path, &status) == 0 && !S_ISREG(status.st_mode)))
        return FAIL_AT(error, path, 0, _("that name is a folder or a device"));
    return true;
}

void life_files_open(LifeScreen *screen, App *app, const char *name)
{
    if (!*name)
        return;
    screen->opened = line_format("%s", name);
    const Line path = folder_expand_home(name);
    /* Like a classic, it comes on its own board if it does not fit the one that the options give.
     */
    LifeSetup any_size = screen->requested;
    any_size.width = any_size.height = 0;
    LifeStart start;
    Error error;
    if (check_is_file(path.text, &error) &&
        (life_start_named(&start, path.text, screen->requested, &error) ||
         (screen->requested.width > 0 && life_start_named(&start, path.text, any_size, &error)))) {
        life_editor_replace(&screen->editor, &start);
        screen->focus = FOCUS_TIME;
        screen->arriving = screen->editor.view.following = !screen->editor.history.bounded;
        return;
    }
    /* The footer is short, and the cause matters more than the folders. */
    const char *slash = strrchr(path.text, '/');
    const size_t folders = slash && slash[1] ? (size_t)(slash + 1 - path.text) : 0;
    app_notify(app, error.message.text +
                        (strncmp(error.message.text, path.text, folders) == 0 ? folders : 0));
}

static bool ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

static bool needs_macrocell(const LifeEditor *editor)
{
    return !editor->history.bounded &&
           population_exceeds(world_history_population(&editor->history), MOST_CELLS_AS_RLE);
}

static bool saves_macrocell(const LifeScreen *screen)
{
    return needs_macrocell(&screen->editor) ||
           (!screen->editor.history.bounded && ends_with(screen->path.text, ".mc"));
}

static void write_generation(FILE *out, const void *context)
{
    const LifeScreen *screen = context;
    const LifeSnapshot snapshot = life_editor_snapshot(&screen->editor);
    if (saves_macrocell(screen))
        pattern_print_macrocell(out, &snapshot, LIMIT_BYTES);
    else
        pattern_print_rle(out, &snapshot);
}

static Line mark_saved(void *self, const char *name)
{
    LifeScreen *screen = self;
    screen->editor.unsaved = false;
    return line_format(saves_macrocell(screen)
                           ? _("Saved generation %s as %s, in macrocell format.")
                           : _("Saved generation %s as %s."),
                       figure_count(world_history_generation(&screen->editor.history)).text, name);
}

void life_files_save(LifeScreen *screen, App *app)
{
    const World now = life_editor_now(&screen->editor);
    if (world_is_bounded(&now) && pattern_least_rle_bytes(&now.cells) > LIMIT_BYTES) {
        app_notify(
            app,
            line_format(_("Not saved: %s"), _("the file would be too large to open again")).text);
        return;
    }
    const bool renamed = needs_macrocell(&screen->editor) && !ends_with(screen->path.text, ".mc");
    app_save(app, &(SaveRequest){.suggested_name = renamed ? "life.mc" : screen->path.text,
                                 .writer = {write_generation, screen, PATTERN_LIMIT_MIB},
                                 .typed_name = &screen->path,
                                 .on_saved = mark_saved,
                                 .self = screen});
}
