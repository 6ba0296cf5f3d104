#include "odds/format/answer.h"

#include "base/figure.h"
#include "base/language.h"
#include "odds/format/probability.h"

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
    const ExtendedFloat told = extended_value(chance.yes) > LIKELY ? chance.no : chance.yes;
    return line_format(form, count.text, uf.text, probability_percent(chance).text,
                       probability_one_in(told).text);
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

OddsFact odds_fact(const OddsQuestion *question, const OddsTable *table, int index)
{
    const Probability chance = odds_at_least(table, question->at_least);
    switch (index) {
    case 0: return (OddsFact){_("Probability"), probability_text(chance)};
    case 1: return (OddsFact){_("Model"), model_text(question->closings)};
    default: return (OddsFact){_("Expected count"), expected_text(table)};
    }
}

const char ODDS_CAVEATS[] =
    N_("This counts targets, not which candidates move or what support they gain. It holds "
       "for closings of the standard first round with no disqualification, not for the "
       "run-off, a direct count or a finished game. The weekly event and the debate are not "
       "moves. It predicts no draw. The game is fiction, not about real people or a real "
       "election.");
