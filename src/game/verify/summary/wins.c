#include "game/verify/summary/wins.h"

#include <math.h>

enum { MOST_COLUMNS = 8 };

double wins_sum(const PrintedFigure *wins, Player players)
{
    double sum = 0;
    for (Player player = 0; player < players; player++)
        sum += wins[player].value;
    return sum;
}

static bool are_whole(const PrintedFigure *wins, Player players)
{
    for (Player player = 0; player < players; player++)
        if (wins[player].is_percent || wins[player].value != floor(wins[player].value))
            return false;
    return true;
}

bool wins_add_up_to(const PrintedFigure *wins, Player players, double total)
{
    Interval sum = {0, 0};
    for (Player player = 0; player < players; player++) {
        sum.low += printed_meaning(wins[player]).low;
        sum.high += printed_meaning(wins[player]).high;
    }
    return sum.low <= total && total <= sum.high;
}

WinsUnit wins_unit(const PrintedFigure *wins, Player players, uint64_t games,
                   PrintedFigure timeouts)
{
    const double played = games ? (double)games : DEFAULT_GAMES;
    const double sum = wins_sum(wins, players);
    const bool whole = are_whole(wins, players);
    const double timed_out = timeouts.is_percent ? timeouts.value * played / 100 : timeouts.value;
    /* Some programs give a game that timed out no winner. */
    const double decided[] = {played, played - round(timed_out)};
    for (size_t i = 0; i < COUNT_OF(decided); i++) {
        if (whole && sum == decided[i])
            return WINS_COUNTS;
        if (wins_add_up_to(wins, players, 100 * decided[i] / played))
            return WINS_PERCENT;
        if (sum > 0 && sum < 1.1 && wins_add_up_to(wins, players, decided[i] / played))
            return WINS_FRACTIONS;
    }
    return WINS_UNCLEAR;
}

void wins_convert(PrintedFigure *wins, Player players, WinsUnit unit)
{
    /* 0.3 beside 0.26 is 0.30 without its last zero. */
    int decimals = 0;
    for (Player player = 0; player < players; player++)
        decimals = MAX(decimals, wins[player].decimals);
    for (Player player = 0; player < players; player++) {
        PrintedFigure *figure = &wins[player];
        figure->is_percent = unit != WINS_COUNTS;
        if (unit == WINS_COUNTS)
            figure->decimals = 0;
        if (unit == WINS_FRACTIONS) {
            figure->value = round(figure->value * 1e14) / 1e12;
            figure->decimals = decimals - 2;
        }
    }
}

/* The facts about each player, either all with a percent sign or all without. */
typedef struct {
    const PrintedFact *facts[MAX_PLAYERS][MOST_COLUMNS];
    int counts[MAX_PLAYERS];
    int fewest, most; /* among the players who have any */
    int absent;
    const PrintedFact *first;
    bool used_weak;
} WinFacts;

/* One figure for each player. */
typedef struct {
    PrintedFigure wins[MAX_PLAYERS];
    WinsUnit unit;
    bool adds_up;
    size_t line, lines[MAX_PLAYERS];
} WinColumn;

static void gather(WinFacts *listed, PrintedFacts facts, Player player, bool percent, bool weak)
{
    for (const PrintedFact *fact = facts.items; fact < facts.items + facts.count; fact++) {
        if (fact->answer != ANSWER_WINS || fact->player != player || fact->weak != weak ||
            fact->figure.is_percent != percent)
            continue;
        if (listed->counts[player] == MOST_COLUMNS) {
            for (int i = 1; i < MOST_COLUMNS; i++)
                listed->facts[player][i - 1] = listed->facts[player][i];
            listed->counts[player]--;
        }
        listed->facts[player][listed->counts[player]++] = fact;
        listed->used_weak |= weak;
        if (!listed->first || fact < listed->first)
            listed->first = fact;
    }
}

static WinFacts win_facts_of(PrintedFacts facts, Player players, bool percent)
{
    WinFacts listed = {.fewest = MOST_COLUMNS};
    for (Player player = 0; player < players; player++) {
        gather(&listed, facts, player, percent, false);
        if (listed.counts[player] == 0)
            gather(&listed, facts, player, percent, true);
        listed.absent += listed.counts[player] == 0;
        listed.most = MAX(listed.most, listed.counts[player]);
        if (listed.counts[player] > 0)
            listed.fewest = MIN(listed.fewest, listed.counts[player]);
    }
    return listed;
}

/* What figures that do not add up can still be, going by their sign and their label. */
static WinsUnit unit_by_label(const WinColumn *column, Player players, const PrintedFact *fact)
{
    const double sum = wins_sum(column->wins, players);
    if (fact->figure.is_percent || fact->says_percent)
        return sum > 1.1 || sum == 0 ? WINS_PERCENT : WINS_UNCLEAR;
    const bool is_round = sum > 100 && fmod(sum, 100) == 0;
    const bool counted = is_round || (fact->says_wins && sum > 100);
    return are_whole(column->wins, players) && counted ? WINS_COUNTS : WINS_UNCLEAR;
}

/* The players' facts at `index`, counting from their last ones if it is negative. A player who is
 * not mentioned gets 0. */
static WinColumn figures_at(const WinFacts *listed, int index, Player players, bool as_thousands)
{
    WinColumn column = {.line = SIZE_MAX};
    for (Player player = 0; player < players; player++) {
        const int count = listed->counts[player];
        column.wins[player] = (PrintedFigure){.given = true, .decimals = MOST_DECIMALS};
        if (count == 0)
            continue;
        const PrintedFact *fact = listed->facts[player][(count + index) % count];
        column.wins[player] = fact->figure;
        column.lines[player] = fact->line;
        column.line = MIN(column.line, fact->line);
        if (as_thousands && !fact->figure.is_percent)
            column.wins[player].value = fact_count(fact);
    }
    return column;
}

