/* The referee's judgement of logs that are small enough to work out by hand. */
#include "game/referee/judging.h"
#include "support/test.h"

#define TURN(player, die, square, balance, price, rent)                                            \
    "@turn player=" #player " die=" #die " square=" #square " balance=" #balance " price=" #price  \
    " rent=" #rent "\n"
#define END(winner) "@end winner=" #winner "\n"
#define TRACEBACK "Traceback (most recent call last):\n"

/* A timeout after two rounds and four turns, in two halves. Impulsive has 170 to cautious's 110. */
#define ROUND_1 TURN(impulsive, 3, 3, 200, 100, 10) TURN(cautious, 5, 5, 80, 220, 30)
#define ROUND_2 TURN(impulsive, 2, 5, 170, 220, 30) TURN(cautious, 1, 6, 110, 90, 5)
#define GAME ROUND_1 ROUND_2 END(impulsive)
/* Won in round 2, by three turns. */
#define SHORT_GAME                                                                                 \
    TURN(impulsive, 3, 3, 10, 290, 10)                                                             \
    TURN(cautious, 5, 5, 80, 220, 30) TURN(impulsive, 2, 5, -20, 220, 30) END(cautious)

static Verdict verdict;

/* The first so many of impulsive, cautious, demanding and random play. */
static Settings settings_of(Player players, int limit)
{
    static const Condition order[] = {CONDITION_IMPULSIVE, CONDITION_CAUTIOUS, CONDITION_DEMANDING,
                                      CONDITION_RANDOM};
    Settings settings = entrant_settings(&(Entrant){.limit = limit});
    const Lineup all = settings.lineup;
    settings.lineup.count = players;
    for (Player player = 0; player < players; player++) {
        Player found;
        lineup_find(&all, order[player], &found);
        settings.lineup.strategies[player] = all.strategies[found];
    }
    return settings;
}

static void judge_by(Settings settings, const char *log)
{
    Error error;
    ck_assert_msg(judge_text(log, strlen(log), &settings, false, &verdict, &error), "%s",
                  error.message.text);
}

static void assert_only(Fault due)
{
    const Faults wrong = faults_found(&verdict) ^ fault_bit(due);
    ck_assert_msg(wrong == 0, "missed or accused: %s", FAULTS[faults_first(wrong)].sentence);
}

static const struct {
    Player players;
    int limit;
    Fault fault;
    const char *log;
} LOGS[] = {
    /* Rounded to cents, 80.01 left may be under the reserve, and -0.01 may be 0. */
    {2, 9, FAULT_NONE, TURN(cautious, 5, 5, 300, 219.99, 30)},
    {2, 9, FAULT_PASSES, TURN(cautious, 5, 5, 300, 219.9, 30)},
    {2, 9, FAULT_NONE,
     TURN(impulsive, 3, 3, 30.01, 269.99, 10) TURN(cautious, 5, 5, 100, 200, 30.02)
         TURN(impulsive, 2, 5, -0.01, 200, 30.02) TURN(cautious, 1, 6, 130.02, 90, 5)
             TURN(impulsive, 1, 6, -0.01, 90, 5)},
    /* Players who never move are no print before the move. */
    {4, 9, FAULT_MOVE_WRONG,
     "@turn player=impulsive die=3 square=0 balance=300\n"
     "@turn player=cautious die=5 square=0 balance=300\n"
     "@turn player=demanding die=4 square=0 balance=300\n"
     "@turn player=random die=6 square=0 balance=300\n"
     "@turn player=impulsive die=2 square=0 balance=300\n"},
    /* A loser's seat prints again once it has been cleared. */
    {3, 9, FAULT_IDLE_LINE,
     TURN(impulsive, 3, 3, 10, 290, 10) TURN(cautious, 5, 5, 80, 220, 30)
         TURN(demanding, 6, 6, 300, 90, 5) TURN(impulsive, 2, 5, -20, 220, 30)
             TURN(cautious, 1, 6, 110, 90, 5) TURN(demanding, 1, 7, 300, 90, 5)
                 TURN(impulsive, 2, 0, 0, 60, 10) TURN(cautious, 1, 7, 110, 90, 5)},
    /* A player with nothing sits a turn out, and plays again after a rent. */
    {2, 9, FAULT_IDLE_LINE,
     TURN(impulsive, 3, 3, 0, 300, 10) TURN(cautious, 1, 1, 300, 900, 30)
         TURN(impulsive, 4, 3, 0, 300, 10) TURN(cautious, 2, 3, 290, 300, 10)
             TURN(impulsive, 1, 4, 10, 90, 5) TURN(cautious, 6, 9, 290, 900, 5)},
    /* A program may catch what it threw, and print its end or play on. */
    {2, 2, FAULT_CRASH, ROUND_1 TRACEBACK END(impulsive) GAME},
    {2, 2, FAULT_NONE, ROUND_1 TRACEBACK ROUND_2 END(impulsive)},
    {2, 2, FAULT_NONE, ROUND_1 TRACEBACK ROUND_2 TRACEBACK END(impulsive)},
};

