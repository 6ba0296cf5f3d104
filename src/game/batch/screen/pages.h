/* The pages of the panel that only show. The list of games, which also acts, is in games.h. */
#pragma once

#include "game/batch/live_batch.h"
#include "game/batch/screen/games.h"
#include "game/display/roster.h"
#include "tui/canvas.h"

enum {
    ACTION_MAP_PICK = ACTION_AFTER_GAMES, /* its value is a player times SQUARES, plus a square */
    ACTION_AFTER_PAGES,
};

/* How much a page can show at once. From ROOM_LARGE on, each of its parts has a frame. */
typedef enum { ROOM_SMALL, ROOM_LARGE, ROOM_HUGE } Room;

typedef struct {
    const LiveBatch *batch;
    const Roster *roster;
    Canvas *canvas;
    Room room;
} PageView;

/* For a terminal of this size. */
Room room_of(int width, int height);
/* Draws the title of one part of a page, and its frame if it has one. Returns the inside. */
Rect pane_draw(const PageView *view, Rect area, const char *title);
/* The rows or columns that a frame takes from the inside. */
enum { FRAME_ROWS = 2, FRAME_COLUMNS = 4 };
/* Of the column on the right of a huge page. */
enum { SIDE_WIDTH = 60 };

/* The four answers, and how sure they are. With room, also a part of Why. */
void summary_page_draw(const PageView *view, Rect area);
/* How the shares differ when the batch is played again. */
void luck_page_draw(const PageView *view, Rect area);
/* The players' accounts: why the winner wins. */
void why_page_draw(const PageView *view, Rect area);
/* As much of that as fits in one pane. */
void why_pane_draw(const PageView *view, Rect area);
/* The ring as a heat map: which properties pay back, and who buys them. */
void squares_page_draw(const PageView *view, int chosen, Rect area);
/* The same as a list in a pane, with what it means if there is room. */
void squares_pane_draw(const PageView *view, Rect area);
