/* One match that can be wound to any turn, with a person's decisions in it. It keeps a bounded
 * number of checkpoints, and plays forward from the nearest. */
#pragma once

#include "game/model/match.h"

typedef enum { MILESTONE_PURCHASE, MILESTONE_BANKRUPTCY, MILESTONE_COUNT } Milestone;

/* The match after some turn, and what has happened since the history began. */
typedef struct {
    Match match;
    Turn last;                        /* unset where the history begins */
    uint32_t round_start;             /* the turn that ended the round before */
    uint32_t latest[MILESTONE_COUNT]; /* the turn of each; 0 if there was none */
    uint32_t out_round[MAX_PLAYERS];  /* by seat; 0 for one who was out from the beginning */
    /* The turns that used up the given draws; 0 until then. */
    uint32_t last_given_die, last_given_coin;
    uint32_t landings[SQUARES];
    int64_t earned[SQUARES];
} MatchSnapshot;

typedef struct {
    uint32_t turn;
    Choice choice;
    bool skipped; /* the person skipped past the offer, and the best plan answered it */
} Decision;

/* All that it takes to play a match again: what a saved file holds, and what undoing restores. It
 * owns its decisions. What its settings and its draws point to must outlive it. */
typedef struct {
    Settings settings;
    uint64_t game;
    GivenDraws draws;
    Decision *decisions; /* in order of turn */
    size_t decision_count;
    Player person;      /* whose decisions a person makes, or NOBODY */
    uint32_t asks_from; /* earlier turns were played before the person sat down */
    uint32_t turn;      /* the one to open it at */
} MatchRecord;

/* A match that has not begun, in which a person decides for any human. */
MatchRecord record_new(const Settings *settings, uint64_t game, GivenDraws draws);
void record_free(MatchRecord *record);
/* For records of the same seed and rules: whether they have the same game, start and decisions. */
bool record_matches(const MatchRecord *one, const MatchRecord *other);

/* It must not move, as its matches point to its record's settings. */
typedef struct {
    MatchRecord record;
    MatchSnapshot now;
    uint32_t first_turn; /* the turns played before its starting position */
    uint32_t spacing;    /* turns from one checkpoint to the next */
    MatchSnapshot *checkpoints;
    size_t checkpoint_count;
} History;

/* An offer that the next turn brings to the person. */
typedef struct {
    bool open;
    Offer offer;
    Decision before; /* what was decided here earlier */
    bool blocks;     /* the match cannot go on without an answer */
} Question;

/* Starts before the first turn, on a copy of the record. */
void history_start(History *history, const MatchRecord *record);
void history_free(History *history);
/* A copy of its record, at the present turn. */
MatchRecord history_record(const History *history);
/* Does a few milliseconds of work at most. False if it can get no nearer. */
bool history_approach(History *history, uint64_t turn);
/* Goes all the way to the turn, or as near as it can. */
void history_wind(History *history, uint64_t turn);
/* The match before its first turn. */
const Match *history_first(const History *history);
/* Sets `*snapshot` to a turn from `first_turn` to the present one, or to a decision's. It is
 * quicker if `*snapshot` already holds a turn shortly before; otherwise it must be a copy of `now`.
 */
void history_recall(const History *history, uint32_t turn, MatchSnapshot *snapshot);
/* The turns from `first_turn` to the present one. */
uint32_t history_length(const History *history);
/* Plays the next turn on a copy of `now`. False at the end, or where a person must answer. */
bool history_look_ahead(const History *history, MatchSnapshot *snapshot);
/* The turn of the previous milestone; 0 if there is none. */
uint32_t history_previous(const History *history, Milestone milestone);

typedef enum { SEARCH_GOES_ON, SEARCH_FOUND, SEARCH_FAILED } SearchResult;
/* Plays `*scout`, a copy of `now`, toward the next milestone or the next question that blocks. It
 * does a few milliseconds of work at most: call it again while the search goes on. */
SearchResult history_search(const History *history, Milestone milestone, MatchSnapshot *scout);

/* From the next turn on, a person decides for `player`, or for NOBODY. */
void history_seat(History *history, Player player);
/* Lets a person answer the next turn's offer in place of `player`, without having to. */
void history_lend(History *history, Player player);
bool history_is_lent(const History *history);
/* Takes a lent seat back, if there is one. A human gets its own seat again. */
void history_end_loan(History *history);
/* Its choice is CHOICE_STRATEGY where none was made. */
Decision history_decision_at(const History *history, uint32_t turn);
Question history_question(const History *history);
/* Answers the open question and plays that turn. A new answer forgets all later ones. */
void history_decide(History *history, Choice choice, bool skipped);
