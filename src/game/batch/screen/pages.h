/* The pages of the panel. */
#pragma once

#include "chart/table.h"
#include "game/batch/results.h"
#include "game/display/screen/ring.h"
#include "tui/scroll.h"

enum {
    ACTION_WATCH = ACTION_AFTER_RING,
    ACTION_WATCH_CLICKED, /* its value is the row */
    ACTION_SORT,
    ACTION_FILTER,
    ACTION_MAP_PICK, /* its value is a player times SQUARES, plus a square */
    ACTION_AFTER_PAGES,
};

/* How much a page can show at once. From ROOM_LARGE on, each of its parts has a frame. */
typedef enum { ROOM_SMALL, ROOM_LARGE, ROOM_HUGE } Room;

typedef struct {
    const BatchResults *results;
    Canvas *canvas;
    Room room;
    int players;
    int square; /* the chosen one */
} PageView;

/* The rows or columns that a frame takes from the inside. */
enum { FRAME_ROWS = 2, FRAME_COLUMNS = 4 };
/* Of the column on the right of a huge page. */
enum { SIDE_WIDTH = 60 };
/* Of the whole list of squares, without its legend. */
enum { SQUARES_PANE_HEIGHT = SQUARES + 1 + FRAME_ROWS };

/* Draws the title of one part of a page, and its frame if it has one. Returns the inside. */
Rect pane_draw(const PageView *view, Rect area, const char *title);
/* The same with a table in it, which it frees. Returns what is left of the inside. */
Rect pane_draw_table(const PageView *view, Rect area, const char *title, Table table);
/* The height of a framed table with a row for each player. */
int pane_height_for_players(const PageView *view);

/* The four answers, and how sure they are. With room, also a part of Why. */
void summary_page_draw(const PageView *view, Rect area);
/* How the shares differ when the batch is played again. */
void luck_page_draw(const PageView *view, Rect area);
/* The players' accounts: why the winner wins. */
void why_page_draw(const PageView *view, Rect area);
/* As much of that as fits in one pane. */
void why_pane_draw(const PageView *view, Rect area);
/* The ring as a heat map: which properties pay back, and who buys them. */
void squares_page_draw(const PageView *view, Rect area);
/* The same as a list in a pane, with what it means if there is room: then it returns true. */
bool squares_pane_draw(const PageView *view, Rect area);

typedef enum { SORT_NUMBER, SORT_SHORTEST, SORT_LONGEST, SORT_WINNER, SORT_COUNT } Sort;

typedef enum {
    FILTER_ALL,
    FILTER_TIMEOUTS,
    FILTER_IN_TIME,
    FILTER_WINNER, /* the first of one for each player */
} Filter;

/* The batch's games, sorted and filtered. Start from all zeros. */
typedef struct {
    Sort sort;
    Filter filter;
    Scroll scroll;
} GameList;

void games_draw(GameList *list, const PageView *view, Rect area);
void games_bind(Keymap *keymap);
/* Returns the game that was chosen to be watched, or 0. */
uint64_t games_act(GameList *list, const BatchResults *results, const Input *input);
