/* The three inputs as fields that can be typed or nudged. */
#pragma once

#include "odds/model/odds.h"
#include "tui/field.h"

typedef enum { ODDS_INPUT_UF, ODDS_INPUT_CLOSINGS, ODDS_INPUT_AT_LEAST, ODDS_INPUTS } OddsInput;

typedef struct {
    OddsQuestion question; /* always valid */
    OddsQuestion settled;  /* before the typing began; it stands in for text that means nothing */
    OddsInput focus;
    Field field;   /* the text of the focused input */
    bool mistyped; /* that text means nothing */
} OddsForm;

/* The next character typed replaces what the input holds. */
void odds_form_focus(OddsForm *form, OddsInput input);
void odds_form_type(OddsForm *form, Key key);
/* Undoes the typing. */
void odds_form_revert(OddsForm *form);
void odds_form_nudge(OddsForm *form, int64_t steps);
/* A click on a row sends `pick`, with the input as the value. */
void odds_form_draw(const OddsForm *form, Canvas *canvas, Rect area, Action pick);
