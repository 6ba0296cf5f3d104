#include "game/watch/screen/frame.h"

#include "base/language.h"
#include "game/display/story.h"
#include "game/review/words.h"

enum {
    DIE_WIDTH = 5,
    DIE_HEIGHT = 3,
    PIPPED_WIDTH = 9,
    PIPPED_HEIGHT = 5,
    LEAST_WIDTH_FOR_DIE = 44
};
enum { ROWS_FOR_SCORE = 6 };

/* Writes what must be read, after as much of its introduction as there is room for. */
static void tell(Canvas *canvas, Rect *area, const char *introduction, Style style,
                 const char *news)
{
    if (text_wrapped_height(introduction, area->width) + text_wrapped_height(news, area->width) <=
        area->height)
        canvas_paragraph(canvas, area, STYLE_PLAIN, introduction);
    canvas_paragraph(canvas, area, style, news);
}

static void draw_square(const Frame *frame, Canvas *canvas, Rect area)
{
    const Match *match = frame->match;
    const MatchSnapshot *now = &frame->viewer->history.now;
    const int square = frame->viewer->square;
    const Seat owner = match->owner[square];
    canvas_paragraph(canvas, &area, STYLE_STRONG,
                     square_terms(match->settings, &match->prices, square).text);
    Line facts = owner == NOBODY
                     ? line_format("%s", _("It has no owner."))
                     : line_format(_("Its owner is %s."),
                                   frame->viewer->roster.names[match->players[owner]].text);
    line_join(&facts, " ",
              line_format(ngettext("So far it has had %s landing and earned %s in rent.",
                                   "So far it has had %s landings and earned %s in rent.",
                                   now->landings[square]),
                          figure_count(now->landings[square]).text,
                          figure_whole(now->earned[square]).text)
                  .text);
    canvas_paragraph(canvas, &area, STYLE_PLAIN, facts.text);
}

/* How the player came to the offer, or what was answered before. */
static Line introduction_of(const Frame *frame)
{
    const Decision before = frame->question.before;
    if (before.choice == CHOICE_STRATEGY)
        return story_move(frame->match, &frame->viewer->roster, &frame->turn);
    if (before.skipped)
        return line_format("%s", _("You skipped this offer. Step forward for the plan's answer."));
    return line_format("%s", before.choice == CHOICE_BUY
                                 ? _("Last time you bought. Step forward to do the same.")
                                 : _("Last time you passed. Step forward to do the same."));
}

static void draw_question(const Frame *frame, Canvas *canvas, Rect area)
{
    const Turn *turn = &frame->turn;
    const int32_t price = frame->match->prices.price[turn->square];
    const Line question = line_format(
        _("Buy %s for %s? Its rent is %s, and you would have %s left."),
        square_name(frame->match->settings, turn->square).text, figure_whole(price).text,
        figure_whole(frame->match->prices.rent[turn->square]).text,
        figure_whole(turn->funds - price).text);
    tell(canvas, &area, introduction_of(frame).text, STYLE_ACCENT, question.text);
}

static void draw_turn(const Frame *frame, Canvas *canvas, Rect area)
{
    const Roster *roster = &frame->viewer->roster;
    const Turn *turn = &frame->turn;
    const Line move = story_move(frame->match, roster, turn);
    const Line action = line_format("%s.", story_action(frame->match, roster, turn).text);
    if (frame->match->ending != ENDING_NONE) {
        const bool lost = roster->you != NOBODY && !match_won_by(frame->match, roster->you);
        canvas_paragraph(canvas, &area, lost ? STYLE_WARNING : STYLE_ACCENT,
                         story_ending(frame->match, roster).text);
        if (frame->news) {
            canvas_paragraph(canvas, &area, STYLE_PLAIN, frame->news->verdict.text);
            return;
        }
        const char *offer =
            _("One match proves little. Press r to review it, or b for the statistics.");
        if (text_wrapped_height(offer, area.width) > area.height)
            offer = _("Press r to review it.");
        canvas_paragraph(canvas, &area, STYLE_PLAIN, offer);
    } else if (turn->bankrupt) {
        tell(canvas, &area, action.text, STYLE_WARNING, story_bankruptcy(roster, turn).text);
    } else {
        tell(canvas, &area, move.text, STYLE_STRONG, action.text);
    }
}

static void draw_pips(Canvas *canvas, Rect face, int die)
{
    /* The least roll that shows each pip, row by row. The middle one shows on odd rolls. */
    static const int least[3][3] = {{4, 7, 2}, {6, 7, 6}, {2, 7, 4}};
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            if (row == 1 && column == 1 ? die % 2 == 1 : die >= least[row][column])
                canvas_cell(canvas, face.x + 1 + 2 * column, face.y + row, STYLE_STRONG, "●");
}

