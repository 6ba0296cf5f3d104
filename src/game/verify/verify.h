/* Could a correct program have printed these figures? */
#pragma once

#include "base/stats.h"
#include "game/play/batch.h"
#include "game/play/lengths.h"
#include "game/play/tally.h"

enum { MOST_DECIMALS = 12 };

/* A figure as someone printed it. */
typedef struct {
    bool given, is_percent;
    double value;
    int decimals;         /* below 0 for the percentage of a fraction such as 0.3 */
    bool maybe_thousands; /* such as 1,580 or 1.580, which `value` holds as one and a bit */
} PrintedFigure;

/* The values that give this figure when they are rounded or cut short. */
Interval printed_meaning(PrintedFigure printed);
/* What it stands for where it counts something: 1.580 is 1580. */
double printed_count(PrintedFigure printed);
double wins_sum(const PrintedFigure *wins, Player players);
/* Whether they could add up to `total` before they were rounded or cut short. */
bool wins_add_up_to(const PrintedFigure *wins, Player players, double total);

typedef enum {
    MEASURE_TIMEOUTS,
    MEASURE_ROUNDS,
    MEASURE_TURNS,
    MEASURE_WINS, /* the first of MAX_PLAYERS */
    MEASURE_COUNT = MEASURE_WINS + MAX_PLAYERS,
} Measure;

typedef struct {
    uint64_t games;
    PrintedFigure figures[MEASURE_COUNT];
    uint64_t runs;          /* that were pooled; 0 is the same as 1 */
    bool mean_unit_unknown; /* its one mean may count rounds or turns */
} Claim;

/* How many of the figures from `first` on are given. */
int claim_given(const Claim *claim, Measure first);
/* Whether the figure counts games, and so is whole and was not rounded. */
bool claim_is_count(const Claim *claim, Measure measure);
/* Whether the figure is a share that no whole number of the claim's games gives. That points to a
 * wrong number of games more than to a wrong program, so no verdict rests on it. */
bool claim_splits_a_game(const Claim *claim, Measure measure);

/* Ways in which figures can rule each other out, whatever the dice. */
typedef enum {
    CONFLICT_WINS,     /* they do not add up to 100% */
    CONFLICT_TIMEOUTS, /* they alone would make the mean length greater */
    CONFLICT_TURNS,    /* too few or too many for the rounds */
    CONFLICT_COUNT,
} Conflict;

typedef struct {
    Interval ranges[MEASURE_COUNT]; /* in the unit of each given figure */
    bool within[MEASURE_COUNT];
    bool conflicts[CONFLICT_COUNT];
    bool plausible;
} Judgement;

typedef struct {
    uint64_t reference_games;
    Claim claim; /* as it was judged: a mean of unknown unit stands where it fits best */
    Judgement judgement;
    /* When the claim is not plausible, what would make it so. No reading is tried where a run
     * keeps one random board, since the board hides what a reading changes. */
    bool swap_fits;                   /* taking its rounds for turns, and its turns for rounds */
    bool reading_fits[READING_COUNT]; /* one other reading */
    bool both_fit[READING_COUNT];     /* that reading only together with the swap */
} Verification;

/* What a correct program prints, judged from games of our own. Start from all zeros. */
typedef struct {
    Tally tally;
    Lengths rounds, turns;
    /* Where a program draws one board for its whole run, the board sways the figures far more than
     * the dice do. A claim is then held against many runs, each on a board of its own. */
    uint64_t run_games;
    Lengths run_figures[MEASURE_COUNT]; /* each rounded, and one higher, since no length is 0 */
    double run_sums[MEASURE_COUNT];
} Baseline;

void baseline_add(Baseline *baseline, const Outcome *outcomes, uint64_t count);
/* Plays a baseline for runs like those of the claim. False if the workers were stopped. */
bool baseline_play(Baseline *baseline, const Settings *settings, const Claim *claim,
                   Workers workers, Progress progress);
Judgement verify_against(const Settings *settings, const Baseline *baseline, const Claim *claim);
/* False if the workers were stopped. */
bool verify_run(const Settings *settings, const Claim *claim, Workers workers, Progress progress,
                Verification *verification);
