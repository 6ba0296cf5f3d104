/* All that is known of a batch, and the whole of its report. */
#pragma once

#include "game/batch/luck/runs.h"
#include "game/batch/squares/worth.h"
#include "game/batch/summary.h"
#include "game/batch/why/accounts.h"
#include "game/display/roster.h"
#include "io/data.h"

/* What was asked for. */
typedef struct {
    uint64_t games;
    uint32_t runs; /* 0 if the report leaves luck out */
    bool explain;  /* the report has the accounts and the squares */
    uint32_t threads;
} BatchPlan;

typedef struct {
    Settings settings;
    BatchPlan plan;
    Roster roster;
    BatchSummary summary;
    Runs *runs; /* NULL if the batch is not repeated */
    Accounts accounts;
    Worths worths;
} BatchResults;

/* Each is a page of the panel too. */
typedef enum { PART_WINS, PART_LUCK, PART_WHY, PART_SQUARES, PART_COUNT } BatchPart;

/* Whether a part has any games to show. */
bool results_have(const BatchResults *results, BatchPart part);
/* The picture of one part, which must have games. */
void results_picture(Picture *picture, const BatchResults *results, BatchPart part);
/* All that the plan asks for, as text, JSON or SVG. */
void results_print(FILE *out, Format format, const BatchResults *results);
