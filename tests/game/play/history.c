/* Winding a match to any turn. */
#include <math.h>
#include <stdlib.h>

#include "game/fixture.h"
#include "game/model/position.h"
#include "game/play/history.h"
#include "support/test.h"

static void play_up_to(Match *match, uint32_t turn)
{
    while (match->turn < turn && match->ending == ENDING_NONE)
        match_turn(match, CHOICE_STRATEGY);
}

TEST(a_turn_is_the_same_however_it_is_reached)
{
    Random random = {.key = 4};
    for (int i = 0; i < 60; i++) {
        const Settings settings = random_settings(&random);
        const Match start = scripted(&settings, "6152", "yn");
        const MatchRecord record = record_new(&settings, 1, start.draws);
        History history;
        history_start(&history, &record);
        for (int jump = 0; jump < 10; jump++) {
            const uint32_t target = random_below(&random, jump % 2 ? 3000 : 100);
            history_wind(&history, target);
            Match direct = start;
            uint32_t landings = 0;
            while (direct.turn < target && direct.ending == ENDING_NONE)
                landings += match_turn(&direct, CHOICE_STRATEGY).square == 5;
            ck_assert_uint_eq(history.now.match.turn, direct.turn);
            ck_assert_mem_eq(history.now.match.balance, direct.balance, sizeof direct.balance);
            ck_assert_uint_eq(history.now.landings[5], landings);
        }
        history_free(&history);
    }
}

TEST(a_history_begun_at_any_turn_rewinds_to_there_and_no_further)
{
    Random random = {.key = 5};
    for (int i = 0; i < 200; i++) {
        Settings settings = random_settings(&random);
        Match start = scripted(&settings, "", "");
        play_up_to(&start, random_below(&random, 200));
        if (start.ending != ENDING_NONE)
            continue;
        const Position position = position_of(&start);
        settings.start = &position;
        const MatchRecord record = record_new(&settings, 1, start.draws);
        History history;
        history_start(&history, &record);
        ck_assert_uint_eq(history_previous(&history, MILESTONE_PURCHASE), 0);
        for (int jump = 0; jump < 10; jump++) {
            const uint32_t target = random_below(&random, jump % 2 ? 300 : 3000);
            history_wind(&history, target);
            Match direct = start;
            play_up_to(&direct, target);
            ck_assert_uint_eq(history.now.match.turn, direct.turn);
            ck_assert_mem_eq(history.now.match.balance, direct.balance, sizeof direct.balance);
            ck_assert_uint_ge(history.now.round_start, start.turn);
            /* Which drops the later checkpoints. */
            if (jump % 3 == 0)
                history_seat(&history, NOBODY);
        }
        history_free(&history);
    }
}

TEST(the_longest_match_keeps_a_few_megabytes)
{
    Settings settings = flat_settings(1, 0, "random,random,random,random,random,random");
    settings.limit = MAX_LIMIT;
    const MatchRecord record = record_new(&settings, 1, (GivenDraws){0});
    History history;
    history_start(&history, &record);
    history_wind(&history, UINT64_MAX);
    ck_assert_uint_eq(history.now.match.turn, 6000000);
    ck_assert_uint_lt(history.checkpoint_count * sizeof(MatchSnapshot), 5 << 20);
    history_free(&history);
}

TEST(deciding_otherwise_keeps_the_dice_and_forgets_what_followed)
{
    const Settings settings = flat_settings(10, 1, "human,random:0");
    const MatchRecord record = record_new(&settings, 1, (GivenDraws){0});
    History history;
    history_start(&history, &record);
    history_wind(&history, 100);
    ck_assert(history.now.match.turn == 0 && history_question(&history).blocks);
    history_decide(&history, CHOICE_BUY, false);
    history_wind(&history, 100);
    const int32_t second_offer = history_question(&history).offer.square;
    history_decide(&history, CHOICE_BUY, false);
    ck_assert_int_eq(history.now.match.balance[0] - history.now.earned[history.now.match.square[1]],
                     280);

    history_wind(&history, 0);
    ck_assert(history_question(&history).before.choice == CHOICE_BUY &&
              !history_question(&history).blocks);
    history_decide(&history, CHOICE_PASS, false);
    history_wind(&history, 100);
    ck_assert(history.now.match.turn == 2 && history_question(&history).blocks);
    ck_assert_int_eq(history_question(&history).offer.square, second_offer);
    ck_assert_int_eq(history.now.match.balance[0], 300);
    history_free(&history);
}

TEST(a_search_of_a_long_match_comes_back_often)
{
    Settings settings = flat_settings(1, 0, "random,random");
    settings.limit = MAX_LIMIT;
    const MatchRecord record = record_new(&settings, 1, (GivenDraws){0});
    History history;
    history_start(&history, &record);
    MatchSnapshot scout = history.now;
    int calls = 1;
    while (history_search(&history, MILESTONE_BANKRUPTCY, &scout) == SEARCH_GOES_ON)
        calls++;
    ck_assert_uint_eq(scout.match.turn, 2000000);
    ck_assert_int_ge(calls, 20);
    history_free(&history);
}
