/* Moving the cursor and the view, and drawing with keys or the mouse. */
#include "base/language.h"
#include "life/screens/state.h"

enum { LEAP = 8 };

static const Binding CURSOR_KEYS[] = {
    {ACTION_LEFT, {K_LEFT, 'h', 'H'}, N_("move"), N_("move the cursor; capitals go 8 cells")},
    {ACTION_RIGHT, {K_RIGHT, 'l', 'L'}, N_("move"), N_("move the cursor; capitals go 8 cells")},
    {ACTION_UP, {K_UP, 'k', 'K'}, N_("move"), N_("the same, up or down")},
    {ACTION_DOWN, {K_DOWN, 'j', 'J'}, N_("move"), N_("the same, up or down")},
    {ACTION_FLIP, {' ', K_ENTER}, N_("flip cell"), N_("bring the cell to life, or kill it")},
    {ACTION_LEAVE_PANE, {K_ESCAPE}, N_("done"), N_("give the arrows back to stepping")},
    {0},
};

static const Binding VIEW_KEYS[] = {
    {ACTION_LEFT, {K_LEFT, 'h', 'H'}, N_("pan"), N_("move the view; capitals go a whole view")},
    {ACTION_RIGHT, {K_RIGHT, 'l', 'L'}, N_("pan"), N_("move the view; capitals go a whole view")},
    {ACTION_UP, {K_UP, 'k', 'K'}, N_("pan"), N_("the same, up or down")},
    {ACTION_DOWN, {K_DOWN, 'j', 'J'}, N_("pan"), N_("the same, up or down")},
    {ACTION_LEAVE_PANE, {K_ESCAPE}, N_("done"), N_("give the arrows back to stepping")},
    {0},
};

const Binding LIFE_FIND_KEYS[] = {
    {ACTION_FIT, {'z'}, N_("fit"), N_("zoom to show everything, however far it spreads")},
    {ACTION_FIND, {'f'}, N_("find"), N_("centre the view on what lives")},
    {0},
};

/* The arrows that stepping leaves free. */
static const Binding SPARE_KEYS[] = {
    {ACTION_UP, {K_UP, 'k'}, NULL, N_("move the view up or down")},
    {ACTION_DOWN, {K_DOWN, 'j'}, NULL, N_("move the view up or down")},
    {0},
};

bool life_cursor_can_pan(const LifeScreen *screen)
{
    const World now = life_editor_now(&screen->editor);
    return !life_view_is_whole(&screen->editor.view, &now);
}

static LifeFocus next_focus(const LifeScreen *screen)
{
    if (screen->focus == FOCUS_CURSOR)
        return screen->editor.view.whole_zoom < ZOOM_HALVES || screen->editor.view.zoomed ||
                       !screen->editor.history.bounded
                   ? FOCUS_VIEW
                   : FOCUS_TIME;
    return screen->focus == FOCUS_TIME ? FOCUS_CURSOR : FOCUS_TIME;
}

/* Playback's keys still work where the cursor or the view has not taken them, but the footer does
 * not show them. */
static void bind_rest_of_playback(const LifeScreen *screen, Keymap *keymap)
{
    const size_t first = keymap->count;
    playback_bind(&screen->editor.playback, keymap);
    for (size_t i = first; i < keymap->count; i++)
        if (keymap->bindings[i].action != ACTION_PLAY)
            keymap->bindings[i].label = NULL;
}

void life_cursor_bind(const LifeScreen *screen, Keymap *keymap)
{
    static const char *const labels[] = {[FOCUS_TIME] = NULL,
                                         [FOCUS_CURSOR] = N_("draw"),
                                         [FOCUS_VIEW] = N_("pan"),
                                         [FOCUS_STAMP] = NULL};
    const bool large = life_cursor_can_pan(screen) || screen->editor.view.zoomed;
    const Binding keys[] = {
        {ACTION_NEXT_PANE,
         {K_TAB},
         labels[next_focus(screen)],
         N_("switch between stepping, drawing and, on a large board, panning")},
        {ACTION_ZOOM_IN, {'i'}, large ? N_("zoom") : NULL, N_("zoom in or out")},
        {ACTION_ZOOM_OUT, {'o'}, large ? N_("zoom") : NULL, N_("zoom in or out")},
        {0},
    };
    if (screen->focus == FOCUS_TIME)
        playback_bind(&screen->editor.playback, keymap);
    else if (screen->focus == FOCUS_STAMP)
        keymap_add(keymap, LIFE_STAMP_KEYS);
    else
        keymap_add(keymap, screen->focus == FOCUS_CURSOR ? CURSOR_KEYS : VIEW_KEYS);
    keymap_add(keymap, keys);
    if (screen->focus != FOCUS_TIME)
        bind_rest_of_playback(screen, keymap);
    if (life_cursor_can_pan(screen))
        keymap_add(keymap, SPARE_KEYS);
}

