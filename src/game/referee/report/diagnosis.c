#include "game/referee/report/diagnosis.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/language.h"

/* A finding, and whose log it is in. */
typedef struct {
    const Ruling *ruling;
    const Roster *roster;
    Fault fault;
    const Step *step;
    const Evidence *evidence;
    const char *player, *other; /* their names */
} NamedFinding;

static int decimals_of(Money money)
{
    return money % MONEY_UNIT == 0 ? 0 : money % 10 == 0 ? 2 : 3;
}

Figure diagnosis_money(Money money)
{
    return figure_fixed((double)money / MONEY_UNIT, decimals_of(money));
}

static void append_money(Line *line, const char *key, Money money)
{
    line_append(line, " %s=%.*f", key, decimals_of(money), (double)money / MONEY_UNIT);
}

static const char *spelling(const Verdict *verdict, Player player)
{
    if (player >= NOBODY)
        return "none";
    const char *spelt = verdict->names.spelt[player].text;
    return *spelt ? spelt : verdict->names.roster.names[player].text;
}

Quote diagnosis_entry(const Verdict *verdict, const Entry *entry)
{
    Quote quote = {entry->line, line_format("%s", spelling(verdict, entry->player))};
    if (entry->type == ENTRY_CRASH)
        return (Quote){entry->line, line_format("%s", _("(a traceback)"))};
    if (entry->type == ENTRY_END) {
        quote.text = entry_has(entry, KEY_WINNER) ? line_format("@end winner=%s", quote.text.text)
                                                  : line_format("@end");
        return quote;
    }
    if (entry_has(entry, KEY_DIE))
        line_append(&quote.text, " die=%" PRId32, entry->die);
    line_append(&quote.text, " square=%" PRId32, entry->square);
    append_money(&quote.text, "balance", entry->balance);
    if (entry_has(entry, KEY_PRICE))
        append_money(&quote.text, "price", entry->price);
    if (entry_has(entry, KEY_RENT))
        append_money(&quote.text, "rent", entry->rent);
    if (entry_has(entry, KEY_OWNER))
        line_append(&quote.text, " owner=%s", spelling(verdict, entry->owner));
    return quote;
}

Line diagnosis_numbered(const Quote *quote, bool marked, uint64_t widest)
{
    return line_format("%s %*" PRIu64 " | %s", marked ? ">" : " ",
                       text_width(figure_digits(widest).text), quote->number, quote->text.text);
}

Line diagnosis_quote(const Diagnosis *diagnosis, size_t index)
{
    return diagnosis_numbered(&diagnosis->quotes[index], index == 1, diagnosis->quotes[1].number);
}

static Line arithmetic(const Step *step)
{
    const Turn *due = &step->due;
    Line sum = line_format("%s", diagnosis_money(step->before).text);
    if (step->received != 0)
        line_append(&sum, _(" + %s received"), diagnosis_money(step->received).text);
    if (due->bonus != 0)
        line_append(&sum, _(" + %s bonus"), diagnosis_money(due->bonus).text);
    if (due->action == TURN_BUY)
        line_append(&sum, _(" - %s price"), diagnosis_money(due->amount).text);
    if (due->action == TURN_PAY_RENT)
        line_append(&sum, _(" - %s rent"), diagnosis_money(due->amount).text);
    if (step->received == 0 && due->bonus == 0 && due->amount == 0)
        return line_format(_("The balance should stay %s, not become %s."), sum.text,
                           diagnosis_money(step->entry.balance).text);
    return line_format(_("The balance should be %s = %s, not %s."), sum.text,
                       diagnosis_money(due->balance).text,
                       diagnosis_money(step->entry.balance).text);
}

static Line why_it_passes(const NamedFinding *named)
{
    const Step *step = named->step;
    const Turn *due = &step->due;
    const Term *term =
        strategy_term(&named->ruling->settings.lineup.strategies[due->player], due->condition);
    if (due->condition == CONDITION_DEMANDING && term)
        return line_format(_("%s should pass: the rent of %s is not above %s."), named->player,
                           diagnosis_money(step->rent).text, figure_whole(term->value).text);
    if (due->threshold != NEVER && due->funds - step->price < due->threshold)
        return line_format(_("%s should pass: it would have %s left, and wants %s in reserve."),
                           named->player, diagnosis_money(due->funds - step->price).text,
                           diagnosis_money(due->threshold).text);
    return line_format(_("%s may pass here."), named->player);
}

