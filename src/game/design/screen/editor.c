#include "game/design/screen/editor.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/board/read.h"
#include "game/design/report.h"
#include "game/design/screen/state.h"
#include "game/design/words.h"
#include "game/display/board_file.h"
#include "game/display/reopen_command.h"
#include "io/folder.h"
#include "io/prose.h"
#include "tui/app.h"

/* Whether the file has just what saving its board would write, as one that was saved here has. */
static bool is_our_json(const Settings *settings)
{
    Source source;
    Error ignored;
    if (!text_ends_with(settings->board_name, ".json") ||
        !source_read(&source, settings->board_name, BOARD_LIMIT_MIB, &ignored))
        return false;
    json_t *found = json_loads(source.text, 0, NULL);
    json_t *ours = data_document();
    board_add_json(ours, &settings->board);
    const bool same = json_equal(found, ours);
    json_decref(found);
    json_decref(ours);
    source_free(&source);
    return same;
}

static char *sheet_text(const Editor *editor)
{
    return own_sheet_text(editor->sheet, &editor->live.design.changed, &editor->rows);
}

/* The board's own file, if that would lose nothing by it. Source code would be ruined. */
static Line suggested_name(const Editor *editor)
{
    const Settings *original = &editor->live.design.original;
    const char *name = original->board_name;
    for (size_t i = 0; board_shipped_name(i); i++)
        if (strcmp(name, board_shipped_name(i)) == 0)
            return line_format("%s-2.csv", name);
    if (!reopen_file_lasts(name))
        return (Line){"board.csv"};
    char *text = sheet_text(editor);
    const bool keeps_all = text_ends_with(name, ".json") ? is_our_json(original) : text != NULL;
    free(text);
    const char *ending = strrchr(name, '.');
    const size_t stem = ending && !strchr(ending, '/') ? (size_t)(ending - name) : strlen(name);
    return keeps_all ? line_format("%s", name) : line_format("%.*s-2.csv", (int)stem, name);
}

static void write_board(FILE *out, const void *context)
{
    const Editor *editor = context;
    const bool json = text_ends_with(editor->file_name.text, ".json");
    const Board board = board_with_money(&editor->live.design.changed);
    char *text = json ? NULL : sheet_text(editor);
    if (text)
        fputs(text, out);
    else
        board_write(out, json ? FORMAT_JSON : FORMAT_CSV, &board);
    free(text);
}

/* Gives the board to the other screens, under the name of its file if it has one as it is. */
static void carry(Editor *editor)
{
    Line name;
    Settings settings = design_named_settings(&editor->live.design, true, &name);
    if (file_stamp_holds(&editor->file) && design_same(&editor->saved, &settings)) {
        name = folder_expand_home(editor->file.name.text);
        settings.board = board_with_money(&settings);
        settings.board_name = name.text;
    }
    settings_carry(editor->app, &settings);
}

static Line note_saved(void *self, const char *name)
{
    Editor *editor = self;
    editor->saved = editor->live.design.changed;
    editor->file = file_stamp(editor->file_name.text);
    carry(editor);
    if (editor->saved.balances[0])
        return line_format(_("Saved as %s, without the handicap: give --balance again."), name);
    const BoardMoney money = board_with_money(&editor->saved).money;
    return line_format(money.has_balance || money.has_bonus
                           ? _("Saved as %s, with its starting balance and bonus.")
                           : _("Saved as %s."),
                       name);
}

static void start_balancing(Editor *editor)
{
    editor->before_balancing = edits_draft(editor);
    editor->live.design.balanced = editor->live.design.stopped = false;
    live_design_balance(&editor->live);
}

static void end_balancing(Editor *editor)
{
    edits_record(editor, &editor->before_balancing);
    editor->live.design.balanced = true;
    carry(editor);
}

static void stop_balancing(Editor *editor)
{
    if (!editor->live.balancing)
        return;
    live_design_stop(&editor->live);
    editor->live.design.stopped = true;
    end_balancing(editor);
}

static SaveRequest save_request(void *self)
{
    Editor *editor = self;
    stop_balancing(editor);
    /* An edit since the last save may be one that the sheet cannot hold. */
    if (!editor->file_name.text[0] ||
        strcmp(editor->file_name.text, editor->live.design.original.board_name) == 0)
        editor->file_name = suggested_name(editor);
    return (SaveRequest){.suggested_name = editor->file_name.text,
                         .writer = {write_board, editor, 0},
                         .typed_name = &editor->file_name,
                         .on_saved = note_saved,
                         .self = editor};
}

static void open_screen(Editor *editor, App *app, Action action)
{
    carry(editor);
    const Settings settings = *settings_current(app);
    live_design_rest(&editor->live);
    if (action == EDITOR_WATCH) {
        const MatchRecord record = record_new(&settings, ++editor->watched, (GivenDraws){0});
        open_match(app, &record, editor->live.threads);
    } else {
        open_panel(app, &settings, editor->live.design.games, editor->live.threads);
    }
}

