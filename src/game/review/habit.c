#include "game/review/habit.h"

#include "game/review/review.h"

typedef struct {
    size_t mistakes, offers;
} Count;

static const Match *match_of(const Grade *grade)
{
    return &grade->review->history.now.match;
}

static bool is_same_game(const Grade *one, const Grade *other)
{
    return match_of(one)->settings->seed == match_of(other)->settings->seed &&
           match_of(one)->game == match_of(other)->game;
}

/* Refusing one square lap after lap is no new evidence, and neither is a second copy of a file. */
static bool is_repeat(const Grade *grades, const Grade *grade)
{
    for (const Grade *worse = grades; worse < grade; worse++)
        if (worse->turn.square == grade->turn.square && is_same_game(worse, grade) &&
            grade_verdict(worse) != VERDICT_TOSS_UP)
            return true;
    return false;
}

static OfferKind kind_of(const Grade *grade)
{
    const Prices *prices = &match_of(grade)->prices;
    int cheaper = 0;
    for (int square = 0; square < SQUARES; square++)
        cheaper += prices->price[square] < prices->price[grade->turn.square];
    return cheaper >= SQUARES / 2 ? OFFERS_DEAR : OFFERS_CHEAP;
}

/* Fisher's exact test. Each of the two kinds is tried, so each gets half of the risk. */
static bool errs_more(Count one, Count other)
{
    return other.mistakes <
           stats_least_alike(one.mistakes, one.offers, other.offers, STATS_LEVEL / 2);
}

Habit habit_find(const Grade *grades, size_t count)
{
    Count counts[2][OFFERS_COUNT] = {0}; /* by whether buying is the mistake */
    bool in_two_games = false;
    for (const Grade *grade = grades; grade < grades + count; grade++) {
        if (grade_verdict(grade) == VERDICT_TOSS_UP || is_repeat(grades, grade))
            continue;
        const bool mistake = grade_is_mistake(grade);
        Count *of_answer = counts[grade->advice.better == CHOICE_PASS];
        of_answer[OFFERS_ANY].offers++;
        of_answer[OFFERS_ANY].mistakes += mistake;
        of_answer[kind_of(grade)].offers++;
        of_answer[kind_of(grade)].mistakes += mistake;
        in_two_games |= mistake && !is_same_game(grade, grades);
    }
    const size_t passes = counts[false][OFFERS_ANY].mistakes;
    const size_t purchases = counts[true][OFFERS_ANY].mistakes;
    if (!in_two_games || stats_even_test(passes, purchases) >= STATS_LEVEL)
        return (Habit){.found = false};
    const Count *of_habit = counts[purchases > passes];
    const OfferKind kind = errs_more(of_habit[OFFERS_DEAR], of_habit[OFFERS_CHEAP])   ? OFFERS_DEAR
                           : errs_more(of_habit[OFFERS_CHEAP], of_habit[OFFERS_DEAR]) ? OFFERS_CHEAP
                                                                                      : OFFERS_ANY;
    return (Habit){true, purchases > passes, kind, of_habit[kind].mistakes, of_habit[kind].offers};
}