/* What the rules make of the square. */
static Line due_action(const NamedFinding *named)
{
    const Step *step = named->step;
    const Turn *due = &step->due;
    switch (due->action) {
    case TURN_BUY:
        return line_format(_("The square is free, and %s should buy it, leaving %s."),
                           named->player, diagnosis_money(due->funds - step->price).text);
    case TURN_DECLINE: return why_it_passes(named);
    case TURN_CANNOT_AFFORD:
        return line_format(_("The square is free, but %s has only %s for a price of %s."),
                           named->player, diagnosis_money(due->funds).text,
                           diagnosis_money(step->price).text);
    case TURN_PAY_RENT:
        return line_format(_("The square belongs to %s."), named->roster->names[due->owner].text);
    case TURN_OWN_SQUARE: break;
    }
    return line_format(_("The square is %s's own."), named->player);
}

static Line due_money(const NamedFinding *named)
{
    const Step *step = named->step;
    const FaultKind kind = FAULTS[named->fault].kind;
    Line due = {""};
    if (named->fault == FAULT_PROPERTIES_KEPT)
        due = line_format(_("The square was freed when %s went out."), named->other);
    else if (named->fault == FAULT_WRONG_SQUARES_FREED)
        due = line_format(_("The square still belongs to %s."), named->other);
    else if (named->fault == FAULT_OWNERS_LEFT)
        due = line_format(_("Nobody has bought this square in this game."));
    else if (kind == KIND_RESET)
        due = line_format(_("%s should start with %s."), named->player,
                          diagnosis_money(step->before).text);
    else if (kind == KIND_BONUS)
        due = line_format(step->entry.square < step->from ? _("From square %d to %d is a lap.")
                                                          : _("From square %d to %d is no lap."),
                          step->from, step->entry.square);
    else if (named->evidence->earlier.line > 0 && FAULTS[named->fault].about_income)
        due = line_format(_("%s is owed %s in rent."), named->player,
                          diagnosis_money(step->received).text);
    else
        due = due_action(named);
    if (step->judged && step->due.balance != step->entry.balance)
        line_join(&due, " ", arithmetic(step).text);
    return due;
}

static Line due_move(const NamedFinding *named)
{
    const Step *step = named->step;
    if (named->fault == FAULT_ACTS_ON_DIE)
        return line_format(_("Squares %d and %d show the same property, as the die is the same."),
                           named->evidence->earlier.square, step->entry.square);
    if (named->fault == FAULT_RENT_OF_SQUARE_LEFT)
        return line_format(_("%s pays %s only now, for square %d. Rent is due on landing."),
                           named->player, named->other, step->from);
    if (named->fault == FAULT_PRICE_CHANGES)
        return line_format(_("Square %d should keep its price and rent for the whole game."),
                           step->entry.square);
    Line due = entry_has(&step->entry, KEY_DIE)
                   ? line_format(_("From square %d, a %d leads to square %d, not %d."), step->from,
                                 step->entry.die, step->square, step->entry.square)
                   : line_format(_("No roll leads from square %d to square %d."), step->from,
                                 step->entry.square);
    if (named->fault == FAULT_LAP_LENGTH)
        line_join(&due, " ",
                  line_format(_("This ring has %d squares."), named->evidence->lap_length).text);
    return due;
}

static Line due_by_chance(const NamedFinding *named)
{
    const Evidence *evidence = named->evidence;
    const Figure seen = figure_count(evidence->frequency.seen);
    const Figure total = figure_count(evidence->frequency.total);
    Line due;
    if (named->fault == FAULT_DIE_UNFAIR)
        due = line_format(_("A %d came up in %s of %s rolls."), evidence->face, seen.text,
                          total.text);
    else if (named->fault == FAULT_DIE_REPEATS)
        due = line_format(_("%s of %s rolls equal the one before."), seen.text, total.text);
    else if (named->fault == FAULT_COIN_UNFAIR)
        due = line_format(_("%s bought at %s of %s offers."), named->other, seen.text, total.text);
    else if (evidence->seat == 0 && !evidence->followed)
        due = line_format(_("%s of %s games have the order of the game before."), seen.text,
                          total.text);
    else if (evidence->seat > 0)
        due = line_format(_("%s plays in place %d in %s of %s games."), named->other,
                          evidence->seat, seen.text, total.text);
    else
        due = line_format(_("%s is followed by %s in %s of %s games."), named->other,
                          named->roster->names[evidence->follower].text, seen.text, total.text);
    const double expected = evidence->frequency.share * (double)evidence->frequency.total;
    line_join(
        &due, " ",
        line_format(_("Chance would give about %s."), figure_fixed(expected, expected < 10).text)
            .text);
    return due;
}

