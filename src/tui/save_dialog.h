/* Saving from a screen: ask for a name, ask before replacing, and say how it went. Screens start
 * it with app_save(). */
#pragma once

#include "io/save.h"
#include "tui/prompt.h"

typedef struct {
    const char *suggested_name;
    /* Runs once the name is accepted. The screen ticks until then, so pause it first. */
    SaveWriter writer;

    /* The rest may be NULL. */
    Line *typed_name; /* receives the name, to be suggested the next time */
    /* Called after a successful save, with `self` and the name cut to fit. Returns the notice to
     * show in place of "Saved as NAME." */
    Line (*on_saved)(void *self, const char *name);
    void *self;
} SaveRequest;

typedef struct {
    SaveRequest request;
    Line name;
} SaveDialog;

/* Returns the question for a name, which sends `named`. */
Prompt save_dialog_open(SaveDialog *dialog, const SaveRequest *request, Action named);
/* Each tries to save, and sets `*message` to the result or, for SAVE_EXISTS, to the question to
 * ask. The second is for a yes to that question. */
SaveOutcome save_dialog_save_as(SaveDialog *dialog, const char *name, Line *message);
SaveOutcome save_dialog_replace(const SaveDialog *dialog, Line *message);
