#include "game/league/screen/league.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/task.h"
#include "game/display/screen/open.h"
#include "game/league/findings.h"
#include "game/league/report.h"
#include "tui/header.h"
#include "tui/heat_map.h"
#include "tui/page.h"
#include "tui/table.h"
#include "tui/tabs.h"

enum { ACTION_PICK = ACTION_OF_SCREEN, ACTION_WATCH };
enum { WIDEST_RANKING = 120 };
enum { PAGE_RANKING, PAGE_MAP, PAGE_NOTES };
static const char *const PAGES[] = {N_("Ranking"), N_("Who beats whom"), N_("Notes"), NULL};

typedef struct {
    League league;
    uint32_t threads;
    Task task;
    LeagueScore *score;
    Standings standings; /* of nobody, once too few are left */
    HeatMap map;
    int page;
    Scroll ranking, notes; /* the ranking's cursor is the map's row too */
    size_t column;
} LeagueScreen;

static void play(void *league, void *score, Workers workers, Progress progress)
{
    league_play(league, workers, progress, score);
}

static void rank(LeagueScreen *screen)
{
    heat_map_free(&screen->map);
    screen->map = (HeatMap){0};
    screen->standings.count = 0;
    if (screen->league.count < MIN_PLAYERS)
        return;
    screen->standings = standings_of(&screen->league, screen->score);
    if (screen->page == PAGE_MAP)
        screen->map = league_map(&screen->standings, MOST_ENTRANTS);
}

static void clear_score(LeagueScreen *screen)
{
    free(screen->score);
    screen->score = score_new(&screen->league);
    screen->ranking.cursor = 0;
    screen->column = 1;
}

static void start(LeagueScreen *screen)
{
    clear_score(screen);
    if (screen->league.count < MIN_PLAYERS)
        screen->page = PAGE_NOTES;
    else
        task_start(&screen->task, &(TaskJob){play, &screen->league, screen->score,
                                             score_size(screen->league.count), screen->threads});
}

static Seconds tick(void *self)
{
    LeagueScreen *screen = self;
    if (!screen->task.running)
        return TICK_NEVER;
    if (!task_poll(&screen->task) && screen->task.failed && league_withdraw_failed(&screen->league))
        start(screen);
    rank(screen);
    /* Faster than this, the places could not be read as they change. */
    return screen->task.running ? 3 * TICK_FRAME : TICK_NEVER;
}

static void write_notes(Page *page, const void *context)
{
    const LeagueScreen *screen = context;
    const Standings *standings = &screen->standings;
    if (standings->count > 0) {
        page_paragraph(page, 0, league_method(standings).text);
        const Notes notes = league_notes(standings, false);
        for (size_t i = 0; i < notes.count; i++)
            page_paragraph(page, 0, notes.of[i].text);
    }
    for (size_t i = 0; i < screen->league.withdrawn_count; i++) {
        const Withdrawal *gone = &screen->league.withdrawn[i];
        page_heading(page, gone->name.text);
        page_paragraph(page, 2, gone->why.text);
        if (gone->command)
            page_paragraph(page, 2, gone->command);
    }
}

static void draw_ranking(LeagueScreen *screen, Canvas *canvas, Rect area)
{
    const Line key =
        line_format("%s %s", league_method(&screen->standings).text, league_places_meaning());
    area.width = MIN(area.width, WIDEST_RANKING);
    const int key_height = text_wrapped_height(key.text, area.width);
    area.height = MIN(area.height, (int)screen->standings.count + 2 + key_height);
    Rect below = rect_take_bottom(&area, area.height > 2 * key_height ? key_height : 0);
    canvas_paragraph(canvas, &below, STYLE_MUTED, key.text);
    Table table = league_table(&screen->standings);
    table_draw(canvas, &area, &table,
               &(TableControls){&screen->ranking, CURSOR_HIGHLIGHTED, .click = ACTION_PICK});
}

static size_t chosen_cell(const LeagueScreen *screen)
{
    return (size_t)screen->ranking.cursor * screen->standings.count + screen->column;
}

static void draw_map(const LeagueScreen *screen, Canvas *canvas, Rect area)
{
    /* The words stay near a small map, whose cells are at most three rows high. */
    area.height = MIN(area.height, 3 * (int)screen->standings.count + 6);
    Rect chosen = rect_take_bottom(&area, area.width < 100 ? 2 : 1);
    canvas_paragraph(
        canvas, &chosen, STYLE_ACCENT,
        league_duel_text(&screen->standings, (size_t)screen->ranking.cursor, screen->column).text);
    heat_map_draw_legend(canvas, &area, &screen->map);
    heat_map_draw(canvas, area, &screen->map, chosen_cell(screen), ACTION_PICK);
}

