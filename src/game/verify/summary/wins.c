#include "game/verify/summary/wins.h"

#include <math.h>

enum { MOST_COLUMNS = 8 };

typedef enum { WINS_UNCLEAR, WINS_PERCENT, WINS_FRACTIONS, WINS_COUNTS } WinsUnit;

static bool are_whole(const PrintedFigure *wins, Player players)
{
    for (Player player = 0; player < players; player++)
        if (wins[player].is_percent || wins[player].value != floor(wins[player].value))
            return false;
    return true;
}

static bool have_a_sign(const PrintedFigure *wins, Player players)
{
    for (Player player = 0; player < players; player++)
        if (wins[player].is_percent)
            return true;
    return false;
}

/* The unit in which the figures add up to all the games, or to those that did not time out. */
static WinsUnit unit_by_sum(const PrintedFigure *wins, Player players, double games,
                            PrintedFigure timeouts)
{
    const double sum = wins_sum(wins, players);
    const double timed_out = timeouts.is_percent ? timeouts.value * games / 100 : timeouts.value;
    /* Some programs give a game that timed out no winner. */
    const double decided[] = {games, games - round(timed_out)};
    for (size_t i = 0; i < COUNT_OF(decided); i++) {
        if (are_whole(wins, players) && sum == decided[i])
            return WINS_COUNTS;
        if (wins_add_up_to(wins, players, 100 * decided[i] / games))
            return WINS_PERCENT;
        if (sum > 0 && sum < 1.1 && !have_a_sign(wins, players) &&
            wins_add_up_to(wins, players, decided[i] / games))
            return WINS_FRACTIONS;
    }
    return WINS_UNCLEAR;
}

/* Marks them as percentages or counts, and turns fractions into percentages. */
static void convert(PrintedFigure *wins, Player players, WinsUnit unit)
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

void wins_settle_given(Claim *claim, Player players, bool games_known)
{
    PrintedFigure *wins = claim->figures + MEASURE_WINS;
    const double sum = wins_sum(wins, players);
    const double games = (double)claim->games;
    const bool shows_games = !games_known && fmod(sum, 100) == 0;
    WinsUnit unit = have_a_sign(wins, players)
                        ? WINS_PERCENT
                        : unit_by_sum(wins, players, games, claim->figures[MEASURE_TIMEOUTS]);
    if (unit == WINS_UNCLEAR && !are_whole(wins, players))
        unit = sum < 2 ? WINS_FRACTIONS : WINS_PERCENT;
    if (unit == WINS_UNCLEAR && (fabs(sum - games) < fabs(sum - 100) || (shows_games && sum > 100)))
        unit = WINS_COUNTS;
    if (unit == WINS_COUNTS && shows_games && sum <= (double)MAX_GAMES)
        claim->games = (uint64_t)sum;
    convert(wins, players, unit);
}

/* The facts about each player, either all with a percent sign or all without. */
typedef struct {
    /* Of more, the later replace the earlier. */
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
        listed->facts[player][listed->counts[player]++ % MOST_COLUMNS] = fact;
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
    if (fact->figure.is_percent || (fact->says_percent && sum > 1.1))
        return WINS_PERCENT;
    const bool counted = sum > 100 && (fmod(sum, 100) == 0 || fact->says_wins);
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
        const PrintedFact *fact = listed->facts[player][(count + index) % count % MOST_COLUMNS];
        column.wins[player] = fact->figure;
        column.lines[player] = fact->line;
        column.line = MIN(column.line, fact->line);
        if (as_thousands && !fact->figure.is_percent)
            column.wins[player].value = printed_count(fact->figure);
    }
    return column;
}

static WinColumn column_of(const WinFacts *listed, int index, Player players, double games,
                           PrintedFigure timeouts)
{
    WinColumn column = figures_at(listed, index, players, true);
    if (wins_sum(column.wins, players) != games)
        column = figures_at(listed, index, players, false);
    column.unit =
        unit_by_sum(column.wins, players, games, listed->absent ? (PrintedFigure){0} : timeouts);
    column.adds_up = column.unit != WINS_UNCLEAR;
    if (!column.adds_up && !listed->absent && listed->most == 1)
        column.unit = unit_by_label(&column, players, listed->first);
    if (listed->absent &&
        (listed->first->loosely_tied || (listed->used_weak && listed->absent > 2)))
        column.unit = WINS_UNCLEAR;
    convert(column.wins, players, column.unit);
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
    size_t rival_line; /* of figures that are as good, and differ */
} BestColumns;

