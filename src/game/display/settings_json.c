#include "game/display/settings_json.h"

#include <string.h>

#include "base/memory.h"
#include "game/board/ranges.h"
#include "game/board/read.h"
#include "game/display/position_json.h"
#include "game/display/settings_text.h"
#include "game/model/lua_script.h"

static json_t *balances_json(const Settings *settings)
{
    json_t *list = json_array();
    for (Player player = 0; player < settings->lineup.count; player++)
        json_array_append_new(list, data_count(settings_balance(settings, player)));
    return list;
}

/* The text of each script, by its path. */
static json_t *scripts_json(const Lineup *lineup)
{
    json_t *object = json_object();
    for (Player player = 0; player < lineup->count; player++) {
        const LuaScript *script = lineup->strategies[player].policy.script;
        if (!script)
            continue;
        json_t *path = data_text(script->path);
        data_set(object, json_string_value(path), data_text(script->text));
        json_decref(path);
    }
    return object;
}

json_t *settings_json(const Settings *settings)
{
    json_t *object = json_object();
    const bool random = settings->random_board.used;
    data_set(object, "board", data_text(random ? "random" : settings->board_name));
    if (random)
        data_set(object, "random_board", data_text(ranges_text(&settings->random_board).text));
    if (settings->random_board.same)
        data_set(object, "same_board", json_true());
    data_set(object, "players", data_text(lineup_entries(&settings->lineup).text));
    if (lineup_has_script(&settings->lineup))
        data_set(object, "scripts", scripts_json(&settings->lineup));
    data_set(object, "balance", data_count(settings->balance));
    if (settings->balances[0])
        data_set(object, "balances", balances_json(settings));
    data_set(object, "bonus", data_count(settings->bonus));
    data_set(object, "rounds", data_count(settings->limit));
    json_t *rules = json_object();
    for (Reading reading = 0; reading < READING_COUNT; reading++)
        if (rules_have(settings->rules, reading))
            data_set(rules, rule_name(reading_rule(reading)), data_text(reading_value(reading)));
    data_set(object, "rules", rules);
    if (settings->start)
        data_set(object, "position", position_json(settings->start, settings));
    return object;
}

Line settings_option_name(const char *key)
{
    Line name = line_format("%s", strcmp(key, "balances") == 0 ? "balance" : key);
    for (char *at = name.text; (at = strchr(at, '_'));)
        *at = '-';
    return name;
}

char *settings_option_text(const json_t *value)
{
    if (json_is_string(value))
        return memory_copy_text(json_string_value(value));
    Line numbers = {""};
    for (size_t i = 0; i < MAX(json_array_size(value), 1); i++) {
        const json_t *item = json_is_array(value) ? json_array_get(value, i) : value;
        if (!json_is_number(item))
            return NULL;
        line_join(&numbers, ",", line_format("%.15g", json_number_value(item)).text);
    }
    return memory_copy_text(numbers.text);
}

Settings settings_default(void)
{
    return (Settings){.lineup = lineup_default(),
                      .balance = DEFAULT_BALANCE,
                      .bonus = DEFAULT_BONUS,
                      .limit = DEFAULT_LIMIT,
                      .rules = DEFAULT_RULES,
                      .board_name = DEFAULT_BOARD};
}
