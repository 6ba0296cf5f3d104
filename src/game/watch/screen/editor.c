#include "game/watch/screen/editor.h"

#include <stdlib.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"
#include "game/display/position_json.h"
#include "game/display/position_text.h"
#include "game/model/position.h"
#include "game/watch/screen/keep.h"
#include "game/watch/screen/layout.h"
#include "tui/header.h"

enum {
    ACTION_EDIT_TOKEN = ACTION_AFTER_VIEWER,
    ACTION_EDIT_OWNER,
    ACTION_EDIT_FREE,
    ACTION_EDIT_BALANCE,
    ACTION_EDIT_BALANCE_ANSWERED,
    ACTION_EDIT_OUT,
    ACTION_EDIT_NEXT,
    ACTION_EDIT_ROUND,
    ACTION_EDIT_ROUND_ANSWERED,
    ACTION_EDIT_PLAY_ON,
};

typedef struct {
    Viewer *viewer; /* that it was opened from */
    Position position;
    Position first;   /* as it was opened */
    GivenDraws draws; /* what was left of the viewer's */
    Seat seat;        /* the chosen player */
    Undo undo;        /* of Positions */
    Position saved;   /* what the file holds, while its stamp does */
    FileStamp file;
    Line typed_name;
    Viewer preview; /* stands at the position, to draw it and to work out its chances */
} PositionEditor;

static const Settings *settings_of(const PositionEditor *editor)
{
    return &editor->viewer->history.record.settings;
}

/* The viewer's match, begun at `start`. Nobody is asked in it. */
static MatchRecord record_at(const PositionEditor *editor, const Position *start, const char *name)
{
    Settings settings = *settings_of(editor);
    settings.start = start;
    settings.start_name = name;
    MatchRecord record = record_new(&settings, editor->viewer->history.record.game, editor->draws);
    record.person = NOBODY;
    return record;
}

static void show_position(PositionEditor *editor)
{
    const MatchRecord record = record_at(editor, &editor->position, NULL);
    viewer_show(&editor->preview, &record);
}

/* Takes the change, or says why no match could go on from it. */
static void offer(PositionEditor *editor, App *app, const Position *changed)
{
    const Settings *settings = settings_of(editor);
    const PositionCheck check = position_check(changed, settings);
    if (check.fault != POSITION_OK) {
        app_notify(app, line_format(_("Not possible: %s."),
                                    position_fault_text(check, changed, settings).text)
                            .text);
    } else if (!position_equal(changed, &editor->position, settings)) {
        undo_push(&editor->undo, &editor->position);
        editor->position = *changed;
        show_position(editor);
    }
}

/* False, with a notice, unless the answer is a whole number. The check judges its sign. */
static bool read_number(App *app, const char *answer, int64_t most, int64_t *number)
{
    const bool negative = *answer == '-';
    uint64_t size;
    if (!parse_whole(answer + negative, 0, (uint64_t)most, &size)) {
        app_notify(
            app, line_format(_("Expected a whole number up to %s."), figure_whole(most).text).text);
        return false;
    }
    *number = negative ? -(int64_t)size : (int64_t)size;
    return true;
}

static bool act_on_position(PositionEditor *editor, App *app, const Input *input)
{
    const Settings *settings = settings_of(editor);
    const Seat seat = editor->seat;
    const int square = editor->preview.square;
    Position changed = editor->position;
    int64_t number = 0;
    switch (input->action) {
    case ACTION_EDIT_TOKEN: changed.seats[seat].square = square; break;
    case ACTION_EDIT_OWNER:
        changed.owner[square] = changed.owner[square] == seat ? NOBODY : seat;
        break;
    case ACTION_EDIT_FREE: changed.owner[square] = NOBODY; break;
    case ACTION_EDIT_OUT: position_toggle_out(&changed, settings, seat); break;
    case ACTION_EDIT_NEXT: position_set_next(&changed, settings, seat); break;
    case ACTION_EDIT_BALANCE_ANSWERED:
        if (read_number(app, input->text, MAX_BALANCE, &number))
            changed.seats[seat].balance = number;
        break;
    case ACTION_EDIT_ROUND_ANSWERED:
        if (read_number(app, input->text, MAX_LIMIT, &number))
            position_set_round(&changed, settings, (uint32_t)MAX(number, 0));
        break;
    default: return false;
    }
    offer(editor, app, &changed);
    return true;
}

static bool is_saved(const PositionEditor *editor)
{
    return file_stamp_holds(&editor->file) &&
           position_equal(&editor->saved, &editor->position, settings_of(editor));
}

static bool is_changed(const PositionEditor *editor)
{
    return !position_equal(&editor->first, &editor->position, settings_of(editor));
}

