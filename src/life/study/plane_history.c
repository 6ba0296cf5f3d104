#include "life/study/plane_history.h"

#include <string.h>

#include "base/checkpoints.h"
#include "life/model/summary.h"

/* A way this short goes through the search, which then knows the ending as soon as it comes. */
enum { SEARCHED_GENERATIONS = 10, SEARCHED_LEAVES = 300000 };

/* The last checkpoint that is not past `generation`. */
static size_t checkpoint_up_to(const PlaneHistory *history, uint64_t generation)
{
    size_t index = history->checkpoint_count - 1;
    while (history->checkpoints[index].generation > generation)
        index--;
    return index;
}

static void drop_checkpoint(PlaneHistory *history, size_t index)
{
    PlaneCheckpoint *dropped = &history->checkpoints[index];
    plane_hold(&dropped->plane, (Plane){0});
    memmove(dropped, dropped + 1, (--history->checkpoint_count - index) * sizeof *dropped);
}

static size_t least_useful(const PlaneHistory *history)
{
    uint64_t generations[PLANE_CHECKPOINTS] = {0};
    for (size_t i = 0; i < history->checkpoint_count; i++)
        generations[i] = history->checkpoints[i].generation;
    return checkpoint_least_useful(generations, history->checkpoint_count, history->generation);
}

static void add_checkpoint(PlaneHistory *history)
{
    if (history->checkpoint_count == PLANE_CHECKPOINTS)
        drop_checkpoint(history, least_useful(history));
    const size_t index =
        history->checkpoint_count > 0 ? checkpoint_up_to(history, history->generation) + 1 : 0;
    PlaneCheckpoint *added = &history->checkpoints[index];
    if (index > 0 && added[-1].generation == history->generation)
        return;
    memmove(added + 1, added, (history->checkpoint_count++ - index) * sizeof *added);
    *added = (PlaneCheckpoint){.generation = history->generation,
                               .population =
                                   population_approximate(plane_summary(history->now).population)};
    plane_hold(&added->plane, history->now);
}

/* Once the last collection has kept too much, the checkpoints give way to the work. */
static void free_memory(PlaneHistory *history)
{
    Tree *tree = history->now.tree;
    while (tree->kept > tree->limit / 2 && history->checkpoint_count > 2) {
        for (size_t kept = MAX(history->checkpoint_count / 4, 2); history->checkpoint_count > kept;)
            drop_checkpoint(history, least_useful(history));
        tree_collect(tree);
    }
}

static void show(PlaneHistory *history, Plane plane, uint64_t generation)
{
    plane_hold(&history->before, generation == history->generation + 1 ? history->now : (Plane){0});
    plane_hold(&history->now, plane);
    history->generation = generation;
    add_checkpoint(history);
}

void plane_history_start(PlaneHistory *history, Plane start, LifeRule rule)
{
    *history =
        (PlaneHistory){.run = plane_run_new(start, rule), .search = ending_search_new(start, rule)};
    show(history, start, 0);
}

void plane_history_free(PlaneHistory *history)
{
    while (history->checkpoint_count > 0)
        drop_checkpoint(history, history->checkpoint_count - 1);
    plane_hold(&history->now, (Plane){0});
    plane_hold(&history->before, (Plane){0});
    plane_run_free(&history->run);
    ending_search_free(&history->search);
}

void plane_history_search(PlaneHistory *history)
{
    const PlaneRun *searched = &history->search.run;
    free_memory(history);
    history->outcome = PLANE_OK;
    ending_search_advance(&history->search);
    if (searched->generation > history->generation)
        show(history, searched->plane, searched->generation);
}

static bool is_within_search(const PlaneHistory *history, uint64_t target)
{
    const PlaneRun *searched = &history->search.run;
    if (history->search.ending.kind != LIFE_ENDING_OPEN ||
        history->generation != searched->generation || target <= searched->generation)
        return false;
    const uint64_t way = target - searched->generation;
    return way <= SEARCHED_GENERATIONS ||
           (double)way * MAX(plane_summary(searched->plane).leaves, 50) <= SEARCHED_LEAVES;
}

/* It stops one generation short first, so that the last step shows which cells are newborn. */
static void jump(PlaneHistory *history, uint64_t target)
{
    PlaneRun *run = &history->run;
    const uint64_t before_target = MAX(target, 1) - 1;
    const PlaneCheckpoint nearest = history->checkpoints[checkpoint_up_to(history, before_target)];
    if (run->generation > before_target || nearest.generation > plane_run_reached(run))
        plane_run_load(run, nearest.plane, nearest.generation);
    else if (run->generation == history->generation)
        history->outcome =
            plane_run_advance(run, run->generation == before_target ? target : before_target);
    if (run->generation != history->generation)
        show(history, run->plane, run->generation);
}

void plane_history_approach(PlaneHistory *history, uint64_t target)
{
    history->outcome = PLANE_OK;
    free_memory(history);
    if (is_within_search(history, target))
        plane_history_search(history);
    else
        jump(history, target);
    /* A failure has just collected the tree. If checkpoints filled it, there is still hope. */
    if (history->outcome == PLANE_OUT_OF_MEMORY && history->checkpoint_count > 2) {
        while (history->checkpoint_count > 2)
            drop_checkpoint(history, 1);
        history->outcome = PLANE_OK;
    }
}

double plane_history_population(const PlaneHistory *history, uint64_t generation)
{
    const double known = ending_search_population(&history->search, generation);
    if (!isnan(known))
        return known;
    const size_t index = checkpoint_up_to(history, generation);
    const PlaneCheckpoint *from = &history->checkpoints[index];
    if (index + 1 == history->checkpoint_count)
        return from->population;
    const double along =
        (double)(generation - from->generation) / (double)(from[1].generation - from->generation);
    return from->population + along * (from[1].population - from->population);
}
