#include "game/format/settings_json.h"

#include "game/format/settings_text.h"

json_t *settings_json(const Settings *settings)
{
    json_t *object = json_object();
    const bool random = settings->random_board.used;
    data_set(object, "board", data_text(random ? "random" : settings->board_name));
    if (random)
        data_set(object, "random_board", data_text(random_board_text(settings->random_board).text));
    data_set(object, "players", data_text(lineup_entries(&settings->lineup).text));
    data_set(object, "balance", data_count(settings->balance));
    data_set(object, "bonus", data_count(settings->bonus));
    data_set(object, "rounds", data_count(settings->limit));
    json_t *rules = json_object();
    for (Reading reading = 0; reading < READING_COUNT; reading++)
        if (rules_have(settings->rules, reading))
            data_set(rules, rule_name(reading_rule(reading)), data_text(reading_value(reading)));
    data_set(object, "rules", rules);
    return object;
}
