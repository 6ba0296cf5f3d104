#include "life/format/svg.h"

#include "base/figure.h"
#include "base/language.h"
#include "chart/cell_map.h"
#include "life/format/words.h"

enum { MARGIN = 2 };

typedef struct {
    const World *world;
    Area area;
} Shown;

static double count_block(const void *context, CellBlock block)
{
    const Shown *shown = context;
    return world_count(shown->world, (Area){shown->area.x + block.x, shown->area.y + block.y,
                                            block.width, block.height});
}

/* The live cells with a margin. A large area is widened so that its blocks are whole nodes of the
 * tree, which know their own populations. */
static Area area_to_show(Area life)
{
    int64_t unit = 1;
    while (MAX(life.width, life.height) / unit >
           (unit == 1 ? CELL_MAP_SIDE - 2 * MARGIN : CELL_MAP_SIDE / 4))
        unit *= 2;
    const int64_t left = floor_divide(life.x - MARGIN, unit);
    const int64_t top = floor_divide(life.y - MARGIN - PLANE_MIDDLE_ROW, unit);
    const int64_t right = floor_divide(area_right(life) + MARGIN - 1, unit) + 1;
    const int64_t bottom =
        floor_divide(area_bottom(life) + MARGIN - 1 - PLANE_MIDDLE_ROW, unit) + 1;
    return (Area){left * unit, top * unit + PLANE_MIDDLE_ROW, (right - left) * unit,
                  (bottom - top) * unit};
}

void life_svg(Picture *picture, const LifeSnapshot *snapshot, LifeEnding ending)
{
    const World *world = &snapshot->world;
    const Area life = world_bounds(world);
    picture_title(picture, line_format(_("At generation %s, the population is %s."),
                                       figure_count(snapshot->generation).text,
                                       population_figure(world_population(world)).text)
                               .text);
    if (ending.kind != LIFE_ENDING_OPEN)
        picture_subtitle(picture, life_ending_text(ending).text);
    if (!world_is_bounded(world) && life.width > 0)
        picture_subtitle(picture,
                         line_format(_("The live cells span %s×%s."), figure_whole(life.width).text,
                                     figure_whole(life.height).text)
                             .text);
    picture_footnote(picture, line_format(_("Life · %s · %s · rule %s"),
                                          life_origin_name(&snapshot->start->origin).text,
                                          life_board_name(world).text,
                                          life_rule_name(snapshot->start->rule).text)
                                  .text);
    const Shown shown = {world, world_is_bounded(world) ? world_limits(world) : area_to_show(life)};
    picture_add_cells(
        picture, NULL,
        &(CellMap){shown.area.width, shown.area.height, count_block, &shown, COLOUR_SERIES});
}
