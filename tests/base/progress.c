/* Progress that nests. */
#include "base/progress.h"

#include "support/test.h"

static void note(void *context, uint64_t done, uint64_t total)
{
    uint64_t *heard = context;
    heard[0] = done;
    heard[1] = total;
}

TEST(a_stage_of_a_stage_reports_its_place_in_the_whole)
{
    uint64_t heard[2];
    Progress whole = {.listen = note, .context = heard};
    progress_report(whole, 3, 7);
    ck_assert(heard[0] == 3 && heard[1] == 7);

    progress_report(progress_stage(&whole, 0.2), 1, 2);
    ck_assert(heard[0] == 100000 && heard[1] == 1000000);
    Progress second = progress_stage(&whole, 0.6);
    progress_report(progress_stage(&second, 0.5), 9, 4);
    ck_assert_uint_eq(heard[0], 400000);
    progress_report(progress_stage(&second, 1), 1, 4);
    ck_assert_uint_eq(heard[0], 450000);
    progress_report(progress_stage(&second, 1), 1, 4);
    ck_assert_uint_eq(heard[0], 450000);
}
