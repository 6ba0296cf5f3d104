#include "game/model/condition.h"

#include "base/figure.h"
#include "base/language.h"
#include "base/macros.h"

static uint32_t demanding_squares(const Term *term, const Prices *prices)
{
    uint32_t squares = 0;
    for (int square = 0; square < SQUARES; square++)
        squares |= (uint32_t)(prices->rent[square] > term->value) << square;
    return squares;
}

static Line demanding_reason(const Term *term, Purchase purchase, bool accepted)
{
    return line_format(accepted ? _("rent %s is above %s") : _("rent %s is not above %s"),
                       figure_whole(purchase.rent).text, figure_whole(term->value).text);
}

static void cautious_tighten(const Term *term, Policy *policy)
{
    for (int square = 0; square < SQUARES; square++)
        policy->reserve[square] = MAX(policy->reserve[square], term->value);
}

static Line cautious_reason(const Term *term, Purchase purchase, bool accepted)
{
    return line_format(accepted ? _("%s is left, and it needs only %s")
                                : _("%s would be left, and it keeps %s"),
                       figure_whole(purchase.left).text, figure_whole(term->value).text);
}

static void random_tighten(const Term *term, Policy *policy)
{
    policy->tosses = true;
    policy->percent = (uint8_t)term->value;
}

static Line random_reason(const Term *term, Purchase purchase, bool accepted)
{
    (void)purchase;
    return line_format(accepted ? _("its %d%% coin said yes") : _("its %d%% coin said no"),
                       term->value);
}

const ConditionRow CONDITIONS[CONDITION_COUNT] = {
    [CONDITION_IMPULSIVE] = {N_("impulsive"), "impulsivo", .usage = N_("impulsive")},
    [CONDITION_DEMANDING] = {N_("demanding"), "exigente", N_("demanding[:RENT]"), .usual = 50,
                             .high = MAX_AMOUNT, .squares = demanding_squares,
                             .reason = demanding_reason,
                             .no_square =
                                 N_("%s can never buy on this board: no rent is above %s."),
                             .sweep = {N_("the rent that demanding asks for"), N_("rent above"),
                                       N_("The best for %s is rent above %s, where it wins %s.")}},
    [CONDITION_CAUTIOUS] = {N_("cautious"), "cauteloso", N_("cautious[:RESERVE]"), .usual = 80,
                            .high = MAX_AMOUNT, .tighten = cautious_tighten,
                            .reason = cautious_reason,
                            .sweep = {N_("the reserve of cautious"), N_("reserve"),
                                      N_("The best for %s is a reserve of %s, where it wins %s.")}},
    [CONDITION_RANDOM] =
        {N_("random"), "aleatório", N_("random[:PERCENT]"), .usual = 50, .high = 100,
         .tighten = random_tighten, .reason = random_reason,
         .sweep = {N_("the percentage of random"), N_("percentage"),
                   N_("The best for %s is a percentage of %s, where it wins %s.")}},
    [CONDITION_HUMAN] = {N_("human"), .portuguese = "humano"},
};

const char *condition_word(size_t condition)
{
    return condition < CONDITION_COUNT ? CONDITIONS[condition].word : NULL;
}