static void draw_die(const Frame *frame, Canvas *canvas, Rect *area)
{
    if (area->width < LEAST_WIDTH_FOR_DIE || area->height < DIE_HEIGHT)
        return;
    const bool pipped = area->height >= PIPPED_HEIGHT;
    const Rect edge = {area->x, area->y, pipped ? PIPPED_WIDTH : DIE_WIDTH,
                       pipped ? PIPPED_HEIGHT : DIE_HEIGHT};
    const Rect face = canvas_box(canvas, edge, style_series(frame->turn.player), NULL);
    rect_take_left(area, edge.width + 1);
    if (pipped)
        draw_pips(canvas, face, frame->turn.die);
    else
        canvas_text_centred(canvas, face, STYLE_STRONG, figure_whole(frame->turn.die).text);
    /* Wide text is short, and stands beside the middle of the die. */
    rect_take_top(area, pipped && area->width > LEAST_WIDTH_FOR_DIE);
}

void caption_draw(const Frame *frame, Canvas *canvas, Rect area)
{
    const Roster *roster = &frame->viewer->roster;
    if (frame->viewer->pane == PANE_SQUARES) {
        draw_square(frame, canvas, area);
        return;
    }
    if (frame->turn.number == 0 && frame->news) {
        canvas_paragraph(canvas, &area, STYLE_PLAIN, story_start(frame->match, roster).text);
        return;
    }
    if (frame->turn.number == 0) {
        tell(
            canvas, &area, story_start(frame->match, roster).text, STYLE_STRONG,
            line_format(_("Press %s for a turn, or space to play."), key_label(K_RIGHT).text).text);
        canvas_paragraph(canvas, &area, STYLE_ACCENT, _("New here? Press i for the rules."));
        return;
    }
    if (frame->match->ending == ENDING_NONE)
        draw_die(frame, canvas, &area);
    if (frame->question.open)
        draw_question(frame, canvas, area);
    else if (frame->walking && frame->turn.player == roster->you)
        canvas_paragraph(canvas, &area, STYLE_PLAIN,
                         line_format(_("You roll %d…"), frame->turn.die).text);
    else if (frame->walking)
        canvas_paragraph(
            canvas, &area, STYLE_PLAIN,
            line_format(_("%s rolls %d…"), roster->names[frame->turn.player].text, frame->turn.die)
                .text);
    else
        draw_turn(frame, canvas, area);
}

static Line advice_in_words(const Advice *advice)
{
    const char *format =
        advice->better == CHOICE_BUY
            ? _("Buy: you win %s if you buy and %s if you pass (%s ± %s points apart).")
        : advice->better == CHOICE_PASS
            ? _("Pass: you win %s if you buy and %s if you pass (%s ± %s points apart).")
            : _("Too close to call: %s if you buy and %s if you pass (%s ± %s points apart).");
    return line_format(format, chance_text(advice->if_bought).text,
                       chance_text(advice->if_passed).text, advice_gap(advice).text,
                       advice_margin(advice).text);
}

void caption_draw_advice(const Frame *frame, Canvas *canvas, Rect area)
{
    const Viewer *viewer = frame->viewer;
    const Estimate *estimate =
        forecast_find(&viewer->forecast, ESTIMATE_ADVICE, frame->match->turn);
    if (!estimate) {
        canvas_paragraph(canvas, &area, STYLE_MUTED, _("Trying both choices in many games…"));
        return;
    }
    const Player person = viewer->history.record.person;
    const bool human =
        strategy_has(&frame->match->settings->lineup.strategies[person], CONDITION_HUMAN);
    canvas_paragraph(canvas, &area, STYLE_ACCENT, advice_in_words(&estimate->advice).text);
    const bool ready = viewer->forecast.stand_in.player == person;
    const char *method =
        ready ? _("From %s games for each choice, on the same dice, in which you go on to follow "
                  "the best plan found.")
        : history_is_lent(&viewer->history)
            ? _("From %s games for each choice, on the same dice, in which you go on to play as "
                "%s.")
            : _("Not final: from %s games for each choice, in which you go on to play as %s. A "
                "better plan is being sought.");
    canvas_paragraph(canvas, &area, STYLE_PLAIN,
                     line_format(method, figure_count(estimate->advice.rollouts).text,
                                 human ? _(condition_word(CONDITION_IMPULSIVE))
                                       : viewer->roster.names[person].text)
                         .text);
}

static void say(Canvas *canvas, Rect *area, Style style, const Line *text)
{
    if (text->text[0])
        canvas_paragraph(canvas, area, style, text->text);
}

void caption_draw_news(const Frame *frame, Canvas *canvas, Rect *area)
{
    if (frame->question.open) {
        const RentsAhead rents = story_rents_ahead(frame->match);
        say(canvas, area, rents.ruinous ? STYLE_WARNING : STYLE_STRONG, &rents.text);
    }
    say(canvas, area, STYLE_ACCENT, &frame->news->opponents);
    say(canvas, area, STYLE_ACCENT, &frame->news->outlook);
    const bool ended = frame->match->ending != ENDING_NONE;
    if (ended || area->height >= ROWS_FOR_SCORE)
        say(canvas, area, ended ? STYLE_STRONG : STYLE_MUTED, &frame->news->score);
}
