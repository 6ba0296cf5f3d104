/* Advancing, replacing, saving and undoing the run. */
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/parse.h"
#include "io/folder.h"
#include "life/screens/state.h"

enum { ANSWER_WIDTH = 30, WIDEST_SOUP = 1024 };
/* RLE of the plane seldom takes more than six bytes for a live cell. */
enum { LIMIT_BYTES = PATTERN_LIMIT_MIB << 20, MOST_CELLS_AS_RLE = LIMIT_BYTES / 6 };

const Binding LIFE_START_KEYS[] = {
    {ACTION_PATTERNS, {'p'}, N_("patterns"), N_("choose a classic pattern")},
    {ACTION_CHOOSE_STAMP, {'m'}, N_("stamp"), N_("add a classic at the cursor, turned or flipped")},
    {ACTION_OPEN, {'O'}, N_("open"), N_("open a pattern file")},
    {ACTION_RANDOM, {'r'}, N_("random"), N_("fill the board at random")},
    {ACTION_NEW, {'c', 'n'}, N_("clear"), N_("clear the board for a new drawing")},
    {0},
};

const Binding LIFE_RUN_KEYS[] = {
    {ACTION_ADVANCE,
     {'a', K_ANY_DIGIT},
     N_("advance"),
     N_("advance a typed number of generations")},
    {ACTION_SAVE, {'s'}, N_("save"), N_("save this generation as a pattern file")},
    {ACTION_UNDO, {'u'}, N_("undo"), N_("undo the last change to the board")},
    {ACTION_EDGES, {'w'}, N_("wrap"), N_("start again on a torus, or with hard edges")},
    {ACTION_BOUNDS,
     {'B'},
     N_("plane/board"),
     N_("start again on the unbounded plane, or on a board")},
    {0},
};

/* As in 0,0 or "3, 4", which is how the line protocol takes a cell. */
static bool is_pair(const char *answer)
{
    const char *comma = answer + strspn(answer, DIGITS);
    return comma > answer && *comma == ',' && is_digit(comma[1 + strspn(comma + 1, " ")]);
}

static void advance(LifeEditor *editor, App *app, const char *answer)
{
    const uint64_t now = editor->timeline.generation;
    uint64_t generations;
    const bool whole = parse_count(answer, 0, LIFE_MAX_GENERATIONS, &generations);
    if (whole && generations <= LIFE_MAX_GENERATIONS - now)
        playback_seek(&editor->playback, now + generations);
    else if (whole)
        app_notify(app, _("Not advanced: that would pass generation 10^18, which is the last."));
    else if (is_pair(answer))
        app_notify(app,
                   _("To type cells as row,column, run 'banco life --plain'. Here, Tab draws."));
    else
        app_notify(app, line_format(_("'%s' is not a whole number from 0 to 10^18."),
                                    text_fit(answer, ANSWER_WIDTH).text)
                            .text);
}

/* The rule and the board that are in use; on the plane, a board the size of its frame. */
static LifeSetup setup_in_use(const LifeEditor *editor)
{
    const Pattern *pattern = &editor->start;
    const int64_t widest = editor->timeline.bounded ? CELLS_MAX_SIDE : WIDEST_SOUP;
    return (LifeSetup){.has_rule = true,
                       .rule = pattern->rule,
                       .width = (int)MIN(pattern->frame.width, widest),
                       .height = (int)MIN(pattern->frame.height, widest),
                       .edges = pattern->world.cells.wrap ? EDGES_WRAP : EDGES_HARD};
}

void life_tools_refuse(App *app, const Error *error)
{
    app_notify(app, line_format(_("Not changed: %s."), error->message.text).text);
}

/* The run stays on the plane if it was there. */
static void start_from(LifeScreen *screen, App *app, Pattern start, LifeFocus focus)
{
    Error error;
    if (!screen->editor.timeline.bounded &&
        !pattern_lift(&start, life_setup_memory(screen->requested), &error)) {
        life_tools_refuse(app, &error);
        return;
    }
    life_editor_replace(&screen->editor, &start);
    life_cursor_focus(screen, focus);
}

static void fill_at_random(LifeScreen *screen, App *app)
{
    start_from(screen, app,
               pattern_random(setup_in_use(&screen->editor), screen->percent, screen->seed++),
               screen->focus == FOCUS_VIEW ? FOCUS_VIEW : FOCUS_TIME);
}

static void set_edges(LifeScreen *screen, App *app, Edges edges)
{
    Error error;
    if (!life_editor_set_edges(&screen->editor, edges, life_setup_memory(screen->requested),
                               &error))
        life_tools_refuse(app, &error);
}

static void start_from_file(LifeScreen *screen, const Pattern *start)
{
    life_editor_replace(&screen->editor, start);
    screen->focus = FOCUS_TIME;
    screen->arriving = screen->editor.view.following = !screen->editor.timeline.bounded;
}

static void open_file(LifeScreen *screen, App *app, const char *name)
{
    if (!*name)
        return;
    screen->opened = line_format("%s", name);
    const Line path = folder_expand_home(name);
    Pattern start;
    Error error;
    if (folder_check_is_file(path.text, &error) &&
        pattern_open(&start, path.text, screen->requested, &error)) {
        if (start.note)
            app_notify(app, start.note);
        start_from_file(screen, &start);
        return;
    }
    /* The footer is short, and the cause matters more than the folders. */
    const char *slash = strrchr(path.text, '/');
    const size_t folders = slash && slash[1] ? (size_t)(slash + 1 - path.text) : 0;
    app_notify(app, error.message.text +
                        (strncmp(error.message.text, path.text, folders) == 0 ? folders : 0));
}

