/* A command: what it is called, what it takes and what it does. */
#pragma once

#include "cli/option.h"

typedef struct App App;

typedef struct {
    const char *command; /* as typed */
    const char *purpose; /* N_() */
} Example;

typedef struct {
    const char *name;
    const char *summary;           /* N_(), one short line */
    const char *description;       /* N_(), for its own --help */
    const char *(*appendix)(void); /* lines of --help that follow it, unwrapped; may be NULL */
    const Option *operand;         /* for the arguments that are no options, or NULL */
    bool starts_afresh;            /* it does not start from the app's settings */
    bool only_prints;              /* it has no screen */
    OptionGroup groups[10];        /* up to the first without options */
    Example examples[5];           /* up to the first without a command */
    const void *defaults;          /* a struct of arguments before any option is applied */
    size_t size;                   /* of that struct */
    /* Prints its result, or else opens a screen in `app` and returns. That is NULL where there is
     * no terminal. */
    bool (*run)(const void *arguments, App *app, Error *error);
} Command;

/* What people come to do, over `first` and the commands after it in --help. */
typedef struct {
    const Command *first;
    const char *text; /* N_() */
} CommandHeading;

/* A line of the menu. One with no name is a gap. */
typedef struct {
    const char *name; /* of a command, or "open" */
    const char *text; /* N_(): what people come to do, in their words */
} MenuEntry;

/* src/commands.c defines what follows. The lists are in the order of --help, and end with zeros. */
extern const Command *const COMMANDS[];
extern const CommandHeading COMMAND_HEADINGS[];
extern const char PROGRAM_DESCRIPTION[]; /* N_() */
extern const Example PROGRAM_EXAMPLES[4];
/* What runs when no command is named. */
const Command *commands_implied(char *const *words, bool on_terminal);
extern const MenuEntry MENU[];
extern const size_t MENU_LENGTH;
extern const char MENU_ABOUT[];   /* N_(), for its help */
extern const char MENU_EXAMPLE[]; /* a command with an option, as it would be typed there */
/* Makes the struct of an option group start from the app's settings, if it is one that carries. */
void commands_carry(const App *app, const Option *group, void *target);
/* Those settings, in a few paragraphs. */
Line commands_settings(const App *app);

/* NULL if there is no such command. */
const Command *command_find(const char *name);
/* NULL if the command has no such option; `*offset` is that of its target in the arguments. */
const Option *command_find_option(const Command *command, const char *name, size_t *offset);
/* Applies `words`, which end with NULL, to a copy of the defaults, and runs the command. */
bool command_run(const Command *command, char *const *words, App *app, Error *error);

/* NOLINTBEGIN(bugprone-macro-parentheses): `group` is declared here */
#define FOR_EACH_GROUP(group, command)                                                             \
    for (const OptionGroup *group = (command)->groups;                                             \
         (group) < (command)->groups + COUNT_OF((command)->groups) && (group)->options; (group)++)
/* NOLINTEND(bugprone-macro-parentheses) */
