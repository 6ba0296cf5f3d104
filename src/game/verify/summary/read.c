#include "game/verify/summary/read.h"

#include <math.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/verify/summary/wins.h"

enum {
    NEAR_LINES = 60, /* the farthest that an answer stands from the rest of its summary */
    LEAST_GAME_LINES = 3,
    MEANS = 1 << ANSWER_ROUNDS | 1 << ANSWER_TURNS,
    MAIN_ANSWERS = 1 << ANSWER_TIMEOUTS | MEANS | 1 << ANSWER_WINS,
};

/* As a set, in which both means are one answer. */
static uint32_t main_answer(const PrintedFact *fact)
{
    const uint32_t answer = 1U << fact->answer;
    return answer & MEANS ? MEANS : answer & MAIN_ANSWERS;
}

/* A log seldom has a mean or a percentage in it. */
static bool marks_summary(const PrintedFact *fact)
{
    return main_answer(fact) == MEANS || (fact->answer == ANSWER_WINS && fact->figure.is_percent);
}

static int compare_labels(const void *one, const void *other)
{
    const uint64_t first = *(const uint64_t *)one;
    const uint64_t second = *(const uint64_t *)other;
    return (first > second) - (first < second);
}

/* Whether the sorted labels hold this one more than `most` times. */
static bool is_commoner(const uint64_t *labels, size_t count, uint64_t label, size_t most)
{
    size_t low = 0;
    for (size_t high = count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (labels[middle] < label)
            low = middle + 1;
        else
            high = middle;
    }
    return low + most < count && labels[low + most] == label;
}

/* How many summaries there can be: no more than there are means, or shares for one player. */
static size_t most_summaries(PrintedFacts facts)
{
    size_t counts[ANSWER_COUNT] = {0};
    size_t wins[MAX_PLAYERS] = {0};
    for (const PrintedFact *fact = facts.items; fact < facts.items + facts.count; fact++) {
        counts[fact->answer]++;
        if (fact->answer == ANSWER_WINS)
            wins[fact->player]++;
    }
    size_t most = 0;
    for (Player player = 0; player < MAX_PLAYERS; player++)
        most = MAX(most, wins[player]);
    const size_t means = counts[ANSWER_ROUNDS] + counts[ANSWER_TURNS];
    if (means > 0)
        return most > 0 ? MIN(most, means) : means;
    return MAX(1, MIN(most, counts[ANSWER_TIMEOUTS]));
}

/* A log shows in labels that come more often than the summaries, and far from them. */
static void drop_log(PrintedFacts *facts)
{
    const size_t summaries = most_summaries(*facts);
    const size_t count = facts->count;
    uint64_t *labels = memory_new(count + 1, sizeof *labels);
    for (size_t i = 0; i < count; i++)
        labels[i] = facts->items[i].label;
    qsort(labels, count, sizeof *labels, compare_labels);
    size_t behind = 0; /* the line of the latest mark */
    size_t ahead = 0;  /* the index of the next */
    facts->count = 0;
    for (size_t i = 0; i < count; i++) {
        const PrintedFact fact = facts->items[i];
        for (ahead = MAX(ahead, i); ahead < count && !marks_summary(&facts->items[ahead]);)
            ahead++;
        behind = ahead == i ? fact.line : behind;
        const bool near = (behind ? fact.line <= behind + NEAR_LINES : ahead == count) ||
                          (ahead < count && facts->items[ahead].line <= fact.line + NEAR_LINES);
        /* Counts and then percentages may have the same label. */
        const size_t most = fact.answer == ANSWER_WINS ? 2 * summaries : summaries;
        if ((near || fact.answer == ANSWER_GAMES) && !is_commoner(labels, count, fact.label, most))
            facts->items[facts->count++] = fact;
    }
    free(labels);
}

static uint64_t slot_of(const PrintedFact *fact)
{
    const int place = fact->answer == ANSWER_WINS ? ANSWER_COUNT + fact->player : (int)fact->answer;
    return UINT64_C(1) << (2 * place + fact->figure.is_percent);
}

