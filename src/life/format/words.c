#include "life/format/words.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/figure.h"
#include "base/language.h"
#include "life/format/classics.h"

enum { NAME_WIDTH = 36 };

Line life_origin_name(const LifeOrigin *origin)
{
    if (origin->kind == START_DRAWN)
        return line_format("%s", _("your drawing"));
    if (origin->kind == START_RANDOM)
        return line_format(_("%s%% at random · seed %s"),
                           figure_significant(origin->percent, 6).text,
                           figure_digits(origin->seed).text);
    return text_fit(origin->kind == START_FILE ? origin->file.text : _(origin->classic->title),
                    NAME_WIDTH);
}

Line life_board_name(const World *world)
{
    const Cells *cells = &world->cells;
    if (!world_is_bounded(world))
        return line_format("%s", _("unbounded plane"));
    return line_format(cells->wrap ? _("%d×%d, torus") : _("%d×%d, hard edges"), cells->width,
                       cells->height);
}

static uint64_t common_divisor(uint64_t a, uint64_t b)
{
    while (b > 0) {
        const uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* In Life's own notation, where c is a cell a generation: c/4, 2c/5, (2,1)c/6. */
static Line speed_name(uint64_t far, uint64_t near, uint64_t period)
{
    if (near > 0 && near < far)
        return line_format("(%" PRIu64 ",%" PRIu64 ")c/%" PRIu64, far, near, period);
    const uint64_t divisor = common_divisor(far, period);
    Line name = line_format("%sc", far > divisor ? figure_digits(far / divisor).text : "");
    if (period > divisor)
        line_append(&name, "/%" PRIu64, period / divisor);
    return name;
}

static Line spaceship_text(LifeEnding ending)
{
    const uint64_t across = (uint64_t)llabs(ending.shift.x);
    const uint64_t down = (uint64_t)llabs(ending.shift.y);
    const char *format = _("A spaceship of period %s from generation %s, flying obliquely at %s.");
    if (across == down)
        format = _("A spaceship of period %s from generation %s, flying diagonally at %s.");
    else if (across == 0 || down == 0)
        format = _("A spaceship of period %s from generation %s, flying straight at %s.");
    return line_format(format, figure_count(ending.period).text, figure_count(ending.since).text,
                       speed_name(MAX(across, down), MIN(across, down), ending.period).text);
}

Line life_ending_text(LifeEnding ending)
{
    const Figure since = figure_count(ending.since);
    const Figure period = figure_count(ending.period);
    switch (ending.kind) {
    case LIFE_ENDING_OPEN: break;
    case LIFE_ENDING_DEAD:
        if (ending.since == 0)
            return line_format("%s", _("The board is empty."));
        return line_format(_("Died out at generation %s."), since.text);
    case LIFE_ENDING_STILL: return line_format(_("Stands still from generation %s."), since.text);
    case LIFE_ENDING_REPEATING:
        return line_format(_("Repeats with period %s from generation %s."), period.text,
                           since.text);
    case LIFE_ENDING_SPACESHIP: return spaceship_text(ending);
    case LIFE_ENDING_SETTLED:
        return line_format(_("The population has settled from generation %s, though gliders or "
                             "other ships fly on."),
                           since.text);
    case LIFE_ENDING_GROWING:
        return line_format(
            _("Grows for ever: the population gains %s in each period of %s, from generation %s."),
            figure_count(ending.growth).text, period.text, since.text);
    case LIFE_ENDING_UNKNOWN:
        return line_format(_("Gave up looking for an end: there is none by generation %s."),
                           figure_count(ending.noticed).text);
    }
    return (Line){""};
}

Line life_complaint(PlaneOutcome outcome, size_t memory)
{
    if (outcome == PLANE_OUT_OF_MEMORY)
        return line_format(_("the pattern needs more than %zu MiB of memory; --memory allows more"),
                           memory >> 20);
    return line_format("%s",
                       _("the pattern reaches past the plane's limit, 2^61 cells from its middle"));
}
