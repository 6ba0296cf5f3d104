#include "life/model/population.h"

#include <string.h>

/* Long division, 32 bits at a time. Returns the remainder. */
static unsigned divide_by_ten(Population *number)
{
    const uint64_t middle = (number->high % 10) << 32 | number->low >> 32;
    const uint64_t last = (middle % 10) << 32 | (number->low & UINT32_MAX);
    *number = (Population){number->high / 10, (middle / 10) << 32 | last / 10};
    return (unsigned)(last % 10);
}

Figure population_digits(Population population)
{
    Figure figure = {""};
    char *first = figure.text + sizeof figure.text - 1;
    do
        *--first = (char)('0' + divide_by_ten(&population));
    while (population_exceeds(population, 0));
    memmove(figure.text, first, strlen(first) + 1);
    return figure;
}

Figure population_figure(Population population)
{
    return population.high > 0 ? figure_significant(population_approximate(population), 6)
                               : figure_count(population.low);
}
