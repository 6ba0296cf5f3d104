/* The form's keys, and what follows from a change. */
#include "game/commands/form/form.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/commands/form/state.h"
#include "game/display/reopen_command.h"
#include "game/display/screen/open.h"
#include "game/play/batch.h"

static void play(void *context, void *draft, Workers workers, Progress progress)
{
    (void)progress;
    batch_tally(context, (Span){1, DEFAULT_GAMES}, workers, &((FormAnswers *)draft)->tally);
}

/* Takes the app's settings, and brings all that follows from them up to date. */
static void refresh(Form *form)
{
    const Settings *settings = &form->values.settings;
    memcpy(&form->values.settings, settings_current(form->app), sizeof(Settings));
    form_list_rows(form);
    form->scroll.cursor = MIN(form->scroll.cursor, (int)form->row_count - 1);
    free(form->command_line);
    form->command_line =
        reopen_obstacle(settings) == REOPEN_POSSIBLE ? form_command_line(form, true) : NULL;

    task_stop(&form->task);
    Player human;
    form->playing = *settings;
    form->coming =
        (FormAnswers){.roster = roster_of(&settings->lineup),
                      .of_human = lineup_find(&settings->lineup, CONDITION_HUMAN, &human) > 0};
    task_start(&form->task,
               &(TaskJob){play, &form->playing, &form->coming, sizeof form->coming, 0});
}

/* Changes the chosen row, or with ACTION_PASTE loads a board. A failure changes nothing. */
static bool change(Form *form, Action action, const char *text)
{
    const FormRow *row = &form->rows[form->scroll.cursor];
    Error error;
    form->remark = (Line){""};
    undo_push(&form->undo, &form->values);
    if (!(action == ACTION_PASTE ? form_paste_board(form, text, &error)
                                 : row->kind->change(form, row, action, text, &error))) {
        undo_pop(&form->undo, &form->values);
        form->remark = line_format(_("Not changed: %s"), error.message.text);
        return false;
    }
    settings_carry(form->app, &form->values.settings);
    refresh(form);
    return true;
}

static void undo(Form *form)
{
    if (!undo_pop(&form->undo, &form->values)) {
        app_notify(form->app, _("There is nothing to undo."));
        return;
    }
    settings_carry(form->app, &form->values.settings);
    refresh(form);
}

static void ask(Form *form, Action action, Key key, const char *suggested)
{
    const FormRow *row = &form->rows[form->scroll.cursor];
    const char *label = row->label.text + strspn(row->label.text, " ");
    const Line question = action == FORM_TYPE_NUMBER
                              ? line_format(_("%s (now %s):"), label, row->value.text)
                          : action == FORM_RENAME ? line_format(_("A name for %s:"), label)
                                                  : line_format("%s:", label);
    form->asking = action;
    if (action == FORM_TYPE_NUMBER)
        app_ask_number(form->app, question.text, key, FORM_ANSWERED);
    else if (row->kind->takes_file)
        app_ask_file(form->app, question.text, suggested, FORM_ANSWERED);
    else
        app_ask(form->app, question.text, suggested, FORM_ANSWERED);
}

static void run(Form *form)
{
    char *line = form_command_line(form, false);
    Error error;
    if (!app_command(form->app, line, &error))
        form->remark = error.message;
    free(line);
}

/* A click in the footer, or on an arrow, may come after the cursor has moved on. */
static bool row_takes(const FormRow *row, Action action)
{
    for (size_t i = 0; i < COUNT_OF(row->kind->keys) && row->kind->keys[i]; i++)
        for (const Binding *binding = row->kind->keys[i]; binding->action; binding++)
            if (binding->action == action)
                return true;
    return false;
}

static void bind_row(const Form *form, Keymap *keymap)
{
    const RowKind *kind = form->rows[form->scroll.cursor].kind;
    for (size_t i = 0; i < COUNT_OF(kind->keys) && kind->keys[i]; i++)
        keymap_add(keymap, kind->keys[i]);
}

/* A click on a button, or on the row that is chosen already, is as Enter. */
static Action click(Form *form, int index)
{
    const bool presses = index == form->scroll.cursor || !form->rows[index].label.text[0];
    Keymap keymap = {.count = 0};
    form->scroll.cursor = index;
    bind_row(form, &keymap);
    return presses ? keymap_action(&keymap, K_ENTER) : ACTION_NONE;
}

static void act_on_row(Form *form, Action action, Key key)
{
    const FormRow *row = &form->rows[form->scroll.cursor];
    if (!row->kind->change)
        run(form);
    else if (action >= FORM_TYPE)
        ask(form, action, key, action == FORM_TYPE ? row->typed.text : "");
    else
        change(form, action, NULL);
}

/* What is no board may be a line for the chosen row, such as the name of a file. */
static void paste(Form *form, const char *text)
{
    const FormRow *row = &form->rows[form->scroll.cursor];
    const size_t length = strcspn(text, "\r\n");
    const bool one_line = !text[length + strspn(text + length, "\r\n")];
    const Action typing = row_takes(row, FORM_TYPE) ? FORM_TYPE : FORM_TYPE_NUMBER;
    if (change(form, ACTION_PASTE, text))
        app_notify(form->app, _("The pasted board is loaded. Press u to undo."));
    else if (one_line && row_takes(row, typing))
        change(form, typing, line_format("%.*s", (int)length, text).text);
}

