#include "base/memory.h"

#include <stdlib.h>

#include "support/test.h"

TEST(an_array_keeps_its_items_as_it_grows_and_is_cut)
{
    size_t *squares = NULL, count = 0;
    static const size_t cuts[] = {0, 700, 512, 3, 0};
    for (size_t cut = 0; cut < COUNT_OF(cuts); cut++) {
        for (count = cuts[cut]; count < 1500;)
            APPEND(squares, count, count * count);
        for (size_t i = 0; i < count; i++)
            ck_assert_uint_eq(squares[i], i * i);
    }
    free(squares);
}
