#include "tui/app.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "io/prose.h"
#include "tui/app_state.h"
#include "tui/footer.h"
#include "tui/header.h"
#include "tui/terminal.h"

/* Input that is already waiting is handled without drawing, but not for longer than this. */
static const Seconds LONGEST_BURST = 0.05;

const Binding APP_KEYS[] = {
    {ACTION_MENU, {':'}, N_("menu"), N_("the menu: all that banco does")},
    {ACTION_HELP, {'?'}, N_("help"), N_("show this help")},
    {ACTION_QUIT, {'q'}, N_("quit"), N_("quit")},
    {0},
};

static Screen top(const App *app)
{
    return app->top->screen;
}

Rect app_screen_area(void)
{
    Rect area = terminal_area();
    rect_take_bottom(&area, 1);
    return area;
}

App *app_new(AppCommands commands)
{
    App *app = memory_new(1, sizeof *app);
    app->commands = commands;
    return app;
}

void app_free(App *app)
{
    if (!app)
        return;
    navigation_free(app);
    for (size_t i = 0; i < app->kept_count; i++)
        free(app->kept[i]);
    free((void *)app->kept);
    free(app->shared);
    picture_free(app->picture);
    failure_free(app->failure);
    free(app);
}

const void *app_keep(App *app, const void *data, size_t size)
{
    if (!data)
        return NULL;
    void *copy = memcpy(memory_new(1, size + 1), data, size);
    APPEND(app->kept, app->kept_count, copy);
    return copy;
}

const char *app_keep_text(App *app, const char *text)
{
    return text ? app_keep(app, text, strlen(text) + 1) : NULL;
}

void app_share(App *app, const void *data, size_t size)
{
    if (!app->shared)
        app->shared = memory_new(1, size);
    memmove(app->shared, data, size);
}

const void *app_shared(const App *app)
{
    return app->shared;
}

bool app_is_running(const App *app)
{
    return app && app->canvas;
}

void app_notify(App *app, const char *notice)
{
    app->notice = line_format("%s", notice);
}

bool app_command(App *app, const char *line, Error *error)
{
    return app->commands.run(app, line, error);
}