static void consider(BestColumns *choice, const WinColumn *column, Player players, double games)
{
    WinColumn *kept = column->unit == WINS_COUNTS ? &choice->counts : &choice->shares;
    if (column->unit == WINS_UNCLEAR)
        return;
    if (kept->unit == WINS_UNCLEAR)
        *kept = *column;
    else if (!agree(kept, column, players, games))
        choice->rival_line = column->line;
}

static void settle_games(PrintedSummary *summary, const WinColumn *counts, Player players)
{
    const double sum = wins_sum(counts->wins, players);
    Lookup *lookup = &summary->lookups[ANSWER_GAMES];
    if (lookup->state != LOOKUP_MISSING || sum > (double)MAX_GAMES)
        return;
    const bool clear = counts->adds_up || fmod(sum, 100) == 0;
    *lookup = (Lookup){clear ? LOOKUP_FOUND : LOOKUP_AMBIGUOUS, counts->line, 0};
    if (clear)
        summary->games = counts->adds_up ? DEFAULT_GAMES : (uint64_t)sum;
}

/* Returns whether the counts hold too, and so may show the number of games. */
static bool take_choice(PrintedSummary *summary, BestColumns *choice, Player players, double games)
{
    const bool has_shares = choice->shares.unit != WINS_UNCLEAR;
    const double sum = wins_sum(choice->counts.wins, players);
    bool has_counts = choice->counts.unit != WINS_UNCLEAR;
    if (has_shares && has_counts && !agree(&choice->shares, &choice->counts, players, games) &&
        !agree(&choice->shares, &choice->counts, players, fmax(sum, 1))) {
        /* Fractions with a percent sign are a fault to report, and no doubt about the reading. */
        if (choice->counts.adds_up && !wins_add_up_to(choice->shares.wins, players, 1))
            choice->rival_line = choice->counts.line;
        has_counts = false;
    }
    const WinColumn *chosen = has_shares ? &choice->shares : &choice->counts;
    summary->lookups[ANSWER_WINS] = (Lookup){choice->rival_line ? LOOKUP_AMBIGUOUS : LOOKUP_FOUND,
                                             chosen->line, choice->rival_line};
    if (choice->rival_line)
        return false;
    for (Player player = 0; player < players; player++) {
        summary->wins[player] = chosen->wins[player];
        summary->win_lines[player] = chosen->lines[player];
    }
    return has_counts;
}

/* A lone percentage beside a name may be of anything, so it takes two. */
static void keep_percents(PrintedFacts facts, Player players, PrintedSummary *summary)
{
    const WinFacts listed = win_facts_of(facts, players, true);
    if (listed.most != 1 || listed.used_weak || players - listed.absent < 2 ||
        listed.first->loosely_tied)
        return;
    const WinColumn column = figures_at(&listed, 0, players, false);
    for (Player player = 0; player < players; player++) {
        summary->percents[player] = column.wins[player];
        summary->percents[player].given = listed.counts[player] > 0;
        summary->win_lines[player] = column.lines[player];
    }
}

void wins_settle(PrintedFacts facts, Player players, uint64_t games, PrintedSummary *summary)
{
    const uint64_t known = games ? games : summary->games;
    const double played = known ? (double)known : DEFAULT_GAMES;
    BestColumns choice = {.rival_line = 0};
    for (int percent = 1; percent >= 0; percent--) {
        const WinFacts listed = win_facts_of(facts, players, percent);
        if (!listed.first)
            continue;
        if (!listed.absent)
            summary->lookups[ANSWER_WINS] = (Lookup){LOOKUP_AMBIGUOUS, listed.first->line, 0};
        for (int index = -listed.fewest; index < listed.fewest; index++) {
            const WinColumn column = column_of(&listed, index, players, played, summary->timeouts);
            consider(&choice, &column, players, played);
        }
    }
    const bool found = choice.shares.unit != WINS_UNCLEAR || choice.counts.unit != WINS_UNCLEAR;
    if (found && take_choice(summary, &choice, players, played) && !known)
        settle_games(summary, &choice.counts, players);
    if (!summary->wins[0].given)
        keep_percents(facts, players, summary);
}
