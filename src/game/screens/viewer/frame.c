#include "game/screens/viewer/frame.h"

/* Up to this many turns a second, a token walks for the last part of each turn's time. */
static const double FASTEST_WALK = 4;
static const double WALK_PART = 0.45;

/* The move that leads to the offer is told as it would go with a pass. */
static void show_question(Frame *frame)
{
    Match passed = *frame->match;
    frame->turn = match_turn(&passed, CHOICE_PASS);
    frame->tokens[frame->question.offer.seat] = frame->question.offer.square;
}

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

uint32_t frame_turns_to_point(const Frame *frame, size_t point)
{
    const uint64_t length = history_length(&frame->viewer->history);
    return (uint32_t)(length * point / MAX(frame->points - 1, 1));
}

static void recall_balances(Frame *frame)
{
    const History *history = &frame->viewer->history;
    const uint32_t length = history_length(history);
    frame->points = (size_t)MIN(length + 1, HISTORY_POINTS);
    MatchSnapshot snapshot = history->now;
    for (size_t i = 0; i < frame->points; i++) {
        uint32_t played = frame_turns_to_point(frame, i);
        /* In a very long match the nearest checkpoint is near enough, and costs nothing. */
        if (played < length && length / HISTORY_POINTS > history->spacing)
            played -= played % history->spacing;
        history_recall(history, history->first_turn + played, &snapshot);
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
        show_question(frame);
    } else {
        show_walk(frame);
    }
    recall_balances(frame);
}
