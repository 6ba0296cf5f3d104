/* What the judge knows while it follows a log. Each check reads and updates it. A Judge is a plain
 * value, so a copy can try the same lines under other habits. */
#pragma once

#include "game/model/position.h"
#include "game/referee/judge/findings.h"

enum { MAX_PLACES = 64 }; /* squares that a wrong ring may have */

/* How the program plays, as far as its log has shown. */
typedef struct {
    Rules rules;
    int32_t first_square; /* the number that it gives the first square: 0 or 1 */
    int32_t lap_length;
    bool never_wraps;       /* its positions keep growing, and are read modulo 20 */
    bool acts_on_die;       /* it takes the property at the die's number */
    bool laps_end_at_bonus; /* whatever the square costs */
    bool clears_owners;     /* it often sells squares that had an owner when the last game ended */
    Money wrong_bonus;      /* one that it often pays, or 0 */
    Money wrong_opening;    /* a balance with which its players start, or 0 */
    Money tolerance;        /* 0 unless its amounts are rounded fractions */
    Fault early_print;      /* where it prints, if that is before the turn's money is settled */
    Faults assumed; /* those that reshape a turn, which the judge then plays the program's way */
    Faults usual;   /* those that it has shown again and again */
    Faults always;  /* those that it shows at nearly every chance */
    Faults wrong_amounts; /* those that are behind its unexplained balances */
} Habits;

/* A square of the program's ring. */
typedef struct {
    Player owner;    /* or NOBODY, or UNKNOWN */
    Player former;   /* the loser who owned it, until it is sold again; or NOBODY */
    bool stale;      /* it was sold in an earlier game, and not yet in this one */
    bool left_owned; /* it is stale, and had an owner when the last game ended */
    bool outlived;   /* another player has gone out since its owner was last confirmed */
    bool forfeit;    /* its owner has gone bankrupt since then, and played on */
    bool tossed;     /* a coin has been counted for it in this game */
    uint8_t keys;    /* which of the next two are known */
    int32_t price, rent;
    Entry priced, sold; /* the lines that gave its price, and its owner */
} LoggedSquare;

/* What the log shows of a player. A balance is seen only on the player's own lines, so the rents
 * that fall due in between are kept apart until the next one. */
typedef struct {
    Entry last;               /* the player's latest line of this game */
    Entry payer;              /* the latest line that owed the player rent */
    int32_t square;           /* in the log's numbers */
    int place;                /* the index of the property that it last acted on, or -1 */
    Money balance;            /* as last logged */
    Money credit;             /* rents due since */
    Money last_rent;          /* the part of them that came from a bankruptcy */
    Money maybe[MAX_PLAYERS]; /* rents that may have come, where a fault hides who was paid */
    uint8_t maybe_count;
    bool income_unknown; /* any amount may have come */
} LoggedPlayer;

/* One game, so far. */
typedef struct {
    Position position; /* its order, who is out and the time; squares and balances are below */
    Seat seats[MAX_PLAYERS]; /* by player */
    LoggedPlayer accounts[MAX_PLAYERS];
    LoggedSquare places[MAX_PLACES];
    bool open;
    uint64_t turns;
    uint32_t rounds; /* that of the latest turn */
    Entry last, last_out;
    uint64_t last_out_turn;
    bool seats_unknown; /* it was so short that several players never moved */
    bool out_of_order;  /* so its rounds cannot be counted */
    bool unexplained;   /* some balance had no explanation, which puts later ones in doubt */
    bool state_hidden;  /* a fault may have hidden who owns a square, or is owed a rent */
    bool overran;       /* turns were played after its end */
    Ending ending;
    Player survivor; /* who had won when the game ended, unless by timeout */
} Ledger;

typedef struct {
    Settings settings; /* in Money, and with the readings of `habits` */
    Money openings[MAX_PLAYERS];
    const Prices *board; /* stands in for missing prices and rents; may be NULL */
    Habits habits;
    Ledger ledger;
    LoggedPlayer before[MAX_PLAYERS]; /* as the last game left them */
    uint32_t losers;                  /* the set of players who were out by then */
    Findings findings;
    Match match; /* where the engine plays each turn */
} Judge;

static inline Player judge_players(const Judge *judge)
{
    return judge->settings.lineup.count;
}

static inline bool judge_is_out(const Judge *judge, Player player)
{
    return judge->ledger.position.seats[judge->ledger.seats[player]].out;
}

static inline bool is_usual(const Judge *judge, Fault fault)
{
    return faults_have(judge->habits.usual, fault);
}

static inline bool is_assumed(const Judge *judge, Fault fault)
{
    return faults_have(judge->habits.assumed, fault);
}

static inline bool keeps_owners(const Habits *habits)
{
    return faults_have(habits->usual, FAULT_OWNERS_LEFT) && !habits->clears_owners;
}

/* False if the lines come too early in the turn to show what it paid. */
static inline bool judge_sees_money(const Judge *judge)
{
    return judge->habits.early_print == FAULT_NONE;
}

static inline void judge_blame(Judge *judge, Step *step, Fault fault, Evidence evidence)
{
    findings_add(&judge->findings, step, fault, evidence, CERTAIN);
}

/* For a fault that shows only through the owners and the rents that the judge has worked out. */
static inline Certainty judge_certainty(const Judge *judge)
{
    return judge->ledger.state_hidden ? LIKELY : CERTAIN;
}
