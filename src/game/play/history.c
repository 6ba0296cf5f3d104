#include "game/play/history.h"

#include <stdlib.h>

#include "base/failure.h"
#include "base/macros.h"
#include "base/memory.h"
#include "game/model/position.h"

enum { MOST_CHECKPOINTS = 4096, LEAST_SPACING = 32, TURNS_AT_A_TIME = 100000 };

MatchRecord record_new(const Settings *settings, uint64_t game, GivenDraws draws)
{
    MatchRecord record = {*settings, game, draws, .person = NOBODY,
                          .turn = settings->start ? settings->start->turns_played : 0};
    lineup_find(&settings->lineup, CONDITION_HUMAN, &record.person);
    return record;
}

static MatchRecord record_copy(const MatchRecord *record)
{
    MatchRecord copy = *record;
    copy.decisions = NULL;
    copy.decision_count = 0;
    for (size_t i = 0; i < record->decision_count; i++)
        APPEND(copy.decisions, copy.decision_count, record->decisions[i]);
    return copy;
}

void record_free(MatchRecord *record)
{
    free(record->decisions);
    record->decisions = NULL;
    record->decision_count = 0;
}

bool record_matches(const MatchRecord *one, const MatchRecord *other)
{
    bool same = one->game == other->game && one->settings.start == other->settings.start &&
                one->draws.dice_count == other->draws.dice_count &&
                one->draws.coin_count == other->draws.coin_count &&
                one->decision_count == other->decision_count;
    for (size_t i = 0; same && i < one->decision_count; i++)
        same = one->decisions[i].turn == other->decisions[i].turn &&
               one->decisions[i].choice == other->decisions[i].choice &&
               one->decisions[i].skipped == other->decisions[i].skipped;
    return same;
}

void history_start(History *history, const MatchRecord *record)
{
    const uint32_t most_turns = record->settings.limit * record->settings.lineup.count;
    *history = (History){record_copy(record),
                         .spacing = MAX(most_turns / MOST_CHECKPOINTS + 1, LEAST_SPACING)};
    match_start(&history->now.match, &history->record.settings, record->game, record->draws);
    history->first_turn = history->now.round_start = history->now.match.turn;
    history->checkpoints = memory_new(most_turns / history->spacing + 1, sizeof(MatchSnapshot));
    history->checkpoints[history->checkpoint_count++] = history->now;
}

void history_free(History *history)
{
    free(history->checkpoints);
    history->checkpoints = NULL;
    record_free(&history->record);
}

MatchRecord history_record(const History *history)
{
    MatchRecord record = record_copy(&history->record);
    record.turn = history->now.match.turn;
    return record;
}

