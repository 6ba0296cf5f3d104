/* A batch as a picture. */
#pragma once

#include "chart/picture.h"
#include "game/batch/why/explanation.h"

/* A set of these says what it shows. The first in it gives the title. */
enum { PICTURE_WINS = 1, PICTURE_LUCK = 2, PICTURE_WHY = 4, PICTURE_SQUARES = 8 };

/* The runs, the accounts and the worths are read only for the parts that show them. */
void batch_picture(Picture *picture, const BatchResults *batch, uint64_t asked, unsigned parts);
