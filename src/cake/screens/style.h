/* How each kind of agent looks, on every screen. */
#pragma once

#include "cake/model/settings.h"
#include "chart/style.h"

static inline Style cake_style(CakeKind kind)
{
    /* Blue, green and orange. */
    return style_series((const int[]){0, 2, 1}[kind]);
}

/* Heavier with the appetite, so that regions stand out without colour. */
static inline const char *cake_symbol(CakeKind kind)
{
    static const char *const symbols[] = {".", "o", "#"};
    return symbols[kind];
}
