/* Playing on quickly to the next time that someone has a choice. */
#pragma once

#include "game/model/match.h"

/* The offers to stop at: those to these seats, of these squares, up to about this round. */
typedef struct {
    uint32_t seats, squares; /* sets */
    uint32_t last_round;
} OfferWatch;

/* Plays by the strategies until the next turn would bring such an offer that the player can afford.
 * False once none can come; the match then stands at some later turn, or has ended. It must have
 * no given draws left. */
bool match_reach_offer(Match *match, OfferWatch watch, Offer *offer);
/* Plays the turn that brings the offer reached, as match_turn() would, but reporting nothing. */
void match_answer_offer(Match *match, Choice choice);
