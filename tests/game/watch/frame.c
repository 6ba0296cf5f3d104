/* What a frame of the viewer shows, without a terminal. */
#include "game/watch/screen/frame.h"

#include "base/memory.h"
#include "game/fixture.h"
#include "game/model/position.h"
#include "support/run.h"
#include "support/test.h"

TEST(the_charts_and_home_begin_where_the_match_was_opened)
{
    const Settings settings = flat_settings(10, 1, "impulsive,random");
    Match match = scripted(&settings, "", "");
    play_turns(&match, 101);
    Viewer *viewer = test_keep(memory_new(1, sizeof *viewer));
    const Position position = position_of(&match);
    MatchRecord record = record_new(&settings, match.game, (GivenDraws){0});
    record.settings.start = &position;
    viewer_init(viewer, NULL, 1, 1);
    viewer_show(viewer, &record);
    while (viewer->history.now.match.turn != 140)
        playback_seek(&viewer->playback, 140);
    Frame frame;
    frame_compose(&frame, viewer);
    ck_assert_uint_eq(frame.curve.count, 40);
    for (size_t point = 0; point < frame.curve.count; point++, play_turns(&match, 1))
        ck_assert_double_eq(frame.curve.balances[0][point], (double)match.balance[0]);

    playback_act(&viewer->playback, ACTION_START);
    while (viewer->playback.seeking)
        playback_tick(&viewer->playback);
    ck_assert_uint_eq(viewer->history.now.match.turn, 101);
    viewer_close(viewer);
}

TEST(a_walking_token_passes_each_square_on_its_way)
{
    const Settings settings = flat_settings(10, 1, "impulsive,random");
    const MatchRecord record = record_new(&settings, 1, scripted(&settings, "5", "").draws);
    Viewer *viewer = test_keep(memory_new(1, sizeof *viewer));
    viewer_init(viewer, NULL, 1, 1);
    viewer_show(viewer, &record);
    playback_play(&viewer->playback);
    /* It walks for the last 45% of a turn's time, so 9% for each of five squares. */
    for (int square = 1; square <= 5; square++) {
        viewer->playback.owed = 0.5 + 0.09 * square;
        Frame frame;
        frame_compose(&frame, viewer);
        ck_assert(frame.walking);
        ck_assert_int_eq(frame.turn.square, square);
    }
    viewer_close(viewer);
}