static WinColumn column_of(const WinFacts *listed, int index, Player players,
                           const PrintedSummary *summary)
{
    WinColumn column = figures_at(listed, index, players, true);
    if (wins_sum(column.wins, players) != (double)summary->games)
        column = figures_at(listed, index, players, false);
    column.unit = wins_unit(column.wins, players, summary->games,
                            listed->absent ? (PrintedFigure){0} : summary->timeouts);
    column.adds_up = column.unit != WINS_UNCLEAR;
    if (!column.adds_up && !listed->absent && listed->most == 1)
        column.unit = unit_by_label(&column, players, listed->first);
    if (listed->absent &&
        (listed->first->loosely_tied || (listed->used_weak && listed->absent > 2)))
        column.unit = WINS_UNCLEAR;
    wins_convert(column.wins, players, column.unit);
    return column;
}

static bool agree(const WinColumn *one, const WinColumn *other, Player players, double games)
{
    for (Player player = 0; player < players; player++) {
        Interval meant[2];
        for (int i = 0; i < 2; i++) {
            const PrintedFigure figure = (i ? one : other)->wins[player];
            const double share = 100 * figure.value / games;
            meant[i] = figure.is_percent ? printed_meaning(figure) : (Interval){share, share};
        }
        if (meant[0].high < meant[1].low || meant[1].high < meant[0].low)
            return false;
    }
    return true;
}

/* The best reading of the shares, and the best of the counts. */
typedef struct {
    WinColumn shares, counts;
    size_t rival_line; /* of figures that add up too, and differ */
} BestColumns;

static void consider(BestColumns *choice, const WinColumn *column, Player players, double games)
{
    WinColumn *kept = column->unit == WINS_COUNTS ? &choice->counts : &choice->shares;
    if (column->unit == WINS_UNCLEAR)
        return;
    if (kept->unit == WINS_UNCLEAR || (column->adds_up && !kept->adds_up))
        *kept = *column;
    else if (column->adds_up == kept->adds_up && !agree(kept, column, players, games))
        choice->rival_line = column->line;
}

static void settle_games(PrintedSummary *summary, const WinColumn *counts, Player players)
{
    const double sum = wins_sum(counts->wins, players);
    Lookup *lookup = &summary->lookups[ANSWER_GAMES];
    if (summary->games > 0 || lookup->state == LOOKUP_AMBIGUOUS || sum > (double)MAX_GAMES)
        return;
    const bool clear = counts->adds_up || fmod(sum, 100) == 0;
    *lookup = (Lookup){clear ? LOOKUP_FOUND : LOOKUP_AMBIGUOUS, counts->line, 0};
    if (clear)
        summary->games = counts->adds_up ? DEFAULT_GAMES : (uint64_t)sum;
}

static void take_choice(PrintedSummary *summary, BestColumns *choice, Player players)
{
    const bool has_shares = choice->shares.unit != WINS_UNCLEAR;
    const double sum = wins_sum(choice->counts.wins, players);
    const double games = summary->games ? (double)summary->games : DEFAULT_GAMES;
    bool has_counts = choice->counts.unit != WINS_UNCLEAR;
    if (has_shares && has_counts && !agree(&choice->shares, &choice->counts, players, games) &&
        !agree(&choice->shares, &choice->counts, players, fmax(sum, 1))) {
        choice->rival_line = choice->counts.adds_up ? choice->counts.line : choice->rival_line;
        has_counts = false;
    }
    const WinColumn *chosen = has_shares ? &choice->shares : &choice->counts;
    summary->lookups[ANSWER_WINS] = (Lookup){choice->rival_line ? LOOKUP_AMBIGUOUS : LOOKUP_FOUND,
                                             chosen->line, choice->rival_line};
    if (choice->rival_line)
        return;
    for (Player player = 0; player < players; player++) {
        summary->wins[player] = chosen->wins[player];
        summary->win_lines[player] = chosen->lines[player];
    }
    if (has_counts)
        settle_games(summary, &choice->counts, players);
}

/* A lone percentage beside a name may be of anything, so it takes two. */
static void keep_percents(PrintedFacts facts, Player players, PrintedSummary *summary)
{
    const WinFacts listed = win_facts_of(facts, players, true);
    if (listed.most != 1 || listed.used_weak || players - listed.absent < 2 ||
        listed.first->loosely_tied)
        return;
    const WinColumn column = figures_at(&listed, 0, players, false);
    if (summary->wins[0].given &&
        wins_unit(column.wins, players, 0, (PrintedFigure){0}) != WINS_FRACTIONS)
        return;
    for (Player player = 0; player < players; player++) {
        if (listed.counts[player] > 0) {
            summary->percents[player] = column.wins[player];
            summary->win_lines[player] = column.lines[player];
        }
    }
}

void wins_settle(PrintedFacts facts, Player players, PrintedSummary *summary)
{
    const double games = summary->games ? (double)summary->games : DEFAULT_GAMES;
    BestColumns choice = {.rival_line = 0};
    for (int percent = 1; percent >= 0; percent--) {
        const WinFacts listed = win_facts_of(facts, players, percent);
        if (!listed.first)
            continue;
        if (!listed.absent)
            summary->lookups[ANSWER_WINS] = (Lookup){LOOKUP_AMBIGUOUS, listed.first->line, 0};
        for (int index = -listed.fewest; index < listed.fewest; index++) {
            const WinColumn column = column_of(&listed, index, players, summary);
            consider(&choice, &column, players, games);
        }
    }
    if (choice.shares.unit != WINS_UNCLEAR || choice.counts.unit != WINS_UNCLEAR)
        take_choice(summary, &choice, players);
    keep_percents(facts, players, summary);
}
