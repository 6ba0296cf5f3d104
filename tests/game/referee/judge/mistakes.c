/* The referee's judgement of a solution with each mistake planted in it, and with none. */
#include <stdlib.h>

#include "game/referee/judging.h"
#include "game/referee/planted.h"
#include "game/referee/report/diagnosis.h"
#include "support/run.h"
#include "support/test.h"

static Verdict verdict;

static void assert_faults(const Entrant *entrant, Faults due)
{
    entrant_judge(entrant, &verdict);
    const Faults wrong = faults_found(&verdict) ^ due;
    ck_assert_msg(wrong == 0, "%s: %s", (wrong & due) != 0 ? "missed" : "accused",
                  wrong ? FAULTS[faults_first(wrong & due ? wrong & due : wrong)].sentence : "");
}

/* The first line at which the mistake changes the log. */
static uint64_t first_difference(Entrant entrant)
{
    const char *wrong = test_keep(entrant_log(&entrant));
    entrant.bugs = 0;
    const char *right = test_keep(entrant_log(&entrant));
    uint64_t line = 1;
    for (; *wrong && *wrong == *right; wrong++, right++)
        line += *wrong == '\n';
    return line;
}

TEST_EACH(each_mistake_alone_is_named_alone_at_its_line, PLANTED)
{
    const Planted planted = PLANTED[_i];
    const Entrant entrant = {.bugs = (Bugs)1 << _i,
                             .games = 80,
                             .limit = planted.limit ? planted.limit : 100,
                             .with_owner = planted.needs_owner};
    assert_faults(&entrant, fault_bit(planted.fault));
    const uint64_t line = verdict.ruling.findings.faults[planted.fault].step.entry.line;
    const uint64_t difference = first_difference(entrant);
    if (planted.first_seen != ANYWHERE)
        ck_assert_msg(llabs((int64_t)(line - difference)) <=
                          (planted.first_seen == NEAR_IT ? 8 : 0),
                      "%s is seen at line %d, not %d", planted.name, (int)line, (int)difference);
    const Diagnosis diagnosis = diagnosis_of(&verdict, planted.fault);
    ck_assert_uint_eq(diagnosis.quotes[1].number, line);
    ck_assert_msg(diagnosis.due.text[0] && diagnosis.cause[0], "%s lacks words", planted.name);
}

/* Each with the faults that are stated without a hedge. */
static const struct {
    Fault stated[2];
    Entrant entrant;
} TANGLES[] = {
    {{FAULT_LIMIT_TURNS}, {.games = 30, .limit = 400, .bugs = BUG(COUNTS_SEATS)}},
    {{FAULT_PLAYS_ON}, {.games = 30, .limit = 50, .bugs = BUG(NEVER_OUT)}},
    {{FAULT_PLAYS_ON},
     {.games = 30, .limit = 50, .bugs = BUG(NEVER_OUT), .readings = 1 << RENT_CAPPED}},
    {{FAULT_PLAYS_ON},
     {.games = 30,
      .limit = 50,
      .bugs = BUG(NEVER_OUT) | BUG(DEBTOR_LOSES_SQUARES),
      .readings = 1 << ZERO_OUT}},
    {{FAULT_RENT_UNOWNED}, {.games = 30, .limit = 300, .bugs = BUG(BUYS_FOR_RENT)}},
    {{FAULT_RENT_MISSING, FAULT_BUYS_OWNED},
     {.games = 20, .bugs = BUG(FORGETS_OWNER), .prices = PRICES_DRAWN}},
};

TEST_EACH(a_mistake_that_spoils_every_game_gets_no_other_blamed, TANGLES)
{
    entrant_judge(&TANGLES[_i].entrant, &verdict);
    for (Fault fault = FAULT_NONE + 1; fault < FAULT_COUNT; fault++) {
        const bool due = fault == TANGLES[_i].stated[0] || fault == TANGLES[_i].stated[1];
        const bool stated = faults_have(faults_found(&verdict), fault) &&
                            !ruling_may_follow(&verdict.ruling, fault);
        ck_assert_msg(stated == due, "%s: %s", due ? "missed" : "accused", FAULTS[fault].sentence);
    }
}

