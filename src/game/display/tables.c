#include "game/display/tables.h"

#include "base/language.h"
#include "base/stats.h"
#include "game/display/answers.h"

TableCell *table_add_player(Table *table, const Roster *roster, Player player)
{
    TableCell *cell = table_add_styled(table, style_series(player), roster->names[player].text);
    cell->mark = roster->letters[player];
    cell->mark_style = (Style){.colour = cell->style.colour, .bold = true};
    return cell;
}

Table wins_table(const Roster *roster, const Tally *tally)
{
    static const TableColumn columns[] = {
        {PLAYER_COLUMN, .cut_to = 15},
        {.heading = N_("wins")},
        {.heading = N_("share")},
        {"", .screen_only = true, .gap = COLUMN_GAP_ONE, .least = 9, .drop = 1, .stretches = true},
        /* xgettext:no-c-format */
        {.heading = N_("95% interval")},
        {N_("outright"), .screen_only = true, .drop = 2},
        {N_("on timeout"), .screen_only = true, .drop = 3},
    };
    const Ranking ranking = tally_rank(tally, roster->count);
    const double scale = stats_share_interval(tally->wins[ranking.order[0]], tally->games).high;
    Table table = TABLE_OF(columns);
    for (Player place = 0; place < roster->count; place++) {
        const Player player = ranking.order[place];
        const uint64_t wins = tally->wins[player], on_timeout = tally->timeout_wins[player];
        table_add_player(&table, roster, player);
        table_add(&table, figure_count(wins).text);
        table_add(&table, answer_share(wins, tally->games).text);
        const Interval interval = stats_share_interval(wins, tally->games);
        TableCell *bar =
            table_add_bar(&table, style_series(player), tally_share(tally, player) / scale);
        bar->low = interval.low / scale;
        bar->high = interval.high / scale;
        table_add(&table, answer_interval(tally, player).text);
        table_add(&table, figure_count(wins - on_timeout).text);
        table_add(&table, figure_count(on_timeout).text);
    }
    return table;
}