void life_cursor_focus(LifeScreen *screen, LifeFocus focus)
{
    LifeEditor *editor = &screen->editor;
    screen->focus = focus;
    if (focus != FOCUS_CURSOR && focus != FOCUS_STAMP)
        return;
    playback_pause(&editor->playback);
    if (!area_holds(editor->view.shown, editor->cursor))
        editor->cursor = editor->view.centre;
}

static void move(LifeScreen *screen, Key key, int64_t right, int64_t down)
{
    LifeEditor *editor = &screen->editor;
    const World now = life_editor_now(editor);
    const int steps = key >= 'A' && key <= 'Z' ? LEAP : 1;
    const CellPoint moved = {editor->cursor.x + steps * right, editor->cursor.y + steps * down};
    if (screen->focus == FOCUS_CURSOR || screen->focus == FOCUS_STAMP)
        editor->cursor = area_nearest(world_limits(&now), moved);
    else
        life_view_pan(&editor->view, &now, steps * right, steps * down);
}

static void flip(LifeScreen *screen, bool continues)
{
    LifeEditor *editor = &screen->editor;
    const World now = life_editor_now(editor);
    screen->ink = !world_get(&now, editor->cursor);
    life_editor_stroke(editor, editor->cursor, editor->cursor, screen->ink, continues);
}

/* A half block's character holds two cells, which clicks count through like two binary digits:
 * the upper, the lower, both, neither. */
static void click(LifeScreen *screen)
{
    LifeEditor *editor = &screen->editor;
    flip(screen, false);
    if (editor->view.zoom == ZOOM_HALVES && !screen->ink &&
        editor->cursor.y + 1 < area_bottom(editor->view.shown)) {
        editor->cursor.y++;
        flip(screen, true);
    }
}

static void use_mouse(LifeScreen *screen, const Input *input, bool was_stroking)
{
    LifeEditor *editor = &screen->editor;
    /* Keys may have changed the view since the frame that the mouse was on. */
    if (input->dragging && !was_stroking)
        return;
    const CellPoint from = editor->cursor;
    editor->cursor = life_view_cell_at(&editor->view, input->x, input->y);
    screen->stroking = editor->view.zoom >= ZOOM_HALVES;
    const World now = life_editor_now(editor);
    if (!screen->stroking) {
        life_view_close_in(&editor->view, &now, editor->cursor);
        editor->cursor = editor->view.centre;
        return;
    }
    life_view_hold(&editor->view);
    if (screen->focus == FOCUS_STAMP)
        return;
    if (input->dragging)
        life_editor_stroke(editor, from, editor->cursor, screen->ink, true);
    else
        click(screen);
}

static void zoom(LifeScreen *screen, int steps)
{
    LifeView *view = &screen->editor.view;
    if (screen->focus == FOCUS_CURSOR && view->zoom + steps < ZOOM_TILES)
        screen->focus = FOCUS_VIEW;
    life_view_zoom(view, view->zoom + steps);
}

static void fit(LifeScreen *screen)
{
    if (screen->focus != FOCUS_VIEW)
        screen->focus = FOCUS_TIME;
    screen->arriving = false;
    life_view_fit(&screen->editor.view);
}

static void find(LifeEditor *editor)
{
    const World now = life_editor_now(editor);
    life_view_find(&editor->view, &now, area_middle(editor->start.pattern.frame));
    editor->cursor = editor->view.centre;
}

bool life_cursor_act(LifeScreen *screen, const Input *input)
{
    const bool was_stroking = screen->stroking;
    screen->stroking = false;
    switch (input->action) {
    case ACTION_LEFT: move(screen, input->key, -1, 0); break;
    case ACTION_RIGHT: move(screen, input->key, 1, 0); break;
    case ACTION_WHEEL_UP:
    case ACTION_UP: move(screen, input->key, 0, -1); break;
    case ACTION_WHEEL_DOWN:
    case ACTION_DOWN: move(screen, input->key, 0, 1); break;
    case ACTION_FLIP: flip(screen, false); break;
    case ACTION_MOUSE: use_mouse(screen, input, was_stroking); break;
    case ACTION_MOUSE_ELSEWHERE: break; /* a drag from there onto the board is no stroke */
    case ACTION_NEXT_PANE: life_cursor_focus(screen, next_focus(screen)); break;
    case ACTION_LEAVE_PANE: life_cursor_focus(screen, FOCUS_TIME); break;
    case ACTION_ZOOM_IN: zoom(screen, 1); break;
    case ACTION_ZOOM_OUT: zoom(screen, -1); break;
    case ACTION_FIT: fit(screen); break;
    case ACTION_FIND: find(&screen->editor); break;
    default: return false;
    }
    return true;
}
