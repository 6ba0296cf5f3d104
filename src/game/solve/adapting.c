#include "game/solve/adapting.h"

#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/batch/report.h"
#include "game/display/answers.h"
#include "game/display/settings_text.h"
#include "game/solve/findings.h"
#include "io/csv_writer.h"
#include "io/prose.h"

static const char METHOD[] =
    N_("Everyone plays alike, one player finds the best reply, and everyone copies it.");

/* Any step's search has the board. */
static const Search *first_search(const Adaptation *adaptation)
{
    return &adaptation->steps[0].reply.search;
}

/* The strategies as they came up: the first, and then the reply of each step that is done. */
static const Strategy *nth_strategy(const Adaptation *adaptation, size_t n)
{
    return n == 0 ? &adaptation->steps[0].shared : &adaptation->steps[n - 1].reply.search.best;
}

static size_t first_seen(const Adaptation *adaptation, const Strategy *strategy)
{
    size_t n = 0;
    while (n < adaptation->count && !strategies_alike(nth_strategy(adaptation, n), strategy))
        n++;
    return n;
}

bool adapting_is_plan(const Adaptation *adaptation, const Strategy *strategy)
{
    return first_search(adaptation)->by_square && adaptation->count > 0 &&
           (first_seen(adaptation, strategy) > 0 ||
            strategies_alike(nth_strategy(adaptation, 1), strategy));
}

const Strategy *adapting_new_plan(const Adaptation *adaptation, size_t n)
{
    const Strategy *plan = nth_strategy(adaptation, n);
    return first_seen(adaptation, plan) == n && (n == 0 || adapting_is_plan(adaptation, plan))
               ? plan
               : NULL;
}

Line adapting_name(const Adaptation *adaptation, const Strategy *strategy)
{
    if (!adapting_is_plan(adaptation, strategy))
        return strategy_name(strategy);
    int letter = 'A';
    for (size_t n = first_seen(adaptation, strategy); n-- > 0;)
        letter += adapting_new_plan(adaptation, n) &&
                  adapting_is_plan(adaptation, nth_strategy(adaptation, n));
    return line_format(_("plan %c"), letter);
}

Line adapting_plan(const Settings *settings, const Adaptation *adaptation, const Strategy *strategy)
{
    const Line name = adapting_name(adaptation, strategy);
    if (adapting_is_plan(adaptation, strategy))
        return line_format(
            "%s: %s", name.text,
            plan_sentences(settings, &first_search(adaptation)->prices, strategy).text);
    return line_format(first_seen(adaptation, strategy) == 0
                           ? _("Everyone begins as %s, which wins most in the line-up.")
                           : _("Everyone plays %s."),
                       name.text);
}

/* "4.6 ± 0.2", whose gain may be 0 or less. The margin never reads 0.0. */
static Line gain_text(const AdaptationStep *step)
{
    const Paired gain = adaptation_gain(step);
    const double points = 100 * paired_lead(gain);
    return line_format("%s\u00A0±\u00A0%s",
                       figure_fixed(points > -0.05 && points < 0 ? 0 : points, 1).text,
                       figure_fixed(fmax(100 * paired_margin(gain), 0.1), 1).text);
}

Table adapting_steps(const Adaptation *adaptation)
{
    const TableColumn columns[] = {
        {N_("step"), .drop = 3},
        {N_("all play"), COLUMN_LEFT, .cut_to = 8},
        {N_("player"), .hidden = !adaptation->seats_differ},
        {N_("reply"), COLUMN_LEFT, .cut_to = 8, .drop = 1},
        {N_("it wins"), .drop = 2},
        {.heading = N_("points gained")},
        {.screen_only = true, .least = 8, .drop = 4, .stretches = true},
    };
    double most = 0.01;
    for (size_t i = 0; i < adaptation->count; i++)
        most = fmax(most, paired_lead(adaptation_gain(&adaptation->steps[i])));
    Table table = TABLE_OF(columns);
    for (size_t i = 0; i < adaptation->count; i++) {
        const AdaptationStep *step = &adaptation->steps[i];
        table_add(&table, figure_count(i + 1).text);
        table_add(&table, adapting_name(adaptation, &step->shared).text);
        table_add(&table, figure_count(step->reply.player + 1U).text);
        table_add(&table, adapting_name(adaptation, &step->reply.search.best).text);
        table_add(&table, findings_share_text(&step->reply, ENTRANT_BEST).text);
        table_add(&table, gain_text(step).text);
        table_add_bar(&table, style_series(0), fmax(paired_lead(adaptation_gain(step)), 0) / most);
    }
    return table;
}

