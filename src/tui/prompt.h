/* A question in the footer's row. Screens ask through app.h. */
#pragma once

#include "tui/field.h"

typedef enum {
    PROMPT_TEXT,
    PROMPT_FILE,
    PROMPT_NUMBER,
    PROMPT_YES_OR_NO,
    PROMPT_YES_NO_OR_CANCEL
} PromptKind;

typedef struct {
    bool open;
    PromptKind kind;
    Line question;
    Field field;
    Action action;
    Action if_no; /* for PROMPT_YES_NO_OR_CANCEL: it replaces `action` when the answer is no */
    Line choices; /* the names between which Tab could not choose */
} Prompt;

Prompt prompt_for_text(const char *question, const char *suggested, Action action);
Prompt prompt_for_file(const char *question, const char *suggested, Action action);
/* The answer starts as `begun`. Typing adds to it, where it would replace a suggestion. */
Prompt prompt_for_number(const char *question, const char *begun, Action action);
Prompt prompt_for_yes(const char *question, Action action);
Prompt prompt_for_yes_or_no(const char *question, Action if_yes, Action if_no);
/* Takes a key. True if it closed the prompt with an answer, and not with Esc, a no or an empty
 * number. */
bool prompt_answered(Prompt *prompt, const Input *input);
/* What was typed, without the spaces around it. */
Line prompt_answer(const Prompt *prompt);
void prompt_draw(const Prompt *prompt, Canvas *canvas, Rect row);
