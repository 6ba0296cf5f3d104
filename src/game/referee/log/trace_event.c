#include "game/referee/log/trace_event.h"

#include <jansson.h>
#include <string.h>

#include "base/language.h"

bool trace_event_found(const char *text)
{
    const char *brace = strchr(text, '{');
    return brace && strncmp(brace, "{\"event\":", strlen("{\"event\":")) == 0 &&
           (strstr(brace, "\"settings\":") || strstr(brace, "\"turn\"") ||
            strstr(brace, "\"winner\":"));
}

static bool refuse(Error *error)
{
    return FAIL(error, _("this is not a whole event of 'banco trace --format jsonl'"));
}

static bool is_amount(json_int_t value)
{
    return value >= 0 && value <= MAX_AMOUNT;
}

/* The board stays that of the command line, since a trace gives its prices with each game. */
static bool read_settings(const TraceReader *trace, const JsonField *event, Settings *settings,
                          Error *error)
{
    const JsonField field = field_member(event, "settings");
    Settings read;
    if (!trace->read_settings(&field, &read, error))
        return refuse(error);
    if (lineup_has_script(&read.lineup))
        return FAIL(error, _("the referee cannot judge a player that is a script"));
    settings->lineup = read.lineup;
    settings->balance = read.balance;
    memcpy(settings->balances, read.balances, sizeof read.balances);
    settings->bonus = read.bonus;
    settings->limit = read.limit;
    settings->rules = read.rules;
    return true;
}

static bool are_alike(const Settings *one, const Settings *other)
{
    json_t *first = settings_json(one);
    json_t *second = settings_json(other);
    const bool alike = json_equal(first, second);
    json_decref(first);
    json_decref(second);
    return alike;
}

static bool read_start(TraceReader *trace, const JsonField *root, Error *error)
{
    const json_t *event = root->value;
    Settings settings = trace->settings;
    if (!read_settings(trace, root, &settings, error))
        return false;
    if (trace->started && !are_alike(&settings, &trace->settings))
        return FAIL(error,
                    _("this game has other settings than the first; give it a log of its own"));
    trace->settings = settings;
    trace->started = true;
    const json_t *squares = json_object_get(event, "squares");
    trace->priced = json_array_size(squares) == SQUARES;
    for (size_t square = 0; square < SQUARES && trace->priced; square++) {
        json_int_t price, rent;
        if (json_unpack(json_array_get(squares, square), "{sIsI}", "price", &price, "rent",
                        &rent) ||
            !is_amount(price) || !is_amount(rent))
            return refuse(error);
        trace->prices.price[square] = (int32_t)price;
        trace->prices.rent[square] = (int32_t)rent;
    }
    const json_t *position = json_object_get(json_object_get(event, "settings"), "position");
    return (!position && !json_object_get(event, "position")) ||
           FAIL(error, _("this game starts from a position; the referee needs a whole game"));
}

static bool read_turn(const TraceReader *trace, TurnLineReader *reader, json_t *event, Entry *entry,
                      Error *error)
{
    const char *player;
    double balance;
    json_int_t die, square;
    if (json_unpack(event, "{sssFsIsI}", "player", &player, "balance", &balance, "die", &die,
                    "square", &square) ||
        !is_amount(die) || !is_amount(square))
        return refuse(error);
    *entry = (Entry){entry->line, .die = (int32_t)die, .square = (int32_t)square, .keys = KEY_DIE};
    if (trace->priced && square >= 1 && square <= SQUARES) {
        entry->keys |= KEY_PRICE | KEY_RENT;
        entry->price = trace->prices.price[square - 1] * MONEY_UNIT;
        entry->rent = trace->prices.rent[square - 1] * MONEY_UNIT;
    }
    return turn_line_amount("balance", balance, true, &entry->balance, error) &&
           turn_line_player(reader, player, entry, error);
}

LineKind trace_event_read(TraceReader *trace, TurnLineReader *reader, const char *text,
                          Entry *entry, Error *error)
{
    const Source source = {"", strchr(text, '{'), strlen(strchr(text, '{'))};
    JsonField root = {0};
    json_t *event = field_parse(&source, &root, error) ? root.value : NULL;
    const char *type = json_string_value(json_object_get(event, "event"));
    const char *winner = json_string_value(json_object_get(event, "winner"));
    LineKind kind = LINE_BROKEN;
    if (type && strcmp(type, "start") == 0) {
        kind = read_start(trace, &root, error) ? LINE_OTHER : LINE_BROKEN;
    } else if (type && strcmp(type, "turn") == 0) {
        kind = read_turn(trace, reader, event, entry, error) ? LINE_ENTRY : LINE_BROKEN;
    } else if (type && winner) {
        *entry = (Entry){entry->line, .type = ENTRY_END, .keys = KEY_WINNER};
        kind = turn_line_player(reader, winner, entry, error) ? LINE_ENTRY : LINE_BROKEN;
    } else {
        (void)refuse(error);
    }
    json_decref(event);
    return kind;
}
