/* The changes that a person makes to the board, and their undoing. */
#include "game/design/screen/state.h"

#include <math.h>
#include <string.h>
#include <unistr.h>

#include "base/language.h"
#include "game/board/amount.h"
#include "game/board/read.h"
#include "game/design/words.h"
#include "tui/app.h"

enum { STEPS_IN_STRIDE = 10, MOST_PERCENT = 100000, NAME_WIDTH = 24 };

Draft edits_draft(const Editor *editor)
{
    return (Draft){editor->live.design.changed, editor->live.design.goal, editor->rows};
}

bool edits_record(Editor *editor, const Draft *before)
{
    const Design *design = &editor->live.design;
    if (design_same(&before->settings, &design->changed) &&
        goal_equal(&before->goal, &design->goal) &&
        memcmp(&before->rows, &editor->rows, sizeof editor->rows) == 0)
        return false;
    undo_push(&editor->undo, before);
    editor->nudged = NO_AMOUNT;
    return true;
}

static void undo(Editor *editor)
{
    Draft draft;
    if (!undo_pop(&editor->undo, &draft)) {
        app_notify(editor->app, _("There is nothing to undo."));
        return;
    }
    editor->live.design.changed = draft.settings;
    editor->live.design.goal = draft.goal;
    editor->rows = draft.rows;
    editor->nudged = NO_AMOUNT;
    editor->live.design.balanced = editor->live.design.stopped = false;
}

/* To the next multiple of the step, and then by whole steps. */
static void nudge(Design *design, int amount, int steps)
{
    const int64_t step = design->goal.step;
    const int64_t value = amount_get(&design->changed.board.prices, amount);
    const int64_t moved = ((steps > 0 ? value / step : howmany(value, step)) + steps) * step;
    amount_set(&design->changed.board.prices, amount, (int32_t)CLAMP(moved, 0, MAX_AMOUNT));
}

static int steps_of(Action action)
{
    switch (action) {
    case EDITOR_MORE:
    case ACTION_WHEEL_UP: return 1;
    case EDITOR_LESS:
    case ACTION_WHEEL_DOWN: return -1;
    case EDITOR_MUCH_MORE: return STEPS_IN_STRIDE;
    case EDITOR_MUCH_LESS: return -STEPS_IN_STRIDE;
    default: return 0;
    }
}

static void swap_squares(Editor *editor, int one, int other)
{
    Design *design = &editor->live.design;
    const SheetRows rows = editor->rows;
    const Board old = design->changed.board;
    const uint64_t kept = design->goal.kept;
    Board *board = &design->changed.board;
    design->goal.kept &= ~(amounts_of_square(one) | amounts_of_square(other));
    for (int i = 0; i < 2; i++) {
        const int from = i == 0 ? one : other;
        const int to = i == 0 ? other : one;
        board->prices.price[to] = old.prices.price[from];
        board->prices.rent[to] = old.prices.rent[from];
        memcpy(board->names[to], old.names[from], sizeof old.names[from]);
        editor->rows.of[to] = rows.of[from];
        design->goal.kept |= (kept & amounts_of_square(from)) >> from << to;
    }
}

static void swap(Editor *editor)
{
    if (editor->swapping != NO_SQUARE)
        swap_squares(editor, editor->swapping, editor->square);
    editor->swapping = editor->swapping == NO_SQUARE ? editor->square : NO_SQUARE;
}

/* On a name, it keeps or frees both amounts. */
static void toggle_kept(Editor *editor)
{
    uint64_t *kept = &editor->live.design.goal.kept;
    const uint64_t chosen = editor->part == PART_NAME ? amounts_of_square(editor->square)
                                                      : UINT64_C(1) << editor_field(editor);
    *kept = (*kept & chosen) == chosen ? *kept & ~chosen : *kept | chosen;
}