/* Every mix of the four open readings, with either numbering. */
TEST_LOOP(a_correct_solution_is_cleared_and_its_readings_are_found, 48)
{
    static const uint32_t zero[] = {0, 1 << ZERO_OUT, 1 << ZERO_ENDS};
    const uint32_t readings = (_i & 2 ? 1U << START_OUTSIDE : 0) |
                              (_i & 4 ? 1U << BONUS_AFTER : 0) | (_i & 8 ? 1U << RENT_CAPPED : 0) |
                              zero[_i / 16];
    assert_faults(&(Entrant){.seed = (uint64_t)_i,
                             .games = 100,
                             .limit = 30,
                             .readings = readings,
                             .first_square = _i & 1},
                  0);
    ck_assert_int_eq(verdict.ruling.habits.first_square, _i & 1);
    /* Only a few games tell zero=ends from zero=plays, so both may be left. */
    const Ruling *ruling = &verdict.ruling;
    const uint32_t open =
        ruling->possible.readings & 1U << ZERO_PLAYS ? readings & 1U << ZERO_ENDS : 0;
    ck_assert_uint_eq(ruling->possible.readings & readings, readings);
    ck_assert_uint_eq(ruling->settings.rules.readings & ~(uint32_t)DEFAULT_READINGS,
                      readings & ~open);
}

static const Entrant STYLES[] = {
    {.prices = PRICES_DRAWN},
    {.prices = PRICES_WITH_CENTS, .first_square = 1},
    {.prices = PRICES_UNROUNDED, .readings = 1 << RENT_CAPPED},
    {.no_die = true, .readings = 1 << START_OUTSIDE, .first_square = 1},
    {.no_terms = true},
    {.no_terms = true, .no_die = true, .first_square = 1},
    {.with_owner = true, .readings = 1 << ZERO_OUT},
    {.prices = PRICES_WITH_ZEROS},
    {.roll_lines = true, .loser = LOSER_AT_ZERO},
    {.readings = 1 << LIMIT_TURNS | 1 << ORDER_FIXED},
};

TEST_EACH(every_way_of_logging_clears_the_right_and_catches_the_common_mistakes, STYLES)
{
    static const Bug common[] = {
        BUG_REMOVES_WHILE_WALKING, BUG_ENDS_BETWEEN_ROUNDS, BUG_NO_BONUS,      BUG_RENT_VANISHES,
        BUG_KEEPS_PROPERTIES,      BUG_KEEPS_OWNERS,        BUG_DIE_FROM_ZERO, BUG_FIRST_WINS};
    Entrant entrant = STYLES[_i];
    entrant.games = 60;
    entrant.limit = 50;
    assert_faults(&entrant, 0);
    for (size_t index = 0; index < COUNT_OF(common); index++) {
        entrant.bugs = (Bugs)1 << common[index];
        assert_faults(&entrant, fault_bit(PLANTED[common[index]].fault));
    }
}

TEST(every_fault_of_a_program_or_its_prints_is_planted)
{
    Faults planted = 0;
    for (Bug bug = 0; bug < BUG_COUNT; bug++)
        planted |= fault_bit(PLANTED[bug].fault);
    for (Prints prints = 0; prints < PRINTS_COUNT; prints++)
        planted |= fault_bit(MISPRINTED[prints]);
    for (Fault fault = FAULT_NONE + 1; fault < FAULT_COUNT; fault++)
        ck_assert_msg(faults_have(planted, fault) || FAULTS[fault].kind == KIND_SUMMARY, "%s",
                      FAULTS[fault].sentence);
}

