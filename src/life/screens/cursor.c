/* Moving the cursor and the view, and drawing with keys, the mouse or a classic as a stamp. */
#include "base/language.h"
#include "life/screens/state.h"

enum { LEAP = 8 };

static const Binding CURSOR_KEYS[] = {
    {ACTION_FLIP, {' ', K_ENTER}, N_("flip cell"), N_("bring the cell to life, or kill it")},
    {0},
};

static const Binding STAMP_KEYS[] = {
    {ACTION_STAMP, {' ', K_ENTER}, N_("place"), N_("add its cells to the board")},
    {ACTION_TURN, {'t'}, N_("rotate"), N_("turn it a quarter, clockwise")},
    {ACTION_MIRROR_ACROSS, {'x'}, N_("flip"), N_("flip it left to right, or upside down")},
    {ACTION_MIRROR_DOWN, {'y'}, N_("flip"), N_("flip it left to right, or upside down")},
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
    return !life_view_is_whole(&screen->editor.view, &screen->editor.timeline.now);
}

static LifeFocus next_focus(const LifeScreen *screen)
{
    if (screen->focus == FOCUS_CURSOR)
        return screen->editor.view.whole_zoom < ZOOM_HALVES || screen->editor.view.zoomed ||
                       !screen->editor.timeline.bounded
                   ? FOCUS_VIEW
                   : FOCUS_TIME;
    return screen->focus == FOCUS_TIME ? FOCUS_CURSOR : FOCUS_TIME;
}

/* The keys of a focus other than time. `own` may be NULL. */
static void bind_arrows(Keymap *keymap, const char *label, const char *help, const Binding *own)
{
    const Binding arrows[] = {
        {ACTION_LEFT, {K_LEFT, 'h', 'H'}, label, help},
        {ACTION_RIGHT, {K_RIGHT, 'l', 'L'}, label, help},
        {ACTION_UP, {K_UP, 'k', 'K'}, label, N_("the same, up or down")},
        {ACTION_DOWN, {K_DOWN, 'j', 'J'}, label, N_("the same, up or down")},
        {0},
    };
    static const Binding done[] = {
        {ACTION_LEAVE_PANE, {K_ESCAPE}, N_("done"), N_("give the arrows back to stepping")}, {0}};
    keymap_add(keymap, arrows);
    if (own)
        keymap_add(keymap, own);
    keymap_add(keymap, done);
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
        bind_arrows(keymap, N_("move"), N_("move the stamp; capitals go 8 cells"), STAMP_KEYS);
    else if (screen->focus == FOCUS_CURSOR)
        bind_arrows(keymap, N_("move"), N_("move the cursor; capitals go 8 cells"), CURSOR_KEYS);
    else
        bind_arrows(keymap, N_("pan"), N_("move the view; capitals go a whole view"), NULL);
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
    if (!life_is_drawing(screen))
        return;
    playback_pause(&editor->playback);
    if (!area_holds(editor->view.shown, editor->cursor))
        editor->cursor = editor->view.centre;
}

static void move(LifeScreen *screen, Key key, int64_t right, int64_t down)
{
    LifeEditor *editor = &screen->editor;
    const int steps = key >= 'A' && key <= 'Z' ? LEAP : 1;
    const CellPoint moved = {editor->cursor.x + steps * right, editor->cursor.y + steps * down};
    if (life_is_drawing(screen))
        editor->cursor = area_nearest(world_limits(&editor->timeline.now), moved);
    else
        life_view_pan(&editor->view, &editor->timeline.now, steps * right, steps * down);
}

static void stroke(LifeScreen *screen, App *app, CellPoint from, bool continues)
{
    Error error;
    if (life_editor_stroke(&screen->editor, from, screen->ink, continues, &error))
        return;
    screen->stroking = false;
    life_tools_refuse(app, &error);
}

static void flip(LifeScreen *screen, App *app, bool continues)
{
    screen->ink = !world_get(&screen->editor.timeline.now, screen->editor.cursor);
    stroke(screen, app, screen->editor.cursor, continues);
}

/* A half block's character holds two cells, which clicks count through like two binary digits:
 * the upper, the lower, both, neither. */
static void click(LifeScreen *screen, App *app)
{
    LifeEditor *editor = &screen->editor;
    flip(screen, app, false);
    if (screen->stroking && editor->view.zoom == ZOOM_HALVES && !screen->ink &&
        editor->cursor.y + 1 < area_bottom(editor->view.shown)) {
        editor->cursor.y++;
        flip(screen, app, true);
    }
}

