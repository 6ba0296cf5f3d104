/* The starting balance and the lap's bonus that a board was designed for. A board file may carry
 * them, and they then apply unless an option says otherwise. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool has_balance, has_bonus;
    uint32_t balance, bonus;
} BoardMoney;
