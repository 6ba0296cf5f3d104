#include "game/watch/trace.h"

#include <inttypes.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "game/display/position_text.h"
#include "game/display/settings_json.h"
#include "game/display/settings_text.h"
#include "game/display/story.h"
#include "game/watch/draws_text.h"
#include "io/prose.h"

static json_t *event(const char *kind)
{
    json_t *object = json_object();
    data_set(object, "event", data_text(kind));
    return object;
}

static json_t *player_json(const Trace *trace, Player player)
{
    return data_text(trace->roster.ids[player].text);
}

static json_t *start_json(const Trace *trace, const Match *match)
{
    json_t *object = event("start");
    json_object_update_new(object, data_document());
    data_set(object, "seed", data_seed(match->settings->seed));
    data_set(object, "game", data_count(match->game));
    json_t *order = json_array();
    for (Seat seat = 0; seat < trace->roster.count; seat++)
        json_array_append_new(order, player_json(trace, match->players[seat]));
    data_set(object, "order", order);
    data_set(object, "dice_given", data_count(match->draws.dice_count));
    data_set(object, "coins_given", data_count(match->draws.coin_count));
    data_set(object, "settings", settings_json(match->settings));
    json_t *squares = json_array();
    for (int square = 0; square < SQUARES; square++)
        json_array_append_new(squares, json_pack("{s:i,s:i}", "price", match->prices.price[square],
                                                 "rent", match->prices.rent[square]));
    data_set(object, "squares", squares);
    return object;
}

Trace trace_start(FILE *out, Format format, const Match *match)
{
    const Trace trace = {out, format, roster_of(&match->settings->lineup), .round = 0};
    if (format == FORMAT_JSONL) {
        data_print(out, start_json(&trace, match));
    } else {
        prose_line(out, settings_match_caption(match).text);
        prose_line(out, position_introduction(match, &trace.roster).text);
    }
    return trace;
}

static json_t *chances_json(const Trace *trace, const Chances *chances)
{
    json_t *object = json_object();
    for (Player player = 0; player < trace->roster.count; player++)
        data_set(object, trace->roster.ids[player].text,
                 data_rounded(100 * stats_share(chances->wins[player], chances->rollouts)));
    return object;
}

static json_t *turn_json(const Trace *trace, const MatchSnapshot *now, const Chances *chances)
{
    const Turn *turn = &now->last;
    static const char *const actions[] = {[TURN_BUY] = "buy",
                                          [TURN_DECLINE] = "decline",
                                          [TURN_CANNOT_AFFORD] = "cannot_afford",
                                          [TURN_PAY_RENT] = "rent",
                                          [TURN_OWN_SQUARE] = "own"};
    json_t *object = event("turn");
    data_set(object, "turn", json_integer(turn->number));
    data_set(object, "round", json_integer(turn->round));
    data_set(object, "player", player_json(trace, turn->player));
    data_set(object, "die", json_integer(turn->die));
    data_set(object, "square", json_integer(turn->square + 1));
    data_set(object, "bonus", json_integer(turn->bonus));
    data_set(object, "action", data_text(actions[turn->action]));
    if (turn->action == TURN_PAY_RENT)
        data_set(object, "owner", player_json(trace, turn->owner));
    data_set(object, "amount", json_integer(turn->amount));
    data_set(object, "balance", json_integer(turn->balance));
    data_set(object, "bankrupt", json_boolean(turn->bankrupt));
    if (now->last_given_die == turn->number)
        data_set(object, "last_given_die", json_true());
    if (now->last_given_coin == turn->number)
        data_set(object, "last_given_coin", json_true());
    if (chances)
        data_set(object, "chances", chances_json(trace, chances));
    return object;
}

static Line chances_text(const Trace *trace, const Chances *chances)
{
    Line list = {""};
    for (Player player = 0; player < trace->roster.count; player++) {
        line_join(&list, ", ", trace->roster.names[player].text);
        line_append(&list, " %s",
                    figure_percent(stats_share(chances->wins[player], chances->rollouts), 1).text);
    }
    return line_format(_("Chances of winning: %s."), list.text);
}

