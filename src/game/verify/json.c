#include "base/language.h"
#include "game/verify/report.h"

#include <math.h>

#include "game/display/roster.h"
#include "game/display/settings_json.h"

UnitMixUp unit_mix_up_of(const Claim *claim)
{
    if (!claim->figures[MEASURE_ROUNDS].given)
        return MIX_UP_ROUNDS_AS_TURNS;
    return claim->figures[MEASURE_TURNS].given ? MIX_UP_SWAPPED : MIX_UP_TURNS_AS_ROUNDS;
}

static Line measure_id(const Roster *roster, Measure measure)
{
    static const char *const ids[] = {"timeouts", "mean_rounds", "mean_turns"};
    if (measure < MEASURE_WINS)
        return line_format("%s", ids[measure]);
    return line_format("wins:%s", roster->ids[measure - MEASURE_WINS].text);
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

static json_t *wins_json(const Roster *roster, const Claim *claim)
{
    json_t *wins = json_object();
    for (Player player = 0; player < roster->count; player++) {
        const PrintedFigure won = claim->figures[MEASURE_WINS + player];
        data_set(wins, roster->ids[player].text,
                 data_rounded(won.is_percent ? won.value : 100 * won.value / (double)claim->games));
    }
    return wins;
}

static json_t *answers_json(uint32_t answers)
{
    static const char *const ids[] = {"games", "timeouts", "mean", NULL, "wins"};
    json_t *list = json_array();
    for (Answer answer = 0; answer < COUNT_OF(ids); answer++)
        if (ids[answer] && answers >> answer & 1)
            json_array_append_new(list, data_text(ids[answer]));
    return list;
}

static json_t *read_json(const Roster *roster, const Pool *pool, const Claim *judged)
{
    const Claim *claim = &pool->all;
    const PrintedFigure timeouts = claim->figures[MEASURE_TIMEOUTS];
    const PrintedFigure rounds = claim->figures[MEASURE_ROUNDS];
    const PrintedFigure turns = claim->figures[MEASURE_TURNS];
    const double scale = timeouts.is_percent ? (double)claim->games / 100 : 1;
    json_t *read = json_object();
    data_set(read, "games", data_count(claim->games));
    if (timeouts.given)
        data_set(read, "timeouts", data_count((uint64_t)round(timeouts.value * scale)));
    if (rounds.given || turns.given) {
        data_set(read, "mean", data_rounded(rounds.given ? rounds.value : turns.value));
        data_set(read, "mean_unit",
                 data_text(judged->figures[MEASURE_ROUNDS].given ? "rounds" : "turns"));
    }
    if (claim->figures[MEASURE_WINS].given)
        data_set(read, "wins", wins_json(roster, claim));
    uint32_t missing = 0;
    for (Answer answer = ANSWER_TIMEOUTS; answer <= ANSWER_WINS; answer++)
        missing |= (uint32_t)pool_lacks(pool, answer) << answer;
    data_set(read, "summaries", data_count(pool->summaries));
    data_set(read, "repeats", data_count(pool->repeats));
    data_set(read, "games_assumed", json_boolean(pool->games_assumed));
    data_set(read, "missing", answers_json(missing));
    data_set(read, "from_options", answers_json(pool->supplied));
    return read;
}

json_t *verify_impossible_json(const Pool *pool)
{
    json_t *document = data_document();
    data_set(document, "plausible", json_false());
    data_set(document, "impossible", answers_json(pool->impossible));
    return document;
}

json_t *verify_json(const VerifyReport *report)
{
    static const char *const slip_ids[] = {"rounds-as-turns", "turns-as-rounds",
                                           "rounds-and-turns-swapped"};
    const Settings *settings = report->settings;
    const Verification *verification = report->verification;
    const Claim *claim = &verification->claim;
    const char *slip = slip_ids[unit_mix_up_of(claim)];
    const Roster roster = roster_of(&settings->lineup);
    json_t *fits = json_array();
    json_t *slips = json_array();
    if (verification->swap_fits)
        json_array_append_new(slips, data_text(slip));
    for (Reading reading = 0; reading < READING_COUNT; reading++) {
        if (verification->reading_fits[reading])
            json_array_append_new(fits, data_text(reading_name(reading)));
        if (verification->both_fit[reading])
            json_array_append_new(slips, json_sprintf("%s+%s", slip, reading_name(reading)));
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
    data_set(document, "board_assumed", json_boolean(report->board_assumed));
    language_make_neutral();
    const VerifyNotes notes = verify_notes(report->pool, &settings->lineup);
    json_t *sentences = json_array();
    for (size_t i = 0; i < notes.count; i++)
        json_array_append_new(sentences, data_text(notes.lines[i].text));
    data_set(document, "notes", sentences);
    if (report->pool->name)
        data_set(document, "read", read_json(&roster, report->pool, claim));
    return document;
}
