#include "tui/failure_box.h"

#include "base/language.h"
#include "io/prose.h"

enum { MOST_COMMAND_ROWS = 3 };

void failure_box_draw(FailureBox *box, Canvas *canvas, Rect area)
{
    if (failure_pending()) {
        failure_free(box->latest);
        *box = (FailureBox){failure_take(), true};
    }
    const int width = area.width - 4;
    if (!box->open || width < 1)
        return;
    const Failure *failure = box->latest;
    const Line advice = text_wrapped_height(failure->command, width) <= MOST_COMMAND_ROWS
                            ? line_format("%s\n%s", failure_introduction(), failure->command)
                            : line_format("%s", _("When you quit, banco prints a command that "
                                                  "shows it happening."));
    const int rows =
        text_wrapped_height(failure->message.text, width) + text_wrapped_height(advice.text, width);
    const Rect frame = rect_take_bottom(&area, rows + 2);
    canvas_fill(canvas, frame, STYLE_PLAIN, " ");
    Rect inside = rect_inset(canvas_box(canvas, frame, STYLE_ACCENT, _("Error")), 1, 0);
    canvas_paragraph(canvas, &inside, STYLE_ACCENT, failure->message.text);
    canvas_paragraph(canvas, &inside, STYLE_PLAIN, advice.text);
}

void failure_box_end(FailureBox *box)
{
    if (box->latest)
        prose_tell_failure(box->latest);
    failure_free(box->latest);
    *box = (FailureBox){.latest = NULL};
    /* Work that was stopped on the way out may have left one. */
    failure_free(failure_take());
}
