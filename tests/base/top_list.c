/* The best few of many. */
#include "base/top_list.h"
#include "base/macros.h"
#include "support/test.h"

typedef struct {
    int score, arrival;
} Entry;

static bool scores_better(const void *item, const void *other, const void *context)
{
    const int sign = *(const int *)context;
    return sign * ((const Entry *)item)->score > sign * ((const Entry *)other)->score;
}

/* How many entries should stand before `entry`. */
static size_t rank_of(Entry entry, const Entry *all, size_t count, int sign)
{
    size_t rank = 0;
    for (size_t i = 0; i < count; i++)
        rank += all[i].score == entry.score ? all[i].arrival < entry.arrival
                                            : sign * all[i].score > sign * entry.score;
    return rank;
}

static void check_list(size_t capacity, int sign)
{
    Entry all[60];
    Entry kept[8] = {0};
    const TopList list = {kept, capacity, sizeof *kept, scores_better, &sign};
    size_t count = 0;
    for (size_t seen = 0; seen < COUNT_OF(all); seen++) {
        all[seen] = (Entry){(int)((seen * seen + 5) % 23), (int)seen + 1};
        count = top_list_offer(&list, count, &all[seen]);
        ck_assert_uint_eq(count, MIN(seen + 1, capacity));
        for (size_t place = 0; place < count; place++)
            ck_assert_uint_eq(rank_of(kept[place], all, seen + 1, sign), place);
    }
    ck_assert_int_eq(kept[capacity].arrival, 0);
}

TEST(the_best_are_kept_in_order_and_the_earlier_of_equals_first)
{
    for (size_t capacity = 0; capacity < 8; capacity++) {
        check_list(capacity, 1);
        check_list(capacity, -1);
    }
}
