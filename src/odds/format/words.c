#include "odds/format/words.h"

#include <float.h>
#include <math.h>
#include <string.h>

#include "base/figure.h"
#include "base/language.h"

enum { FEW_DIGITS = 4, MANY_DIGITS = 12, MOST_DECIMALS = 4 };

/* Below this, zeros would outnumber the digits. */
static const double SMALLEST_DECIMAL = 1e-4;
/* The nearest to 1 that a percentage with MOST_DECIMALS comes. */
static const double LEAST_SHORTFALL = 1e-6;

static Line scientific(double logarithm, int digits)
{
    const double unit = pow(10, digits - 1);
    double exponent = floor(logarithm);
    double mantissa = round(pow(10, logarithm - exponent) * unit) / unit;
    if (mantissa >= 10) {
        mantissa = 1;
        exponent++;
    }
    return line_format("%se%.0f", figure_fixed(mantissa, digits - 1).text, exponent);
}

/* Keeps trailing zeros, so that a column has the same number of digits throughout. */
static Figure decimal(double value, int digits)
{
    const int decimals = digits - 1 - (int)floor(log10(value));
    return figure_fixed(value, MAX(decimals, 0));
}

Line probability_percent(Probability chance)
{
    if (probability_impossible(chance) || probability_certain(chance))
        return line_format("%s", figure_percent(probability_certain(chance), 0).text);
    const double value = extended_value(chance.yes);
    const double shortfall = extended_value(chance.no);
    if (shortfall < LEAST_SHORTFALL)
        return line_format(">%s", figure_percent(1 - LEAST_SHORTFALL, MOST_DECIMALS).text);
    if (shortfall < 0.001)
        return line_format("%s", figure_percent(value, MOST_DECIMALS).text);
    if (100 * value >= SMALLEST_DECIMAL)
        return line_format("%s%%", decimal(100 * value, FEW_DIGITS).text);
    return line_format("%s%%", scientific(extended_log10(chance.yes) + 2, FEW_DIGITS).text);
}

static Line decimal_text(ExtendedFloat probability)
{
    const double value = extended_value(probability);
    if (value < DBL_MIN && probability.high > 0)
        return scientific(extended_log10(probability), FEW_DIGITS);
    const Figure figure = figure_significant(value, MANY_DIGITS);
    /* printf pads an exponent to two digits, and scientific() does not. */
    const char *padded = strstr(figure.text, "e-0");
    if (padded)
        return line_format("%.*se-%s", (int)(padded - figure.text), figure.text, padded + 3);
    return line_format("%s", figure.text);
}

/* "0.168281886277", "1 − 6.38e-9", or "4.327e-1432" past the reach of a double. */
static Line probability_text(Probability chance)
{
    if (!probability_certain(chance) && extended_value(chance.no) < LEAST_SHORTFALL)
        return line_format("1 − %s", decimal_text(chance.no).text);
    return decimal_text(chance.yes);
}

/* The N of "about 1 in N", for a probability above 0. */
static Line probability_one_in(ExtendedFloat probability)
{
    const double logarithm = -extended_log10(probability);
    if (logarithm >= 9)
        return scientific(logarithm, FEW_DIGITS);
    const double times = 1 / extended_value(probability);
    if (round(times) >= 1e6) {
        const double millions = round(times / 1e5) / 10;
        return line_format(ngettext("%s million", "%s million", (unsigned long)millions),
                           figure_significant(millions, 4).text);
    }
    const Figure figure = times < 10 ? figure_significant(times, 2) : figure_fixed(times, 0);
    return line_format("%s", figure.text);
}

/* From here on, "1 in N" says more about a miss than about a hit. */
static const double LIKELY = 0.9;

/* Every form takes the count and "in" the UF, and then the percentage and N or neither. */
static const char *sentence_form(Probability chance, unsigned long count)
{
    if (probability_impossible(chance))
        return ngettext("The chance of at least %s move %s is exactly 0: there are not that "
                        "many moves.",
                        "The chance of at least %s moves %s is exactly 0: there are not that "
                        "many moves.",
                        count);
    if (probability_certain(chance))
        return ngettext("The chance of at least %s move %s is exactly 100%%: any count will do.",
                        "The chance of at least %s moves %s is exactly 100%%: any count will do.",
                        count);
    if (extended_value(chance.yes) > LIKELY)
        return ngettext(
            "The chance of at least %s move %s is %s, and that of fewer is about 1 in %s.",
            "The chance of at least %s moves %s is %s, and that of fewer is about 1 in %s.", count);
    return ngettext("The chance of at least %s move %s is %s, about 1 in %s.",
                    "The chance of at least %s moves %s is %s, about 1 in %s.", count);
}

Line odds_sentence(const OddsQuestion *question, const OddsTable *table)
{
    const Probability chance = odds_at_least(table, question->at_least);
    const char *form = sentence_form(chance, (unsigned long)question->at_least);
    const Figure count = figure_count(question->at_least);
    const Line uf = line_format("%s (%s)", _(UFS[question->uf].in_it), UFS[question->uf].code);
    if (probability_impossible(chance) || probability_certain(chance))
        return line_format(form, count.text, uf.text);
    const ExtendedFloat one_in = extended_value(chance.yes) > LIKELY ? chance.no : chance.yes;
    return line_format(form, count.text, uf.text, probability_percent(chance).text,
                       probability_one_in(one_in).text);
}

static Line model_text(uint32_t closings)
{
    const Figure count = figure_count(closings);
    return line_format(ngettext("Binomial(5 × %s, 1/27), for %s closing",
                                "Binomial(5 × %s, 1/27), for %s closings", closings),
                       count.text, count.text);
}

static Line expected_text(const OddsTable *table)
{
    if (table->moves == 0)
        return line_format("%s", _("0, as there are no moves"));
    const double expected = odds_expected(table);
    return line_format(ngettext("%s of %s move", "%s of %s moves", table->moves),
                       figure_significant(expected, expected < 10 ? 4 : 6).text,
                       figure_count(table->moves).text);
}

Table odds_facts(const OddsQuestion *question, const OddsTable *table)
{
    static const TableColumn columns[] = {{.side = COLUMN_LEFT, .least = 17},
                                          {.side = COLUMN_LEFT, .cut_to = 1}};
    Table facts = TABLE_OF(columns);
    table_add_styled(&facts, STYLE_MUTED, _("Probability"));
    table_add(&facts, probability_text(odds_at_least(table, question->at_least)).text);
    table_add_styled(&facts, STYLE_MUTED, _("Model"));
    table_add(&facts, model_text(question->closings).text);
    table_add_styled(&facts, STYLE_MUTED, _("Expected count"));
    table_add(&facts, expected_text(table).text);
    return facts;
}

const char ODDS_CAVEATS[] =
    N_("This counts targets, not which candidates move or what support they gain. It holds "
       "for closings of the standard first round with no disqualification, not for the "
       "run-off, a direct count or a finished game. The weekly event and the debate are not "
       "moves. It predicts no draw. The game is fiction, not about real people or a real "
       "election.");