/* What tells where one summary ends and the next begins. */
typedef struct {
    uint32_t answers;          /* the main ones that the text has */
    size_t last_start;         /* the last fact from which on the text has them all again */
    const PrintedFact *opener; /* the fact that begins every summary, where they all look alike */
} Boundaries;

static Boundaries boundaries_of(PrintedFacts facts)
{
    Boundaries boundaries = {0};
    const PrintedFact *first = NULL;
    for (size_t i = facts.count; i-- > 0;) {
        if (main_answer(&facts.items[i]) & ~boundaries.answers)
            boundaries.last_start = i;
        boundaries.answers |= main_answer(&facts.items[i]);
    }
    for (const PrintedFact *fact = facts.items; fact < facts.items + facts.count; fact++) {
        if (first && fact->label == first->label)
            boundaries.opener = first;
        first = first || !main_answer(fact) ? first : fact;
    }
    return boundaries;
}

/* The end of the summary that begins at `start`. */
static size_t summary_end(PrintedFacts facts, size_t start, const Boundaries *boundaries)
{
    uint32_t answers = 0;
    uint64_t slots = 0;
    for (size_t i = start; i <= boundaries->last_start && boundaries->answers != 1 << ANSWER_WINS;
         i++) {
        const PrintedFact *fact = &facts.items[i];
        const PrintedFact *opener = boundaries->opener;
        /* The players may come in another order each time. */
        const bool may_open = !opener || fact->answer == opener->answer || !main_answer(fact);
        const bool repeats =
            fact->weak ? opener && fact->label == opener->label : slots & slot_of(fact);
        const bool same_line =
            i > 0 && fact->line == fact[-1].line && fact->answer == fact[-1].answer;
        if (answers == boundaries->answers && may_open && repeats && !same_line)
            return i;
        answers |= main_answer(fact);
        slots |= fact->weak ? 0 : slot_of(fact);
    }
    return facts.count;
}

static bool differ(const PrintedFact *one, const PrintedFact *other)
{
    const Interval first = printed_meaning(one->figure);
    const Interval second = printed_meaning(other->figure);
    if (one->answer == ANSWER_ROUNDS || one->answer == ANSWER_TURNS)
        return first.high < second.low || second.high < first.low;
    return one->figure.value != other->figure.value;
}

/* A count comes before a share, and a sure fact before a weak one. */
static int rank_of(const PrintedFact *fact)
{
    return 2 * !fact->weak + !(fact->figure.is_percent || fact->says_percent);
}

/* The fact that gives an answer; NULL if none does, or if two differ. */
static const PrintedFact *sole_fact(PrintedFacts facts, Answer answer, PrintedSummary *summary)
{
    const PrintedFact *best = NULL;
    const PrintedFact *rival = NULL;
    for (const PrintedFact *fact = facts.items; fact < facts.items + facts.count; fact++) {
        if (fact->answer != answer || (best && rank_of(fact) < rank_of(best)))
            continue;
        if (!best || rank_of(fact) > rank_of(best)) {
            best = fact;
            rival = NULL;
        } else if (differ(best, fact)) {
            rival = fact;
        }
    }
    if (best)
        summary->lookups[answer] =
            (Lookup){rival ? LOOKUP_AMBIGUOUS : LOOKUP_FOUND, best->line, rival ? rival->line : 0};
    return rival ? NULL : best;
}

static void settle_games(PrintedFacts facts, PrintedSummary *summary)
{
    const PrintedFact *fact = sole_fact(facts, ANSWER_GAMES, summary);
    const double games = fact ? printed_count(fact->figure) : 0;
    if (games >= 1 && games <= (double)MAX_GAMES && games == floor(games))
        summary->games = (uint64_t)games;
    else if (fact)
        summary->lookups[ANSWER_GAMES].state = LOOKUP_AMBIGUOUS;
}

