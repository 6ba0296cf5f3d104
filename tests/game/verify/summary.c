/* Reading the four answers from what programs print. */
#include <stdlib.h>

#include "game/fixture.h"
#include "game/verify/summary/read.h"
#include "support/run.h"
#include "support/test.h"

static void describe(Line *line, const char *name, Lookup lookup, const PrintedFigure *figures,
                     int count)
{
    if (lookup.state != LOOKUP_MISSING)
        line_join(line, " ", name);
    if (lookup.state == LOOKUP_AMBIGUOUS)
        line_append(line, "?");
    for (int i = 0; lookup.state == LOOKUP_FOUND && i < count; i++)
        line_append(line, "%c%g%s", i ? ',' : '=', figures[i].value,
                    figures[i].is_percent && i == count - 1 ? "%" : "");
}

/* In the notation of summaries.txt. */
static Line describe_all(const char *text)
{
    const Settings settings = usual_settings(1);
    Source source;
    PrintedSummaries summaries;
    Error error;
    ck_assert(source_decode(&source, "output", text, strlen(text), &error));
    ck_assert(summaries_read(&source, &settings, NULL, 0, &summaries, &error));
    Line line = {""};
    for (size_t i = 0; i < summaries.count; i++) {
        const PrintedSummary *one = &summaries.items[i];
        if (i > 0)
            line_append(&line, " |");
        const Lookup *seen = one->lookups;
        describe(&line, "games", seen[ANSWER_GAMES], &(PrintedFigure){.value = (double)one->games},
                 1);
        describe(&line, "timeouts", seen[ANSWER_TIMEOUTS], &one->timeouts, 1);
        describe(&line, "rounds", seen[ANSWER_ROUNDS], &one->rounds, 1);
        describe(&line, "turns", seen[ANSWER_TURNS], &one->turns, 1);
        describe(&line, "wins", seen[ANSWER_WINS], one->wins, 4);
        describe(&line, "best", seen[ANSWER_WINNER], NULL, 0);
        for (Player player = 0; player < 4; player++)
            if (one->winners >> player & 1)
                line_append(&line, "=%d", player + 1);
    }
    summaries_free(&summaries);
    source_free(&source);
    return line;
}

TEST(each_output_in_the_catalogue_is_understood_as_it_says)
{
    const char *text =
        read_file(line_format("%s/tests/game/verify/summaries.txt", getenv("SOURCE")).text);
    int wrong = 0;
    int count = 0;
    for (const char *at = strstr(text, "\n>>> "), *end; at; at = end, count++) {
        const char *body = text_next_line(at + 1);
        end = strstr(body, "\n>>> ");
        const Line expected = line_format("%.*s", (int)(body - at - 6), at + 5);
        const Line got =
            describe_all(test_keep(strndup(body, end ? (size_t)(end - body) : strlen(body))));
        if (strcmp(got.text[0] ? got.text : "nothing", expected.text) != 0)
            wrong +=
                fprintf(stderr, "%.60s\n want %s\n got  %s\n", body, expected.text, got.text) > 0;
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert_int_ge(count, 50);
}

TEST(a_line_of_the_log_far_above_the_summary_is_no_answer)
{
    Line text = line_format("Timeout: 7\n");
    for (int line = 0; line < 70; line++)
        line_append(&text, "...\n");
    line_append(&text, "Partidas com timeout: 31\nMédia de turnos: 152.7\n");
    ck_assert_str_eq(describe_all(text.text).text, "timeouts=31 turns=152.7");
}

TEST(one_negative_share_leaves_no_figure_for_the_others)
{
    static const char text[] = "Impulsivo: 28%\nExigente: 35%\nCauteloso: 16%\nAleatorio: -2%\n";
    const Settings settings = usual_settings(1);
    Source source;
    PrintedSummaries summaries;
    Error error;
    ck_assert(source_decode(&source, "output", text, strlen(text), &error));
    ck_assert(summaries_read(&source, &settings, NULL, 0, &summaries, &error));
    ck_assert_int_eq(summaries.items[0].lookups[ANSWER_WINS].state, LOOKUP_IMPOSSIBLE);
    ck_assert(!summaries.items[0].wins[0].given);
    summaries_free(&summaries);
    source_free(&source);
}
