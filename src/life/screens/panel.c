#include "life/screens/panel.h"

#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "life/screens/picture.h"
#include "tui/chart.h"

enum {
    CURVE_POINTS = 201,
    SHORTEST_CURVE = 20,
    TALLEST_CURVE = 14,
    STORY_ROWS = 3,
    NAME_WIDTH = 36
};

Line life_panel_title(const LifeOrigin *origin)
{
    if (origin->kind == START_DRAWN)
        return line_format("%s", _("Life · your drawing"));
    if (origin->kind == START_RANDOM)
        return line_format(_("Life · %s%% at random · seed %s"),
                           figure_significant(origin->percent, 6).text,
                           figure_digits(origin->seed).text);
    const char *name = origin->kind == START_FILE ? origin->file.text : _(origin->classic->title);
    return line_format(_("Life · %s"), text_fit(name, NAME_WIDTH).text);
}

static Line size_and_edges(const Cells *cells)
{
    return line_format(cells->wrap ? _("%d×%d, torus") : _("%d×%d, hard edges"), cells->width,
                       cells->height);
}

/* Empty until the run is seen to die, stand still or repeat. */
static Line fate_text(const LifeHistory *history)
{
    const CycleDetector *detector = &history->detector;
    const Figure since = figure_count(detector->since);
    switch (life_history_fate(history)) {
    case FATE_DEAD:
        if (detector->since == 0)
            return line_format("%s", _("The board is empty."));
        return line_format(_("Died out at generation %s."), since.text);
    case FATE_STILL: return line_format(_("Stands still from generation %s."), since.text);
    case FATE_REPEATING:
        return line_format(_("Repeats with period %s from generation %s."),
                           figure_count(detector->period).text, since.text);
    default: return (Line){""};
    }
}

typedef struct {
    const char *label;
    Line value;
    Style style;
} Fact;

static Fact location_fact(const LifeEditor *editor, bool drawing)
{
    const CellsArea shown = editor->view.shown;
    const CellPoint spot = drawing
                               ? editor->cursor
                               : (CellPoint){shown.x + shown.width / 2, shown.y + shown.height / 2};
    if (!drawing && life_view_is_whole(&editor->view, life_editor_cells(editor)))
        return (Fact){.label = ""};
    return (Fact){drawing ? _("Cursor") : _("Centre"),
                  line_format(_("row %d, col %d"), spot.y, spot.x), STYLE_PLAIN};
}

static void draw_facts(const LifeEditor *editor, bool drawing, Canvas *canvas, Rect *area)
{
    const LifeHistory *history = &editor->history;
    const Fact facts[] = {
        {_("Generation"), line_format("%s", figure_count(history->generation).text), STYLE_STRONG},
        {_("Population"), line_format("%s", figure_count(life_history_population(history)).text),
         STYLE_STRONG},
        {_("Board"), size_and_edges(life_editor_cells(editor)), STYLE_PLAIN},
        {_("Rule"), life_rule_name(history->evolution.rule), STYLE_PLAIN},
        location_fact(editor, drawing),
    };
    int labels = 0;
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        labels = MAX(labels, text_width(facts[i].label) + 2);
    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        Rect row = rect_take_top(area, 1);
        /* A long value matters more than its label. */
        const int room = MIN(labels, row.width - text_width(facts[i].value.text));
        Rect label = rect_take_left(&row, room);
        rect_take_right(&label, 1);
        canvas_text(canvas, label, STYLE_MUTED, facts[i].label);
        canvas_text(canvas, row, facts[i].style, facts[i].value.text);
    }
}

static void draw_story(const LifeEditor *editor, Canvas *canvas, Rect area)
{
    const Line fate = fate_text(&editor->history);
    if (fate.text[0])
        canvas_paragraph(canvas, &area, STYLE_ACCENT, fate.text);
    else if (editor->origin.kind == START_CLASSIC &&
             life_rule_is_conway(editor->history.evolution.rule))
        canvas_paragraph(canvas, &area, STYLE_PLAIN, _(editor->origin.classic->story));
}

/* From generation 0, until a settled run has gone on so long that its last stretch says more. */
static void draw_curve(const LifeHistory *history, Canvas *canvas, Rect area)
{
    const CycleDetector *detector = &history->detector;
    const uint64_t now = history->generation;
    const uint64_t longest = detector->period > 0 ? MAX(2 * detector->noticed, 100) : now;
    /* Round, so that the axis seldom changes while the curve grows. */
    const uint64_t span = figure_round_step(CLAMP(now, SHORTEST_CURVE, longest));
    const uint64_t first = now - MIN(now, span);
    const size_t count = (size_t)MIN(span + 1, CURVE_POINTS);
    double values[CURVE_POINTS];
    for (size_t i = 0; i < count; i++) {
        const uint64_t generation = first + span * i / (count - 1);
        values[i] =
            generation <= now ? (double)cycle_detector_population(detector, generation) : NAN;
    }
    const int label_width = MAX(area.width / 3, 4);
    const Figure first_label = figure_within((int64_t)first, label_width);
    const Figure last_label = figure_within((int64_t)(first + span), label_width);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_MUTED, _("Population by generation"));
    chart_plot(canvas, area,
               &(Plot){.series = &(Series){.values = values, .style = STYLE_SURVIVOR},
                       .series_count = 1,
                       .count = count,
                       .first_label = first_label.text,
                       .last_label = last_label.text});
}

static void draw_legend(Canvas *canvas, Rect row)
{
    canvas_put(canvas, &row, STYLE_NEWBORN, "█ ");
    canvas_put(canvas, &row, STYLE_MUTED, _("newborn"));
    canvas_put(canvas, &row, STYLE_SURVIVOR, "  █ ");
    canvas_put(canvas, &row, STYLE_MUTED, _("survivor"));
}

void life_panel_draw(const LifeEditor *editor, bool drawing, Canvas *canvas, Rect area)
{
    draw_facts(editor, drawing, canvas, &area);
    rect_take_top(&area, area.height > STORY_ROWS);
    draw_story(editor, canvas, rect_take_top(&area, STORY_ROWS));
    rect_take_top(&area, area.height > 9);
    const Rect legend = rect_take_bottom(&area, 1);
    if (area.height >= 4)
        draw_curve(&editor->history, canvas, rect_take_top(&area, TALLEST_CURVE));
    if (canvas_has_colour(canvas) && editor->view.zoom >= ZOOM_TILES &&
        editor->history.generation > 0)
        draw_legend(canvas, legend);
}

void life_panel_draw_strip(const LifeEditor *editor, Canvas *canvas, Rect area)
{
    const LifeHistory *history = &editor->history;
    const Line figures =
        line_format(_("Generation %s · population %s"), figure_count(history->generation).text,
                    figure_count(life_history_population(history)).text);
    canvas_text_centred(canvas, rect_take_top(&area, 1), STYLE_STRONG, figures.text);
    canvas_text_centred(canvas, area, STYLE_ACCENT, fate_text(history).text);
}