static Line ending_text(const Adaptation *adaptation)
{
    const Line answer = adapting_name(adaptation, &adaptation_answer(adaptation)->shared);
    const Strategy *reply = &adaptation->steps[adaptation->count - 1].reply.search.best;
    switch (adaptation->ending) {
    case ADAPTATION_SETTLED: return line_format(_("Play settles on %s."), answer.text);
    case ADAPTATION_UNCLEAR:
        return line_format(_("The games are too few to tell whether play settles on %s."),
                           answer.text);
    case ADAPTATION_CIRCLE:
        return line_format(
            _("The replies go round in a circle, back to %s. The hardest to beat is %s."),
            adapting_name(adaptation, reply).text, answer.text);
    case ADAPTATION_GAVE_UP:
        return line_format(_("Play has not settled in %d steps. The hardest to beat is %s."),
                           ADAPTATION_MOST_STEPS, answer.text);
    case ADAPTATION_UNFINISHED: break;
    }
    return line_format(
        _("The search was stopped before play settled, so %s is only the best so far."),
        answer.text);
}

Line adapting_verdict(const Adaptation *adaptation)
{
    const AdaptationStep *answer = adaptation_answer(adaptation);
    const Line gain =
        line_format(_("The best reply found to it gains %s points."), gain_text(answer).text);
    return line_format("%s %s", ending_text(adaptation).text,
                       paired_lead(adaptation_gain(answer)) > 0
                           ? gain.text
                           : _("No reply was found that wins more against it."));
}

Line adapting_game(const Adaptation *adaptation, const AdaptationStep *step)
{
    const Tally *tally = &step->reply.tallies[ENTRANT_BEFORE];
    return line_format(_("With everyone on %s, games last %s rounds on average, and %s time out."),
                       adapting_name(adaptation, &step->shared).text,
                       figure_fixed(tally_mean_rounds(tally), 1).text,
                       answer_share(tally->timeouts, tally->games).text);
}

Line adapting_caveat(const Adaptation *adaptation)
{
    return findings_limits(
        first_search(adaptation)->by_square
            ? _("Only plans by square were searched, for one player at a time: a cleverer reply "
                "may gain more, and a different first strategy may lead to a different answer.")
            : _("Each game draws its own board, so only simple strategies were searched, for one "
                "player at a time: a cleverer reply may gain more, and a different first strategy "
                "may lead to a different answer."),
        &adaptation_answer(adaptation)->reply);
}

static Line caption_of(const Settings *settings, const AdaptationStep *answer)
{
    Line caption = settings_batch_caption(settings, adaptation_gain(answer).trials);
    line_join(&caption, " · ",
              line_format(_("%d players, all adapting"), settings->lineup.count).text);
    return caption;
}

static void print_text(FILE *out, const Settings *settings, const Adaptation *adaptation)
{
    const AdaptationStep *answer = adaptation_answer(adaptation);
    Table steps = adapting_steps(adaptation);
    prose_paragraph(out, 0, _(METHOD));
    putc('\n', out);
    table_finish(&steps, out);
    putc('\n', out);
    for (size_t n = 0; n <= adaptation->count; n++) {
        const Strategy *plan = adapting_new_plan(adaptation, n);
        if (plan)
            prose_paragraph(out, 0, adapting_plan(settings, adaptation, plan).text);
    }
    putc('\n', out);
    prose_paragraph(out, 0, adapting_verdict(adaptation).text);
    prose_paragraph(out, 0, adapting_game(adaptation, answer).text);
    findings_print_end(out, adapting_caveat(adaptation), caption_of(settings, answer),
                       &answer->shared);
}

static ChartBar gain_bar(const Adaptation *adaptation, const AdaptationStep *step)
{
    const double gain = 100 * paired_lead(adaptation_gain(step));
    const double margin = 100 * paired_margin(adaptation_gain(step));
    const Line name = adapting_name(adaptation, &step->shared);
    const Line label = adaptation->seats_differ ? line_format(_("player %d against %s"),
                                                              step->reply.player + 1, name.text)
                                                : line_format(_("against %s"), name.text);
    return (ChartBar){label,
                      fmax(gain, 0),
                      {fmax(gain - margin, 0), fmax(gain + margin, 0)},
                      step == adaptation_answer(adaptation) ? style_series(0) : STYLE_MUTED,
                      gain_text(step)};
}

void adapting_picture(Picture *picture, const Settings *settings, const Adaptation *adaptation)
{
    const AdaptationStep *answer = adaptation_answer(adaptation);
    ChartBar bars[ADAPTATION_MOST_STEPS];
    for (size_t i = 0; i < adaptation->count; i++)
        bars[i] = gain_bar(adaptation, &adaptation->steps[i]);
    picture_title(picture, adapting_verdict(adaptation).text);
    picture_subtitle(picture, _(METHOD));
    picture_add_bars(picture, _("Points that the best reply gains at each step"),
                     &(BarChart){.bars = bars, .count = adaptation->count});
    const Line game = adapting_game(adaptation, answer);
    const Line plan =
        line_format("%s\n%s", adapting_plan(settings, adaptation, &answer->shared).text, game.text);
    if (adapting_is_plan(adaptation, &answer->shared))
        plan_add_ring(picture, settings, &first_search(adaptation)->prices, &answer->shared,
                      (TileRing){.text = plan.text}, 0);
    else
        picture_footnote(picture, game.text);
    picture_footnote(picture, adapting_caveat(adaptation).text);
    picture_footnote(picture, caption_of(settings, answer).text);
}

