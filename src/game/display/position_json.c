#include "game/display/position_json.h"

#include <string.h>

#include "base/language.h"
#include "base/parse.h"
#include "game/display/position_text.h"

static json_t *seat_json(const Position *position, const Roster *roster, Seat seat)
{
    const PositionSeat *own = &position->seats[seat];
    json_t *object = json_object();
    data_set(object, "name", data_text(roster->ids[own->player].text));
    if (own->out)
        data_set(object, "out", json_true());
    data_set(object, "balance", json_integer(own->balance));
    data_set(object, "square", json_integer(own->square + 1));
    json_t *owns = json_array();
    for (int square = 0; square < SQUARES; square++)
        if (position->owner[square] == seat)
            json_array_append_new(owns, json_integer(square + 1));
    data_set(object, "owns", owns);
    return object;
}

json_t *position_json(const Position *position, const Settings *settings)
{
    const Roster roster = roster_of(&settings->lineup);
    json_t *object = json_object();
    data_set(object, "round", data_count(position->round));
    data_set(object, "turns_played", data_count(position->turns_played));
    data_set(object, "next", data_text(roster.ids[position->seats[position->next].player].text));
    json_t *players = json_array();
    for (Seat seat = 0; seat < roster.count; seat++)
        json_array_append_new(players, seat_json(position, &roster, seat));
    data_set(object, "players", players);
    return object;
}

void position_print(FILE *out, const Position *position, const Settings *settings)
{
    json_t *document = data_document();
    json_object_update_new(document, position_json(position, settings));
    data_print_laid_out(out, document);
}

bool position_read_player(const JsonField *field, const Lineup *lineup, const Roster *roster,
                          Player *player, Error *error)
{
    const char *name;
    if (!field_text(field, &name, error))
        return false;
    Line all = {""};
    for (*player = 0; *player < roster->count; ++*player) {
        if (strcmp(name, roster->ids[*player].text) == 0)
            return true;
        line_join(&all, ", ", roster->ids[*player].text);
    }
    Line trimmed;
    parse_item(&(const char *){name}, '\n', &trimmed);
    if (!strchr(name, '\n') && roster_find(lineup, trimmed.text, player, error))
        return true;
    return field_fail(field, error, _("'%s' is none of the --players, who are %s"),
                      text_fit(name, 40).text, all.text);
}

typedef struct {
    const Settings *settings;
    Roster roster;
    Position *position;
    Error *error;
} PositionReader;

static bool read_owned(const PositionReader *reader, const JsonField *owns, Seat seat)
{
    if (!owns->value)
        return true;
    if (!field_list(owns, SQUARES, reader->error))
        return false;
    Position *position = reader->position;
    const PlayerName *names = reader->roster.names;
    const char *name = names[position->seats[seat].player].text;
    for (size_t i = 0; i < json_array_size(owns->value); i++) {
        const JsonField item = field_item(owns, i);
        int64_t number;
        if (!field_whole(&item, 1, SQUARES, &number, reader->error))
            return false;
        const Seat other = position->owner[number - 1];
        if (other == seat)
            return field_fail(&item, reader->error, _("square %d is listed twice"), (int)number);
        if (other != NOBODY)
            return field_fail(&item, reader->error, _("square %d has two owners, %s and %s"),
                              (int)number, names[position->seats[other].player].text, name);
        position->owner[number - 1] = seat;
    }
    return true;
}

/* The seat of a player among the first `count`, or else `count`. */
static Seat seat_of(const Position *position, Seat count, Player player)
{
    Seat seat = 0;
    while (seat < count && position->seats[seat].player != player)
        seat++;
    return seat;
}