/* Frees the pattern, which is on the plane. */
static bool paste_at_cursor(LifeEditor *editor, Pattern *pattern, const char *name, Error *error)
{
    pattern->frame = world_bounds(&pattern->world);
    const bool placed =
        (pattern->frame.width > 0 || FAIL_AT(error, name, 0, _("no cell is alive"))) &&
        pattern_enclose(pattern, error) &&
        (area_contains(world_limits(&editor->timeline.now), pattern->frame) ||
         FAIL_AT(error, name, 0, _("it does not fit the board"))) &&
        life_editor_stamp(editor, &pattern->world, error);
    pattern_free(pattern);
    return placed;
}

void life_tools_paste(LifeScreen *screen, App *app, const char *text)
{
    const bool drawing = screen->focus == FOCUS_CURSOR || life_editor_at_risk(&screen->editor);
    const LifeSetup only_cells = {.has_rule = true, .rule = LIFE_CONWAY, .unbounded = true};
    Source source;
    Pattern pattern;
    Error error;
    const bool placed =
        source_decode(&source, _("pasted text"), text, strlen(text), &error) &&
        pattern_parse(&pattern, &source, drawing ? only_cells : screen->requested, &error) &&
        (!drawing || paste_at_cursor(&screen->editor, &pattern, source.name, &error));
    source_free(&source);
    if (!placed) {
        app_notify(app, line_format(_("Not changed: %s"), error.message.text).text);
        return;
    }
    app_notify(app,
               pattern.note ? pattern.note : _("The pasted pattern is placed. Press u to undo."));
    if (!drawing)
        start_from_file(screen, &pattern);
}

static bool needs_macrocell(const LifeEditor *editor)
{
    return !editor->timeline.bounded &&
           population_exceeds(timeline_population(&editor->timeline), MOST_CELLS_AS_RLE);
}

static bool saves_macrocell(const LifeScreen *screen)
{
    return needs_macrocell(&screen->editor) ||
           (!screen->editor.timeline.bounded && text_ends_with(screen->path.text, ".mc"));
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
                       figure_count(screen->editor.timeline.generation).text, name);
}

static SaveRequest save_request(LifeScreen *screen)
{
    const bool renamed =
        needs_macrocell(&screen->editor) && !text_ends_with(screen->path.text, ".mc");
    return (SaveRequest){.suggested_name = renamed ? "life.mc" : screen->path.text,
                         .writer = {write_generation, screen, PATTERN_LIMIT_MIB},
                         .typed_name = &screen->path,
                         .on_saved = mark_saved,
                         .self = screen};
}

static void save(LifeScreen *screen, App *app)
{
    if (world_is_bounded(&screen->editor.timeline.now) &&
        pattern_least_rle_bytes(&screen->editor.timeline.now.cells) > LIMIT_BYTES) {
        app_notify(
            app,
            line_format(_("Not saved: %s"), _("the file would be too large to open again")).text);
        return;
    }
    const SaveRequest request = save_request(screen);
    app_save(app, &request);
}

SaveRequest life_tools_save_drawing(void *self)
{
    LifeScreen *screen = self;
    playback_seek(&screen->editor.playback, 0);
    return save_request(screen);
}

static void open_gallery(LifeScreen *screen, App *app, bool for_stamp)
{
    screen->focus = FOCUS_TIME;
    screen->choosing_stamp = for_stamp;
    app_push(app, (Screen){&LIFE_GALLERY, screen});
}

void life_tools_act(LifeScreen *screen, App *app, const Input *input)
{
    LifeEditor *editor = &screen->editor;
    /* Pause, so that the board does not change while a question about it is open. */
    playback_pause(&editor->playback);
    const Action action = input->action;
    if ((action == ACTION_RANDOM || action == ACTION_NEW || action == ACTION_OPEN) &&
        life_editor_at_risk(editor)) {
        screen->awaiting = action;
        app_confirm(app, _("Replace your unsaved drawing?"), ACTION_CONFIRMED);
        return;
    }
    switch (action == ACTION_CONFIRMED ? screen->awaiting : action) {
    case ACTION_ADVANCE:
        app_ask_number(app, _("Generations to advance:"), input->key, ACTION_ADVANCE_ANSWERED);
        break;
    case ACTION_ADVANCE_ANSWERED: advance(editor, app, input->text); break;
    case ACTION_PATTERNS: open_gallery(screen, app, false); break;
    case ACTION_CHOOSE_STAMP: open_gallery(screen, app, true); break;
    case ACTION_OPEN:
        app_ask_file(app, _("Open:"), screen->opened.text, ACTION_OPEN_ANSWERED);
        break;
    case ACTION_OPEN_ANSWERED: open_file(screen, app, input->text); break;
    case ACTION_RANDOM: fill_at_random(screen, app); break;
    case ACTION_NEW:
        start_from(screen, app, pattern_empty(setup_in_use(editor)), FOCUS_CURSOR);
        break;
    case ACTION_EDGES:
        set_edges(screen, app, editor->start.world.cells.wrap ? EDGES_HARD : EDGES_WRAP);
        break;
    case ACTION_BOUNDS:
        set_edges(screen, app, editor->timeline.bounded ? EDGES_UNSAID : EDGES_HARD);
        break;
    case ACTION_UNDO:
        if (!life_editor_undo(editor))
            app_notify(app, _("There is nothing to undo."));
        break;
    case ACTION_SAVE: save(screen, app); break;
    default: break;
    }
}
