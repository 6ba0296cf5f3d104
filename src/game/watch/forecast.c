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
    const Match *match = context;
    Estimate *found = draft;
    const uint32_t rollouts = curve_usual_rollouts(match->settings);
    if (found->kind == ESTIMATE_ADVICE)
        found->known = chances_advise(match, ADVICE_FACTOR * rollouts, workers, &found->advice);
    else if (found->kind == ESTIMATE_AFTER_DIE)
        found->known = chances_after_die(match, rollouts, workers, &found->chances);
    else
        found->known = chances_of(match, rollouts, workers, &found->chances);
}

static bool is_of(const Estimate *estimate, EstimateKind kind, uint32_t turn)
{
    return estimate->known && estimate->kind == kind && estimate->turn == turn;
}

const Estimate *forecast_find(const Forecast *forecast, EstimateKind kind, uint32_t turn)
{
    const Estimate *point = &forecast->curve[turn % FORECASTS_KEPT];
    if (is_of(&forecast->present[kind], kind, turn))
        return &forecast->present[kind];
    return is_of(point, kind, turn) ? point : NULL;
}

static void take_in(Forecast *forecast, uint32_t now)
{
    const Estimate *found = &forecast->found;
    if (found->known && found->kind == ESTIMATE_CHANCES)
        forecast->curve[found->turn % FORECASTS_KEPT] = *found;
    else if (found->known)
        forecast->present[found->kind] = *found;
    const Estimate *point = &forecast->curve[now % FORECASTS_KEPT];
    if (is_of(point, ESTIMATE_CHANCES, now))
        forecast->present[ESTIMATE_CHANCES] = *point;
}

/* False if it is known already. */
static bool start(Forecast *forecast, EstimateKind kind, const History *history, uint32_t turn)
{
    if (forecast_find(forecast, kind, turn))
        return false;
    MatchSnapshot snapshot = history->now;
    history_recall(history, turn, &snapshot);
    forecast->played = stand_in_settings(snapshot.match.settings, &forecast->stand_in);
    forecast->subject = stand_in_match(&snapshot.match, &forecast->played);
    forecast->found = (Estimate){.kind = kind, .turn = turn};
    task_start(&forecast->task, &(TaskJob){run_job, &forecast->subject, &forecast->found,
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

bool forecast_seek_stand_in(Forecast *forecast, const History *history)
{
    StandInSearch *search = &forecast->search;
    const Match *first = history_first(history);
    /* A seat that is lent for one answer keeps its own strategy. */
    const bool lent = history_is_lent(history);
    if (search->begun && ((search->player != history->record.person && !lent) ||
                          search->settings.start != first->settings->start ||
                          memcmp(&search->first.prices, &first->prices, sizeof(Prices)) != 0))
        forecast_close(forecast);
    if (!search->begun && history->record.person != NOBODY && !lent) {
        search->begun = true;
        search->player = history->record.person;
        search->settings = *first->settings;
        search->first = stand_in_match(first, &search->settings);
        search->found = NO_STAND_IN;
        task_start(&search->task, &(TaskJob){run_search, search, &search->found,
                                             sizeof search->found, forecast->threads});
    }
    if (search->task.running && !task_poll(&search->task) && search->found.player != NOBODY) {
        forecast_forget(forecast);
        forecast->stand_in = search->found;
    }
    return search->task.running;
}

bool forecast_work(Forecast *forecast, const History *history, ForecastNeeds needs)
{
    const uint32_t now = history->now.match.turn;
    if (task_poll(&forecast->task)) {
        const bool in_the_way = !needs.moving && !forecast_find(forecast, ESTIMATE_CHANCES, now);
        if (forecast->found.turn != now && (forecast->found.kind == ESTIMATE_ADVICE || in_the_way))
            task_cancel(&forecast->task);
        return true;
    }
    take_in(forecast, now);
    if (forecast->task.failed) /* and would fail again */
        return false;
    bool started = (needs.after_die && start(forecast, ESTIMATE_AFTER_DIE, history, now)) ||
                   start(forecast, ESTIMATE_CHANCES, history, now) ||
                   (needs.advice && start(forecast, ESTIMATE_ADVICE, history, now));
    const uint32_t step = curve_step(history);
    for (uint32_t turn = history->first_turn; needs.curve && turn < now && !started; turn += step)
        started = start(forecast, ESTIMATE_CHANCES, history, turn);
    return started;
}

void forecast_forget(Forecast *forecast)
{
    task_stop(&forecast->task);
    forecast->task.failed = forecast->found.known = false;
    memset(forecast->curve, 0, sizeof forecast->curve);
    memset(forecast->present, 0, sizeof forecast->present);
}

void forecast_close(Forecast *forecast)
{
    task_stop(&forecast->search.task);
    forecast->search.begun = false;
    forecast->stand_in = NO_STAND_IN;
    forecast_forget(forecast);
}

bool forecast_fill_curve(const Forecast *forecast, const History *history, Curve *curve)
{
    const uint32_t step = curve_step(history);
    bool whole = true;
    for (size_t point = 0; point < curve->count; point++) {
        uint32_t turn = curve->turns[point];
        if (point + 1 < curve->count)
            turn -= (turn - history->first_turn) % step;
        const Estimate *estimate = forecast_find(forecast, ESTIMATE_CHANCES, turn);
        if (estimate)
            curve_set_chances(curve, point, &estimate->chances);
        whole &= estimate != NULL;
    }
    return whole;
}
