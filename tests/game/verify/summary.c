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
    if (lookup.state == LOOKUP_AMBIGUOUS || lookup.state == LOOKUP_IMPOSSIBLE)
        line_append(line, lookup.state == LOOKUP_AMBIGUOUS ? "?" : "!");
    for (int i = 0; lookup.state == LOOKUP_FOUND && i < count; i++)
        line_append(line, "%c%g%s", i ? ',' : '=', figures[i].value,
                    figures[i].is_percent && i == count - 1 ? "%" : "");
}

static PrintedSummaries read_all(const char *text, const AliasTable *aliases)
{
    const Settings settings = usual_settings(1);
    PrintedSummaries summaries;
    Error error;
    const Source source = {"output", test_keep(strdup(text)), strlen(text)};
    ck_assert(summaries_read(&source, &settings, aliases, 0, &summaries, &error));
    test_keep(summaries.items);
    return summaries;
}

/* In the notation of summaries.txt. */
static Line describe_all(const char *text)
{
    const PrintedSummaries summaries = read_all(text, NULL);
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

TEST(the_number_of_games_may_stand_far_from_the_summary_and_no_other_answer)
{
    Line gap = {""};
    for (int line = 0; line < 70; line++)
        line_append(&gap, "...\n");
    const Line text =
        line_format("Partidas: 500\n%simpulsivo 100%%\n%sTimeout: 7\n", gap.text, gap.text);
    ck_assert_str_eq(describe_all(text.text).text, "games=500 wins=100,0,0,0%");
}

TEST(the_numbers_of_a_colour_code_are_no_figures)
{
    ck_assert_str_eq(describe_all("Timeouts:\033[1;32m 31\033[0m\n").text, "timeouts=31");
}

TEST(one_negative_share_leaves_no_figure_for_the_others)
{
    const PrintedSummary *summary =
        read_all("Impulsivo: 28%\nExigente: 35%\nCauteloso: 16%\nAleatorio: -2%\n", NULL).items;
    ck_assert_int_eq(summary->lookups[ANSWER_WINS].state, LOOKUP_IMPOSSIBLE);
    ck_assert(!summary->wins[0].given && !summary->percents[0].given);
}

/* The first player's share, where it is kept though others are missing; else 0. */
static const struct {
    const char *text;
    double share;
} PARTIAL[] = {
    {"impulsivo 28%\nexigente 35%\nFulano 16%\n", 28}, {"impulsivo 28%\n", 0},
    {"impulsivo 28% 90%\nexigente 35% 60%\n", 0},      {"Jogador 1: 28%\nJogador 2: 35%\n", 0},
    {"impulsivo 28%\nMelhor: exigente 35%\n", 0},
};

TEST_EACH(the_shares_of_some_players_are_kept_only_if_they_are_plain, PARTIAL)
{
    const PrintedSummary *summary = read_all(PARTIAL[_i].text, NULL).items;
    ck_assert(!summary->wins[0].given && !summary->percents[3].given);
    ck_assert_double_eq(summary->percents[0].value, PARTIAL[_i].share);
}

TEST(an_alias_names_a_player_only_as_whole_words)
{
    const AliasTable aliases = {{{{"ana"}, 1}}, 1};
    const PrintedSummary *summary = read_all("Análise: 7%\nana2: 9%\nAna: 100%\n", &aliases).items;
    ck_assert_uint_eq(summary->win_lines[1], 3);
    ck_assert_double_eq(summary->wins[1].value, 100);
}
