#include "life/study/timeline.h"

#include <string.h>

#include "base/checkpoints.h"
#include "base/random.h"
#include "life/model/summary.h"

enum { WIDEST_BOARD_SPACING = 64 };
/* A way this short goes through the search, which then knows the ending as soon as it comes. */
enum { SEARCHED_GENERATIONS = 10, SEARCHED_LEAVES = 300000 };

/* End gives up on a board after this many generations, or sooner if they take this many words. */
static const uint64_t BOARD_GENERATIONS = 1000000;
static const uint64_t BOARD_WORDS = UINT64_C(1) << 33;

/* The last checkpoint that is not past `generation`. */
static size_t checkpoint_up_to(const Timeline *timeline, uint64_t generation)
{
    size_t index = timeline->checkpoint_count - 1;
    while (timeline->checkpoints[index].generation > generation)
        index--;
    return index;
}

/* Strictly before `generation` if possible, so that the last step shows which cells are newborn. */
static const LifeCheckpoint *checkpoint_before(const Timeline *timeline, uint64_t generation)
{
    return &timeline->checkpoints[checkpoint_up_to(timeline, MAX(generation, 1) - 1)];
}

static void drop_checkpoint(Timeline *timeline, size_t index)
{
    LifeCheckpoint *dropped = &timeline->checkpoints[index];
    cells_free(&dropped->world.cells);
    plane_hold(&dropped->world.plane, (Plane){0});
    memmove(dropped, dropped + 1, (--timeline->checkpoint_count - index) * sizeof *dropped);
}

/* Drops the least useful checkpoints, until only so many are left. */
static void thin_out(Timeline *timeline, size_t kept, uint64_t now)
{
    while (timeline->checkpoint_count > kept) {
        uint64_t generations[LIFE_CHECKPOINTS];
        for (size_t i = 0; i < timeline->checkpoint_count; i++)
            generations[i] = timeline->checkpoints[i].generation;
        drop_checkpoint(timeline,
                        checkpoint_least_useful(generations, timeline->checkpoint_count, now));
    }
}

/* Keeps the present cells as those of `generation`, unless it has a checkpoint. */
static void add_checkpoint(Timeline *timeline, uint64_t generation)
{
    const bool first = timeline->checkpoint_count == 0;
    if (!first && checkpoint_before(timeline, generation + 1)->generation == generation)
        return;
    thin_out(timeline, timeline->checkpoint_room - 1, generation);
    const size_t index = first ? 0 : checkpoint_up_to(timeline, generation) + 1;
    LifeCheckpoint *added = &timeline->checkpoints[index];
    memmove(added + 1, added, (timeline->checkpoint_count++ - index) * sizeof *added);
    *added =
        (LifeCheckpoint){.generation = generation,
                         .population = population_approximate(world_population(&timeline->now))};
    if (timeline->bounded)
        added->world = world_copy(&timeline->now);
    else
        plane_hold(&added->world.plane, timeline->now.plane);
}

static RunSample sample_of(const Cells *cells)
{
    RunSample sample = {.population.low = cells_population(cells)};
    for (size_t i = 0; i < cells_word_count(cells); i++)
        if (cells->words[i])
            sample.shape += random_at(cells->words[i], i);
    return sample;
}

/* A copy of a board can cost more than a step, so a run keeps fewer as it outgrows their room. */
static uint64_t checkpoint_spacing(const Timeline *timeline, uint64_t generation)
{
    uint64_t spacing = WIDEST_BOARD_SPACING;
    while (spacing > 1 && generation < spacing / 2 * timeline->checkpoint_room)
        spacing /= 2;
    return spacing;
}

/* The evolution has reached `generation`. */
static void show_board(Timeline *timeline, uint64_t generation)
{
    const Evolution *evolution = &timeline->evolution;
    timeline->now.cells = evolution->now;
    timeline->before.cells = evolution->stepped ? evolution->before : evolution->now;
    if (generation == timeline->log.count && timeline->log.ending.period == 0)
        run_log_add(&timeline->log, sample_of(&evolution->now));
    if (generation % checkpoint_spacing(timeline, generation) == 0)
        add_checkpoint(timeline, generation);
}

/* The steps forward between two folded generations, round the cycle if need be. */
static uint64_t distance(const LifeEnding *ending, uint64_t from, uint64_t to)
{
    if (to >= from)
        return to - from;
    return ending->period > 0 && to > ending->since ? to + ending->period - from : UINT64_MAX;
}

/* Computes one generation at most. */
static void approach_on_board(Timeline *timeline, uint64_t target)
{
    const LifeEnding *ending = &timeline->log.ending;
    const uint64_t goal = life_ending_fold(ending, target);
    uint64_t at = life_ending_fold(ending, timeline->generation);
    uint64_t ahead = distance(ending, at, goal);
    const LifeCheckpoint *nearest = checkpoint_before(timeline, goal);
    if (goal - nearest->generation < ahead) {
        evolution_load(&timeline->evolution, &nearest->world.cells);
        at = nearest->generation;
        ahead = goal - at;
    }
    if (ahead > 0) {
        evolution_step(&timeline->evolution);
        ahead--;
        at++;
    }
    show_board(timeline, at);
    /* Within the cycle these cells are those of many generations: count from the target. */
    const bool cycling = ending->period > 0 && at > ending->since && target > ending->since + ahead;
    timeline->generation = cycling ? target - ahead : at;
}

static void show_plane(Timeline *timeline, const PlaneRun *run)
{
    const bool stepped = run->generation == timeline->generation + 1;
    plane_hold(&timeline->before.plane, stepped ? timeline->now.plane : run->plane);
    plane_hold(&timeline->now.plane, run->plane);
    timeline->generation = run->generation;
    add_checkpoint(timeline, run->generation);
}

