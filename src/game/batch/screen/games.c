#include "game/batch/screen/games.h"

#include <stdlib.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/display/screen/players.h"

enum { NUMBER_WIDTH = 9, SEAT_WIDTH = 7 };

typedef struct {
    PlayedGame games[MOST_KEPT];
    int count;
    bool whole; /* every game of the batch was there to choose from */
} Selection;

static bool passes(Filter filter, Outcome outcome)
{
    if (filter >= FILTER_WINNER)
        return outcome.winner == filter - FILTER_WINNER;
    return filter == FILTER_ALL || outcome.timeout == (filter == FILTER_TIMEOUTS);
}

static int64_t key_of(const PlayedGame *played, Sort sort)
{
    switch (sort) {
    case SORT_SHORTEST: return played->outcome.turns;
    case SORT_LONGEST: return -(int64_t)played->outcome.turns;
    case SORT_WINNER: return played->outcome.winner;
    default: return 0;
    }
}

typedef struct {
    int64_t key;
    PlayedGame played;
} KeyedGame;

static int compare(const void *first, const void *second)
{
    const KeyedGame *one = first;
    const KeyedGame *other = second;
    if (one->key != other->key)
        return one->key < other->key ? -1 : 1;
    return one->played.game < other->played.game ? -1 : 1;
}

static void select_games(GameList *list, const BatchSummary *summary, Selection *selection)
{
    const size_t kept = summary_games(summary, selection->games);
    selection->whole = kept == summary->tally.games;
    KeyedGame keyed[MOST_KEPT];
    selection->count = 0;
    for (const PlayedGame *played = selection->games; played < selection->games + kept; played++)
        if (passes(list->filter, played->outcome))
            keyed[selection->count++] = (KeyedGame){key_of(played, list->sort), *played};
    qsort(keyed, (size_t)selection->count, sizeof *keyed, compare);
    for (int i = 0; i < selection->count; i++)
        selection->games[i] = keyed[i].played;
}

static Line filter_name(Filter filter, const Roster *roster)
{
    static const char *const names[] = {N_("all games"), N_("timeouts"), N_("ended in time")};
    if (filter < FILTER_WINNER)
        return line_format("%s", _(names[filter]));
    return line_format(_("won by %s"), roster->names[filter - FILTER_WINNER].text);
}

static void draw_controls(const GameList *list, const Selection *selection, const Roster *roster,
                          Canvas *canvas, Rect row)
{
    static const char *const sorts[SORT_COUNT] = {N_("by number"), N_("shortest first"),
                                                  N_("longest first"), N_("by winner")};
    canvas_hotspot(canvas,
                   canvas_put(canvas, &row, STYLE_ACCENT, filter_name(list->filter, roster).text),
                   ACTION_FILTER, 0);
    canvas_put(canvas, &row, STYLE_MUTED, " · ");
    canvas_hotspot(canvas, canvas_put(canvas, &row, STYLE_ACCENT, _(sorts[list->sort])),
                   ACTION_SORT, 0);
    canvas_put(canvas, &row, STYLE_MUTED, " · ");
    canvas_put(canvas, &row, STYLE_PLAIN,
               line_format(selection->whole
                               ? ngettext("%d game", "%d games", (unsigned)selection->count)
                               : _("%d of the first, shortest and longest"),
                           selection->count)
                   .text);
}

typedef struct {
    Rect game, winner, rounds, turns, seat, ending;
} RowAreas;

static RowAreas cut_row(Rect row, const BatchSummary *summary, const Roster *roster)
{
    const int digits = text_width(figure_digits(summary->tally.games).text);
    RowAreas cells = {.game = rect_take_left(&row, MAX(digits, text_width(_("game"))) + 1)};
    rect_take_left(&row, 2);
    cells.winner = rect_take_left(&row, MIN(players_width(roster), row.width - 2 * NUMBER_WIDTH));
    cells.rounds = rect_take_left(&row, NUMBER_WIDTH);
    cells.turns = rect_take_left(&row, NUMBER_WIDTH + 1);
    cells.seat = rect_take_left(&row, row.width < SEAT_WIDTH + 12 ? 0 : SEAT_WIDTH);
    rect_take_left(&row, 2);
    cells.ending = row;
    return cells;
}

