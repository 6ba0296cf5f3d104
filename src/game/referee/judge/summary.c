#include "game/referee/judge/summary.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/parse.h"
#include "game/verify/summary/wins.h"

/* One summary, held against some games. */
typedef struct {
    const Ruling *ruling;
    const PrintedSummary *printed;
    Totals totals;
    bool read[ASKED_COUNT];
    size_t wrong_lines[ASKED_COUNT]; /* within the summary's text, from 1; else 0 */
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

static void require(Check *check, Asked asked, bool right, size_t line)
{
    if (!right && check->wrong_lines[asked] == 0)
        check->wrong_lines[asked] = MAX(line, 1);
}

static void check_timeouts(Check *check)
{
    const PrintedSummary *printed = check->printed;
    const Tally *tally = &check->totals.tally;
    check->read[ASKED_TIMEOUTS] = printed->timeouts.given;
    if (printed->timeouts.given)
        require(
            check, ASKED_TIMEOUTS,
            says_count(printed->timeouts, tally->timeouts, check->totals.ended_early, tally->games),
            printed->lookups[ANSWER_TIMEOUTS].line);
}

static void check_means(Check *check)
{
    const Ruling *ruling = check->ruling;
    const PrintedSummary *printed = check->printed;
    const double rounds = tally_mean_rounds(&check->totals.tally);
    const double turns = tally_mean_turns(&check->totals.tally);
    /* A program whose limit counts turns calls them rounds. */
    const bool same_word = rules_have(ruling->settings.rules, LIMIT_TURNS) ||
                           ruling->findings.faults[FAULT_LIMIT_TURNS].count > 0;
    /* A misplaced print adds lines or leaves them out. */
    if (ruling->findings.faults[FAULT_OUT_OF_ORDER].count > 0 || ruling_count(ruling, KIND_LOG) > 0)
        return;
    check->read[ASKED_MEAN] = printed->rounds.given || printed->turns.given;
    if (printed->rounds.given)
        require(check, ASKED_MEAN,
                says(printed->rounds, rounds) || (same_word && says(printed->rounds, turns)),
                printed->lookups[ANSWER_ROUNDS].line);
    if (printed->turns.given)
        require(check, ASKED_MEAN, says(printed->turns, rounds) || says(printed->turns, turns),
                printed->lookups[ANSWER_TURNS].line);
}

static void check_wins(Check *check)
{
    const PrintedSummary *printed = check->printed;
    const Tally *tally = &check->totals.tally;
    const uint64_t doubt = check->totals.without_winner;
    check->read[ASKED_WINS] = printed->wins[0].given && doubt < tally->games;
    for (Player player = 0; player < check->ruling->settings.lineup.count; player++) {
        const PrintedFigure wins =
            printed->percents[player].given ? printed->percents[player] : printed->wins[player];
        if (wins.given)
            require(check, ASKED_WINS, says_count(wins, tally->wins[player], doubt, tally->games),
                    printed->win_lines[player] ? printed->win_lines[player]
                                               : printed->lookups[ANSWER_WINS].line);
    }
}

static void check_best(Check *check)
{
    const PrintedSummary *printed = check->printed;
    const Tally *tally = &check->totals.tally;
    const Player players = check->ruling->settings.lineup.count;
    const uint64_t most = tally->wins[tally_rank(tally, players).order[0]];
    check->read[ASKED_BEST] = printed->winners && check->totals.without_winner < tally->games;
    for (Player player = 0; player < players; player++)
        if (printed->winners >> player & 1)
            require(check, ASKED_BEST, tally->wins[player] + check->totals.without_winner >= most,
                    printed->lookups[ANSWER_WINNER].line);
}

/* What is wrong whatever the games were. */
static void check_sense(Check *check)
{
    static const Asked asked[ANSWER_COUNT] = {[ANSWER_TIMEOUTS] = ASKED_TIMEOUTS,
                                              [ANSWER_ROUNDS] = ASKED_MEAN,
                                              [ANSWER_TURNS] = ASKED_MEAN,
                                              [ANSWER_WINS] = ASKED_WINS,
                                              [ANSWER_WINNER] = ASKED_BEST};
    const PrintedSummary *printed = check->printed;
    for (Answer answer = ANSWER_TIMEOUTS; answer < ANSWER_COUNT; answer++)
        require(check, asked[answer], printed->lookups[answer].state != LOOKUP_IMPOSSIBLE,
                printed->lookups[answer].line);
    const Player players = check->ruling->settings.lineup.count;
    const uint64_t games = printed->games ? printed->games : check->totals.tally.games;
    if (printed->wins[0].given && (printed->wins[0].is_percent || check->read[ASKED_WINS]))
        require(check, ASKED_WINS,
                printed->wins[0].is_percent ? wins_add_up_to(printed->wins, players, 100)
                                            : wins_sum(printed->wins, players) == (double)games,
                printed->lookups[ANSWER_WINS].line);
}

/* One game too few is a fault of the loop; many are a log of only some games. */
static bool is_of_other_games(const PrintedSummary *printed, uint64_t games)
{
    return printed->lookups[ANSWER_GAMES].state == LOOKUP_FOUND &&
           (printed->games > games + 1 || printed->games + 1 < games);
}

static Check check_of(const Ruling *ruling, const PrintedSummary *printed, Totals totals)
{
    Check check = {ruling, printed, .totals = totals};
    /* After a crash, the summary may be that of another run. */
    if (!is_of_other_games(printed, totals.tally.games) && totals.crashes == 0) {
        check_timeouts(&check);
        check_means(&check);
        check_wins(&check);
        check_best(&check);
    }
    check_sense(&check);
    return check;
}

static bool is_faultless(const Check *check)
{
    bool any_read = false;
    for (Asked asked = 0; asked < ASKED_COUNT; asked++) {
        if (check->wrong_lines[asked] > 0)
            return false;
        any_read |= check->read[asked];
    }
    return any_read;
}

static void blame(Ruling *ruling, const Check *check, Asked asked, const RunSummary *run)
{
    const Fault fault = (Fault)(FAULT_SUMMARY_TIMEOUTS + asked);
    const size_t number = check->wrong_lines[asked];
    if (ruling->findings.faults[fault].count == 0) {
        const char *line = run->text;
        for (size_t skipped = 1; skipped < number; skipped++)
            line = text_next_line(line);
        ruling->summary.lines[asked] = line_format("%.*s", (int)strcspn(line, "\n"), line);
        ruling->summary.tallies[asked] = check->totals.tally;
    }
    Step step = {.entry = {run->first_line + number - 1, .type = ENTRY_END, .player = NOBODY},
                 .game = run->totals.tally.games};
    findings_add(&ruling->findings, &step, fault, (Evidence){.other = NOBODY}, CERTAIN);
}

static void record_check(Ruling *ruling, const Check *check, const RunSummary *run)
{
    SummaryCheck *summary = &ruling->summary;
    const PrintedSummary *printed = check->printed;
    summary->count++;
    summary->used_aliases |= printed->used_aliases;
    if (is_of_other_games(printed, check->totals.tally.games)) {
        summary->stated_games = printed->games;
        summary->run_games = check->totals.tally.games;
    }
    for (Asked asked = 0; asked < ASKED_COUNT; asked++) {
        AnswerCheck result = check->read[asked] ? CHECK_HELD : CHECK_UNREAD;
        if (check->wrong_lines[asked] > 0) {
            result = CHECK_WRONG;
            blame(ruling, check, asked, run);
        }
        summary->answers[asked] = MAX(summary->answers[asked], result);
    }
    for (Answer answer = ANSWER_TIMEOUTS; answer < ANSWER_COUNT; answer++)
        if (printed->lookups[answer].state == LOOKUP_AMBIGUOUS &&
            (answer != ANSWER_WINS || check->wrong_lines[ASKED_WINS] == 0))
            summary->unclear_line = run->first_line + MAX(printed->lookups[answer].line, 1) - 1;
}

static bool has(const PrintedSummary *printed, Answer answer)
{
    return printed->lookups[answer].state != LOOKUP_MISSING;
}

/* A program that reports on each game follows it with that report, and no summary. The last text
 * needs less to count as a summary than one between games. */
static bool is_of_a_run(const PrintedSummary *printed, bool is_last)
{
    const bool has_mean = has(printed, ANSWER_ROUNDS) || has(printed, ANSWER_TURNS);
    bool has_wins =
        printed->wins[0].given || printed->lookups[ANSWER_WINS].state == LOOKUP_IMPOSSIBLE;
    for (Player player = 0; player < MAX_PLAYERS; player++)
        has_wins |= printed->percents[player].given;
    const bool has_timeouts =
        printed->timeouts.given || printed->lookups[ANSWER_TIMEOUTS].state == LOOKUP_IMPOSSIBLE;
    return has_wins || (has_timeouts && (is_last || has_mean)) ||
           (printed->rounds.given && printed->turns.given && printed->winners);
}

/* The last summary in the text. */
static bool read_summary(char *text, const Settings *settings, const AliasTable *aliases,
                         uint64_t games, PrintedSummary *printed)
{
    PrintedSummaries summaries;
    Error error;
    if (!summaries_read(&(const Source){"", text, strlen(text)}, settings, aliases, games,
                        &summaries, &error))
        return false;
    const bool found = summaries.count > 0;
    if (found)
        *printed = summaries.items[summaries.count - 1];
    summaries_free(&summaries);
    return found;
}

void runs_add(Runs *runs, const Settings *settings, char *text, uint64_t first_line)
{
    PrintedSummary printed;
    if (strpbrk(text, DIGITS) && read_summary(text, settings, NULL, 0, &printed) &&
        is_of_a_run(&printed, false))
        APPEND(runs->items, runs->count,
               (RunSummary){memory_copy_text(text), .first_line = first_line});
}

bool runs_await(const Runs *runs)
{
    return runs && runs->reached < runs->count;
}

static Totals totals_of(const Findings *findings)
{
    return (Totals){findings->tally, findings->without_winner, findings->ended_early,
                    findings->faults[FAULT_CRASH].count};
}

void runs_record(Runs *runs, const Findings *findings, uint64_t line)
{
    while (runs_await(runs) && runs->items[runs->reached].first_line < line)
        runs->items[runs->reached++].totals = totals_of(findings);
}

void runs_free(Runs *runs)
{
    for (size_t index = 0; index < runs->count; index++)
        free(runs->items[index].text);
    free(runs->items);
}

static Totals totals_since(Totals totals, const Totals *earlier)
{
    totals.tally.games -= earlier->tally.games;
    totals.tally.timeouts -= earlier->tally.timeouts;
    totals.tally.rounds -= earlier->tally.rounds;
    totals.tally.turns -= earlier->tally.turns;
    for (Player player = 0; player < MAX_PLAYERS; player++)
        totals.tally.wins[player] -= earlier->tally.wins[player];
    totals.without_winner -= earlier->without_winner;
    totals.ended_early -= earlier->ended_early;
    totals.crashes -= earlier->crashes;
    return totals;
}

/* A summary is of the games since the `earlier` one, unless it is a running total of them all. */
static void check_run(Ruling *ruling, const AliasTable *aliases, const RunSummary *run,
                      const Totals *earlier)
{
    const Totals own = totals_since(run->totals, earlier);
    PrintedSummary printed;
    PrintedSummary of_all;
    if (!read_summary(run->text, &ruling->settings, aliases, own.tally.games, &printed) ||
        !is_of_a_run(&printed, true))
        return;
    Check check = check_of(ruling, &printed, own);
    if (!is_faultless(&check) &&
        read_summary(run->text, &ruling->settings, aliases, run->totals.tally.games, &of_all)) {
        const Check running = check_of(ruling, &of_all, run->totals);
        check = is_faultless(&running) ? running : check;
    }
    record_check(ruling, &check, run);
}

void summary_check(Ruling *ruling, const Runs *runs, const AliasTable *aliases, char *text,
                   uint64_t first_line)
{
    const Totals *earlier = &(const Totals){0};
    for (const RunSummary *run = runs->items; runs->items && run < runs->items + runs->reached;
         run++) {
        check_run(ruling, aliases, run, earlier);
        earlier = &run->totals;
    }
    RunSummary last = {.first_line = first_line, .totals = totals_of(&ruling->findings)};
    last.text = text;
    if (!ruling->findings.cut_short)
        check_run(ruling, aliases, &last, earlier);
}

bool summary_held(const SummaryCheck *summary)
{
    for (Asked asked = 0; asked < ASKED_COUNT; asked++)
        if (summary->answers[asked] != CHECK_HELD)
            return false;
    return true;
}
