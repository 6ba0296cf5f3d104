#include "game/referee/screen/replay.h"

#include <string.h>

#include "base/language.h"
#include "game/display/screen/players.h"
#include "game/display/screen/ring.h"
#include "game/referee/report/diagnosis.h"
#include "tui/app.h"
#include "tui/header.h"

enum { ACTION_NEXT_FAULT = ACTION_AFTER_RING, ACTION_PREVIOUS_FAULT };
enum { USUAL_SPEED = 2, ROWS_BELOW = 3, LABEL_WIDTH = 10, COMPARISON_WIDTH = 64 };

static const Scene *scene_of(const ReplayScreen *screen)
{
    return &screen->replay->scenes[screen->scene];
}

/* The faults of a scene, as the report names them. */
static Faults faults_at(const ReplayScreen *screen, size_t scene)
{
    const Finding *findings = screen->verdict->ruling.findings.faults;
    const Step *step = &screen->replay->scenes[scene].step;
    const bool opened_here = findings[screen->fault].step.entry.line == step->entry.line;
    Faults named = opened_here ? fault_bit(screen->fault) : 0;
    for (Faults faults = step->faults; faults; faults &= faults - 1) {
        const Fault fault = faults_first(faults);
        const Fault shown = findings[fault].count > 0 ? fault : FAULTS[fault].wider;
        named |= findings[shown].count > 0 ? fault_bit(shown) : 0;
    }
    return named;
}

static void draw_tokens(const ReplayScreen *screen, Canvas *canvas, Rect *row, int square)
{
    const Scene *scene = scene_of(screen);
    const Roster *roster = &screen->verdict->names.roster;
    for (Seat seat = roster->count; seat-- > 0;) {
        const Player player = scene->order[seat];
        const bool moved =
            scene->step.entry.type == ENTRY_TURN && scene->step.entry.player == player;
        const bool on_ring = scene->squares[player] >= 0 && scene->squares[player] < SQUARES;
        if ((on_ring ? scene->squares[player] : OUTSIDE) != square ||
            (scene->out >> player & 1 && !moved))
            continue;
        Style style = player_style(player);
        style.reverse = moved;
        canvas_put_right(canvas, row, style, line_format("●%s", roster->letters[player]).text);
    }
}

static void draw_square(const ReplayScreen *screen, Canvas *canvas, Rect area, int square)
{
    const Scene *scene = scene_of(screen);
    const Replay *replay = screen->replay;
    const Player owner = scene->owners[square];
    const int number = square + screen->verdict->ruling.habits.first_square;
    Style style = owner < NOBODY ? style_series(owner) : STYLE_PLAIN;
    style.bold = scene->step.entry.type == ENTRY_TURN && scene->step.entry.square == number;
    Rect top = rect_take_top(&area, 1);
    draw_tokens(screen, canvas, &top, square);
    canvas_put(canvas, &top, style, line_format("%d", number).text);
    Line terms = {""};
    if (owner != NOBODY)
        terms = line_format("[%s] ",
                            owner == UNKNOWN ? "?" : screen->verdict->names.roster.letters[owner]);
    if (replay->priced >> square & 1) {
        const Figure price = diagnosis_money(replay->prices.price[square]);
        const Figure rent = diagnosis_money(replay->prices.rent[square]);
        line_append(&terms, "%s%s%s", owner == NOBODY ? price.text : "", owner == NOBODY ? "/" : "",
                    rent.text);
    }
    canvas_text(canvas, area, owner < NOBODY ? style_series(owner) : STYLE_MUTED, terms.text);
}

static void draw_balances(const ReplayScreen *screen, Canvas *canvas, Rect row)
{
    const Scene *scene = scene_of(screen);
    const Roster *roster = &screen->verdict->names.roster;
    const int width = row.width / roster->count;
    for (Seat seat = 0; seat < roster->count; seat++) {
        const Player player = scene->order[seat];
        Rect cell = rect_take_left(&row, width);
        const Line balance = line_format(
            " %s ",
            scene->out >> player & 1 ? _("out") : diagnosis_money(scene->balances[player]).text);
        const int room = MAX(cell.width - text_width(balance.text), 1);
        player_draw(canvas,
                    rect_take_left(&cell, MIN(room, 2 + text_width(roster->names[player].text))),
                    roster, player);
        canvas_text(canvas, cell, STYLE_PLAIN, balance.text);
    }
}

