#include "game/sweep/screen/sweep.h"

#include <stdlib.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "game/display/answers.h"
#include "game/display/settings_text.h"
#include "game/display/tables.h"
#include "game/sweep/best.h"
#include "game/sweep/charts.h"
#include "game/sweep/report.h"
#include "game/sweep/words.h"
#include "tui/chart.h"
#include "tui/header.h"
#include "tui/scroll.h"
#include "tui/table.h"

enum { LEAST_CHART = 5, READING_WIDTH = 19, FIGURE_WIDTH = 9, LEAST_WIDTH_FOR_FIGURES = 70 };

typedef struct {
    const Sweep *sweep;
    SweepPlot *chart;
    Line conclusion;
    Scroll scroll; /* its cursor is the chosen row */
} SweepScreen;

static void draw_plot(const SweepScreen *screen, Canvas *canvas, Rect area)
{
    const Sweep *sweep = screen->sweep;
    const Rect lines = chart_plot(canvas, area, &screen->chart->plot);
    const int gaps = MAX((int)sweep->count - 1, 1);
    const Figure label = sweep_text_value(sweep, (size_t)screen->scroll.cursor, 0);
    const int x = lines.x + screen->scroll.cursor * (lines.width - 1) / gaps;
    const bool leftward = 2 * screen->scroll.cursor > gaps;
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
    for (Player player = 0; player < screen->chart->roster.count; player++) {
        const double share = screen->chart->shares[player][index];
        reached += share;
        const Rect part =
            rect_take_left(&row, whole.x + (int)(reached / 100 * whole.width + 0.5) - row.x);
        Style style = style_series(player);
        style.reverse = true;
        canvas_fill(canvas, part, style, " ");
        canvas_text(canvas, part, style,
                    part_label(screen->chart->roster.letters[player], share, part.width).text);
    }
}

static void draw_figures(Canvas *canvas, Rect *row, Style style, const char *timeouts,
                         const char *rounds)
{
    if (row->width < LEAST_WIDTH_FOR_FIGURES)
        return;
    canvas_text_right(canvas, rect_take_right(row, FIGURE_WIDTH), style, rounds);
    canvas_text_right(canvas, rect_take_right(row, FIGURE_WIDTH + 2), style, timeouts);
}

static void draw_readings(SweepScreen *screen, Canvas *canvas, Rect area)
{
    const Sweep *sweep = screen->sweep;
    Rect headings = rect_take_top(&area, 1);
    scroll_frame_list(&screen->scroll, canvas, &area, (int)sweep->count);
    headings.width = area.width;
    draw_figures(canvas, &headings, STYLE_MUTED, _("timeouts"), _("rounds"));
    canvas_text(canvas, rect_inset(rect_take_left(&headings, READING_WIDTH), 2, 0), STYLE_MUTED,
                screen->chart->parameter.text);
    canvas_text(canvas, headings, STYLE_MUTED, _("percent of the wins"));
    for (int i = screen->scroll.first; i < (int)sweep->count && area.height > 0; i++) {
        Rect row = rect_take_top(&area, 1);
        const bool chosen = i == screen->scroll.cursor;
        const Tally *tally = &sweep->cells[i].tally;
        canvas_hotspot(canvas, row, ACTION_PICK, i);
        if (chosen)
            canvas_claim_cursor(canvas, row.x, row.y, CLAIM_CHOSEN);
        draw_figures(canvas, &row, STYLE_PLAIN, answer_share(tally->timeouts, tally->games).text,
                     figure_fixed(tally_mean_rounds(tally), 0).text);
        canvas_text(
            canvas, rect_take_left(&row, READING_WIDTH), chosen ? STYLE_ACCENT : STYLE_PLAIN,
            line_format("%s %s", chosen ? "▸" : " ", sweep_text_value(sweep, (size_t)i, 0).text)
                .text);
        draw_parts(screen, canvas, row, (size_t)i);
    }
}

