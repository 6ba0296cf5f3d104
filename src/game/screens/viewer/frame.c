#include "game/screens/viewer/frame.h"

/* Up to this many turns a second, a token walks for the last part of each turn's time. */
static const double FASTEST_WALK = 4;
static const double WALK_PART = 0.45;

static void show_walk(Scene *scene)
{
    const Playback *playback = &scene->viewer->playback;
    const double progress = (playback->owed - (1 - WALK_PART)) / WALK_PART;
    Position next = scene->viewer->replay.now;
    if (!playback->playing || playback->speed > FASTEST_WALK || progress < 0 ||
        !replay_look_ahead(&scene->viewer->replay, &next))
        return;
    scene->walking = true;
    scene->turn = next.last;
    scene->tokens[next.last.seat] =
        (next.last.from + 1 + (int)(progress * next.last.die)) % SQUARES;
}

static void recall_balances(Scene *scene)
{
    const Replay *replay = &scene->viewer->replay;
    const uint64_t now = scene->match->turn;
    scene->points = (size_t)MIN(now + 1, HISTORY_POINTS);
    Position position = replay->now;
    for (size_t i = 0; i < scene->points; i++) {
        uint32_t turn = (uint32_t)(now * i / MAX(scene->points - 1, 1));
        /* In a very long match the nearest checkpoint is near enough, and costs nothing. */
        if (turn < now && now / HISTORY_POINTS > replay->spacing)
            turn -= turn % replay->spacing;
        replay_recall(replay, turn, &position);
        for (Seat seat = 0; seat < scene->viewer->roster.count; seat++) {
            const double balance =
                match_is_in(&position.match, seat) ? (double)position.match.balance[seat] : NAN;
            scene->balances[position.match.players[seat]][i] = balance;
            scene->highest = fmax(scene->highest, balance);
        }
    }
}

void scene_compose(Scene *scene, const Viewer *viewer)
{
    const Position *now = &viewer->replay.now;
    *scene = (Scene){.viewer = viewer,
                     .match = &now->match,
                     .question = replay_question(&viewer->replay),
                     .turn = now->last,
                     .highest = 1};
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++)
        scene->tokens[seat] = now->match.square[seat];
    /* A match that is playing does not stop to ask again. */
    scene->question.open &= scene->question.blocks || !viewer->playback.playing;
    if (scene->question.open) {
        scene->turn = scene->question.turn;
        scene->tokens[scene->turn.seat] = scene->turn.square;
    } else {
        show_walk(scene);
    }
    recall_balances(scene);
}
