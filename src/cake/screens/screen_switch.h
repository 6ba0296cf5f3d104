/* The way from one of the cake's screens to another, so that neither knows the other. */
#pragma once

#include "cake/study/batch.h"
#include "tui/screen.h"

typedef struct {
    void (*follow)(void *context, App *app, const CakePlan *plan);
    void *context;
} CakeScreenSwitch;
