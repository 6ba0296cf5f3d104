#include "game/referee/judge/summary.h"

#include <string.h>

#include "game/verify/summary/read.h"

typedef struct {
    Ruling *ruling;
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
    Ruling *ruling = check->ruling;
    ruling->summary.checked = true;
    if (right || ruling->findings.faults[fault].count > 0)
        return;
    const size_t number = MAX(check->printed->lookups[answer].line, 1);
    const char *line = check->text;
    for (size_t skipped = 1; skipped < number; skipped++)
        line = text_next_line(line);
    ruling->summary.lines[fault - FAULT_SUMMARY_TIMEOUTS] =
        line_format("%.*s", (int)strcspn(line, "\n"), line);
    Step step = {.entry = {check->first_line + number - 1, .type = ENTRY_END, .player = NOBODY},
                 .game = ruling->findings.games};
    findings_add(&ruling->findings, &step, fault, (Evidence){.other = player}, CERTAIN);
}

static void check_means(const Check *check)
{
    const Ruling *ruling = check->ruling;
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
    const Findings *findings = &check->ruling->findings;
    const Tally *tally = &findings->tally;
    const Player players = check->ruling->settings.lineup.count;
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
    Ruling *ruling = check->ruling;
    const Findings *findings = &ruling->findings;
    const PrintedSummary *printed = check->printed;
    /* One game too few is a fault of the loop; many are a log of only some games. */
    const uint64_t games = findings->tally.games;
    if (printed->lookups[ANSWER_GAMES].state == LOOKUP_FOUND &&
        (printed->games > games + 1 || printed->games + 1 < games)) {
        ruling->summary.other_games = printed->games;
        return;
    }
    for (Answer answer = ANSWER_TIMEOUTS; answer < ANSWER_COUNT; answer++)
        if (printed->lookups[answer].state == LOOKUP_AMBIGUOUS)
            ruling->summary.unclear_line =
                check->first_line + MAX(printed->lookups[answer].line, 1) - 1;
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

void referee_check_summary(Ruling *ruling, const char *text, uint64_t first_line)
{
    const Findings *findings = &ruling->findings;
    Source source;
    PrintedSummaries summaries;
    Error error;
    if (findings->cut_short || !*text || !source_decode(&source, "", text, strlen(text), &error))
        return;
    if (summaries_read(&source, &ruling->settings, findings->tally.games, &summaries, &error)) {
        const PrintedSummary *last = summaries.count ? &summaries.items[summaries.count - 1] : NULL;
        if (last && is_of_the_whole_run(last))
            check_summary(&(const Check){ruling, last, source.text, first_line});
        summaries_free(&summaries);
    }
    source_free(&source);
}