static Line due_ending(const NamedFinding *named)
{
    const Step *step = named->step;
    const Figure limit = figure_whole(named->ruling->settings.limit);
    const bool in_turns = rules_have(named->ruling->settings.rules, LIMIT_TURNS);
    if (named->fault == FAULT_EXTRA_TURN ||
        (named->fault == FAULT_ENDS_LATE && named->evidence->ending != ENDING_TIMEOUT))
        return line_format(_("The game was over at line %s, with one player left."),
                           figure_digits(named->evidence->earlier.line).text);
    if (named->fault == FAULT_ENDS_LATE)
        return line_format(in_turns ? _("The game should have timed out after turn %s.")
                                    : _("The game should have timed out after round %s."),
                           limit.text);
    return line_format(
        in_turns ? _("%d players are still in at round %s (turn %s), and the limit is turn %s.")
                 : _("%d players are still in at round %s (turn %s), and the limit is round %s."),
        named->evidence->players_in, figure_count(step->round).text, figure_count(step->turn).text,
        limit.text);
}

static Line due_winner(const NamedFinding *named)
{
    if (named->fault == FAULT_NO_WINNER || named->fault == FAULT_LOSER_WINS)
        return line_format(_("%s should win."), named->other);
    if (named->fault == FAULT_TIE_WRONG)
        return line_format(_("%s and %s both have %s, and the first plays earlier."), named->other,
                           named->player, diagnosis_money(named->evidence->winner_balance).text);
    return line_format(_("%s should win with %s; %s has %s."), named->other,
                       diagnosis_money(named->evidence->winner_balance).text, named->player,
                       diagnosis_money(named->evidence->named_balance).text);
}

static Line due_bankruptcy(const NamedFinding *named)
{
    const Step *step = named->step;
    if (named->fault == FAULT_PLAYS_ON) {
        const Money balance =
            step->judged ? MIN(step->due.balance, step->entry.balance) : step->entry.balance;
        return balance > 0
                   ? line_format(_("%s had gone out, and is back."), named->player)
                   : line_format(_("%s is left with %s and should be out, but plays again."),
                                 named->player, diagnosis_money(balance).text);
    }
    const Entry *earlier = &named->evidence->earlier;
    const bool seen_later = step->entry.type == ENTRY_END ||
                            (earlier->line > 0 && earlier->player != step->entry.player);
    const Entry *last = seen_later ? earlier : &step->entry;
    return line_format(_("%s has %s and should play on, but never does."),
                       named->roster->names[last->player].text,
                       diagnosis_money(last->balance).text);
}

static Line due_answer(const NamedFinding *named)
{
    const Fault fault = named->fault;
    const Tally *tally = &named->ruling->summary.tallies[fault - FAULT_SUMMARY_TIMEOUTS];
    const Line games =
        line_format(ngettext("%s game", "%s games", tally->games), figure_count(tally->games).text);
    if (fault == FAULT_SUMMARY_TIMEOUTS)
        return line_format(_("%s of the log's %s timed out."), figure_count(tally->timeouts).text,
                           games.text);
    if (fault == FAULT_SUMMARY_MEAN)
        return line_format(_("Over the log's %s, the mean is %s rounds, or %s turns. A last round "
                             "that is cut short counts."),
                           games.text, figure_fixed(tally_mean_rounds(tally), 2).text,
                           figure_fixed(tally_mean_turns(tally), 2).text);
    Line wins = {""};
    uint64_t won = 0;
    for (Player player = 0; player < named->roster->count; player++) {
        won += tally->wins[player];
        line_join(&wins, ", ", named->roster->names[player].text);
        line_append(&wins, " %s (%s)", figure_count(tally->wins[player]).text,
                    figure_percent(tally_share(tally, player), 2).text);
    }
    if (won < tally->games)
        return line_format(_("Each game has one winner, so the shares should add up to 100%%. The "
                             "wins in the log's %s are: %s."),
                           games.text, wins.text);
    return line_format(_("The wins in the log's %s are: %s."), games.text, wins.text);
}

static Line due_print(const NamedFinding *named)
{
    const Entry *earlier = &named->evidence->earlier;
    switch (named->fault) {
    case FAULT_PRINT_BEFORE_MOVE:
        return line_format(_("After its first turn, %s should have left the start."),
                           named->player);
    case FAULT_PRINT_BEFORE_SETTLING:
        return line_format(_("What %s paid on square %d shows only in its next line."),
                           named->player, earlier->square);
    case FAULT_PRINT_AFTER_WIPE:
        return line_format(_("The line should show the square on which %s went bankrupt."),
                           named->player);
    case FAULT_LAST_TURN_UNPRINTED:
        return line_format(_("%s had a turn before this line, and never plays again."),
                           named->other);
    case FAULT_IDLE_LINE:
        return line_format(_("%s does not move here, so the line was passed over."), named->player);
    case FAULT_END_MISSING:
        return line_format(_("A new game begins here. How the last one ended was not judged."));
    default: return line_format(_("The game was judged as far as it goes."));
    }
}

