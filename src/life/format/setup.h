/* A rule and a board, as options or a file ask for them, and their notation: B3/S23:T8,8. */
#pragma once

#include "base/error.h"
#include "life/model/cells.h"
#include "life/model/rule.h"

enum { LIFE_DEFAULT_MEMORY_MIB = 1024 };

typedef enum { EDGES_UNSAID, EDGES_HARD, EDGES_WRAP } Edges;

/* All zeros asks for nothing. */
typedef struct {
    bool has_rule;
    LifeRule rule;
    int width, height;
    bool size_may_yield; /* to a pattern that does not fit it, which then keeps its own */
    Edges edges;
    bool unbounded;      /* a board then only says where the cells start, and what a matrix shows */
    uint32_t memory_mib; /* for the plane */
} LifeSetup;

/* What `first` leaves unsaid comes from `second`. */
LifeSetup life_setup_merge(LifeSetup first, LifeSetup second);
/* Conway's, unless another was asked for. */
LifeRule life_setup_rule(LifeSetup setup);
/* In bytes. */
size_t life_setup_memory(LifeSetup setup);

/* Reads a rule, with or without a board after it. A part that `overruling` gives is not looked at,
 * so options can open a file whose rule or board would be refused. */
bool life_setup_parse(LifeSetup *setup, const char *text, LifeSetup overruling, Error *error);
/* "B3/S23" */
Line life_rule_name(LifeRule rule);
