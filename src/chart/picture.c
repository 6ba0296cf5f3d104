#include "chart/picture.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "chart/panel.h"

enum { WIDTH = 960, MARGIN = 32, INNER_WIDTH = WIDTH - 2 * MARGIN, GAP = 24, CHART_HEIGHT = 340 };

static const Font TITLE = {.size = 21, .paint = PAINT_INK, .bold = true};
static const Font SUBTITLE = {.size = 14, .paint = PAINT_FAINT};
static const Font HEADING = {.size = 15, .paint = PAINT_INK, .bold = true};

/* Text that grows as it is printed to. */
typedef struct {
    FILE *out;
    char *text;
    size_t size;
} PictureBuffer;

struct Picture {
    Line title;
    PictureBuffer subtitle, footnote, charts;
    int columns, column;
    double row_top, bottom; /* of the charts, which are drawn from 0 down */
};

static void buffer_open(PictureBuffer *buffer)
{
    buffer->out = memory_check(open_memstream(&buffer->text, &buffer->size));
}

static const char *buffer_text(const PictureBuffer *buffer)
{
    return memory_check(fflush(buffer->out) == 0 && !ferror(buffer->out) ? buffer->text : NULL);
}

static void buffer_close(PictureBuffer *buffer)
{
    fclose(buffer->out);
    free(buffer->text);
}

Picture *picture_new(void)
{
    Picture *picture = memory_new(1, sizeof *picture);
    picture->columns = 1;
    buffer_open(&picture->subtitle);
    buffer_open(&picture->footnote);
    buffer_open(&picture->charts);
    return picture;
}

void picture_free(Picture *picture)
{
    if (!picture)
        return;
    buffer_close(&picture->subtitle);
    buffer_close(&picture->footnote);
    buffer_close(&picture->charts);
    free(picture);
}

void picture_title(Picture *picture, const char *title)
{
    if (!*picture->title.text)
        picture->title = line_format("%s", title);
}

void picture_subtitle(Picture *picture, const char *text)
{
    if (*text)
        fprintf(picture->subtitle.out, "%s\n", text);
}

void picture_footnote(Picture *picture, const char *text)
{
    if (*text)
        fprintf(picture->footnote.out, "%s\n", text);
}

void picture_columns(Picture *picture, int columns)
{
    picture->columns = MAX(columns, 1);
    picture->column = 0;
}

ChartPanel panel_begin(Picture *picture, const char *heading)
{
    if (picture->column == 0)
        picture->row_top = picture->bottom + GAP;
    const double pitch = (double)(INNER_WIDTH + GAP) / picture->columns;
    Box box = {MARGIN + picture->column * pitch, picture->row_top, pitch - GAP, CHART_HEIGHT};
    if (heading)
        box.y += svg_paragraph(picture->charts.out, box, HEADING, heading) + 8;
    return (ChartPanel){picture->charts.out, box};
}

void panel_end(Picture *picture, const ChartPanel *panel)
{
    picture->bottom = fmax(picture->bottom, panel->box.y + panel->box.height);
    picture->column = (picture->column + 1) % picture->columns;
}

/* Returns the height of the whole. With no `out` it only measures. */
static int write_contents(FILE *out, const Picture *picture)
{
    Box rest = {MARGIN, GAP, INNER_WIDTH, 0};
    rest.y += svg_paragraph(out, rest, TITLE, picture->title.text) + 4;
    rest.y += svg_paragraph(out, rest, SUBTITLE, buffer_text(&picture->subtitle));
    if (out)
        fprintf(out, "<g transform=\"translate(0 %.0f)\">\n%s</g>\n", rest.y - 8,
                buffer_text(&picture->charts));
    rest.y += picture->bottom + 8;
    rest.y += svg_paragraph(out, rest, FONT_SMALL, buffer_text(&picture->footnote));
    return (int)rest.y + GAP;
}

void picture_write(FILE *out, const Picture *picture)
{
    const int height = write_contents(NULL, picture);
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" role=\"img\" font-family=\"sans-serif\">\n<title>",
            WIDTH, height, WIDTH, height);
    svg_escape(out, picture->title.text);
    fputs("</title>\n", out);
    svg_rect(out, (Box){0, 0, WIDTH, height}, PAINT_PAPER);
    write_contents(out, picture);
    fputs("</svg>\n", out);
}

void picture_finish(FILE *out, Picture *picture)
{
    picture_write(out, picture);
    picture_free(picture);
}
