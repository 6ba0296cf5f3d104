#include "game/sweep/screen/sweep.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/display/answers.h"
#include "game/display/screen/open.h"
#include "game/display/screen/players.h"
#include "game/display/settings_text.h"
#include "game/display/tables.h"
#include "game/sweep/best.h"
#include "game/sweep/charts.h"
#include "game/sweep/report.h"
#include "game/sweep/words.h"
#include "tui/chart.h"
#include "tui/header.h"
#include "tui/heat_map.h"
#include "tui/table.h"
#include "tui/tabs.h"

enum { ACTION_PICK = ACTION_OF_SCREEN, ACTION_GO_TO_BEST }; /* the value of a pick is the cell */
enum { LEAST_CHART = 5, LEAST_WIDTH_FOR_FIGURES = 70 };

typedef struct {
    Sweep sweep;
    Settings settings; /* the sweep's */
    uint32_t threads;
    Roster roster;
    Line finding;
    Scroll scroll;   /* its cursor is the chosen cell */
    PlotStore chart; /* of a sweep in one direction */

    /* A grid has a page for each player, and then one for fairness. */
    Line tabs[MAX_PLAYERS];
    const char *pages[MAX_PLAYERS + 2];
    int page;
    HeatMap map;
} SweepScreen;

static Player subject_on_show(const SweepScreen *screen)
{
    return screen->page < screen->roster.count ? (Player)screen->page : NOBODY;
}

static void show_page(SweepScreen *screen, int page)
{
    screen->page = page;
    heat_map_free(&screen->map);
    screen->map = sweep_heat_map(&screen->sweep, subject_on_show(screen));
    screen->finding = sweep_text_finding(sweep_finding(&screen->sweep, subject_on_show(screen)));
}

static void draw_plot(const SweepScreen *screen, Canvas *canvas, Rect area)
{
    const Sweep *sweep = &screen->sweep;
    const int chosen = screen->scroll.cursor;
    const Rect lines = chart_plot(canvas, area, &screen->chart.plot);
    const int gaps = MAX((int)sweep->count - 1, 1);
    const Figure label = sweep_text_value(sweep, (size_t)chosen, 0);
    const int x = lines.x + chosen * (lines.width - 1) / gaps;
    const bool leftward = 2 * chosen > gaps;
    const Line marker = line_format(leftward ? " %s ▲" : "▲ %s ", label.text);
    const int width = text_width(marker.text);
    canvas_text(canvas, (Rect){leftward ? x - width + 1 : x, lines.y + lines.height, width, 1},
                STYLE_ACCENT, marker.text);
    canvas_claim_cursor(canvas, x, lines.y + lines.height, CLAIM_CHOSEN);
    for (int column = 0; column < lines.width; column++)
        canvas_dragspot(canvas, (Rect){lines.x + column, lines.y, 1, lines.height + 1}, ACTION_PICK,
                        (2 * column * gaps + lines.width) / (2 * lines.width));
}

/* The last column stays blank, to part the label from the next one where there is no colour. */
static Line part_label(const char *letter, double share, int width)
{
    const Figure percent = figure_fixed(share, 0);
    const Line spaced = line_format("%s %s", letter, percent.text);
    if (text_width(spaced.text) < width)
        return spaced;
    const Line tight = line_format("%s%s", letter, percent.text);
    return text_width(tight.text) < width ? tight : line_format("%s", letter);
}

/* One bar for all the wins, cut into each player's part. */
static void draw_parts(const SweepScreen *screen, Canvas *canvas, Rect row, size_t index)
{
    double reached = 0;
    const Rect whole = row;
    for (Player player = 0; player < screen->roster.count; player++) {
        const double share = screen->chart.values[player][index];
        reached += share;
        const Rect part =
            rect_take_left(&row, whole.x + (int)(reached / 100 * whole.width + 0.5) - row.x);
        Style style = style_series(player);
        style.reverse = true;
        canvas_fill(canvas, part, style, " ");
        canvas_text(canvas, part, style,
                    part_label(screen->roster.letters[player], share, part.width).text);
    }
}

static void draw_readings(SweepScreen *screen, Canvas *canvas, Rect area)
{
    const Sweep *sweep = &screen->sweep;
    const bool narrow = area.width < LEAST_WIDTH_FOR_FIGURES;
    const TableColumn columns[] = {
        {"", .gap = COLUMN_GAP_NONE, .least = 1},
        {N_("reading"), COLUMN_LEFT, .gap = COLUMN_GAP_ONE},
        {N_("percent of the wins"), COLUMN_LEFT, .gap = COLUMN_GAP_ONE, .cut_to = 1,
         .stretches = true},
        {N_("timeouts"), .hidden = narrow, .least = 9},
        {N_("rounds"), .hidden = narrow, .least = 7},
    };
    Table table = TABLE_OF(columns);
    for (size_t cell = 0; cell < sweep->count; cell++) {
        const Tally *tally = &sweep->cells[cell].tally;
        const bool chosen = (int)cell == screen->scroll.cursor;
        table_add_styled(&table, STYLE_ACCENT, chosen ? "▸" : "");
        table_add_styled(&table, chosen ? STYLE_ACCENT : STYLE_PLAIN,
                         sweep_text_value(sweep, cell, 0).text);
        table_add(&table, "");
        table_add(&table, answer_share(tally->timeouts, tally->games).text);
        table_add(&table, figure_fixed(tally_mean_rounds(tally), 0).text);
    }
    const TableLayout layout =
        table_draw(canvas, &area, &table,
                   &(TableControls){&screen->scroll, CURSOR_UNMARKED, .click = ACTION_PICK});
    for (size_t cell = 0; cell < sweep->count; cell++)
        draw_parts(screen, canvas, table_area(&layout, (int)cell, 2, 2), cell);
}

