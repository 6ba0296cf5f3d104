/* What the app asks in the footer: a screen's questions, where to save, and whether to leave
 * unsaved work. */
#include "base/language.h"
#include "tui/app_state.h"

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

void app_pop(App *app)
{
    if (app->top->under && !ask_about_loss(app, app->top, ACTION_BACK_CONFIRMED))
        navigation_close_top(app);
}

void app_notify(App *app, const char *notice)
{
    app->notice = line_format("%s", notice);
}

void app_ask(App *app, const char *question, const char *suggested, Action action)
{
    app->prompt = prompt_for_text(question, suggested, action);
}

void app_ask_file(App *app, const char *question, const char *suggested, Action action)
{
    app->prompt = prompt_for_file(question, suggested, action);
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
    for (const Place *place = navigation_over(app, settled); place;
         place = navigation_over(app, place))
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
        navigation_close_top(app);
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
    const char *name = app->top->screen.kind->picture(app->top->screen.self, app->picture);
    if (name)
        app_save(app, &(SaveRequest){.suggested_name = name,
                                     .writer = {.write = write_picture, .context = app->picture}});
    else
        app_notify(app, _("There is nothing to draw yet."));
}

bool questions_act(App *app, const Input *input)
{
    switch (input->action) {
    case ACTION_BACK: app_pop(app); break;
    case ACTION_BACK_CONFIRMED: navigation_close_top(app); break;
    case ACTION_QUIT: quit(app, NULL); break;
    case ACTION_QUIT_CONFIRMED: quit(app, app->asked); break;
    case ACTION_SAVE_FIRST: save_first(app); break;
    case ACTION_SAVE_NAMED: save_as(app, input->text); break;
    case ACTION_REPLACE_CONFIRMED: save_replacing(app); break;
    case ACTION_EXPORT: export_picture(app); break;
    default: return false;
    }
    return true;
}
