#include "game/watch/forecast.h"

#include <string.h>

#include "base/macros.h"

enum { ADVICE_FACTOR = 20, MOST_CURVE_TURNS = 128 };

static Match after_coin(const Match *match, const bool *coin)
{
    Match copy = *match;
    copy.draws.coins = coin;
    copy.draws.coin_count = coin != NULL;
    match_turn(&copy, CHOICE_STRATEGY);
    return copy;
}

/* The strategy answers the offer. If it tosses a coin, each side gets its share of the games. */
static bool chances_after_die(const Match *match, uint32_t rollouts, Workers workers,
                              Chances *chances)
{
    static const bool sides[] = {true, false};
    const Player player = match->players[match_next_seat(match)];
    const Policy *policy = &match->settings->lineup.strategies[player].policy;
    const uint32_t heads = policy->tosses ? rollouts * policy->percent / 100 : rollouts;
    *chances = (Chances){.rollouts = rollouts};
    for (size_t side = 0; side < COUNT_OF(sides); side++) {
        const Match answered = after_coin(match, policy->tosses ? &sides[side] : NULL);
        const uint32_t share = sides[side] ? heads : rollouts - heads;
        Chances part = {0};
        if (share > 0 && !chances_of(&answered, share, workers, &part))
            return false;
        for (Player winner = 0; winner < MAX_PLAYERS; winner++)
            chances->wins[winner] += part.wins[winner];
    }
    return true;
}

static void run_job(void *context, void *draft, Workers workers, Progress progress)
{
    (void)progress;
    const Forecast *forecast = context;
    JobResult *found = draft;
    const Match *match = &forecast->subject;
    const uint32_t rollouts = curve_usual_rollouts(match->settings);
    if (forecast->job == JOB_ADVICE)
        found->finished = chances_advise(match, ADVICE_FACTOR * rollouts, workers, &found->advice);
    else
        found->finished = (forecast->job == JOB_CHANCES ? chances_of : chances_after_die)(
            match, rollouts, workers, &found->chances);
}

static void take_in(Forecast *forecast, uint32_t now)
{
    const uint32_t turn = forecast->subject.turn;
    if (forecast->job == JOB_ADVICE && forecast->found.finished) {
        forecast->advice = forecast->found.advice;
        forecast->advice_turn = turn;
    } else if (forecast->job == JOB_AFTER_DIE && forecast->found.finished) {
        forecast->after_die = forecast->found.chances;
        forecast->after_die_turn = turn;
    } else if (forecast->job == JOB_CHANCES && forecast->found.finished) {
        forecast->kept[turn % FORECASTS_KEPT].turn = turn;
        forecast->kept[turn % FORECASTS_KEPT].chances = forecast->found.chances;
    }
    forecast->job = JOB_NONE;
    const Chances *present = forecast_chances(forecast, now);
    if (present) {
        forecast->present = *present;
        forecast->present_turn = now;
    }
}

static bool start(Forecast *forecast, JobKind job, const History *history, uint32_t turn)
{
    MatchSnapshot snapshot = history->now;
    history_recall(history, turn, &snapshot);
    forecast->job = job;
    const StandIn stand_in = forecast_stand_in(forecast);
    forecast->played = stand_in_settings(snapshot.match.settings, &stand_in);
    forecast->subject = stand_in_match(&snapshot.match, &forecast->played);
    task_start(&forecast->task, &(TaskJob){run_job, forecast, &forecast->found,
                                           sizeof forecast->found, forecast->threads});
    return true;
}

/* The turns between those of the curve whose chances are worked out. */
static uint32_t curve_step(const History *history)
{
    uint32_t step = 1;
    while (history_length(history) / step > MOST_CURVE_TURNS)
        step *= 2;
    return step;
}

static void run_search(void *context, void *found, Workers workers, Progress progress)
{
    const StandInSearch *search = context;
    stand_in_find(&search->first, search->player, STAND_IN_EFFORT, workers, progress, found);
}

