#include "game/verify/report.h"

#include "base/figure.h"
#include "base/language.h"
#include "chart/table.h"
#include "game/display/roster.h"
#include "game/display/settings_text.h"
#include "io/prose.h"

static Line places_of(const Pool *pool)
{
    static const char *const places[] = {N_("games on line %s"), N_("timeouts on line %s"),
                                         N_("mean rounds on line %s"), N_("the mean on line %s"),
                                         N_("wins from line %s")};
    Line list = {""};
    for (Answer answer = 0; answer < COUNT_OF(places); answer++) {
        const Lookup seen = pool->lookups[answer];
        if (seen.state == LOOKUP_FOUND && !(pool->supplied >> answer & 1))
            line_join(&list, ", ",
                      line_format(_(places[answer]), figure_digits(seen.line).text).text);
    }
    return list;
}

static Line options_used(const Pool *pool)
{
    Line list = {""};
    for (Answer answer = 0; answer < ANSWER_WINNER; answer++)
        if (pool->supplied >> answer & 1 && answer != ANSWER_TURNS)
            line_join(&list, ", ", answer_name(answer));
    return list;
}

/* Where each answer was read, and how many games are judged. Nothing without a text. */
static void print_what_was_read(FILE *out, const Pool *pool)
{
    if (!pool->name)
        return;
    const Line name = text_fit(pool->name, 200);
    const Line places = places_of(pool);
    Line text = {""};
    if (pool->counted)
        text = line_format(_("Read from %s: the winners of %s games, one a line."), name.text,
                           figure_count(pool->all.games).text);
    else if (pool->summaries > 1)
        text = line_format(_("Read from %s: %s summaries, pooled into %s games."), name.text,
                           figure_count(pool->summaries).text, figure_count(pool->all.games).text);
    else if (places.text[0])
        text = line_format(_("Read from %s: %s."), name.text, places.text);
    if (pool->running)
        line_join(&text, " ", _("The summaries are running totals, so only the last counts."));
    if (pool->repeats > 0)
        line_join(&text, " ",
                  line_format(ngettext("A run that repeats the one before, as with a fixed seed, "
                                       "shows nothing new, so %s game is judged.",
                                       "A run that repeats the one before, as with a fixed seed, "
                                       "shows nothing new, so %s games are judged.",
                                       pool->claim.games),
                              figure_count(pool->claim.games).text)
                      .text);
    if (pool->supplied)
        line_join(&text, " ", line_format(_("From options: %s."), options_used(pool).text).text);
    if (pool->games_assumed)
        line_join(&text, " ", _("A run is taken to be 300 games; if yours is not, give --games."));
    prose_paragraph(out, 0, text.text);
    putc('\n', out);
}

VerifyNotes verify_notes(const Pool *pool, const Lineup *lineup)
{
    VerifyNotes notes = {.count = 0};
    static const Answer needed[] = {ANSWER_TIMEOUTS, ANSWER_ROUNDS, ANSWER_WINS};
    for (size_t i = 0; pool->name && i < COUNT_OF(needed); i++) {
        const Answer answer = needed[i];
        if (!pool_lacks(pool, answer))
            continue;
        const size_t line = MAX(pool->lookups[answer].line,
                                answer == ANSWER_ROUNDS ? pool->lookups[ANSWER_TURNS].line : 0);
        Error note;
        error_set_at(&note, pool->name, pool->summaries > 1 ? line : 0,
                     _("cannot find %s, so that is not checked; give it with %s"),
                     answer_name(answer), answer_option(answer));
        notes.lines[notes.count++] = note.message;
    }
    const Roster roster = roster_of(lineup);
    Line players = {""};
    for (Player player = 0; player < roster.count; player++)
        if (pool->passed_over >> player & 1)
            line_join(&players, ", ", roster.names[player].text);
    if (players.text[0])
        notes.lines[notes.count++] =
            line_format(pool_lacks(pool, ANSWER_WINS)
                            ? _("no wins were found for: %s. If your program has other names, give "
                                "--alias NAME=PLAYER")
                            : _("no wins were found, so none are assumed, for: %s. If your program "
                                "has other names, give --alias NAME=PLAYER"),
                        players.text);
    const PrintedFigure *wins = pool->claim.figures + MEASURE_WINS;
    if (wins->is_percent && wins_sum(wins, roster.count) > 0 &&
        wins_add_up_to(wins, roster.count, 1))
        notes.lines[notes.count++] =
            line_format("%s", _("the wins have a percent sign but add up to 1, as fractions do; "
                                "your program should multiply them by 100"));
    if (pool->unused_aliases.text[0])
        notes.lines[notes.count++] =
            line_format(_("an --alias was not used, as no player in the summary is called: %s"),
                        pool->unused_aliases.text);
    return notes;
}

static void say(FILE *out, const char *format, ...) PRINTF_LIKE(2);

static void say(FILE *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    prose_paragraph(out, 0, line_vformat(format, arguments).text);
    va_end(arguments);
}

