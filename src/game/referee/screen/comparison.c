#include "game/referee/screen/comparison.h"

#include <string.h>

#include "base/language.h"
#include "game/referee/report/diagnosis.h"

enum { LABEL_WIDTH = 10, WIDEST = 64 };

typedef struct {
    Canvas *canvas;
    Rect *area;
} Sheet;

/* The mark shows a difference where there is no colour. */
static void draw_row(Sheet sheet, const char *label, const char *due, const char *logged)
{
    Rect row = rect_take_top(sheet.area, 1);
    const bool differs = *label && *due && *logged && strcmp(due, logged) != 0;
    const Style style = !*label ? STYLE_MUTED : STYLE_PLAIN;
    row.width = MIN(row.width, WIDEST);
    canvas_text(sheet.canvas, rect_take_left(&row, LABEL_WIDTH), STYLE_MUTED, label);
    canvas_text(sheet.canvas, rect_take_left(&row, row.width * 11 / 20), style, due);
    canvas_text(sheet.canvas, rect_take_left(&row, 2), STYLE_WARNING, differs ? "≠" : "");
    canvas_text(sheet.canvas, row, differs ? STYLE_WARNING : style, logged);
}

static const char *name_of(const Verdict *verdict, Player player)
{
    return player < NOBODY ? verdict->roster.names[player].text : _("nobody");
}

static Line action_of(const Verdict *verdict, const Turn *due)
{
    const Figure amount = diagnosis_money(due->amount);
    switch (due->action) {
    case TURN_BUY: return line_format(_("buys for %s"), amount.text);
    case TURN_DECLINE: return line_format("%s", _("passes"));
    case TURN_CANNOT_AFFORD: return line_format("%s", _("cannot afford it"));
    case TURN_PAY_RENT:
        return line_format(_("pays %s to %s"), amount.text, verdict->roster.letters[due->owner]);
    case TURN_OWN_SQUARE: break;
    }
    return line_format("%s", _("is on its own square"));
}

static void draw_money(Sheet sheet, const Verdict *verdict, const Step *step)
{
    const Figure logged = diagnosis_money(step->entry.balance);
    if (!step->judged) {
        draw_row(sheet, _("balance"), "", logged.text);
        return;
    }
    Line funds = line_format("%s", diagnosis_money(step->before).text);
    if (step->received != 0)
        line_append(&funds, " + %s", diagnosis_money(step->received).text);
    if (step->due.bonus != 0)
        line_append(&funds, _(" + %s bonus"), diagnosis_money(step->due.bonus).text);
    draw_row(sheet, _("has"), funds.text, "");
    draw_row(sheet, _("action"), action_of(verdict, &step->due).text, "");
    draw_row(sheet, _("balance"), diagnosis_money(step->due.balance).text, logged.text);
}

void comparison_draw(Canvas *canvas, Rect *area, const Verdict *verdict, const Step *step)
{
    const Sheet sheet = {canvas, area};
    const Entry *entry = &step->entry;
    draw_row(sheet, "", _("due"), _("logged"));
    if (entry->type == ENTRY_END) {
        draw_row(sheet, _("winner"),
                 step->due_player == UNKNOWN ? _("none yet") : name_of(verdict, step->due_player),
                 entry_has(entry, KEY_WINNER) ? name_of(verdict, entry->player) : "");
        return;
    }
    draw_row(sheet, _("player"), name_of(verdict, step->due_player),
             name_of(verdict, entry->player));
    if (step->due_player == NOBODY)
        return;
    draw_row(sheet, _("square"), line_format("%d", step->square).text,
             line_format("%d", entry->square).text);
    draw_money(sheet, verdict, step);
}
