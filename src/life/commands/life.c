/* banco life: its options, and the choice between the screen, the line protocol and one board. */
#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/parse.h"
#include "cli/command.h"
#include "io/prose.h"
#include "life/commands/console.h"
#include "life/format/classics.h"
#include "life/screens/life.h"
#include "tui/app.h"

#define NOT_GIVEN UINT64_MAX

typedef struct {
    const char *file;
    bool plain;      /* the line protocol, which piped input gets without the option too */
    LifeSetup board; /* from --size, --wrap and --no-wrap */
    LifeSetup rule;  /* from --rule, which may name a board too */
    bool unbounded;
    uint32_t memory_mib;
    double percent; /* NAN without --random */
    uint64_t generations;
    Format format;
    Seed seed;
} Arguments;

static bool parse_size(const Option *option, const char *text, void *target, Error *error)
{
    (void)option;
    LifeSetup *setup = target;
    const Line folded = text_fold(text);
    const char *list = folded.text;
    Line sides[2];
    uint64_t width;
    uint64_t height;
    if (!parse_item(&list, 'x', &sides[0]) || !parse_item(&list, 'x', &sides[1]) || list ||
        !parse_whole(sides[0].text, 1, CELLS_MAX_SIDE, &width) ||
        !parse_whole(sides[1].text, 1, CELLS_MAX_SIDE, &height))
        return FAIL_USAGE(error, _("'%s' is not a size like 80x40, with sides from 1 to %d"),
                          text_fit(text, 40).text, CELLS_MAX_SIDE);
    setup->width = (int)width;
    setup->height = (int)height;
    return true;
}

static bool parse_edges(const Option *option, const char *text, void *target, Error *error)
{
    (void)text, (void)error;
    ((LifeSetup *)target)->edges = strcmp(option->name, "wrap") == 0 ? EDGES_WRAP : EDGES_HARD;
    return true;
}

static bool parse_rule(const Option *option, const char *text, void *target, Error *error)
{
    (void)option;
    return life_setup_parse(target, text, (LifeSetup){0}, error);
}

static const char *known_rule(size_t index)
{
    static const char *const rules[] = {"B3/S23", "B36/S23", "B3678/S34678", "B2/S", "B3/S12345"};
    return index < COUNT_OF(rules) ? rules[index] : NULL;
}

static const Option FILE_OPERAND = {.value = N_("FILE"),
                                    .parse = option_text,
                                    .offset = offsetof(Arguments, file),
                                    .words = classic_name};

static const Option OPTIONS[] = {
    {"plain", NULL, N_("use the line protocol, at a terminal too"), option_flag,
     .offset = offsetof(Arguments, plain)},
    {"size", N_("WxH"),
     N_("the board's width and height, up to 16384 (default: the file's; the plane for a file that "
        "names none; else 8x8)"),
     parse_size, .offset = offsetof(Arguments, board)},
    {"wrap", NULL, N_("join opposite edges, making a torus"), parse_edges,
     .offset = offsetof(Arguments, board)},
    {"no-wrap", NULL, N_("keep hard edges, even if the file names a torus"), parse_edges,
     .offset = offsetof(Arguments, board)},
    {"unbounded", NULL, N_("lift the board's edges, and run on the unbounded plane"), option_flag,
     .offset = offsetof(Arguments, unbounded)},
    {"rule", N_("RULE"),
     N_("the neighbours for a birth and for survival (default: the file's, or B3/S23)"), parse_rule,
     offsetof(Arguments, rule), .words = known_rule},
    {"random", N_("PERCENT"), N_("start with about this percentage of the cells alive"),
     option_real, offsetof(Arguments, percent), .high = 100},
    {"generations", "N", N_("advance this far before showing the board, up to 10^18"),
     option_uint64, offsetof(Arguments, generations), .high = LIFE_MAX_GENERATIONS},
    {"format", "matrix|rle|macrocell|json|svg",
     N_("print the board as matrix (0 and 1), rle or macrocell, its figures as json, or a picture "
        "as svg"),
     option_format, .offset = offsetof(Arguments, format)},
    {"memory", "MIB", N_("the most memory for a run on the plane, in MiB (default: 1024)"),
     option_uint32, offsetof(Arguments, memory_mib), .low = 16, .high = 32768},
    {0},
};

static bool is_random(const Arguments *arguments)
{
    return !isnan(arguments->percent);
}

static bool names_start(const Arguments *arguments)
{
    return arguments->file || is_random(arguments);
}

static bool check_arguments(const Arguments *arguments, Error *error)
{
    if (arguments->file && is_random(arguments))
        return FAIL_USAGE(error, _("give a file or --random, not both"));
    if (arguments->file && arguments->plain && strcmp(arguments->file, "-") == 0)
        return FAIL_USAGE(error, _("--plain reads standard input, so the pattern cannot come from "
                                   "there too"));
    if (arguments->unbounded && arguments->board.edges != EDGES_UNSAID)
        return FAIL_USAGE(error, _("--unbounded leaves no edges for --wrap or --no-wrap"));
    if (arguments->format == FORMAT_SVG && arguments->plain)
        return FAIL_USAGE(error, _("a picture shows one board, and the line protocol prints many; "
                                   "give a file, or - for standard input"));
    return true;
}