/* Gives the viewer a match that begins at the position, if that has changed or `always`. */
static void play_on(PositionEditor *editor, App *app, bool always)
{
    Viewer *viewer = editor->viewer;
    if (always || is_changed(editor)) {
        MatchRecord record =
            record_at(editor, app_keep(app, &editor->position, sizeof editor->position),
                      is_saved(editor) ? app_keep_text(app, editor->file.name.text) : NULL);
        record.person = viewer->history.record.person;
        keep_for_undo(viewer);
        viewer_show(viewer, &record);
        editor->first = editor->position;
        if (!always)
            app_notify(app, _("The match now starts here. Press u to get the old one back."));
    }
    app_pop(app);
}

static void write_position(FILE *out, const void *self)
{
    const PositionEditor *editor = self;
    position_print(out, &editor->position, settings_of(editor));
}

static Line note_saved(void *self, const char *name)
{
    PositionEditor *editor = self;
    editor->saved = editor->position;
    editor->file = file_stamp(editor->typed_name.text);
    return line_format(_("Saved. Use it with --position %s and the same settings."), name);
}

static SaveRequest save_request(void *self)
{
    PositionEditor *editor = self;
    return (SaveRequest){.suggested_name = editor->typed_name.text[0] ? editor->typed_name.text
                                                                      : _("position.json"),
                         .writer = {write_position, editor, POSITION_LIMIT_MIB},
                         .typed_name = &editor->typed_name,
                         .on_saved = note_saved,
                         .self = editor};
}

static void undo(PositionEditor *editor, App *app)
{
    if (undo_pop(&editor->undo, &editor->position))
        show_position(editor);
    else
        app_notify(app, _("There is nothing to undo."));
}

static void open_batch(PositionEditor *editor, App *app)
{
    const Viewer *viewer = editor->viewer;
    play_on(editor, app, true);
    open_panel_of_match(app, &viewer->history.record.settings, viewer->forecast.threads);
}

static void act(void *self, App *app, const Input *input)
{
    PositionEditor *editor = self;
    const Roster *roster = &editor->preview.roster;
    const char *name = roster->names[editor->position.seats[editor->seat].player].text;
    if (ring_select(input, &editor->preview.square) || act_on_position(editor, app, input))
        return;
    const SaveRequest request = save_request(editor);
    switch (input->action) {
    case ACTION_NEXT_PANE: editor->seat = (Seat)((editor->seat + 1) % roster->count); break;
    case ACTION_PREVIOUS_PANE:
        editor->seat = (Seat)((editor->seat + roster->count - 1) % roster->count);
        break;
    case ACTION_PLAYER_CLICKED: editor->seat = (Seat)input->value; break;
    case ACTION_EDIT_BALANCE:
        app_ask_number(app, line_format(_("Balance of %s:"), name).text, input->key,
                       ACTION_EDIT_BALANCE_ANSWERED);
        break;
    case ACTION_EDIT_ROUND:
        app_ask_number(app, _("Round:"), input->key, ACTION_EDIT_ROUND_ANSWERED);
        break;
    case ACTION_UNDO: undo(editor, app); break;
    case ACTION_SAVE: app_save(app, &request); break;
    case ACTION_EDIT_PLAY_ON: play_on(editor, app, false); break;
    case ACTION_BATCH: open_batch(editor, app); break;
    default: break;
    }
}

/* The footer has no room for these, so they are listed under the ring. */
static const Binding EDIT_KEYS[] = {
    {ACTION_EDIT_TOKEN, {'m'}, N_("move here"), N_("move the player's token to the square")},
    {ACTION_EDIT_OWNER,
     {'g', ' '},
     N_("give"),
     N_("give the square to the player, or take it back")},
    {ACTION_EDIT_FREE,
     {'f', K_DELETE, K_BACKSPACE},
     N_("no owner"),
     N_("leave the square with no owner")},
    {ACTION_EDIT_BALANCE, {K_ANY_DIGIT, '$'}, N_("balance"), N_("set the player's balance")},
    {ACTION_EDIT_OUT, {'o'}, N_("out or in"), N_("put the player out, or bring it back")},
    {ACTION_EDIT_NEXT, {'t'}, N_("moves next"), N_("make it the player's turn")},
    {ACTION_EDIT_ROUND, {'r'}, N_("round"), N_("set the round")},
    {0},
};

static void bind(const void *self, Keymap *keymap)
{
    (void)self;
    static const Binding main_keys[] = {
        {ACTION_EDIT_PLAY_ON, {K_ENTER}, N_("play on"), N_("play on from this position")},
        {ACTION_NEXT_PANE, {K_TAB}, N_("player"), N_("choose the next or the previous player")},
        {ACTION_PREVIOUS_PANE, {K_BACK_TAB}, NULL, N_("choose the next or the previous player")},
        {ACTION_SAVE, {'s'}, N_("save"), N_("save the position")},
        {ACTION_BATCH, {'b'}, N_("batch"), N_("the statistics of many games from this position")},
        {ACTION_UNDO, {'u'}, N_("undo"), N_("undo the last change")},
        {0},
    };
    keymap_add(keymap, main_keys);
    keymap_add(keymap, RING_KEYS);
    for (const Binding *key = EDIT_KEYS; key->action != ACTION_NONE; key++) {
        Binding unlabelled[2] = {*key};
        unlabelled[0].label = NULL;
        keymap_add(keymap, unlabelled);
    }
}

