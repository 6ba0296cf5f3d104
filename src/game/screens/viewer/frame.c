#include "game/screens/viewer/frame.h"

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
    frame->tokens[next.last.seat] =
        (next.last.from + 1 + (int)(progress * next.last.die)) % SQUARES;
}

static void recall_balances(Frame *frame)
{
    const History *history = &frame->viewer->history;
    const uint64_t now = frame->match->turn;
    frame->points = (size_t)MIN(now + 1, HISTORY_POINTS);
    MatchSnapshot snapshot = history->now;
    for (size_t i = 0; i < frame->points; i++) {
        uint32_t turn = (uint32_t)(now * i / MAX(frame->points - 1, 1));
        /* In a very long match the nearest checkpoint is near enough, and costs nothing. */
        if (turn < now && now / HISTORY_POINTS > history->spacing)
            turn -= turn % history->spacing;
        history_recall(history, turn, &snapshot);
        for (Seat seat = 0; seat < frame->viewer->roster.count; seat++) {
            const double balance =
                match_is_in(&snapshot.match, seat) ? (double)snapshot.match.balance[seat] : NAN;
            frame->balances[snapshot.match.players[seat]][i] = balance;
            frame->highest = fmax(frame->highest, balance);
        }
    }
}

void frame_compose(Frame *frame, const Viewer *viewer)
{
    const MatchSnapshot *now = &viewer->history.now;
    *frame = (Frame){.viewer = viewer,
                     .match = &now->match,
                     .question = history_question(&viewer->history),
                     .turn = now->last,
                     .highest = 1};
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++)
        frame->tokens[seat] = now->match.square[seat];
    /* A match that is playing does not stop to ask again. */
    frame->question.open &= frame->question.blocks || !viewer->playback.playing;
    if (frame->question.open) {
        frame->turn = frame->question.turn;
        frame->tokens[frame->turn.seat] = frame->turn.square;
    } else {
        show_walk(frame);
    }
    recall_balances(frame);
}