/* False if the input does not choose a square or a part of one. */
static bool choose(Editor *editor, const Input *input)
{
    const Action action = input->action;
    if (action == EDITOR_PICK_FIELD) {
        editor_choose(editor, input->value);
    } else if (action == ACTION_NEXT_PANE || action == ACTION_PREVIOUS_PANE) {
        editor->part =
            (editor->part + (action == ACTION_NEXT_PANE ? 1 : PART_COUNT - 1)) % PART_COUNT;
    } else if (!editor->has_ring && action >= ACTION_RING_LEFT && action <= ACTION_RING_DOWN) {
        const bool next = action == ACTION_RING_RIGHT || action == ACTION_RING_DOWN;
        editor->square = (editor->square + (next ? 1 : SQUARES - 1)) % SQUARES;
    } else {
        return ring_select(input, &editor->square);
    }
    return true;
}

static void act(void *self, App *app, const Input *input)
{
    Editor *editor = self;
    if (input->action == EDITOR_STOP)
        stop_balancing(editor);
    /* The mouse sends actions whose keys are not live. */
    const bool swap = input->action == EDITOR_SWAP || input->action == EDITOR_CANCEL_SWAP;
    if (choose(editor, input) || editor->live.balancing || (editor->swapping != NO_SQUARE && !swap))
        return;
    if (edits_act(editor, input)) {
        carry(editor);
    } else if (input->action == EDITOR_EVEN_OUT) {
        start_balancing(editor);
    } else if (input->action == EDITOR_SAVE) {
        const SaveRequest request = save_request(editor);
        app_save(app, &request);
    } else if (input->action == EDITOR_LIST_CHANGES) {
        editor->changes = (Scroll){0};
        app_push(app, (Screen){&EDITOR_CHANGES, editor});
    } else if (input->action == EDITOR_WATCH || input->action == ACTION_BATCH) {
        open_screen(editor, app, input->action);
    }
}

static Seconds tick(void *self)
{
    Editor *editor = self;
    const bool was_balancing = editor->live.balancing;
    const bool busy = live_design_poll(&editor->live);
    if (was_balancing && !editor->live.balancing)
        end_balancing(editor);
    return busy ? TICK_FRAME : TICK_NEVER;
}

static const char *loss(const void *self)
{
    return editor_is_saved(self) ? NULL : _("Save the board first?");
}

static const char *picture(void *self, Picture *picture)
{
    Editor *editor = self;
    tick(editor);
    if (editor->live.design.after.games == 0)
        return NULL;
    design_picture(picture, &editor->live.design);
    return "board.svg";
}

static const Binding BALANCING[] = {
    {EDITOR_STOP, {' ', K_ESCAPE}, N_("stop"), N_("stop, and keep the best board so far")}, {0}};

static const Binding SWAPPING[] = {
    {EDITOR_SWAP, {'x', K_ENTER}, N_("swap"), N_("swap the two squares")},
    {EDITOR_CANCEL_SWAP, {K_ESCAPE}, N_("cancel"), N_("leave the squares where they are")},
    {0}};

static const Binding PARTS[] = {
    {ACTION_NEXT_PANE, {K_TAB}, N_("field"), N_("choose its name, its price or its rent")},
    {ACTION_PREVIOUS_PANE, {K_BACK_TAB}, NULL, N_("choose its name, its price or its rent")},
    {0}};

static const Binding NAME[] = {{EDITOR_TYPE, {K_ENTER}, N_("rename"), N_("type a new name")}, {0}};

static const Binding AMOUNT[] = {
    {EDITOR_MORE, {'+', '='}, N_("edit"), N_("one step more or less; the wheel does so too")},
    {EDITOR_LESS, {'-'}, N_("edit"), N_("one step more or less; the wheel does so too")},
    {EDITOR_TYPE_DIGIT, {K_ANY_DIGIT}, N_("edit"), N_("type a new amount")},
    {EDITOR_TYPE, {K_ENTER}, NULL, N_("type a new amount")},
    {EDITOR_MUCH_MORE, {K_PAGE_UP}, NULL, N_("ten steps more or less")},
    {EDITOR_MUCH_LESS, {K_PAGE_DOWN}, NULL, N_("ten steps more or less")},
    {0}};

