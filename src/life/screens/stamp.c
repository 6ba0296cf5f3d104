/* A classic that follows the cursor, to be turned, flipped and put down as often as wished. */
#include "base/language.h"
#include "life/screens/state.h"

const Binding LIFE_STAMP_KEYS[] = {
    {ACTION_LEFT, {K_LEFT, 'h', 'H'}, N_("move"), N_("move the stamp; capitals go 8 cells")},
    {ACTION_RIGHT, {K_RIGHT, 'l', 'L'}, N_("move"), N_("move the stamp; capitals go 8 cells")},
    {ACTION_UP, {K_UP, 'k', 'K'}, N_("move"), N_("the same, up or down")},
    {ACTION_DOWN, {K_DOWN, 'j', 'J'}, N_("move"), N_("the same, up or down")},
    {ACTION_STAMP, {' ', K_ENTER}, N_("place"), N_("add its cells to the board")},
    {ACTION_TURN, {'t'}, N_("rotate"), N_("turn it a quarter, clockwise")},
    {ACTION_MIRROR_ACROSS, {'x'}, N_("flip"), N_("flip it left to right, or upside down")},
    {ACTION_MIRROR_DOWN, {'y'}, N_("flip"), N_("flip it left to right, or upside down")},
    {ACTION_LEAVE_PANE, {K_ESCAPE}, N_("done"), N_("give the arrows back to stepping")},
    {0},
};

Area life_stamp_area(const LifeScreen *screen)
{
    const World now = life_editor_now(&screen->editor);
    const Area size = {0, 0, screen->stamp.width, screen->stamp.height};
    return area_around(screen->editor.cursor, size, world_limits(&now));
}

static bool check_fit(const LifeScreen *screen, App *app)
{
    const World now = life_editor_now(&screen->editor);
    const bool fits = area_contains(world_limits(&now), life_stamp_area(screen));
    if (!fits)
        app_notify(
            app, line_format(_("This is %d×%d and does not fit the board. Press b for the plane."),
                             screen->stamp.width, screen->stamp.height)
                     .text);
    return fits;
}

void life_stamp_pick_up(void *context, App *app, const Classic *classic)
{
    LifeScreen *screen = context;
    cells_free(&screen->stamp);
    screen->stamp = classic_cells(classic, 0);
    life_cursor_focus(screen, FOCUS_STAMP);
    check_fit(screen, app);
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

bool life_stamp_act(LifeScreen *screen, App *app, const Input *input)
{
    if (screen->focus != FOCUS_STAMP)
        return false;
    const Area area = life_stamp_area(screen);
    /* Against an edge the stamp has stopped, and the cursor must not run on without it. */
    const World now = life_editor_now(&screen->editor);
    screen->editor.cursor = area_nearest(world_limits(&now), area_middle(area));
    switch (input->action) {
    case ACTION_STAMP:
        if (check_fit(screen, app))
            life_editor_stamp(&screen->editor, &screen->stamp, (CellPoint){area.x, area.y});
        return true;
    case ACTION_TURN:
    case ACTION_MIRROR_ACROSS:
    case ACTION_MIRROR_DOWN: transform(&screen->stamp, input->action); return true;
    default: return false;
    }
}
