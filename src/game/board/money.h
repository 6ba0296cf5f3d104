/* Reading the starting balance and the bonus that a board file may carry. */
#pragma once

#include "game/model/board_money.h"
#include "io/source.h"

/* Members of a JSON document, or columns of a table. */
#define BALANCE_FIELD "starting_balance"
#define BONUS_FIELD "lap_bonus"

bool board_money_read(const Source *source, BoardMoney *money, Error *error);
