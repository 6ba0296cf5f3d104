#include "life/study/history.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"

static void thin_out(Chronicle *chronicle)
{
    for (size_t i = 0; i < chronicle->checkpoint_count; i++) {
        if (i % 2 == 0)
            chronicle->checkpoints[i / 2] = chronicle->checkpoints[i];
        else
            cells_free(&chronicle->checkpoints[i]);
    }
    chronicle->checkpoint_count /= 2;
    chronicle->spacing *= 2;
}

/* For a generation that is reached for the first time. */
static void record(Chronicle *chronicle, uint64_t generation)
{
    life_survey_record(&chronicle->survey, &chronicle->evolution.now);
    if (generation % chronicle->spacing != 0)
        return;
    if (chronicle->checkpoint_count == chronicle->checkpoint_room)
        thin_out(chronicle);
    chronicle->checkpoints[chronicle->checkpoint_count++] = cells_copy(&chronicle->evolution.now);
}

Chronicle chronicle_new(Cells start, LifeRule rule)
{
    const size_t fitting = CHRONICLE_BYTES / (cells_word_count(&start) * sizeof *start.words);
    /* Even, so that the generation which finds them full is one to keep. */
    const size_t room = CLAMP(fitting / 2 * 2, 2, CHRONICLE_CHECKPOINTS);
    Chronicle chronicle = {.evolution = evolution_new(start, rule),
                           .survey = life_survey_new(rule),
                           .checkpoints = memory_new(room, sizeof(Cells)),
                           .checkpoint_room = room,
                           .spacing = 1};
    record(&chronicle, 0);
    return chronicle;
}

void chronicle_free(Chronicle *chronicle)
{
    for (size_t i = 0; i < chronicle->checkpoint_count; i++)
        cells_free(&chronicle->checkpoints[i]);
    free(chronicle->checkpoints);
    life_survey_free(&chronicle->survey);
    evolution_free(&chronicle->evolution);
}

/* The steps forward between two folded generations, round the cycle if need be. */
static uint64_t distance(const LifeSurvey *survey, uint64_t from, uint64_t to)
{
    if (to >= from)
        return to - from;
    return survey->period > 0 && to > survey->since ? to + survey->period - from : UINT64_MAX;
}

/* Strictly before, where there is one, so that a step leaves the previous generation in sight. */
static size_t checkpoint_before(const Chronicle *chronicle, uint64_t generation)
{
    const uint64_t index = (MAX(generation, 1) - 1) / chronicle->spacing;
    return (size_t)MIN(index, chronicle->checkpoint_count - 1);
}

void chronicle_approach(Chronicle *chronicle, uint64_t target)
{
    const LifeSurvey *survey = &chronicle->survey;
    const uint64_t goal = life_survey_fold(survey, target);
    uint64_t at = life_survey_fold(survey, chronicle->generation);
    uint64_t ahead = distance(survey, at, goal);
    const size_t checkpoint = checkpoint_before(chronicle, goal);
    if (goal - checkpoint * chronicle->spacing < ahead) {
        evolution_load(&chronicle->evolution, &chronicle->checkpoints[checkpoint]);
        at = checkpoint * chronicle->spacing;
        ahead = goal - at;
    }
    if (ahead > 0) {
        evolution_step(&chronicle->evolution);
        ahead--;
        if (++at == survey->recorded && survey->period == 0)
            record(chronicle, at);
    }
    /* Within the cycle these cells are those of many generations: count from the target. */
    const bool cycling = survey->period > 0 && at > survey->since && target > survey->since + ahead;
    chronicle->generation = cycling ? target - ahead : at;
}

uint64_t chronicle_population(const Chronicle *chronicle)
{
    const LifeSurvey *survey = &chronicle->survey;
    const bool sampled = survey->spacing == 1 || chronicle->generation + 1 == survey->recorded;
    return sampled ? life_survey_population(survey, chronicle->generation)
                   : cells_population(&chronicle->evolution.now);
}

Fate chronicle_fate(const Chronicle *chronicle)
{
    const LifeSurvey *survey = &chronicle->survey;
    if (survey->period == 0 || chronicle->generation < survey->noticed)
        return FATE_OPEN;
    if (survey->period > 1)
        return FATE_REPEATING;
    return survey->last.population == 0 ? FATE_DEAD : FATE_STILL;
}