static bool read_seat(const PositionReader *reader, const JsonField *field, Seat seat)
{
    static const char *const keys[] = {"name", "balance", "square", "owns", "out", NULL};
    Error *error = reader->error;
    const JsonField name = field_member(field, "name");
    const JsonField out = field_member(field, "out");
    const JsonField balance = field_member(field, "balance");
    const JsonField square = field_member(field, "square");
    const JsonField owns = field_member(field, "owns");
    PositionSeat own = {0};
    int64_t number = 1;
    if (!field_object(field, keys, error) ||
        !position_read_player(&name, &reader->settings->lineup, &reader->roster, &own.player,
                              error))
        return false;
    if (seat_of(reader->position, seat, own.player) < seat)
        return field_fail(&name, error, _("%s is listed twice"), json_string_value(name.value));
    if (out.value && !field_flag(&out, &own.out, error))
        return false;
    if ((balance.value || !own.out) && !json_is_number(balance.value))
        return field_whole(&balance, 0, MAX_BALANCE, &own.balance, error);
    /* A negative balance is read, so that the check can say what is wrong with it. */
    if (balance.value && !field_whole(&balance, -MAX_BALANCE, MAX_BALANCE, &own.balance, error))
        return false;
    const bool outside = rules_have(reader->settings->rules, START_OUTSIDE);
    if ((square.value || !own.out) && !field_whole(&square, !outside, SQUARES, &number, error))
        return false;
    own.square = (int32_t)number - 1;
    reader->position->seats[seat] = own;
    return read_owned(reader, &owns, seat);
}

static bool read_seats(const PositionReader *reader, const JsonField *players)
{
    if (!field_list(players, MAX_PLAYERS, reader->error))
        return false;
    Seat count = 0;
    for (; count < json_array_size(players->value); count++) {
        const JsonField item = field_item(players, count);
        if (!read_seat(reader, &item, count))
            return false;
    }
    for (Player player = 0; player < reader->settings->lineup.count; player++)
        if (seat_of(reader->position, count, player) == count)
            reader->position->seats[count++] = (PositionSeat){.player = player, .out = true};
    return true;
}

static bool read_time(const PositionReader *reader, const JsonField *field)
{
    Position *position = reader->position;
    const Lineup *lineup = &reader->settings->lineup;
    const JsonField next = field_member(field, "next");
    const JsonField round = field_member(field, "round");
    const JsonField turns = field_member(field, "turns_played");
    while (position->next + 1 < lineup->count && position->seats[position->next].out)
        position->next++;
    Player player = position->seats[position->next].player;
    int64_t number = 1;
    if ((next.value &&
         !position_read_player(&next, lineup, &reader->roster, &player, reader->error)) ||
        (round.value && !field_whole(&round, 1, MAX_LIMIT, &number, reader->error)))
        return false;
    position->next = seat_of(position, lineup->count, player);
    position->round = (uint32_t)number;
    number = position_fewest_turns(position, reader->settings);
    if (turns.value &&
        !field_whole(&turns, 0, (int64_t)MAX_LIMIT * MAX_PLAYERS, &number, reader->error))
        return false;
    position->turns_played = (uint32_t)number;
    return true;
}

static const char *field_at_fault(PositionFault fault)
{
    switch (fault) {
    case POSITION_NEXT_NOT_IN: return "next";
    case POSITION_ROUND_ZERO:
    case POSITION_PAST_LIMIT: return "round";
    case POSITION_TURNS_DO_NOT_FIT_ROUND: return "turns_played";
    default: return "players";
    }
}

bool position_read(const JsonField *field, const Settings *settings, Position *position,
                   Error *error)
{
    static const char *const keys[] = {"format", "round", "turns_played", "next", "players", NULL};
    const PositionReader reader = {settings, roster_of(&settings->lineup), position, error};
    *position = (Position){.next = 0};
    memset(position->owner, NOBODY, sizeof position->owner);
    const JsonField players = field_member(field, "players");
    if (!field_object(field, keys, error) || !read_seats(&reader, &players) ||
        !read_time(&reader, field))
        return false;
    const PositionCheck check = position_check(position, settings);
    if (check.fault == POSITION_OK)
        return true;
    const JsonField member = field_member(field, field_at_fault(check.fault));
    const JsonField item = field_item(&member, check.seat);
    return field_fail(item.value ? &item : &member, error, "%s",
                      position_fault_text(check, position, settings).text);
}

bool position_load(const char *path, const Settings *settings, Position *position, Error *error)
{
    Source source;
    if (!source_read(&source, path, POSITION_LIMIT_MIB, error))
        return false;
    JsonField root = {0};
    const bool done =
        field_parse(&source, &root, error) && field_check_format(&root, error) &&
        (!json_object_get(root.value, "decisions") ||
         FAIL_AT(error, source.name, 0,
                 _("this is a saved match, not a position; give it to 'banco watch' without "
                   "--position"))) &&
        position_read(&root, settings, position, error);
    json_decref(root.value);
    source_free(&source);
    return done;
}