/* False unless the search is under way. */
static bool seek_stand_in(Forecast *forecast, const History *history)
{
    StandInSearch *search = &forecast->search;
    const Match *first = history_first(history);
    /* A seat that is lent for one answer keeps its own strategy. */
    const bool lent = history_is_lent(history);
    if (search->begun && ((search->player != history->person && !lent) ||
                          search->settings.start != first->settings->start ||
                          memcmp(&search->first.prices, &first->prices, sizeof(Prices)) != 0))
        forecast_close(forecast);
    if (!search->begun && history->person != NOBODY && !lent) {
        search->begun = true;
        search->player = history->person;
        search->settings = *first->settings;
        search->first = stand_in_match(first, &search->settings);
        search->found = NO_STAND_IN;
        task_start(&search->task, &(TaskJob){run_search, search, &search->found,
                                             sizeof search->found, forecast->threads});
    }
    search->under_way = task_poll(&search->task);
    if (search->under_way)
        return true;
    if (search->begun && search->found.player != NOBODY && !forecast->has_stand_in)
        forecast_set_stand_in(forecast, &search->found);
    return false;
}

bool forecast_work(Forecast *forecast, const History *history, ForecastNeeds needs)
{
    const uint32_t now = history->now.match.turn;
    const bool searching = needs.stand_in && seek_stand_in(forecast, history);
    if (task_poll(&forecast->task)) {
        const bool in_the_way = !needs.moving && !forecast_chances(forecast, now);
        if (forecast->subject.turn != now && (forecast->job == JOB_ADVICE || in_the_way))
            task_cancel(&forecast->task);
        return true;
    }
    take_in(forecast, now);
    if (forecast->task.failed) /* and would fail again */
        return searching;
    if (needs.after_die && !forecast_after_die(forecast, now))
        return start(forecast, JOB_AFTER_DIE, history, now);
    if (!forecast_chances(forecast, now))
        return start(forecast, JOB_CHANCES, history, now);
    if (needs.advice && !forecast_advice(forecast, now))
        return start(forecast, JOB_ADVICE, history, now);
    const uint32_t step = curve_step(history);
    for (uint32_t turn = history->first_turn; needs.curve && turn < now; turn += step)
        if (!forecast_chances(forecast, turn))
            return start(forecast, JOB_CHANCES, history, turn);
    return searching;
}

void forecast_forget(Forecast *forecast)
{
    task_stop(&forecast->task);
    forecast->task.failed = false;
    forecast->job = JOB_NONE;
    memset(forecast->kept, 0, sizeof forecast->kept);
    forecast->present.rollouts = forecast->after_die.rollouts = forecast->advice.rollouts = 0;
}

void forecast_close(Forecast *forecast)
{
    task_stop(&forecast->search.task);
    forecast->search.begun = forecast->search.under_way = forecast->has_stand_in = false;
    forecast_forget(forecast);
}

StandIn forecast_stand_in(const Forecast *forecast)
{
    return forecast->has_stand_in ? forecast->stand_in : NO_STAND_IN;
}

bool forecast_is_provisional(const Forecast *forecast)
{
    return forecast->search.under_way && !forecast->has_stand_in;
}

void forecast_set_stand_in(Forecast *forecast, const StandIn *stand_in)
{
    forecast_forget(forecast);
    forecast->stand_in = *stand_in;
    forecast->has_stand_in = stand_in->player != NOBODY;
}

const Chances *forecast_chances(const Forecast *forecast, uint32_t turn)
{
    if (forecast->present_turn == turn && forecast->present.rollouts > 0)
        return &forecast->present;
    const Chances *chances = &forecast->kept[turn % FORECASTS_KEPT].chances;
    const bool known = forecast->kept[turn % FORECASTS_KEPT].turn == turn && chances->rollouts > 0;
    return known ? chances : NULL;
}

const Chances *forecast_after_die(const Forecast *forecast, uint32_t turn)
{
    const bool known = forecast->after_die_turn == turn && forecast->after_die.rollouts > 0;
    return known ? &forecast->after_die : NULL;
}

const Advice *forecast_advice(const Forecast *forecast, uint32_t turn)
{
    return forecast->advice_turn == turn && forecast->advice.rollouts > 0 ? &forecast->advice
                                                                          : NULL;
}

bool forecast_fill_curve(const Forecast *forecast, const History *history, Curve *curve)
{
    const uint32_t step = curve_step(history);
    bool whole = true;
    for (size_t point = 0; point < curve->count; point++) {
        uint32_t turn = curve->turns[point];
        if (point + 1 < curve->count)
            turn -= (turn - history->first_turn) % step;
        const Chances *chances = forecast_chances(forecast, turn);
        if (chances)
            curve_set_chances(curve, point, chances);
        whole &= chances != NULL;
    }
    return whole;
}
