#include "game/review/screen/quiz.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/display/screen/squares.h"
#include "game/display/story.h"
#include "game/display/tables.h"
#include "game/review/words.h"
#include "tui/header.h"
#include "tui/table.h"

enum { ACTION_BUY = ACTION_AFTER_RING, ACTION_PASS, ACTION_NEXT };
enum { WIDEST = 78, TALLEST = 24, ROWS_UNDER_RING = 3, ROOMY_WIDTH = 70, ROOMY_HEIGHT = 18 };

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
        {.heading = N_("owns")},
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

static void draw_offer(Canvas *canvas, Rect *area, const Match *match, const Grade *grade)
{
    const Turn *turn = &grade->turn;
    const int64_t price = match->prices.price[turn->square];
    canvas_paragraph(canvas, area, STYLE_PLAIN,
                     story_move(match, &grade->review->roster, turn).text);
    canvas_paragraph(canvas, area, STYLE_STRONG,
                     line_format(_("It costs %s, its rent is %s, and buying leaves %s."),
                                 figure_whole(price).text,
                                 figure_whole(match->prices.rent[turn->square]).text,
                                 figure_whole(turn->funds - price).text)
                         .text);
}

static void draw_verdict(Canvas *canvas, Rect *area, Choice answer, const Grade *grade)
{
    const bool right = answer == grade->advice.better;
    Line verdict = line_format("%s", right ? _("Right!") : _("The same error again."));
    line_join(&verdict, " ", grade_verdict_text(grade).text);
    canvas_paragraph(canvas, area, right ? STYLE_ACCENT : grade_style(grade), verdict.text);
    canvas_paragraph(
        canvas, area, STYLE_PLAIN,
        line_format(_("The chance of winning is %s after buying, and %s after passing."),
                    chance_text(grade->advice.if_bought).text,
                    chance_text(grade->advice.if_passed).text)
            .text);
}

/* Takes its rows off the top of `*area`, and returns the room in its centre. */
static Rect draw_ring(Canvas *canvas, Rect *area, const MatchSnapshot *before, const Grade *grade)
{
    const Ring ring =
        ring_fit((Rect){area->x, area->y, area->width, area->height - ROWS_UNDER_RING});
    squares_draw_ring(&(Squares){before, &grade->review->roster, &grade->turn, .chosen = OUTSIDE},
                      canvas, &ring);
    rect_take_top(area, ring.area.height);
    *area = (Rect){ring.area.x + 1, area->y, ring.area.width - 1, area->height};
    return rect_centred(rect_inset(ring_centre(&ring), 1, 0), WIDEST, ROOMY_HEIGHT);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    const Quiz *quiz = self;
    const Grade *grade = &quiz->mistakes[quiz->asked];
    const Review *review = grade->review;
    MatchSnapshot before = review->history.now;
    history_recall(&review->history, grade->turn.number - 1, &before);
    Line where = line_format("%s", text_fit(review_file_name(review), WIDEST_FILE).text);
    line_join(&where, " · ", line_format(_("round %s"), figure_count(grade->turn.round).text).text);
    line_join(&where, " · ",
              line_format(_("question %zu of %zu"), quiz->asked + 1, quiz->count).text);
    header_draw(canvas, rect_take_top(&area, 1), _("try again"), where.text);

    const bool ringed =
        area.width >= RING_LEAST_WIDTH && area.height >= RING_LEAST_HEIGHT + ROWS_UNDER_RING;
    Rect centre = ringed ? draw_ring(canvas, &area, &before, grade)
                         : rect_centred(rect_inset(area, 1, 1), WIDEST, TALLEST);
    /* A small ring has the last sentences under it, and the verdict in place of the offer. */
    const bool tight = ringed && (centre.width < ROOMY_WIDTH || centre.height < ROOMY_HEIGHT);
    Rect *under = tight ? &area : &centre;
    Table players = players_table(&before.match, &review->roster, &grade->turn);
    table_draw(canvas, &centre, &players, NULL);
    rect_take_top(&centre, centre.height > 4);
    const bool open = quiz->answer == CHOICE_STRATEGY;
    if (open || !tight) {
        draw_offer(canvas, &centre, &before.match, grade);
        canvas_paragraph(canvas, under, STYLE_PLAIN, story_rents_ahead(&before.match).text.text);
        rect_take_top(under, !tight);
    }
    if (open) {
        canvas_paragraph(canvas, under, STYLE_ACCENT, _("Buy it, or pass?"));
        return;
    }
    draw_verdict(canvas, &centre, quiz->answer, grade);
    canvas_paragraph(canvas, under, STYLE_PLAIN, grade_why_text(grade).text);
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
