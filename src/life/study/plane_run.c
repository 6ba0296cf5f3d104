/* HashLife begins, with steps that double. Now and then the tiles are tried for two steps, which
 * shows what they would cost. If they are cheaper they get a turn several times as long as
 * HashLife's was, and then HashLife gets another, in case the pattern has calmed down. The turns
 * double, so the slower engine never takes more than a small share of the time. */
#include "life/study/plane_run.h"

#include "life/model/summary.h"

enum {
    SLICE = 20000,        /* work between two returns */
    TILE_WORK = 2,        /* of one step of one tile */
    FIRST_TRIAL = 4000,   /* a run that needs less never tries the tiles */
    TURN_RATIO = 6,       /* the tiles' turn to HashLife's */
    TRIAL_PER_LEAF = 8,   /* HashLife's turn outlasts moving the pattern to the tiles and back */
    SHOWN_PER_TILE = 400, /* the tiles' work between two copies of them into `plane` */
    HEAVY_STEP = 1 << 22, /* work; such steps double less often, so that progress shows */
    MAX_LOG = 60,
    SMALL_TREE = 1 << 20, /* nodes */
};

PlaneRun plane_run_new(Plane start, LifeRule rule)
{
    PlaneRun run = {.hashlife = {rule, life_kernel(0), 0}};
    plane_run_load(&run, start, 0);
    return run;
}

static void drop_tiles(PlaneRun *run)
{
    tiles_free(&run->tiles);
    run->tiles_lead = 0;
    run->trial_began = run->step_began = run->hashlife.work;
}

void plane_run_free(PlaneRun *run)
{
    drop_tiles(run);
    plane_hold(&run->plane, (Plane){0});
}

void plane_run_load(PlaneRun *run, Plane plane, uint64_t generation)
{
    drop_tiles(run);
    plane_hold(&run->plane, plane);
    run->generation = generation;
    run->log = BLOCK_GENERATIONS_LOG;
    run->steps_to_double = 2;
    run->failed_log = -1;
    run->trial = FIRST_TRIAL;
}

/* Short steps leave little that is worth remembering, so they keep the tree small. */
static void collect_if_due(PlaneRun *run, bool short_step)
{
    Tree *tree = run->plane.tree;
    const uint64_t small = MAX(SMALL_TREE + 4 * (uint64_t)tree->kept, tree->room / 2);
    if (tree_is_crowded(tree) || (short_step && tree->count > small))
        tree_collect(tree);
}

/* Brings `plane` up to the tiles. False if it does not fit. */
static bool show_tiles(PlaneRun *run)
{
    Tree *tree = run->plane.tree;
    collect_if_due(run, true);
    Plane plane = tiles_add_to(&run->tiles, plane_empty(tree));
    if (tree->full) {
        tree_collect(tree);
        plane = tiles_add_to(&run->tiles, plane_empty(tree));
    }
    if (tree->full) {
        tree_collect(tree);
        return false;
    }
    plane_hold(&run->plane, plane);
    run->generation += run->tiles_lead;
    run->tiles_lead = 0;
    run->tiles_work_shown = run->tiles_work;
    return true;
}

static void step_tiles(PlaneRun *run)
{
    run->tiles_work += TILE_WORK * (uint64_t)run->tiles.awake_count + 1;
    tiles_step(&run->tiles, run->hashlife.kernel, run->hashlife.rule);
    run->tiles_lead += BLOCK_GENERATIONS;
}

static PlaneOutcome advance_tiles(PlaneRun *run, uint64_t target)
{
    bool ended = false;
    for (const uint64_t end = run->tiles_work + SLICE; !ended && run->tiles_work < end;) {
        ended = target - plane_run_reached(run) < BLOCK_GENERATIONS ||
                run->tiles_work >= run->tiles_work_limit ||
                tiles_are_crowded(&run->tiles, run->plane.tree);
        if (!ended)
            step_tiles(run);
    }
    const bool due =
        run->tiles_work - run->tiles_work_shown > SHOWN_PER_TILE * (uint64_t)run->tiles.count;
    const bool fits = !(ended || due) || show_tiles(run);
    if (ended || !fits)
        drop_tiles(run);
    return fits ? PLANE_OK : PLANE_OUT_OF_MEMORY;
}

