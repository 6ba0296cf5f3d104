#include "odds/format/chart.h"

#include "base/language.h"
#include "odds/format/words.h"

enum { LEAST_COUNTS = 6, MOST_IN_PICTURE = 160 };

/* A tail smaller than this would not show. */
static const double INVISIBLE = 1e-4;

/* Bar N holds `span` counts from `first` + N × `span` on. */
typedef struct {
    int first, span, count;
    int threshold; /* the first count of the tail, which always starts a bar */
} Bars;

static Bars fit_bars(const OddsTable *table, uint64_t at_least, int most)
{
    const OddsRange bulk = odds_bulk(table, INVISIBLE);
    const int last = (int)MIN(MAX(bulk.last, LEAST_COUNTS - 1), table->moves);
    Bars bars = {
        .first = (int)bulk.first, .span = 1, .threshold = (int)MIN(at_least, table->moves + 1)};
    const int counts = last - bars.first + 1;
    if (counts > most) {
        /* The tail must start between two bars, which can cost one bar more. */
        bars.span = (counts + most - 2) / (most - 1);
        bars.first -= ((bars.first - bars.threshold) % bars.span + bars.span) % bars.span;
    }
    bars.count = (last - bars.first) / bars.span + 1;
    return bars;
}

void odds_histogram_fill(OddsHistogram *chart, const OddsQuestion *question, const OddsTable *table,
                         int most)
{
    const Bars bars = fit_bars(table, question->at_least, MIN(most, ODDS_MOST_BARS));
    for (int bar = 0; bar < bars.count; bar++) {
        const int start = bars.first + bar * bars.span;
        double chance = 0;
        for (int count = MAX(start, 0); count < start + bars.span; count++)
            chance += extended_value(odds_exactly(table, (uint64_t)count).yes);
        chart->texts[bar] = figure_share(chance);
        chart->columns[bar] =
            (HistogramColumn){100 * chance, start >= bars.threshold ? COLOUR_ACCENT : COLOUR_MUTED,
                              chart->texts[bar].text};
    }
    /* TRANSLATORS: %s is a place with its preposition, as in "in São Paulo". */
    chart->title = line_format(_("moves with a target %s"), _(UFS[question->uf].in_it));
    chart->tail_name =
        line_format(_("%s or more: %s"), figure_count(question->at_least).text,
                    probability_percent(odds_at_least(table, question->at_least)).text);
    chart->span = bars.span;
    chart->histogram = (Histogram){chart->columns,
                                   (size_t)bars.count,
                                   {chart->title.text, bars.first - 0.5,
                                    bars.first + bars.count * bars.span - 0.5, .whole = true},
                                   {_("chance"), .unit = "%"},
                                   .tail_name = chart->tail_name.text,
                                   .tail_start = bars.threshold - 0.5};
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
    OddsHistogram chart;
    odds_histogram_fill(&chart, question, table, MOST_IN_PICTURE);
    picture_add_histogram(picture, NULL, &chart.histogram);
    if (chart.span > 1)
        picture_footnote(picture, line_format(_("Each bar adds up %d counts."), chart.span).text);
    picture_footnote(picture, _(ODDS_CAVEATS));
}
