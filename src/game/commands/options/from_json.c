#include "game/commands/options/from_json.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "game/commands/options/players.h"
#include "game/commands/options/settings.h"

static const Option *find_option(const char *name)
{
    const Option *option = GAME_OPTIONS;
    while (option->name && strcmp(option->name, name) != 0)
        option++;
    return option->name ? option : NULL;
}

static bool apply(const Option *option, const char *text, const JsonField *field,
                  GameOptions *options, Error *error)
{
    return option->parse(option, text, (char *)options + option->offset, error) ||
           field_fail(field, error, "%s", error->message.text);
}

static bool read_rules(const JsonField *rules, GameOptions *options, Error *error)
{
    if (!field_object(rules, NULL, error))
        return false;
    for (void *at = json_object_iter(rules->value); at;
         at = json_object_iter_next(rules->value, at)) {
        const JsonField rule = field_member(rules, json_object_iter_key(at));
        const char *value;
        if (!field_text(&rule, &value, error) ||
            !apply(find_option("rule"), line_format("%s=%s", rule.key, value).text, &rule, options,
                   error))
            return false;
    }
    return true;
}

/* A document stands alone, so it never has a file read. */
static bool read_players(const JsonField *field, GameOptions *options, Error *error)
{
    const json_t *scripts = json_object_get(field->parent->value, "scripts");
    const char *text;
    return field_text(field, &text, error) &&
           (players_read(text, scripts ? scripts : json_null(), &options->lineup, error) ||
            field_fail(field, error, "%s", error->message.text));
}

static bool read_setting(const JsonField *field, GameOptions *options, Error *error)
{
    if (strcmp(field->key, "board") == 0 || strcmp(field->key, "position") == 0 ||
        strcmp(field->key, "scripts") == 0)
        return true;
    if (strcmp(field->key, "players") == 0)
        return read_players(field, options, error);
    if (strcmp(field->key, "rules") == 0)
        return read_rules(field, options, error);
    const Option *option = find_option(settings_option_name(field->key).text);
    if (!option)
        return field_fail(field, error, _("this release of banco has no such setting"));
    bool set;
    if (!option->value)
        return field_flag(field, &set, error) &&
               (!set || apply(option, NULL, field, options, error));
    char *text = settings_option_text(field->value);
    const bool done = text ? apply(option, text, field, options, error)
                           : field_fail(field, error, _("expected what --%s takes"), option->name);
    free(text);
    return done;
}

bool settings_from_json(const JsonField *field, Settings *settings, Error *error)
{
    static const char *const needed[] = {"players", "balance", "bonus", "rounds", "rules"};
    GameOptions options = DEFAULT_GAME_OPTIONS;
    if (!field_object(field, NULL, error))
        return false;
    for (size_t i = 0; i < COUNT_OF(needed); i++)
        if (!json_object_get(field->value, needed[i]))
            return field_fail(field, error, _("\"%s\" is missing"), needed[i]);
    for (void *at = json_object_iter(field->value); at;
         at = json_object_iter_next(field->value, at)) {
        const JsonField member = field_member(field, json_object_iter_key(at));
        if (!read_setting(&member, &options, error))
            return false;
    }
    /* A tool that sorts the keys cannot put the single amount after the list, but a person can. */
    const JsonField balances = field_member(field, "balances");
    if (balances.value && !read_setting(&balances, &options, error))
        return false;
    return settings_resolve(&options, true, settings, error) ||
           field_fail(field, error, "%s", error->message.text);
}
