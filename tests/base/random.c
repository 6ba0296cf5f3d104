/* The generators, against their published values. */
#include "base/random.h"
#include "support/test.h"

/* The known-answer vectors that Random123 publishes for Philox4x32-10. */
TEST(philox_gives_its_published_vectors)
{
    const RandomKeys zeros = random_keys(0, 0, 0);
    ck_assert(zeros.first == 0xe169c58d6627e8d5 && zeros.second == 0x9b00dbd8bc57ac4c);
    const RandomKeys ones = random_keys(UINT64_MAX, UINT64_MAX, UINT64_MAX);
    ck_assert(ones.first == 0x41c83b0e408f276d && ones.second == 0x6d5451fda20bc7c6);
    const RandomKeys pi = random_keys(0x299f31d0a4093822, 0x85a308d3243f6a88, 0x0370734413198a2e);
    ck_assert(pi.first == 0x94fdccebd16cfe09 && pi.second == 0x24126ea15001e420);
}

TEST(splitmix_gives_its_published_outputs)
{
    static const uint64_t outputs[] = {6457827717110365317U, 3203168211198807973U,
                                       9817491932198370423U, 4593380528125082431U,
                                       16408922859458223821U};
    Random random = {.key = 1234567};
    for (size_t i = 0; i < COUNT_OF(outputs); i++)
        ck_assert_uint_eq(random_next(&random), outputs[i]);
}
