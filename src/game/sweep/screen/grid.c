#include "game/sweep/screen/sweep.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/display/answers.h"
#include "game/display/screen/players.h"
#include "game/display/settings_text.h"
#include "game/display/tables.h"
#include "game/sweep/best.h"
#include "game/sweep/charts.h"
#include "game/sweep/report.h"
#include "game/sweep/words.h"
#include "tui/header.h"
#include "tui/heat_map.h"
#include "tui/table.h"

enum { ACTION_GO_TO_BEST = ACTION_PICK + 1 };

typedef struct {
    const Sweep *sweep;
    Roster roster;
    Player shown; /* whose share is mapped; NOBODY for the gap */
    HeatMap map;
    Line finding;
    size_t chosen;
} GridScreen;

static void show(GridScreen *screen, Player player)
{
    const Sweep *sweep = screen->sweep;
    heat_map_free(&screen->map);
    screen->shown = player;
    screen->map = sweep_heat_map(sweep, player);
    screen->finding =
        player == NOBODY ? sweep_text_fairest(sweep) : sweep_text_verdict(sweep, player);
}

/* The players' maps in turn, and then that of the gap. */
static void show_next(GridScreen *screen, int step)
{
    const int players = screen->roster.count;
    const int now = screen->shown == NOBODY ? players : screen->shown;
    const int next = (now + step + players + 1) % (players + 1);
    show(screen, next == players ? NOBODY : (Player)next);
}

static void go_to_best(GridScreen *screen)
{
    screen->chosen = screen->shown == NOBODY ? sweep_fairest(screen->sweep)
                                             : sweep_best(screen->sweep, screen->shown);
}

/* Everyone's share on one row, by name if that fits and else by letter. */
static void draw_shares(const GridScreen *screen, Canvas *canvas, Rect row, const Tally *tally)
{
    const Roster *roster = &screen->roster;
    int width = 0;
    for (Player player = 0; player < roster->count; player++)
        width += text_width(roster->names[player].text) + (int)sizeof "100.00%  ";
    const bool named = width <= row.width + roster->count;
    for (Player player = 0; player < roster->count; player++) {
        canvas_put(canvas, &row, player_style(player),
                   named ? roster->names[player].text : roster->letters[player]);
        canvas_put(canvas, &row, STYLE_PLAIN,
                   line_format(" %s  ", answer_share(tally->wins[player], tally->games).text).text);
    }
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    const GridScreen *screen = self;
    const Sweep *sweep = screen->sweep;
    const Tally *tally = &sweep->cells[screen->chosen].tally;
    header_draw(canvas, rect_take_top(&area, 1),
                settings_batch_title(sweep->settings, sweep->games).text,
                sweep_text_settings(sweep).text);
    area = rect_inset(area, 1, 0);
    const bool roomy = area.height >= (int)screen->map.down.count + screen->roster.count + 12;
    Rect chosen = rect_take_bottom(&area, roomy ? screen->roster.count + 2 : 2);
    canvas_text(canvas, rect_take_top(&chosen, 1), STYLE_ACCENT,
                sweep_text_chosen(sweep, screen->chosen).text);
    if (roomy) {
        Table wins = wins_table(&screen->roster, tally);
        table_draw(canvas, &chosen, &wins, NULL);
    } else {
        draw_shares(screen, canvas, chosen, tally);
    }

    /* The same room for every map's finding keeps the cells still from one to the next. */
    Rect words = rect_take_top(&area, area.height > (int)screen->map.down.count + 7 ? 3 : 2);
    canvas_paragraph(canvas, &words, STYLE_STRONG, screen->finding.text);
    canvas_text(canvas, rect_take_top(&area, 1),
                screen->shown == NOBODY ? STYLE_PLAIN : style_series(screen->shown),
                sweep_text_map(sweep, screen->shown).text);
    rect_take_bottom(&area, area.height > (int)screen->map.down.count + 3);
    heat_map_draw_legend(canvas, &area, &screen->map);
    heat_map_draw(canvas, area, &screen->map, screen->chosen, ACTION_PICK);
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding own[] = {
        {ACTION_NEXT_PANE,
         {K_TAB},
         N_("next map"),
         N_("each player's map in turn, and the fairness map")},
        {ACTION_PREVIOUS_PANE,
         {K_BACK_TAB},
         NULL,
         N_("each player's map in turn, and the fairness map")},
        {ACTION_GO_TO_BEST, {'*'}, N_("best"), N_("go to the best cell of this map")},
        {0}};
    (void)self;
    keymap_add(keymap, HEAT_MAP_KEYS);
    keymap_add(keymap, SWEEP_CELL_KEYS);
    keymap_add(keymap, own);
}

static void act(void *self, App *app, const Input *input)
{
    GridScreen *screen = self;
    switch (input->action) {
    case ACTION_BATCH: sweep_open_cell(app, screen->sweep, screen->chosen); break;
    case ACTION_NEXT_PANE: show_next(screen, 1); break;
    case ACTION_PREVIOUS_PANE: show_next(screen, -1); break;
    case ACTION_GO_TO_BEST: go_to_best(screen); break;
    default: screen->chosen = heat_map_choose(&screen->map, screen->chosen, input, ACTION_PICK);
    }
}

static const char *fill_picture(void *self, Picture *picture)
{
    const GridScreen *screen = self;
    sweep_picture_of_map(picture, screen->sweep, screen->shown);
    return "sweep.svg";
}

static Status farewell(void *self, FILE *out, Status status)
{
    sweep_report_print(out, FORMAT_TEXT, ((const GridScreen *)self)->sweep);
    return status;
}

static void destroy(void *self)
{
    GridScreen *screen = self;
    heat_map_free(&screen->map);
    sweep_free(screen->sweep);
    free(screen);
}

static const ScreenKind KIND = {
    .least_width = 40,
    .least_height = 14,
    .about = N_("See how two settings change who wins. Each cell is a batch, and all are played on "
                "the same dice. The nearer a cell is to the right end of the scale, the more that "
                "player wins there or, on the fairness map, the closer the shares are. The figures "
                "are printed when you quit."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .picture = fill_picture,
    .farewell = farewell,
    .destroy = destroy,
};

void sweep_grid_open(App *app, const Sweep *sweep)
{
    GridScreen *screen = memory_new(1, sizeof *screen);
    *screen = (GridScreen){sweep_keep(app, sweep), .roster = sweep_text_roster(sweep)};
    const Player first = sweep->variations[0].player;
    show(screen, first != NOBODY ? first : sweep->variations[1].player);
    go_to_best(screen);
    app_open(app, (Screen){&KIND, screen});
}