static Figure as_printed(const Claim *claim, Measure measure)
{
    const PrintedFigure printed = claim->figures[measure];
    /* A pooled figure is a mean of many, so more of its decimals tell. */
    const int pooled = claim_is_count(claim, measure) ? 0 : 2;
    return figure_fixed(printed.value, claim->runs > 1 ? pooled : MAX(printed.decimals, 0));
}

static const char *remark_on(PrintedFigure printed, Interval range, bool within)
{
    if (within)
        return printed.value < range.low || printed.value > range.high ? _("fits, if rounded")
                                                                       : _("fits");
    /* "1,580" was read as one and a bit. */
    const double grouped = 1000 * printed.value;
    if (printed.decimals == 3 && !printed.is_percent && grouped >= range.low &&
        grouped <= range.high)
        return _("too low; leave out any thousands mark");
    return printed.value < range.low ? _("too low") : _("too high");
}

static void add_figure(Table *table, const Roster *roster, const Claim *claim,
                       const Judgement *judgement, Measure measure)
{
    static const char *const labels[] = {N_("games timed out"), N_("mean rounds"),
                                         N_("mean turns")};
    const PrintedFigure printed = claim->figures[measure];
    const Interval range = judgement->ranges[measure];
    const char *unit = printed.is_percent ? "%" : "";
    const int decimals = claim_is_count(claim, measure) ? 0 : 1;
    table_add(table,
              measure < MEASURE_WINS
                  ? _(labels[measure])
                  : line_format(_("wins of %s"), roster->names[measure - MEASURE_WINS].text).text);
    table_add(table, line_format("%s%s", as_printed(claim, measure).text, unit).text);
    table_add(table, line_format("%s – %s%s", figure_fixed(range.low, decimals).text,
                                 figure_fixed(range.high, decimals).text, unit)
                         .text);
    table_add(table, remark_on(printed, range, judgement->within[measure]));
}

static Line readings_in(const bool *chosen)
{
    Line list = {""};
    for (Reading reading = 0; reading < READING_COUNT; reading++)
        if (chosen[reading])
            line_join(&list, ", ", reading_name(reading));
    return list;
}

static void print_wins_conflict(FILE *out, const Claim *claim)
{
    const double total = wins_sum(claim->figures + MEASURE_WINS, MAX_PLAYERS);
    if (claim_is_count(claim, MEASURE_WINS))
        say(out,
            ngettext("The wins add up to %s in %s game, but every game has one winner, even a game "
                     "that times out.",
                     "The wins add up to %s in %s games, but every game has one winner, even a "
                     "game that times out.",
                     claim->games),
            figure_fixed(total, 0).text, figure_count(claim->games).text);
    else
        say(out,
            _("The wins add up to %s%%, but every game has one winner, even a game that times "
              "out."),
            figure_significant(total, 5).text);
}

static bool print_conflicts(FILE *out, const Claim *claim, const bool *conflicts)
{
    if (conflicts[CONFLICT_WINS])
        print_wins_conflict(out, claim);
    if (conflicts[CONFLICT_TIMEOUTS])
        say(out, _("The games that timed out are enough to make the mean length higher than yours. "
                   "Were they left out of it?"));
    if (conflicts[CONFLICT_TURNS])
        say(out, _("The turns do not fit the rounds: a round has from two turns to one for each "
                   "player."));
    return conflicts[CONFLICT_WINS] || conflicts[CONFLICT_TIMEOUTS] || conflicts[CONFLICT_TURNS];
}

/* Mixing up rounds and turns is common, and another reading is only one of many faults that would
 * move the figures so. */
static void print_what_fits(FILE *out, const VerifyReport *report, bool has_conflict)
{
    static const char *const slips[][2] = {
        {N_("They would fit if the figure given as turns counts rounds, which is a common mix-up."),
         N_("If the figure given as turns counts rounds, another possibility is --rule with: %s.")},
        {N_("They would fit if the figure given as rounds counts turns, which is a common mix-up."),
         N_("If the figure given as rounds counts turns, another possibility is --rule with: %s.")},
        {N_("They would fit if the figures for rounds and turns are swapped."),
         N_("If the figures for rounds and turns are swapped, another possibility is --rule with: "
            "%s.")}};
    const Verification *verification = report->verification;
    const UnitMixUp slip = unit_mix_up_of(&verification->claim);
    const Line alone = readings_in(verification->reading_fits);
    const Line with_slip = readings_in(verification->both_fit);
    if (verification->swap_fits)
        say(out, "%s", _(slips[slip][0]));
    if (alone.text[0])
        say(out,
            _("One possibility is another reading of a rule, since they would fit under --rule "
              "with: %s. Many faults give such figures too."),
            alone.text);
    if (with_slip.text[0])
        say(out, _(slips[slip][1]), with_slip.text);
    if (!alone.text[0] && !with_slip.text[0] && !verification->swap_fits && !has_conflict &&
        !report->settings->random_board.same)
        say(out, _("Reading one rule differently does not explain these figures, nor does mixing "
                   "up rounds and turns."));
}

