#include "tui/app.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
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

/* A screen, open or closed. The open ones are the top one and those under it. */
typedef struct Place {
    Screen screen;
    bool from_command;
    struct Place *under; /* where Esc leads, or NULL */
    struct Place *older; /* the next in the list of them all */
} Place;

struct App {
    Canvas *canvas;
    Place *top, *newest;
    void **kept;
    size_t kept_count;
    Help help;
    Prompt prompt;
    SaveDialog save_dialog;
    const Place *asked; /* the screen whose loss is in question */
    Action after_save;  /* the way out that waits for a save, or ACTION_NONE */
    Picture *picture;   /* as it was when `e` was pressed, while the screen goes on */
    Line notice;
    bool quitting;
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

App *app_new(void)
{
    return memory_new(1, sizeof(App));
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

/* With NULL for `base`, every place is over it. */
static bool is_at_or_over(const Place *place, const Place *base)
{
    while (place && place != base)
        place = place->under;
    return place == base;
}

/* Destroys a screen and all that it led to. Those are newer, so they go first. */
static void destroy_from(App *app, const Place *base)
{
    for (Place **link = &app->newest; *link;) {
        Place *place = *link;
        if (!is_at_or_over(place, base)) {
            link = &place->older;
            continue;
        }
        const bool last = place == base;
        *link = place->older;
        if (place->screen.kind->destroy)
            place->screen.kind->destroy(place->screen.self);
        free(place);
        if (last)
            return;
    }
}

void app_free(App *app)
{
    if (!app)
        return;
    destroy_from(app, NULL);
    for (size_t i = 0; i < app->kept_count; i++)
        free(app->kept[i]);
    free((void *)app->kept);
    picture_free(app->picture);
    free(app);
}

/* The open screen just over `place`, which is NULL for the first screen. NULL over the top one. */
static const Place *open_over(const App *app, const Place *place)
{
    const Place *over = app->top;
    while (over && over->under != place)
        over = over->under;
    return over;
}

static Place *led_to(const App *app, const Place *from, const ScreenKind *kind)
{
    Place *place = app->newest;
    while (place && (place->under != from || place->screen.kind != kind))
        place = place->older;
    return place;
}

void *app_closed(const App *app, const ScreenKind *kind)
{
    const Place *place = led_to(app, app->top, kind);
    return place && !place->from_command ? place->screen.self : NULL;
}

void *app_neighbour(const App *app, const ScreenKind *kind)
{
    const Place *under = app->top->from_command ? NULL : app->top->under;
    return under && under->screen.kind == kind ? under->screen.self : app_closed(app, kind);
}

void *app_latest(const App *app, const ScreenKind *kind)
{
    for (const Place *open = app->top; open; open = open->under) {
        const Place *found = open->screen.kind == kind ? open : led_to(app, open, kind);
        if (found)
            return found->screen.self;
    }
    return NULL;
}

void app_forget_closed(App *app)
{
    for (const Place *place = app->newest; place != app->top;) {
        if (place->under == app->top) {
            destroy_from(app, place);
            place = app->newest;
        } else {
            place = place->older;
        }
    }
}

void app_push(App *app, Screen screen)
{
    Place *closed = led_to(app, app->top, screen.kind);
    const Place *under = app->top ? app->top->under : NULL;
    if (under && under->screen.kind == screen.kind && under->screen.self == screen.self) {
        app_pop(app);
    } else if (closed && closed->screen.self == screen.self) {
        app->top = closed;
    } else {
        if (closed)
            destroy_from(app, closed);
        Place *place = memory_new(1, sizeof *place);
        *place = (Place){screen, .under = app->top, .older = app->newest};
        app->top = app->newest = place;
    }
}

void app_open(App *app, Screen screen)
{
    app_push(app, screen);
    app->top->from_command = true;
}

static void leave(const Place *place)
{
    if (place->screen.kind->leave)
        place->screen.kind->leave(place->screen.self);
}

/* True if the screen would lose something, so that `confirmed` must wait for a yes. */
static bool ask_about_loss(App *app, const Place *place, Action confirmed)
{
    const Screen screen = place->screen;
    const char *question = screen.kind->loss ? screen.kind->loss(screen.self) : NULL;
    app->asked = place;
    app->after_save = confirmed;
    if (question && screen.kind->save_before_leaving)
        app->prompt = prompt_for_yes_or_no(question, ACTION_SAVE_FIRST, confirmed);
    else if (question)
        app_confirm(app, question, confirmed);
    return question != NULL;
}

static void go_back(App *app, bool confirmed)
{
    const Place *place = app->top;
    if (!place->under || (!confirmed && ask_about_loss(app, place, ACTION_BACK_CONFIRMED)))
        return;
    leave(place);
    app->top = place->under;
    if (!place->screen.kind->destroy)
        destroy_from(app, place);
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
    const Screen screen = app->asked->screen;
    const SaveRequest request = screen.kind->save_before_leaving(screen.self);
    app->prompt = save_dialog_open(&app->save_dialog, &request, ACTION_SAVE_NAMED);
}

/* Asks about each screen that would lose something, from the one over `settled` up. */
static void quit(App *app, const Place *settled)
{
    for (const Place *place = open_over(app, settled); place; place = open_over(app, place))
        if (ask_about_loss(app, place, ACTION_QUIT_CONFIRMED))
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
        quit(app, app->asked);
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
    case ACTION_QUIT: quit(app, NULL); break;
    case ACTION_QUIT_CONFIRMED: quit(app, app->asked); break;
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

static bool run_on_terminal(App *app, Error *error)
{
    if (!terminal_open(error))
        return false;
    app->canvas = canvas_new();
    const EventKind ending = loop(app);
    canvas_free(app->canvas);
    terminal_close();
    if (ending == EVENT_INTERRUPT)
        return FAIL_QUIETLY(error, STATUS_INTERRUPTED);
    return ending == EVENT_NONE || FAIL(error, _("the terminal is gone"));
}

bool app_run(App *app, Error *error)
{
    if (!app->top || run_on_terminal(app, error))
        *error = (Error){STATUS_OK, {""}};
    for (const Place *place = app->top; place; place = place->under)
        leave(place);
    for (const Place *place = open_over(app, NULL); place; place = open_over(app, place))
        if (place->from_command && place->screen.kind->farewell)
            error->status = place->screen.kind->farewell(place->screen.self, stdout, error->status);
    return error->status == STATUS_OK;
}
