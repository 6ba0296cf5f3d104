/* Win chances and advice for a history, worked out in the background and remembered by turn. */
#pragma once

#include "base/task.h"
#include "game/search/curve.h"
#include "game/search/stand_in.h"

enum { FORECASTS_KEPT = 1021 }; /* a prime, so that turns a power of two apart do not collide */

typedef enum { JOB_NONE, JOB_CHANCES, JOB_AFTER_DIE, JOB_ADVICE } JobKind;

/* The search for a person's stand-in, which outlasts turns and decisions. */
typedef struct {
    bool begun, under_way;
    Player player;
    Settings settings;
    Match first; /* of those settings */
    Task task;
    StandIn found; /* NO_STAND_IN until the search has run to its end */
} StandInSearch;

/* What one job gives. */
typedef struct {
    bool finished;
    Chances chances;
    Advice advice;
} JobResult;

/* Start from all zeros, but for `threads`, and end with forecast_close(). */
typedef struct {
    uint32_t threads;
    struct {
        uint32_t turn;
        Chances chances; /* of no rollouts while the slot is empty */
    } kept[FORECASTS_KEPT];
    Chances present; /* apart, so that no point of the curve can push it out */
    uint32_t present_turn;
    Chances after_die;
    uint32_t after_die_turn;
    Advice advice;
    uint32_t advice_turn;
    bool has_stand_in;
    StandIn stand_in;
    StandInSearch search;

    Task task;
    JobResult found;
    /* The task reads these while it runs. */
    JobKind job;
    Settings played;
    Match subject;
} Forecast;

/* What is on screen. */
typedef struct {
    bool curve, advice;
    bool after_die; /* a question is open */
    bool stand_in;  /* search for one while a person is seated */
    bool moving;    /* the turn will soon change again */
} ForecastNeeds;

/* Takes in what has been found and starts on what is missing, the present turn first. Never
 * waits. False once nothing is missing. */
bool forecast_work(Forecast *forecast, const History *history, ForecastNeeds needs);
/* Call when the match or a decision in it changes. */
void forecast_forget(Forecast *forecast);
/* Also forgets the stand-in, and stops the search for it. */
void forecast_close(Forecast *forecast);

/* Who decides for the person in the games that are played out. */
StandIn forecast_stand_in(const Forecast *forecast);
/* Whether a better one is being sought, which will change the chances. */
bool forecast_is_provisional(const Forecast *forecast);
void forecast_set_stand_in(Forecast *forecast, const StandIn *stand_in);

/* NULL while unknown. */
const Chances *forecast_chances(const Forecast *forecast, uint32_t turn);
/* Those once the next die is known, and before the offer that it brings is answered. */
const Chances *forecast_after_die(const Forecast *forecast, uint32_t turn);
const Advice *forecast_advice(const Forecast *forecast, uint32_t turn);
/* Gives each point of a started curve the latest chances that are known at or shortly before it.
 * False if some are missing. */
bool forecast_fill_curve(const Forecast *forecast, const History *history, Curve *curve);