/* Leaves the pattern with the tiles if they are the cheaper. */
static void try_tiles(PlaneRun *run, uint64_t left)
{
    const uint64_t spent = run->hashlife.work - run->trial_began;
    const bool forced = run->engine == ENGINE_TILES;
    /* Near the plane's limits only HashLife goes on, since it notices them. */
    if (run->engine == ENGINE_HASHLIFE || left < 4 * (uint64_t)BLOCK_GENERATIONS ||
        run->plane.level >= PLANE_MAX_LEVEL || (!forced && (spent < run->trial || run->gaining)))
        return;
    const double leaves = plane_summary(run->plane).leaves;
    run->trial = 2 * spent;
    if (!forced && fmin((double)spent, run->rate * (double)left) < TRIAL_PER_LEAF * leaves)
        return;
    run->tiles_work_shown = run->tiles_work;
    run->tiles_work_limit = forced ? UINT64_MAX : run->tiles_work + TURN_RATIO * spent;
    bool cheaper = tiles_load(&run->tiles, run->plane) && run->tiles.count > 0;
    if (cheaper) {
        step_tiles(run);
        step_tiles(run);
        const double rate = (double)TILE_WORK * run->tiles.awake_count / BLOCK_GENERATIONS;
        cheaper = forced || (rate > 0 && 1.5 * rate < run->rate);
    }
    if (!cheaper)
        drop_tiles(run);
}

/* The work of the step is lost, so the next try is a shorter one. Steps under 8 generations would
 * save little memory, and only put off the end while they crawl. */
static PlaneOutcome recover(PlaneRun *run, int log)
{
    Tree *tree = run->plane.tree;
    tree_collect(tree);
    const bool hopeless = log <= BLOCK_GENERATIONS_LOG && run->failed_log == log;
    run->failed_log = hopeless ? -1 : log;
    run->log = MAX(log - 2, BLOCK_GENERATIONS_LOG);
    run->steps_to_double = 8;
    run->step_began = run->hashlife.work;
    return hopeless ? PLANE_OUT_OF_MEMORY : PLANE_OK;
}

static void adjust_step(PlaneRun *run, int log)
{
    const uint64_t work = run->hashlife.work - run->step_began;
    const double rate = ldexp((double)work, -log);
    run->gaining = rate < 0.75 * run->rate;
    run->rate = rate;
    run->step_began = run->hashlife.work;
    run->failed_log = -1;
    if (log == run->log && --run->steps_to_double == 0) {
        run->log = MIN(log + 1, MAX_LOG);
        run->steps_to_double = work > HEAVY_STEP ? 3 : 1;
    }
}

static PlaneOutcome advance_hashlife(PlaneRun *run, uint64_t target)
{
    const int log = MIN(run->log, 63 - __builtin_clzll(target - run->generation));
    if (run->hashlife.work == run->step_began)
        collect_if_due(run, log <= BLOCK_GENERATIONS_LOG);
    Plane next;
    if (!hashlife_step(&run->hashlife, run->plane, log, SLICE, &next))
        return run->plane.tree->full ? recover(run, log) : PLANE_OK;
    if (next.level > PLANE_MAX_LEVEL)
        return PLANE_OUT_OF_REACH;
    plane_hold(&run->plane, next);
    run->generation += UINT64_C(1) << log;
    adjust_step(run, log);
    try_tiles(run, target - run->generation);
    return PLANE_OK;
}

PlaneOutcome plane_run_advance(PlaneRun *run, uint64_t target)
{
    if (target < plane_run_reached(run))
        drop_tiles(run);
    if (target == run->generation)
        return PLANE_OK;
    return run->tiles.count > 0 ? advance_tiles(run, target) : advance_hashlife(run, target);
}
