/* What `banco play` says under the ring: the opponents, the risks, the outlook and the score. */
#include "base/figure.h"
#include "base/language.h"
#include "game/watch/screen/frame.h"
#include "game/watch/screen/play.h"

enum { DIE_FACES = 6, ROWS_FOR_SCORE = 6 };

static Line opponents_text(const Frame *frame)
{
    const Sitting *sitting = frame->viewer->sitting;
    if (sitting->opponents == OPPONENTS_SOUGHT)
        return line_format(_("Strong opponents are on their way (%s). Wait, or warm up with these."),
                           figure_percent(sitting->search.progress, 0).text);
    if (sitting->opponents == OPPONENTS_READY)
        return line_format("%s", _("This is a warm-up. Strong opponents play from the next match."));
    const bool begins = frame->viewer->history.decision_count == 0 && !sitting->scored;
    return line_format("%s", sitting->opponents == OPPONENTS_STRONG && begins
                                 ? _("Your opponents are strong: all play the plan found for this "
                                     "board.")
                                 : "");
}

/* The person's next turn after buying, if nobody else moved in between. */
static Turn turn_after_buying(const Frame *frame, uint8_t die)
{
    Match match = *frame->match;
    match_turn(&match, CHOICE_BUY);
    if (match.ending != ENDING_NONE)
        return (Turn){.action = TURN_OWN_SQUARE};
    match.waiting = 1U << frame->question.offer.seat;
    match.script = (Script){.dice = &die, .dice_count = 1};
    return match_turn(&match, CHOICE_PASS);
}

static void draw_rents(const Frame *frame, Canvas *canvas, Rect *area)
{
    Line rents = {""};
    int ruinous = 0;
    for (int die = 1; die <= DIE_FACES; die++) {
        const Turn turn = turn_after_buying(frame, (uint8_t)die);
        ruinous += turn.bankrupt;
        if (turn.action == TURN_PAY_RENT)
            line_join(&rents, ", ",
                      line_format(_("%s on a %d"), figure_whole(turn.amount).text, die).text);
    }
    Line text = rents.text[0] ? line_format(_("Rents within your next roll: %s."), rents.text)
                              : line_format("%s", _("No rent lies within your next roll, so far."));
    if (ruinous > 0)
        line_join(&text, " ",
                  line_format(ngettext("If you buy, %d roll in 6 puts you out.",
                                       "If you buy, %d rolls in 6 put you out.", (size_t)ruinous),
                              ruinous)
                      .text);
    canvas_paragraph(canvas, area, ruinous > 0 ? STYLE_WARNING : STYLE_STRONG, text.text);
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
    if (sitting->scored) {
        bool out = false;
        for (Seat seat = 0; seat < frame->viewer->roster.count; seat++)
            out |= frame->match->players[seat] == frame->viewer->roster.you &&
                   !match_is_in(frame->match, seat);
        return line_format("%s", out ? _("You are out. Enter skips to the end.") : "");
    }
    if (!sitting->sure)
        return (Line){""};
    return line_format("%s", sitting->chance > 0.5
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
    if (frame->question.open)
        draw_rents(frame, canvas, area);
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
