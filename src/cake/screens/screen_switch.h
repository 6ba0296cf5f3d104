/* The way from one of the cake's two screens to the other, so that neither knows the other. */
#pragma once

#include "cake/study/batch.h"
#include "tui/screen.h"

typedef struct {
    void (*follow)(void *context, App *app, const CakePlan *plan);
    void *context;
} CakeScreenSwitch;
