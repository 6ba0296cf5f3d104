#include "game/referee/judge/replay.h"

#include <stdlib.h>

#include "base/memory.h"

/* A finding quotes its fault's first line. A test of chance quotes the first roll, the first toss
 * or the second game. */
static bool may_be_quoted(const Findings *findings, const Step *step)
{
    const uint64_t line = step->entry.line;
    const Draws *draws = &findings->draws;
    bool first = draws->first_roll.entry.line == line || draws->second_game.entry.line == line;
    for (Player player = 0; player < MAX_PLAYERS; player++)
        first |= draws->first_toss[player].entry.line == line;
    for (Faults faults = step->faults; faults; faults &= faults - 1)
        first |= findings->faults[faults_first(faults)].step.entry.line == line;
    return first;
}

static void set_scene(Scene *scene, const Judge *judge)
{
    const Ledger *ledger = &judge->ledger;
    for (Player player = 0; player < judge_players(judge); player++) {
        const LoggedPlayer *account = &ledger->accounts[player];
        scene->order[ledger->seats[player]] = player;
        scene->out |= (uint32_t)judge_is_out(judge, player) << player;
        scene->balances[player] = account->balance + account->credit;
        scene->squares[player] = account->square - judge->habits.first_square;
    }
    for (int square = 0; square < SQUARES; square++)
        scene->owners[square] = ledger->places[square].owner;
}

static void note_prices(Replay *replay, const Judge *judge)
{
    for (int square = 0; square < SQUARES; square++) {
        const LoggedSquare *place = &judge->ledger.places[square];
        const bool logged = place->keys == (KEY_PRICE | KEY_RENT);
        if (!logged && !judge->board)
            continue;
        replay->priced |= 1U << square;
        replay->prices.price[square] =
            logged ? place->price : judge->board->price[square] * MONEY_UNIT;
        replay->prices.rent[square] =
            logged ? place->rent : judge->board->rent[square] * MONEY_UNIT;
    }
}

void replays_close(Replays *replays)
{
    if (replays->wanted)
        APPEND(replays->kept, replays->count, replays->current);
    replays->current = (Replay){.scenes = replays->wanted ? NULL : replays->current.scenes};
    replays->wanted = false;
}

void replays_record(Replays *replays, const Judge *judge, const Step *step)
{
    Replay *current = &replays->current;
    APPEND(current->scenes, current->count, (Scene){.step = *step});
    set_scene(&current->scenes[current->count - 1], judge);
    replays->wanted |= may_be_quoted(&judge->findings, step);
    if (replays->wanted)
        note_prices(current, judge);
    if (step->entry.type != ENTRY_TURN || current->count == MAX_REPLAY_TURNS)
        replays_close(replays);
}

const Replay *replays_find(const Replays *replays, uint64_t line, size_t *scene)
{
    for (size_t index = 0; index < replays->count; index++)
        for (*scene = 0; *scene < replays->kept[index].count; ++*scene)
            if (replays->kept[index].scenes[*scene].step.entry.line == line)
                return &replays->kept[index];
    return NULL;
}

void replays_free(Replays *replays)
{
    free(replays->current.scenes);
    for (size_t index = 0; index < replays->count; index++)
        free(replays->kept[index].scenes);
    free(replays->kept);
    *replays = (Replays){0};
}