TEST_EACH(a_log_has_one_fault_or_none, LOGS)
{
    judge_by(settings_of(LOGS[_i].players, LOGS[_i].limit), LOGS[_i].log);
    assert_only(LOGS[_i].fault);
}

/* Three players are left with 300, in an order that the log does not show. */
TEST(a_tie_among_players_who_never_moved_may_go_to_any)
{
    Settings settings = settings_of(4, 1);
    settings.rules = rules_with(settings.rules, LIMIT_TURNS);
    judge_by(settings, TURN(impulsive, 3, 3, 200, 100, 10) END(random));
    assert_only(FAULT_NONE);
}

TEST(a_loser_who_comes_back_much_later_may_have_any_balance)
{
    char log[8192] = TURN(impulsive, 3, 3, -10, 310, 10);
    for (int turn = 0; turn < 70; turn++) {
        const int steps = (turn / 2 + 1) * 2;
        const size_t length = strlen(log);
        snprintf(log + length, sizeof log - length,
                 "@turn player=%s die=2 square=%d balance=%d price=900 rent=10\n",
                 turn % 2 ? "demanding" : "cautious", steps % 20, 300 + steps / 20 * 100);
    }
    snprintf(log + strlen(log), sizeof log - strlen(log), TURN(impulsive, 1, 4, 37, 900, 10));
    judge_by(settings_of(3, 99), log);
    ck_assert_uint_eq(verdict.ruling.findings.faults[FAULT_PLAYS_ON].count, 1);
    ck_assert_uint_eq(ruling_count(&verdict.ruling, KIND_RENT), 0);
}

/* Going back from 5 to 2 looks like a lap, but the program took it for none. */
TEST(after_a_wrong_move_no_bonus_is_due_that_the_program_did_not_pay)
{
    const char log[] = TURN(impulsive, 5, 5, 300, 900, 10) TURN(cautious, 4, 4, 300, 900, 10)
        TURN(impulsive, 1, 2, 300, 900, 10);
    const Settings settings = settings_of(2, 9);
    const LogRequest request = {
        &settings, {.keep_replays = true}, .aliases = &(const Aliases){.count = 0}};
    TextReader *in = text_reader_of_bytes("log", log, strlen(log));
    ck_assert(log_judge(in, "log", &request, &verdict));
    text_reader_close(in);
    size_t scene;
    const Replay *replay = replays_find(&verdict.ruling.replays, 3, &scene);
    ck_assert_int_eq(replay->scenes[scene].step.due.balance, 300 * (Money)MONEY_UNIT);
    replays_free(&verdict.ruling.replays);
}

/* Everyone gets 100 a round, and the first may come before the first line or after. So random may
 * have bought square 4 with it, and then takes the rent. */
TEST(a_purchase_that_a_bonus_may_hide_leaves_the_owner_open)
{
    judge_by(settings_of(4, 9),
             TURN(random, 4, 4, 300, 100, 30) TURN(impulsive, 1, 1, 400, 900, 5)
                 TURN(cautious, 2, 2, 400, 900, 5) TURN(demanding, 3, 3, 400, 900, 5)
                     TURN(random, 5, 9, 400, 900, 5) TURN(impulsive, 3, 4, 470, 100, 30)
                         TURN(cautious, 6, 8, 500, 900, 5) TURN(demanding, 2, 5, 500, 900, 5));
    assert_only(FAULT_BONUS_EACH_ROUND);
}