static Line due_of(const NamedFinding *named)
{
    const FaultKind kind = FAULTS[named->fault].kind;
    if (kind == KIND_SUMMARY)
        return due_answer(named);
    if (kind == KIND_LOG)
        return due_print(named);
    if (named->evidence->frequency.total > 0)
        return due_by_chance(named);
    if (kind == KIND_DIE)
        return line_format(_("A roll should be from 1 to 6, not %d."), named->evidence->face);
    if (kind == KIND_MOVE || named->fault == FAULT_SQUARE_LEFT)
        return due_move(named);
    if (named->fault == FAULT_ABSENT || named->fault == FAULT_LOSER_LEFT)
        return line_format(_("%s should play in the game that starts here."), named->other);
    if (kind == KIND_TURN_ORDER)
        return line_format(_("%s should play here, not %s."), named->other, named->player);
    if (kind == KIND_BANKRUPTCY && named->fault != FAULT_PROPERTIES_KEPT &&
        named->fault != FAULT_WRONG_SQUARES_FREED)
        return due_bankruptcy(named);
    if (kind == KIND_ENDING)
        return due_ending(named);
    return kind == KIND_WINNER ? due_winner(named) : due_money(named);
}

/* A fault that only one player commits is worded with that name. */
static Line sentence_of(const NamedFinding *named, uint32_t players)
{
    const Step *step = named->step;
    const bool one_player = players == 1U << step->entry.player;
    if (named->fault == FAULT_EXACT_RESERVE && one_player && step->judged)
        return line_format(_("%s passes when exactly %s would be left."), named->player,
                           diagnosis_money(step->due.threshold).text);
    if (named->fault == FAULT_RENT_AT_LIMIT && one_player)
        return line_format(_("%s buys when the rent is exactly %s."), named->player,
                           diagnosis_money(step->rent).text);
    if (named->fault == FAULT_PASSES && one_player)
        return line_format(_("%s passes on a square that its strategy buys."), named->player);
    if (named->fault == FAULT_BUYS && one_player)
        return line_format(_("%s buys a square that its strategy refuses."), named->player);
    return line_format("%s", _(FAULTS[named->fault].sentence));
}

static Line how_often(const Finding *finding, FaultKind kind)
{
    const Step *step = &finding->step;
    const Figure line = figure_digits(step->entry.line);
    if (kind == KIND_SUMMARY)
        return line_format(_("At line %s:"), line.text);
    if (finding->evidence.frequency.total > 0)
        return line_format(_("Over the whole log, from line %s:"), line.text);
    if (finding->count == 1)
        return line_format(_("Once, at line %s (game %s, turn %s):"), line.text,
                           figure_digits(step->game).text, figure_digits(step->turn).text);
    return line_format(_("%s times, first at line %s (game %s, turn %s):"),
                       figure_count(finding->count).text, line.text, figure_digits(step->game).text,
                       figure_digits(step->turn).text);
}

Diagnosis diagnosis_of(const Verdict *verdict, Fault fault)
{
    const Finding *finding = &verdict->ruling.findings.faults[fault];
    const Roster roster = roster_of(&verdict->ruling.settings.lineup); /* in the language of now */
    const Player player = finding->step.entry.player;
    const Player other = finding->evidence.other;
    const NamedFinding named = {&verdict->ruling,
                                &roster,
                                fault,
                                &finding->step,
                                &finding->evidence,
                                player < NOBODY ? roster.names[player].text : "",
                                other < NOBODY ? roster.names[other].text : ""};
    Diagnosis diagnosis = {sentence_of(&named, finding->players),
                           how_often(finding, FAULTS[fault].kind),
                           {diagnosis_entry(verdict, &finding->evidence.earlier),
                            diagnosis_entry(verdict, &finding->step.entry)},
                           due_of(&named),
                           _(FAULTS[fault].cause)};
    if (FAULTS[fault].kind == KIND_SUMMARY)
        diagnosis.quotes[1].text =
            text_fit(verdict->ruling.summary.lines[fault - FAULT_SUMMARY_TIMEOUTS].text, 64);
    return diagnosis;
}