static void settle_timeouts(PrintedFacts facts, PrintedSummary *summary)
{
    const PrintedFact *fact = sole_fact(facts, ANSWER_TIMEOUTS, summary);
    if (!fact)
        return;
    const double value = fact->figure.value;
    const double count = printed_count(fact->figure);
    const bool is_share = fact->figure.is_percent || fact->says_percent;
    /* Without its sign, 0.09 may be 9% or 0.09%. */
    if (is_share && value <= 100 && (fact->figure.is_percent || value > 1 || value == 0))
        summary->timeouts = (PrintedFigure){true, true, value, .decimals = fact->figure.decimals};
    else if (!is_share && count == floor(count) && count <= (double)MAX_GAMES)
        summary->timeouts = (PrintedFigure){.given = true, .value = count};
    else
        summary->lookups[ANSWER_TIMEOUTS].state = LOOKUP_AMBIGUOUS;
}

static PrintedFigure settle_mean(PrintedFacts facts, Answer answer, const Settings *settings,
                                 PrintedSummary *summary)
{
    const PrintedFact *fact = sole_fact(facts, answer, summary);
    if (!fact)
        return (PrintedFigure){0};
    const double longest = (double)settings->limit * settings->lineup.count;
    if (fact->figure.value <= (double)MAX_LIMIT * MAX_PLAYERS &&
        (!fact->figure.maybe_thousands || printed_count(fact->figure) > longest))
        return fact->figure;
    summary->lookups[answer].state = LOOKUP_AMBIGUOUS;
    return (PrintedFigure){0};
}

static void settle_winner(PrintedFacts facts, PrintedSummary *summary)
{
    Lookup *lookup = &summary->lookups[ANSWER_WINNER];
    uint32_t winners = 0;
    for (const PrintedFact *fact = facts.items; fact < facts.items + facts.count; fact++) {
        if (fact->answer != ANSWER_WINNER || fact->player == UNKNOWN_WINNER ||
            winners >> fact->player & 1)
            continue;
        if (winners == 0)
            *lookup = (Lookup){LOOKUP_FOUND, fact->line, 0};
        else if (fact->line != lookup->line)
            *lookup = (Lookup){LOOKUP_AMBIGUOUS, lookup->line, fact->line};
        winners |= 1U << fact->player;
    }
    if (winners == 1U << NO_WINNER)
        lookup->state = LOOKUP_IMPOSSIBLE;
    summary->winners = lookup->state == LOOKUP_FOUND ? winners : 0;
}

/* A negative number beside a name may be a balance, unless it is called a share or wins. */
static bool is_impossible(const PrintedFact *fact)
{
    return fact->figure.value < 0 && !fact->weak && fact->answer != ANSWER_GAMES &&
           (fact->answer != ANSWER_WINS || fact->figure.is_percent || fact->says_percent ||
            fact->says_wins);
}

/* Marks each answer that has nothing but an impossible figure. */
static void note_impossible(PrintedFacts facts, PrintedSummary *summary)
{
    uint64_t slots = 0;
    for (const PrintedFact *fact = facts.items; fact < facts.items + facts.count; fact++)
        slots |= fact->figure.value < 0 ? 0 : slot_of(fact);
    for (const PrintedFact *fact = facts.items; fact < facts.items + facts.count; fact++)
        if (is_impossible(fact) && !(slots & slot_of(fact)) && !summary->lookups[fact->answer].line)
            summary->lookups[fact->answer] = (Lookup){LOOKUP_IMPOSSIBLE, fact->line, 0};
}

/* An impossible answer keeps no figure, not even those of the other players. A mean that is only
 * supposed to be one gives way to one that says so. */
static void drop_unfit(PrintedFacts *facts, const PrintedSummary *summary)
{
    const PrintedFact *end = facts->items + facts->count;
    bool sure_mean = false;
    for (const PrintedFact *fact = facts->items; fact < end; fact++)
        sure_mean |= main_answer(fact) == MEANS && !fact->weak;
    facts->count = 0;
    for (const PrintedFact *fact = facts->items; fact < end; fact++)
        if (fact->figure.value >= 0 && summary->lookups[fact->answer].state != LOOKUP_IMPOSSIBLE &&
            !(sure_mean && main_answer(fact) == MEANS && fact->weak))
            facts->items[facts->count++] = *fact;
}

