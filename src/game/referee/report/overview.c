#include "game/referee/report/overview.h"

#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/display/settings_text.h"
#include "game/referee/judge/summary.h"

static Line turns_text(uint64_t count)
{
    return line_format(ngettext("%s turn", "%s turns", count), figure_count(count).text);
}

Line overview_headline(const Verdict *verdict)
{
    const Findings *findings = &verdict->ruling.findings;
    Fault faults[FAULT_COUNT];
    const size_t count = ruling_faults(&verdict->ruling, faults);
    const Line games = line_format(ngettext("%s game", "%s games", findings->games),
                                   figure_count(findings->games).text);
    const Line turns = turns_text(findings->turns);
    if (count == 0)
        return line_format(_("No fault in %s (%s)."), games.text, turns.text);
    return count == 1 ? line_format(_("1 fault in %s (%s)."), games.text, turns.text)
                      : line_format(_("%zu faults in %s (%s)."), count, games.text, turns.text);
}

const char *overview_kind(FaultKind kind)
{
    /* TRANSLATORS: leave out "kind:", which keeps these apart from the same words elsewhere. */
    static const char *const words[] = {
        N_("kind:die"),      N_("kind:move"),     N_("kind:bonus"),      N_("kind:rent"),
        N_("kind:purchase"), N_("kind:strategy"), N_("kind:bankruptcy"), N_("kind:turn-order"),
        N_("kind:shuffle"),  N_("kind:reset"),    N_("kind:ending"),     N_("kind:winner"),
        N_("kind:summary"),  N_("kind:log")};
    _Static_assert(COUNT_OF(words) == KIND_COUNT, "every kind has a word");
    const char *word = _(words[kind]);
    return strchr(word, ':') ? fault_kind_name(kind) : word;
}

Line overview_faulty_kinds(const Ruling *ruling)
{
    Fault faults[FAULT_COUNT];
    const size_t count = ruling_faults(ruling, faults);
    bool listed[KIND_COUNT] = {false};
    Line kinds = {""};
    for (size_t index = 0; index < count; index++) {
        const FaultKind kind = FAULTS[faults[index]].kind;
        if (!listed[kind])
            line_join(&kinds, ", ", overview_kind(kind));
        listed[kind] = true;
    }
    return kinds;
}

Line overview_kinds(const Ruling *ruling, KindResult result, const char *between)
{
    Line kinds = {""};
    for (FaultKind kind = 0; kind < KIND_COUNT; kind++)
        if (ruling_result(ruling, kind) == result)
            line_join(&kinds, between, overview_kind(kind));
    return kinds;
}

Line overview_departures(const Ruling *ruling, const char *between)
{
    Line readings = {""};
    for (Reading reading = 0; reading < READING_COUNT; reading++)
        if (settings_depart(&ruling->settings, reading))
            line_join(&readings, between, reading_name(reading));
    return readings;
}

Line overview_readings(const Verdict *verdict)
{
    const Ruling *ruling = &verdict->ruling;
    const Line readings = overview_departures(ruling, ", ");
    if (!readings.text[0])
        return line_format(_("Squares count from %d."), ruling->habits.first_square);
    return line_format(_("Squares count from %d. It reads the rules as %s, which is no fault."),
                       ruling->habits.first_square, readings.text);
}

static void remark(Remarks *remarks, const char *format, const char *detail)
{
    if (*detail)
        remarks->lines[remarks->count++] = line_format(format, detail);
}

static bool can_come_up(const Ruling *ruling, Case which)
{
    Player found;
    const Lineup *lineup = &ruling->settings.lineup;
    const bool priced = ruling->findings.without_prices < ruling->findings.turns;
    if (which == CASE_EXACT_RESERVE)
        return priced && lineup_find(lineup, CONDITION_CAUTIOUS, &found) > 0;
    if (which == CASE_RENT_AT_LIMIT)
        return priced && lineup_find(lineup, CONDITION_DEMANDING, &found) > 0;
    return priced || which == CASE_LAP || (which >= CASE_ZERO && which != CASE_FREED_SQUARE);
}

static Line cases_unseen(const Ruling *ruling)
{
    static const char *const words[CASE_COUNT] = {
        [CASE_LAP] = N_("a lap"),
        [CASE_PURCHASE] = N_("an offer"),
        [CASE_RENT] = N_("a rent"),
        [CASE_EXACT_CHANGE] = N_("exact change"),
        [CASE_EXACT_RESERVE] = N_("a purchase that leaves exactly the reserve"),
        [CASE_RENT_AT_LIMIT] = N_("a rent exactly at demanding's limit"),
        [CASE_ZERO] = N_("a balance of 0"),
        [CASE_BANKRUPTCY] = N_("a bankruptcy"),
        [CASE_FREED_SQUARE] = N_("the sale of a loser's property"),
        [CASE_LAST_ONE_LEFT] = N_("a win as the last one left"),
        [CASE_TIMEOUT] = N_("a timeout"),
        [CASE_TIE] = N_("a tie at a timeout"),
        [CASE_SECOND_GAME] = N_("a second game"),
    };
    Line cases = {""};
    for (Case which = 0; which < CASE_COUNT; which++)
        if (ruling->findings.cases[which] == 0 && can_come_up(ruling, which))
            line_join(&cases, "; ", _(words[which]));
    return cases;
}

