#include "game/batch/screen/pages.h"

#include <stdlib.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/display/tables.h"
#include "tui/table.h"

typedef struct {
    int64_t key; /* of the order */
    uint64_t game;
    Outcome outcome;
} ListedGame;

typedef struct {
    ListedGame games[MOST_KEPT];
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

static int compare(const void *first, const void *second)
{
    const ListedGame *one = first;
    const ListedGame *other = second;
    if (one->key != other->key)
        return one->key < other->key ? -1 : 1;
    return one->game < other->game ? -1 : 1;
}

static Selection select_games(const GameList *list, const BatchSummary *summary)
{
    PlayedGame kept[MOST_KEPT];
    const size_t count = summary_games(summary, kept);
    Selection selection = {.whole = count == summary->tally.games};
    for (const PlayedGame *played = kept; played < kept + count; played++)
        if (passes(list->filter, played->outcome))
            selection.games[selection.count++] =
                (ListedGame){key_of(played, list->sort), played->game, played->outcome};
    qsort(selection.games, (size_t)selection.count, sizeof *selection.games, compare);
    return selection;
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

void games_draw(GameList *list, const PageView *view, Rect area)
{
    static const TableColumn columns[] = {
        {N_("game"), .least = 5},
        {N_("winner"), COLUMN_LEFT, .cut_to = 9},
        {N_("rounds"), .least = 7},
        {N_("turns"), .least = 8},
        {N_("seat"), .least = 5, .drop = 1},
        {N_("how"), .side = COLUMN_LEFT},
        {N_("length"), COLUMN_LEFT, .least = 12, .drop = 2, .stretches = true},
    };
    Canvas *canvas = view->canvas;
    const Roster *roster = &view->results->roster;
    const Selection selection = select_games(list, &view->results->summary);
    draw_controls(list, &selection, roster, canvas, rect_take_top(&area, 1));
    uint64_t longest = 0;
    for (int i = 0; i < selection.count; i++)
        longest = MAX(longest, selection.games[i].outcome.turns);
    Table table = TABLE_OF(columns);
    for (int i = 0; i < selection.count; i++) {
        const Outcome outcome = selection.games[i].outcome;
        table_add(&table, figure_digits(selection.games[i].game).text);
        table_add_player(&table, roster, outcome.winner);
        table_add(&table, figure_within(outcome.rounds, 8).text);
        table_add(&table, figure_within(outcome.turns, 9).text);
        table_add(&table, figure_whole(outcome.seat + 1).text);
        table_add(&table, outcome.timeout ? _("on timeout") : _("outright"));
        table_add_meter(&table, style_series(outcome.winner), stats_share(outcome.turns, longest));
    }
    const TableControls controls = {&list->scroll, CURSOR_HIGHLIGHTED,
                                    .click = ACTION_WATCH_CLICKED};
    canvas_hotspot(canvas, table_draw(canvas, &area, &table, &controls).headings, ACTION_SORT, 0);
    if (selection.count == 0)
        canvas_paragraph(canvas, &area, STYLE_PLAIN,
                         _("There is no such game. Press f for other games."));
}

void games_bind(Keymap *keymap)
{
    static const Binding keys[] = {
        {ACTION_WATCH, {K_ENTER, 'w'}, N_("watch"), N_("watch the chosen game")},
        {ACTION_SORT, {'o'}, N_("sort"), N_("sort by number, length or winner")},
        {ACTION_FILTER,
         {'f'},
         N_("filter"),
         N_("show only timeouts, the others, or one player's wins")},
        {0}};
    keymap_add(keymap, keys);
    keymap_add(keymap, SCROLL_KEYS);
}

uint64_t games_act(GameList *list, const BatchResults *results, const Input *input)
{
    if (input->action == ACTION_SORT)
        *list = (GameList){.sort = (list->sort + 1) % SORT_COUNT, .filter = list->filter};
    if (input->action == ACTION_FILTER)
        *list = (GameList){.sort = list->sort,
                           .filter = (list->filter + 1) % (FILTER_WINNER + results->roster.count)};
    const Selection selection = select_games(list, &results->summary);
    scroll_choose(&list->scroll, input, ACTION_WATCH_CLICKED, selection.count);
    const bool chosen = input->action == ACTION_WATCH || input->action == ACTION_WATCH_CLICKED;
    return chosen && selection.count > 0 ? selection.games[list->scroll.cursor].game : 0;
}
