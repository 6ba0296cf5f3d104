/* Win chances and advice for a history, worked out in the background and remembered by turn. */
#pragma once

#include "base/task.h"
#include "game/search/curve.h"
#include "game/search/stand_in.h"

enum { FORECASTS_KEPT = 1021 }; /* a prime, so that turns a power of two apart do not collide */

typedef enum {
    ESTIMATE_CHANCES,
    ESTIMATE_AFTER_DIE, /* the chances once the next die is known, before its offer is answered */
    ESTIMATE_ADVICE,
    ESTIMATE_KINDS
} EstimateKind;

typedef struct {
    bool known;
    EstimateKind kind;
    uint32_t turn;
    Chances chances;
    Advice advice;
} Estimate;

/* The search for a person's stand-in, which outlasts turns and decisions. */
typedef struct {
    bool begun;
    Player player;
    Settings settings;
    Match first; /* of those settings */
    Task task;   /* while it runs, no chance is final */
    StandIn found;
} StandInSearch;

/* Start from all zeros, but for `threads` and `stand_in`, and end with forecast_close(). */
typedef struct {
    uint32_t threads;
    StandIn stand_in; /* who decides for the person in the games that are played out */
    StandInSearch search;
    Estimate curve[FORECASTS_KEPT];
    Estimate present[ESTIMATE_KINDS]; /* apart, so that no point of the curve can push them out */

    Task task;
    Estimate found;
    /* The task reads these while it runs. */
    Settings played;
    Match subject;
} Forecast;

/* What is on screen. */
typedef struct {
    bool curve, advice;
    bool after_die; /* a question is open */
    bool moving;    /* the turn will soon change again */
} ForecastNeeds;

/* Takes in what has been found and starts on what is missing, the present turn first. Never
 * waits. False once nothing is missing. */
bool forecast_work(Forecast *forecast, const History *history, ForecastNeeds needs);
/* The same for the search for a stand-in, while a person is seated. */
bool forecast_seek_stand_in(Forecast *forecast, const History *history);
/* Call when the match or a decision in it changes. */
void forecast_forget(Forecast *forecast);
/* Also forgets the stand-in, and stops the search for it. */
void forecast_close(Forecast *forecast);

/* NULL while unknown. */
const Estimate *forecast_find(const Forecast *forecast, EstimateKind kind, uint32_t turn);
/* Gives each point of a started curve the latest chances that are known at or shortly before it.
 * False if some are missing. */
bool forecast_fill_curve(const Forecast *forecast, const History *history, Curve *curve);
