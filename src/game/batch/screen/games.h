/* The list of a batch's games, sorted and filtered. */
#pragma once

#include "game/batch/summary.h"
#include "game/display/roster.h"
#include "game/display/screen/ring.h"
#include "tui/scroll.h"

typedef enum { SORT_NUMBER, SORT_SHORTEST, SORT_LONGEST, SORT_WINNER, SORT_COUNT } Sort;

typedef enum {
    FILTER_ALL,
    FILTER_TIMEOUTS,
    FILTER_IN_TIME,
    FILTER_WINNER, /* the first of one for each player */
} Filter;

/* The list shares its screen with the ring. */
enum {
    ACTION_WATCH = ACTION_AFTER_RING,
    ACTION_WATCH_CLICKED, /* its value is the row */
    ACTION_SORT,
    ACTION_FILTER,
    ACTION_AFTER_GAMES,
};

/* Start from all zeros. */
typedef struct {
    Sort sort;
    Filter filter;
    Scroll scroll;
} GameList;

void games_draw(GameList *list, const BatchSummary *summary, const Roster *roster, Canvas *canvas,
                Rect area);
void games_bind(Keymap *keymap);
/* Returns the game that was chosen to be watched, or 0. */
uint64_t games_act(GameList *list, const BatchSummary *summary, const Roster *roster,
                   const Input *input);
