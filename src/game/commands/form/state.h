/* What the parts of the form share. */
#pragma once

#include "base/task.h"
#include "base/undo.h"
#include "cli/command.h"
#include "game/display/roster.h"
#include "game/display/screen/ring.h"
#include "game/play/tally.h"
#include "tui/scroll.h"

enum {
    /* What is done to a row. */
    FORM_PREVIOUS = ACTION_AFTER_RING,
    FORM_NEXT,
    FORM_LESS,
    FORM_MORE,
    FORM_PRESS,
    FORM_REMOVE,
    /* The same, once the screen has asked for a text. */
    FORM_TYPE,
    FORM_TYPE_NUMBER,
    FORM_RENAME,

    FORM_ANSWERED,
    FORM_CHOOSE, /* a click, whose value is the row */
    FORM_UNDO,
    FORM_RUN,
};

enum { MOST_GIVEN = 64 };

/* One of the command's own options or operands, as it would be typed. */
typedef struct {
    const Option *option;
    Line text;
} Given;

/* All that the form changes, and that undo brings back. */
typedef struct {
    Settings settings;
    Given given[MOST_GIVEN];
    size_t given_count;
} FormValues;

typedef struct Form Form;
typedef struct FormRow FormRow;

typedef struct {
    const Binding *keys[2]; /* for the actions that it takes; the second may be NULL */
    /* `text` is NULL unless the action asks for one. After a failure the screen puts the values
     * back. A button that runs the command has none. */
    bool (*change)(Form *form, const FormRow *row, Action action, const char *text, Error *error);
    bool takes_file;
} RowKind;

struct FormRow {
    const RowKind *kind;
    const Option *option;
    int index, part;     /* which player, rule or repeat of the option, and which part of that */
    const char *section; /* N_() */
    Line label;          /* empty for a button */
    Style label_style;
    Line value, sentence;
    Line choices; /* a line for each: a mark, its name, a tab and what it means */
    Line typed;   /* the value as it would be typed */
    bool changed; /* from what is usual */
};

/* The four answers, and the players that they are about. */
typedef struct {
    Tally tally;
    Roster roster;
    bool of_human;
} FormAnswers;

struct Form {
    App *app;
    const Command *command; /* NULL for the setup screen */
    FormValues values;
    Undo undo;
    Settings own_board; /* the last with a board that does not ship; else it has no name */

    /* These follow from the values. */
    FormRow *rows;
    size_t row_count;
    const char *section; /* of the rows that are being added */
    char *command_line;
    Line remark; /* why the last change was refused, or a note on it */

    Scroll scroll; /* its cursor counts rows, and the rest counts lines */
    Action asking; /* the change that waits for its text */

    Task task;
    Settings playing; /* the task's */
    FormAnswers coming, answers;
};

/* rows.c: a row for each option, and more for those that the files below know better. */
extern const Binding FORM_CHOICE_KEYS[], FORM_NUMBER_KEYS[], FORM_TYPE_KEYS[], FORM_PRESS_KEYS[];
void form_list_rows(Form *form);
/* A row with the option's label and help. It lasts until the next is added. */
FormRow *form_add_row(Form *form, const RowKind *kind, const Option *option, const char *value);
/* For a large terminal, which lists the chosen row's choices. */
void form_list_choice(FormRow *row, const char *name, const char *meaning, bool current);
/* The choice before or after `index`, going round. From -1 it is the last or the first. */
int form_next_choice(int index, int count, Action action);
/* The round number below or above, as the action asks. */
uint64_t form_next_number(uint64_t value, Action action, uint64_t low, uint64_t high);

/* values.c: options as text, through the parsers of the command line. */
bool form_is_setting(const Option *option);
bool form_is_operand(const Form *form, const Option *option);
bool form_set_setting(Form *form, const Option *option, const char *text, Error *error);
/* The text of the command's own option, at its `index`th use; NULL past the last. */
const char *form_given(const Form *form, const Option *option, int index);
/* Whether the command is to start from a --position, which then gives the balances. */
bool form_has_position(const Form *form);
/* Replaces that use or adds one, if the option takes the text. NULL removes it. */
bool form_give(Form *form, const Option *option, int index, const char *text, Error *error);
/* The option's text in `arguments`; empty if it is unset, or of a type that is not read here. */
Line form_argument(const Command *command, const Option *option, const void *arguments);
/* The command with its own options, for the app to run, or else whole, for a shell. Free it. */
char *form_command_line(const Form *form, bool for_shell);

typedef void FormRows(Form *form, const Option *option);
/* board.c */
FormRows form_board_rows;
bool form_paste_board(Form *form, const char *text, Error *error);
/* players.c */
FormRows form_player_rows, form_for_row;
/* vary.c */
FormRows form_vary_rows;

/* layout.c */
enum { FORM_LEAST_WIDTH = 40, FORM_LEAST_HEIGHT = 12 };
void form_draw(Form *form, Canvas *canvas, Rect area);
/* preview.c: the four answers and the board. */
Line form_winner(const FormAnswers *answers);
void form_draw_preview(const Form *form, Canvas *canvas, Rect area);

/* A command's operands say who plays, in place of the settings' line-up. */
static inline bool form_has_lineup(const Form *form)
{
    return !form->command || !form->command->operand;
}
