#include "game/commands/print_trace.h"

#include "cli/progress_line.h"
#include "game/review/match_picture.h"
#include "game/review/words.h"
#include "game/watch/trace.h"
#include "io/prose.h"

static StandIn stand_in_for(const MatchRecord *record, const History *history, Workers workers)
{
    StandIn stand_in = NO_STAND_IN;
    const Player person = review_person(record);
    if (person != NOBODY)
        stand_in_find(history_first(history), person, STAND_IN_EFFORT, workers, NO_PROGRESS,
                      &stand_in);
    return stand_in;
}

static bool chances_under(const Settings *played, const Match *match, uint32_t rollouts,
                          Workers workers, Chances *chances)
{
    const Match subject = stand_in_match(match, played);
    return chances_of(&subject, rollouts, workers, chances);
}

void print_trace(const MatchRecord *record, Format format, uint32_t rollouts, Workers workers)
{
    History history;
    record_open(record, &history);
    MatchSnapshot now = history.now;
    Trace trace = trace_start(stdout, format, &now.match);
    const StandIn stand_in = rollouts > 0 ? stand_in_for(record, &history, workers) : NO_STAND_IN;
    const Settings played = stand_in_settings(&record->settings, &stand_in);
    if (stand_in.player != NOBODY && format != FORMAT_JSONL)
        prose_line(stdout, review_stand_in_text(&trace.roster, stand_in.player).text);
    while (!ferror(stdout) && history_look_ahead(&history, &now)) {
        Chances chances;
        const bool known =
            rollouts > 0 && chances_under(&played, &now.match, rollouts, workers, &chances);
        if (failure_pending())
            break;
        trace_turn(&trace, &now, known ? &chances : NULL);
        /* Turns may come slowly then, and Ctrl-C must not lose those that are done. */
        if (known)
            fflush(stdout);
    }
    if (!ferror(stdout) && !failure_pending())
        trace_end(&trace, &now.match);
    history_free(&history);
}

void print_trace_picture(const MatchRecord *record, uint32_t rollouts, Workers workers)
{
    History history;
    record_open(record, &history);
    history_wind(&history, UINT64_MAX);
    const StandIn stand_in = stand_in_for(record, &history, workers);
    const Settings played = stand_in_settings(&record->settings, &stand_in);
    const RolloutPlan plan = {&played, rollouts ? rollouts : curve_usual_rollouts(&played),
                              workers};
    Curve curve;
    curve_start(&curve, &history);
    curve_find_chances(&curve, &history, plan, progress_line_counts(false));
    progress_line_finish();
    if (!failure_pending()) {
        Picture *picture = picture_new();
        match_picture(picture, &history, &curve, plan.rollouts, stand_in.player);
        picture_finish(stdout, picture);
    }
    history_free(&history);
}
