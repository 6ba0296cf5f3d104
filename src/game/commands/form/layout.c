/* Drawing the form: its rows on the left, the preview on the right, and words underneath. */
#include <string.h>

#include "base/language.h"
#include "base/parse.h"
#include "game/commands/form/state.h"
#include "tui/header.h"
#include "tui/page.h"

enum {
    SECTION_WIDTH = 10,
    ARROW_WIDTH = 2,
    LIST_WIDTH = 46,
    WIDE_LIST_WIDTH = 66,
    GAP = 2,
    PREVIEW_WIDTH = 30,
    SENTENCE_ROWS = 2,
    MOST_WORDS_ROWS = 4,
    LEAST_CHOICES_ROWS = 14,
    CHOICE_WIDTH = 21,
};

static bool begins_section(const Form *form, int index)
{
    return index > 0 && form->rows[index].section != form->rows[index - 1].section;
}

static bool has_arrows(const FormRow *row)
{
    const Binding *const *keys = row->kind->keys;
    return keys[0]->action == FORM_PREVIOUS || (keys[1] && keys[1]->action == FORM_PREVIOUS);
}

static void draw_value(const FormRow *row, Canvas *canvas, Rect line, bool chosen)
{
    const Rect less = rect_take_left(&line, ARROW_WIDTH);
    const Line value = text_fit(row->value.text, line.width - ARROW_WIDTH);
    canvas_put(canvas, &line,
               chosen         ? STYLE_SELECTED
               : row->changed ? STYLE_ACCENT
                              : STYLE_PLAIN,
               value.text);
    if (!chosen || !has_arrows(row))
        return;
    canvas_text(canvas, less, STYLE_ACCENT, "◂");
    canvas_hotspot(canvas, less, FORM_PREVIOUS, 0);
    canvas_hotspot(canvas, canvas_put(canvas, &line, STYLE_ACCENT, " ▸"), FORM_NEXT, 0);
}

static void draw_row(const Form *form, Canvas *canvas, Rect line, int index)
{
    const FormRow *row = &form->rows[index];
    const bool chosen = index == form->scroll.cursor;
    canvas_hotspot(canvas, line, FORM_CHOOSE, index);
    const Rect section = rect_take_left(&line, SECTION_WIDTH);
    if (row->section && (index == 0 || begins_section(form, index)))
        canvas_text(canvas, section, STYLE_STRONG, _(row->section));
    if (!row->label.text[0]) {
        canvas_text(canvas, line, chosen ? STYLE_SELECTED : STYLE_ACCENT, row->value.text);
        return;
    }
    Style style = row->label_style;
    style.bold = chosen;
    canvas_text(canvas, rect_take_left(&line, (2 * line.width + 3) / 5), style, row->label.text);
    draw_value(row, canvas, line, chosen);
}

/* Where all the rows fit, a blank line parts the sections. */
static int spaced_height(const Form *form)
{
    int lines = 0;
    for (int index = 0; index < (int)form->row_count; index++)
        lines += 1 + begins_section(form, index);
    return lines;
}

static void draw_list(Form *form, Canvas *canvas, Rect area)
{
    const int rows = (int)form->row_count;
    const bool spaced = spaced_height(form) <= area.height;
    scroll_frame_list(&form->scroll, canvas, &area, rows);
    for (int index = form->scroll.first; index < rows && area.height > 0; index++) {
        rect_take_top(&area, spaced && begins_section(form, index));
        draw_row(form, canvas, rect_take_top(&area, 1), index);
    }
}

static void draw_at_foot(Canvas *canvas, Rect *area, Style style, const char *text, int least_rows)
{
    const int needed = text_wrapped_height(text, area->width);
    const int most = MAX(MOST_WORDS_ROWS, area->height / 5);
    Rect words = rect_take_bottom(area, CLAMP(needed, least_rows, most));
    canvas_paragraph(canvas, &words, style, text);
}

static void draw_sentence(const Form *form, Canvas *canvas, Rect *area)
{
    const bool remarks = form->remark.text[0];
    draw_at_foot(canvas, area, remarks ? STYLE_WARNING : STYLE_PLAIN,
                 remarks ? form->remark.text : form->rows[form->scroll.cursor].sentence.text,
                 SENTENCE_ROWS);
    canvas_fill(canvas, rect_take_bottom(area, 1), STYLE_MUTED, "─");
}

/* In place of the sentence, where there is room: that, and every choice of the chosen row. */
static void draw_choices(const Form *form, Canvas *canvas, Rect area)
{
    const FormRow *row = &form->rows[form->scroll.cursor];
    const bool remarks = form->remark.text[0];
    canvas_fill(canvas, rect_take_top(&area, 1), STYLE_MUTED, "─");
    canvas_paragraph(canvas, &area, remarks ? STYLE_WARNING : STYLE_STRONG,
                     remarks ? form->remark.text : row->sentence.text);
    Page page = {canvas, area, .row = 1};
    const char *rest = row->choices.text;
    for (Line name, meaning; parse_item(&rest, '\t', &name) && parse_item(&rest, '\n', &meaning);)
        page_entry(&page, strstr(name.text, "●") ? STYLE_ACCENT : STYLE_PLAIN, name.text,
                   CHOICE_WIDTH, meaning.text[0] ? meaning.text : "\n");
}

void form_draw(Form *form, Canvas *canvas, Rect area)
{
    const Rect header = rect_take_top(&area, 1);
    area = rect_inset(area, 1, area.height > 30);
    draw_at_foot(canvas, &area, STYLE_MUTED,
                 form->command_line
                     ? line_format("$ %s", form->command_line).text
                     : _("No command gives these settings: the board or a script is in no file."),
                 1);
    const bool roomy = area.height >= spaced_height(form) + LEAST_CHOICES_ROWS;
    if (!roomy)
        draw_sentence(form, canvas, &area);

    const int width = CLAMP(area.width * 2 / 5, LIST_WIDTH, WIDE_LIST_WIDTH);
    /* The answers are those of the line-up's whole games, so they may not apply. */
    const bool previews = form_has_lineup(form) && !form_has_position(form) &&
                          area.width >= width + GAP + PREVIEW_WIDTH;
    /* With no room for the preview, the header gives the answer that matters most. */
    header_draw(canvas, header, form->command ? _(form->command->summary) : _("setup"),
                form->command || previews ? "" : form_winner(&form->answers).text);
    Rect left = rect_take_left(&area, previews ? width : area.width);
    draw_list(form, canvas, rect_take_top(&left, roomy ? spaced_height(form) + 1 : left.height));
    if (roomy)
        draw_choices(form, canvas, left);
    rect_take_left(&area, GAP);
    if (previews)
        form_draw_preview(form, canvas, area);
}
