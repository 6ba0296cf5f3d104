#include "game/verify/alarms.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/plain.h"
#include "game/verify/verify.h"

static Claim claim_of(const Tally *tally)
{
    Claim claim = {
        .games = tally->games,
        .figures = {{true, false, (double)tally->timeouts, .decimals = 0},
                    {true, false, floor(tally_mean_rounds(tally)), .decimals = 0},
                    {true, false, round(100 * tally_mean_turns(tally)) / 100, .decimals = 2}}};
    for (Player player = 0; player < 4; player++)
        claim.figures[MEASURE_WINS + player] = (PrintedFigure){
            true, true, round(1e4 * tally_share(tally, player)) / 100, .decimals = 2};
    return claim;
}

static bool add_to_baseline(void *baseline, Span span, const Outcome *outcomes)
{
    baseline_add(baseline, outcomes, span.count);
    return true;
}

int count_false_alarms(const Settings *settings, uint64_t reference_games, int games, int runs)
{
    Baseline *baseline = memory_new(1, sizeof *baseline);
    batch_run(settings, (Span){1, reference_games}, (Workers){0}, add_to_baseline, baseline);
    Random stream = {.key = random_keys(settings->seed, 0, 0).first};
    int alarms = 0;
    for (int run = 0; run < runs; run++) {
        Tally tally = {0};
        for (int game = 0; game < games; game++)
            tally_add(&tally, (const Outcome[]){plain_game_from(settings, &stream)}, 1);
        const Claim claim = claim_of(&tally);
        alarms += !verify_against(settings, baseline, &claim).plausible;
    }
    free(baseline);
    return alarms;
}

static bool add_to_tally(void *tally, Span span, const Outcome *outcomes)
{
    tally_add(tally, outcomes, span.count);
    return true;
}

int count_board_alarms(const Settings *settings, int games, int pooled, int claims)
{
    Baseline *baseline = memory_new(1, sizeof *baseline);
    baseline_play(baseline, settings, &(Claim){.games = (uint64_t)games}, (Workers){0},
                  NO_PROGRESS);
    Settings program = *settings;
    program.random_board.same = true;
    Random seeds = {.key = settings->seed};
    int alarms = 0;
    for (int i = 0; i < claims; i++) {
        Tally tally = {0};
        for (int run = 0; run < pooled; run++) {
            program.seed = random_next(&seeds);
            batch_run(&program, (Span){1, (uint64_t)games}, (Workers){.threads = 1}, add_to_tally,
                      &tally);
        }
        Claim claim = claim_of(&tally);
        claim.runs = (uint64_t)pooled;
        alarms += !verify_against(settings, baseline, &claim).plausible;
    }
    free(baseline);
    return alarms;
}
