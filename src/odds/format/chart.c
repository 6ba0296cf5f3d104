#include "odds/format/chart.h"

#include "base/figure.h"
#include "base/language.h"
#include "chart/histogram.h"
#include "odds/format/answer.h"
#include "odds/format/probability.h"

enum { LEAST_COUNTS = 6, MOST_IN_PICTURE = 160 };

/* A tail smaller than this would not show. */
static const double INVISIBLE = 1e-4;

OddsBars odds_bars_fit(const OddsTable *table, uint64_t at_least, int most)
{
    const OddsRange bulk = odds_bulk(table, INVISIBLE);
    const int last = (int)MIN(MAX(bulk.last, LEAST_COUNTS - 1), table->moves);
    OddsBars bars = {.table = table,
                     .first = (int)bulk.first,
                     .span = 1,
                     .threshold = (int)MIN(at_least, table->moves + 1)};
    const int counts = last - bars.first + 1;
    if (counts > most) {
        /* The tail must start between two bars, which can cost one bar more. */
        bars.span = (counts + most - 2) / (most - 1);
        bars.first -= ((bars.first - bars.threshold) % bars.span + bars.span) % bars.span;
    }
    bars.count = (last - bars.first) / bars.span + 1;
    return bars;
}

int odds_bar_start(const OddsBars *bars, int bar)
{
    return bars->first + bar * bars->span;
}

double odds_bar_chance(const OddsBars *bars, int bar)
{
    double sum = 0;
    for (int count = MAX(odds_bar_start(bars, bar), 0); count < odds_bar_start(bars, bar + 1);
         count++)
        sum += extended_value(odds_exactly(bars->table, (uint64_t)count).yes);
    return sum;
}

Line odds_tail_name(const OddsTable *table, uint64_t at_least)
{
    return line_format(_("%s or more: %s"), figure_count(at_least).text,
                       probability_percent(odds_at_least(table, at_least)).text);
}

static void add_bars(Picture *picture, const OddsQuestion *question, const OddsTable *table)
{
    const OddsBars bars = odds_bars_fit(table, question->at_least, MOST_IN_PICTURE);
    HistogramColumn columns[MOST_IN_PICTURE];
    Figure texts[MOST_IN_PICTURE];
    for (int bar = 0; bar < bars.count; bar++) {
        const bool counted = odds_bar_start(&bars, bar) >= bars.threshold;
        texts[bar] = figure_share(odds_bar_chance(&bars, bar));
        columns[bar] = (HistogramColumn){100 * odds_bar_chance(&bars, bar),
                                         counted ? COLOUR_ACCENT : COLOUR_MUTED, texts[bar].text};
    }
    /* TRANSLATORS: %s is a place with its preposition, as in "in São Paulo". */
    const Line moves = line_format(_("moves with a target %s"), _(UFS[question->uf].in_it));
    const Line tail = odds_tail_name(table, question->at_least);
    picture_add_histogram(picture, NULL,
                          &(Histogram){columns,
                                       (size_t)bars.count,
                                       {moves.text, bars.first - 0.5,
                                        odds_bar_start(&bars, bars.count) - 0.5, .whole = true},
                                       {_("chance"), .unit = "%"},
                                       .tail_name = tail.text,
                                       .tail_start = bars.threshold - 0.5});
    if (bars.span > 1)
        picture_footnote(picture, line_format(_("Each bar adds up %d counts."), bars.span).text);
}

void odds_picture(Picture *picture, const OddsQuestion *question, const OddsTable *table)
{
    Line facts = {""};
    for (int i = 0; i < ODDS_FACTS; i++) {
        const OddsFact fact = odds_fact(question, table, i);
        line_join(&facts, " · ", line_format("%s: %s", fact.name, fact.value.text).text);
    }
    picture_title(picture, odds_sentence(question, table).text);
    picture_subtitle(picture, facts.text);
    add_bars(picture, question, table);
    picture_footnote(picture, _(ODDS_CAVEATS));
}
