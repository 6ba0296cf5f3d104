#include "cli/vary.h"

#include <math.h>

#include "base/language.h"
#include "base/parse.h"

enum { LONGEST_STEP = 1000000000 };

bool vary_has_room(size_t given, Error *error)
{
    return given < MOST_DIRECTIONS ||
           FAIL_USAGE(error, _("at most two things can vary at once, and this is a third"));
}

bool vary_read_name(const char *text, WordList *english, WordList *portuguese, size_t *index,
                    Error *error)
{
    if (option_read_word(text, portuguese, index, error) ||
        option_read_word(text, english, index, error))
        return true;
    Suggestion suggestion = suggestion_from(text, english);
    for (size_t i = 0; portuguese(i); i++)
        suggestion_offer(&suggestion, portuguese(i));
    return suggestion.nearest && option_refuse_word(&suggestion, error);
}

/* Gives the number in millionths. */
static bool read_part(const char *what, const char *text, VaryLimits limits, uint64_t *value,
                      Error *error)
{
    if (!limits.fractional) {
        const bool read = option_read_whole(what, text, limits.low, limits.high, value, error);
        *value = read ? *value * STEPS_UNIT : 0;
        return read;
    }
    double real;
    if (!option_real(&(const Option){.low = limits.low, .high = limits.high}, text, &real, error))
        return FAIL_USAGE(error, "%s: %s", what, error->message.text);
    *value = (uint64_t)llround(real * STEPS_UNIT);
    return (double)*value / STEPS_UNIT == real ||
           FAIL_USAGE(error, _("%s: '%s' has more than six decimals"), what,
                      text_fit(text, 40).text);
}

bool vary_read_steps(const char *text, VaryLimits limits, Steps *steps, Error *error)
{
    Line parts[3];
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!parse_item(&text, ':', &parts[i]) || (i == 2 && text))
            return FAIL_USAGE(error, _("expected %s=FROM:TO:STEP, such as %s=%s"), limits.name,
                              limits.name, limits.fractional ? "0:1:0.25" : "20:100:10");
    const VaryLimits any_step = {
        .low = !limits.fractional, .high = LONGEST_STEP, .fractional = limits.fractional};
    uint64_t to;
    if (!read_part(_("FROM"), parts[0].text, limits, &steps->from, error))
        return false;
    limits.low = steps->from / STEPS_UNIT;
    if (!read_part(_("TO"), parts[1].text, limits, &to, error) ||
        !read_part(_("STEP"), parts[2].text, any_step, &steps->step, error))
        return false;
    if (to < steps->from)
        return FAIL_USAGE(error, _("TO is below FROM; the values go upwards"));
    if (steps->step == 0)
        return FAIL_USAGE(error, _("STEP must be above 0"));
    steps->count = (size_t)((to - steps->from) / steps->step + 1);
    return steps->count <= MOST_STEPS ||
           FAIL_USAGE(error, _("that makes %zu values, and the limit is %d; use a larger step"),
                      steps->count, MOST_STEPS);
}

bool vary_refuse_twice(const char *name, Error *error)
{
    return FAIL_USAGE(error, _("--vary %s is given twice; a grid needs two different things"),
                      name);
}

bool vary_check_size(size_t down, size_t across, Error *error)
{
    return down * across <= MOST_SWEEP_CELLS ||
           FAIL_USAGE(error,
                      _("%zu by %zu values make %zu cells, and the limit is %d; use larger steps"),
                      down, across, down * across, MOST_SWEEP_CELLS);
}