static PrintedSummary summary_of(PrintedFacts facts, const Settings *settings, uint64_t games)
{
    PrintedSummary summary = {.first_line = facts.items[0].line,
                              .used_aliases = facts.used_aliases};
    note_impossible(facts, &summary);
    drop_unfit(&facts, &summary);
    settle_games(facts, &summary);
    settle_timeouts(facts, &summary);
    summary.rounds = settle_mean(facts, ANSWER_ROUNDS, settings, &summary);
    summary.turns = settle_mean(facts, ANSWER_TURNS, settings, &summary);
    settle_winner(facts, &summary);
    wins_settle(facts, settings->lineup.count, games, &summary);
    return summary;
}

/* As in "timeout": 0, which says whether one game timed out. */
static bool is_timeout_flag(const PrintedFact *fact)
{
    return fact->answer == ANSWER_TIMEOUTS && !fact->figure.is_percent &&
           (fact->figure.value == 0 || fact->figure.value == 1);
}

/* Whether the text names winners on several lines, and gives none of the other answers. */
static bool is_a_game_a_line(PrintedFacts facts)
{
    size_t lines = 0;
    for (size_t i = 0, last = 0; i < facts.count; i++) {
        const PrintedFact *fact = &facts.items[i];
        if (main_answer(fact) && !fact->weak && !is_timeout_flag(fact))
            return false;
        lines += fact->answer == ANSWER_WINNER && fact->line != last;
        last = fact->answer == ANSWER_WINNER ? fact->line : last;
    }
    return lines >= LEAST_GAME_LINES;
}

/* The first name after the word for the winner won; a ranking may follow it. */
static PrintedSummary count_winners(PrintedFacts facts, Player players)
{
    PrintedSummary summary = {.counted = true, .used_aliases = facts.used_aliases};
    size_t last = 0;
    for (const PrintedFact *fact = facts.items; fact < facts.items + facts.count; fact++) {
        if (fact->answer != ANSWER_WINNER || fact->line == last)
            continue;
        last = fact->line;
        summary.first_line = summary.games++ == 0 ? last : summary.first_line;
        if (fact->player < players)
            summary.wins[fact->player].value++;
        else if (fact->player == UNKNOWN_WINNER && summary.odd_line == 0)
            summary.odd_line = last;
    }
    for (Player player = 0; player < players; player++) {
        summary.wins[player].given = true;
        summary.win_lines[player] = summary.first_line;
    }
    summary.lookups[ANSWER_WINS] = (Lookup){LOOKUP_FOUND, summary.first_line, 0};
    return summary;
}

static void add_summaries(PrintedFacts facts, const Settings *settings, uint64_t games,
                          PrintedSummaries *summaries)
{
    drop_log(&facts);
    const Boundaries boundaries = boundaries_of(facts);
    for (size_t start = 0, end; boundaries.answers && start < facts.count; start = end) {
        end = summary_end(facts, start, &boundaries);
        const PrintedFacts own = {facts.items + start, end - start, facts.used_aliases};
        APPEND(summaries->items, summaries->count, summary_of(own, settings, games));
    }
}

bool summaries_read(const Source *source, const Settings *settings, const AliasTable *aliases,
                    uint64_t games, PrintedSummaries *summaries, Error *error)
{
    *summaries = (PrintedSummaries){0};
    PrintedFacts facts;
    const bool found = facts_find(source->text, settings, aliases, &facts);
    if (found && is_a_game_a_line(facts))
        APPEND(summaries->items, summaries->count, count_winners(facts, settings->lineup.count));
    else if (found && facts.count > 0)
        add_summaries(facts, settings, games, summaries);
    free(facts.items);
    return found || FAIL_AT(error, source->name, 0,
                            _("there are more than a million figures here; leave the log out"));
}

void summaries_free(PrintedSummaries *summaries)
{
    free(summaries->items);
    *summaries = (PrintedSummaries){0};
}
