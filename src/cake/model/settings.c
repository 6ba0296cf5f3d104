#include "cake/model/settings.h"

#include <string.h>

uint32_t cake_total_weight(const CakeSettings *settings)
{
    const uint32_t *weights = settings->weights;
    return weights[CAKE_MODEST] + weights[CAKE_FAIR] + weights[CAKE_GREEDY];
}

double cake_stride(CakeMotion motion)
{
    return 1 + motion.distance * (1 - motion.viscosity);
}

bool cake_same_motion(CakeMotion one, CakeMotion other)
{
    return one.viscosity == other.viscosity && one.distance == other.distance;
}

bool cake_same_settings(const CakeSettings *one, const CakeSettings *other)
{
    return one->seed == other->seed && one->agents == other->agents &&
           memcmp(one->weights, other->weights, sizeof one->weights) == 0 &&
           cake_same_motion(one->motion, other->motion) && one->lottery == other->lottery;
}