static Line status_text(const LeagueScreen *screen)
{
    Line status = {""};
    const size_t gone = screen->league.withdrawn_count;
    if (screen->task.running)
        status = line_format(_("playing: %s"), figure_percent(screen->task.progress, 0).text);
    if (gone > 0)
        line_join(&status, " · ",
                  line_format(ngettext("%zu withdrawn", "%zu withdrawn", gone), gone).text);
    if (screen->league.left_out.text[0])
        line_join(&status, " · ", _("files left out"));
    return status;
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    LeagueScreen *screen = self;
    const Standings *standings = &screen->standings;
    const bool held = standings->count > 0;
    header_take(canvas, &area, _("league"),
                held ? league_caption(standings).text : league_too_few());
    area = rect_inset(area, 1, 0);
    if (held) {
        Rect row = rect_take_top(&area, 1);
        tabs_draw(canvas, &row, PAGES, screen->page);
        canvas_text(canvas, row, screen->league.withdrawn_count ? STYLE_WARNING : STYLE_PLAIN,
                    status_text(screen).text);
    }
    if (screen->page == PAGE_NOTES) {
        page_draw(canvas, area, &screen->notes, write_notes, screen);
        return;
    }
    Rect words = rect_take_top(&area, 2);
    if (screen->page == PAGE_MAP) {
        canvas_paragraph(canvas, &words, STYLE_STRONG, league_map_meaning());
        draw_map(screen, canvas, area);
    } else {
        canvas_paragraph(canvas, &words, STYLE_STRONG, league_verdict(standings).text);
        draw_ranking(screen, canvas, area);
    }
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding watch[] = {
        {ACTION_WATCH,
         {K_ENTER, 'w'},
         N_("watch"),
         N_("watch a game of the chosen entrant or pair: one that it won, if there is any")},
        {0}};
    const LeagueScreen *screen = self;
    keymap_add(keymap, screen->page == PAGE_MAP ? HEAT_MAP_KEYS : SCROLL_KEYS);
    if (screen->page != PAGE_NOTES)
        keymap_add(keymap, watch);
    if (screen->standings.count > 0)
        keymap_add(keymap, TAB_KEYS);
}

static void watch(const LeagueScreen *screen, App *app)
{
    const size_t row = (size_t)screen->ranking.cursor;
    const Meeting *meeting =
        standings_meeting(&screen->standings, row, screen->page == PAGE_MAP ? screen->column : row);
    if (meeting->example == 0) {
        app_notify(app, _("There is no such game yet."));
        return;
    }
    Settings settings;
    const uint64_t game = league_example(&screen->league, meeting, &settings);
    MatchRecord record = record_new(&settings, game, (GivenDraws){0});
    open_match(app, &record, screen->threads);
    record_free(&record);
}

static void act(void *self, App *app, const Input *input)
{
    LeagueScreen *screen = self;
    const size_t count = screen->standings.count;
    const int page = tabs_choose(PAGES, screen->page, input);
    if (count == 0 || (page == PAGE_NOTES && screen->page == PAGE_NOTES)) {
        page_scroll(&screen->notes, input->action);
    } else if (page != screen->page) {
        screen->page = page;
        rank(screen);
    } else if (input->action == ACTION_WATCH) {
        watch(screen, app);
    } else if (page == PAGE_RANKING) {
        scroll_choose(&screen->ranking, input, ACTION_PICK, (int)count);
    } else {
        const size_t cell = heat_map_choose(&screen->map, chosen_cell(screen), input, ACTION_PICK);
        screen->ranking.cursor = (int)(cell / count);
        screen->column = cell % count;
    }
}

static const char *fill_picture(void *self, Picture *picture)
{
    const LeagueScreen *screen = self;
    if (screen->standings.count == 0 || screen->standings.games == 0)
        return NULL;
    league_picture(picture, &screen->standings, screen->page == PAGE_MAP);
    return "league.svg";
}

static void leave(void *self)
{
    LeagueScreen *screen = self;
    if (!screen->task.running)
        return;
    task_stop(&screen->task);
    if (screen->task.failed && league_withdraw_failed(&screen->league))
        clear_score(screen);
    rank(screen);
}

static Status farewell(void *self, FILE *out, Status status)
{
    const LeagueScreen *screen = self;
    leave(self);
    if (screen->standings.count > 0) {
        league_report_print(out, FORMAT_TEXT, &screen->standings);
        return status;
    }
    league_print_withdrawn(out, &screen->league);
    return status == STATUS_OK ? STATUS_FAILED : status;
}

static void destroy(void *self)
{
    LeagueScreen *screen = self;
    leave(screen);
    heat_map_free(&screen->map);
    free(screen->score);
    league_free(&screen->league);
    free(screen);
}

static const ScreenKind KIND = {
    .least_width = 40,
    .least_height = 14,
    .about =
        N_("See which of many strategies wins most. They meet at small tables, on the same "
           "dice, and each plays as many games as the others. \"Could be\" gives the places "
           "that an entrant could hold after endless games. A script that fails is withdrawn, and "
           "Notes says why. The results are printed when you quit."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .tick = tick,
    .leave = leave,
    .picture = fill_picture,
    .farewell = farewell,
    .destroy = destroy,
};

void league_screen_open(App *app, const League *league, uint32_t threads)
{
    LeagueScreen *screen = memory_new(1, sizeof *screen);
    screen->league = *league;
    screen->league.settings = settings_keep(app, &league->settings);
    screen->threads = threads;
    start(screen);
    rank(screen);
    app_open(app, (Screen){&KIND, screen});
}
