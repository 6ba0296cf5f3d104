/* Starting a match from a position. */
#include "game/model/position.h"

#include "game/fixture.h"
#include "support/test.h"

static void assert_same_future(Match one, Match other)
{
    Match fast = other;
    match_finish(&fast);
    while (one.ending == ENDING_NONE) {
        match_turn(&one, CHOICE_STRATEGY);
        match_turn(&other, CHOICE_STRATEGY);
        if (one.round != other.round || one.ending != other.ending ||
            memcmp(one.balance, other.balance, MAX_PLAYERS * sizeof *one.balance) != 0)
            ck_abort_msg("the matches part at turn %u", one.turn);
    }
    assert_same_outcome(match_outcome(&one), match_outcome(&other));
    assert_same_outcome(match_outcome(&one), match_outcome(&fast));
}

TEST(a_match_restarted_from_its_own_position_has_the_same_future)
{
    Random random = {.key = 13};
    for (int i = 0; i < 2000; i++) {
        const Settings settings = random_settings(&random);
        Match match = scripted(&settings, "", "");
        Match ahead = match;
        for (uint32_t turns = random_below(&random, i % 2 ? 12 : 200); turns > 0; turns--) {
            match_turn(&ahead, CHOICE_STRATEGY);
            if (ahead.ending != ENDING_NONE)
                break;
            match = ahead;
        }
        const Position position = position_of(&match);
        ck_assert_int_eq(position_is_opening(&position, &settings), match.turn == 0);
        ck_assert_int_eq(position_check(&position, &settings).fault, POSITION_OK);
        Match again = scripted(&settings, "", "");
        match_set_position(&again, &position);
        assert_same_future(match, again);

        match_finish(&again);
        const Position end = position_of(&again);
        ck_assert_int_ne(position_check(&end, &settings).fault, POSITION_OK);
        match_set_position(&again, &position);
        assert_same_future(match, again);
    }
}

/* Round 12 of three players: the first seat is out, and the second has moved. */
static Position middle_game(void)
{
    Position position = {.seats = {{1, true, 4, -5}, {2, false, 6, 120}, {0, false, 17, 40}},
                         .next = 2,
                         .round = 12,
                         .turns_played = 30};
    memset(position.owner, NOBODY, sizeof position.owner);
    position.owner[2] = 1;
    return position;
}

static Settings three_players(Reading reading)
{
    Settings settings = flat_settings(100, 30, "impulsive,demanding,cautious");
    settings.rules = rules_with(settings.rules, reading);
    return settings;
}

TEST(the_next_player_moves_with_the_given_die)
{
    const Settings settings = three_players(START_FIRST);
    const Position position = middle_game();
    ck_assert_uint_eq(position_fewest_turns(&position, &settings), 23);
    Match match = scripted(&settings, "5", "");
    match_set_position(&match, &position);
    const Turn turn = play_turns(&match, 1);
    ck_assert(turn.number == 31 && turn.round == 12 && turn.player == 0 && turn.owner == 2);
    ck_assert_int_eq(turn.balance, 40 + 100 - 30);
    ck_assert_int_eq(match.balance[1], 150);
    ck_assert_int_eq(play_turns(&match, 1).round, 13);
}

static void assert_fault(const Position *position, Reading reading, PositionCheck expected)
{
    Settings settings = three_players(reading);
    settings.limit = 31;
    const PositionCheck check = position_check(position, &settings);
    ck_assert_int_eq(check.fault, expected.fault);
    ck_assert_int_eq(check.seat, expected.seat);
    ck_assert_int_eq(check.square, expected.square);
}

#define AFTER(change, reading, fault, seat, square)                                                \
    (position = middle_game(), (change),                                                           \
     assert_fault(&position, reading, (PositionCheck){fault, seat, square}))

TEST(the_check_names_the_seat_or_square_at_fault)
{
    Position position;
    PositionSeat *seats = position.seats;
    AFTER(seats[1].player = 3, START_FIRST, POSITION_UNKNOWN_PLAYER, 1, OUTSIDE);
    AFTER(seats[2].player = 1, START_FIRST, POSITION_PLAYER_TWICE, 2, OUTSIDE);
    AFTER(seats[1].square = SQUARES, START_FIRST, POSITION_OFF_THE_BOARD, 1, OUTSIDE);
    AFTER(seats[2].square = OUTSIDE, START_OUTSIDE, POSITION_CANNOT_BE_OUTSIDE, 2, OUTSIDE);
    AFTER(seats[1].balance = -1, ZERO_PLAYS, POSITION_BANKRUPT_BUT_IN, 1, OUTSIDE);
    AFTER(seats[1].balance = 0, ZERO_OUT, POSITION_BANKRUPT_BUT_IN, 1, OUTSIDE);
    AFTER(seats[0].balance = 1, ZERO_PLAYS, POSITION_OUT_WITH_MONEY, 0, OUTSIDE);
    AFTER(seats[1].balance = MAX_BALANCE + 1, ZERO_PLAYS, POSITION_BALANCE_TOO_LARGE, 1, OUTSIDE);
    AFTER(position.next = 0, ZERO_PLAYS, POSITION_NEXT_NOT_IN, 0, OUTSIDE);
    AFTER(position.next = 200, ZERO_PLAYS, POSITION_NEXT_NOT_IN, 200, OUTSIDE);
    AFTER(position.owner[9] = 0, ZERO_PLAYS, POSITION_OWNER_NOT_IN, 0, 9);
    AFTER(position.owner[9] = 3, ZERO_PLAYS, POSITION_OWNER_NOT_IN, 3, 9);
}

TEST(the_check_refuses_a_game_that_is_over_or_a_time_that_cannot_be)
{
    Position position;
    PositionSeat *seats = position.seats;
    AFTER(seats[2] = ((PositionSeat){.out = true}), ZERO_PLAYS, POSITION_TOO_FEW_IN, NOBODY,
          OUTSIDE);
    AFTER(seats[1].balance = 0, ZERO_PLAYS, POSITION_OK, NOBODY, OUTSIDE);
    AFTER(seats[1].balance = 0, ZERO_ENDS, POSITION_ONE_ABOVE_ZERO, NOBODY, OUTSIDE);
    AFTER(position.round = 0, LIMIT_ROUNDS, POSITION_ROUND_ZERO, NOBODY, OUTSIDE);
    AFTER(position.round = 32, LIMIT_ROUNDS, POSITION_PAST_LIMIT, NOBODY, OUTSIDE);
    AFTER(position.turns_played = 30, LIMIT_TURNS, POSITION_OK, NOBODY, OUTSIDE);
    AFTER(position.turns_played = 31, LIMIT_TURNS, POSITION_PAST_LIMIT, NOBODY, OUTSIDE);
    AFTER(position.turns_played = 22, LIMIT_ROUNDS, POSITION_TURNS_DO_NOT_FIT_ROUND, NOBODY,
          OUTSIDE);
    AFTER(position.turns_played = 36, LIMIT_ROUNDS, POSITION_TURNS_DO_NOT_FIT_ROUND, NOBODY,
          OUTSIDE);
}
