/* The search for one player's best way to buy, against the others as they are.
 *
 * It races the short entries, makes a plan of the winner, and improves every square's threshold in
 * passes over more and more games. Last it simplifies the plan, and moves whole groups of its
 * squares. Where each game draws its own board, it joins short entries instead. It plays only games
 * whose numbers no batch can reach, and finds the same with any number of threads. */
#pragma once

#include "base/parallel.h"
#include "game/model/settings.h"

enum {
    SEARCH_USUAL_EFFORT = 100,
    SEARCH_MOST_EFFORT = 100000,
    /* The search cuts its own games short here. By then the richest nearly always stays so. */
    SEARCH_MOST_ROUNDS = 2000,
};

/* What has been found so far. It owns no memory. */
typedef struct {
    Strategy best;   /* a plan if `by_square`, or else one or more conditions */
    Strategy simple; /* the best single condition */
    bool by_square;
    Prices prices; /* of the board, if `by_square` */
    /* Shares of the search's own games, to watch it by. They are 0 until known. */
    double first_share, simple_share, best_share;
    /* The share of the games lost by never buying a square that the plan always buys, or by always
     * buying any other; 0 until the end. */
    double stakes[SQUARES];
} Search;

typedef struct {
    const Settings *settings;
    Player player;
    uint32_t effort; /* in percent of the usual number of games */
    uint64_t games;  /* on which solution.h measures; 0 for as many as suit the limit on rounds */
} SearchJob;

/* False if the workers were stopped; `search` then holds the best so far. */
bool search_run(const SearchJob *job, Workers workers, Progress progress, Search *search);
/* The settings with games that end within so many rounds of their start. */
Settings settings_cut_short(const Settings *settings, uint32_t rounds);
