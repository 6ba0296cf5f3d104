#include "game/play/record.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/model/position.h"

static Decision *copy_decisions(const Decision *decisions, size_t count)
{
    return count == 0
               ? NULL
               : memcpy(memory_new(count, sizeof *decisions), decisions, count * sizeof *decisions);
}

MatchRecord record_new(const Settings *settings, uint64_t game, GivenDraws draws)
{
    MatchRecord record = {.settings = *settings,
                          .game = game,
                          .draws = draws,
                          .person = NOBODY,
                          .turn = settings->start ? settings->start->turns_played : 0};
    lineup_find(&settings->lineup, CONDITION_HUMAN, &record.person);
    return record;
}

MatchRecord record_of(const History *history)
{
    const Match *first = history_first(history);
    return (MatchRecord){.settings = *first->settings,
                         .game = first->game,
                         .draws = first->draws,
                         .decisions = copy_decisions(history->decisions, history->decision_count),
                         .decision_count = history->decision_count,
                         .person = history->person,
                         .asks_from = history->asks_from,
                         .turn = history->now.match.turn};
}

MatchRecord record_copy(const MatchRecord *record)
{
    MatchRecord copy = *record;
    copy.decisions = copy_decisions(record->decisions, record->decision_count);
    return copy;
}

void record_free(MatchRecord *record)
{
    free(record->decisions);
    record->decisions = NULL;
    record->decision_count = 0;
}

void record_open(const MatchRecord *record, History *history)
{
    Match match;
    match_start(&match, &record->settings, record->game, record->draws);
    history_start(history, &match);
    history->decisions = copy_decisions(record->decisions, record->decision_count);
    history->decision_count = record->decision_count;
    history->person = record->person;
    history->asks_from = record->asks_from;
}

bool record_matches(const MatchRecord *record, const History *history)
{
    const Match *first = history_first(history);
    return record->game == first->game && record->settings.start == first->settings->start &&
           record->draws.dice_count == first->draws.dice_count &&
           record->draws.coin_count == first->draws.coin_count &&
           record->decision_count == history->decision_count &&
           (record->decision_count == 0 ||
            memcmp(record->decisions, history->decisions,
                   record->decision_count * sizeof *record->decisions) == 0);
}
