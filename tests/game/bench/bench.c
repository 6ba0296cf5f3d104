/* The batch against the plain version of the game, and how soon the program answers. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/clock.h"
#include "base/text.h"
#include "bench/bench.h"
#include "game/bench/boards.h"
#include "game/plain.h"
#include "game/play/batch.h"
#include "game/verify/alarms.h"
#include "support/pty.h"

enum { CHECKED_GAMES = 2000 };

typedef struct {
    Settings settings;
    uint64_t games;
    uint32_t threads;
    uint64_t turns, signature;
} Trial;

static bool take_outcomes(void *context, Span span, const Outcome *outcomes)
{
    Trial *trial = context;
    for (uint64_t i = 0; i < span.count; i++) {
        trial->turns += outcomes[i].turns;
        trial->signature =
            random_at(trial->signature, (uint64_t)outcomes[i].turns << 8 | outcomes[i].winner);
    }
    return true;
}

static void play_batch(void *context)
{
    Trial *trial = context;
    trial->turns = trial->signature = 0;
    batch_run(&trial->settings, (Span){1, trial->games}, (Workers){.threads = trial->threads},
              take_outcomes, trial);
}

static void play_plainly(void *context)
{
    Trial *trial = context;
    Random stream = {.key = 1};
    trial->turns = 0;
    for (uint64_t game = 0; game < trial->games; game++)
        trial->turns += plain_game_from(&trial->settings, &stream).turns;
}

static double million_turns_a_second(void (*play)(void *context), Trial *trial)
{
    const double seconds = bench_best_time(play, trial);
    return (double)trial->turns / seconds / 1e6;
}

static bool agrees_with_plain(Trial trial)
{
    Trial plain = {.turns = 0};
    for (uint64_t game = 1; game <= CHECKED_GAMES; game++)
        take_outcomes(&plain, (Span){game, 1},
                      (const Outcome[]){plain_game(&trial.settings, game)});
    trial.games = CHECKED_GAMES;
    play_batch(&trial);
    return trial.signature == plain.signature;
}

static bool measure(const Settings *settings, const char *name, uint64_t games)
{
    Trial trial = {*settings, .games = games, .threads = 1};
    const double plain = million_turns_a_second(play_plainly, &trial);
    const double one = million_turns_a_second(play_batch, &trial);
    const uint64_t signature = trial.signature;
    trial.threads = 2;
    const double two = million_turns_a_second(play_batch, &trial);
    printf("%-12.12s %7" PRIu64 " %6.0f %9.0f %5.1fx %10.0f %5.2fx  %016" PRIx64 "\n", name,
           trial.turns / games, plain, one, one / plain, two, two / one, signature);
    return trial.signature == signature && agrees_with_plain(trial);
}

BENCH(game)
{
    puts("Million turns a second:");
    puts("board         length  plain  1 thread         2 threads         signature");
    return bench_each_board(measure);
}

static double milliseconds_until(const char *arguments, const char *awaited)
{
    Seconds best = 1;
    for (int i = 0; i < 10; i++) {
        const Seconds start = clock_now();
        Pty *pty = pty_start(
            80, 24,
            line_format("TERM=xterm-256color LC_ALL=C.UTF-8 '%s/banco' %s", BUILD_DIR, arguments)
                .text);
        while (!strstr(pty->written, awaited) && clock_now() - start < 1)
            pty_read(pty, 100);
        const Seconds taken = clock_now() - start;
        best = MIN(best, taken);
        pty_hang_up(pty);
    }
    return 1000 * best;
}

BENCH(start)
{
    puts("Milliseconds from starting a shell, the best of 10:");
    printf("--version            %5.1f\n", milliseconds_until("--version", "banco"));
    printf("the first frame      %5.1f\n", milliseconds_until("--seed 1", "quit"));
    printf("the 300-game report  %5.1f\n",
           milliseconds_until("batch --seed 1 --format text", "board capitals"));
    return true;
}

/* No timing, but too slow for a test. */
BENCH(verify)
{
    static const struct {
        const char *board;
        int games, runs; /* for each of ten references */
    } cases[] = {{"capitals", 300, 1000},
                 {"rivers", 300, 300},
                 {"beaches", 3000, 300},
                 {"sertao", 30, 1000}};
    bool kept = true;
    puts("Runs of a correct program that verify calls wrong:");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int alarms = 0;
        for (uint64_t seed = 1; seed <= 10; seed++) {
            const Settings settings = bench_settings(cases[i].board, seed);
            alarms += count_false_alarms(&settings, 100000, cases[i].games, cases[i].runs);
        }
        printf("%-9s %5d games a run: %3d of %5d, %.2f%%\n", cases[i].board, cases[i].games, alarms,
               10 * cases[i].runs, 10.0 * alarms / cases[i].runs);
        kept &= 10 * alarms <= cases[i].runs;
    }
    return kept;
}
