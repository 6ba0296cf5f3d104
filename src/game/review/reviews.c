#include "game/review/reviews.h"

#include <stdlib.h>

#include "base/memory.h"

/* One-sided, and strict because six habits are tried. Seven heads in a row just pass it. */
static const double RISK = 0.01;

static const Match *match_of(const Grade *grade)
{
    return &grade->review->history.now.match;
}

static bool is_same_game(const Grade *one, const Grade *other)
{
    return match_of(one)->settings->seed == match_of(other)->settings->seed &&
           match_of(one)->game == match_of(other)->game;
}

/* Refusing one square lap after lap is no new evidence, and neither is a second copy of a file. */
static bool is_repeat(const Grade *grades, const Grade *grade)
{
    for (const Grade *worse = grades; worse < grade; worse++)
        if (worse->turn.square == grade->turn.square && is_same_game(worse, grade) &&
            grade_verdict(worse) != VERDICT_TOSS_UP)
            return true;
    return false;
}

static OfferKind kind_of(const Grade *grade)
{
    const Prices *prices = &match_of(grade)->prices;
    int cheaper = 0;
    for (int square = 0; square < SQUARES; square++)
        cheaper += prices->price[square] < prices->price[grade->turn.square];
    return cheaper >= SQUARES / 2 ? OFFERS_DEAR : OFFERS_CHEAP;
}

/* The chance of so many mistakes by the toss of a coin: against the right answers to such offers,
 * or against all other mistakes, whichever are fewer. */
static double chance_of(const Habit *habit, size_t all_mistakes)
{
    const size_t against = MIN(habit->offers, all_mistakes) - habit->mistakes;
    return habit->mistakes > against ? stats_even_test(habit->mistakes, against) / 2 : 1;
}

/* It is `found` so far if its mistakes come from two games or more. */
static Habit count_habit(const Grade *grades, size_t count, bool buys, OfferKind kind)
{
    Habit habit = {.buys = buys, .kind = kind};
    const Grade *worst = NULL;
    for (const Grade *grade = grades; grade < grades + count; grade++) {
        if (grade->advice.better != (buys ? CHOICE_PASS : CHOICE_BUY) ||
            (kind != OFFERS_ANY && kind != kind_of(grade)) ||
            grade_verdict(grade) == VERDICT_TOSS_UP || is_repeat(grades, grade))
            continue;
        habit.offers++;
        if (!grade_is_mistake(grade))
            continue;
        habit.mistakes++;
        worst = worst ? worst : grade;
        habit.found |= !is_same_game(worst, grade);
    }
    return habit;
}

Habit habit_find(const Grade *grades, size_t count)
{
    Habit habits[2 * OFFERS_COUNT];
    for (size_t i = 0; i < COUNT_OF(habits); i++)
        habits[i] = count_habit(grades, count, i >= OFFERS_COUNT, (OfferKind)(i % OFFERS_COUNT));
    const size_t mistakes = habits[OFFERS_ANY].mistakes + habits[OFFERS_COUNT].mistakes;
    Habit surest = {.found = false};
    double least = RISK;
    for (const Habit *habit = habits; habit < habits + COUNT_OF(habits); habit++) {
        /* Of two that are as sure, the later is the narrower. */
        if (habit->found && chance_of(habit, mistakes) <= least) {
            surest = *habit;
            least = chance_of(habit, mistakes);
        }
    }
    return surest;
}

Reviews *reviews_new(const ReviewJob *jobs, size_t count)
{
    Reviews *all = memory_new(1, sizeof *all);
    all->grades = memory_new(count * MOST_GRADED, sizeof *all->grades);
    for (; all->count < count; all->count++)
        all->reviews[all->count] = review_new(&jobs[all->count]);
    return all;
}

void reviews_run(Reviews *all, Workers workers, Progress progress)
{
    all->of_one_player = all->complete = true;
    while (all->begun < all->count && all->complete) {
        Review *review = all->reviews[all->begun++];
        review_run(review, workers, progress_stage(&progress, stats_share(all->begun, all->count)));
        for (size_t i = 0; i < review->grade_count; i++)
            all->grades[all->grade_count++] = review->grades[i];
        all->of_one_player &= review->job.subject != NOBODY;
        all->complete = review->complete;
    }
    grades_sort(all->grades, all->grade_count);
    if (all->of_one_player && all->complete && all->count > 1)
        all->habit = habit_find(all->grades, all->grade_count);
}

static void run_task(void *all, void *ready, Workers workers, Progress progress)
{
    reviews_run(all, workers, progress);
    *(bool *)ready = true;
}

bool reviews_work(Reviews *all, uint32_t threads)
{
    if (!all->ready && !all->task.running)
        task_start(&all->task, &(TaskJob){run_task, all, &all->ready, sizeof all->ready, threads});
    return task_poll(&all->task);
}

void reviews_free(Reviews *all)
{
    if (!all)
        return;
    task_stop(&all->task);
    for (size_t i = 0; i < all->count; i++)
        review_free(all->reviews[i]);
    free(all->grades);
    free(all);
}
