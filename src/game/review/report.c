#include "game/review/report.h"

#include <inttypes.h>

#include "base/language.h"
#include "chart/table.h"
#include "game/display/settings_json.h"
#include "game/display/settings_text.h"
#include "game/display/story.h"
#include "game/review/match_picture.h"
#include "game/review/words.h"
#include "io/prose.h"

enum { MOST_ROWS = 40, MOST_ROWS_OF_SEVERAL = 10, WIDEST_NAME = 16, WIDEST_CHOICE = 24 };

static json_t *grade_json(const Grade *grade)
{
    const Roster *roster = &grade->review->roster;
    json_t *object = json_object();
    if (grade->review->job.file)
        data_set(object, "file", data_text(grade->review->job.file));
    data_set(object, "turn", data_count(grade->turn.number));
    data_set(object, "round", data_count(grade->turn.round));
    data_set(object, "player", data_text(roster->ids[grade->turn.player].text));
    data_set(object, "square", json_integer(grade->turn.square + 1));
    data_set(object, "bought", json_boolean(grade_bought(grade)));
    data_set(object, "by_person", json_boolean(grade->turn.reason == REASON_CHOSEN));
    data_set(object, "if_buy", data_rounded(100 * grade->advice.if_bought));
    data_set(object, "if_pass", data_rounded(100 * grade->advice.if_passed));
    data_set(object, "margin", data_rounded(100 * grade->advice.margin));
    data_set(object, "rollouts", data_count(grade->advice.rollouts));
    data_set(object, "cost", data_rounded(100 * grade_cost(grade)));
    data_set(object, "mistake", json_boolean(grade_is_mistake(grade)));
    data_set(object, "grade", data_text(grade_id(grade)));
    data_set(object, "why",
             grade_is_mistake(grade) ? data_text(grade_why_text(grade).text) : json_null());
    return object;
}

static json_t *grades_json(const Grade *grades, size_t count)
{
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(array, grade_json(&grades[i]));
    return array;
}

static json_t *score_json(const Roster *roster, Player player, const Score *score)
{
    json_t *object = json_object();
    data_set(object, "name", data_text(roster->ids[player].text));
    data_set(object, "start", data_rounded(100 * score->start));
    data_set(object, "luck", data_rounded(100 * score->luck));
    data_set(object, "skill", data_rounded(100 * score->skill));
    data_set(object, "end", data_rounded(100 * score->end));
    data_set(object, "decisions", data_count(score->decisions));
    data_set(object, "mistakes", data_count(score->mistakes));
    return object;
}

static json_t *swing_json(const Roster *roster, const Swing *swing)
{
    json_t *object = json_object();
    data_set(object, "turn", data_count(swing->turn.number));
    data_set(object, "player", data_text(roster->ids[swing->turn.player].text));
    data_set(object, "die", json_integer(swing->turn.die));
    data_set(object, "square", json_integer(swing->turn.square + 1));
    data_set(object, "chance_of", data_text(roster->ids[swing->player].text));
    data_set(object, "before", data_rounded(100 * swing->before));
    data_set(object, "after", data_rounded(100 * swing->after));
    return object;
}

static json_t *player_or_null(const Roster *roster, Player player)
{
    return player == NOBODY ? json_null() : data_text(roster->ids[player].text);
}

static json_t *review_json(const Review *review)
{
    const Roster *roster = &review->roster;
    const Match *last = &review->history.now.match;
    json_t *document = data_document();
    if (review->job.file)
        data_set(document, "file", data_text(review->job.file));
    data_set(document, "seed", data_seed(last->settings->seed));
    data_set(document, "game", data_count(last->game));
    data_set(document, "settings", settings_json(last->settings));
    data_set(document, "partial", json_boolean(!review->complete));
    data_set(document, "for", player_or_null(roster, review->job.subject));
    data_set(document, "turns", data_count(last->turn));
    data_set(
        document, "winner",
        player_or_null(roster, last->ending == ENDING_NONE ? NOBODY : match_outcome(last).winner));
    data_set(document, "rollouts", data_count(review->rollouts));
    data_set(document, "stand_in",
             review->stand_in.player == NOBODY
                 ? json_null()
                 : json_pack("{s:o,s:o}", "for", player_or_null(roster, review->stand_in.player),
                             "strategy",
                             data_text(strategy_entry(&review->stand_in.strategy).text)));
    json_t *players = json_array();
    for (Player player = 0; player < roster->count && review->complete; player++)
        if (review_covers(review, player))
            json_array_append_new(players, score_json(roster, player, &review->scores[player]));
    data_set(document, "players", players);
    data_set(document, "decisions", grades_json(review->grades, review->grade_count));
    data_set(document, "ungraded", data_count(review->decision_count - review->grade_count));
    json_t *rolls = json_array();
    for (size_t i = 0; i < review->swing_count; i++)
        json_array_append_new(rolls, swing_json(roster, &review->swings[i]));
    data_set(document, "rolls", rolls);
    return document;
}

