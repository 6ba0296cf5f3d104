/* Advancing, replacing and undoing the run. */
#include <string.h>

#include "base/language.h"
#include "base/parse.h"
#include "life/screens/state.h"

enum { ANSWER_WIDTH = 30, WIDEST_SOUP = 1024 };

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
    const uint64_t now = world_history_generation(&editor->history);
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
    const Pattern *pattern = &editor->start.pattern;
    const int64_t widest = editor->history.bounded ? CELLS_MAX_SIDE : WIDEST_SOUP;
    return (LifeSetup){.has_rule = true,
                       .rule = pattern->rule,
                       .width = (int)MIN(pattern->frame.width, widest),
                       .height = (int)MIN(pattern->frame.height, widest),
                       .edges = pattern->world.cells.wrap ? EDGES_WRAP : EDGES_HARD};
}

static void refuse(App *app, const Error *error)
{
    app_notify(app, line_format(_("Not changed: %s."), error->message.text).text);
}

/* The run stays on the plane if it was there. */
static void start_from(LifeScreen *screen, App *app, LifeStart start, LifeFocus focus)
{
    Error error;
    if (!screen->editor.history.bounded &&
        !pattern_lift(&start.pattern, life_setup_memory(screen->requested), &error)) {
        refuse(app, &error);
        return;
    }
    life_editor_replace(&screen->editor, &start);
    life_cursor_focus(screen, focus);
}

static void fill_at_random(LifeScreen *screen, App *app)
{
    start_from(screen, app,
               life_start_random(setup_in_use(&screen->editor), screen->percent, screen->seed++),
               screen->focus == FOCUS_VIEW ? FOCUS_VIEW : FOCUS_TIME);
}

static void set_edges(LifeScreen *screen, App *app, Edges edges)
{
    Error error;
    if (!life_editor_set_edges(&screen->editor, edges, life_setup_memory(screen->requested),
                               &error))
        refuse(app, &error);
}

static void start_from_classic(void *context, App *app, const Classic *classic)
{
    (void)app;
    LifeScreen *screen = context;
    const LifeStart start = life_start_classic(classic, screen->requested);
    life_editor_replace(&screen->editor, &start);
}

static void open_gallery(LifeScreen *screen, App *app, bool for_stamp)
{
    screen->focus = FOCUS_TIME;
    screen->gallery.for_stamp = for_stamp;
    screen->gallery.take = for_stamp ? life_stamp_pick_up : start_from_classic;
    screen->gallery.replaces_drawing = !for_stamp && life_editor_at_risk(&screen->editor);
    app_push(app, life_gallery_screen(&screen->gallery));
}

/* True if the action must wait for a yes. */
static bool ask_first(const LifeScreen *screen, App *app, Action action)
{
    static const Action confirmations[][2] = {{ACTION_RANDOM, ACTION_RANDOM_CONFIRMED},
                                              {ACTION_NEW, ACTION_CLEAR_CONFIRMED},
                                              {ACTION_OPEN, ACTION_OPEN_CONFIRMED}};
    for (size_t i = 0; i < COUNT_OF(confirmations); i++) {
        if (action == confirmations[i][0] && life_editor_at_risk(&screen->editor)) {
            app_confirm(app, _("Replace your unsaved drawing?"), confirmations[i][1]);
            return true;
        }
    }
    return false;
}

void life_tools_act(LifeScreen *screen, App *app, const Input *input)
{
    LifeEditor *editor = &screen->editor;
    /* Pause, so that the board does not change while a question about it is open. */
    playback_pause(&editor->playback);
    if (ask_first(screen, app, input->action))
        return;
    switch (input->action) {
    case ACTION_ADVANCE:
        app_ask_number(app, _("Generations to advance:"), input->key, ACTION_ADVANCE_ANSWERED);
        break;
    case ACTION_ADVANCE_ANSWERED: advance(editor, app, input->text); break;
    case ACTION_PATTERNS: open_gallery(screen, app, false); break;
    case ACTION_CHOOSE_STAMP: open_gallery(screen, app, true); break;
    case ACTION_OPEN:
    case ACTION_OPEN_CONFIRMED:
        app_ask_file(app, _("Open:"), screen->opened.text, ACTION_OPEN_ANSWERED);
        break;
    case ACTION_OPEN_ANSWERED: life_files_open(screen, app, input->text); break;
    case ACTION_RANDOM:
    case ACTION_RANDOM_CONFIRMED: fill_at_random(screen, app); break;
    case ACTION_NEW:
    case ACTION_CLEAR_CONFIRMED:
        start_from(screen, app, life_start_empty(setup_in_use(editor)), FOCUS_CURSOR);
        break;
    case ACTION_EDGES:
        set_edges(screen, app, editor->start.pattern.world.cells.wrap ? EDGES_HARD : EDGES_WRAP);
        break;
    case ACTION_BOUNDS:
        set_edges(screen, app, editor->history.bounded ? EDGES_UNSAID : EDGES_HARD);
        break;
    case ACTION_UNDO:
        if (!life_editor_undo(editor))
            app_notify(app, _("There is nothing to undo."));
        break;
    case ACTION_SAVE: life_files_save(screen, app); break;
    default: break;
    }
}
