/* A picture to take away: a title, one or more charts and a footnote, written as SVG that needs no
 * script, font or link. Each kind of chart has a header here, with its data and the function that
 * adds it. A chart is drawn as it is added, so its data need not outlive the call. */
#pragma once

#include <stdio.h>

typedef struct Picture Picture;

Picture *picture_new(void);
void picture_free(Picture *picture);

/* All text is wrapped to fit. The title states the finding, as a sentence; the first that is
 * given stays. */
void picture_title(Picture *picture, const char *title);
/* Each call of these two adds a paragraph. The footnote gives the seed and the settings. */
void picture_subtitle(Picture *picture, const char *text);
void picture_footnote(Picture *picture, const char *text);

/* The charts added from now on stand `columns` abreast, on a new row. At first it is 1. */
void picture_columns(Picture *picture, int columns);

void picture_write(FILE *out, const Picture *picture);
/* Writes the picture and frees it. */
void picture_finish(FILE *out, Picture *picture);