TEST_LOOP(a_misplaced_print_is_the_only_finding_in_every_way_of_logging,
          (PRINTS_COUNT - 1) * COUNT_OF(STYLES))
{
    Entrant entrant = STYLES[_i / (PRINTS_COUNT - 1)];
    entrant.prints = 1 + _i % (PRINTS_COUNT - 1);
    entrant.seed = 1000 + (uint64_t)_i;
    entrant.games = 12;
    entrant.limit = 60;
    const Fault fault = MISPRINTED[entrant.prints];
    assert_faults(&entrant, fault_bit(fault));
    ck_assert_uint_eq(verdict.ruling.findings.games, 12);
    ck_assert_str_ne(diagnosis_of(&verdict, fault).due.text, "");
}

TEST(seven_mistakes_at_once_are_seven_findings)
{
    const Entrant entrant = {.seed = 1,
                             .games = 200,
                             .limit = 100,
                             .bugs = BUG(REMOVES_WHILE_WALKING) | BUG(ONE_ROUND_SHORT) |
                                     BUG(NO_SHUFFLE) | BUG(ABOVE_80) | BUG(LAP_OF_21) |
                                     BUG(KEEPS_PROPERTIES) | BUG(FIRST_WINS)};
    assert_faults(&entrant, faults_planted(&entrant));
    Fault order[FAULT_COUNT];
    ck_assert_uint_eq(ruling_faults(&verdict.ruling, order), 7);
    ck_assert_int_eq(order[6], FAULT_ROUND_SHORT);
}

/* Each second mistake is judged in games that the first has spoilt, or would pass for another. */
static const Entrant MIXES[] = {
    {.bugs = BUG(KEEPS_OWNERS) | BUG(BONUS_AFTER_EACH_ROUND)},
    {.bugs = BUG(KEEPS_OWNERS) | BUG(KEEPS_PROPERTIES)},
    {.bugs = BUG(KEEPS_OWNERS) | BUG(KEEPS_PROPERTIES), .seed = 1},
    {.bugs = BUG(KEEPS_OWNERS) | BUG(ABOVE_80)},
    {.bugs = BUG(KEEPS_BALANCES) | BUG(NO_BONUS)},
    {.bugs = BUG(FREE_PURCHASE) | BUG(REMOVES_WHILE_WALKING)},
    {.bugs = BUG(RENT_OF_SQUARE_LEFT) | BUG(DIE_TO_FIVE), .no_die = true},
    {.bugs = BUG(DOUBLE_RENT) | BUG(NO_SHUFFLE)},
    {.bugs = BUG(DISCOUNT), .prices = PRICES_DRAWN},
    {.bugs = BUG(ENDS_BETWEEN_ROUNDS), .prints = PRINTS_NO_LAST_TURN},
    {.bugs = BUG(NO_BONUS), .prints = PRINTS_SOME_ENDS},
    {.bugs = BUG(DIE_TO_FIVE) | BUG(NO_SHUFFLE), .prints = PRINTS_BEFORE_MOVE},
    {.bugs = BUG(REMOVES_WHILE_WALKING), .prints = PRINTS_BEFORE_SETTLING},
};

TEST_EACH(mistakes_that_meet_are_named_and_nothing_else_is_stated, MIXES)
{
    Entrant entrant = MIXES[_i];
    entrant.games = 40;
    entrant.limit = 50;
    const Faults due = faults_planted(&entrant);
    entrant_judge(&entrant, &verdict);
    for (Fault fault = 0; fault < FAULT_COUNT; fault++) {
        const bool named = faults_have(faults_found(&verdict), fault);
        ck_assert_msg(faults_have(due, fault) ? named
                                              : !named || ruling_may_follow(&verdict.ruling, fault),
                      "%s: %s", named ? "accused" : "missed", FAULTS[fault].sentence);
    }
}

TEST(owners_that_are_left_over_do_not_explain_the_first_game)
{
    const Bugs bugs =
        BUG(KEEPS_OWNERS) | BUG(KEEPS_PROPERTIES) | BUG(RENT_VANISHES) | BUG(LAP_OF_19);
    entrant_judge(&(Entrant){.games = 20, .limit = 50, .bugs = bugs}, &verdict);
    ck_assert(faults_have(faults_found(&verdict), FAULT_PROPERTIES_KEPT));
}

