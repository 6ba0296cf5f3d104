/* The form's rows for the players. */
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/commands/form/state.h"
#include "game/commands/options/players.h"
#include "game/display/rules_text.h"
#include "game/display/screen/players.h"
#include "game/display/settings_json.h"
#include "game/display/settings_text.h"

/* Reads the line-up back as --players would, for the faults that only the whole can have. */
static bool check_lineup(const Settings *settings, Error *error)
{
    json_t *document = settings_json(settings);
    Lineup read;
    const bool valid = players_read(lineup_entries(&settings->lineup).text,
                                    json_object_get(document, "scripts"), &read, error);
    json_decref(document);
    return valid;
}

static void remove_player(Settings *settings, Player gone)
{
    Lineup *lineup = &settings->lineup;
    uint32_t balances[MAX_PLAYERS] = {0};
    lineup->count--;
    for (Player player = 0; player < lineup->count; player++) {
        const Player from = (Player)(player + (player >= gone));
        lineup->strategies[player] = lineup->strategies[from];
        memmove(lineup->labels[player], lineup->labels[from], sizeof *lineup->labels);
        balances[player] = settings_balance(settings, from);
    }
    memset(settings->balances, 0, sizeof settings->balances);
    settings_set_balances(settings, balances);
}

static bool has_number(Condition condition)
{
    return CONDITIONS[condition].sweep.heading != NULL;
}

/* The first condition that has a number, or NULL. */
static const Term *tunable_term(const Strategy *strategy)
{
    for (const Term *term = strategy->terms; term < strategy->terms + strategy->term_count; term++)
        if (has_number(term->condition))
            return term;
    return NULL;
}

/* The arrows go through the strategies that need nothing typed. */
static bool is_ready_made(Condition condition)
{
    return has_number(condition) || condition == CONDITION_IMPULSIVE ||
           condition == CONDITION_HUMAN;
}

/* A second human is passed over. */
static Condition next_condition(const Lineup *lineup, Condition condition, Action action)
{
    Player human;
    const bool seat_is_taken = lineup_find(lineup, CONDITION_HUMAN, &human) > 0;
    do
        condition = (Condition)form_next_choice((int)condition, CONDITION_COUNT, action);
    while (!is_ready_made(condition) || (condition == CONDITION_HUMAN && seat_is_taken));
    return condition;
}

static void list_strategies(FormRow *row, const Strategy *current)
{
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++) {
        if (!is_ready_made(condition))
            continue;
        const Term *term = strategy_term(current, condition);
        Strategy strategy = strategy_of(condition);
        if (term)
            strategy_set(&strategy, *term);
        form_list_choice(row, _(condition_word(condition)), strategy_sentence(&strategy).text,
                         term != NULL);
    }
}

static bool tune(Strategy *strategy, Action action, const char *text, Error *error)
{
    const Term *term = tunable_term(strategy);
    const ConditionRow *row = &CONDITIONS[term->condition];
    const uint64_t low = (uint64_t)row->low, high = (uint64_t)row->high;
    uint64_t value = form_next_number((uint64_t)term->value, action, low, high);
    if (text && !option_read_whole(_(row->word), text, low, high, &value, error))
        return false;
    strategy_set(strategy,
                 (Term){term->condition, value != (uint64_t)row->usual, .value = (int32_t)value});
    return true;
}

static bool edit_player(Settings *settings, Player player, Action action, const char *text,
                        Error *error)
{
    Lineup *lineup = &settings->lineup;
    Strategy *strategy = &lineup->strategies[player];
    switch (action) {
    case FORM_RENAME:
        lineup->labels[player][0] = '\0';
        return !*text || players_read_label(text, lineup->labels[player], error);
    case FORM_TYPE:
        lineup->labels[player][0] = '\0';
        return players_read_entry(text, NULL, strategy, lineup->labels[player], error);
    case FORM_REMOVE:
        if (lineup->count == MIN_PLAYERS)
            return FAIL(error, _("a game needs at least %d players"), MIN_PLAYERS);
        remove_player(settings, player);
        return true;
    case FORM_PREVIOUS:
    case FORM_NEXT:
        *strategy = strategy_of(next_condition(lineup, strategy->terms[0].condition, action));
        return true;
    default: return tune(strategy, action, text, error);
    }
}

static bool change_player(Form *form, const FormRow *row, Action action, const char *text,
                          Error *error)
{
    Settings *settings = &form->values.settings;
    return edit_player(settings, (Player)row->index, action, text, error) &&
           check_lineup(settings, error);
}