static json_t *habit_json(const Habit *habit)
{
    static const char *const KINDS[OFFERS_COUNT] = {"any", "dear", "cheap"};
    if (!habit->found)
        return json_null();
    json_t *object = json_object();
    data_set(object, "bought", json_boolean(habit->buys));
    data_set(object, "squares", data_text(KINDS[habit->kind]));
    data_set(object, "mistakes", data_count(habit->mistakes));
    data_set(object, "offers", data_count(habit->offers));
    return object;
}

static json_t *reviews_json(const Reviews *all)
{
    json_t *document = data_document();
    data_set(document, "partial", json_boolean(!all->complete));
    json_t *matches = json_array();
    for (size_t i = 0; i < all->begun; i++)
        json_array_append_new(matches, review_json(all->reviews[i]));
    data_set(document, "matches", matches);
    data_set(document, "decisions", grades_json(all->grades, all->grade_count));
    data_set(document, "habit", habit_json(&all->habit));
    data_set(document, "notes", json_pack("[o]", data_text(habit_text(all).text)));
    return document;
}

static void print_scores(FILE *out, const Reviews *all)
{
    Table table = reviews_scores_table(all);
    table.columns[SCORE_PLAYER].most = WIDEST_NAME;
    putc('\n', out);
    table_finish(&table, out);
    prose_paragraph(
        out, 0,
        _("A player starts with the chance that the best plan found has in its seat. Skill is the "
          "points of chance lost to mistakes, and luck is the rest of the change."));
}

static void print_item(FILE *out, uint32_t turn, const char *text)
{
    const Line number = line_format("%4" PRIu32 "  ", turn);
    fputs(number.text, out);
    prose_paragraph(out, text_width(number.text), text);
}

static void print_reasons(FILE *out, const Grade *grades, size_t count)
{
    const size_t mistakes = MIN(grades_count_mistakes(grades, count), MARKED_MISTAKES);
    if (mistakes > 0)
        prose_print(out, "\n%s\n", _("Why the other answer was better:"));
    for (const Grade *grade = grades; grade < grades + mistakes; grade++) {
        Line text = line_format("%s", review_file_name(grade->review));
        line_join(&text, ": ", grade_choice_text(grade).text);
        line_join(&text, ". ", grade_why_text(grade).text);
        print_item(out, grade->turn.number, text.text);
    }
}

static void print_grades(FILE *out, const Grade *grades, size_t count, size_t most_rows)
{
    const size_t rows = MIN(count, most_rows);
    prose_print(out, "\n%s\n", _("Decisions, the worst first:"));
    Table table = grades_table(grades, rows, false);
    table.columns[GRADE_PLAYER].most = WIDEST_NAME;
    table.columns[GRADE_CHOICE].most = WIDEST_CHOICE;
    table_finish(&table, out);
    const size_t more = count - rows;
    if (more > 0)
        prose_line(out, line_format(ngettext("%zu more is in --format json.",
                                             "%zu more are in --format json.", more),
                                    more)
                            .text);
    prose_paragraph(out, 0, grades_legend().text);
}

static void print_swings(FILE *out, const Review *review)
{
    const Roster *roster = &review->roster;
    if (review->swing_count > 0)
        prose_print(out, "\n%s\n", _("The rolls that turned the match:"));
    for (size_t i = 0; i < review->swing_count; i++) {
        const Swing *swing = &review->swings[i];
        Line story = review_swing_figures(roster, swing);
        line_join(&story, ": ", story_turn(&review->history.now.match, roster, &swing->turn).text);
        print_item(out, swing->turn.number, story.text);
    }
}

static void print_one(FILE *out, const Reviews *all)
{
    const Review *review = all->reviews[0];
    prose_line(out, settings_match_caption(history_first(&review->history)).text);
    prose_paragraph(out, 0, review_outcome_text(review).text);
    if (review->complete)
        print_scores(out, all);
    if (review->grade_count > 0) {
        print_grades(out, review->grades, review->grade_count, MOST_ROWS);
        prose_paragraph(out, 0, review_method_text(review).text);
    } else if (review->complete) {
        prose_print(out, "\n%s\n", reviews_no_grade_text(all));
    }
    print_reasons(out, review->grades, review->grade_count);
    print_swings(out, review);
}

static void print_several(FILE *out, const Reviews *all)
{
    prose_paragraph(out, 0, habit_text(all).text);
    print_scores(out, all);
    if (all->grade_count > 0)
        print_grades(out, all->grades, all->grade_count, MOST_ROWS_OF_SEVERAL);
    print_reasons(out, all->grades, all->grade_count);
}

void reviews_print(FILE *out, Format format, const Reviews *all)
{
    if (format == FORMAT_JSON) {
        data_print(out, all->count > 1 ? reviews_json(all) : review_json(all->reviews[0]));
    } else if (format == FORMAT_SVG) {
        Picture *picture = picture_new();
        review_picture(picture, all->reviews[0]);
        picture_finish(out, picture);
    } else {
        (all->count > 1 ? print_several : print_one)(out, all);
    }
}
