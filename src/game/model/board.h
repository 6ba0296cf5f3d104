/* The ring of properties. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    SQUARES = 20,
    FACES = 6,                /* of the die */
    MAX_AMOUNT = 1000000,     /* of a price, a rent, the bonus or the starting balance */
    MAX_NAME_CHARACTERS = 64, /* of up to four bytes each */
};

/* All that the rules need to know of a board. Squares count from 0 here, and from 1 for people. */
typedef struct {
    int32_t price[SQUARES];
    int32_t rent[SQUARES];
} Prices;

/* The starting balance and the lap's bonus that a board was designed for. A board file may carry
 * them, and they then apply unless an option says otherwise. */
typedef struct {
    bool has_balance, has_bonus;
    uint32_t balance, bonus;
} BoardMoney;

typedef struct {
    Prices prices;
    char names[SQUARES][4 * MAX_NAME_CHARACTERS + 1]; /* UTF-8; empty where a square has none */
    BoardMoney money;
} Board;
