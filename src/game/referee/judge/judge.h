/* The judge follows a log line by line. It keeps the position that the log has reached, has the
 * rules engine play each turn from there, and compares. After a fault it takes up the log's own
 * state, so that the fault's consequences are not counted as more faults.
 *
 * A judge is a plain value: a copy can try another reading of the same lines. */
#pragma once

#include "game/model/position.h"
#include "game/referee/judge/findings.h"

enum { MAX_PLACES = 64 }; /* squares that a wrong ring may have */

/* How the program plays, as far as its log has shown. */
typedef struct {
    Rules rules;
    int32_t first_square; /* the number that it gives the first square: 0 or 1 */
    int32_t lap_length;
    bool runs_on;       /* its positions never wrap, and are read modulo 20 */
    bool acts_on_die;   /* it takes the property at the die's number */
    bool charges_stale; /* the owners of its earlier games go on charging rent */
    Money lap_pays;     /* a wrong bonus that it often pays, or 0 */
    Money opening;      /* a wrong balance with which its players start, or 0 */
    Money tolerance;    /* 0 unless its amounts are rounded fractions */
    Faults usual;       /* those that it has shown again and again */
    Faults always;      /* those that it shows at nearly every chance */
    Faults amounts;     /* the wrong amounts that are behind its unexplained balances */
    Faults unlikely;    /* those that most of its lines speak against */
} Habits;

/* A square of the program's ring. */
typedef struct {
    Player owner;  /* or NOBODY, or UNKNOWN */
    Player former; /* the loser whose it was, until it is sold again; or NOBODY */
    bool stale;    /* it was sold in an earlier game, and has not been since */
    bool used;     /* it was sold in an earlier game, whatever came after */
    bool held;     /* it had an owner when the last game ended, and has not been sold since */
    uint8_t keys;  /* which of the next two are known */
    int32_t price, rent;
    Entry priced, sold; /* the lines that gave its price, and its owner */
} Place;

/* What the log shows of a player. A balance is seen only on the player's own lines, so the rents
 * that fall due in between are kept apart until the next one. */
typedef struct {
    Entry last;               /* the player's latest line of this game */
    Entry payer;              /* the latest line that owed the player rent */
    int32_t square;           /* in the log's numbers */
    Money balance;            /* as last logged */
    Money credit;             /* rents due since */
    Money last_rent;          /* the part of them that came from a bankruptcy */
    Money maybe[MAX_PLAYERS]; /* rents that may have come, where a fault hides who was paid */
    uint8_t maybe_count;
    bool unsure; /* any amount may have come */
} Account;

/* One game, so far. */
typedef struct {
    Position position; /* its order, who is out and the time; squares and balances are below */
    Seat seats[MAX_PLAYERS]; /* by player */
    Account accounts[MAX_PLAYERS];
    Place places[MAX_PLACES];
    bool open;
    uint64_t turns;
    uint32_t rounds; /* that of the latest turn */
    Entry last, last_out;
    uint64_t last_out_turn;
    bool out_of_order; /* so its rounds cannot be counted */
    bool muddled;      /* a balance could not be explained, so later ones may not be either */
    bool misled;       /* a fault may have hidden who owns a square, or is owed a rent */
    bool overran;      /* turns were played after its end */
    Ending ending;
    Player survivor; /* who had won when the game ended, unless by timeout */
} Ledger;

typedef struct {
    Settings settings; /* in Money, and with the readings of `habits` */
    Money openings[MAX_PLAYERS];
    const Prices *board; /* stands in for missing prices and rents; may be NULL */
    Habits habits;
    Ledger ledger;
    Account before[MAX_PLAYERS]; /* as the last game left them */
    uint32_t losers;             /* the set of players who were out by then */
    Findings findings;
    Match match; /* where the engine plays each turn */
} Judge;

/* The board, if any, must outlive the judge. */
void judge_start(Judge *judge, const Settings *settings, const Prices *board);
/* Call on a copy, and after changing `habits`, before judging more. */
void judge_resume(Judge *judge);
/* LOOKAHEAD more entries must follow this one, unless an end or a cut comes first. */
void judge_entry(Judge *judge, const Entry *entry, Step *step);

/* For the judge's own parts. */

static inline Player judge_players(const Judge *judge)
{
    return judge->settings.lineup.count;
}

static inline bool judge_is_out(const Judge *judge, Player player)
{
    return judge->ledger.position.seats[judge->ledger.seats[player]].out;
}

static inline void judge_blame(Judge *judge, Step *step, Fault fault, Evidence evidence)
{
    findings_add(&judge->findings, step, fault, evidence, SIGHT_CLEAN);
}

/* For a fault that is seen only through the owners and the rents that the judge has worked out. */
static inline Trust judge_trust(const Judge *judge)
{
    return judge->ledger.misled ? SIGHT_FAIR : SIGHT_CLEAN;
}

/* What follows a turn for its player. */
typedef enum {
    FATE_PLAYS_AGAIN,
    FATE_GONE,         /* the others play on without the player */
    FATE_PERHAPS_GONE, /* the player misses a turn, or loses there, and the game soon ends */
    FATE_UNCLEAR,      /* the game or the log ends too soon to tell */
} Fate;

/* Where a turn's token went. */
typedef struct {
    int place; /* the index of the property that was acted on, or -1 if it is on no ring */
    bool lap;
    bool lap_unclear; /* the move was wrong, so a bonus is neither due nor undue */
} Move;

/* order.c: who plays when. */
void order_open_game(Judge *judge, const Entry *first, Step *step);
void order_check(Judge *judge, const Entry *entry, Step *step);
Fate order_fate(const Judge *judge, const Entry *entry);
int order_count_in(const Judge *judge);
/* moves.c: the die, the square and its price. */
Move moves_check(Judge *judge, Step *step);
/* money.c: the bonus, the rent, the purchase and the bankruptcy. It leaves `judge->match` just
 * after the turn. True if the log and the engine agreed in everything. */
bool money_check(Judge *judge, Step *step, Move move, Fate fate);
/* ending.c: when the game is over, and who has won. */
void ending_update(Judge *judge);
void ending_check_turn(Judge *judge, Step *step);
void ending_check_end(Judge *judge, Step *step);
