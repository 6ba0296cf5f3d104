#include "cli/option.h"

#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/parallel.h"
#include "base/parse.h"
#include "base/random.h"
#include "io/csv_writer.h"
#include "io/prose.h"

static const char *const FORMAT_NAMES[] = {
    [FORMAT_TEXT] = "text", [FORMAT_JSON] = "json",           [FORMAT_JSONL] = "jsonl",
    [FORMAT_CSV] = "csv",   [FORMAT_MATRIX] = "matrix",       [FORMAT_RLE] = "rle",
    [FORMAT_SVG] = "svg",   [FORMAT_MACROCELL] = "macrocell",
};

bool option_flag(const Option *option, const char *text, void *target, Error *error)
{
    (void)option, (void)text, (void)error;
    *(bool *)target = true;
    return true;
}

bool option_text(const Option *option, const char *text, void *target, Error *error)
{
    (void)option;
    *(const char **)target = text;
    return *text || FAIL_USAGE(error, _("the value is empty"));
}

bool option_operands(const Option *option, const char *text, void *target, Error *error)
{
    Operands *operands = target;
    if (operands->count == option->high)
        return FAIL_USAGE(error, _("at most %s %s arguments can be given at a time"),
                          figure_digits(option->high).text, _(option->value));
    operands->words[operands->count++] = text;
    return true;
}

bool option_uint64(const Option *option, const char *text, void *target, Error *error)
{
    if (parse_count(text, option->low, option->high, target))
        return true;
    return FAIL_USAGE(error, _("'%s' is not a whole number from %s to %s"), text_fit(text, 40).text,
                      figure_digits(option->low).text, figure_digits(option->high).text);
}

bool option_read_whole(const char *what, const char *text, uint64_t low, uint64_t high,
                       uint64_t *value, Error *error)
{
    return option_uint64(&(const Option){.low = low, .high = high}, text, value, error) ||
           FAIL_USAGE(error, "%s: %s", what, error->message.text);
}

bool option_uint32(const Option *option, const char *text, void *target, Error *error)
{
    uint64_t value;
    if (!option_uint64(option, text, &value, error))
        return false;
    *(uint32_t *)target = (uint32_t)value;
    return true;
}

bool option_real(const Option *option, const char *text, void *target, Error *error)
{
    if (parse_real(text, (double)option->low, (double)option->high, target))
        return true;
    return FAIL_USAGE(error, _("'%s' is not a number from %s to %s"), text_fit(text, 40).text,
                      figure_digits(option->low).text, figure_digits(option->high).text);
}

bool option_refuse_word(const Suggestion *suggestion, Error *error)
{
    const Line typed = text_fit(suggestion->typed, 40);
    suggestion_complain(suggestion, error, line_format(_("unknown value '%s'"), typed.text).text);
    return false;
}

bool option_read_word(const char *text, WordList *words, size_t *index, Error *error)
{
    for (*index = 0; words(*index); ++*index)
        if (strcmp(text_fold(text).text, text_fold(words(*index)).text) == 0)
            return true;
    const Suggestion suggestion = suggestion_from(text, words);
    return option_refuse_word(&suggestion, error);
}

static bool offers_format(const Option *option, Format format)
{
    return strstr(line_format("|%s|", option->value).text,
                  line_format("|%s|", FORMAT_NAMES[format]).text) != NULL;
}

bool option_format(const Option *option, const char *text, void *target, Error *error)
{
    Suggestion suggestion = {.typed = text};
    for (Format format = FORMAT_TEXT; format < COUNT_OF(FORMAT_NAMES); format++) {
        if (!offers_format(option, format))
            continue;
        if (strcmp(text_fold(text).text, FORMAT_NAMES[format]) == 0) {
            *(Format *)target = format;
            return true;
        }
        suggestion_offer(&suggestion, FORMAT_NAMES[format]);
    }
    return option_refuse_word(&suggestion, error);
}

Line option_help(const Option *option)
{
    return option->help_list ? line_format(_(option->help), option->help_list().text)
                             : line_format("%s", _(option->help));
}

const char *option_word(const Option *option, size_t index)
{
    if (option->parse != option_format)
        return option->words ? option->words(index) : NULL;
    for (Format format = FORMAT_TEXT; format < COUNT_OF(FORMAT_NAMES); format++)
        if (offers_format(option, format) && index-- == 0)
            return FORMAT_NAMES[format];
    return NULL;
}

void option_note_unused(const char *name)
{
    prose_complain(line_format(_("--%s changes nothing here"), name).text);
}

static bool parse_seed(const Option *option, const char *text, void *target, Error *error)
{
    Seed *seed = target;
    seed->given = true;
    return option_uint64(option, text, &seed->value, error);
}

const Option SEED_OPTIONS[] = {
    {"seed", "N", N_("the same seed gives the same result (default: a fresh one)"), parse_seed,
     .high = UINT64_MAX, .label = N_("seed")},
    {0},
};

uint64_t option_seed(Seed seed)
{
    return seed.given ? seed.value : random_fresh_seed();
}

const Option THREADS_OPTIONS[] = {
    {"threads", "N", N_("threads to use; the result is the same (default: every core)"),
     option_uint32, .low = 1, .high = MAX_THREADS},
    {0},
};

bool option_decimal_comma(const Option *option, const char *text, void *target, Error *error)
{
    (void)option, (void)text, (void)target, (void)error;
    csv_use_decimal_comma(true);
    return true;
}
