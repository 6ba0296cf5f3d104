/* What the referee concludes from counts alone: the tests of chance, and echoes. */
#include "game/referee/entrant.h"
#include "game/referee/judge/echoes.h"
#include "game/referee/judge/fairness.h"
#include "support/test.h"

static Findings findings;

static bool accuses(Fault fault)
{
    const Settings settings = entrant_settings(&(Entrant){0});
    fairness_test(&findings, &settings);
    return findings.faults[fault].count > 0;
}

/* Every face but the 6 comes up `others` times. */
static void roll(uint64_t others, uint64_t sixes)
{
    findings = (Findings){.draws = {.faces = {others, others, others, others, others, sixes},
                                    .rolls = 5 * others + sixes,
                                    .repeats = (5 * others + sixes) / 6}};
}

/* So many rolls put every face past what a double can tell from impossible. */
TEST(the_face_that_is_furthest_off_is_quoted)
{
    roll(1000000, 0);
    ck_assert(accuses(FAULT_DIE_UNFAIR));
    ck_assert_int_eq(findings.faults[FAULT_DIE_UNFAIR].evidence.face, 6);
}

TEST(the_rolls_that_a_log_leaves_out_may_be_the_ones_that_are_lacking)
{
    roll(1000, 700);
    ck_assert(accuses(FAULT_DIE_UNFAIR));
    roll(1000, 700);
    findings.draws.unseen_rolls = 300;
    ck_assert(!accuses(FAULT_DIE_UNFAIR));
}

TEST_LOOP(the_coin_is_not_blamed_where_nobody_buys, 2)
{
    findings = (Findings){.draws.tosses[3] = 100, .faults[FAULT_PASSES].count = _i ? 200 : 0};
    ck_assert(accuses(FAULT_COIN_UNFAIR) == !_i);
}

/* Every player is as often in each place, and no order comes twice too often. */
TEST(an_order_is_uneven_if_one_player_always_follows_another)
{
    findings = (Findings){.draws = {.orders = 240, .same_orders = 10}};
    for (Player player = 0; player < 4; player++) {
        for (Seat seat = 0; seat < 4; seat++)
            findings.draws.seats[player][seat] = 60;
        findings.draws.follows[player][(player + 1) % 4] = 240;
    }
    ck_assert(accuses(FAULT_ORDER_UNEVEN));
}

static Finding seen(uint64_t times, uint64_t game)
{
    return (Finding){.count = times, .likely = times, .step = {.entry.line = game, .game = game}};
}

TEST_LOOP(owners_that_are_left_over_have_no_echo_in_the_first_game, 2)
{
    findings = (Findings){
        .faults = {
            [FAULT_OWNERS_LEFT] = seen(1000, 2), [FAULT_PROPERTIES_KEPT] = seen(5, _i ? 3 : 1)}};
    echoes_drop(&findings, &(Habits){0});
    ck_assert_uint_eq(findings.faults[FAULT_PROPERTIES_KEPT].count, _i ? 0 : 5);
}

TEST(the_commonest_fault_that_hides_state_is_no_echo)
{
    findings = (Findings){
        .faults = {[FAULT_OWNERS_LEFT] = seen(1000, 2), [FAULT_RENT_OWN] = seen(100, 3)}};
    echoes_drop(&findings, &(Habits){0});
    ck_assert(!findings.faults[FAULT_OWNERS_LEFT].may_follow);
    ck_assert(findings.faults[FAULT_RENT_OWN].may_follow);
}

TEST_LOOP(a_fault_that_is_always_committed_has_no_echoes, 2)
{
    findings = (Findings){
        .faults = {[FAULT_BONUS_MISSING] = seen(1000, 1), [FAULT_PROPERTIES_KEPT] = seen(5, 3)}};
    echoes_drop(&findings, &(Habits){.always = _i ? fault_bit(FAULT_BONUS_MISSING) : 0});
    ck_assert_uint_eq(findings.faults[FAULT_PROPERTIES_KEPT].count, _i ? 5 : 0);
}

/* The special case is in 9 of 10 games, and its wider fault in one. */
TEST(a_joined_fault_is_not_rare_if_either_part_is_common)
{
    findings = (Findings){.games = 10, .faults[FAULT_IDLE_LINE].count = 1};
    findings.faults[FAULT_LOST_TURN] = (Finding){.count = 9, .likely = 9, .certain = 9, .games = 9};
    findings.faults[FAULT_SKIPPED] = (Finding){.count = 3, .likely = 3, .certain = 3, .games = 1};
    echoes_drop(&findings, &(Habits){0});
    ck_assert_uint_eq(findings.faults[FAULT_SKIPPED].count, 12);
    ck_assert(!findings.faults[FAULT_SKIPPED].may_follow);
}
