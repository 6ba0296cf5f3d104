/* The screen on which a batch is explored. */
#pragma once

#include <stdio.h>

#include "game/batch/live_batch.h"
#include "game/batch/screen/games.h"
#include "game/display/roster.h"
#include "tui/screen.h"

typedef enum { PAGE_SUMMARY, PAGE_WHY, PAGE_SQUARES, PAGE_GAMES, PAGE_COUNT } Page;

typedef struct {
    LiveBatch *background;
    Roster roster;
    Page page;
    bool explains; /* the report that it leaves says why, too */
    int square;
    GameList list;
    /* What choosing a game does. The settings last until the next batch. */
    void (*watch)(void *context, App *app, const Settings *settings, uint64_t game);
    void *context;
} Panel;

/* Starts a batch, and ends any other. The panel starts from all zeros. */
void panel_open(Panel *panel, const Settings *settings, uint64_t games, uint32_t threads);
void panel_close(Panel *panel);
/* The results so far, as the batch command prints them. */
void panel_print_report(const Panel *panel, FILE *out);
Screen panel_screen(Panel *panel);
