/* Advancing, replacing, undoing and saving the run. */
#include "base/figure.h"
#include "base/language.h"
#include "base/parse.h"
#include "life/format/print.h"
#include "life/screens/state.h"

enum { ANSWER_WIDTH = 30 };

const Binding LIFE_TOOL_KEYS[] = {
    {ACTION_ADVANCE,
     {'a', K_ANY_DIGIT},
     N_("advance"),
     N_("advance a typed number of generations")},
    {ACTION_PATTERNS, {'p'}, N_("patterns"), N_("choose a classic pattern")},
    {ACTION_RANDOM, {'r'}, N_("random"), N_("fill the board at random")},
    {ACTION_NEW, {'c', 'n'}, N_("clear"), N_("clear the board for a new drawing")},
    {ACTION_SAVE, {'s'}, N_("save"), N_("save this generation as an RLE file")},
    {ACTION_UNDO, {'u'}, N_("undo"), N_("undo the last change to the board")},
    {ACTION_EDGES, {'w'}, N_("wrap"), N_("start again on a torus, or with hard edges")},
    {0},
};

static void advance(LifeEditor *editor, App *app, const char *answer)
{
    uint64_t generations;
    if (parse_whole(answer, 0, LIFE_MAX_GENERATIONS, &generations))
        playback_seek(&editor->playback, editor->history.generation + generations);
    else
        app_notify(app, line_format(_("'%s' is not a whole number from 0 to 10^18."),
                                    text_fit(answer, ANSWER_WIDTH).text)
                            .text);
}

static void fill_at_random(LifeScreen *screen)
{
    const LifeStart start =
        life_start_random(life_editor_setup(&screen->editor), screen->percent, screen->seed++);
    life_editor_replace(&screen->editor, &start);
    if (screen->focus == FOCUS_CURSOR)
        screen->focus = FOCUS_TIME;
}

static void clear(LifeScreen *screen)
{
    const LifeStart start = {pattern_empty(life_editor_setup(&screen->editor)),
                             {.kind = START_DRAWN}};
    life_editor_replace(&screen->editor, &start);
    screen->focus = FOCUS_CURSOR;
}

static void write_generation(FILE *out, const void *context)
{
    const LifeEditor *editor = context;
    const LifeSnapshot snapshot = {life_editor_cells(editor), editor->history.evolution.rule,
                                   editor->history.generation, life_origin_seed(&editor->origin)};
    pattern_print_rle(out, &snapshot);
}

static Line mark_saved(void *self, const char *name)
{
    LifeEditor *editor = self;
    editor->unsaved = false;
    return line_format(_("Saved generation %s as %s."),
                       figure_count(editor->history.generation).text, name);
}

static void save(LifeScreen *screen, App *app)
{
    app_save(app, &(SaveRequest){.suggested_name = screen->path.text,
                                 .writer = {write_generation, &screen->editor, PATTERN_LIMIT_MIB},
                                 .typed_name = &screen->path,
                                 .on_saved = mark_saved,
                                 .self = &screen->editor});
}

static void open_gallery(LifeScreen *screen, App *app)
{
    screen->focus = FOCUS_TIME;
    app_push(app, life_gallery_screen(&screen->gallery));
}

/* True if the action must wait for a yes. */
static bool ask_first(const LifeScreen *screen, App *app, Action action)
{
    if ((action != ACTION_RANDOM && action != ACTION_NEW) || !life_editor_at_risk(&screen->editor))
        return false;
    app_confirm(app, _("Replace your unsaved drawing?"),
                action == ACTION_RANDOM ? ACTION_RANDOM_CONFIRMED : ACTION_CLEAR_CONFIRMED);
    return true;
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
    case ACTION_PATTERNS: open_gallery(screen, app); break;
    case ACTION_RANDOM:
    case ACTION_RANDOM_CONFIRMED: fill_at_random(screen); break;
    case ACTION_NEW:
    case ACTION_CLEAR_CONFIRMED: clear(screen); break;
    case ACTION_EDGES: life_editor_swap_edges(editor); break;
    case ACTION_UNDO:
        if (!life_editor_undo(editor))
            app_notify(app, _("There is nothing to undo."));
        break;
    case ACTION_SAVE: save(screen, app); break;
    default: break;
    }
}
