#include "game/model/condition.h"

#include <string.h>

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
    return line_format(accepted ? _("it has %s left, and wants only %s in reserve")
                                : _("it would have %s left, and wants %s in reserve"),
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
    return line_format(accepted ? _("it buys %d%% of the time, and the coin said yes")
                                : _("it buys %d%% of the time, and the coin said no"),
                       term->value);
}

static uint32_t investor_squares(const Term *term, const Prices *prices)
{
    uint32_t squares = 0;
    for (int square = 0; square < SQUARES; square++)
        squares |= (uint32_t)(INT64_C(100) * prices->rent[square] >=
                              (int64_t)term->value * prices->price[square])
                   << square;
    return squares;
}

static Line investor_reason(const Term *term, Purchase purchase, bool accepted)
{
    return line_format(accepted ? _("rent %s is at least %d%% of the price")
                                : _("rent %s is less than %d%% of the price"),
                       figure_whole(purchase.rent).text, term->value);
}

static uint32_t thrifty_squares(const Term *term, const Prices *prices)
{
    uint32_t squares = 0;
    for (int square = 0; square < SQUARES; square++)
        squares |= (uint32_t)(prices->price[square] <= term->value) << square;
    return squares;
}

static Line thrifty_reason(const Term *term, Purchase purchase, bool accepted)
{
    return line_format(accepted ? _("price %s is not above %s") : _("price %s is above %s"),
                       figure_whole(purchase.price).text, figure_whole(term->value).text);
}

static void early_tighten(const Term *term, Policy *policy)
{
    policy->last_round = MIN(policy->last_round, (uint32_t)term->value);
}

static Line early_reason(const Term *term, Purchase purchase, bool accepted)
{
    return line_format(accepted ? _("this is round %s, and it buys until round %s")
                                : _("this is round %s, and it stopped buying after round %s"),
                       figure_count(purchase.round).text, figure_whole(term->value).text);
}

static uint32_t plan_squares(const Term *term, const Prices *prices)
{
    (void)prices;
    uint32_t squares = 0;
    for (int square = 0; square < SQUARES; square++)
        squares |= (uint32_t)(term->by_square[square] != NEVER) << square;
    return squares;
}

static void plan_tighten(const Term *term, Policy *policy)
{
    for (int square = 0; square < SQUARES; square++)
        if (term->by_square[square] != NEVER)
            policy->reserve[square] = MAX(policy->reserve[square], term->by_square[square]);
}

static Line plan_reason(const Term *term, Purchase purchase, bool accepted)
{
    const int32_t threshold = term->by_square[purchase.square];
    if (threshold == NEVER)
        return line_format("%s", _("its plan never buys this square"));
    if (threshold == 0)
        return line_format("%s", _("its plan always buys this square"));
    return line_format(accepted ? _("it has %s left, and its plan wants only %s in reserve")
                                : _("it would have %s left, and its plan wants %s in reserve"),
                       figure_whole(purchase.left).text, figure_whole(threshold).text);
}

static void script_tighten(const Term *term, Policy *policy)
{
    policy->script = term->script;
}

static Line script_reason(const Term *term, Purchase purchase, bool accepted)
{
    (void)term, (void)purchase;
    return line_format("%s", accepted ? _("its script said yes") : _("its script said no"));
}

const ConditionRow CONDITIONS[CONDITION_COUNT] = {
    [CONDITION_IMPULSIVE] = {N_("impulsive"), "impulsivo", .usage = N_("impulsive")},
    [CONDITION_DEMANDING] = {N_("demanding"), "exigente", N_("demanding[:RENT]"), .usual = 50,
                             .high = MAX_AMOUNT, .is_money = true, .squares = demanding_squares,
                             .reason = demanding_reason,
                             .no_square =
                                 N_("%s can never buy on this board: no rent is above %s."),
                             .sweep = {N_("the rent that demanding asks for"), N_("rent above"),
                                       N_("The best for %s is rent above %s, where it wins %s.")}},
    [CONDITION_CAUTIOUS] = {N_("cautious"), "cauteloso", N_("cautious[:RESERVE]"), .usual = 80,
                            .high = MAX_AMOUNT, .is_money = true, .tighten = cautious_tighten,
                            .reason = cautious_reason,
                            .sweep = {N_("the reserve of cautious"), N_("reserve"),
                                      N_("The best for %s is a reserve of %s, where it wins %s.")}},
    [CONDITION_RANDOM] =
        {N_("random"), "aleatório", N_("random[:PERCENT]"), .usual = 50, .high = 100,
         .tighten = random_tighten, .reason = random_reason,
         .sweep = {N_("the percentage of random"), N_("percentage"),
                   N_("The best for %s is a percentage of %s, where it wins %s.")}},
    [CONDITION_INVESTOR] =
        {N_("investor"), "investidor", N_("investor[:PERCENT]"), .usual = 40, .high = 10000,
         .squares = investor_squares, .reason = investor_reason,
         .no_square = N_("%s can never buy on this board: no rent reaches %s%% of its price."),
         .sweep = {N_("the return that investor asks for"), N_("return"),
                   N_("The best for %s is a return of %s%%, where it wins %s.")}},
    [CONDITION_THRIFTY] =
        {N_("thrifty"), "econômico", N_("thrifty[:PRICE]"), .usual = 150, .high = MAX_AMOUNT,
         .is_money = true, .squares = thrifty_squares, .reason = thrifty_reason,
         .no_square = N_("%s can never buy on this board: every price is above %s."),
         .sweep = {N_("the highest price that thrifty pays"), N_("price up to"),
                   N_("The best for %s is a price of up to %s, where it wins %s.")}},
    [CONDITION_EARLY] =
        {N_("early"), "apressado", N_("early[:ROUND]"), .usual = 10, .high = MAX_AMOUNT,
         .tighten = early_tighten, .reason = early_reason,
         .sweep = {N_("the last round in which early buys"), N_("until round"),
                   N_("The best for %s is to buy until round %s, where it wins %s.")}},
    [CONDITION_PLAN] = {N_("plan"), "plano", N_("plan:R1/R2/…/R20"), .high = MAX_AMOUNT,
                        .by_square = true, .is_money = true, .squares = plan_squares,
                        .tighten = plan_tighten, .reason = plan_reason},
    [CONDITION_SCRIPT] = {N_("script"), "roteiro", N_("script:FILE"), .tighten = script_tighten,
                          .reason = script_reason},
    [CONDITION_HUMAN] = {N_("human"), .portuguese = "humano"},
};

Term term_of_plan(const int32_t thresholds[SQUARES])
{
    Term term = term_of(CONDITION_PLAN, 0);
    memcpy(term.by_square, thresholds, sizeof term.by_square);
    return term;
}

const char *condition_word(size_t condition)
{
    return condition < CONDITION_COUNT ? CONDITIONS[condition].word : NULL;
}
