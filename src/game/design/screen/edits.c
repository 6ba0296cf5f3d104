#include "game/design/screen/edits.h"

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
    return (Draft){editor_design(editor)->changed, editor_design(editor)->goal, editor->rows};
}

bool edits_record(Editor *editor, const Draft *before)
{
    const Design *design = editor_design(editor);
    if (design_same(&before->settings, &design->changed) &&
        goal_equal(&before->goal, &design->goal) &&
        memcmp(&before->rows, &editor->rows, sizeof editor->rows) == 0)
        return false;
    undo_push(&editor->undo, before);
    editor->nudged = NO_AMOUNT;
    return true;
}

static void undo(Editor *editor, App *app)
{
    Draft draft;
    if (!undo_pop(&editor->undo, &draft)) {
        app_notify(app, _("There is nothing to undo."));
        return;
    }
    editor_design(editor)->changed = draft.settings;
    editor_design(editor)->goal = draft.goal;
    editor->rows = draft.rows;
    editor->nudged = NO_AMOUNT;
    editor->balanced = false;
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
    Design *design = editor_design(editor);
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
    uint64_t *kept = &editor_design(editor)->goal.kept;
    const uint64_t chosen =
        amounts_of_square(editor->square) & ~(editor->part == PART_PRICE  ? ALL_RENTS
                                              : editor->part == PART_RENT ? ALL_PRICES
                                                                          : 0);
    *kept = (*kept & chosen) == chosen ? *kept & ~chosen : *kept | chosen;
}

static void take_hint(Editor *editor, App *app)
{
    Design *design = editor_design(editor);
    /* The keys before this one may have changed the board. */
    live_design_poll(editor->live);
    if (!design->hinted || !design->hint.found) {
        app_notify(app, _("There is no hint now."));
        return;
    }
    amount_set(&design->changed.board.prices, design->hint.amount, design->hint.value);
    editor->square = design->hint.amount % SQUARES;
    editor->part = design->hint.amount < SQUARES ? PART_PRICE : PART_RENT;
}

static bool read_amount(App *app, const char *text, int32_t least, int32_t *value)
{
    const Amount amount = amount_read(text);
    if (amount.fault == AMOUNT_OK && amount.value >= least && amount.value <= MAX_AMOUNT) {
        *value = amount.value;
        return true;
    }
    app_notify(app, line_format(_("Not changed: expected a whole number from %d to %d."), least,
                                MAX_AMOUNT)
                        .text);
    return false;
}

static void set_whole(App *app, const char *text, int32_t least, uint32_t *whole)
{
    int32_t value;
    if (read_amount(app, text, least, &value))
        *whole = (uint32_t)value;
}

static void set_part(Editor *editor, App *app, const char *text)
{
    Board *board = &editor_design(editor)->changed.board;
    int32_t value;
    if (editor->part != PART_NAME) {
        if (read_amount(app, text, 0, &value))
            amount_set(&board->prices, editor_amount(editor), value);
    } else if (u8_mbsnlen((const uint8_t *)text, strlen(text)) > MAX_NAME_CHARACTERS) {
        app_notify(app, line_format(_("Not changed: a name has at most %d characters."),
                                    MAX_NAME_CHARACTERS)
                            .text);
    } else {
        memcpy(board->names[editor->square], text, strlen(text) + 1);
    }
}

/* The amounts from `first` on, each to the nearest multiple of the step. */
static void scale(Design *design, App *app, const char *text, int first)
{
    double factor;
    if (!design_read_percent(text, MOST_PERCENT, &factor)) {
        app_notify(app, _("Not changed: expected a percentage, such as 120 for a fifth more."));
        return;
    }
    const double step = design->goal.step;
    Prices prices = design->changed.board.prices;
    for (int amount = first; amount < first + SQUARES && factor != 1; amount++) {
        /* A half rounds up, even where the product falls a hair short of it. */
        const double value = round(amount_get(&prices, amount) * factor / step + 1e-7) * step;
        if (value > MAX_AMOUNT) {
            app_notify(app, line_format(_("Not changed: an amount would pass the limit of %d."),
                                        MAX_AMOUNT)
                                .text);
            return;
        }
        amount_set(&prices, amount, (int32_t)value);
    }
    design->changed.board.prices = prices;
}

static void paste(Editor *editor, App *app, const char *text)
{
    Board board;
    Line note;
    Error error;
    if (!board_read_pasted(text, &board, &note, &error)) {
        app_notify(app, line_format(_("Not changed: %s"), error.message.text).text);
        return;
    }
    settings_put_board(&editor_design(editor)->changed, &board);
    editor->rows.lost = true;
    app_notify(app, note.text[0] ? note.text : _("The pasted board is loaded. Press u to undo."));
}

