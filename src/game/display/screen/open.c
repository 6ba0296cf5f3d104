#include "game/display/screen/open.h"

#include <string.h>

const Settings *settings_current(const App *app)
{
    return app_shared(app);
}

void settings_carry(App *app, const Settings *settings)
{
    const Settings *before = settings_current(app);
    Settings carried = *settings;
    carried.start = NULL;
    carried.start_name = NULL;
    /* A form carries at every key, and most of them leave the name alone. */
    const bool same_name = before && before->board_name && settings->board_name &&
                           strcmp(before->board_name, settings->board_name) == 0;
    carried.board_name = same_name ? before->board_name : app_keep_text(app, settings->board_name);
    app_share(app, &carried, sizeof carried);
}

Settings settings_keep(App *app, const Settings *settings)
{
    Settings kept = *settings;
    kept.board_name = app_keep_text(app, settings->board_name);
    kept.start = app_keep(app, settings->start, sizeof(Position));
    kept.start_name = app_keep_text(app, settings->start_name);
    settings_carry(app, &kept);
    return kept;
}

MatchRecord record_keep(App *app, const MatchRecord *record)
{
    MatchRecord kept = *record;
    GivenDraws *draws = &kept.draws;
    kept.settings = settings_keep(app, &record->settings);
    draws->dice = app_keep(app, draws->dice, draws->dice_count * sizeof *draws->dice);
    draws->coins = app_keep(app, draws->coins, draws->coin_count * sizeof *draws->coins);
    return kept;
}
