/* A generation as a picture to take away. */
#pragma once

#include "chart/picture.h"
#include "life/format/print.h"
#include "life/study/run_log.h"

/* It tells the `ending` too, unless that is open. */
void life_svg(Picture *picture, const LifeSnapshot *snapshot, LifeEnding ending);