static void draw_keys(Canvas *canvas, Rect area)
{
    Rect row = rect_take_top(&area, 1);
    for (const Binding *key = EDIT_KEYS; key->action != ACTION_NONE; key++) {
        const Line name = line_format("%s ", key_label(key->keys[0]).text);
        const int width = text_width(name.text) + text_width(_(key->label));
        if (width > row.width)
            row = rect_take_top(&area, 1);
        Rect item = rect_take_left(&row, width);
        rect_take_left(&row, 2);
        canvas_hotspot(canvas, item, key->action, 0);
        canvas_put(canvas, &item, STYLE_ACCENT, name.text);
        canvas_put(canvas, &item, STYLE_PLAIN, _(key->label));
    }
}

static void draw_choice(const PositionEditor *editor, Canvas *canvas, Rect area)
{
    const Match *match = &editor->preview.history.now.match;
    const Roster *roster = &editor->preview.roster;
    const int square = editor->preview.square;
    const Seat owner = match->owner[square];
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG,
                square_terms(match->settings, &match->prices, square).text);
    canvas_text(
        canvas, rect_take_top(&area, 1), STYLE_PLAIN,
        owner == NOBODY
            ? _("It has no owner.")
            : line_format(_("Its owner is %s."), roster->names[match->players[owner]].text).text);
    canvas_paragraph(
        canvas, &area, STYLE_MUTED,
        line_format(_("Changing %s. Tab chooses another player, and the arrows "
                      "another square."),
                    text_fit(roster->names[match->players[editor->seat]].text, 16).text)
            .text);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    const PositionEditor *editor = self;
    const Position *position = &editor->position;
    Frame frame;
    frame_compose(&frame, &editor->preview);
    frame.marked = position->next;
    frame.chosen = editor->seat;
    header_draw(
        canvas, rect_take_top(&area, 1), _("editing the position"),
        line_format(_("round %s · %s moves next"), figure_count(position->round).text,
                    editor->preview.roster.names[position->seats[position->next].player].text)
            .text);
    TableRoom room = viewer_layout_draw_position(&frame, canvas, area);
    draw_choice(editor, canvas, room.caption);
    draw_keys(canvas, room.below);
}

static Seconds tick(void *self)
{
    return viewer_update_forecast(&((PositionEditor *)self)->preview, false);
}

static const char *loss(const void *self)
{
    return is_changed(self) && !is_saved(self) ? _("Save this position before leaving it?") : NULL;
}

static void leave(void *self)
{
    forecast_close(&((PositionEditor *)self)->preview.forecast);
}

static void destroy(void *self)
{
    PositionEditor *editor = self;
    viewer_close(&editor->preview);
    undo_free(&editor->undo);
    free(editor);
}

static const ScreenKind KIND = {
    .least_width = VIEWER_LEAST_WIDTH,
    .least_height = VIEWER_LEAST_HEIGHT,
    .about = N_("Set up any moment of a match, and see who wins from there. "
                "Choose a player with Tab and a square with the arrows, or click them, and then "
                "change what you like. The chances follow at once. ▸ shows who moves next.\n\n"
                "A change from which no match could go on is refused, with the reason.\n\n"
                "A saved position starts watch, trace, review, batch or sweep, with --position "
                "and the same settings."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .tick = tick,
    .loss = loss,
    .save_before_leaving = save_request,
    .leave = leave,
    .destroy = destroy,
};

void editor_push(Viewer *viewer, App *app)
{
    playback_pause(&viewer->playback);
    history_end_loan(&viewer->history);
    if (viewer->history.now.match.ending != ENDING_NONE) {
        history_wind(&viewer->history, viewer->history.now.match.turn - 1);
        app_notify(app, _("The match is over, so this is the position before its last turn."));
    }
    const Match *match = &viewer->history.now.match;
    PositionEditor *editor = memory_new(1, sizeof *editor);
    editor->viewer = viewer;
    editor->position = editor->first = position_of(match);
    editor->draws = match->draws;
    editor->seat = editor->position.next;
    editor->undo.state_size = sizeof(Position);
    editor->preview.pane = PANE_SQUARES;
    editor->preview.square = MAX(match->square[editor->seat], 0);
    editor->preview.forecast.threads = viewer->forecast.threads;
    editor->preview.forecast.stand_in = viewer->forecast.stand_in;
    show_position(editor);
    app_push(app, (Screen){&KIND, editor});
}
