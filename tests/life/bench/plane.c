/* banco life on the plane, beside Golly's bgolly where that is installed. Both run as programs, and
 * are timed by the processor time that they use. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/text.h"
#include "bench/bench.h"

enum { REPEATS = 3 };

typedef struct {
    const char *name;
    const char *start; /* arguments that make banco print the pattern */
    const char *generations;
    bool needs_golly;
    bool suits_quicklife; /* which would take days over the others */
} Race;

static const Race RACES[] = {
    {"512x512 soup", "--size 512x512 --random 50 --seed 1 --unbounded --format rle", "20000", false,
     true},
    {"acorn", "acorn --format rle", "1073741824", false, false},
    {"Gosper's gun", "gosper-gun --format rle", "1099511627776", false, false},
    {"metapixel galaxy",
     "/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz --format macrocell", "1048576",
     true, false},
};

static double children_seconds(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/* The best time of a command, and the number that follows `label` on the last line it prints. */
static double time_command(const char *command, const char *label, Line *population)
{
    double best = INFINITY;
    Line last = {""};
    for (int i = 0; i < REPEATS; i++) {
        const double before = children_seconds();
        FILE *output = popen(command, "r");
        if (!output)
            abort();
        while (fgets(last.text, sizeof last.text, output))
            continue;
        pclose(output);
        best = fmin(best, children_seconds() - before);
    }
    const char *found = strstr(last.text, label);
    *population = (Line){""};
    for (found = found ? found + strlen(label) : ""; *found && strchr("0123456789,", *found);
         found++)
        if (*found != ',')
            line_append(population, "%c", *found);
    return best;
}

/* Prints a row, and returns whether the programs agree. */
static bool run_race(const Race *race, const char *file, bool has_golly)
{
    const char *banco = "exec '" BUILD_DIR "/banco' life </dev/null";
    if (system(line_format("%s %s >%s", banco, race->start, file).text) != 0)
        return false;
    Line ours;
    const double time = time_command(
        line_format("%s %s --generations %s --format json", banco, file, race->generations).text,
        "\"population\": ", &ours);
    printf("%-17s %14s %13s %8.3f s", race->name, race->generations, ours.text, time);
    bool agreed = ours.text[0] != '\0';
    double best = INFINITY;
    for (int quick = 0; has_golly && quick <= race->suits_quicklife; quick++) {
        Line theirs;
        const Line command =
            line_format("exec bgolly -a %s -m %s -i %s %s", quick ? "QuickLife" : "HashLife",
                        race->generations, race->generations, file);
        best = fmin(best, time_command(command.text, ": ", &theirs));
        agreed &= strcmp(ours.text, theirs.text) == 0;
    }
    if (has_golly)
        printf(" %8.3f s %6.2f", best, time / best);
    putchar('\n');
    return agreed;
}

BENCH(plane)
{
    char file[] = "/tmp/banco-bench-XXXXXX";
    const int descriptor = mkstemp(file);
    if (descriptor < 0)
        return false;
    close(descriptor);
    const bool has_golly =
        system("command -v bgolly >/dev/null && test -d /usr/share/golly/Patterns") == 0;
    printf("%-17s %14s %13s %10s %s\n", "pattern", "generation", "population", "banco",
           has_golly ? "    bgolly  ratio" : "(install Golly to compare)");
    bool agreed = true;
    for (size_t i = 0; i < COUNT_OF(RACES); i++)
        if (has_golly || !RACES[i].needs_golly)
            agreed &= run_race(&RACES[i], file, has_golly);
    unlink(file);
    return agreed;
}