/* Everyone's share on one row, by name if that fits and else by letter. */
static void draw_shares(Canvas *canvas, Rect row, const Roster *roster, const Tally *tally)
{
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

/* The chosen cell's batch, in rows that it takes off the bottom of `*area`. */
static void draw_chosen(const SweepScreen *screen, Canvas *canvas, Rect *area, bool roomy)
{
    const size_t cell = (size_t)screen->scroll.cursor;
    const Tally *tally = &screen->sweep.cells[cell].tally;
    Line title = sweep_text_cell(&screen->sweep, cell);
    line_join(&title, ": ",
              line_format(_("%s time out; mean %s"),
                          answer_share(tally->timeouts, tally->games).text,
                          answer_length(tally).text)
                  .text);
    Rect rows = rect_take_bottom(area, roomy ? screen->roster.count + 2 : 2);
    canvas_text(canvas, rect_take_top(&rows, 1), STYLE_ACCENT, title.text);
    if (roomy) {
        Table wins = wins_table(&screen->roster, tally);
        table_draw(canvas, &rows, &wins, NULL);
    } else {
        draw_shares(canvas, rows, &screen->roster, tally);
    }
}

static void draw_values(SweepScreen *screen, Canvas *canvas, Rect area)
{
    draw_chosen(screen, canvas, &area, true);
    Rect chart = area;
    Rect words = rect_take_top(&area, area.height - LEAST_CHART);
    canvas_paragraph(canvas, &words, STYLE_STRONG, screen->finding.text);
    rect_take_top(&chart, words.y - chart.y + (words.height > 2));
    rect_take_bottom(&chart, words.height > 3);
    if (sweep_is_of_rules(&screen->sweep))
        draw_readings(screen, canvas, chart);
    else
        draw_plot(screen, canvas, chart);
}

static void draw_grid(const SweepScreen *screen, Canvas *canvas, Rect area)
{
    const Player subject = subject_on_show(screen);
    const int rows = (int)screen->map.down.count;
    Rect tabs = rect_take_top(&area, 1);
    tabs_draw(canvas, &tabs, screen->pages, screen->page);
    draw_chosen(screen, canvas, &area, area.height >= rows + screen->roster.count + 12);
    /* The same room for every map's finding keeps the cells still from one to the next. */
    Rect words = rect_take_top(&area, area.height > rows + 7 ? 3 : 2);
    canvas_paragraph(canvas, &words, STYLE_STRONG, screen->finding.text);
    canvas_text(canvas, rect_take_top(&area, 1),
                subject == NOBODY ? STYLE_PLAIN : style_series(subject),
                sweep_text_map(&screen->sweep, subject).text);
    rect_take_bottom(&area, area.height > rows + 3);
    heat_map_draw_legend(canvas, &area, &screen->map);
    heat_map_draw(canvas, area, &screen->map, (size_t)screen->scroll.cursor, ACTION_PICK);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    SweepScreen *screen = self;
    const Sweep *sweep = &screen->sweep;
    header_take(canvas, &area, settings_batch_title(sweep->settings, sweep->games).text,
                sweep_text_settings(sweep).text);
    if (sweep->directions > 1)
        draw_grid(screen, canvas, rect_inset(area, 1, 0));
    else
        draw_values(screen, canvas, rect_inset(area, 1, 0));
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding along[] = {
        {ACTION_FORWARD, {K_RIGHT, 'l', K_DOWN}, N_("value"), N_("the next or the previous value")},
        {ACTION_BACKWARD, {K_LEFT, 'h', K_UP}, N_("value"), N_("the next or the previous value")},
        {ACTION_START, {K_HOME}, NULL, N_("the first or the last value")},
        {ACTION_END, {K_END}, NULL, N_("the first or the last value")},
        {0}};
    static const Binding open[] = {
        {ACTION_BATCH,
         {K_ENTER, 'b'},
         N_("open"),
         N_("explore the games of the chosen value, and keep its settings")},
        {0}};
    static const Binding best[] = {
        {ACTION_GO_TO_BEST, {'*'}, N_("best"), N_("go to the best cell of this map")}, {0}};
    const Sweep *sweep = &((const SweepScreen *)self)->sweep;
    if (sweep->directions > 1) {
        keymap_add(keymap, HEAT_MAP_KEYS);
        keymap_add(keymap, open);
        keymap_add(keymap, TAB_KEYS);
        keymap_add(keymap, best);
    } else {
        keymap_add(keymap, sweep_is_of_rules(sweep) ? SCROLL_KEYS : along);
        keymap_add(keymap, open);
    }
}

static void act(void *self, App *app, const Input *input)
{
    SweepScreen *screen = self;
    const Sweep *sweep = &screen->sweep;
    const size_t cell = (size_t)screen->scroll.cursor;
    const int page = tabs_choose(screen->pages, screen->page, input);
    if (input->action == ACTION_BATCH) {
        const Settings settings = sweep_settings(sweep, cell);
        settings_carry(app, &settings);
        open_panel(app, &settings, sweep->games, screen->threads);
    } else if (sweep->directions == 1) {
        scroll_choose(&screen->scroll, input, ACTION_PICK, (int)sweep->count);
    } else if (page != screen->page) {
        show_page(screen, page);
    } else if (input->action == ACTION_GO_TO_BEST) {
        screen->scroll.cursor = (int)sweep_best(sweep, subject_on_show(screen));
    } else {
        screen->scroll.cursor = (int)heat_map_choose(&screen->map, cell, input, ACTION_PICK);
    }
}

static const char *fill_picture(void *self, Picture *picture)
{
    const SweepScreen *screen = self;
    if (screen->sweep.directions > 1)
        sweep_picture_of_map(picture, &screen->sweep, subject_on_show(screen));
    else
        sweep_picture(picture, &screen->sweep);
    return "sweep.svg";
}

static Status farewell(void *self, FILE *out, Status status)
{
    sweep_report_print(out, FORMAT_TEXT, &((const SweepScreen *)self)->sweep);
    return status;
}

static void destroy(void *self)
{
    SweepScreen *screen = self;
    heat_map_free(&screen->map);
    sweep_free(&screen->sweep);
    free(screen);
}

static const ScreenKind VALUES_KIND = {
    .least_width = 40,
    .least_height = 14,
    .about = N_("See how a setting changes who wins. The chart shows each player's share of the "
                "wins. Every value is played on the "
                "same dice, so two values are compared game by game, which tells them apart "
                "better than their intervals suggest. The whole table is printed when you quit."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .picture = fill_picture,
    .farewell = farewell,
    .destroy = destroy,
};

static const ScreenKind GRID_KIND = {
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

/* A sentence for each player would crowd the chart out; they are printed afterwards. */
static Line best_values(const Sweep *sweep, const Roster *roster)
{
    Line list = {""};
    for (Player player = 0; player < roster->count; player++) {
        if (!sweep_is_for(sweep, player))
            continue;
        line_join(&list, ", ", roster->letters[player]);
        line_append(&list, " %s", sweep_text_value(sweep, sweep_best(sweep, player), 0).text);
    }
    return line_format(_("The best value for each: %s."), list.text);
}

static void start_values(SweepScreen *screen)
{
    const Sweep *sweep = &screen->sweep;
    const Player owner = sweep->variations[0].player;
    sweep_plot(&screen->chart, sweep, &screen->roster);
    if (sweep_is_of_rules(sweep)) {
        screen->finding = sweep_text_finding(sweep_finding_of_rules(sweep));
    } else if (owner == NOBODY) {
        screen->finding = best_values(sweep, &screen->roster);
    } else {
        screen->finding = sweep_text_finding(sweep_finding(sweep, owner));
        screen->scroll.cursor = (int)sweep_best(sweep, owner);
    }
    if (sweep->complete > 1)
        line_join(&screen->finding, " ", sweep_finding(sweep, NOBODY).headline.text);
}

static void start_grid(SweepScreen *screen)
{
    const Roster *roster = &screen->roster;
    for (Player player = 0; player < roster->count; player++) {
        screen->tabs[player] =
            line_format("%s %s", roster->letters[player], roster->names[player].text);
        screen->pages[player] = screen->tabs[player].text;
    }
    screen->pages[roster->count] = N_("Fairness");
    const Variation *variations = screen->sweep.variations;
    const Player owner = variations[variations[0].player == NOBODY].player;
    show_page(screen, owner == NOBODY ? roster->count : owner);
    screen->scroll.cursor = (int)sweep_best(&screen->sweep, owner);
}

void sweep_screen_open(App *app, const Sweep *sweep, uint32_t threads)
{
    SweepScreen *screen = memory_new(1, sizeof *screen);
    *screen = (SweepScreen){*sweep, settings_keep(app, sweep->settings), threads,
                            .roster = sweep_text_roster(sweep)};
    screen->sweep.settings = &screen->settings;
    (sweep->directions > 1 ? start_grid : start_values)(screen);
    app_open(app, (Screen){sweep->directions > 1 ? &GRID_KIND : &VALUES_KIND, screen});
}
