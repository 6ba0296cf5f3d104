#include "game/format/verify_report.h"

#include "base/figure.h"
#include "base/language.h"
#include "game/format/roster.h"
#include "game/format/settings_json.h"
#include "game/format/settings_text.h"
#include "io/prose.h"
#include "io/table.h"

static Line measure_id(const Roster *roster, Measure measure)
{
    static const char *const ids[] = {"timeouts", "mean_rounds", "mean_turns"};
    if (measure < MEASURE_WINS)
        return line_format("%s", ids[measure]);
    return line_format("wins:%s", roster->ids[measure - MEASURE_WINS].text);
}

/* Mixing up rounds and turns. `with_readings` takes a list of them. */
typedef struct {
    const char *id;
    const char *alone, *with_readings; /* N_() */
} UnitMixUp;

static UnitMixUp slip_of(const Claim *claim)
{
    if (!claim->figures[MEASURE_ROUNDS].given)
        return (UnitMixUp){
            "rounds-as-turns", N_("They would fit if the figure given as turns counts rounds."),
            N_("If the figure given as turns counts rounds, they would fit under --rule "
               "with: %s.")};
    if (!claim->figures[MEASURE_TURNS].given)
        return (UnitMixUp){
            "turns-as-rounds", N_("They would fit if the figure given as rounds counts turns."),
            N_("If the figure given as rounds counts turns, they would fit under --rule "
               "with: %s.")};
    return (UnitMixUp){
        "rounds-and-turns-swapped",
        N_("They would fit if the figures for rounds and turns are swapped."),
        N_("If the figures for rounds and turns are swapped, they would fit under --rule "
           "with: %s.")};
}

static json_t *figure_json(const Roster *roster, const Claim *claim, const Judgement *judgement,
                           Measure measure)
{
    const PrintedFigure printed = claim->figures[measure];
    const Interval range = judgement->ranges[measure];
    const bool whole = claim_is_count(claim, measure);
    json_t *object = json_object();
    data_set(object, "name", data_text(measure_id(roster, measure).text));
    data_set(object, "given",
             whole ? data_count((uint64_t)printed.value) : json_real(printed.value));
    data_set(
        object, "range",
        whole ? json_pack("[oo]", data_count((uint64_t)range.low), data_count((uint64_t)range.high))
              : json_pack("[oo]", data_rounded(range.low), data_rounded(range.high)));
    data_set(object, "percent", json_boolean(printed.is_percent));
    data_set(object, "plausible", json_boolean(judgement->within[measure]));
    return object;
}

static json_t *conflicts_json(const Judgement *judgement)
{
    static const char *const ids[CONFLICT_COUNT] = {"wins", "timeouts", "turns"};
    json_t *list = json_array();
    for (Conflict conflict = 0; conflict < CONFLICT_COUNT; conflict++)
        if (judgement->conflicts[conflict])
            json_array_append_new(list, data_text(ids[conflict]));
    return list;
}