/* The mark shows a difference where there is no colour. */
static void draw_row(Canvas *canvas, Rect *area, const char *label, const char *due,
                     const char *logged)
{
    Rect row = rect_take_top(area, 1);
    const bool differs = *label && *due && *logged && strcmp(due, logged) != 0;
    const Style style = !*label ? STYLE_MUTED : STYLE_PLAIN;
    row.width = MIN(row.width, COMPARISON_WIDTH);
    canvas_text(canvas, rect_take_left(&row, LABEL_WIDTH), STYLE_MUTED, label);
    canvas_text(canvas, rect_take_left(&row, row.width * 11 / 20), style, due);
    canvas_text(canvas, rect_take_left(&row, 2), STYLE_WARNING, differs ? "≠" : "");
    canvas_text(canvas, row, differs ? STYLE_WARNING : style, logged);
}

static const char *name_of(const Verdict *verdict, Player player)
{
    return player < NOBODY ? verdict->names.roster.names[player].text : _("nobody");
}

static Line action_of(const Verdict *verdict, const Turn *due)
{
    const Figure amount = diagnosis_money(due->amount);
    switch (due->action) {
    case TURN_BUY: return line_format(_("buys for %s"), amount.text);
    case TURN_DECLINE: return line_format("%s", _("passes"));
    case TURN_CANNOT_AFFORD: return line_format("%s", _("cannot afford it"));
    case TURN_PAY_RENT:
        return line_format(_("pays %s to %s"), amount.text,
                           verdict->names.roster.letters[due->owner]);
    case TURN_OWN_SQUARE: break;
    }
    return line_format("%s", _("is on its own square"));
}

static void draw_money(Canvas *canvas, Rect *area, const Verdict *verdict, const Step *step)
{
    const Figure logged = diagnosis_money(step->entry.balance);
    if (!step->judged) {
        draw_row(canvas, area, _("balance"), "", logged.text);
        return;
    }
    Line funds = line_format("%s", diagnosis_money(step->before).text);
    if (step->received != 0)
        line_append(&funds, " + %s", diagnosis_money(step->received).text);
    if (step->due.bonus != 0)
        line_append(&funds, _(" + %s bonus"), diagnosis_money(step->due.bonus).text);
    draw_row(canvas, area, _("has"), funds.text, "");
    draw_row(canvas, area, _("action"), action_of(verdict, &step->due).text, "");
    draw_row(canvas, area, _("balance"), diagnosis_money(step->due.balance).text, logged.text);
}

/* What was due beside what the line says. Takes its rows off the top of `*area`. */
static void draw_comparison(Canvas *canvas, Rect *area, const Verdict *verdict, const Step *step)
{
    const Entry *entry = &step->entry;
    draw_row(canvas, area, "", _("due"), _("logged"));
    if (entry->type != ENTRY_TURN) {
        draw_row(canvas, area, _("winner"),
                 step->due_player == UNKNOWN ? _("none yet") : name_of(verdict, step->due_player),
                 entry_has(entry, KEY_WINNER) ? name_of(verdict, entry->player) : "");
        return;
    }
    draw_row(canvas, area, _("player"), name_of(verdict, step->due_player),
             name_of(verdict, entry->player));
    if (step->due_player == NOBODY)
        return;
    draw_row(canvas, area, _("square"), line_format("%d", step->square).text,
             line_format("%d", entry->square).text);
    draw_money(canvas, area, verdict, step);
}

