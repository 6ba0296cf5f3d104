#include "game/board/columns.h"

int column_first_misplaced(const NumberColumn positions)
{
    uint32_t seen = 0;
    int misplaced = -1;
    for (int i = 0; i < SQUARES; i++) {
        const uint32_t bit = positions[i] <= SQUARES ? 1U << positions[i] : 0;
        misplaced = misplaced < 0 && bit <= seen ? i : misplaced;
        seen |= bit;
    }
    return __builtin_popcount(seen) == SQUARES ? misplaced : -1;
}

bool column_exceeds(const NumberTable *table, size_t column, size_t other)
{
    size_t rows = 0;
    for (size_t row = 0; row < table->rows; row++)
        rows += table->columns[column][row] > table->columns[other][row];
    return 2 * rows > table->rows;
}

/* From 0 or 1. Three rows in four are enough where a faulty or missing row gets its own message;
 * but not if the rows were sorted by something else. */
static bool counts_rows(const NumberTable *table, size_t column)
{
    const int32_t *numbers = table->columns[column];
    const size_t rows = table->rows;
    size_t steps = 1;
    for (size_t row = 1; row < rows; row++)
        steps += numbers[row] == numbers[row - 1] + 1;
    const bool enough = table->is_code && rows == SQUARES ? steps == rows : 4 * steps > 3 * rows;
    return numbers[0] <= 1 && enough && (rows < SQUARES || column_first_misplaced(numbers) < 0);
}

/* In code, an owner is 0 or -1 throughout. In a sheet, zeros could be the cents of "60,00". */
static bool holds_owners(const NumberTable *table, size_t column)
{
    for (size_t row = 0; row < table->rows; row++)
        if (table->columns[column][row] != 0)
            return false;
    return table->is_code;
}

bool columns_choose(const NumberTable *table, size_t needed, size_t chosen[2])
{
    size_t count = 0;
    for (size_t column = 0; column < table->width; column++) {
        if (table->width > needed && (counts_rows(table, column) || holds_owners(table, column)))
            continue;
        if (count == needed)
            return false;
        chosen[count++] = column;
    }
    /* Prices of 1 to 20 beside far higher rents are the rows' numbers beside a lone amount. */
    const bool lacks_one = table->width == 2 && needed == 2 && table->rows > 2 &&
                           counts_rows(table, 0) && column_exceeds(table, 1, 0);
    return count == needed && !lacks_one;
}