/* The newcomer has the first strategy that nobody has. */
static bool add_player(Form *form, const FormRow *row, Action action, const char *text,
                       Error *error)
{
    (void)row, (void)action, (void)text;
    Settings *settings = &form->values.settings;
    Lineup *lineup = &settings->lineup;
    Condition condition = CONDITION_IMPULSIVE;
    Player found;
    while (condition < CONDITION_EARLY && lineup_find(lineup, condition, &found) > 0)
        condition++;
    const Player added = lineup->count++;
    lineup->strategies[added] = strategy_of(condition);
    lineup->labels[added][0] = '\0';
    settings->balances[added] = settings->balances[0] ? settings->balance : 0;
    return check_lineup(settings, error);
}

static const Binding PLAYER_KEYS[] = {
    {FORM_PREVIOUS, {K_LEFT, 'h'}, N_("strategy"), N_("the previous or the next strategy")},
    {FORM_NEXT, {K_RIGHT, 'l'}, N_("strategy"), N_("the previous or the next strategy")},
    {FORM_RENAME, {'r'}, N_("rename"), N_("type a new name")},
    {FORM_REMOVE, {K_DELETE, K_BACKSPACE}, N_("remove"), N_("remove this one")},
    {FORM_TYPE,
     {K_ENTER},
     N_("edit"),
     N_("type its whole entry, such as ana=demanding:40+cautious:50 or script:FILE")},
    {0}};

static const Binding TUNING_KEYS[] = {
    {FORM_MORE, {'+', '='}, N_("tune"), N_("raise or lower the strategy's number")},
    {FORM_LESS, {'-'}, N_("tune"), N_("raise or lower the strategy's number")},
    {FORM_TYPE_NUMBER, {K_ANY_DIGIT}, NULL, N_("type the strategy's number")},
    {0}};

void form_player_rows(Form *form, const Option *option)
{
    static const RowKind plain = {{PLAYER_KEYS}, .change = change_player};
    static const RowKind tunable = {{TUNING_KEYS, PLAYER_KEYS}, .change = change_player};
    static const RowKind adding = {{FORM_PRESS_KEYS}, .change = add_player};
    const Lineup *lineup = &form->values.settings.lineup;
    const Roster roster = roster_of(lineup);
    for (Player player = 0; player < lineup->count; player++) {
        const Strategy *strategy = &lineup->strategies[player];
        FormRow *row = form_add_row(form, tunable_term(strategy) ? &tunable : &plain, option,
                                    strategy_in_brief(strategy).text);
        row->index = player;
        row->label = line_format("%s %s", roster.letters[player], roster.names[player].text);
        row->label_style = player_style(player);
        row->typed = player_entry(lineup, player);
        list_strategies(row, strategy);
        row->sentence =
            line_format("%s · %s", roster.names[player].text, strategy_sentence(strategy).text);
    }
    if (lineup->count == MAX_PLAYERS)
        return;
    FormRow *row = form_add_row(form, &adding, NULL, _("+ add a player"));
    row->sentence = line_format(_("A game has %d to %d players. On a player's row, Enter takes "
                                  "joined conditions, such as demanding+cautious, or script:FILE."),
                                MIN_PLAYERS, MAX_PLAYERS);
}

/* The choices of --for are the players, and then all of them. */
static bool change_for(Form *form, const FormRow *row, Action action, const char *text,
                       Error *error)
{
    (void)text;
    const int players = form->values.settings.lineup.count;
    const int next = form_next_choice(row->index, players + 1, action);
    return form_give(form, row->option, 0, next == players ? "all" : figure_whole(next + 1).text,
                     error);
}

void form_for_row(Form *form, const Option *option)
{
    static const RowKind kind = {{FORM_CHOICE_KEYS}, .change = change_for};
    const Lineup *lineup = &form->values.settings.lineup;
    const char *given = form_given(form, option, 0);
    Player player = lineup->count;
    Error ignored;
    if (!given || (strcmp(given, "all") != 0 && !roster_find(lineup, given, &player, &ignored))) {
        player = lineup->count - 1;
        form_give(form, option, 0, figure_whole(lineup->count).text, &ignored);
    }
    FormRow *row = form_add_row(form, &kind, option,
                                player == lineup->count ? _("everyone")
                                                        : roster_of(lineup).names[player].text);
    row->index = player;
    row->sentence = line_format("%s", _("The plan takes this player's place. The last choice "
                                        "finds what everyone should play."));
}
