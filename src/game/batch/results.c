#include "game/batch/results.h"

#include "base/language.h"
#include "game/batch/luck/report.h"
#include "game/batch/report.h"
#include "game/batch/squares/report.h"
#include "game/batch/why/report.h"
#include "game/display/answers.h"
#include "game/display/settings_text.h"

enum { HISTOGRAM_BARS = 45 };

static void wins_add_to_picture(Picture *picture, const BatchResults *results)
{
    const Roster *roster = &results->roster;
    const Tally *tally = &results->summary.tally;
    const Ranking ranking = tally_rank(tally, roster->count);
    picture_title(
        picture,
        line_format("%s: %s", _("Most wins"), answer_most_wins(roster, tally, &ranking).text).text);
    picture_subtitle(
        picture, line_format("%s %s", answer_verdict(roster, &ranking).text, answer_caveat()).text);
    ChartBar bars[MAX_PLAYERS];
    for (Player place = 0; place < roster->count; place++) {
        const Player player = ranking.order[place];
        bars[place] =
            answer_bar(tally, player, roster->names[player].text,
                       answer_share(tally->wins[player], tally->games).text, style_series(player));
    }
    picture_add_bars(picture, _("Wins"), &(BarChart){bars, roster->count, answer_bar_axis()});
    LengthHistogram lengths;
    length_histogram_fill(&lengths, &results->summary, HISTOGRAM_BARS);
    picture_add_histogram(picture,
                          line_format("%s: %s", _("Mean length"), answer_length(tally).text).text,
                          &lengths.histogram);
    if (tally->games < results->plan.games)
        picture_footnote(picture, answer_partial(tally->games, results->plan.games).text);
}

static void (*const ADD_TO_PICTURE[PART_COUNT])(Picture *, const BatchResults *) = {
    wins_add_to_picture, luck_add_to_picture, why_add_to_picture, squares_add_to_picture};

/* The size of the batch that a part speaks of. */
static uint64_t games_of(const BatchResults *results, BatchPart part)
{
    switch (part) {
    case PART_WHY: return results->accounts.tally.games;
    case PART_SQUARES: return results->worths.games;
    default: return results->summary.tally.games;
    }
}

bool results_have(const BatchResults *results, BatchPart part)
{
    return part == PART_LUCK ? results->runs && results->runs->count > 0
                             : games_of(results, part) > 0;
}

static void add_caption(Picture *picture, const BatchResults *results, BatchPart part)
{
    const Notes warnings = report_warnings(&results->settings);
    for (size_t i = 0; i < warnings.count; i++)
        picture_subtitle(picture, warnings.of[i].text);
    picture_footnote(picture,
                     settings_batch_caption(&results->settings, games_of(results, part)).text);
}

void results_picture(Picture *picture, const BatchResults *results, BatchPart part)
{
    ADD_TO_PICTURE[part](picture, results);
    if (part == PART_WHY)
        picture_subtitle(picture, reasons_sentences(results, " ").text);
    add_caption(picture, results, part);
}

static void print_picture(FILE *out, const BatchResults *results)
{
    Picture *picture = picture_new();
    wins_add_to_picture(picture, results);
    /* The reasons call the winner "it", so nothing may come between them and its name. */
    if (results_have(results, PART_WHY))
        picture_subtitle(picture, reasons_sentences(results, " ").text);
    for (BatchPart part = PART_LUCK; part < PART_COUNT; part++)
        if (results_have(results, part))
            ADD_TO_PICTURE[part](picture, results);
    add_caption(picture, results, PART_WINS);
    picture_finish(out, picture);
}

static json_t *lengths_json(const BatchSummary *summary, uint32_t limit)
{
    json_t *lengths = json_array();
    for (size_t bin = 0; bin < LENGTH_BINS; bin++) {
        const uint64_t games = summary->rounds.counts[bin];
        if (games > 0)
            json_array_append_new(
                lengths,
                json_pack("{sososo}", "rounds", data_count(MIN(lengths_of_bin(bin), limit)),
                          "games", data_count(games), "timeouts",
                          data_count(games - summary->rounds_in_time.counts[bin])));
    }
    return lengths;
}

static void print_json(FILE *out, const BatchResults *results)
{
    json_t *document =
        report_json(&results->settings, &results->summary.tally, results->plan.games);
    if (results->runs)
        luck_add_json(document, results->runs, &results->roster);
    if (results->plan.explain) {
        why_add_json(document, results);
        squares_add_json(document, results);
        data_set(document, "lengths", lengths_json(&results->summary, results->settings.limit));
    }
    data_print(out, document);
}

static void print_text(FILE *out, const BatchResults *results)
{
    report_print(out, &results->settings, &results->summary.tally, results->plan.games);
    if (results->plan.runs > 0 && results->runs)
        luck_print(out, results->runs, &results->roster);
    if (results->plan.explain && results_have(results, PART_WHY))
        why_print(out, results);
    if (results->plan.explain && results_have(results, PART_SQUARES))
        squares_print(out, results);
}

void results_print(FILE *out, Format format, const BatchResults *results)
{
    if (format == FORMAT_JSON)
        print_json(out, results);
    else
        (format == FORMAT_SVG ? print_picture : print_text)(out, results);
}
