#include "life/study/cycle_detector.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/random.h"

enum { SLOTS = 2 * SURVEY_SAMPLES };

LifeSurvey life_survey_new(LifeRule rule)
{
    return (LifeSurvey){.rule = rule,
                        .samples = memory_new(SURVEY_SAMPLES, sizeof(SurveySample)),
                        .spacing = 1,
                        .slots = memory_new(SLOTS, sizeof(uint16_t))};
}

void life_survey_free(LifeSurvey *survey)
{
    free(survey->samples);
    free(survey->slots);
}

static SurveySample sample_of(const Cells *cells)
{
    SurveySample sample = {.population = cells_population(cells)};
    for (size_t i = 0; i < cells_word_count(cells); i++)
        if (cells->words[i])
            sample.fingerprint += random_at(cells->words[i], i);
    return sample;
}

static bool same(SurveySample a, SurveySample b)
{
    return a.fingerprint == b.fingerprint && a.population == b.population;
}

/* The slot that holds this sample, or else the free one where it belongs. */
static uint16_t *slot_of(const LifeSurvey *survey, SurveySample sample)
{
    size_t slot = sample.fingerprint % SLOTS;
    while (survey->slots[slot] && !same(survey->samples[survey->slots[slot] - 1], sample))
        slot = (slot + 1) % SLOTS;
    return &survey->slots[slot];
}

static void keep(LifeSurvey *survey, SurveySample sample)
{
    survey->samples[survey->sample_count++] = sample;
    *slot_of(survey, sample) = (uint16_t)survey->sample_count;
}

static void thin_out(LifeSurvey *survey)
{
    memset(survey->slots, 0, SLOTS * sizeof *survey->slots);
    survey->sample_count = 0;
    survey->spacing *= 2;
    for (size_t i = 0; i < SURVEY_SAMPLES; i += 2)
        keep(survey, survey->samples[i]);
}

static void conclude(LifeSurvey *survey, uint64_t since, uint64_t generation)
{
    survey->since = since;
    survey->noticed = generation;
    survey->period = MAX(generation - since, 1);
}

void life_survey_record(LifeSurvey *survey, const Cells *cells)
{
    const uint64_t generation = survey->recorded++;
    const SurveySample sample = sample_of(cells);
    const uint16_t earlier = *slot_of(survey, sample);
    if (sample.population == 0 && !life_rule_gives(survey->rule, false, 0))
        conclude(survey, generation, generation);
    else if (generation > 0 && same(sample, survey->last))
        conclude(survey, generation - 1, generation);
    else if (earlier)
        conclude(survey, (earlier - 1U) * survey->spacing, generation);
    survey->last = sample;
    if (survey->period > 0 || generation % survey->spacing != 0)
        return;
    if (survey->sample_count == SURVEY_SAMPLES)
        thin_out(survey);
    keep(survey, sample);
}

uint64_t life_survey_fold(const LifeSurvey *survey, uint64_t generation)
{
    if (survey->period == 0 || generation <= survey->since)
        return generation;
    return survey->since + 1 + (generation - survey->since - 1) % survey->period;
}

uint64_t life_survey_population(const LifeSurvey *survey, uint64_t generation)
{
    const uint64_t folded = life_survey_fold(survey, generation);
    if (folded + 1 >= survey->recorded)
        return survey->last.population;
    return survey->samples[folded / survey->spacing].population;
}