static void draw_centre(const ReplayScreen *screen, Canvas *canvas, Rect area)
{
    const Step *step = &scene_of(screen)->step;
    const Finding *opened = &screen->verdict->ruling.findings.faults[screen->fault];
    const bool opened_here = opened->step.entry.line == step->entry.line;
    Faults faults = faults_at(screen, screen->scene);
    draw_comparison(canvas, &area, screen->verdict,
                    opened_here && opened->step.judged ? &opened->step : step);
    rect_take_top(&area, area.height > 4);
    if (faults == 0)
        canvas_paragraph(canvas, &area, STYLE_MUTED, _("This line breaks no rule."));
    if (opened_here) {
        const Diagnosis diagnosis = diagnosis_of(screen->verdict, screen->fault);
        canvas_paragraph(canvas, &area, STYLE_WARNING, diagnosis.sentence.text);
        if (text_wrapped_height(diagnosis.due.text, area.width) <= area.height)
            canvas_paragraph(canvas, &area, STYLE_PLAIN, diagnosis.due.text);
        faults &= ~fault_bit(screen->fault);
    }
    for (; faults; faults &= faults - 1)
        if (text_wrapped_height(_(FAULTS[faults_first(faults)].sentence), area.width) <=
            area.height)
            canvas_paragraph(canvas, &area, STYLE_WARNING,
                             _(FAULTS[faults_first(faults)].sentence));
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    const ReplayScreen *screen = self;
    const Step *step = &scene_of(screen)->step;
    header_draw(canvas, rect_take_top(&area, 1),
                line_format(_("referee · game %s · round %s · turn %s"),
                            figure_digits(step->game).text, figure_count(step->round).text,
                            figure_count(step->turn).text)
                    .text,
                playback_status(&screen->playback).text);
    Rect rim = area;
    rect_take_bottom(&rim, ROWS_BELOW);
    const Ring ring = ring_fit(rim);
    ring_draw(&ring, canvas);
    for (int square = 0; square < SQUARES; square++)
        draw_square(screen, canvas, ring_square(&ring, square), square);
    /* Tokens that are on no square of the true ring wait on the edge of the first. */
    draw_tokens(screen, canvas, &(Rect){ring.area.x + 1, ring.area.y, ring.pitch_x - 1, 1},
                OUTSIDE);
    draw_centre(screen, canvas, rect_inset(ring_centre(&ring), 1, 0));

    const int top = ring.area.y + ring.area.height;
    Rect below = {ring.area.x + 1, top, ring.area.width - 2, area.y + area.height - top};
    draw_balances(screen, canvas, rect_take_top(&below, 1));
    for (size_t back = MIN(screen->scene + 1, (size_t)below.height); back-- > 0;) {
        const Quote quote =
            diagnosis_entry(screen->verdict, &scene_of(screen)[-(ptrdiff_t)back].step.entry);
        canvas_text(canvas, rect_take_top(&below, 1), back > 0 ? STYLE_MUTED : STYLE_STRONG,
                    diagnosis_numbered(&quote, back == 0, step->entry.line).text);
    }
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding faults[] = {
        {ACTION_NEXT_FAULT, {'f'}, N_("fault"), N_("the next or the previous fault of this game")},
        {ACTION_PREVIOUS_FAULT,
         {'F'},
         N_("fault"),
         N_("the next or the previous fault of this game")},
        {0}};
    playback_bind(&((const ReplayScreen *)self)->playback, keymap);
    keymap_add(keymap, faults);
}

static void act(void *self, App *app, const Input *input)
{
    ReplayScreen *screen = self;
    if (playback_act(&screen->playback, input->action) ||
        (input->action != ACTION_NEXT_FAULT && input->action != ACTION_PREVIOUS_FAULT))
        return;
    const bool forward = input->action == ACTION_NEXT_FAULT;
    for (size_t scene = screen->scene; forward ? ++scene < screen->replay->count : scene-- > 0;) {
        if (faults_at(screen, scene)) {
            playback_seek(&screen->playback, scene);
            return;
        }
    }
    app_notify(app, forward ? _("No later line of this game has a fault.")
                            : _("No earlier line of this game has a fault."));
}

static Seconds tick(void *self)
{
    return playback_tick(&((ReplayScreen *)self)->playback);
}

static uint64_t position(const void *self)
{
    return ((const ReplayScreen *)self)->scene;
}

static bool approach(void *self, uint64_t target)
{
    ReplayScreen *screen = self;
    screen->scene = (size_t)MIN(target, screen->replay->count - 1);
    return screen->scene == target;
}

Screen replay_screen(ReplayScreen *screen, const Verdict *verdict, Fault fault)
{
    static const Playable track = {.position = position, .approach = approach};
    static const ScreenKind kind = {
        .least_width = RING_LEAST_WIDTH,
        .least_height = RING_LEAST_HEIGHT + ROWS_BELOW + 2,
        .about = N_("Step through a game of your log, up to the turn that breaks a rule. "
                    "The ring shows the game as your log played it, with your own numbers for the "
                    "squares. A free square has its price and rent, if the game showed them; an "
                    "owned one has its owner's letter and its rent. The balances include rents "
                    "that are due since a player's last line."),
        .draw = draw,
        .bind = bind,
        .act = act,
        .tick = tick,
    };
    *screen = (ReplayScreen){verdict, fault, .playback = playback_new(&track, screen, USUAL_SPEED)};
    screen->replay =
        replays_find(&verdict->ruling.replays,
                     verdict->ruling.findings.faults[fault].step.entry.line, &screen->scene);
    return (Screen){&kind, screen};
}
