/* Words that mean something only together, such as "time out" and "player 2". */
#pragma once

#include "game/verify/summary/tokens.h"

/* Gives such words their meaning, and turns each number that is no figure into a word. False if
 * the record is about one game, and so belongs to a log. */
bool phrases_join(Record *record, const Settings *settings);
/* The meanings of the token at `index`; none outside the record. */
Meanings record_meanings_at(const Record *record, int index);
/* Of the tokens from `first` up to, but without, `end`. */
Meanings record_meanings(const Record *record, int first, int end);
/* How many tokens of a kind lie there. */
int record_count(const Record *record, TokenKind kind, int first, int end);
/* The whole number that a token stands for where it counts something. */
double token_count(const Token *token);