static Line rules_undecided(const Ruling *ruling)
{
    Line rules = {""};
    for (Rule rule = 0; rule < RULE_COUNT; rule++)
        if (!fit_is_decided(ruling->possible, rule))
            line_join(&rules, ", ", rule_name(rule));
    return rules;
}

static void remark_on_count(Remarks *remarks, const char *format, uint64_t count)
{
    remark(remarks, format, count > 0 ? turns_text(count).text : "");
}

static void remark_on_line(Remarks *remarks, const char *format, uint64_t line)
{
    remark(remarks, format, line > 0 ? figure_digits(line).text : "");
}

static void remark_on_names(Remarks *remarks, const Names *names)
{
    remark(remarks,
           _("Names worked out by elimination or by how they buy: %s. If that is wrong, "
             "give --alias."),
           names->assumed.text);
    if (names->odd_winner_line > 0)
        remarks->lines[remarks->count++] =
            line_format(_("The winner '%s' at line %s is no player, so nobody won there. If it is "
                          "one, give --alias."),
                        names->odd_winner.text, figure_digits(names->odd_winner_line).text);
    Line unused = {""};
    for (size_t index = 0; index < MAX_ALIASES; index++)
        if (names->unused_aliases >> index & 1)
            line_join(&unused, ", ", names_quote(names->aliases.items[index].name.text).text);
    remark(remarks, _("An --alias was not used, as no player in the log is called: %s."),
           unused.text);
}

static Line answers_with(const SummaryCheck *summary, AnswerCheck result)
{
    static const char *const words[ASKED_COUNT] = {N_("the number of timeouts"),
                                                   N_("the mean length"), N_("each player's wins"),
                                                   N_("who wins most")};
    Line answers = {""};
    for (Asked asked = 0; asked < ASKED_COUNT; asked++)
        if (summary->answers[asked] == result)
            line_join(&answers, ", ", _(words[asked]));
    return answers;
}

static void remark_on_summary(Remarks *remarks, const SummaryCheck *summary)
{
    remark(remarks, _("There are %s summaries. Each was held against the games since the last."),
           summary->count > 1 ? figure_count(summary->count).text : "");
    if (!summary_held(summary))
        remark(remarks, _("Right in the summary: %s."), answers_with(summary, CHECK_HELD).text);
    remark(remarks, _("Could not be read or checked in the summary: %s."),
           answers_with(summary, CHECK_UNREAD).text);
    if (summary->stated_games > 0)
        remarks->lines[remarks->count++] = line_format(
            ngettext("The summary is of %s game and the log of %s, so it was not checked.",
                     "The summary is of %s games and the log of %s, so it was not checked.",
                     summary->stated_games),
            figure_count(summary->stated_games).text, figure_count(summary->run_games).text);
    remark_on_line(remarks, _("The answer at line %s can be read two ways, and was not checked."),
                   summary->unclear_line);
}

/* What the log kept from being judged. */
static void remark_on_gaps(Remarks *remarks, const Ruling *ruling)
{
    remark_on_line(remarks,
                   _("Much of this log could not be explained, so nothing is said to have held. It "
                     "first goes wrong at line %s: mend that, and run the referee again."),
                   ruling->lost_from);
    if (ruling->habits.early_print != FAULT_NONE) {
        remark(remarks, "%s",
               _("Until the print is moved, the money, the bankruptcies and the ends of games "
                 "cannot be judged."));
        return;
    }
    remark(remarks, _("Never came up, and so not tested: %s."), cases_unseen(ruling).text);
    remark(remarks, _("The log fits more than one reading of: %s."), rules_undecided(ruling).text);
}

Remarks overview_notes(const Verdict *verdict)
{
    const Ruling *ruling = &verdict->ruling;
    const Findings *findings = &ruling->findings;
    Remarks remarks = {0};
    remark_on_gaps(&remarks, ruling);
    remark_on_count(&remarks,
                    _("With no die= in %s, each step was taken for the roll, so a wrong move of 1 "
                      "to 6 squares would pass."),
                    ruling->habits.early_print == FAULT_PRINT_BEFORE_MOVE ? 0
                                                                          : findings->without_die);
    remark_on_count(&remarks,
                    _("With no price= or no rent= in %s, the money could not be checked there. "
                      "Print both, or give --board."),
                    findings->without_prices);
    remark_on_count(&remarks,
                    _("In %s the log's price or rent is not that of --board; the log's was used."),
                    findings->off_board);
    remark_on_line(&remarks,
                   _("An owner= that names no known player was not checked, first at line %s."),
                   verdict->names.odd_owner_line);
    remark_on_names(&remarks, &verdict->names);
    remark_on_summary(&remarks, &ruling->summary);
    remark_on_line(&remarks, _("The log stops within game %s, which was judged as far as it goes."),
                   findings->cut_short ? findings->games : 0);
    remark_on_line(&remarks, _("Line %s is cut off, and was not judged."), verdict->dropped_line);
    return remarks;
}

Remarks overview_remarks(const Verdict *verdict)
{
    const Ruling *ruling = &verdict->ruling;
    Remarks remarks = {0};
    remark(&remarks, _("Held: %s."), overview_kinds(ruling, RESULT_HELD, ", ").text);
    remark(&remarks, _("Not checked: %s."), overview_kinds(ruling, RESULT_UNCHECKED, ", ").text);
    const Remarks notes = overview_notes(verdict);
    for (size_t index = 0; index < notes.count; index++)
        remarks.lines[remarks.count++] = notes.lines[index];
    return remarks;
}
