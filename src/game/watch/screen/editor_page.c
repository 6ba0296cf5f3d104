#include "game/watch/screen/editor_page.h"

#include "base/figure.h"
#include "base/language.h"
#include "game/watch/screen/editor.h"
#include "game/watch/screen/layout.h"
#include "tui/header.h"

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

void editor_page_bind(const void *self, Keymap *keymap)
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

static void draw_choice(const Editor *editor, Canvas *canvas, Rect area)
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

void editor_page_draw(void *self, Canvas *canvas, Rect area)
{
    const Editor *editor = self;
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
