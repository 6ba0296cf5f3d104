/* What a record speaks of, and which of its numbers belongs to which topic. */
#pragma once

#include "game/verify/summary/tokens.h"

enum { RECORD_TOPICS = 24, TOPIC_VALUES = 8 };

typedef enum { TOPIC_OTHER, TOPIC_TIMEOUTS, TOPIC_MEAN, TOPIC_PLAYER } TopicKind;

/* A number with the words around it. */
typedef struct {
    Token token;
    Meanings clause;        /* of its clause */
    Meanings label;         /* of those words of its clause that follow the previous number */
    Meanings before, after; /* of its two neighbours */
    bool after_colon;
    bool states_games; /* as in "total of games: 300" */
} Value;

typedef struct {
    TopicKind kind;
    Token name;        /* the token that brought it up */
    int first, last;   /* of the tokens that name it */
    Meanings meanings; /* of its label */
    uint64_t label;
    bool weak, is_winner;
    Value values[TOPIC_VALUES];
    int value_count;
} Topic;

typedef struct {
    Topic items[RECORD_TOPICS];
    int count;
} Topics;

/* Joins words that mean something only together, such as "time out", and turns each number that is
 * no figure into a word. False if the record is about one game, and so belongs to a log. */
bool phrases_join(Record *record, const Settings *settings);
/* Of the tokens from `first` up to, but without, `end`. */
Meanings record_meanings(const Record *record, int first, int end);
/* How many tokens of a kind lie there. */
int record_count(const Record *record, TokenKind kind, int first, int end);
/* The index of the first token from `index` on that is of one of the kinds, or else the count. */
int record_find(const Record *record, int index, TokenKind kinds);

/* Finds the topics, and gives each its numbers. */
void topics_find(const Record *record, Topics *topics);
/* The number at `index`. False if it is of something else, such as a balance. */
bool value_at(const Record *record, int index, Value *value);
void topic_add(Topic *topic, const Value *value);
/* Gives the record's numbers to the topics, one each, if they are as many: a row under a header. */
bool topics_take_row(Topics *topics, const Record *record);
/* A hash of the words from `first` up to `end`, without names and numbers. */
uint64_t record_label(const Record *record, int first, int end);
