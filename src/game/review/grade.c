#include "game/review/grade.h"

#include <math.h>
#include <stdlib.h>

#include "base/macros.h"

/* A decision first gets this part of its rollouts. That settles it if the answer given leads by so
 * many margins, or if the two answers are surely nearer than a slip. */
enum { FIRST_LOOK_DIVISOR = 8, LEAST_FIRST_LOOK = 1000 };
static const double CLEAR_LEAD = 1.5;

enum { OUTLOOK_GAMES = 1000 };

bool grade_bought(const Grade *grade)
{
    return grade->turn.action == TURN_BUY;
}

static double loss_of(const Grade *grade)
{
    const double gain = grade->advice.if_bought - grade->advice.if_passed;
    return grade_bought(grade) ? -gain : gain;
}

double grade_cost(const Grade *grade)
{
    return loss_of(grade) > 0 ? loss_of(grade) : 0;
}

GradeVerdict grade_verdict(const Grade *grade)
{
    const double loss = loss_of(grade);
    if (grade->advice.better == CHOICE_STRATEGY || fabs(loss) < SLIP_COST)
        return VERDICT_TOSS_UP;
    if (loss < 0)
        return VERDICT_GOOD;
    if (loss < MISTAKE_COST)
        return VERDICT_SLIP;
    return loss < BLUNDER_COST ? VERDICT_MISTAKE : VERDICT_BLUNDER;
}

bool grade_is_mistake(const Grade *grade)
{
    return grade_verdict(grade) >= VERDICT_SLIP;
}

bool grade_decision(const Match *match, uint32_t rollouts, bool stops_early, Workers workers,
                    Grade *grade)
{
    const uint32_t few = MAX(rollouts / FIRST_LOOK_DIVISOR, LEAST_FIRST_LOOK);
    if (stops_early && 2 * few <= rollouts) {
        if (!chances_advise(match, few, workers, &grade->advice))
            return false;
        const double margin = grade->advice.margin;
        if (-loss_of(grade) > CLEAR_LEAD * margin || fabs(loss_of(grade)) + margin < SLIP_COST)
            return true;
    }
    return chances_advise(match, rollouts, workers, &grade->advice) &&
           (!grade_is_mistake(grade) ||
            outlook_of(match, MIN(rollouts, OUTLOOK_GAMES), workers, &grade->outlook));
}

static int compare_grades(const void *first, const void *second)
{
    const Grade *one = first;
    const Grade *other = second;
    if (grade_is_mistake(one) != grade_is_mistake(other))
        return grade_is_mistake(one) ? -1 : 1;
    if (loss_of(one) != loss_of(other))
        return loss_of(one) > loss_of(other) ? -1 : 1;
    return (one->turn.number > other->turn.number) - (one->turn.number < other->turn.number);
}

void grades_sort(Grade *grades, size_t count)
{
    qsort(grades, count, sizeof *grades, compare_grades);
}

size_t grades_count_mistakes(const Grade *grades, size_t count)
{
    size_t mistakes = 0;
    while (mistakes < count && grade_is_mistake(&grades[mistakes]))
        mistakes++;
    return mistakes;
}
