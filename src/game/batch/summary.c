#include "game/batch/summary.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "base/top_list.h"
#include "game/display/answers.h"

static bool is_shorter(const void *game, const void *other, const void *context)
{
    (void)context;
    return ((const PlayedGame *)game)->outcome.turns < ((const PlayedGame *)other)->outcome.turns;
}

static bool is_longer(const void *game, const void *rival, const void *context)
{
    return is_shorter(rival, game, context);
}

void summary_add(BatchSummary *summary, Span span, const Outcome *outcomes)
{
    const TopList shortest = {summary->shortest, EXTREMES_KEPT, sizeof(PlayedGame), is_shorter,
                              NULL};
    const TopList longest = {summary->longest, EXTREMES_KEPT, sizeof(PlayedGame), is_longer, NULL};
    tally_add(&summary->tally, outcomes, span.count);
    for (uint64_t i = 0; i < span.count; i++) {
        const PlayedGame played = {span.first + i, outcomes[i]};
        lengths_add(&summary->rounds, played.outcome.rounds);
        if (!played.outcome.timeout)
            lengths_add(&summary->rounds_in_time, played.outcome.rounds);
        if (played.game <= FIRST_KEPT) {
            summary->first[played.game - 1] = played;
        } else {
            const size_t kept = (size_t)MIN(played.game - 1 - FIRST_KEPT, EXTREMES_KEPT);
            top_list_offer(&shortest, kept, &played);
            top_list_offer(&longest, kept, &played);
        }
    }
}

size_t summary_games(const BatchSummary *summary, PlayedGame *games)
{
    size_t count = (size_t)MIN(summary->tally.games, FIRST_KEPT);
    const size_t extremes = (size_t)MIN(summary->tally.games - count, EXTREMES_KEPT);
    memcpy(games, summary->first, count * sizeof *games);
    for (size_t i = 0; i < extremes; i++) {
        games[count++] = summary->shortest[i];
        bool listed = false;
        for (size_t j = 0; j < extremes; j++)
            listed |= summary->shortest[j].game == summary->longest[i].game;
        if (!listed)
            games[count++] = summary->longest[i];
    }
    return count;
}

static double longest_of(const Lengths *lengths)
{
    size_t bin = LENGTH_BINS - 1;
    while (bin > 0 && lengths->counts[bin] == 0)
        bin--;
    return lengths_of_bin(bin);
}

/* Length N covers the axis from N to N + 1, and so may be shared among several bars. */
void length_histogram_fill(LengthHistogram *chart, const BatchSummary *summary, int bars)
{
    bars = CLAMP(bars, 1, MOST_LENGTH_BARS);
    const double per_decade = bars / log10(fmax(longest_of(&summary->rounds), 9) + 1);
    for (int bar = 0; bar < bars; bar++)
        chart->columns[bar] = (HistogramColumn){.colour = COLOUR_ACCENT};
    for (size_t bin = 1; bin < LENGTH_BINS; bin++)
        histogram_share_out(chart->columns, bars, per_decade * log10(lengths_of_bin(bin)),
                            per_decade * log10(lengths_of_bin(bin) + 1.0),
                            (double)summary->rounds_in_time.counts[bin]);
    chart->timeouts = answer_share(summary->tally.timeouts, summary->tally.games);
    chart->histogram =
        (Histogram){.columns = chart->columns,
                    .count = (size_t)bars,
                    .across = {_("rounds"), 1, pow(10, bars / per_decade), .logarithmic = true},
                    .up = {.title = _("games"), .whole = true},
                    .apart_name = _("timeout"),
                    .apart = {(double)summary->tally.timeouts, COLOUR_MUTED, chart->timeouts.text}};
}
