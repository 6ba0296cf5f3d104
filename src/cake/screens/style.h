/* How each kind of agent looks, on every screen. */
#pragma once

#include "cake/format/charts.h"

/* Heavier with the appetite, so that regions stand out without colour. */
static inline const char *cake_symbol(CakeKind kind)
{
    static const char *const symbols[] = {".", "o", "#"};
    return symbols[kind];
}