static void ask_part(const Editor *editor, App *app, Key key)
{
    const Settings *settings = &editor_design(editor)->changed;
    const Line name = text_fit(square_name(settings, editor->square).text, NAME_WIDTH);
    if (editor->part == PART_NAME) {
        app_ask(app, line_format(_("Name of square %d:"), editor->square + 1).text,
                settings->board.names[editor->square], EDITOR_SET_PART);
        return;
    }
    const int32_t now = amount_get(&settings->board.prices, editor_amount(editor));
    app_ask_number(app,
                   line_format(editor->part == PART_PRICE ? _("Price of %s (now %s):")
                                                          : _("Rent of %s (now %s):"),
                               name.text, figure_whole(now).text)
                       .text,
                   key, EDITOR_SET_PART);
}

static void ask_with(App *app, const char *question, const char *now, Action action)
{
    app_ask_number(app, line_format(question, now).text, K_NONE, action);
}

static bool ask(const Editor *editor, App *app, const Input *input)
{
    const Design *design = editor_design(editor);
    switch (input->action) {
    case EDITOR_TYPE:
    case EDITOR_TYPE_DIGIT: ask_part(editor, app, input->key); break;
    case EDITOR_ASK_PRICES:
        app_ask_number(app, _("Scale all prices to what percent?"), K_NONE, EDITOR_SCALE_PRICES);
        break;
    case EDITOR_ASK_RENTS:
        app_ask_number(app, _("Scale all rents to what percent?"), K_NONE, EDITOR_SCALE_RENTS);
        break;
    case EDITOR_ASK_BALANCE:
        if (design->changed.balances[0])
            app_notify(app, _("Each player has a balance of its own, set by --balance."));
        else
            ask_with(app, _("Starting balance (now %s):"),
                     figure_whole(design->changed.balance).text, EDITOR_SET_BALANCE);
        break;
    case EDITOR_ASK_BONUS:
        ask_with(app, _("Bonus for a lap (now %s):"), figure_whole(design->changed.bonus).text,
                 EDITOR_SET_BONUS);
        break;
    case EDITOR_ASK_TIMEOUTS:
        ask_with(app, _("Limit on timeouts, in percent (now %s):"),
                 design_timeouts_limit(&design->goal).text, EDITOR_SET_TIMEOUTS);
        break;
    case EDITOR_ASK_LENGTH:
        ask_with(app, _("Longest median game, in rounds, or 0 for any (now %s):"),
                 figure_whole(design->goal.length).text, EDITOR_SET_LENGTH);
        break;
    case EDITOR_ASK_MAX_CHANGE:
        ask_with(app, _("Most that an amount may move, in percent, or 0 for any (now %s):"),
                 figure_significant(100 * design->goal.max_change, 6).text, EDITOR_SET_MAX_CHANGE);
        break;
    default: return false;
    }
    return true;
}

static bool change(Editor *editor, App *app, const Input *input)
{
    Design *design = editor_design(editor);
    switch (input->action) {
    case EDITOR_SET_PART: set_part(editor, app, input->text); break;
    case EDITOR_SCALE_PRICES: scale(design, app, input->text, 0); break;
    case EDITOR_SCALE_RENTS: scale(design, app, input->text, SQUARES); break;
    case EDITOR_SET_BALANCE: set_whole(app, input->text, 1, &design->changed.balance); break;
    case EDITOR_SET_BONUS: set_whole(app, input->text, 0, &design->changed.bonus); break;
    case EDITOR_SET_TIMEOUTS:
        if (!design_read_percent(input->text, 100, &design->goal.timeouts))
            app_notify(app, _("Not changed: expected a percentage from 0 to 100."));
        break;
    case EDITOR_SET_LENGTH: set_whole(app, input->text, 0, &design->goal.length); break;
    case EDITOR_SET_MAX_CHANGE:
        if (!design_read_percent(input->text, MOST_CHANGE_PERCENT, &design->goal.max_change))
            app_notify(app, line_format(_("Not changed: expected a percentage from 0 to %d."),
                                        MOST_CHANGE_PERCENT)
                                .text);
        break;
    case ACTION_PASTE: paste(editor, app, input->text); break;
    case EDITOR_SWAP: swap(editor); break;
    case EDITOR_CANCEL_SWAP: editor->swapping = NO_SQUARE; break;
    case EDITOR_TAKE_HINT: take_hint(editor, app); break;
    case EDITOR_KEEP: toggle_kept(editor); break;
    default: return false;
    }
    return true;
}

bool edits_act(Editor *editor, App *app, const Input *input)
{
    const Draft before = edits_draft(editor);
    const int amount = editor_amount(editor);
    const bool nudging = steps_of(input->action) != 0 && editor->part != PART_NAME;
    if (input->action == EDITOR_UNDO) {
        undo(editor, app);
        return true;
    }
    if (nudging)
        nudge(editor_design(editor), amount, steps_of(input->action));
    else if (!change(editor, app, input))
        return ask(editor, app, input);
    if ((nudging && editor->nudged == amount) || edits_record(editor, &before)) {
        editor->nudged = nudging ? amount : NO_AMOUNT;
        editor->balanced = false;
    }
    return true;
}