/* Once the last collection has kept too much, the checkpoints give way to the work. */
static void free_memory(Timeline *timeline)
{
    Tree *tree = timeline->now.plane.tree;
    while (tree->kept > tree->limit / 2 && timeline->checkpoint_count > 2) {
        thin_out(timeline, MAX(timeline->checkpoint_count / 4, 2), timeline->generation);
        tree_collect(tree);
    }
}

static bool is_within_search(const Timeline *timeline, uint64_t target)
{
    const PlaneRun *searched = &timeline->search.run;
    if (timeline->log.ending.kind != LIFE_ENDING_OPEN ||
        timeline->generation != searched->generation || target <= searched->generation)
        return false;
    const uint64_t way = target - searched->generation;
    return way <= SEARCHED_GENERATIONS ||
           (double)way * MAX(plane_summary(searched->plane).leaves, 50) <= SEARCHED_LEAVES;
}

/* It stops one generation short first, so that the last step shows which cells are newborn. */
static void jump(Timeline *timeline, uint64_t target)
{
    PlaneRun *run = &timeline->run;
    const uint64_t before_target = MAX(target, 1) - 1;
    const LifeCheckpoint *nearest = checkpoint_before(timeline, target);
    if (run->generation > before_target || nearest->generation > plane_run_reached(run))
        plane_run_load(run, nearest->world.plane, nearest->generation);
    else if (run->generation == timeline->generation)
        timeline->outcome =
            plane_run_advance(run, run->generation == before_target ? target : before_target);
    if (run->generation != timeline->generation)
        show_plane(timeline, run);
    /* A failure has just collected the tree. If checkpoints filled it, there is still hope. */
    if (timeline->outcome == PLANE_OUT_OF_MEMORY && timeline->checkpoint_count > 2) {
        thin_out(timeline, 2, timeline->generation);
        timeline->outcome = PLANE_OK;
    }
}

static void approach_on_plane(Timeline *timeline, uint64_t target)
{
    timeline->outcome = PLANE_OK;
    free_memory(timeline);
    if (target != TIMELINE_END && !is_within_search(timeline, target)) {
        jump(timeline, target);
        return;
    }
    ending_search_advance(&timeline->search);
    if (timeline->search.run.generation > timeline->generation)
        show_plane(timeline, &timeline->search.run);
}

void timeline_start(Timeline *timeline, const World *start, LifeRule rule)
{
    *timeline = (Timeline){.bounded = world_is_bounded(start),
                           .log = run_log_new(!life_rule_gives(rule, false, 0)),
                           .checkpoint_room = LIFE_CHECKPOINTS};
    if (timeline->bounded) {
        timeline->checkpoint_room =
            CLAMP(LIFE_CHECKPOINT_BYTES / world_bytes(start), 2, LIFE_CHECKPOINTS);
        timeline->evolution = evolution_new(cells_copy(&start->cells), rule);
        show_board(timeline, 0);
    } else {
        timeline->run = plane_run_new(start->plane, rule);
        timeline->search = ending_search_new(&timeline->log, start->plane, rule);
        show_plane(timeline, &timeline->run);
    }
}

void timeline_free(Timeline *timeline)
{
    while (timeline->checkpoint_count > 0)
        drop_checkpoint(timeline, timeline->checkpoint_count - 1);
    plane_hold(&timeline->now.plane, (Plane){0});
    plane_hold(&timeline->before.plane, (Plane){0});
    run_log_free(&timeline->log);
    evolution_free(&timeline->evolution);
    plane_run_free(&timeline->run);
    ending_search_free(&timeline->search);
}

LifeEnding timeline_ending(const Timeline *timeline)
{
    LifeEnding ending = timeline->log.ending;
    /* A board goes on looking however far it is advanced, so giving up is not final. */
    if (timeline->bounded && ending.kind == LIFE_ENDING_OPEN) {
        const uint64_t limit =
            MIN(BOARD_GENERATIONS, BOARD_WORDS / cells_word_count(&timeline->now.cells));
        ending = (LifeEnding){LIFE_ENDING_UNKNOWN, .noticed = MAX(limit, timeline->generation)};
    }
    return timeline->generation >= ending.noticed ? ending
                                                  : (LifeEnding){.noticed = ending.noticed};
}

bool timeline_approach(Timeline *timeline, uint64_t target)
{
    /* On the plane, only the search can tell where the end is. */
    if (target != TIMELINE_END)
        target = MIN(target, LIFE_MAX_GENERATIONS);
    else if (timeline->bounded || timeline->log.ending.kind != LIFE_ENDING_OPEN)
        target = MAX(timeline_ending(timeline).noticed, timeline->generation);
    if (target == timeline->generation)
        return false;
    (timeline->bounded ? approach_on_board : approach_on_plane)(timeline, target);
    return timeline->outcome == PLANE_OK;
}

Population timeline_population(const Timeline *timeline)
{
    /* The log is quicker than counting a large board. */
    if (timeline->bounded && timeline->log.spacing == 1)
        return (Population){0, (uint64_t)run_log_population(&timeline->log, timeline->generation)};
    return world_population(&timeline->now);
}

double timeline_population_at(const Timeline *timeline, uint64_t generation)
{
    const double known = run_log_population(&timeline->log, generation);
    if (!isnan(known))
        return known;
    const size_t index = checkpoint_up_to(timeline, generation);
    const LifeCheckpoint *from = &timeline->checkpoints[index];
    if (index + 1 == timeline->checkpoint_count)
        return from->population;
    const double along =
        (double)(generation - from->generation) / (double)(from[1].generation - from->generation);
    return from->population + along * (from[1].population - from->population);
}
