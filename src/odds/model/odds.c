#include "odds/model/odds.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

OddsTable odds_table_new(uint32_t closings)
{
    const uint32_t moves = ODDS_OPPONENTS * closings;
    OddsRow *rows = memory_new((size_t)moves + 1, sizeof *rows);
    Wide none = WIDE_ONE;
    for (uint32_t move = 0; move < moves; move++)
        none = wide_scaled(none, UF_COUNT - 1, UF_COUNT);
    rows[0].exactly = rows[0].at_most = none;
    for (uint32_t count = 1; count <= moves; count++) {
        const OddsRow *before = &rows[count - 1];
        rows[count].exactly =
            wide_scaled(before->exactly, moves - count + 1, count * (UF_COUNT - 1));
        rows[count].at_most = wide_sum(before->at_most, rows[count].exactly);
    }
    /* Each tail is a sum of its own terms; one minus the other would cancel. */
    rows[moves].at_least = rows[moves].exactly;
    for (uint32_t count = moves; count-- > 0;)
        rows[count].at_least = wide_sum(rows[count + 1].at_least, rows[count].exactly);
    return (OddsTable){moves, rows};
}

void odds_table_free(OddsTable *table)
{
    free(table->rows);
    table->rows = NULL;
}

static Wide fewer_than(const OddsTable *table, uint64_t count)
{
    if (count > table->moves)
        return WIDE_ONE;
    return count == 0 ? (Wide){0} : table->rows[count - 1].at_most;
}

static Wide more_than(const OddsTable *table, uint64_t count)
{
    return count >= table->moves ? (Wide){0} : table->rows[count + 1].at_least;
}

Chance odds_exactly(const OddsTable *table, uint64_t count)
{
    return (Chance){count > table->moves ? (Wide){0} : table->rows[count].exactly,
                    wide_sum(fewer_than(table, count), more_than(table, count))};
}

Chance odds_at_least(const OddsTable *table, uint64_t count)
{
    return (Chance){count == 0 ? WIDE_ONE : more_than(table, count - 1), fewer_than(table, count)};
}

Chance odds_at_most(const OddsTable *table, uint64_t count)
{
    return (Chance){count >= table->moves ? WIDE_ONE : table->rows[count].at_most,
                    more_than(table, count)};
}

double odds_expected(const OddsTable *table)
{
    return (double)table->moves / UF_COUNT;
}

OddsRange odds_bulk(const OddsTable *table, double negligible)
{
    OddsRange range = {0, 0};
    while (wide_value(table->rows[range.first].at_most) < negligible)
        range.first++;
    for (range.last = range.first; wide_value(more_than(table, range.last)) >= negligible;)
        range.last++;
    return range;
}

double chance_log10(Chance chance)
{
    const double against = wide_value(chance.no);
    if (against == 0)
        return 0;
    return against < 0.5 ? log1p(-against) / log(10) : wide_log10(chance.yes);
}