static void draw_chosen(const SweepScreen *screen, Canvas *canvas, Rect area)
{
    const size_t cell = (size_t)screen->scroll.cursor;
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_ACCENT,
                sweep_text_chosen(screen->sweep, cell).text);
    Table wins = wins_table(&screen->chart->roster, &screen->sweep->cells[cell].tally);
    table_draw(canvas, &area, &wins, NULL);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    SweepScreen *screen = self;
    const Sweep *sweep = screen->sweep;
    header_draw(canvas, rect_take_top(&area, 1),
                settings_batch_title(sweep->settings, sweep->games).text,
                sweep_text_settings(sweep).text);
    area = rect_inset(area, 1, 0);
    const Rect chosen = rect_take_bottom(&area, screen->chart->roster.count + 2);
    Rect chart = area;
    Rect words = rect_take_top(&area, area.height - LEAST_CHART);
    canvas_paragraph(canvas, &words, STYLE_STRONG, screen->conclusion.text);
    rect_take_top(&chart, words.y - chart.y + (words.height > 2));
    rect_take_bottom(&chart, words.height > 3);
    if (sweep_is_of_rules(sweep))
        draw_readings(screen, canvas, chart);
    else
        draw_plot(screen, canvas, chart);
    draw_chosen(screen, canvas, chosen);
}

const Binding SWEEP_CELL_KEYS[] = {
    {ACTION_BATCH,
     {K_ENTER, 'b'},
     N_("open"),
     N_("explore the games of the chosen value, and keep its settings")},
    {0}};

void sweep_open_cell(App *app, const Sweep *sweep, size_t cell)
{
    const Settings settings = sweep_settings(sweep, cell);
    settings_carry(app, &settings);
    open_panel(app, &settings, sweep->games, 0);
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding along[] = {
        {ACTION_FORWARD, {K_RIGHT, 'l', K_DOWN}, N_("value"), N_("the next or the previous value")},
        {ACTION_BACKWARD, {K_LEFT, 'h', K_UP}, N_("value"), N_("the next or the previous value")},
        {ACTION_START, {K_HOME}, NULL, N_("the first or the last value")},
        {ACTION_END, {K_END}, NULL, N_("the first or the last value")},
        {0}};
    keymap_add(keymap, sweep_is_of_rules(((const SweepScreen *)self)->sweep) ? SCROLL_KEYS : along);
    keymap_add(keymap, SWEEP_CELL_KEYS);
}

static void act(void *self, App *app, const Input *input)
{
    SweepScreen *screen = self;
    if (input->action == ACTION_BATCH)
        sweep_open_cell(app, screen->sweep, (size_t)screen->scroll.cursor);
    scroll_choose(&screen->scroll, input, ACTION_PICK, (int)screen->sweep->count);
}

static const char *fill_picture(void *self, Picture *picture)
{
    sweep_picture(picture, ((const SweepScreen *)self)->sweep);
    return "sweep.svg";
}

/* A sentence for each player would crowd the chart out; they are printed afterwards. */
static Line conclusion_of(const Sweep *sweep)
{
    const Player player = sweep->variations[0].player;
    Line text = sweep_is_of_rules(sweep) ? sweep_text_change_of_winner(sweep)
                : player != NOBODY       ? sweep_text_verdict(sweep, player)
                                         : sweep_text_in_brief(sweep);
    if (sweep->complete > 1)
        line_join(&text, " ", sweep_text_fairest(sweep).text);
    return text;
}

static Status farewell(void *self, FILE *out, Status status)
{
    sweep_report_print(out, FORMAT_TEXT, ((const SweepScreen *)self)->sweep);
    return status;
}

static void destroy(void *self)
{
    SweepScreen *screen = self;
    free(screen->chart);
    sweep_free(screen->sweep);
    free(screen);
}

static const ScreenKind KIND = {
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

void sweep_screen_open(App *app, const Sweep *sweep)
{
    const Sweep *kept = sweep_keep(app, sweep);
    SweepScreen *screen = memory_new(1, sizeof *screen);
    *screen = (SweepScreen){kept, sweep_plot_new(kept), .conclusion = conclusion_of(kept)};
    if (sweep_is_personal(kept))
        screen->scroll.cursor = (int)sweep_best(kept, kept->variations[0].player);
    app_open(app, (Screen){&KIND, screen});
}