static const Binding BOARD[] = {
    {EDITOR_EVEN_OUT, {'o'}, N_("even out"), N_("balance the board, changing as little as it can")},
    {EDITOR_SAVE,
     {'s'},
     N_("save"),
     N_("save the board, as JSON if its name ends in .json, else as CSV")},
    {EDITOR_TAKE_HINT, {'a'}, N_("apply"), N_("make the change that the hint names")},
    {EDITOR_UNDO, {'u'}, N_("undo"), N_("undo the last change")},
    {EDITOR_WATCH, {'w'}, N_("watch"), N_("watch a match on this board")},
    {ACTION_BATCH, {'b'}, N_("batch"), N_("explore a batch of games on this board")},
    {EDITOR_SWAP, {'x'}, N_("swap"), N_("swap this square with another")},
    {EDITOR_KEEP,
     {'f'},
     N_("keep"),
     N_("make balancing and hints leave this alone (=), or free it again")},
    {EDITOR_LIST_CHANGES, {'c'}, N_("changes"), N_("list what has changed")},
    {EDITOR_ASK_PRICES, {'p'}, NULL, N_("scale all prices, or all rents")},
    {EDITOR_ASK_RENTS, {'r'}, NULL, N_("scale all prices, or all rents")},
    {EDITOR_ASK_BALANCE, {'m'}, NULL, N_("set the money that players start with")},
    {EDITOR_ASK_BONUS, {'g'}, NULL, N_("set the bonus for a lap")},
    {EDITOR_ASK_TIMEOUTS, {'t'}, NULL, N_("set the limit on timeouts")},
    {EDITOR_ASK_LENGTH, {'d'}, NULL, N_("set the longest median game wanted")},
    {EDITOR_ASK_MAX_CHANGE, {'%'}, NULL, N_("set the most that balancing may move an amount")},
    {ACTION_PASTE, {K_PASTE}, NULL, N_("load a board, such as the rows of a spreadsheet")},
    {0}};

/* The arrows need no word in the footer, which is short of room. */
static void add_arrows(Keymap *keymap)
{
    const size_t first = keymap->count;
    keymap_add(keymap, RING_KEYS);
    for (size_t i = first; i < keymap->count; i++)
        keymap->bindings[i].label = NULL;
}

static void bind(const void *self, Keymap *keymap)
{
    const Editor *editor = self;
    if (editor->live.balancing || editor->swapping != NO_SQUARE) {
        keymap_add(keymap, editor->live.balancing ? BALANCING : SWAPPING);
        keymap_add(keymap, RING_KEYS);
        return;
    }
    add_arrows(keymap);
    keymap_add(keymap, PARTS);
    keymap_add(keymap, editor->part == PART_NAME ? NAME : AMOUNT);
    keymap_add(keymap, BOARD);
}

/* What stays on the console, which is also a record of any work that Ctrl-C cut short. */
static Status farewell(void *self, FILE *out, Status status)
{
    Editor *editor = self;
    stop_balancing(editor);
    live_design_poll(&editor->live);
    Design *design = &editor->live.design;
    if (!design->balanced)
        design->stopped = design->after.games < design->games;
    if (design->balanced || !design_same(&design->original, &design->changed))
        design_report_print(out, FORMAT_TEXT, design);
    if (loss(editor))
        prose_line(out, _("This board was not saved."));
    else if (editor->file.name.text[0])
        prose_line(out, line_format(_("Saved as %s."), editor->file.name.text).text);
    const bool missed =
        editor->must_be_even && design->balanced && !design->stopped && !design_reached(design);
    return status == STATUS_OK && missed ? STATUS_IMPLAUSIBLE : status;
}

static void destroy(void *self)
{
    Editor *editor = self;
    undo_free(&editor->undo);
    own_sheet_free(editor->sheet);
    live_design_close(&editor->live);
    free(editor);
}

static const ScreenKind KIND = {
    .least_width = 44,
    .least_height = 16,
    .about = N_("Change a board and see who wins on it, or let banco even it out. The other "
                "screens play on the board as you leave it here.\n\n"
                "Each square shows its price, then its rent. The figures compare the board "
                "with itself as it was opened, on the same dice; \"noise\" is a change that "
                "the dice could explain. An even share ends at the mark in its bar."),
    .draw = editor_draw,
    .bind = bind,
    .act = act,
    .tick = tick,
    .loss = loss,
    .save_before_leaving = save_request,
    .picture = picture,
    .farewell = farewell,
    .destroy = destroy,
};

void design_screen_open(App *app, const Design *design, bool even, uint32_t threads)
{
    Design kept = *design;
    kept.original = settings_keep(app, &design->original);
    kept.changed = settings_keep(app, &design->changed);
    Editor *editor = memory_new(1, sizeof *editor);
    *editor = (Editor){.app = app,
                       .roster = roster_of(&kept.original.lineup),
                       .part = PART_PRICE,
                       .swapping = NO_SQUARE,
                       .undo = {.state_size = sizeof(Draft)},
                       .nudged = NO_AMOUNT,
                       .saved = kept.original,
                       .must_be_even = even};
    live_design_open(&editor->live, &kept, threads);
    if (reopen_file_lasts(kept.original.board_name))
        editor->sheet = own_sheet_open(kept.original.board_name, &kept.original.board);
    for (int square = 0; square < SQUARES; square++)
        editor->rows.of[square] = (uint8_t)square;
    if (even)
        start_balancing(editor);
    app_open(app, (Screen){&KIND, editor});
}