void trace_turn(Trace *trace, const MatchSnapshot *now, const Chances *chances)
{
    const Turn *turn = &now->last;
    if (turn->bankrupt)
        trace->bankrupt_at[turn->seat] = turn->number;
    if (trace->format == FORMAT_JSONL) {
        data_print(trace->out, turn_json(trace, now, chances));
        return;
    }
    if (turn->round != trace->round)
        prose_print(trace->out, "\n%s\n",
                    line_format(_("Round %s"), figure_count(turn->round).text).text);
    trace->round = turn->round;
    Line story = story_turn(&now->match, &trace->roster, turn);
    if (!turn->bankrupt)
        line_join(&story, " ",
                  line_format(_("The balance is %s."), figure_whole(turn->balance).text).text);
    prose_print(trace->out, "%4" PRIu32 "  %s\n", turn->number, story.text);
    if (chances)
        prose_print(trace->out, "      %s\n", chances_text(trace, chances).text);
    if (now->last_given_die == turn->number || now->last_given_coin == turn->number)
        prose_print(trace->out, "      %s\n", draws_end_text(now, turn->number).text);
}

static void print_question(const Trace *trace, const Match *match)
{
    const Offer offer = match_offer(match, match_next_die(match));
    const Player player = match->players[offer.seat];
    if (trace->format != FORMAT_JSONL) {
        const Line square = square_name(match->settings, offer.square);
        const Line stop =
            player == trace->roster.you
                ? line_format(_("The match stops here: you have yet to decide on %s."), square.text)
                : line_format(_("The match stops here: %s has yet to decide on %s."),
                              trace->roster.names[player].text, square.text);
        prose_print(trace->out, "\n%s\n", stop.text);
        return;
    }
    json_t *object = event("question");
    data_set(object, "turn", data_count(match->turn + 1));
    data_set(object, "player", player_json(trace, player));
    data_set(object, "square", json_integer(offer.square + 1));
    data_print(trace->out, object);
}

/* The winner, then those still in by balance, and then the others by how long they lasted. */
static bool ranks_before(const Trace *trace, const Match *match, Seat one, Seat other)
{
    const Seat winner = match_outcome(match).seat;
    if (one == winner || other == winner)
        return one == winner;
    if (match_is_in(match, one) != match_is_in(match, other))
        return match_is_in(match, one);
    return match_is_in(match, one) ? match->balance[one] > match->balance[other]
                                   : trace->bankrupt_at[one] > trace->bankrupt_at[other];
}

/* Equals keep the order of play. */
static json_t *ranking_json(const Trace *trace, const Match *match)
{
    json_t *ranking = json_array();
    for (Seat seat = 0; seat < trace->roster.count; seat++) {
        size_t place = 0;
        for (Seat earlier = 0; earlier < seat; earlier++)
            place += !ranks_before(trace, match, seat, earlier);
        json_array_insert_new(ranking, place, player_json(trace, match->players[seat]));
    }
    return ranking;
}

void trace_end(const Trace *trace, const Match *match)
{
    if (match->ending == ENDING_NONE) {
        print_question(trace, match);
        return;
    }
    if (trace->format != FORMAT_JSONL) {
        prose_print(trace->out, "\n%s\n", story_ending(match, &trace->roster).text);
        const Line unused = draws_unused_text(match);
        if (unused.text[0])
            prose_line(trace->out, unused.text);
        return;
    }
    const Outcome outcome = match_outcome(match);
    json_t *object = event("end");
    data_set(object, "winner", player_json(trace, outcome.winner));
    data_set(object, "timeout", json_boolean(outcome.timeout));
    data_set(object, "rounds", data_count(outcome.rounds));
    data_set(object, "turns", data_count(outcome.turns));
    data_set(object, "ranking", ranking_json(trace, match));
    data_print(trace->out, object);
}
