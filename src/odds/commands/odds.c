#include "base/language.h"
#include "cli/command.h"
#include "odds/format/report.h"
#include "odds/screens/calculator.h"

typedef struct {
    OddsQuestion question;
    Format format;
} Arguments;

static const char *uf_code(size_t index)
{
    return index < UF_COUNT ? UFS[index].code : NULL;
}

static const char *uf_name(size_t index)
{
    return index < UF_COUNT ? UFS[index].name : NULL;
}

static bool parse_uf(const Option *option, const char *text, void *target, Error *error)
{
    if (uf_find(text, target))
        return true;
    const Line typed = text_fit(text, 40);
    const Suggestion codes = suggestion_from(text, option->words);
    const Suggestion names = suggestion_from(text, uf_name);
    const Line allowed = line_format(_("Give a UF's name or its code: %s"), codes.all.text);
    if (names.nearest)
        return FAIL_USAGE(error, _("unknown UF '%s'; did you mean '%s'? %s"), typed.text,
                          names.nearest, allowed.text);
    return FAIL_USAGE(error, _("unknown UF '%s'. %s"), typed.text, allowed.text);
}

static const Option OPTIONS[] = {
    {"uf", "UF", N_("the federative unit, by its code or its name (default: SP)"), parse_uf,
     offsetof(Arguments, question.uf), .words = uf_code},
    {"closings", "N", N_("turn closings, of five moves each, up to 10000 (default: 4)"),
     option_uint32, offsetof(Arguments, question.closings), .high = ODDS_MAX_CLOSINGS},
    {"at-least", "N", N_("the least number of moves in that UF (default: 2)"), option_uint64,
     offsetof(Arguments, question.at_least), .high = ODDS_MAX_AT_LEAST},
    {"format", "text|csv|json|svg", N_("print text, svg, or csv or json with every count"),
     option_format, .offset = offsetof(Arguments, format)},
    DECIMAL_COMMA_OPTION,
    {0},
};

static bool run(const void *given, App *app, Error *error)
{
    (void)error;
    const Arguments *arguments = given;
    if (arguments->format == FORMAT_AUTO && app)
        odds_calculator_open(app, &arguments->question);
    else
        odds_report_print(stdout, arguments->format, &arguments->question);
    return true;
}

const Command ODDS_COMMAND = {
    .name = "odds",
    .summary = N_("the chance that opponents' moves meet in one state"),
    .description =
        N_("In the fictional game República em Disputa, five opponents each draw one of Brazil's "
           "27 federative units (UFs) at every turn closing. This gives the exact chance that at "
           "least so many of those moves land on one UF, and the chance of every count."),
    .groups = {{NULL, OPTIONS, 0}},
    .examples = {{"banco odds", N_("Change the three inputs and watch the answer follow.")},
                 {"banco odds --uf bahia --closings 10 --at-least 3 --format text",
                  N_("Print one answer, with its distribution.")},
                 {"banco odds --closings 200 --format csv > odds.csv",
                  N_("Save the chance of every count.")}},
    .defaults = &(const Arguments){.question = {UF_SAO_PAULO, .closings = 4, .at_least = 2}},
    .size = sizeof(Arguments),
    .run = run,
};
