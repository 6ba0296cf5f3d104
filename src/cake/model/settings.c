#include "cake/model/settings.h"

#include <string.h>

#include "base/language.h"

const CakeRange CAKE_RANGES[CAKE_PARAMETERS] = {
    [CAKE_MODEST] = {N_("modest"), 0, CAKE_MAX_WEIGHT, true},
    [CAKE_FAIR] = {N_("fair"), 0, CAKE_MAX_WEIGHT, true},
    [CAKE_GREEDY] = {N_("greedy"), 0, CAKE_MAX_WEIGHT, true},
    [CAKE_AGENTS] = {N_("agents"), 1, CAKE_MAX_AGENTS, true},
    [CAKE_VISCOSITY] = {N_("viscosity"), 0, 1, false},
    [CAKE_DISTANCE] = {N_("distance"), 0, CAKE_MAX_DISTANCE, false},
    [CAKE_MIX] = {.key = N_("mix")},
};

double cake_value(const CakeSettings *settings, CakeParameter parameter)
{
    switch (parameter) {
    case CAKE_AGENTS: return settings->agents;
    case CAKE_VISCOSITY: return settings->motion.viscosity;
    case CAKE_DISTANCE: return settings->motion.distance;
    default: return settings->weights[parameter];
    }
}

void cake_set_value(CakeSettings *settings, CakeParameter parameter, double value)
{
    switch (parameter) {
    case CAKE_AGENTS: settings->agents = (uint32_t)value; break;
    case CAKE_VISCOSITY: settings->motion.viscosity = value; break;
    case CAKE_DISTANCE: settings->motion.distance = value; break;
    default: settings->weights[parameter] = (uint32_t)value;
    }
}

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
