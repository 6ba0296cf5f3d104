#include "game/referee/report/answers.h"

#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/verify/summary/read.h"

typedef struct {
    Verdict *verdict;
    const PrintedSummary *printed;
    const char *text;
    uint64_t first_line;
} Check;

static bool says(PrintedFigure printed, double value)
{
    const Interval meaning = printed_meaning(printed);
    return value >= meaning.low && value <= meaning.high;
}

/* Whether the figure is one of the counts from `least` to `least + doubt`, or its percentage. */
static bool says_count(PrintedFigure printed, uint64_t least, uint64_t doubt, uint64_t games)
{
    if (!printed.is_percent)
        return printed.value >= (double)least && printed.value <= (double)(least + doubt);
    const Interval meaning = printed_meaning(printed);
    return 100 * stats_share(least + doubt, games) >= meaning.low &&
           100 * stats_share(least, games) <= meaning.high;
}

static void judge_answer(const Check *check, Answer answer, Fault fault, bool right, Player player)
{
    Ruling *ruling = &check->verdict->ruling;
    ruling->summary_checked = true;
    if (right || ruling->findings.faults[fault].count > 0)
        return;
    const size_t number = MAX(check->printed->sightings[answer].line, 1);
    const char *line = check->text;
    for (size_t skipped = 1; skipped < number; skipped++)
        line = text_next_line(line);
    check->verdict->summary_lines[fault - FAULT_SUMMARY_TIMEOUTS] =
        names_quote_within(line_format("%.*s", (int)strcspn(line, "\n"), line).text, 64);
    Step step = {.entry = {check->first_line + number - 1, .type = ENTRY_END, .player = NOBODY},
                 .game = ruling->findings.games};
    findings_add(&ruling->findings, &step, fault, (Evidence){.other = player}, CERTAIN);
}

static void check_means(const Check *check)
{
    const Ruling *ruling = &check->verdict->ruling;
    const PrintedSummary *printed = check->printed;
    const double rounds = tally_mean_rounds(&ruling->findings.tally);
    const double turns = tally_mean_turns(&ruling->findings.tally);
    /* A program whose limit counts turns calls them rounds. */
    const bool same_word = rules_have(ruling->settings.rules, LIMIT_TURNS) ||
                           ruling->findings.faults[FAULT_LIMIT_TURNS].count > 0;
    if (ruling->findings.faults[FAULT_OUT_OF_ORDER].count > 0)
        return;
    if (printed->rounds.given)
        judge_answer(check, ANSWER_ROUNDS, FAULT_SUMMARY_MEAN,
                     says(printed->rounds, rounds) || (same_word && says(printed->rounds, turns)),
                     NOBODY);
    if (printed->turns.given)
        judge_answer(check, ANSWER_TURNS, FAULT_SUMMARY_MEAN,
                     says(printed->turns, rounds) || says(printed->turns, turns), NOBODY);
}

static void check_wins(const Check *check)
{
    const Findings *findings = &check->verdict->ruling.findings;
    const Tally *tally = &findings->tally;
    const Player players = check->verdict->roster.count;
    uint64_t most = 0;
    for (Player player = 0; player < players; player++) {
        const PrintedFigure wins = check->printed->wins[player];
        most = MAX(most, tally->wins[player]);
        /* A game with no winner has been reported, and may or may not be in the total. */
        if (wins.given)
            judge_answer(
                check, ANSWER_WINS, FAULT_SUMMARY_WINS,
                says_count(wins, tally->wins[player], findings->without_winner, tally->games) ||
                    says_count(wins, tally->wins[player], 0,
                               tally->games - findings->without_winner),
                player);
    }
    for (Player player = 0; player < players; player++)
        if (check->printed->winners >> player & 1)
            judge_answer(check, ANSWER_WINNER, FAULT_SUMMARY_BEST,
                         tally->wins[player] + findings->without_winner >= most, player);
}

static void check_summary(const Check *check)
{
    Verdict *verdict = check->verdict;
    const Findings *findings = &verdict->ruling.findings;
    const PrintedSummary *printed = check->printed;
    /* One game too few is a fault of the loop; many are a log of only some games. */
    const uint64_t games = findings->tally.games;
    if (printed->sightings[ANSWER_GAMES].state == SIGHTING_FOUND &&
        (printed->games > games + 1 || printed->games + 1 < games)) {
        verdict->summary_games = printed->games;
        return;
    }
    for (Answer answer = ANSWER_TIMEOUTS; answer < ANSWER_COUNT; answer++)
        if (printed->sightings[answer].state == SIGHTING_AMBIGUOUS)
            verdict->unclear_answer =
                check->first_line + MAX(printed->sightings[answer].line, 1) - 1;
    if (printed->timeouts.given)
        judge_answer(
            check, ANSWER_TIMEOUTS, FAULT_SUMMARY_TIMEOUTS,
            says_count(printed->timeouts, findings->tally.timeouts, findings->ended_early, games),
            NOBODY);
    check_means(check);
    check_wins(check);
}

/* A program that reports on each game follows the last one with that report, and no summary. */
static bool is_of_the_whole_run(const PrintedSummary *printed)
{
    return printed->rounds.given + printed->turns.given + printed->timeouts.given +
                   (printed->winners != 0) >
               2 ||
           printed->wins[0].given || printed->timeouts.given;
}

void referee_check_answers(Verdict *verdict, const char *text, uint64_t first_line)
{
    const Findings *findings = &verdict->ruling.findings;
    Source source;
    PrintedSummaries summaries;
    Error error;
    if (findings->cut_short || !*text || !source_decode(&source, "", text, strlen(text), &error))
        return;
    if (summaries_read(&source, &verdict->ruling.settings, findings->tally.games, &summaries,
                       &error)) {
        const PrintedSummary *last = summaries.count ? &summaries.items[summaries.count - 1] : NULL;
        if (last && is_of_the_whole_run(last))
            check_summary(&(const Check){verdict, last, source.text, first_line});
        summaries_free(&summaries);
    }
    source_free(&source);
}

Line referee_due_answer(const Verdict *verdict, Fault fault)
{
    const Tally *tally = &verdict->ruling.findings.tally;
    const Figure games = figure_count(tally->games);
    if (fault == FAULT_SUMMARY_TIMEOUTS)
        return line_format(_("%s of the log's %s games timed out."),
                           figure_count(tally->timeouts).text, games.text);
    if (fault == FAULT_SUMMARY_MEAN)
        return line_format(_("The log's %s games last %s rounds, or %s turns, on average. A last "
                             "round that is cut short counts."),
                           games.text, figure_fixed(tally_mean_rounds(tally), 2).text,
                           figure_fixed(tally_mean_turns(tally), 2).text);
    Line wins = {""};
    for (Player player = 0; player < verdict->roster.count; player++) {
        line_join(&wins, ", ", verdict->roster.names[player].text);
        line_append(&wins, " %s (%s)", figure_count(tally->wins[player]).text,
                    figure_percent(tally_share(tally, player), 2).text);
    }
    return line_format(_("The wins in the log's %s games are: %s."), games.text, wins.text);
}

Line referee_answers_note(const Verdict *verdict)
{
    if (verdict->summary_games > 0)
        return line_format(
            _("The summary is of %s games and the log of %s, so it was not checked."),
            figure_count(verdict->summary_games).text,
            figure_count(verdict->ruling.findings.tally.games).text);
    if (verdict->unclear_answer > 0)
        return line_format(_("The answer at line %s can be read two ways, and was not checked."),
                           figure_digits(verdict->unclear_answer).text);
    return (Line){""};
}
