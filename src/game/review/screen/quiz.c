#include "game/review/screen/quiz.h"

#include <stdlib.h>

#include "base/figure.h"
#include "base/memory.h"
#include "game/display/story.h"
#include "game/display/tables.h"
#include "game/review/lesson.h"
#include "tui/header.h"
#include "tui/table.h"

enum { ACTION_BUY = ACTION_OF_SCREEN, ACTION_PASS, ACTION_NEXT };
enum { WIDEST = 78, TALLEST = 24 };

typedef struct {
    const Grade *mistakes;
    size_t count, asked, right;
    Choice answer; /* CHOICE_STRATEGY while the question is open */
} Quiz;

static Table players_table(const Match *match, const Roster *roster, const Turn *offer)
{
    static const TableColumn columns[] = {
        {PLAYER_COLUMN, .cut_to = 10},
        {.heading = N_("balance")},
        {.heading = N_("properties")},
        {.heading = N_("their rents")},
    };
    Table table = TABLE_OF(columns);
    for (Seat seat = 0; seat < roster->count; seat++) {
        if (!match_is_in(match, seat))
            continue;
        int64_t rents = 0;
        for (int square = 0; square < SQUARES; square++)
            rents += match->owner[square] == seat ? match->prices.rent[square] : 0;
        table_add_player(&table, roster, match->players[seat]);
        table_add(&table,
                  figure_whole(seat == offer->seat ? offer->funds : match->balance[seat]).text);
        table_add(&table, figure_whole(match_holdings(match, seat)).text);
        table_add(&table, figure_whole(rents).text);
    }
    return table;
}

static void draw_question(Canvas *canvas, Rect *area, const Grade *grade)
{
    const Review *review = grade->review;
    const Turn *turn = &grade->turn;
    MatchSnapshot before = review->history.now;
    history_recall(&review->history, turn->number - 1, &before);
    const Match *match = &before.match;
    Line when = line_format("%s", review_file_name(review));
    line_join(&when, " · ", line_format(_("round %s"), figure_count(turn->round).text).text);
    canvas_paragraph(canvas, area, STYLE_MUTED, when.text);
    Table players = players_table(match, &review->roster, turn);
    table_draw(canvas, area, &players, NULL);
    rect_take_top(area, 1);
    canvas_paragraph(canvas, area, STYLE_PLAIN, story_move(match, &review->roster, turn).text);
    const int64_t price = match->prices.price[turn->square];
    canvas_paragraph(canvas, area, STYLE_STRONG,
                     line_format(_("It costs %s, its rent is %s, and buying leaves %s."),
                                 figure_whole(price).text,
                                 figure_whole(match->prices.rent[turn->square]).text,
                                 figure_whole(turn->funds - price).text)
                         .text);
    canvas_paragraph(canvas, area, STYLE_PLAIN, story_rents_ahead(match).text.text);
    rect_take_top(area, 1);
}

static void draw_answer(Canvas *canvas, Rect area, const Quiz *quiz, const Grade *grade)
{
    const bool right = quiz->answer == grade->advice.better;
    Line verdict = line_format("%s", right ? _("Right!") : _("The same error again."));
    line_join(&verdict, " ", grade_verdict_text(grade).text);
    canvas_paragraph(canvas, &area, right ? STYLE_ACCENT : grade_style(grade), verdict.text);
    Line why = line_format(_("The chance of winning is %s after buying, and %s after passing."),
                           chance_text(grade->advice.if_bought).text,
                           chance_text(grade->advice.if_passed).text);
    line_join(&why, "\n", grade_why_text(grade).text);
    canvas_paragraph(canvas, &area, STYLE_PLAIN, why.text);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    const Quiz *quiz = self;
    const Grade *grade = &quiz->mistakes[quiz->asked];
    header_draw(canvas, rect_take_top(&area, 1), _("try again"),
                line_format(_("question %zu of %zu"), quiz->asked + 1, quiz->count).text);
    area = rect_centred(rect_inset(area, 1, 1), WIDEST, TALLEST);
    draw_question(canvas, &area, grade);
    if (quiz->answer == CHOICE_STRATEGY)
        canvas_paragraph(canvas, &area, STYLE_ACCENT, _("Buy it, or pass?"));
    else
        draw_answer(canvas, area, quiz, grade);
}

static void bind(const void *self, Keymap *keymap)
{
    const Quiz *quiz = self;
    const Key yes = (unsigned char)*_("yY");
    const Binding answers[] = {
        {ACTION_BUY, {yes, yes == 'y' ? K_NONE : 'y'}, N_("buy"), N_("buy the property on offer")},
        {ACTION_PASS, {'p', 'n'}, N_("pass"), N_("pass on it")},
        {0}};
    static const Binding next[] = {
        {ACTION_NEXT, {K_ENTER}, N_("go on"), N_("the next question, or back after the last")},
        {0}};
    keymap_add(keymap, quiz->answer == CHOICE_STRATEGY ? answers : next);
}

static void act(void *self, App *app, const Input *input)
{
    Quiz *quiz = self;
    if (input->action == ACTION_BUY || input->action == ACTION_PASS) {
        quiz->answer = input->action == ACTION_BUY ? CHOICE_BUY : CHOICE_PASS;
        quiz->right += quiz->answer == quiz->mistakes[quiz->asked].advice.better;
    } else if (input->action == ACTION_NEXT && quiz->asked + 1 < quiz->count) {
        quiz->asked++;
        quiz->answer = CHOICE_STRATEGY;
    } else if (input->action == ACTION_NEXT) {
        const Line score = line_format(_("Right this time: %zu of %zu."), quiz->right, quiz->count);
        app_pop(app);
        app_notify(app, score.text);
    }
}

static const ScreenKind KIND = {
    .least_width = 60,
    .least_height = 22,
    .about = N_("Each offer at which the review found an error is asked again, the costliest "
                "first. Answer it to see which choice was better, and why."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .destroy = free,
};

void quiz_open(App *app, const Grade *grades, size_t count)
{
    const size_t mistakes = grades_count_mistakes(grades, count);
    if (mistakes == 0) {
        app_notify(app, _("There is no error to try again."));
        return;
    }
    Quiz *quiz = memory_new(1, sizeof *quiz);
    *quiz = (Quiz){grades, mistakes, .answer = CHOICE_STRATEGY};
    app_push(app, (Screen){&KIND, quiz});
}
