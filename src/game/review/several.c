#include "game/review/several.h"

#include <stdlib.h>

#include "base/memory.h"

Reviews *reviews_run(const ReviewJob *jobs, size_t count, Workers workers, Progress progress)
{
    Reviews *all = memory_new(1, sizeof *all);
    all->grades = memory_new(count * MOST_GRADED, sizeof *all->grades);
    all->of_one_player = all->complete = true;
    for (size_t i = 0; i < count && all->complete; i++) {
        ReviewJob job = jobs[i];
        job.progress = progress_stage(&progress, (double)(i + 1) / (double)count);
        Review *review = review_run(&job, workers);
        all->reviews[all->count++] = review;
        for (size_t j = 0; j < review->grade_count; j++)
            all->grades[all->grade_count++] = review->grades[j];
        all->of_one_player &= review->subject != NOBODY;
        all->complete = review->complete;
    }
    grades_sort(all->grades, all->grade_count);
    if (all->of_one_player && all->complete)
        all->habit = habit_find(all->grades, all->grade_count);
    return all;
}

void reviews_free(Reviews *all)
{
    if (!all)
        return;
    for (size_t i = 0; i < all->count; i++)
        review_free(all->reviews[i]);
    free(all->grades);
    free(all);
}
