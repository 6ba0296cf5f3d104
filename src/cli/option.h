/* Options as tables. One table gives a command its parsing, its --help and its completion. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"
#include "base/suggest.h"
#include "io/data.h"

typedef struct Option Option;

/* Stores what `text` means in `target`. A message need not name the option; the caller adds it. */
typedef bool OptionParser(const Option *option, const char *text, void *target, Error *error);

/* A table of these ends with an entry that has no name. */
struct Option {
    const char *name;  /* without its dashes */
    const char *value; /* N_("FILE"), for --help; NULL if it takes none */
    const char *help;  /* N_() */
    OptionParser *parse;
    size_t offset;           /* of the target, within the group's struct */
    uint64_t low, high;      /* the range of a number */
    WordList *words;         /* values for the shell to complete */
    Line (*help_list)(void); /* fills a %s in `help`, for a list that comes from a table */
    /* N_(), with a %s: the error when a file is given bare, as it was probably meant for this. */
    const char *stray_file;
    const char *label; /* N_(), a word or two for its row in a form; else its name serves */
};

/* A table, and where its struct lies within the command's arguments. */
typedef struct {
    const char *title; /* N_(), or NULL to go on under the previous title */
    const Option *options;
    size_t offset;
} OptionGroup;

OptionParser option_flag;   /* bool */
OptionParser option_text;   /* const char * */
OptionParser option_uint32; /* from `low` to `high` */
OptionParser option_uint64; /* from `low` to `high` */
OptionParser option_real;   /* double, from `low` to `high` */
OptionParser option_format; /* Format: one of those that `value` lists, as in text|json */

enum { MOST_OPERANDS = 4096 };
typedef struct {
    const char *words[MOST_OPERANDS];
    size_t count;
} Operands;
/* For an operand that may be repeated, up to `high` times. */
OptionParser option_operands;

/* In the user's language, with any list filled in. */
Line option_help(const Option *option);

/* The value at `index` among those that an option is known to take; NULL past the last. */
const char *option_word(const Option *option, size_t index);

/* For parsers of a value with parts; `what` names the part in the message. */
bool option_read_whole(const char *what, const char *text, uint64_t low, uint64_t high,
                       uint64_t *value, Error *error);
bool option_read_word(const char *text, WordList *words, size_t *index, Error *error);
/* Always false: the usage error for a word that is none of those offered. */
bool option_refuse_word(const Suggestion *suggestion, Error *error);

/* Says that an option has no effect, where refusing it would break scripts that pass it. */
void option_note_unused(const char *name);

/* --seed, for a Seed. */
typedef struct {
    bool given;
    uint64_t value;
} Seed;
extern const Option SEED_OPTIONS[];
/* The given seed, or else a fresh one. */
uint64_t option_seed(Seed seed);

/* --threads, for a uint32_t that stays 0 for every core. */
extern const Option THREADS_OPTIONS[];

/* --decimal-comma, which follows --format in the table of every command that writes CSV. It holds
 * for the whole of command_run(), so a command need do nothing about it. */
OptionParser option_decimal_comma;

#define DECIMAL_COMMA_OPTION                                                                       \
    {                                                                                              \
        "decimal-comma", NULL,                                                                     \
            N_("write CSV with semicolons and decimal commas, for a Brazilian spreadsheet"),       \
            .parse = option_decimal_comma                                                          \
    }