/* How many decisions were made before `turn`. */
static size_t decisions_before(const History *history, uint32_t turn)
{
    size_t low = 0;
    for (size_t high = history->record.decision_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (history->record.decisions[middle].turn < turn)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Decision history_decision_at(const History *history, uint32_t turn)
{
    const MatchRecord *record = &history->record;
    const size_t index = decisions_before(history, turn);
    const bool made = index < record->decision_count && record->decisions[index].turn == turn;
    return made ? record->decisions[index] : (Decision){turn, .choice = CHOICE_STRATEGY};
}

/* Sets aside a failure that is pending from elsewhere, which would keep a script from running. */
static Turn play_turn(Match *match, Choice choice)
{
    Failure *earlier = failure_take();
    const Turn turn = match_turn(match, choice);
    Failure *own = failure_take();
    failure_raise(earlier);
    failure_raise(own);
    return turn;
}

static void advance(const History *history, MatchSnapshot *snapshot)
{
    Match *match = &snapshot->match;
    if (match->waiting == 0)
        snapshot->round_start = match->turn;
    const GivenDraws before = match->draws;
    const Choice choice = history_decision_at(history, match->turn + 1).choice;
    const Turn turn = snapshot->last = play_turn(match, choice);
    snapshot->landings[turn.square]++;
    snapshot->earned[turn.square] += turn.received;
    if (before.dice_count > 0 && match->draws.dice_count == 0)
        snapshot->last_given_die = turn.number;
    if (before.coin_count > 0 && match->draws.coin_count == 0)
        snapshot->last_given_coin = turn.number;
    if (turn.action == TURN_BUY)
        snapshot->latest[MILESTONE_PURCHASE] = turn.number;
    if (turn.bankrupt) {
        snapshot->latest[MILESTONE_BANKRUPTCY] = turn.number;
        snapshot->out_round[turn.seat] = turn.round;
    }
}

static Question question_at(const History *history, const Match *match)
{
    if (match->ending != ENDING_NONE ||
        match->players[match_next_seat(match)] != history->record.person)
        return (Question){.open = false};
    Question question = {.offer = match_offer(match, match_next_die(match)),
                         .before = history_decision_at(history, match->turn + 1)};
    question.open = question.offer.affordable;
    question.blocks = question.open && question.before.choice == CHOICE_STRATEGY &&
                      match->turn + 1 >= history->record.asks_from;
    return question;
}

Question history_question(const History *history)
{
    return question_at(history, &history->now.match);
}

bool history_look_ahead(const History *history, MatchSnapshot *snapshot)
{
    if (snapshot->match.ending != ENDING_NONE ||
        (history->record.person != NOBODY && question_at(history, &snapshot->match).blocks))
        return false;
    if (!lineup_has_script(&snapshot->match.settings->lineup)) {
        advance(history, snapshot);
        return true;
    }
    MatchSnapshot next = *snapshot;
    advance(history, &next);
    if (!next.last.script_failed)
        *snapshot = next;
    return !next.last.script_failed;
}

uint32_t history_length(const History *history)
{
    return history->now.match.turn - history->first_turn;
}

/* Starts from the last checkpoint up to `turn`, unless the snapshot is nearer already. */
static void wind_near(const History *history, uint64_t turn, MatchSnapshot *snapshot)
{
    const uint64_t since_first = turn - MIN(turn, history->first_turn);
    const MatchSnapshot *checkpoint =
        &history->checkpoints[MIN(since_first / history->spacing, history->checkpoint_count - 1)];
    if (snapshot->match.turn > turn || snapshot->match.turn < checkpoint->match.turn)
        *snapshot = *checkpoint;
}

void history_recall(const History *history, uint32_t turn, MatchSnapshot *snapshot)
{
    wind_near(history, turn, snapshot);
    while (snapshot->match.turn < turn)
        advance(history, snapshot);
}

bool history_approach(History *history, uint64_t turn)
{
    MatchSnapshot *now = &history->now;
    wind_near(history, turn, now);
    for (int played = 0; played < TURNS_AT_A_TIME && now->match.turn < turn; played++) {
        if (!history_look_ahead(history, now))
            return false;
        if (history_length(history) == history->checkpoint_count * history->spacing)
            history->checkpoints[history->checkpoint_count++] = *now;
    }
    return turn >= history->first_turn;
}

void history_wind(History *history, uint64_t turn)
{
    while (history->now.match.turn != turn && history_approach(history, turn)) {
    }
}

const Match *history_first(const History *history)
{
    return &history->checkpoints[0].match;
}

uint32_t history_previous(const History *history, Milestone milestone)
{
    MatchSnapshot snapshot = history->now;
    history_recall(history, MAX(snapshot.match.turn, 1) - 1, &snapshot);
    return snapshot.latest[milestone];
}

SearchResult history_search(const History *history, Milestone milestone, MatchSnapshot *scout)
{
    for (int played = 0; played < TURNS_AT_A_TIME; played++) {
        if (!history_look_ahead(history, scout))
            return scout->match.ending == ENDING_NONE ? SEARCH_FOUND : SEARCH_FAILED;
        if (scout->latest[milestone] == scout->match.turn)
            return SEARCH_FOUND;
    }
    return SEARCH_GOES_ON;
}

static void forget_later_checkpoints(History *history)
{
    history->checkpoint_count = history_length(history) / history->spacing + 1;
}

void history_seat(History *history, Player player)
{
    history->record.person = player;
    history->record.asks_from = history->now.match.turn + 1;
    /* A jump to one of them would pass over the questions on the way. */
    forget_later_checkpoints(history);
}

/* As `asks_from`, it is after the last turn of any match. */
static const uint32_t NEVER_ASKS = MAX_LIMIT * MAX_PLAYERS + 1;

void history_lend(History *history, Player player)
{
    history->record.person = player;
    history->record.asks_from = NEVER_ASKS;
}

bool history_is_lent(const History *history)
{
    return history->record.person != NOBODY && history->record.asks_from == NEVER_ASKS;
}

void history_end_loan(History *history)
{
    if (!history_is_lent(history))
        return;
    Player human = NOBODY;
    lineup_find(&history->record.settings.lineup, CONDITION_HUMAN, &human);
    history_seat(history, human);
}

void history_decide(History *history, Choice choice, bool skipped)
{
    MatchRecord *record = &history->record;
    const uint32_t turn = history->now.match.turn + 1;
    const size_t index = decisions_before(history, turn);
    history_end_loan(history);
    if (choice != history_decision_at(history, turn).choice) {
        record->decisions = memory_grow(record->decisions, index, sizeof(Decision));
        record->decision_count = index + 1;
        record->asks_from = MIN(record->asks_from, turn);
        forget_later_checkpoints(history);
    }
    record->decisions[index] = (Decision){turn, choice, skipped};
    history_approach(history, turn);
}