TEST_LOOP(with_no_die_a_wrong_move_is_not_held_against_the_die, 2)
{
    const Bugs bug = _i ? BUG(SQUARE_IS_DIE) : BUG(LAP_DROPS_STEPS);
    entrant_judge(&(Entrant){.games = 40, .limit = 50, .bugs = bug, .no_die = true}, &verdict);
    ck_assert_uint_eq(ruling_count(&verdict.ruling, KIND_DIE), 0);
}

TEST(an_early_print_leaves_the_money_unchecked_and_the_moves_checked)
{
    entrant_judge(&(Entrant){.games = 5, .limit = 20, .prints = PRINTS_BEFORE_SETTLING}, &verdict);
    ck_assert_int_eq(ruling_result(&verdict.ruling, KIND_RENT), RESULT_UNCHECKED);
    ck_assert_int_eq(ruling_result(&verdict.ruling, KIND_WINNER), RESULT_UNCHECKED);
    ck_assert_int_eq(ruling_result(&verdict.ruling, KIND_MOVE), RESULT_HELD);
}

/* Players go out by paying for squares that they decline, and no owner is ever paid. */
TEST(bankruptcy_does_not_hold_where_no_rent_shows_the_owners)
{
    entrant_judge(
        &(Entrant){.games = 10, .limit = 50, .bugs = BUG(NO_RENT) | BUG(RENT_ON_DECLINING)},
        &verdict);
    ck_assert_uint_gt(verdict.ruling.findings.cases[CASE_BANKRUPTCY], 0);
    ck_assert_int_eq(ruling_result(&verdict.ruling, KIND_BANKRUPTCY), RESULT_UNCHECKED);
}

TEST(nothing_holds_in_a_log_that_is_much_unexplained)
{
    entrant_judge(&(Entrant){.games = 10, .limit = 50, .bugs = BUG(FEE_ON_SIX)}, &verdict);
    ck_assert_uint_gt(verdict.ruling.lost_from, 0);
    for (FaultKind kind = 0; kind < KIND_COUNT; kind++)
        ck_assert_int_ne(ruling_result(&verdict.ruling, kind), RESULT_HELD);
}

TEST(a_program_with_no_bonus_has_no_reading_of_it)
{
    assert_faults(
        &(Entrant){.games = 40, .limit = 50, .bugs = BUG(NO_BONUS), .readings = 1 << ZERO_OUT},
        fault_bit(FAULT_BONUS_MISSING));
    ck_assert(rules_have(verdict.ruling.settings.rules, BONUS_BEFORE));
}

TEST(a_loser_left_at_zero_is_no_fault_without_prices_either)
{
    assert_faults(
        &(Entrant){
            .games = 60, .limit = 50, .no_terms = true, .no_board = true, .loser = LOSER_AT_ZERO},
        0);
}

TEST_LOOP(a_short_log_under_three_readings_is_cleared, 30)
{
    assert_faults(&(Entrant){.seed = (uint64_t)_i,
                             .games = 2,
                             .limit = 40,
                             .readings = 1 << START_OUTSIDE | 1 << RENT_CAPPED | 1 << ZERO_OUT},
                  0);
}

/* A log this long is judged in several stretches, which cut through games. */
TEST(a_long_log_is_counted_exactly)
{
    const Entrant entrant = {.seed = 2, .games = 400, .bugs = BUG(NO_TIMEOUT_WINNER)};
    const char *log = test_keep(entrant_log(&entrant));
    uint64_t lines = 0;
    uint64_t timeouts = 0;
    for (const char *line = log; *line; line = text_next_line(line), lines++)
        timeouts += strncmp(line, "@end winner=None", 16) == 0;
    ck_assert_uint_gt(lines, 70000);
    assert_faults(&entrant, fault_bit(FAULT_NO_WINNER));
    const Findings *findings = &verdict.ruling.findings;
    ck_assert_uint_eq(findings->turns, lines - 400);
    ck_assert_uint_eq(findings->tally.timeouts, timeouts);
    ck_assert_uint_eq(findings->faults[FAULT_NO_WINNER].count, timeouts);
}