Keymap app_keys(const App *app)
{
    static const Binding back[] = {
        {ACTION_BACK, {K_ESCAPE}, N_("back"), N_("go back to the previous screen")}, {0}};
    static const Binding export[] = {
        {ACTION_EXPORT, {'e'}, N_("picture"), N_("export a picture, as an SVG file")}, {0}};
    Keymap keymap = {.count = 0};
    top(app).kind->bind(top(app).self, &keymap);
    if (top(app).kind->picture)
        keymap_add(&keymap, export);
    if (app->top->under)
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

/* A box over the foot of the screen. */
static void draw_failure(const Failure *failure, Canvas *canvas, Rect area)
{
    enum { MOST_COMMAND_ROWS = 3 };
    const int width = area.width - 4;
    if (width < 1)
        return;
    const Line advice = text_wrapped_height(failure->command, width) <= MOST_COMMAND_ROWS
                            ? line_format("%s\n%s", failure_introduction(), failure->command)
                            : line_format("%s", _("When you quit, banco prints a command that "
                                                  "shows it happening."));
    const int rows =
        text_wrapped_height(failure->message.text, width) + text_wrapped_height(advice.text, width);
    const Rect frame = rect_take_bottom(&area, rows + 2);
    canvas_fill(canvas, frame, STYLE_PLAIN, " ");
    Rect inside = rect_inset(canvas_box(canvas, frame, STYLE_ACCENT, _("Error")), 1, 0);
    canvas_paragraph(canvas, &inside, STYLE_ACCENT, failure->message.text);
    canvas_paragraph(canvas, &inside, STYLE_PLAIN, advice.text);
}

static void draw(App *app)
{
    const Screen screen = top(app);
    Rect area = canvas_begin(app->canvas);
    const bool fits =
        area.width >= screen.kind->least_width && area.height >= screen.kind->least_height;
    const bool asks = app->prompt.kind != PROMPT_NONE;
    const Rect footer = rect_inset(rect_take_bottom(&area, fits || asks), 1, 0);
    if (fits)
        screen.kind->draw(screen.self, app->canvas, area);
    else
        draw_too_small(app->canvas, area, screen.kind);
    if (failure_pending()) {
        failure_free(app->failure);
        app->failure = failure_take();
        app->shows_failure = true;
    }
    if (app->shows_failure)
        draw_failure(app->failure, app->canvas, area);

    if (asks) {
        prompt_draw(&app->prompt, app->canvas, footer);
    } else if (app->notice.text[0]) {
        canvas_text(app->canvas, footer, STYLE_ACCENT, app->notice.text);
    } else {
        const Keymap keymap = app_keys(app);
        footer_draw(app->canvas, footer, &keymap);
    }
    canvas_show(app->canvas);
}

static void open_menu(App *app)
{
    /* There is one help page, and the next screen will want it. */
    if (top(app).self == &app->help)
        navigation_close_top(app);
    app->commands.open_menu(app);
}

void app_act(App *app, const Input *input)
{
    if (input->action == ACTION_HELP) {
        app->help = (Help){top(app).kind, .keymap = app_keys(app)};
        app_push(app, (Screen){&HELP_KIND, &app->help});
    } else if (input->action == ACTION_MENU) {
        open_menu(app);
    } else if (input->action == ACTION_NONE) {
        if (input->key == K_PASTE)
            app_notify(app, _("Nothing here takes pasted text."));
    } else if (!questions_act(app, input)) {
        top(app).kind->act(top(app).self, app, input);
    }
}

static Input input_of(const App *app, Event event)
{
    if (event.kind == EVENT_KEY) {
        const Keymap keymap = app_keys(app);
        return (Input){keymap_action(&keymap, event.key), event.key, .text = event.text};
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
    app->shows_failure = false;
    const Input input = input_of(app, event);
    if (input.key == K_PASTE && !input.text) {
        app->notice = line_format(_("Not pasted: the limit is %d MiB."), PASTE_LIMIT_MIB);
    } else if (app->prompt.kind == PROMPT_NONE) {
        app_act(app, &input);
    } else {
        const Action answered = prompt_take(&app->prompt, &input);
        const Line answer = field_trimmed(&app->prompt.field);
        app_act(app, &(Input){.action = answered, .text = answer.text});
    }
    navigation_tidy(app);
}

static bool ends_app(App *app, Event event)
{
    if (event.kind == EVENT_INTERRUPT || event.kind == EVENT_END) {
        app->ending = event.kind;
        app->quitting = true;
    }
    return app->quitting;
}

bool app_show_progress(App *app, const char *title, const char *status)
{
    Rect area = canvas_begin(app->canvas);
    header_draw(app->canvas, rect_take_top(&area, 1), title, "");
    Keymap keymap = {.count = 0};
    keymap_add(&keymap, (const Binding[]){{ACTION_BACK, {K_ESCAPE, 'q'}, N_("stop"), NULL}, {0}});
    footer_draw(app->canvas, rect_inset(rect_take_bottom(&area, 1), 1, 0), &keymap);
    canvas_message(app->canvas, area, STYLE_PLAIN, status);
    canvas_show(app->canvas);
    for (Event event; (event = terminal_wait(0)).kind != EVENT_NONE;)
        if (ends_app(app, event) || keymap_action(&keymap, event.key) == ACTION_BACK)
            return false;
    return true;
}

static void loop(App *app)
{
    while (!app->quitting) {
        const Screen screen = top(app);
        const Seconds patience = screen.kind->tick ? screen.kind->tick(screen.self) : TICK_NEVER;
        const Seconds wake = clock_now() + patience;
        draw(app);
        Event event = terminal_wait(wake - clock_now());
        for (const Seconds began = clock_now(); event.kind != EVENT_NONE && !ends_app(app, event);
             event = terminal_wait(0)) {
            /* A click means what is under it now, after the keys that came before it. */
            if (event.kind == EVENT_CLICK)
                draw(app);
            handle(app, event);
            if (app->quitting || clock_now() - began > LONGEST_BURST)
                break;
        }
    }
}

static bool run_on_terminal(App *app, Error *error)
{
    if (!terminal_open(error))
        return false;
    app->canvas = canvas_new();
    loop(app);
    /* The work is saved while signals are still caught, as a hang-up often brings two. */
    char *report = NULL;
    size_t size = 0;
    FILE *out = memory_check(open_memstream(&report, &size));
    if (app->ending != EVENT_NONE)
        unsaved_rescue(app, out);
    fclose(out);
    canvas_free(app->canvas);
    app->canvas = NULL;
    terminal_close(report);
    free(report);
    if (app->ending == EVENT_INTERRUPT)
        return FAIL_QUIETLY(error, STATUS_INTERRUPTED);
    return app->ending == EVENT_NONE || FAIL(error, _("the terminal is gone"));
}

bool app_run(App *app, Error *error)
{
    if (!app->top || run_on_terminal(app, error))
        *error = (Error){STATUS_OK, {""}};
    error->status = navigation_end(app, error->status);
    /* Its command can be copied from the console. */
    if (app->failure)
        prose_tell_failure(app->failure);
    /* Work that was stopped on the way out may have left another. */
    failure_free(failure_take());
    return error->status == STATUS_OK;
}
