/* Opening, pasting and saving from the screen. */
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "io/folder.h"
#include "life/screens/state.h"

/* RLE of the plane seldom takes more than six bytes for a live cell. */
enum { LIMIT_BYTES = PATTERN_LIMIT_MIB << 20, MOST_CELLS_AS_RLE = LIMIT_BYTES / 6 };

static void start_from(LifeScreen *screen, const LifeStart *start)
{
    life_editor_replace(&screen->editor, start);
    screen->focus = FOCUS_TIME;
    screen->arriving = screen->editor.view.following = !screen->editor.history.bounded;
}

/* Like a classic, a pattern comes on its own board if it does not fit the one that the options
 * give. */
static LifeSetup any_size(LifeSetup requested)
{
    requested.width = requested.height = 0;
    return requested;
}

void life_files_open(LifeScreen *screen, App *app, const char *name)
{
    if (!*name)
        return;
    screen->opened = line_format("%s", name);
    const Line path = folder_expand_home(name);
    LifeStart start;
    Error error;
    if (folder_check_is_file(path.text, &error) &&
        (life_start_named(&start, path.text, screen->requested, &error) ||
         (screen->requested.width > 0 &&
          life_start_named(&start, path.text, any_size(screen->requested), &error)))) {
        if (start.pattern.note)
            app_notify(app, start.pattern.note);
        start_from(screen, &start);
        return;
    }
    /* The footer is short, and the cause matters more than the folders. */
    const char *slash = strrchr(path.text, '/');
    const size_t folders = slash && slash[1] ? (size_t)(slash + 1 - path.text) : 0;
    app_notify(app, error.message.text +
                        (strncmp(error.message.text, path.text, folders) == 0 ? folders : 0));
}

static bool paste_as_start(LifeScreen *screen, const Source *source, const char **note,
                           Error *error)
{
    LifeStart start = {.origin = {.kind = START_FILE, .file = line_format("%s", source->name)}};
    if (!pattern_parse(&start.pattern, source, screen->requested, error) &&
        !pattern_parse(&start.pattern, source, any_size(screen->requested), error))
        return false;
    *note = start.pattern.note;
    start_from(screen, &start);
    return true;
}

static bool paste_at_cursor(LifeScreen *screen, const Source *source, const char **note,
                            Error *error)
{
    Pattern pattern;
    const LifeSetup plane = {
        .has_rule = true, .rule = life_setup_rule((LifeSetup){0}), .unbounded = true};
    if (!pattern_parse(&pattern, source, plane, error))
        return false;
    *note = pattern.note;
    pattern.frame = world_bounds(&pattern.world);
    if (pattern.frame.width == 0) {
        pattern_free(&pattern);
        return FAIL_AT(error, source->name, 0, _("no cell is alive"));
    }
    if (!pattern_enclose(&pattern, error))
        return false;
    const Cells *cells = &pattern.world.cells;
    const World now = life_editor_now(&screen->editor);
    const Area limits = world_limits(&now);
    const Area area =
        area_around(screen->editor.cursor, (Area){0, 0, cells->width, cells->height}, limits);
    const bool fits = area_contains(limits, area);
    if (fits)
        life_editor_stamp(&screen->editor, cells, (CellPoint){area.x, area.y});
    pattern_free(&pattern);
    return fits || FAIL_AT(error, source->name, 0, _("it does not fit the board"));
}

void life_files_paste(LifeScreen *screen, App *app, const char *text)
{
    const bool drawing = screen->focus == FOCUS_CURSOR || life_editor_at_risk(&screen->editor);
    Source source;
    Error error;
    const char *note = NULL;
    bool placed = source_decode(&source, _("pasted text"), text, strlen(text), &error);
    if (placed) {
        placed = (drawing ? paste_at_cursor : paste_as_start)(screen, &source, &note, &error);
        source_free(&source);
    }
    if (placed)
        app_notify(app, note ? note : _("The pasted pattern is placed. Press u to undo."));
    else
        app_notify(app, line_format(_("Not changed: %s"), error.message.text).text);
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
    if (life_editor_at_risk(&screen->editor))
        screen->editor.file = file_stamp(screen->path.text);
    screen->editor.unsaved = false;
    return line_format(saves_macrocell(screen)
                           ? _("Saved generation %s as %s, in macrocell format.")
                           : _("Saved generation %s as %s."),
                       figure_count(world_history_generation(&screen->editor.history)).text, name);
}

static SaveRequest save_request(LifeScreen *screen)
{
    const bool renamed = needs_macrocell(&screen->editor) && !ends_with(screen->path.text, ".mc");
    return (SaveRequest){.suggested_name = renamed ? "life.mc" : screen->path.text,
                         .writer = {write_generation, screen, PATTERN_LIMIT_MIB},
                         .typed_name = &screen->path,
                         .on_saved = mark_saved,
                         .self = screen};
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
    const SaveRequest request = save_request(screen);
    app_save(app, &request);
}

SaveRequest life_files_save_drawing(void *self)
{
    LifeScreen *screen = self;
    playback_seek(&screen->editor.playback, 0);
    return save_request(screen);
}
