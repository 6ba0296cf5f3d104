#include "tui/app.h"

#include <assert.h>

#include "base/language.h"
#include "tui/footer.h"
#include "tui/help.h"
#include "tui/prompt.h"
#include "tui/terminal.h"

/* The answers to the app's own questions, numbered just below the screens' actions. */
enum {
    ACTION_QUIT_CONFIRMED = ACTION_OF_SCREEN - 10,
    ACTION_BACK_CONFIRMED,
    ACTION_SAVE_FIRST,
    ACTION_SAVE_NAMED,
    ACTION_REPLACE_CONFIRMED,
    ACTION_EXPORT,
};

/* Input that is already waiting is handled without drawing, but not for longer than this. */
static const Seconds LONGEST_BURST = 0.05;

const Binding APP_KEYS[] = {
    {ACTION_HELP, {'?'}, N_("help"), N_("show this help")},
    {ACTION_QUIT, {'q'}, N_("quit"), N_("quit")},
    {0},
};

struct App {
    Canvas *canvas;
    Screen stack[8];
    size_t depth;
    Help help;
    Prompt prompt;
    SaveDialog save_dialog;
    size_t asked;      /* the screen whose loss is in question */
    Action after_save; /* the way out that waits for a save, or ACTION_NONE */
    Picture *picture;  /* as it was when `e` was pressed, while the screen goes on */
    Line notice;
    bool quitting;
};

static Screen top(const App *app)
{
    return app->stack[app->depth - 1];
}

Rect app_screen_area(void)
{
    Rect area = terminal_area();
    rect_take_bottom(&area, 1);
    return area;
}

void app_push(App *app, Screen screen)
{
    assert(app->depth < COUNT_OF(app->stack));
    app->stack[app->depth++] = screen;
}

static void drop_top(App *app)
{
    const Screen screen = app->stack[--app->depth];
    if (screen.kind->leave)
        screen.kind->leave(screen.self);
}

/* True if the screen would lose something, so that `confirmed` must wait for a yes. */
static bool ask_about_loss(App *app, size_t index, Action confirmed)
{
    const Screen screen = app->stack[index];
    const char *question = screen.kind->loss ? screen.kind->loss(screen.self) : NULL;
    app->asked = index;
    app->after_save = confirmed;
    if (question && screen.kind->save_before_leaving)
        app->prompt = prompt_for_yes_or_no(question, ACTION_SAVE_FIRST, confirmed);
    else if (question)
        app_confirm(app, question, confirmed);
    return question != NULL;
}

static void go_back(App *app, bool confirmed)
{
    if (app->depth > 1 &&
        (confirmed || !ask_about_loss(app, app->depth - 1, ACTION_BACK_CONFIRMED)))
        drop_top(app);
}

void app_pop(App *app)
{
    go_back(app, false);
}

void app_notify(App *app, const char *notice)
{
    app->notice = line_format("%s", notice);
}

void app_ask(App *app, const char *question, const char *suggested, Action action)
{
    app->prompt = prompt_for_text(question, suggested, action);
}

void app_ask_number(App *app, const char *question, Key key, Action action)
{
    app->prompt = prompt_for_number(question, key_is_digit(key) ? key_label(key).text : "", action);
}

void app_confirm(App *app, const char *question, Action action)
{
    app->prompt = prompt_for_yes(question, action);
}

void app_save(App *app, const SaveRequest *request)
{
    app->prompt = save_dialog_open(&app->save_dialog, request, ACTION_SAVE_NAMED);
    app->after_save = ACTION_NONE;
}

static void save_first(App *app)
{
    const Screen screen = app->stack[app->asked];
    const SaveRequest request = screen.kind->save_before_leaving(screen.self);
    app->prompt = save_dialog_open(&app->save_dialog, &request, ACTION_SAVE_NAMED);
}

/* Asks about each screen that would lose something, from the one at `first` up. */
static void quit(App *app, size_t first)
{
    for (size_t i = first; i < app->depth; i++)
        if (ask_about_loss(app, i, ACTION_QUIT_CONFIRMED))
            return;
    app->quitting = true;
}

static void report_save(App *app, SaveOutcome outcome, const Line *message)
{
    if (outcome == SAVE_EXISTS)
        app_confirm(app, message->text, ACTION_REPLACE_CONFIRMED);
    else
        app->notice = *message;
    if (outcome == SAVE_DONE && app->after_save == ACTION_QUIT_CONFIRMED)
        quit(app, app->asked + 1);
    else if (outcome == SAVE_DONE && app->after_save == ACTION_BACK_CONFIRMED)
        go_back(app, true);
}

static void save_as(App *app, const char *name)
{
    Line message;
    report_save(app, save_dialog_save_as(&app->save_dialog, name, &message), &message);
}

static void save_replacing(App *app)
{
    Line message;
    report_save(app, save_dialog_replace(&app->save_dialog, &message), &message);
}

static void write_picture(FILE *out, const void *picture)
{
    picture_write(out, picture);
}

static void export_picture(App *app)
{
    picture_free(app->picture);
    app->picture = picture_new();
    const char *name = top(app).kind->picture(top(app).self, app->picture);
    if (name)
        app_save(app, &(SaveRequest){.suggested_name = name,
                                     .writer = {.write = write_picture, .context = app->picture}});
    else
        app_notify(app, _("There is nothing to draw yet."));
}

