#include "life/screens/panel.h"

#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "life/format/words.h"
#include "life/screens/picture.h"
#include "tui/chart.h"

enum {
    CURVE_POINTS = 201,
    SHORTEST_CURVE = 20,
    TALLEST_CURVE = 14,
    STORY_ROWS = 4,
    SHORT_FIGURE = 6
};

Line life_panel_title(const LifeOrigin *origin)
{
    return line_format(_("Life · %s"), life_origin_name(origin).text);
}

/* How the run ends, or what stands in the way of knowing. Empty if there is nothing to say. */
static Line ending_text(const LifeEditor *editor)
{
    const WorldHistory *history = &editor->history;
    const PlaneHistory *plane = history->bounded ? NULL : &history->plane;
    if (plane && plane->outcome != PLANE_OK)
        return line_format(_("Stopped: %s."),
                           life_outcome_complaint(plane->outcome, plane->now.tree).text);
    if (plane && editor->playback.seeking && editor->playback.target == WORLD_HISTORY_END)
        return line_format(_("Looking for an end, at generation %s."),
                           figure_count(plane->search.run.generation).text);
    return life_ending_text(world_history_ending(history));
}

typedef struct {
    const char *label;
    Line value;
    Style style;
} Fact;

static Fact location_fact(const LifeEditor *editor, bool drawing)
{
    const World now = life_editor_now(editor);
    const CellPoint centre =
        editor->view.bounded ? area_middle(editor->view.shown) : editor->view.centre;
    const CellPoint spot = drawing ? editor->cursor : centre;
    if (!drawing && life_view_is_whole(&editor->view, &now))
        return (Fact){.label = ""};
    return (Fact){drawing ? _("Cursor") : _("Centre"),
                  line_format(_("row %s, col %s"), figure_within(spot.y, SHORT_FIGURE).text,
                              figure_within(spot.x, SHORT_FIGURE).text),
                  STYLE_PLAIN};
}

static Fact spread_fact(const LifeEditor *editor)
{
    const World now = life_editor_now(editor);
    const Area life = editor->history.bounded ? (Area){0} : world_bounds(&now);
    if (life.width == 0)
        return (Fact){.label = ""};
    return (Fact){_("Spread"),
                  line_format("%s×%s", figure_within(life.width, SHORT_FIGURE).text,
                              figure_within(life.height, SHORT_FIGURE).text),
                  STYLE_PLAIN};
}

static void draw_facts(const LifeEditor *editor, bool drawing, Canvas *canvas, Rect *area)
{
    const WorldHistory *history = &editor->history;
    const World now = life_editor_now(editor);
    const Fact facts[] = {
        {_("Generation"), line_format("%s", figure_count(world_history_generation(history)).text),
         STYLE_STRONG},
        {_("Population"),
         line_format("%s", population_figure(world_history_population(history)).text),
         STYLE_STRONG},
        {_("Board"), life_board_name(&now), STYLE_PLAIN},
        {_("Rule"), life_rule_name(editor->start.pattern.rule), STYLE_PLAIN},
        location_fact(editor, drawing),
        spread_fact(editor),
    };
    int labels = 0;
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        labels = MAX(labels, text_width(facts[i].label) + 2);
    for (size_t i = 0; i < COUNT_OF(facts) - history->bounded; i++) {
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
    const Line ending = ending_text(editor);
    if (ending.text[0])
        canvas_paragraph(canvas, &area, STYLE_ACCENT, ending.text);
    else if (editor->start.origin.kind == START_CLASSIC &&
             life_rule_is_conway(editor->start.pattern.rule))
        canvas_paragraph(canvas, &area, STYLE_PLAIN, _(editor->start.origin.classic->story));
}

/* From generation 0, until a settled run has gone on so long that its last stretch says more. */
static void draw_curve(const WorldHistory *history, Canvas *canvas, Rect area)
{
    const LifeEnding ending = world_history_ending(history);
    const uint64_t now = world_history_generation(history);
    const uint64_t longest =
        ending.period > 0 && ending.growth == 0 ? MAX(2 * ending.noticed, 100) : now;
    /* Round, so that the axis seldom changes while the curve grows. */
    const uint64_t span = figure_round_step(CLAMP(now, SHORTEST_CURVE, longest));
    const uint64_t first = now - MIN(now, span);
    const size_t count = (size_t)MIN(span + 1, CURVE_POINTS);
    double values[CURVE_POINTS];
    for (size_t i = 0; i < count; i++) {
        const uint64_t generation =
            first + span / (count - 1) * i + span % (count - 1) * i / (count - 1);
        values[i] = generation <= now ? world_history_population_at(history, generation) : NAN;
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
    const Rect legend = rect_take_bottom(&area, 1);
    if (area.height >= 4)
        draw_curve(&editor->history, canvas, rect_take_top(&area, TALLEST_CURVE));
    if (canvas_has_colour(canvas) && editor->view.zoom >= ZOOM_TILES &&
        world_history_generation(&editor->history) > 0)
        draw_legend(canvas, legend);
}

void life_panel_draw_strip(const LifeEditor *editor, Canvas *canvas, Rect area)
{
    const WorldHistory *history = &editor->history;
    const Line figures = line_format(_("Generation %s · population %s"),
                                     figure_count(world_history_generation(history)).text,
                                     population_figure(world_history_population(history)).text);
    canvas_text_centred(canvas, rect_take_top(&area, 1), STYLE_STRONG, figures.text);
    canvas_text_centred(canvas, area, STYLE_ACCENT, ending_text(editor).text);
}