static bool make_start(Pattern *start, const Arguments *arguments, LifeSetup requested,
                       LifeDialogue *dialogue, Error *error)
{
    if (arguments->file)
        return pattern_open(start, arguments->file, requested, error);
    if (is_random(arguments)) {
        *start = pattern_random(requested, arguments->percent, option_seed(arguments->seed));
    } else if (arguments->plain) {
        *start = pattern_empty(requested);
        if (!life_dialogue_read_cells(dialogue, &start->world.cells, error)) {
            pattern_free(start);
            return false;
        }
    } else {
        *start = classic_default(requested);
    }
    return !requested.unbounded || pattern_lift(start, life_setup_memory(requested), error);
}

/* It goes by what standard input is, and not by what has arrived, which would be a race. */
static bool has_unread_input(const Arguments *arguments)
{
    struct stat input;
    struct stat file;
    if (arguments->plain || fstat(STDIN_FILENO, &input) != 0)
        return false;
    if (arguments->file && (strcmp(arguments->file, "-") == 0 ||
                            (stat(arguments->file, &file) == 0 && file.st_dev == input.st_dev &&
                             file.st_ino == input.st_ino)))
        return false;
    return S_ISFIFO(input.st_mode) || S_ISSOCK(input.st_mode) ||
           (S_ISREG(input.st_mode) && input.st_size > 0);
}

static void point_out_unread_input(const Arguments *arguments)
{
    if (has_unread_input(arguments))
        prose_paragraph(stderr, 0,
                        names_start(arguments)
                            ? _("Standard input is not read. To take numbers of generations from "
                                "it, add --plain.")
                            : _("This is the glider, not your input. To start from standard input, "
                                "add --plain for the line protocol, or give - as the file."));
}

static void print_notes(const Arguments *arguments, const Pattern *start, Format format)
{
    if (start->origin.kind == START_RANDOM && format == FORMAT_MATRIX && !arguments->seed.given)
        prose_line(stderr, line_format(_("seed %s"), figure_digits(start->origin.seed).text).text);
    if (start->origin.kind != START_RANDOM && arguments->seed.given)
        option_note_unused("seed");
    if (arguments->memory_mib > 0 && world_is_bounded(&start->world))
        option_note_unused("memory");
    if (start->note)
        prose_paragraph(stderr, 0, start->note);
}

static bool run(const void *given, App *app, Error *error)
{
    Arguments arguments = *(const Arguments *)given;
    LifeDialogue dialogue = {.at_terminal = isatty(STDIN_FILENO), .rest = ""};
    const bool piped = !dialogue.at_terminal && !app_is_running(app);
    arguments.plain |= piped && !names_start(&arguments) && arguments.generations == NOT_GIVEN;
    LifeSetup requested = life_setup_merge(arguments.board, arguments.rule);
    requested.unbounded |= arguments.unbounded;
    requested.memory_mib = arguments.memory_mib;
    Pattern start;
    if (!check_arguments(&arguments, error) ||
        !make_start(&start, &arguments, requested, &dialogue, error))
        return false;
    point_out_unread_input(&arguments);
    const uint64_t generations = arguments.generations == NOT_GIVEN ? 0 : arguments.generations;
    if (app && arguments.format == FORMAT_AUTO && !arguments.plain) {
        life_screen_open(app, &start, generations, requested, option_seed(arguments.seed));
        return true;
    }
    const Format format = arguments.format == FORMAT_AUTO ? FORMAT_MATRIX : arguments.format;
    print_notes(&arguments, &start, format);
    return life_console_run(&start, format, generations, arguments.plain ? &dialogue : NULL, error);
}

const Command LIFE_COMMAND = {
    .name = "life",
    .summary = N_("Conway's Game of Life, to draw on or to script"),
    .description = N_(
        "Conway's Game of Life. A terminal gets a board to draw on and play. FILE is a pattern "
        "(RLE, plaintext, Life 1.05 or 1.06, macrocell, row,column pairs or rows of 0 and 1, with "
        "or without gzip), or a classic such as glider, "
        "pulsar, acorn or gosper-gun. A pattern that names no board runs on the unbounded "
        "plane.\n\n"
        "Piped input gets the line protocol: row,column pairs from 0 to 7, then 8,8. That prints "
        "the board. Each number after it advances that many generations and prints the board "
        "again, and 0 stops."),
    .operand = &FILE_OPERAND,
    .groups = {{NULL, OPTIONS, 0}, {NULL, SEED_OPTIONS, offsetof(Arguments, seed)}},
    .examples =
        {
            {"banco life gosper-gun",
             N_("Watch a classic. Press space to play, and ? for the keys.")},
            {"printf '3,2\\n3,3\\n3,4\\n8,8\\n1\\n0\\n' | banco life",
             N_("Print a blinker, and its next generation.")},
            {"printf '3,2\\n3,3\\n3,4\\n8,8\\n0\\n' | banco life --plain --generations 1",
             N_("Apply the rules once before the first board, as the exercise describes.")},
            {"banco life --size 200x100 --wrap --random 35",
             N_("Watch a random start on a torus.")},
            {"banco life acorn --generations 1e9 --format json",
             N_("Print the population a billion generations on.")},
        },
    .defaults = &(const Arguments){.percent = NAN, .generations = NOT_GIVEN},
    .size = sizeof(Arguments),
    .run = run,
};
