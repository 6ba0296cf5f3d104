#include "game/referee/judge/judge.h"

#include <string.h>

#include "game/referee/judge/ending.h"
#include "game/referee/judge/money.h"

static int32_t scale_value(int32_t value)
{
    return value == NEVER ? NEVER : value * MONEY_UNIT;
}

static Strategy scale_strategy(const Strategy *strategy)
{
    Strategy scaled = strategy_blank();
    for (uint8_t index = 0; index < strategy->term_count; index++) {
        Term term = strategy->terms[index];
        if (CONDITIONS[term.condition].is_money) {
            term.has_value = true;
            term.value = scale_value(term.value);
            for (int square = 0; square < SQUARES; square++)
                term.by_square[square] = scale_value(term.by_square[square]);
        }
        strategy_set(&scaled, term);
    }
    return scaled;
}

void judge_start(Judge *judge, const Settings *settings, const Prices *board)
{
    memset(judge, 0, sizeof *judge);
    judge->settings = (Settings){.lineup = settings->lineup,
                                 .balance = settings->balance * MONEY_UNIT,
                                 .bonus = settings->bonus * MONEY_UNIT,
                                 .limit = settings->limit};
    for (Player player = 0; player < settings->lineup.count; player++) {
        judge->settings.lineup.strategies[player] =
            scale_strategy(&settings->lineup.strategies[player]);
        judge->openings[player] = (Money)settings_balance(settings, player) * MONEY_UNIT;
    }
    judge->board = board;
    judge->habits = (Habits){.rules = settings->rules, .lap_length = SQUARES};
    for (int place = 0; place < MAX_PLACES; place++)
        judge->ledger.places[place] = (LoggedSquare){.owner = NOBODY, .former = NOBODY};
    judge_resume(judge);
}

void judge_resume(Judge *judge)
{
    judge->settings.rules = judge->habits.rules;
    match_start(&judge->match, &judge->settings, 0, (GivenDraws){0});
}

static void open_game(Judge *judge, const Entry *first, Step *step)
{
    Ledger *ledger = &judge->ledger;
    const Ledger last = *ledger;
    judge->losers = 0;
    for (Player player = 0; player < judge_players(judge); player++) {
        judge->losers |= (uint32_t)judge_is_out(judge, player) << player;
        if (ledger->accounts[player].last.line > 0)
            judge->before[player] = ledger->accounts[player];
    }

    *ledger = (Ledger){.open = true, .position.round = 1, .survivor = NOBODY};
    memset(ledger->position.owner, NOBODY, sizeof ledger->position.owner);
    for (int index = 0; index < MAX_PLACES; index++) {
        const LoggedSquare *was = &last.places[index];
        const bool stale = was->owner != NOBODY || was->former != NOBODY || was->stale;
        ledger->places[index] = (LoggedSquare){
            .owner = NOBODY, .former = NOBODY, .stale = stale, .left_owned = was->owner < NOBODY};
        ledger->state_hidden |= stale && is_usual(judge, FAULT_OWNERS_LEFT);
    }
    const int32_t start = rules_have(judge->habits.rules, START_OUTSIDE) ? OUTSIDE : 0;
    for (Player player = 0; player < judge_players(judge); player++)
        ledger->accounts[player] = (LoggedPlayer){.square = judge->habits.first_square + start,
                                                  .place = -1,
                                                  .balance = judge->openings[player]};

    step->game = ++judge->findings.games;
    judge->findings.cases[CASE_SECOND_GAME] += step->game > 1;
    order_open_game(judge, first, step);
}

/* Takes over from the engine who moves next. */
static void pass_turn(Judge *judge, bool agreed)
{
    Ledger *ledger = &judge->ledger;
    ledger->position.next = match_next_seat(&judge->match);
    ledger->position.round += judge->match.waiting == 0;
    ledger->position.turns_played = judge->match.turn;
    if (!agreed || judge->match.ending != ENDING_NONE || ledger->ending != ENDING_NONE)
        ending_update(judge);
}

static void play_turn(Judge *judge, const Entry *entry, Step *step)
{
    Ledger *ledger = &judge->ledger;
    order_check(judge, entry, step);
    step->round = ledger->rounds = ledger->position.round;
    if (entry->wiped && !order_moves_again(entry)) {
        judge_blame(judge, step, FAULT_PRINT_AFTER_WIPE,
                    (Evidence){.earlier = ledger->accounts[entry->player].last});
        money_ruin(judge, entry);
        pass_turn(judge, false);
        return;
    }
    const LoggedMove move = moves_check(judge, step);
    const bool agreed = money_check(judge, step, move, order_after_turn(judge, entry));
    for (Faults faults = step->faults; faults; faults &= faults - 1)
        ledger->state_hidden |= FAULTS[faults_first(faults)].hides_state;
    ledger->state_hidden |= move.lap_unclear;
    pass_turn(judge, agreed);
}

/* Plays the turns that must have come before this entry, and whose players went bankrupt. */
static void play_unprinted_turns(Judge *judge, const Entry *entry, Step *step)
{
    Ledger *ledger = &judge->ledger;
    while (ledger->ending == ENDING_NONE) {
        const Player player = order_vanished(judge, entry);
        if (player == NOBODY)
            return;
        const Entry last = ledger->accounts[player].last;
        const bool possible = money_can_ruin(
            judge, player, entry->type == ENTRY_TURN ? PLAYER_GONE : PLAYER_PERHAPS_GONE);
        if (!possible && entry->type != ENTRY_TURN)
            return;
        step->turn = ++ledger->turns;
        ledger->rounds = ledger->position.round;
        findings_add(&judge->findings, step, possible ? FAULT_LAST_TURN_UNPRINTED : FAULT_PUT_OUT,
                     (Evidence){.earlier = last, .other = player}, possible ? CERTAIN : AMBIGUOUS);
        money_ruin(judge, &(Entry){.player = player});
        ledger->last_out = ledger->last;
        pass_turn(judge, false);
    }
}

void judge_entry(Judge *judge, const Entry *entry, Step *step)
{
    Ledger *ledger = &judge->ledger;
    *step = (Step){.entry = *entry, .game = judge->findings.games, .turn = 1, .due_player = NOBODY};
    if (!ledger->open)
        open_game(judge, entry, step);
    if (is_assumed(judge, FAULT_LAST_TURN_UNPRINTED) && entry->type <= ENTRY_END)
        play_unprinted_turns(judge, entry, step);
    step->round = ledger->rounds;
    if (entry->type != ENTRY_TURN) {
        step->turn = ledger->turns;
        if (entry->type == ENTRY_END)
            ending_check_end(judge, step);
        else
            ending_check_break(judge, step);
        ledger->open = false;
        return;
    }
    judge->findings.turns++;
    step->turn = ++ledger->turns;
    if (ledger->ending != ENDING_NONE)
        ending_check_turn(judge, step);
    if (ledger->ending != ENDING_ELIMINATION)
        play_turn(judge, entry, step);
    ledger->last = *entry;
}
