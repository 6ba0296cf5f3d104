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

typedef struct {
    bool out_soon, out;
    int64_t own_rent, rivals_rent, other_rent;
} Future;

/* Turn by turn, on the dice of the rollout of that number. */
static Future play_ahead(Match match, Choice choice, uint32_t rollout)
{
    const Turn offer = match_turn(&match, choice);
    match_fork_dice(&match, rollout);
    Future future = {0};
    while (match.ending == ENDING_NONE && !future.out) {
        const Turn turn = match_turn(&match, CHOICE_STRATEGY);
        if (turn.round > offer.round + OUTLOOK_ROUNDS)
            break;
        if (turn.action == TURN_PAY_RENT && turn.square == offer.square)
            *(turn.owner == offer.player ? &future.own_rent : &future.rivals_rent) += turn.received;
        else if (turn.action == TURN_PAY_RENT && turn.owner == offer.player)
            future.other_rent += turn.received;
        future.out = turn.bankrupt && turn.player == offer.player;
        future.out_soon = future.out && turn.round <= offer.round + SOON_ROUNDS;
    }
    return future;
}

static bool outlook_of(const Match *match, uint32_t games, Workers workers, Outlook *outlook)
{
    const Offer offer = match_offer(match, match_next_die(match));
    *outlook = (Outlook){.price = (int32_t)match->prices.price[offer.square]};
    for (uint32_t rollout = 0; rollout < games && !workers_stopped(workers); rollout++) {
        const Future bought = play_ahead(*match, CHOICE_BUY, rollout);
        const Future passed = play_ahead(*match, CHOICE_PASS, rollout);
        paired_add(&outlook->out_soon, bought.out_soon, passed.out_soon);
        paired_add(&outlook->out_later, bought.out, passed.out);
        outlook->own_rent += (double)bought.own_rent;
        outlook->rivals_rent += (double)passed.rivals_rent;
        outlook->rent_elsewhere += (double)(passed.other_rent - bought.other_rent);
    }
    outlook->own_rent /= games;
    outlook->rivals_rent /= games;
    outlook->rent_elsewhere /= games;
    return !workers_stopped(workers);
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