static json_t *verification_json(const Settings *settings, const Claim *claim,
                                 const Verification *verification)
{
    const Roster roster = roster_of(&settings->lineup);
    json_t *fits = json_array();
    json_t *slips = json_array();
    if (verification->swap_fits)
        json_array_append_new(slips, data_text(slip_of(claim).id));
    for (Reading reading = 0; reading < READING_COUNT; reading++) {
        if (verification->reading_fits[reading])
            json_array_append_new(fits, data_text(reading_name(reading)));
        if (verification->both_fit[reading])
            json_array_append_new(slips,
                                  json_sprintf("%s+%s", slip_of(claim).id, reading_name(reading)));
    }
    json_t *figures = json_array();
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        if (claim->figures[measure].given)
            json_array_append_new(figures,
                                  figure_json(&roster, claim, &verification->judgement, measure));
    json_t *document = data_document();
    data_set(document, "plausible", json_boolean(verification->judgement.plausible));
    data_set(document, "fits", fits);
    data_set(document, "slips", slips);
    data_set(document, "figures", figures);
    data_set(document, "conflicts", conflicts_json(&verification->judgement));
    data_set(document, "games", data_count(claim->games));
    data_set(document, "reference_games", data_count(verification->reference_games));
    data_set(document, "seed", data_seed(settings->seed));
    data_set(document, "settings", settings_json(settings));
    return document;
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
    table_add(table,
              line_format("%s%s", figure_fixed(printed.value, printed.decimals).text, unit).text);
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

static void print_conflicts(FILE *out, const Claim *claim, const bool *conflicts)
{
    double total = 0;
    for (Measure measure = MEASURE_WINS; measure < MEASURE_COUNT; measure++)
        total += claim->figures[measure].value;
    if (conflicts[CONFLICT_WINS])
        prose_paragraph(out, 0,
                        line_format(_("The wins add up to %s%%, but every game has one winner, "
                                      "a timeout too."),
                                    figure_significant(total, 5).text)
                            .text);
    if (conflicts[CONFLICT_TIMEOUTS])
        prose_paragraph(
            out, 0,
            _("So many timeouts alone make a greater mean length. Were they left out of it?"));
    if (conflicts[CONFLICT_TURNS])
        prose_paragraph(out, 0,
                        _("The turns do not fit the rounds: a round has from two turns to one for "
                          "each player."));
}

static void print_explanations(FILE *out, const Claim *claim, const Verification *verification)
{
    const Line alone = readings_in(verification->reading_fits);
    const Line with_slip = readings_in(verification->both_fit);
    if (alone.text[0])
        prose_paragraph(out, 0,
                        line_format(_("They would fit under --rule with: %s."), alone.text).text);
    if (verification->swap_fits)
        prose_paragraph(out, 0, _(slip_of(claim).alone));
    if (with_slip.text[0])
        prose_paragraph(out, 0, line_format(_(slip_of(claim).with_readings), with_slip.text).text);
    if (!alone.text[0] && !with_slip.text[0] && !verification->swap_fits)
        prose_paragraph(out, 0,
                        _("No other reading of one rule fits, nor does mixing up rounds and turns. "
                          "Check that the board is the same, and compare one game with "
                          "'banco trace --dice'."));
}

static void print_doubt_on_games(FILE *out, const Claim *claim)
{
    Measure measure = 0;
    while (measure < MEASURE_COUNT && !claim_splits_a_game(claim, measure))
        measure++;
    if (measure == MEASURE_COUNT)
        return;
    const PrintedFigure share = claim->figures[measure];
    prose_paragraph(out, 0,
                    line_format(_("Note that %s%% of %s is not a whole number of games. If your "
                                  "program played more or fewer, give the number with --games."),
                                figure_fixed(share.value, share.decimals).text,
                                figure_count(claim->games).text)
                        .text);
}

static void print_text(FILE *out, const Settings *settings, const Claim *claim,
                       const Verification *verification)
{
    const Roster roster = roster_of(&settings->lineup);
    Table table = {.alignment = "lrrl"};
    table_add(&table, _("figure"));
    table_add(&table, _("yours"));
    table_add(&table, _("a correct program"));
    table_add(&table, "");
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++)
        if (claim->figures[measure].given)
            add_figure(&table, &roster, claim, &verification->judgement, measure);
    table_finish(&table, out);
    putc('\n', out);
    if (verification->judgement.plausible) {
        prose_paragraph(out, 0,
                        _("Yes: a correct program could have printed these figures.\nPlausible is "
                          "not proof: a small fault can hide in the noise, and more games make "
                          "the check sharper."));
    } else {
        prose_paragraph(out, 0,
                        _("No: these figures do not fit a correct program, which gets this "
                          "verdict less than once in 100 runs."));
        print_conflicts(out, claim, verification->judgement.conflicts);
        print_explanations(out, claim, verification);
    }
    print_doubt_on_games(out, claim);
    prose_line(out, settings_batch_caption(settings, claim->games).text);
}

void verify_report_print(FILE *out, Format format, const Settings *settings, const Claim *claim,
                         const Verification *verification)
{
    if (format == FORMAT_JSON)
        data_print(out, verification_json(settings, claim, verification));
    else
        print_text(out, settings, claim, verification);
}
