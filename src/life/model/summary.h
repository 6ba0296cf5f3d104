/* What a plane holds, in figures. The tree remembers them for each node, so asking again, or about
 * a plane that has changed little, is quick. */
#pragma once

#include "life/model/plane.h"
#include "life/model/population.h"

typedef struct {
    Population population;
    Area bounds; /* of the live cells; all zeros if there is none */
    /* Equal for planes whose cells are the same but for a shift. Two that differ share it only by
     * a chance of about one in 2^61 divided by their size. */
    uint64_t shape;
    double leaves; /* that are not empty, counting each as often as it occurs */
} Summary;

Summary plane_summary(Plane plane);
/* The live cells in `area`, rounded past 2^53. It is quick for a small area, or one made of nodes.
 */
double plane_count(Plane plane, Area area);
