#include "game/study/history.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"

enum { MOST_CHECKPOINTS = 4096, LEAST_SPACING = 32, TURNS_AT_A_TIME = 100000 };

void replay_start(Replay *replay, const Match *match)
{
    const Settings *settings = match->settings;
    const uint32_t most_turns = settings->limit * settings->lineup.count;
    *replay = (Replay){.now.match = *match,
                       .person = NOBODY,
                       .spacing = MAX(most_turns / MOST_CHECKPOINTS + 1, LEAST_SPACING)};
    lineup_find(&settings->lineup, TRAIT_HUMAN, &replay->person);
    replay->checkpoints = memory_new(most_turns / replay->spacing + 1, sizeof(Position));
    replay->checkpoints[replay->checkpoint_count++] = replay->now;
}

void replay_free(Replay *replay)
{
    free(replay->checkpoints);
    free(replay->decisions);
    *replay = (Replay){.person = NOBODY};
}

/* How many decisions were made before `turn`. */
static size_t decisions_before(const Replay *replay, uint32_t turn)
{
    size_t low = 0;
    for (size_t high = replay->decision_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (replay->decisions[middle].turn < turn)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Choice choice_at(const Replay *replay, uint32_t turn)
{
    const size_t index = decisions_before(replay, turn);
    const bool made = index < replay->decision_count && replay->decisions[index].turn == turn;
    return made ? replay->decisions[index].choice : CHOICE_STRATEGY;
}

static void advance(const Replay *replay, Position *position)
{
    Match *match = &position->match;
    if (match->waiting == 0)
        position->round_start = match->turn;
    const Turn turn = position->last = match_turn(match, choice_at(replay, match->turn + 1));
    position->landings[turn.square]++;
    position->earned[turn.square] += turn.received;
    if (turn.deed == DEED_BUY)
        position->latest[MILESTONE_PURCHASE] = turn.number;
    if (turn.bankrupt) {
        position->latest[MILESTONE_BANKRUPTCY] = turn.number;
        position->out_round[turn.seat] = turn.round;
    }
}

static Question question_at(const Replay *replay, const Match *match)
{
    if (match->ending != ENDING_NONE || match->players[match_next_seat(match)] != replay->person)
        return (Question){.open = false};
    Match trial = *match;
    Question question = {.turn = match_turn(&trial, CHOICE_PASS),
                         .before = choice_at(replay, match->turn + 1)};
    question.open = question.turn.deed == DEED_DECLINE;
    question.blocks = question.open && question.before == CHOICE_STRATEGY &&
                      question.turn.number >= replay->asks_from;
    return question;
}

Question replay_question(const Replay *replay)
{
    return question_at(replay, &replay->now.match);
}

bool replay_look_ahead(const Replay *replay, Position *position)
{
    if (position->match.ending != ENDING_NONE ||
        (replay->person != NOBODY && question_at(replay, &position->match).blocks))
        return false;
    advance(replay, position);
    return true;
}

/* Starts from the last checkpoint up to `turn`, unless the position is nearer already. */
static void wind_near(const Replay *replay, uint64_t turn, Position *position)
{
    const Position *checkpoint =
        &replay->checkpoints[MIN(turn / replay->spacing, replay->checkpoint_count - 1)];
    if (position->match.turn > turn || position->match.turn < checkpoint->match.turn)
        *position = *checkpoint;
}

void replay_recall(const Replay *replay, uint32_t turn, Position *position)
{
    wind_near(replay, turn, position);
    while (position->match.turn < turn)
        advance(replay, position);
}

bool replay_approach(Replay *replay, uint64_t turn)
{
    Position *now = &replay->now;
    wind_near(replay, turn, now);
    for (int played = 0; played < TURNS_AT_A_TIME && now->match.turn < turn; played++) {
        if (!replay_look_ahead(replay, now))
            return false;
        if (now->match.turn == replay->checkpoint_count * replay->spacing)
            replay->checkpoints[replay->checkpoint_count++] = *now;
    }
    return true;
}

uint32_t replay_find(const Replay *replay, Milestone milestone, bool forward)
{
    const uint32_t turn = replay->now.match.turn;
    Position position = replay->now;
    if (!forward) {
        replay_recall(replay, MAX(turn, 1) - 1, &position);
        return position.latest[milestone];
    }
    while (position.latest[milestone] <= turn)
        if (!replay_look_ahead(replay, &position))
            return position.match.ending == ENDING_NONE ? position.match.turn : 0;
    return position.match.turn;
}

static void forget_later_checkpoints(Replay *replay)
{
    replay->checkpoint_count = replay->now.match.turn / replay->spacing + 1;
}

void replay_seat(Replay *replay, Player player)
{
    replay->person = player;
    replay->asks_from = replay->now.match.turn + 1;
    /* A jump to one of them would pass over the questions on the way. */
    forget_later_checkpoints(replay);
}

void replay_decide(Replay *replay, Choice choice)
{
    const uint32_t turn = replay->now.match.turn + 1;
    if (choice != choice_at(replay, turn)) {
        const size_t kept = decisions_before(replay, turn);
        replay->decisions = memory_resize(replay->decisions, kept + 1, sizeof(Decision));
        replay->decisions[kept] = (Decision){turn, choice};
        replay->decision_count = kept + 1;
        replay->asks_from = MIN(replay->asks_from, turn);
        forget_later_checkpoints(replay);
    }
    replay_approach(replay, turn);
}