static void use_mouse(LifeScreen *screen, App *app, const Input *input, bool was_stroking)
{
    LifeEditor *editor = &screen->editor;
    /* Keys may have changed the view since the frame that the mouse was on. */
    if (input->dragging && !was_stroking)
        return;
    const CellPoint from = editor->cursor;
    editor->cursor = life_view_cell_at(&editor->view, input->x, input->y);
    screen->stroking = editor->view.zoom >= ZOOM_HALVES;
    if (!screen->stroking) {
        life_view_close_in(&editor->view, &editor->timeline.now, editor->cursor);
        editor->cursor = editor->view.centre;
        return;
    }
    life_view_hold(&editor->view);
    if (screen->focus == FOCUS_STAMP)
        return;
    if (input->dragging)
        stroke(screen, app, from, true);
    else
        click(screen, app);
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
    life_view_find(&editor->view, &editor->timeline.now, area_middle(editor->start.frame));
    editor->cursor = editor->view.centre;
}

/* Says so if it does not. */
static bool stamp_fits(const LifeScreen *screen, App *app)
{
    const Area size = world_limits(&screen->stamp);
    const bool fits = area_contains(world_limits(&screen->editor.timeline.now), size);
    if (!fits)
        app_notify(
            app, line_format(_("This is %d×%d and does not fit the board. Press B for the plane."),
                             (int)size.width, (int)size.height)
                     .text);
    return fits;
}

static void put_stamp_down(LifeScreen *screen, App *app)
{
    Error error;
    if (stamp_fits(screen, app) && !life_editor_stamp(&screen->editor, &screen->stamp, &error))
        life_tools_refuse(app, &error);
}

void life_cursor_pick_up(LifeScreen *screen, App *app, const Classic *classic)
{
    world_free(&screen->stamp);
    screen->stamp = classic_cropped(classic, 0);
    life_cursor_focus(screen, FOCUS_STAMP);
    stamp_fits(screen, app);
}

static void transform(Cells *stamp, Action how)
{
    const bool turn = how == ACTION_TURN;
    Cells changed =
        cells_new(turn ? stamp->height : stamp->width, turn ? stamp->width : stamp->height, false);
    for (int y = 0; y < stamp->height; y++) {
        for (int x = 0; x < stamp->width; x++) {
            const int new_x = how == ACTION_MIRROR_ACROSS ? stamp->width - 1 - x : x;
            const int new_y = how == ACTION_MIRROR_ACROSS ? y : stamp->height - 1 - y;
            /* A turn is a flip upside down, and then rows for columns. */
            cells_set(&changed, turn ? new_y : new_x, turn ? new_x : new_y, cells_get(stamp, x, y));
        }
    }
    cells_free(stamp);
    *stamp = changed;
}

bool life_cursor_act(LifeScreen *screen, App *app, const Input *input)
{
    LifeEditor *editor = &screen->editor;
    /* Against an edge the stamp has stopped, and the cursor must not run on without it. */
    if (screen->focus == FOCUS_STAMP)
        editor->cursor = area_nearest(world_limits(&editor->timeline.now),
                                      area_middle(life_editor_stamp_area(editor, &screen->stamp)));
    const bool was_stroking = screen->stroking;
    screen->stroking = false;
    switch (input->action) {
    case ACTION_LEFT: move(screen, input->key, -1, 0); break;
    case ACTION_RIGHT: move(screen, input->key, 1, 0); break;
    case ACTION_WHEEL_UP:
    case ACTION_UP: move(screen, input->key, 0, -1); break;
    case ACTION_WHEEL_DOWN:
    case ACTION_DOWN: move(screen, input->key, 0, 1); break;
    case ACTION_FLIP: flip(screen, app, false); break;
    case ACTION_MOUSE: use_mouse(screen, app, input, was_stroking); break;
    case ACTION_MOUSE_ELSEWHERE: break; /* a drag from there onto the board is no stroke */
    case ACTION_NEXT_PANE: life_cursor_focus(screen, next_focus(screen)); break;
    case ACTION_LEAVE_PANE: life_cursor_focus(screen, FOCUS_TIME); break;
    case ACTION_ZOOM_IN: zoom(screen, 1); break;
    case ACTION_ZOOM_OUT: zoom(screen, -1); break;
    case ACTION_FIT: fit(screen); break;
    case ACTION_FIND: find(editor); break;
    case ACTION_STAMP: put_stamp_down(screen, app); break;
    case ACTION_TURN:
    case ACTION_MIRROR_ACROSS:
    case ACTION_MIRROR_DOWN: transform(&screen->stamp.cells, input->action); break;
    default: return false;
    }
    return true;
}