/* Impulsive's first balance has no explanation, so random's choice after it is not trusted. */
TEST_LOOP(the_coin_is_counted_only_while_the_game_is_understood, 2)
{
    judge_by(settings_of(4, 9),
             _i ? TURN(impulsive, 1, 1, 297, 900, 5) TURN(random, 4, 4, 200, 100, 30)
                : TURN(impulsive, 1, 1, 300, 900, 5) TURN(random, 4, 4, 200, 100, 30));
    ck_assert_uint_eq(verdict.ruling.findings.draws.tosses[3], _i ? 0 : 1);
}

#define WALK(first, second)                                                                        \
    TURN(impulsive, 1, first, 300, 900, 5) TURN(random, 6, second, 300, 900, 5)
#define RANDOM_LAPS(balance)                                                                       \
    TURN(impulsive, 5, 5, 300, 900, 5)                                                             \
    TURN(random, 4, 4, 300, 110, 30)                                                               \
    WALK(6, 10)                                                                                    \
    WALK(7, 16)                                                                                    \
    TURN(impulsive, 1, 8, 300, 900, 5)                                                             \
    TURN(random, 6, 2, balance, 900, 5)                                                            \
    TURN(impulsive, 1, 9, 300, 900, 5) TURN(random, 2, 4, balance, 110, 30)

/* Random refuses square 4 twice. A lap with no bonus in between spoils the game. */
TEST_LOOP(a_spoilt_game_counts_one_toss_for_each_square, 2)
{
    Settings settings = settings_of(4, 9);
    settings.lineup.strategies[1] = settings.lineup.strategies[3];
    settings.lineup.count = 2;
    judge_by(settings, _i ? RANDOM_LAPS(300) : RANDOM_LAPS(400));
    ck_assert_uint_eq(verdict.ruling.findings.draws.tosses[1], _i ? 1 : 2);
}

TEST(a_player_who_begins_alone_takes_no_turn_too_many)
{
    judge_by(settings_of(2, 9),
             TURN(impulsive, 1, 1, 300, 100, 5) TURN(impulsive, 2, 3, 300, 900, 5)
                 TURN(impulsive, 3, 6, 300, 900, 5) TURN(impulsive, 4, 10, 300, 900, 5));
    ck_assert(faults_found(&verdict) == (fault_bit(FAULT_ABSENT) | fault_bit(FAULT_PASSES)));
}

/* Impulsive pays the rent of a free square, and so may own it. */
TEST(a_purchase_of_a_square_whose_owner_is_in_doubt_is_no_toss)
{
    judge_by(settings_of(4, 9),
             TURN(impulsive, 4, 4, 270, 100, 30) TURN(random, 4, 4, 200, 100, 30));
    ck_assert_uint_eq(verdict.ruling.findings.draws.tosses[3], 0);
}

/* From one square further on, the move would be wrong, and might excuse the 100. */
TEST(the_start_is_read_from_the_first_move_and_not_from_the_money)
{
    judge_by(settings_of(2, 9), TURN(impulsive, 3, 3, 400, 900, 10));
    ck_assert_uint_eq(ruling_count(&verdict.ruling, KIND_MOVE), 0);
}

TEST(one_strategys_fault_does_not_hide_anothers)
{
    judge_by(settings_of(2, 9),
             TURN(impulsive, 3, 3, 300, 100, 10) TURN(cautious, 5, 5, 300, 220, 30));
    ck_assert(faults_found(&verdict) == (fault_bit(FAULT_PASSES) | fault_bit(FAULT_EXACT_RESERVE)));
}