static void take_hint(Editor *editor)
{
    Design *design = &editor->live.design;
    /* The keys before this one may have changed the board. */
    live_design_poll(&editor->live);
    if (!design->hinted || !design->hint.found) {
        app_notify(editor->app, _("There is no hint now."));
        return;
    }
    amount_set(&design->changed.board.prices, design->hint.amount, design->hint.value);
    editor_choose(editor, design->hint.amount);
}

static bool read_whole(const char *text, int32_t least, uint32_t *whole, Error *error)
{
    const Amount amount = amount_read(text);
    if (amount.fault != AMOUNT_OK || amount.value < least || amount.value > MAX_AMOUNT)
        return FAIL(error, _("expected a whole number from %d to %d."), least, MAX_AMOUNT);
    *whole = (uint32_t)amount.value;
    return true;
}

static bool read_percent(const char *text, int most, double *fraction, Error *error)
{
    return design_read_percent(text, most, fraction) ||
           FAIL(error, _("expected a percentage from 0 to %d."), most);
}

static bool set_part(Editor *editor, const char *text, Error *error)
{
    Board *board = &editor->live.design.changed.board;
    if (editor->part != PART_NAME) {
        uint32_t value;
        if (!read_whole(text, 0, &value, error))
            return false;
        amount_set(&board->prices, editor_field(editor), (int32_t)value);
        return true;
    }
    if (u8_mbsnlen((const uint8_t *)text, strlen(text)) > MAX_NAME_CHARACTERS)
        return FAIL(error, _("a name has at most %d characters."), MAX_NAME_CHARACTERS);
    memcpy(board->names[editor->square], text, strlen(text) + 1);
    return true;
}

/* The amounts from `first` on, each to the nearest multiple of the step. */
static bool scale(Design *design, const char *text, int first, Error *error)
{
    double factor;
    if (!design_read_percent(text, MOST_PERCENT, &factor))
        return FAIL(error, _("expected a percentage, such as 120 for a fifth more."));
    const double step = design->goal.step;
    Prices prices = design->changed.board.prices;
    for (int amount = first; amount < first + SQUARES && factor != 1; amount++) {
        /* A half rounds up, even where the product falls a hair short of it. */
        const double value = round(amount_get(&prices, amount) * factor / step + 1e-7) * step;
        if (value > MAX_AMOUNT)
            return FAIL(error, _("an amount would pass the limit of %d."), MAX_AMOUNT);
        amount_set(&prices, amount, (int32_t)value);
    }
    design->changed.board.prices = prices;
    return true;
}

static bool paste(Editor *editor, const char *text, Error *error)
{
    Board board;
    Line note;
    if (!board_read_pasted(text, &board, &note, error))
        return false;
    settings_put_board(&editor->live.design.changed, &board);
    editor->rows.lost = true;
    app_notify(editor->app,
               note.text[0] ? note.text : _("The pasted board is loaded. Press u to undo."));
    return true;
}

static Line part_question(const Editor *editor)
{
    const Settings *settings = &editor->live.design.changed;
    if (editor->part == PART_NAME)
        return line_format(_("Name of square %d:"), editor->square + 1);
    return line_format(
        editor->part == PART_PRICE ? _("Price of %s (now %s):") : _("Rent of %s (now %s):"),
        text_fit(square_name(settings, editor->square).text, NAME_WIDTH).text,
        figure_whole(amount_get(&settings->board.prices, editor_field(editor))).text);
}