static Keymap live_keys(const App *app)
{
    static const Binding back[] = {
        {ACTION_BACK, {K_ESCAPE}, N_("back"), N_("go back to the previous screen")}, {0}};
    static const Binding export[] = {
        {ACTION_EXPORT, {'e'}, N_("picture"), N_("export a picture, as an SVG file")}, {0}};
    Keymap keymap = {.count = 0};
    top(app).kind->bind(top(app).self, &keymap);
    if (top(app).kind->picture)
        keymap_add(&keymap, export);
    if (app->depth > 1)
        keymap_add(&keymap, back);
    keymap_add(&keymap, APP_KEYS);
    return keymap;
}

static void draw_too_small(Canvas *canvas, Rect area, const ScreenKind *kind)
{
    const Line message = line_format(_("Too small: this needs %d×%d. Press q to quit."),
                                     kind->least_width, kind->least_height);
    canvas_message(canvas, area, STYLE_PLAIN, message.text);
}

static void draw(App *app)
{
    const Screen screen = top(app);
    Rect area = canvas_begin(app->canvas);
    const bool fits =
        area.width >= screen.kind->least_width && area.height >= screen.kind->least_height;
    const Rect footer = rect_inset(rect_take_bottom(&area, fits || app->prompt.open), 1, 0);
    if (fits)
        screen.kind->draw(screen.self, app->canvas, area);
    else
        draw_too_small(app->canvas, area, screen.kind);

    if (app->prompt.open) {
        prompt_draw(&app->prompt, app->canvas, footer);
    } else if (app->notice.text[0]) {
        canvas_text(app->canvas, footer, STYLE_ACCENT, app->notice.text);
    } else {
        const Keymap keymap = live_keys(app);
        footer_draw(app->canvas, footer, &keymap);
    }
    canvas_show(app->canvas);
}

static void dispatch(App *app, const Input *input)
{
    switch (input->action) {
    case ACTION_NONE: break;
    case ACTION_BACK: app_pop(app); break;
    case ACTION_BACK_CONFIRMED: go_back(app, true); break;
    case ACTION_QUIT: quit(app, 0); break;
    case ACTION_QUIT_CONFIRMED: quit(app, app->asked + 1); break;
    case ACTION_SAVE_FIRST: save_first(app); break;
    case ACTION_SAVE_NAMED: save_as(app, input->text); break;
    case ACTION_REPLACE_CONFIRMED: save_replacing(app); break;
    case ACTION_EXPORT: export_picture(app); break;
    case ACTION_HELP:
        app->help = (Help){.keymap = live_keys(app), .about = top(app).kind->about};
        app_push(app, help_screen(&app->help));
        break;
    default: top(app).kind->act(top(app).self, app, input);
    }
}

static Input input_of(const App *app, Event event)
{
    if (event.kind == EVENT_KEY) {
        const Keymap keymap = live_keys(app);
        return (Input){.action = keymap_action(&keymap, event.key), .key = event.key};
    }
    if (event.kind == EVENT_CLICK || event.kind == EVENT_DRAG)
        return canvas_input_at(app->canvas, event.x, event.y, event.kind == EVENT_DRAG);
    return (Input){.action = event.kind == EVENT_WHEEL_UP ? ACTION_WHEEL_UP : ACTION_WHEEL_DOWN};
}

static void handle(App *app, Event event)
{
    if (event.kind == EVENT_REDRAW)
        return;
    app->notice.text[0] = '\0';
    if (!app->prompt.open) {
        const Input input = input_of(app, event);
        dispatch(app, &input);
    } else if (prompt_answered(&app->prompt, event.key)) {
        const Line answer = prompt_answer(&app->prompt);
        dispatch(app, &(Input){.action = app->prompt.action, .text = answer.text});
    }
}

/* Returns the event that ended it, or EVENT_NONE when the user quit. */
static EventKind loop(App *app)
{
    while (!app->quitting) {
        const Screen screen = top(app);
        const Seconds patience = screen.kind->tick ? screen.kind->tick(screen.self) : TICK_NEVER;
        const Seconds wake = clock_now() + patience;
        draw(app);
        Event event = terminal_wait(wake - clock_now());
        for (const Seconds began = clock_now(); event.kind != EVENT_NONE;
             event = terminal_wait(0)) {
            if (event.kind == EVENT_INTERRUPT || event.kind == EVENT_END)
                return event.kind;
            /* A click means what is under it now, after the keys that came before it. */
            if (event.kind == EVENT_CLICK)
                draw(app);
            handle(app, event);
            if (app->quitting || clock_now() - began > LONGEST_BURST)
                break;
        }
    }
    return EVENT_NONE;
}

bool app_run(Screen first, Error *error)
{
    return app_run_two(first, (Screen){0}, error);
}

bool app_run_two(Screen first, Screen second, Error *error)
{
    if (!terminal_open(error))
        return false;
    App app = {.canvas = canvas_new()};
    app_push(&app, first);
    if (second.kind)
        app_push(&app, second);
    const EventKind ending = loop(&app);
    canvas_free(app.canvas);
    picture_free(app.picture);
    terminal_close();
    while (app.depth > 0)
        drop_top(&app);
    if (ending == EVENT_INTERRUPT)
        return FAIL_QUIETLY(error, STATUS_INTERRUPTED);
    return ending == EVENT_NONE || FAIL(error, _("the terminal is gone"));
}
