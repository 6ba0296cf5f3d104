#include "game/watch/screen/frame.h"

/* Up to this many turns a second, a token walks for the last part of each turn's time. */
static const double FASTEST_WALK = 4;
static const double WALK_PART = 0.45;

static void show_walk(Frame *frame)
{
    const Playback *playback = &frame->viewer->playback;
    const double progress = (playback->owed - (1 - WALK_PART)) / WALK_PART;
    MatchSnapshot next = frame->viewer->history.now;
    if (!playback->playing || playback->speed > FASTEST_WALK || progress < 0 ||
        !history_look_ahead(&frame->viewer->history, &next))
        return;
    frame->walking = true;
    frame->turn = next.last;
    frame->turn.square = (next.last.from + 1 + (int)(progress * next.last.die)) % SQUARES;
}

static void recall_curve(Frame *frame)
{
    const Viewer *viewer = frame->viewer;
    curve_start(&frame->curve, &viewer->history);
    forecast_fill_curve(&viewer->forecast, &viewer->history, &frame->curve);
    for (Player player = 0; player < viewer->roster.count; player++)
        for (size_t point = 0; point < frame->curve.count; point++)
            frame->highest = fmax(frame->highest, frame->curve.balances[player][point]);
}

void frame_compose(Frame *frame, const Viewer *viewer)
{
    const MatchSnapshot *now = &viewer->history.now;
    *frame = (Frame){.viewer = viewer,
                     .match = &now->match,
                     .question = history_question(&viewer->history),
                     .turn = now->last,
                     .highest = 1,
                     .chosen = NOBODY};
    frame->question.open = viewer_asks(viewer);
    if (frame->question.open) {
        /* The move that leads to the offer is told as it would go with a pass. */
        Match passed = now->match;
        frame->turn = match_turn(&passed, CHOICE_PASS);
    } else {
        show_walk(frame);
    }
    if (!frame->question.open && !frame->walking)
        frame->paid = frame->turn;
    frame->marked = frame->turn.number > 0 ? frame->turn.seat : NOBODY;
    recall_curve(frame);
}
