/* All that it takes to play one match again: what a saved file holds, and what undoing restores. */
#pragma once

#include "game/play/history.h"

/* It owns its decisions. What its settings and its draws point to must outlive it. */
typedef struct {
    Settings settings;
    uint64_t game;
    GivenDraws draws;
    Decision *decisions; /* in order of turn */
    size_t decision_count;
    Player person;      /* as in a History */
    uint32_t asks_from; /* as in a History */
    uint32_t turn;      /* the one being looked at */
} MatchRecord;

/* A match that has not begun, in which a person decides for any human. */
MatchRecord record_new(const Settings *settings, uint64_t game, GivenDraws draws);
MatchRecord record_of(const History *history);
MatchRecord record_copy(const MatchRecord *record);
void record_free(MatchRecord *record);

/* Starts a history at the match's first turn. It points to the record's settings. */
void record_open(const MatchRecord *record, History *history);
/* For a record made with the history's seed and rules: whether the two have the same game, start
 * and decisions, wherever each is looking. */
bool record_matches(const MatchRecord *record, const History *history);
