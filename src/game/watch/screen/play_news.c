/* What `banco play` says under the ring: the opponents, the risks, the outlook and the score. */
#include "base/figure.h"
#include "base/language.h"
#include "game/display/story.h"
#include "game/watch/screen/frame.h"
#include "game/watch/screen/play.h"

enum { ROWS_FOR_SCORE = 6 };

static Line opponents_text(const Frame *frame)
{
    const Sitting *sitting = frame->viewer->sitting;
    if (sitting->opponents == OPPONENTS_SOUGHT)
        return line_format(
            _("Strong opponents are on their way (%s). Wait, or warm up with these."),
            figure_percent(sitting->search.progress, 0).text);
    if (sitting->opponents == OPPONENTS_READY)
        return line_format("%s",
                           _("This is a warm-up. Strong opponents play from the next match."));
    const bool begins = frame->viewer->history.decision_count == 0 && !sitting->scored;
    return line_format("%s", sitting->opponents == OPPONENTS_STRONG && begins
                                 ? _("Your opponents are strong: all play the plan found for this "
                                     "board.")
                                 : "");
}

static bool is_as_scored(const Viewer *viewer)
{
    const RunningScore *score = &viewer->sitting->score;
    return viewer->sitting->scored &&
           record_matches(&score->matches[score->count - 1].record, &viewer->history);
}

static Line outlook_text(const Frame *frame)
{
    const Sitting *sitting = frame->viewer->sitting;
    if (frame->match->ending != ENDING_NONE)
        return (Line){""};
    if (play_is_out(frame->viewer))
        return line_format(_("You are out, and lose. Enter skips to the end. %s"),
                           play_news_verdict(frame).text);
    if (sitting->scored || (!sitting->sure && frame->match->unowned))
        return (Line){""};
    if (!sitting->sure)
        return line_format("%s", _("Nothing is for sale until someone is out. Enter skips ahead."));
    return line_format("%s",
                       sitting->chance > 0.5
                           ? _("You are all but sure to win. Enter lets the best plan finish "
                               "for you.")
                           : _("You are all but sure to lose. Enter lets the best plan finish "
                               "for you."));
}

static void say(Canvas *canvas, Rect *area, Style style, Line text)
{
    if (text.text[0])
        canvas_paragraph(canvas, area, style, text.text);
}

void play_news_draw(const Frame *frame, Canvas *canvas, Rect *area)
{
    const Sitting *sitting = frame->viewer->sitting;
    if (frame->question.open) {
        const RentsAhead rents = story_rents_ahead(frame->match);
        say(canvas, area, rents.ruinous ? STYLE_WARNING : STYLE_STRONG, rents.text);
    }
    say(canvas, area, STYLE_ACCENT, opponents_text(frame));
    say(canvas, area, STYLE_ACCENT, outlook_text(frame));
    const bool ended = frame->match->ending != ENDING_NONE;
    if (sitting->score.count > 0 && (ended || area->height >= ROWS_FOR_SCORE))
        say(canvas, area, ended ? STYLE_STRONG : STYLE_MUTED, score_text(&sitting->score));
}

Line play_news_verdict(const Frame *frame)
{
    return is_as_scored(frame->viewer)
               ? score_costliest_text(&frame->viewer->sitting->score)
               : line_format("%s", _("Only your first try counts in the score."));
}
