#include "tui/batch_controls.h"

#include "base/figure.h"
#include "base/language.h"
#include "tui/app.h"
#include "tui/chart.h"

const Binding BATCH_KEYS[] = {
    {ACTION_MORE, {'m'}, N_("play more"), N_("make the batch ten times as large")},
    {ACTION_NEW, {'n'}, N_("new batch"), N_("a new batch, with a fresh seed")},
    {0},
};

void batch_controls_bind(const BackgroundBatch *batch, Keymap *keymap)
{
    static const Binding stop[] = {
        {ACTION_PLAY, {' ', K_ESCAPE}, N_("stop"), N_("stop, and keep the results so far")}, {0}};
    static const Binding resume[] = {
        {ACTION_PLAY, {' '}, N_("resume"), N_("play the rest of the batch")}, {0}};
    if (batch->done < batch->goal)
        keymap_add(keymap, batch->playing ? stop : resume);
}

bool batch_controls_act(BackgroundBatch *batch, App *app, Action action)
{
    if (action == ACTION_PLAY && batch->playing)
        background_batch_stop(batch);
    else if (action == ACTION_PLAY)
        background_batch_extend(batch, batch->goal);
    else if (action == ACTION_MORE && !background_batch_more(batch))
        app_notify(app, _("The batch is as large as it can be."));
    return action == ACTION_PLAY || action == ACTION_MORE;
}

Seconds batch_controls_tick(BackgroundBatch *batch)
{
    background_batch_wake(batch);
    background_batch_poll(batch);
    return batch->playing ? 2 * TICK_FRAME : TICK_NEVER;
}

void batch_controls_draw(const BackgroundBatch *batch, Canvas *canvas, Rect *row)
{
    if (batch->done == batch->goal)
        return;
    const Line status =
        line_format(batch->playing ? _("playing: %s of %s") : _("stopped at %s of %s"),
                    figure_percent(batch->progress, 0).text, figure_count(batch->goal).text);
    canvas_put_right(canvas, row, batch->playing ? STYLE_ACCENT : STYLE_WARNING, status.text);
    const Rect bar = rect_inset(rect_take_right(row, row->width / 3), 1, 0);
    canvas_fill(canvas, bar, STYLE_MUTED, "░");
    chart_bar(canvas, bar, STYLE_ACCENT, batch->progress);
}