static void draw_cells(Canvas *canvas, RowAreas cells, Style style, const char *const texts[6])
{
    canvas_text_right(canvas, cells.game, style, texts[0]);
    canvas_text(canvas, cells.winner, style, texts[1]);
    canvas_text_right(canvas, cells.rounds, style, texts[2]);
    canvas_text_right(canvas, cells.turns, style, texts[3]);
    canvas_text_right(canvas, cells.seat, style, texts[4]);
    canvas_text(canvas, cells.ending, style, texts[5]);
}

static void draw_game(Canvas *canvas, RowAreas cells, const Roster *roster, PlayedGame played,
                      bool chosen)
{
    const Outcome outcome = played.outcome;
    draw_cells(canvas, cells, chosen ? STYLE_SELECTED : STYLE_PLAIN,
               (const char *const[]){figure_digits(played.game).text,
                                     line_format("%s %s", roster->letters[outcome.winner],
                                                 roster->names[outcome.winner].text)
                                         .text,
                                     figure_within(outcome.rounds, NUMBER_WIDTH - 1).text,
                                     figure_within(outcome.turns, NUMBER_WIDTH).text,
                                     figure_whole(outcome.seat + 1).text,
                                     outcome.timeout ? _("on timeout") : _("outright")});
    if (!chosen)
        player_draw(canvas, cells.winner, roster, outcome.winner);
}

void games_draw(GameList *list, const BatchSummary *summary, const Roster *roster, Canvas *canvas,
                Rect area)
{
    Selection selection;
    select_games(list, summary, &selection);
    draw_controls(list, &selection, roster, canvas, rect_take_top(&area, 1));
    Rect headings = rect_take_top(&area, 1);
    scroll_frame_list(&list->scroll, canvas, &area, selection.count);
    headings.width = area.width;
    canvas_hotspot(canvas, headings, ACTION_SORT, 0);
    draw_cells(canvas, cut_row(headings, summary, roster), STYLE_MUTED,
               (const char *const[]){_("game"), _("winner"), _("rounds"), _("turns"), _("seat"),
                                     _("how")});
    if (selection.count == 0)
        canvas_paragraph(canvas, &area, STYLE_PLAIN,
                         _("There is no such game. Press f for other games."));
    for (int i = list->scroll.first; i < selection.count && area.height > 0; i++) {
        const Rect row = rect_take_top(&area, 1);
        if (i == list->scroll.cursor)
            canvas_fill(canvas, row, STYLE_SELECTED, " ");
        canvas_hotspot(canvas, row, ACTION_WATCH_CLICKED, i);
        draw_game(canvas, cut_row(row, summary, roster), roster, selection.games[i],
                  i == list->scroll.cursor);
    }
}

void games_bind(Keymap *keymap)
{
    static const Binding keys[] = {
        {ACTION_WATCH, {K_ENTER}, N_("watch"), N_("watch the chosen game")},
        {ACTION_SORT, {'s'}, N_("sort"), N_("sort by number, length or winner")},
        {ACTION_FILTER,
         {'f'},
         N_("filter"),
         N_("show only timeouts, the others, or one player's wins")},
        {0}};
    keymap_add(keymap, keys);
    keymap_add(keymap, SCROLL_KEYS);
}

uint64_t games_act(GameList *list, const BatchSummary *summary, const Roster *roster,
                   const Input *input)
{
    if (input->action == ACTION_SORT)
        *list = (GameList){.sort = (list->sort + 1) % SORT_COUNT, .filter = list->filter};
    if (input->action == ACTION_FILTER)
        *list = (GameList){.sort = list->sort,
                           .filter = (list->filter + 1) % (FILTER_WINNER + roster->count)};
    Selection selection;
    select_games(list, summary, &selection);
    scroll_choose(&list->scroll, input, ACTION_WATCH_CLICKED, selection.count);
    const bool chosen = input->action == ACTION_WATCH || input->action == ACTION_WATCH_CLICKED;
    return chosen && selection.count > 0 ? selection.games[list->scroll.cursor].game : 0;
}