static void act(void *self, App *app, const Input *input)
{
    Form *form = self;
    const Action action = input->action == FORM_CHOOSE ? click(form, input->value) : input->action;
    const int rows = (int)form->row_count;
    form->remark = (Line){""};
    if (row_takes(&form->rows[form->scroll.cursor], action)) {
        act_on_row(form, action, input->key);
    } else if (action == FORM_ANSWERED) {
        /* What was typed comes back to be corrected. */
        if (!change(form, form->asking, input->text) && form->asking != FORM_TYPE_NUMBER)
            ask(form, form->asking, K_NONE, input->text);
    } else if (action == ACTION_PASTE) {
        paste(form, input->text);
    } else if (action == FORM_UNDO) {
        undo(form);
    } else if (action == FORM_RUN) {
        run(form);
    } else if (action == ACTION_BATCH) {
        open_panel(app, &form->values.settings, DEFAULT_GAMES, 0);
    } else if (action == ACTION_NEXT_PANE || action == ACTION_PREVIOUS_PANE) {
        form->scroll.cursor =
            (form->scroll.cursor + (action == ACTION_NEXT_PANE ? 1 : rows - 1)) % rows;
    } else {
        scroll_choose(&form->scroll, input, FORM_CHOOSE, rows);
    }
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding start[] = {
        {FORM_RUN, {' ', K_ENTER}, N_("start"), N_("start, with these values")}, {0}};
    static const Binding watch[] = {
        {FORM_RUN, {'w'}, N_("watch"), N_("watch a match with these settings")}, {0}};
    static const Binding rest[] = {
        {ACTION_BATCH, {'b'}, N_("batch"), N_("explore a batch of games with these settings")},
        {FORM_UNDO, {'u'}, N_("undo"), N_("undo the last change")},
        {ACTION_PASTE, {K_PASTE}, NULL, N_("load a board, such as the rows of a spreadsheet")},
        {ACTION_NEXT_PANE, {K_TAB}, NULL, N_("the next or the previous row")},
        {ACTION_PREVIOUS_PANE, {K_BACK_TAB}, NULL, N_("the next or the previous row")},
        {0}};
    const Form *form = self;
    bind_row(form, keymap);
    keymap_add(keymap, form->command ? start : watch);
    keymap_add(keymap, rest);
    keymap_add(keymap, SCROLL_KEYS);
}

/* The old answers stay until the new are whole, so that nothing flickers. */
static Seconds tick(void *self)
{
    Form *form = self;
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): one is a copy of the other's bytes */
    if (memcmp(&form->values.settings, settings_current(form->app), sizeof(Settings)) != 0)
        refresh(form);
    task_wait(&form->task, TICK_FRAME / 2);
    if (task_poll(&form->task))
        return TICK_FRAME;
    form->answers = form->coming;
    if (form->task.failed)
        form->answers.tally.games = 0;
    return TICK_NEVER;
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    form_draw(self, canvas, area);
}

static void destroy(void *self)
{
    Form *form = self;
    task_stop(&form->task);
    undo_free(&form->undo);
    free(form->command_line);
    free(form->rows);
    free(form);
}

static const ScreenKind KIND = {
    .least_width = FORM_LEAST_WIDTH,
    .least_height = FORM_LEAST_HEIGHT,
    .about = N_("Change the board, the players, the money and the rules here. A change holds at "
                "once, on every screen that you open afterwards.\n\n"
                "Beside the form are the four answers, from 300 games that are played again after "
                "each change, and the board. Under it is the command that does the same from a "
                "shell.\n\n"
                "To load a board from a spreadsheet, copy its rows and paste them here."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .tick = tick,
    .destroy = destroy,
};

static void take_arguments(Form *form, const void *arguments)
{
    const Command *command = form->command;
    Error ignored;
    if (command->operand && command->operand->words)
        form_give(form, command->operand, 0, command->operand->words(0), &ignored);
    FOR_EACH_GROUP (group, command) {
        for (const Option *option = group->options; option->name; option++) {
            const Line text = form_argument(command, option, arguments);
            if (!form_is_setting(option) &&
                strcmp(text.text, form_argument(command, option, command->defaults).text) != 0)
                form_give(form, option, 0, text.text, &ignored);
        }
    }
}

bool form_open(App *app, const Command *command, const void *arguments, const GameOptions *game,
               Error *error)
{
    Settings settings;
    if (!settings_resolve(game, true, &settings, error))
        return false;
    settings_carry(app, &settings);
    Form *form = memory_new(1, sizeof *form);
    form->app = app;
    form->command = command;
    form->undo.state_size = sizeof form->values;
    if (command)
        take_arguments(form, arguments);
    refresh(form);
    app_open(app, (Screen){&KIND, form});
    return true;
}
