/* The plane as square tiles, of which only those where something happens are computed. It remembers
 * nothing, which makes it far quicker than HashLife where nothing repeats. */
#pragma once

#include "life/model/kernel.h"
#include "life/model/plane.h"

/* A tile and a margin taken from its neighbours make a block. */
enum { TILE_SIDE = BLOCK_SIDE - 2 * BLOCK_GENERATIONS };

typedef struct Tile Tile;

/* Start from all zeros. */
typedef struct {
    Tile *all; /* the first stands for every tile that does not exist, and stays empty */
    uint32_t count, room;
    uint32_t *slots;              /* a hash table by place, of twice the room */
    uint32_t *awake, awake_count; /* those that the next step computes */
    uint32_t *stepped;
    uint32_t last_drawn;
} Tiles;

void tiles_free(Tiles *tiles);
/* Whether they have outgrown their share of a tree's memory. */
bool tiles_are_crowded(const Tiles *tiles, const Tree *tree);

/* Brings cells of a row to life, as far as they lie in one tile. Returns how many that is. */
int64_t tiles_draw_run(Tiles *tiles, CellPoint start, int64_t length);
/* Fills empty tiles, ready to step. False if they became crowded. */
bool tiles_load(Tiles *tiles, Plane plane);
/* The plane with their cells added, which must be within its reach. */
Plane tiles_add_to(const Tiles *tiles, Plane plane);

/* BLOCK_GENERATIONS, under a rule that gives no birth in empty space. */
void tiles_step(Tiles *tiles, const LifeKernel *kernel, LifeRule rule);
