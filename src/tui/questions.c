/* What the app asks in the footer: a screen's questions, where to save, and whether to leave
 * unsaved work. */
#include <string.h>

#include "base/language.h"
#include "io/folder.h"
#include "tui/app_state.h"

enum { NAME_WIDTH = 30 };

static void ask(App *app, PromptKind kind, const char *question, const char *answer, Action action)
{
    app->prompt =
        (Prompt){kind, line_format("%s", question), field_holding(answer), .action = action};
}

void app_ask(App *app, const char *question, const char *suggested, Action action)
{
    ask(app, PROMPT_TEXT, question, suggested, action);
}

void app_ask_file(App *app, const char *question, const char *suggested, Action action)
{
    ask(app, PROMPT_FILE, question, suggested, action);
}

void app_ask_number(App *app, const char *question, Key key, Action action)
{
    ask(app, PROMPT_NUMBER, question, "", action);
    if (key_is_digit(key))
        field_edit(&app->prompt.field, key);
}

void app_confirm(App *app, const char *question, Action action)
{
    ask(app, PROMPT_YES_OR_NO, question, "", action);
}

static Action take_yes_or_no(Prompt *prompt, Key key)
{
    if (key == K_PASTE)
        return ACTION_NONE;
    prompt->kind = PROMPT_NONE;
    if (key == 'n' || key == 'N')
        return prompt->if_no;
    /* TRANSLATORS: the keys that mean yes. */
    return key < 0x80 && strchr(_("yY"), (int)key) ? prompt->action : ACTION_NONE;
}

Action prompt_take(Prompt *prompt, const Input *input)
{
    const PromptKind kind = prompt->kind;
    const Key key = input->key;
    if (key == K_NONE)
        return ACTION_NONE;
    if (kind == PROMPT_YES_OR_NO)
        return take_yes_or_no(prompt, key);
    prompt->choices.text[0] = '\0';
    if (key == K_TAB && kind == PROMPT_FILE)
        prompt->choices = field_complete_path(&prompt->field);
    else if (key == K_ENTER || key == K_ESCAPE)
        prompt->kind = PROMPT_NONE;
    else
        field_take(&prompt->field, input);
    const bool lacks_number = kind == PROMPT_NUMBER && !field_trimmed(&prompt->field).text[0];
    return key == K_ENTER && !lacks_number ? prompt->action : ACTION_NONE;
}

void prompt_draw(const Prompt *prompt, Canvas *canvas, Rect row)
{
    if (prompt->kind == PROMPT_YES_OR_NO) {
        const char *keys =
            prompt->if_no == ACTION_NONE ? _("y yes  n no") : _("y yes  n no  esc cancel");
        Rect question = rect_take_left(
            &row, MIN(text_width(prompt->question.text), row.width - text_width(keys) - 2));
        canvas_put(canvas, &question, STYLE_WARNING, prompt->question.text);
        rect_take_left(&row, 2);
        canvas_put(canvas, &row, STYLE_STRONG, keys);
        canvas_claim_cursor(canvas, row.x + 1, row.y, CLAIM_CARET);
        return;
    }
    canvas_put(canvas, &row, STYLE_ACCENT, text_fit(prompt->question.text, row.width - 12).text);
    rect_take_left(&row, 1);
    field_draw(&prompt->field, canvas, &row);
    const char *keys = prompt->kind == PROMPT_FILE ? _("tab complete  enter accept  esc cancel")
                                                   : _("enter accept  esc cancel");
    if (prompt->choices.text[0])
        canvas_text(canvas, rect_inset(row, 2, 0), STYLE_MUTED, prompt->choices.text);
    else if (text_width(keys) + 2 <= row.width)
        canvas_text_right(canvas, row, STYLE_MUTED, keys);
}

/* True if the screen would lose something, so that the `way_out` must wait for an answer. */
static bool ask_about_loss(App *app, const Place *place, Action way_out)
{
    const Screen screen = place->screen;
    const char *question = screen.kind->loss ? screen.kind->loss(screen.self) : NULL;
    if (!question)
        return false;
    app->asked = place;
    app->way_out = way_out;
    const bool can_save = screen.kind->save_before_leaving;
    app_confirm(app, question, can_save ? ACTION_SAVE_FIRST : ACTION_LOSS_SETTLED);
    app->prompt.if_no = can_save ? ACTION_LOSS_SETTLED : ACTION_NONE;
    return true;
}

void app_pop(App *app)
{
    if (app->top->under && !ask_about_loss(app, app->top, ACTION_BACK))
        navigation_close_top(app);
}

/* Asks about each screen that would lose something, from the one over `settled` up. */
static void quit(App *app, const Place *settled)
{
    for (const Place *place = navigation_over(app, settled); place;
         place = navigation_over(app, place))
        if (ask_about_loss(app, place, ACTION_QUIT))
            return;
    app->quitting = true;
}

static void go_on_leaving(App *app)
{
    if (app->way_out == ACTION_QUIT)
        quit(app, app->asked);
    else if (app->way_out == ACTION_BACK)
        navigation_close_top(app);
}

static void ask_where_to_save(App *app, SaveRequest request)
{
    app->saving = request;
    app_ask_file(app, _("Save as:"), request.suggested_name, ACTION_SAVE_NAMED);
}

void app_save(App *app, const SaveRequest *request)
{
    app->way_out = ACTION_NONE;
    ask_where_to_save(app, *request);
}

SaveOutcome save_as(const SaveRequest *request, const char *name, bool replace, Line *message)
{
    if (request->typed_name)
        *request->typed_name = line_format("%s", name);
    const Line shown = text_fit(name, NAME_WIDTH);
    Error error;
    const SaveOutcome outcome =
        save_file(folder_expand_home(name).text, &request->writer, replace, &error);
    switch (outcome) {
    case SAVE_DONE:
        *message = request->on_saved ? request->on_saved(request->self, shown.text)
                                     : line_format(_("Saved as %s."), shown.text);
        break;
    case SAVE_EXISTS: *message = line_format(_("%s exists. Replace it?"), shown.text); break;
    case SAVE_FAILED: *message = error.message; break;
    }
    return outcome;
}

static void save(App *app, const char *name, bool replace)
{
    Line message = line_format("%s", _("Not saved: the name is empty."));
    const SaveOutcome outcome =
        *name ? save_as(&app->saving, name, replace, &message) : SAVE_FAILED;
    /* A yes brings the name back, as its answer. */
    if (outcome == SAVE_EXISTS)
        ask(app, PROMPT_YES_OR_NO, message.text, name, ACTION_REPLACE_CONFIRMED);
    else
        app->notice = message;
    if (outcome == SAVE_DONE)
        go_on_leaving(app);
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
    case ACTION_QUIT: quit(app, NULL); break;
    case ACTION_LOSS_SETTLED: go_on_leaving(app); break;
    case ACTION_SAVE_FIRST:
        ask_where_to_save(app,
                          app->asked->screen.kind->save_before_leaving(app->asked->screen.self));
        break;
    case ACTION_SAVE_NAMED: save(app, input->text, false); break;
    case ACTION_REPLACE_CONFIRMED: save(app, input->text, true); break;
    case ACTION_EXPORT: export_picture(app); break;
    default: return false;
    }
    return true;
}