static void print_no(FILE *out, const VerifyReport *report)
{
    const Verification *verification = report->verification;
    const RandomBoard *random = &report->settings->random_board;
    if (report->board_assumed)
        say(out, _("No: the default board was assumed, and on it these figures do not fit a "
                   "correct program. If yours has another board, give it with --board or "
                   "--random-board; on the right one, a correct program gets this verdict less "
                   "than once in 100 runs."));
    else
        say(out, _("No: these figures do not fit a correct program, which gets this verdict less "
                   "than once in 100 runs."));
    if (random->used && !random->same)
        say(out, _("That is with a new board for every game. If your program draws one board for "
                   "its whole run, add --same-board."));
    print_what_fits(out, report,
                    print_conflicts(out, &verification->claim, verification->judgement.conflicts));
    say(out, _("To find the fault itself, let 'banco referee' check every turn."));
}

static void print_yes(FILE *out, const VerifyReport *report)
{
    const Claim *claim = &report->verification->claim;
    const Interval *ranges = report->verification->judgement.ranges;
    const double scale = claim_is_count(claim, MEASURE_WINS) ? 100 / (double)claim->games : 1;
    double reach = 0;
    for (Measure measure = MEASURE_WINS; measure < MEASURE_COUNT; measure++)
        reach = MAX(reach, scale * (ranges[measure].high - ranges[measure].low) / 2);
    say(out, _("Yes: a correct program could have printed these figures."));
    if (claim->figures[MEASURE_WINS].given)
        say(out,
            ngettext("Plausible is not proof: with %s game, a fault can move a share of the wins "
                     "by %s points and still pass. Small faults, such as > 80 in place of >= 80, "
                     "move it very little.",
                     "Plausible is not proof: with %s games, a fault can move a share of the wins "
                     "by %s points and still pass. Small faults, such as > 80 in place of >= 80, "
                     "move it very little.",
                     claim->games),
            figure_count(claim->games).text, figure_significant(reach, 2).text);
    else
        say(out,
            ngettext("Plausible is not proof: in %s game, luck can hide a fault such as a skipped "
                     "turn, or > 80 in place of >= 80.",
                     "Plausible is not proof: in %s games, luck can hide a fault such as a skipped "
                     "turn, or > 80 in place of >= 80.",
                     claim->games),
            figure_count(claim->games).text);
    if (report->settings->random_board.same)
        say(out, _("Most of that doubt comes from the random board. Print yours and give it with "
                   "--board "
                   "for a far sharper check."));
    say(out, _("To be sure, let 'banco referee' check every turn."));
}

static void print_unit(FILE *out, const Verification *verification)
{
    const bool rounds = verification->claim.figures[MEASURE_ROUNDS].given;
    const Measure measure = rounds ? MEASURE_ROUNDS : MEASURE_TURNS;
    if (!verification->claim.mean_unit_unknown || !verification->claim.figures[measure].given)
        return;
    if (!verification->judgement.within[measure])
        say(out, _("Your mean fits neither as rounds nor as turns; the nearer is shown."));
    else if (rounds)
        say(out, _("Your mean fits as rounds, in each of which every player moves once."));
    else
        say(out, _("Your mean fits as turns, each of which is one player's move."));
}

static void print_doubt_on_games(FILE *out, const Claim *claim)
{
    Measure measure = 0;
    while (measure < MEASURE_COUNT && !claim_splits_a_game(claim, measure))
        measure++;
    if (measure < MEASURE_COUNT)
        say(out,
            _("Note that %s%% of %s is not a whole number of games. If your program played more or "
              "fewer, give the number with --games."),
            as_printed(claim, measure).text, figure_count(claim->games).text);
}

static void print_doubt_on_winner(FILE *out, const Roster *roster, const Pool *pool)
{
    const PrintedFigure *wins = pool->claim.figures + MEASURE_WINS;
    Player best = 0;
    for (Player player = 1; player < roster->count; player++)
        best = wins[player].value > wins[best].value ? player : best;
    const Player named = pool->winners ? (Player)__builtin_ctz(pool->winners) : best;
    if (wins[named].value < wins[best].value)
        say(out, _("Note that your program seems to name %s as the best, though %s won more."),
            roster->names[named].text, roster->names[best].text);
}

void verify_report_print(FILE *out, const VerifyReport *report)
{
    const Verification *verification = report->verification;
    const Claim *claim = &verification->claim;
    const Roster roster = roster_of(&report->settings->lineup);
    print_what_was_read(out, report->pool);
    static const TableColumn columns[] = {
        {.heading = N_("figure"), .side = COLUMN_LEFT},
        {.heading = N_("yours")},
        {.heading = N_("a correct program")},
        {.side = COLUMN_LEFT},
    };
    Table table = TABLE_OF(columns);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        if (claim->figures[measure].given)
            add_figure(&table, &roster, claim, &verification->judgement, measure);
    table_finish(&table, out);
    print_unit(out, verification);
    putc('\n', out);
    (verification->judgement.plausible ? print_yes : print_no)(out, report);
    print_doubt_on_games(out, claim);
    print_doubt_on_winner(out, &roster, report->pool);
    prose_line(out, settings_batch_caption(report->settings, claim->games).text);
}
