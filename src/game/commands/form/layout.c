/* Drawing the form: its rows on the left, the preview on the right, and words underneath. */
#include "base/language.h"
#include "game/commands/form/state.h"
#include "tui/header.h"

enum {
    SECTION_WIDTH = 10,
    ARROW_WIDTH = 2,
    LIST_WIDTH = 47,
    WIDE_LIST_WIDTH = 60,
    GAP = 2,
    PREVIEW_WIDTH = 29,
    SENTENCE_ROWS = 2,
    MOST_WORDS_ROWS = 4,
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
    canvas_text(canvas, rect_take_left(&line, 2 * line.width / 5), style, row->label.text);
    draw_value(row, canvas, line, chosen);
}

/* Where all the rows fit, a blank line parts the sections. */
static void draw_list(Form *form, Canvas *canvas, Rect area)
{
    const int rows = (int)form->row_count;
    int gaps = 0;
    for (int index = 0; index < rows; index++)
        gaps += begins_section(form, index);
    const bool spaced = rows + gaps <= area.height;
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
    /* The last row ends in an ellipsis if there is more. */
    for (Line row; words.height > 1 && text_wrap(&text, words.width, &row);)
        canvas_text(canvas, rect_take_top(&words, 1), style, row.text);
    canvas_text(canvas, words, style, text);
}

void form_draw(Form *form, Canvas *canvas, Rect area)
{
    header_draw(canvas, rect_take_top(&area, 1), form->command ? form->command->name : _("setup"),
                form->command ? _(form->command->summary) : "");
    area = rect_inset(area, 1, 0);
    const bool tall = area.height > 30;
    rect_take_top(&area, tall);
    rect_take_bottom(&area, tall);
    draw_at_foot(canvas, &area, STYLE_MUTED,
                 form->command_line
                     ? line_format("$ %s", form->command_line).text
                     : _("No command gives these settings: the board or a script is in no file."),
                 1);
    rect_take_bottom(&area, tall);
    const bool remarks = form->remark.text[0];
    draw_at_foot(canvas, &area, remarks ? STYLE_WARNING : STYLE_PLAIN,
                 remarks ? form->remark.text : form->rows[form->scroll.cursor].sentence.text,
                 SENTENCE_ROWS);
    canvas_fill(canvas, rect_take_bottom(&area, 1), STYLE_MUTED, "─");

    const int width = CLAMP(area.width * 2 / 5, LIST_WIDTH, WIDE_LIST_WIDTH);
    const bool previews = area.width >= width + GAP + PREVIEW_WIDTH;
    draw_list(form, canvas, rect_take_left(&area, previews ? width : area.width));
    rect_take_left(&area, GAP);
    if (previews)
        form_draw_preview(form, canvas, area);
}