TEST(a_correct_log_is_cleared_wherever_it_is_cut_off)
{
    const Entrant entrant = {.seed = 3, .games = 4, .limit = 20, .readings = 1 << ZERO_OUT};
    const Settings settings = entrant_settings(&entrant);
    const char *log = test_keep(entrant_log(&entrant));
    Error error;
    for (size_t size = 4096; size < strlen(log); size += 97) {
        ck_assert_msg(judge_text(log, size, &settings, false, &verdict, &error), "%s",
                      error.message.text);
        ck_assert_msg(faults_found(&verdict) == 0, "accused when cut at byte %zu: %s", size,
                      faults_found(&verdict) ? FAULTS[faults_first(faults_found(&verdict))].sentence
                                             : "");
    }
}

TEST(without_prices_the_money_is_not_checked_and_the_rest_is)
{
    const Entrant entrant = {.games = 30,
                             .limit = 50,
                             .no_terms = true,
                             .bugs = BUG(REMOVES_WHILE_WALKING) | BUG(NO_BONUS)};
    const Settings settings = entrant_settings(&entrant);
    const char *log = test_keep(entrant_log(&entrant));
    Error error;
    ck_assert(judge_text(log, strlen(log), &settings, false, &verdict, &error));
    ck_assert_uint_eq(faults_found(&verdict), fault_bit(FAULT_LOST_TURN));
    ck_assert_int_eq(ruling_result(&verdict.ruling, KIND_BONUS), RESULT_UNCHECKED);
    ck_assert_int_eq(ruling_result(&verdict.ruling, KIND_MOVE), RESULT_HELD);
}

/* With one order in 24, 2 × 24^-3 is over a sixth of the risk, and 2 × 24^-4 is under it. */
TEST(it_takes_five_games_to_accuse_a_fixed_order)
{
    Entrant entrant = {.games = 4, .limit = 20, .bugs = BUG(NO_SHUFFLE)};
    assert_faults(&entrant, 0);
    ck_assert_int_eq(ruling_result(&verdict.ruling, KIND_SHUFFLE), RESULT_UNCHECKED);
    entrant.games = 5;
    assert_faults(&entrant, fault_bit(FAULT_ORDER_FIXED));
}

/* Neither buys, so both have 300 when the only round ends, and cautious played first. */
TEST_LOOP(a_tie_at_a_timeout_goes_to_the_earlier_player, 2)
{
    Settings settings = entrant_settings(&(Entrant){.limit = 1});
    const Lineup all = settings.lineup;
    Player demanding;
    Player cautious;
    lineup_find(&all, CONDITION_DEMANDING, &demanding);
    lineup_find(&all, CONDITION_CAUTIOUS, &cautious);
    settings.lineup.count = 2;
    settings.lineup.strategies[0] = all.strategies[demanding];
    settings.lineup.strategies[1] = all.strategies[cautious];
    const bool wrong = _i;
    const Line log =
        line_format("@turn player=cautious die=3 square=3 balance=300 price=250 rent=9\n"
                    "@turn player=demanding die=5 square=5 balance=300 price=90 rent=9\n"
                    "@end winner=%s\n",
                    wrong ? "demanding" : "cautious");
    Error error;
    ck_assert_msg(judge_text(log.text, strlen(log.text), &settings, false, &verdict, &error), "%s",
                  error.message.text);
    ck_assert_uint_eq(faults_found(&verdict), wrong ? fault_bit(FAULT_TIE_WRONG) : 0);
    ck_assert_uint_eq(verdict.ruling.findings.cases[CASE_TIE], 1);
    if (wrong)
        ck_assert_str_eq(diagnosis_of(&verdict, FAULT_TIE_WRONG).due.text,
                         "cautious and demanding both have 300, and the first plays earlier.");
}

