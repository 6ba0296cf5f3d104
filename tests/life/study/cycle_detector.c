/* Noticing that a run repeats. */
#include "life/study/cycle_detector.h"

#include "support/test.h"

/* The later starts come after the samples were thinned out once, and twice. */
static const uint64_t STARTS[] = {12, CYCLE_SAMPLES + 5000, 2 * CYCLE_SAMPLES + 5000};

TEST_EACH(a_cycle_is_found_with_its_start_and_period, STARTS)
{
    enum { PERIOD = 1000 };
    const uint64_t start = STARTS[_i];
    Cells cells = cells_new(CELLS_PER_WORD, 1, false);
    CycleDetector detector = cycle_detector_new(LIFE_CONWAY);
    for (uint64_t generation = 0; generation <= start + PERIOD; generation++) {
        cells.words[0] = 1 + (generation < start + PERIOD ? generation : start);
        cycle_detector_record(&detector, &cells);
    }
    ck_assert_uint_eq(detector.since, start);
    ck_assert_uint_eq(detector.period, PERIOD);
    ck_assert_uint_eq(cycle_detector_fold(&detector, start + 7007), start + 7);
    cycle_detector_free(&detector);
    cells_free(&cells);
}
