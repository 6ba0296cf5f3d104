#include "game/display/screen/rules_card.h"

#include <stdlib.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "game/display/rules_text.h"
#include "game/display/screen/players.h"
#include "game/model/match.h"
#include "tui/header.h"
#include "tui/page.h"

enum { ACTION_CHANGE = ACTION_OF_SCREEN };
enum { TERM_WIDTH = 15, WIDEST_TERM = 26 };

typedef struct {
    Settings settings;
    Scroll scroll;
} Card;

static void write_players(Page *page, const Lineup *lineup, const Roster *roster)
{
    int column = TERM_WIDTH;
    for (Player player = 0; player < roster->count; player++)
        column = CLAMP(text_width(roster->names[player].text) + 4, column, WIDEST_TERM);
    for (Player player = 0; player < roster->count; player++)
        page_entry(page, player_style(player),
                   line_format("%s %s", roster->letters[player], roster->names[player].text).text,
                   column, strategy_sentence(&lineup->strategies[player]).text);
}

/* The examples are the board's first square, and the first two players. */
static void write_square(Page *page, const Settings *settings, const Roster *roster)
{
    Match match;
    match_start(&match, settings, 1, (GivenDraws){0});
    const Figure price = figure_whole(match.prices.price[0]);
    const Figure rent = figure_whole(match.prices.rent[0]);
    page_entry(
        page, STYLE_ACCENT, line_format("%s/%s", price.text, rent.text).text, TERM_WIDTH,
        line_format(_("Free: its price is %s, and its rent %s."), price.text, rent.text).text);
    page_entry(page, player_style(0), line_format("[%s] %s", roster->letters[0], rent.text).text,
               TERM_WIDTH,
               line_format(_("Owned by %s, who gets %s from each visitor."), roster->names[0].text,
                           rent.text)
                   .text);
    page_entry(page, player_style(1), line_format("●%s", roster->letters[1]).text, TERM_WIDTH,
               line_format(_("The token of %s is here."), roster->names[1].text).text);
}

static void write_card(Page *page, const void *context)
{
    const Settings *settings = context;
    const Roster roster = roster_of(&settings->lineup);
    page_heading(page, _("The game"));
    page_paragraph(page, 0, rules_paragraph(settings).text);
    page->row++;
    page_heading(page, _("The players differ only in when they buy"));
    write_players(page, &settings->lineup, &roster);
    page->row++;
    page_heading(page, _("How to read a square"));
    write_square(page, settings, &roster);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    Card *card = self;
    header_draw(canvas, rect_take_top(&area, 1), _("the rules"), _("Which way of buying is best?"));
    page_draw(canvas, area, &card->scroll, write_card, &card->settings);
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding keys[] = {
        {ACTION_CHANGE, {'c'}, N_("change them"), N_("change the board, the players or the rules")},
        {0}};
    (void)self;
    keymap_add(keymap, keys);
    keymap_add(keymap, SCROLL_KEYS);
}

static void act(void *self, App *app, const Input *input)
{
    Error error;
    if (input->action == ACTION_CHANGE && !app_command(app, "setup", &error))
        app_notify(app, error.message.text);
    page_scroll(&((Card *)self)->scroll, input->action);
}

Screen rules_card_screen(const Settings *settings)
{
    static const ScreenKind kind = {
        .least_width = 24,
        .least_height = 6,
        .about = N_("This card gives the rules and the players as they were set when it was "
                    "opened."),
        .draw = draw,
        .bind = bind,
        .act = act,
        .destroy = free};
    Card *card = memory_new(1, sizeof *card);
    card->settings = *settings;
    return (Screen){&kind, card};
}