static const Entrant ODD_STYLES[] = {
    {.never_wraps = true}, {.loser = LOSER_AT_MINUS_ONE}, {.loser = LOSER_UNCHARGED}};

TEST_EACH(a_habit_that_changes_no_result_is_no_fault, ODD_STYLES)
{
    Entrant entrant = ODD_STYLES[_i];
    entrant.games = 20;
    entrant.limit = 40;
    assert_faults(&entrant, 0);
}

TEST_LOOP(a_purchase_is_shown_with_the_funds_that_another_fault_left, 8)
{
    const Bugs bugs = BUG(RENT_VANISHES) | BUG(BUYS_WITHOUT_MONEY);
    entrant_judge(&(Entrant){.seed = (uint64_t)_i, .games = 5, .limit = 20, .bugs = bugs},
                  &verdict);
    const Step *step = &verdict.ruling.findings.faults[FAULT_NO_MONEY].step;
    ck_assert_int_eq(step->due.funds, step->entry.balance + step->entry.price);
}

TEST(an_early_print_makes_no_timeout_of_a_bankruptcy_near_the_limit)
{
    Entrant entrant = {.games = 200, .limit = 12};
    entrant_judge(&entrant, &verdict);
    const uint64_t timeouts = verdict.ruling.findings.tally.timeouts;
    entrant.prints = PRINTS_BEFORE_SETTLING;
    entrant_judge(&entrant, &verdict);
    ck_assert(verdict.ruling.findings.tally.timeouts <= timeouts);
}

TEST(a_print_before_the_move_hides_each_roll_that_bankrupts)
{
    entrant_judge(&(Entrant){.games = 10, .limit = 30, .prints = PRINTS_BEFORE_MOVE}, &verdict);
    const Findings *findings = &verdict.ruling.findings;
    ck_assert_uint_gt(findings->cases[CASE_BANKRUPTCY], 0);
    ck_assert_uint_eq(findings->draws.unseen_rolls, findings->cases[CASE_BANKRUPTCY]);
}

/* No first line is below the given balance, as if nobody had paid yet. But losers are in debt. */
TEST(a_larger_opening_balance_is_no_early_print)
{
    const Entrant entrant = {.games = 10, .limit = 30, .no_terms = true};
    Settings settings = entrant_settings(&entrant);
    settings.balance = 10;
    const char *log = test_keep(entrant_log(&entrant));
    Error error;
    ck_assert(judge_text(log, strlen(log), &settings, false, &verdict, &error));
    ck_assert_uint_eq(ruling_count(&verdict.ruling, KIND_LOG), 0);
}

TEST(the_square_that_a_long_ring_adds_lacks_no_price)
{
    entrant_judge(&(Entrant){.games = 5, .limit = 30, .bugs = BUG(LAP_OF_21), .no_terms = true},
                  &verdict);
    ck_assert_uint_eq(verdict.ruling.findings.without_prices, 0);
}

TEST(the_winner_does_not_hold_where_some_games_have_no_end)
{
    entrant_judge(&(Entrant){.games = 6, .limit = 20, .prints = PRINTS_SOME_ENDS}, &verdict);
    ck_assert_int_eq(ruling_result(&verdict.ruling, KIND_WINNER), RESULT_UNCHECKED);
}

TEST(the_mean_length_is_not_checked_where_rounds_cannot_be_counted)
{
    const Entrant entrant = {.games = 5, .limit = 20, .bugs = BUG(SHUFFLES_EACH_ROUND)};
    char *log = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&log, &size);
    entrant_print(&entrant, out);
    fputs("Timeouts: 0\nMean rounds: 1.0\n", out);
    fclose(out);
    const Settings settings = entrant_settings(&entrant);
    Error error;
    ck_assert(judge_text(test_keep(log), size, &settings, false, &verdict, &error));
    ck_assert_int_eq(verdict.ruling.summary.answers[ASKED_MEAN], CHECK_UNREAD);
}
