/* The last step of every board reader: from the texts that a file holds to a checked board. */
#pragma once

#include "base/error.h"
#include "game/model/board.h"

typedef struct {
    size_t line;
    Line name, price, rent;
} BoardEntry;

/* One more entry than a board has is kept, to point at where a file goes on too long. */
typedef struct {
    const char *file;
    BoardEntry entries[SQUARES + 1];
    size_t count;      /* of those found, kept or not */
    Line first_passed; /* the first row with no price */
    size_t first_passed_line, passed;
    Line other_lines;
    BoardMoney money;
} BoardEntries;

typedef enum { MONEY_BALANCE, MONEY_BONUS, MONEY_KINDS } MoneyKind;
extern const char *const MONEY_FIELDS[MONEY_KINDS];

/* Where to write the next entry; NULL once enough are kept. */
BoardEntry *entries_add(BoardEntries *entries, size_t line);
/* Records a square that has no price, and is left out. */
void entries_pass_over(BoardEntries *entries, size_t line, const char *text);
/* Tells of those squares, as "FILE:LINE: ..."; empty if there are none. */
Line entries_note(const BoardEntries *entries);
bool entries_take_money(BoardEntries *entries, MoneyKind kind, size_t line, const char *text,
                        Error *error);
bool entries_to_board(const BoardEntries *entries, Board *board, Error *error);