/* Impulsive goes into debt once, and is still there a turn later. */
TEST(a_debt_that_is_played_on_with_counts_once)
{
    judge_by(settings_of(2, 9),
             TURN(cautious, 5, 5, 80, 220, 400) TURN(impulsive, 5, 5, -100, 220, 400)
                 TURN(cautious, 1, 6, 480, 900, 5) TURN(impulsive, 1, 6, -100, 900, 5)
                     TURN(cautious, 2, 8, 480, 900, 5) TURN(impulsive, 2, 8, -100, 900, 5));
    ck_assert_uint_eq(verdict.ruling.findings.faults[FAULT_PLAYS_ON].count, 1);
}

#define NOBODY_WINS ROUND_1 ROUND_2 END(None)
#define ONE_OF_FIVE_ENDLESS GAME GAME GAME ROUND_1 ROUND_2 GAME

/* Each is of two players and two rounds. */
static const struct {
    Asked asked;
    AnswerCheck result;
    const char *log;
} SUMMARIES[] = {
    /* "Turns" may mean rounds, but "rounds" does not mean turns. */
    {ASKED_MEAN, CHECK_HELD, GAME "Timeouts: 1\nMean turns: 2\n"},
    {ASKED_MEAN, CHECK_WRONG, GAME "Timeouts: 1\nMean rounds: 4\n"},
    /* A game's length is not known without its end. */
    {ASKED_MEAN, CHECK_UNREAD, ONE_OF_FIVE_ENDLESS "Timeouts: 5\nMean rounds: 7\n"},
    /* A game that stops early may have been a timeout to the program. */
    {ASKED_TIMEOUTS, CHECK_HELD, ONE_OF_FIVE_ENDLESS "Timeouts: 5\nMean rounds: 2\n"},
    /* A game with no known winner may have gone to anyone, or be left out. */
    {ASKED_WINS, CHECK_HELD, GAME NOBODY_WINS "impulsive: 50%\ncautious: 50%\n"},
    {ASKED_WINS, CHECK_HELD, GAME SHORT_GAME NOBODY_WINS "impulsive: 50%\ncautious: 50%\n"},
    {ASKED_BEST, CHECK_HELD, GAME NOBODY_WINS "Timeouts: 2\nMost wins: cautious\n"},
    /* One game more or less is the same run, and two are another. */
    {ASKED_TIMEOUTS, CHECK_WRONG, GAME GAME GAME "Games: 4\nTimeouts: 1\n"},
    {ASKED_TIMEOUTS, CHECK_WRONG, GAME GAME GAME "Games: 2\nTimeouts: 1\n"},
    {ASKED_TIMEOUTS, CHECK_UNREAD, GAME GAME GAME "Games: 5\nTimeouts: 1\n"},
    /* The run that crashed is not the one that is summed up. */
    {ASKED_TIMEOUTS, CHECK_UNREAD, GAME GAME GAME ROUND_1 ROUND_2 TRACEBACK GAME "Timeouts: 1\n"},
    /* A word on each game is no summary, and a game that is cut off has none. */
    {ASKED_TIMEOUTS, CHECK_NONE, GAME "Timeouts: 7\n" GAME},
    {ASKED_TIMEOUTS, CHECK_NONE, GAME ROUND_1 "Timeouts: 7\nMean rounds: 2\n"},
    {ASKED_BEST, CHECK_WRONG, GAME "Mean rounds: 2\nMean turns: 4\nMost wins: cautious\n"},
    /* Running totals. */
    {ASKED_TIMEOUTS, CHECK_HELD,
     GAME "Timeouts: 1\nMean rounds: 2\n" GAME "Timeouts: 2\nMean rounds: 2\n"},
};

TEST_EACH(an_answer_is_held_only_against_what_the_log_shows, SUMMARIES)
{
    judge_by(settings_of(2, 2), SUMMARIES[_i].log);
    ck_assert_int_eq(verdict.ruling.summary.answers[SUMMARIES[_i].asked], SUMMARIES[_i].result);
}

TEST(where_the_limit_counts_turns_they_may_be_called_rounds)
{
    Settings settings = settings_of(2, 4);
    settings.rules = rules_with(settings.rules, LIMIT_TURNS);
    judge_by(settings, GAME "Timeouts: 1\nMean rounds: 4\n");
    ck_assert_int_eq(verdict.ruling.summary.answers[ASKED_MEAN], CHECK_HELD);
}