static void set_gain(json_t *object, const AdaptationStep *step)
{
    data_set(object, "gain", data_rounded(100 * paired_lead(adaptation_gain(step))));
    data_set(object, "margin", data_rounded(100 * paired_margin(adaptation_gain(step))));
}

static json_t *step_json(const AdaptationStep *step)
{
    json_t *object = json_object();
    data_set(object, "strategy", data_text(strategy_entry(&step->shared).text));
    data_set(object, "player", data_count(step->reply.player + 1U));
    data_set(object, "reply", data_text(strategy_entry(&step->reply.search.best).text));
    data_set(object, "win_percent", data_rounded(100 * findings_share(&step->reply, ENTRANT_BEST)));
    set_gain(object, step);
    return object;
}

static const char *const ENDINGS[] = {
    [ADAPTATION_UNFINISHED] = "stopped", [ADAPTATION_SETTLED] = "settled",
    [ADAPTATION_UNCLEAR] = "unclear",    [ADAPTATION_CIRCLE] = "circle",
    [ADAPTATION_GAVE_UP] = "unsettled",
};

static json_t *adaptation_json(const Settings *settings, const Adaptation *adaptation)
{
    const AdaptationStep *answer = adaptation_answer(adaptation);
    language_make_neutral();
    const Settings shared = settings_shared(settings, &answer->shared);
    Notes notes = {.count = 0};
    if (adaptation->ending != ADAPTATION_SETTLED)
        notes.of[notes.count++] = ending_text(adaptation);
    notes.of[notes.count++] = adapting_caveat(adaptation);
    json_t *steps = json_array();
    for (size_t i = 0; i < adaptation->count; i++)
        json_array_append_new(steps, step_json(&adaptation->steps[i]));
    json_t *document = data_document();
    data_set(document, "seed", data_seed(settings->seed));
    data_set(document, "for", data_text("all"));
    data_set(document, "strategy", data_text(strategy_entry(&answer->shared).text));
    data_set(document, "settled", json_boolean(adaptation->ending == ADAPTATION_SETTLED));
    data_set(document, "ending", data_text(ENDINGS[adaptation->ending]));
    set_gain(document, answer);
    data_set(document, "steps", steps);
    data_set(document, "partial", json_boolean(adaptation->ending == ADAPTATION_UNFINISHED));
    data_set(document, "notes", notes_to_json(&notes));
    data_set(document, "after",
             report_json(&shared, &answer->reply.tallies[ENTRANT_BEFORE], answer->reply.asked));
    return document;
}

static void print_csv(FILE *out, const Settings *settings, const Adaptation *adaptation)
{
    CsvWriter csv = {.out = out};
    csv_headings(&csv,
                 "step,strategy,player,reply,win_percent,gain,margin,answer,ending,games,seed");
    csv_end_row(&csv);
    for (size_t i = 0; i < adaptation->count; i++) {
        const AdaptationStep *step = &adaptation->steps[i];
        const Paired gain = adaptation_gain(step);
        csv_count(&csv, i + 1);
        csv_text(&csv, strategy_entry(&step->shared).text);
        csv_count(&csv, step->reply.player + 1U);
        csv_text(&csv, strategy_entry(&step->reply.search.best).text);
        csv_rounded(&csv, 100 * paired_first_share(gain));
        csv_rounded(&csv, 100 * paired_lead(gain));
        csv_rounded(&csv, 100 * paired_margin(gain));
        csv_flag(&csv, step == adaptation_answer(adaptation));
        csv_word(&csv, ENDINGS[adaptation->ending]);
        csv_count(&csv, gain.trials);
        csv_count(&csv, settings->seed);
        csv_end_row(&csv);
    }
}

void adapting_print(FILE *out, Format format, const Settings *settings,
                    const Adaptation *adaptation)
{
    if (format == FORMAT_JSON) {
        data_print(out, adaptation_json(settings, adaptation));
    } else if (format == FORMAT_CSV) {
        print_csv(out, settings, adaptation);
    } else if (format == FORMAT_SVG) {
        Picture *picture = picture_new();
        adapting_picture(picture, settings, adaptation);
        picture_finish(out, picture);
    } else {
        print_text(out, settings, adaptation);
    }
}