/* Empty for an action that asks nothing. */
static Line question_of(const Editor *editor, Action action)
{
    const Design *design = &editor->live.design;
    switch (action) {
    case EDITOR_TYPE:
    case EDITOR_TYPE_DIGIT: return part_question(editor);
    case EDITOR_ASK_PRICES: return line_format("%s", _("Scale all prices to what percent?"));
    case EDITOR_ASK_RENTS: return line_format("%s", _("Scale all rents to what percent?"));
    case EDITOR_ASK_BALANCE:
        return line_format(_("Starting balance (now %s):"),
                           figure_whole(design->changed.balance).text);
    case EDITOR_ASK_BONUS:
        return line_format(_("Bonus for a lap (now %s):"),
                           figure_whole(design->changed.bonus).text);
    case EDITOR_ASK_TIMEOUTS:
        return line_format(_("Limit on timeouts, in percent (now %s):"),
                           design_timeouts_limit(&design->goal).text);
    case EDITOR_ASK_LENGTH:
        return line_format(_("Longest median game, in rounds, or 0 for any (now %s):"),
                           figure_whole(design->goal.length).text);
    case EDITOR_ASK_MAX_CHANGE:
        return line_format(_("Most that an amount may move, in percent, or 0 for any (now %s):"),
                           figure_significant(100 * design->goal.max_change, 6).text);
    default: return (Line){""};
    }
}

static bool ask(Editor *editor, const Input *input)
{
    const Settings *settings = &editor->live.design.changed;
    const Line question = question_of(editor, input->action);
    if (!question.text[0])
        return false;
    editor->asked = input->action;
    if (input->action == EDITOR_ASK_BALANCE && settings->balances[0])
        app_notify(editor->app, _("Each player has a balance of its own, set by --balance."));
    else if (input->action == EDITOR_TYPE && editor->part == PART_NAME)
        app_ask(editor->app, question.text, settings->board.names[editor->square], EDITOR_ANSWER);
    else
        app_ask_number(editor->app, question.text, input->key, EDITOR_ANSWER);
    return true;
}

static bool answer(Editor *editor, const char *text, Error *error)
{
    Design *design = &editor->live.design;
    switch (editor->asked) {
    case EDITOR_ASK_PRICES: return scale(design, text, 0, error);
    case EDITOR_ASK_RENTS: return scale(design, text, SQUARES, error);
    case EDITOR_ASK_BALANCE: return read_whole(text, 1, &design->changed.balance, error);
    case EDITOR_ASK_BONUS: return read_whole(text, 0, &design->changed.bonus, error);
    case EDITOR_ASK_TIMEOUTS: return read_percent(text, 100, &design->goal.timeouts, error);
    case EDITOR_ASK_LENGTH: return read_whole(text, 0, &design->goal.length, error);
    case EDITOR_ASK_MAX_CHANGE:
        return read_percent(text, MOST_CHANGE_PERCENT, &design->goal.max_change, error);
    default: return set_part(editor, text, error);
    }
}

/* False if the input is none of these changes. */
static bool change(Editor *editor, const Input *input)
{
    Error error;
    bool refused = false;
    switch (input->action) {
    case EDITOR_ANSWER: refused = !answer(editor, input->text, &error); break;
    case ACTION_PASTE: refused = !paste(editor, input->text, &error); break;
    case EDITOR_SWAP: swap(editor); break;
    case EDITOR_CANCEL_SWAP: editor->swapping = NO_SQUARE; break;
    case EDITOR_TAKE_HINT: take_hint(editor); break;
    case EDITOR_KEEP: toggle_kept(editor); break;
    default: return false;
    }
    if (refused)
        app_notify(editor->app, line_format(_("Not changed: %s"), error.message.text).text);
    return true;
}

bool edits_act(Editor *editor, const Input *input)
{
    const Draft before = edits_draft(editor);
    const int amount = editor_field(editor);
    const bool nudging = steps_of(input->action) != 0 && editor->part != PART_NAME;
    if (input->action == EDITOR_UNDO) {
        undo(editor);
        return true;
    }
    if (nudging)
        nudge(&editor->live.design, amount, steps_of(input->action));
    else if (!change(editor, input))
        return ask(editor, input);
    if ((nudging && editor->nudged == amount) || edits_record(editor, &before)) {
        editor->nudged = nudging ? amount : NO_AMOUNT;
        editor->live.design.balanced = editor->live.design.stopped = false;
    }
    return true;
}
