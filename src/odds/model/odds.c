#include "odds/model/odds.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

OddsTable odds_table_new(uint32_t closings)
{
    const uint32_t moves = ODDS_OPPONENTS * closings;
    OddsRow *rows = memory_new((size_t)moves + 1, sizeof *rows);
    ExtendedFloat none = EXTENDED_ONE;
    for (uint32_t move = 0; move < moves; move++)
        none = extended_scaled(none, UF_COUNT - 1, UF_COUNT);
    rows[0].exactly = rows[0].at_most = none;
    for (uint32_t count = 1; count <= moves; count++) {
        const OddsRow *before = &rows[count - 1];
        rows[count].exactly =
            extended_scaled(before->exactly, moves - count + 1, count * (UF_COUNT - 1));
        rows[count].at_most = extended_sum(before->at_most, rows[count].exactly);
    }
    /* Each tail is a sum of its own terms; one minus the other would cancel. */
    rows[moves].at_least = rows[moves].exactly;
    for (uint32_t count = moves; count-- > 0;)
        rows[count].at_least = extended_sum(rows[count + 1].at_least, rows[count].exactly);
    return (OddsTable){moves, rows};
}

void odds_table_free(OddsTable *table)
{
    free(table->rows);
    table->rows = NULL;
}

static ExtendedFloat fewer_than(const OddsTable *table, uint64_t count)
{
    if (count > table->moves)
        return EXTENDED_ONE;
    return count == 0 ? (ExtendedFloat){0} : table->rows[count - 1].at_most;
}

static ExtendedFloat more_than(const OddsTable *table, uint64_t count)
{
    return count >= table->moves ? (ExtendedFloat){0} : table->rows[count + 1].at_least;
}

Probability odds_exactly(const OddsTable *table, uint64_t count)
{
    return (Probability){count > table->moves ? (ExtendedFloat){0} : table->rows[count].exactly,
                         extended_sum(fewer_than(table, count), more_than(table, count))};
}

Probability odds_at_least(const OddsTable *table, uint64_t count)
{
    return (Probability){count == 0 ? EXTENDED_ONE : more_than(table, count - 1),
                         fewer_than(table, count)};
}

Probability odds_at_most(const OddsTable *table, uint64_t count)
{
    return (Probability){count >= table->moves ? EXTENDED_ONE : table->rows[count].at_most,
                         more_than(table, count)};
}

double odds_expected(const OddsTable *table)
{
    return (double)table->moves / UF_COUNT;
}

OddsRange odds_bulk(const OddsTable *table, double negligible)
{
    OddsRange range = {0, 0};
    while (extended_value(table->rows[range.first].at_most) < negligible)
        range.first++;
    for (range.last = range.first; extended_value(more_than(table, range.last)) >= negligible;)
        range.last++;
    return range;
}

double probability_log10(Probability chance)
{
    const double against = extended_value(chance.no);
    if (against == 0)
        return 0;
    return against < 0.5 ? log1p(-against) / log(10) : extended_log10(chance.yes);
}
