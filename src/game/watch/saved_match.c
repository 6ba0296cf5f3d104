#include "game/watch/saved_match.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/failure.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"
#include "game/display/board_file.h"
#include "game/display/position_json.h"
#include "game/display/roster.h"

enum { MOST_TURNS = MAX_LIMIT * MAX_PLAYERS };
/* So many decisions keep a file within the values that a JSON reader takes. Any more go in one
 * text, "900y,904n": each is a turn and one of ANSWERS, a capital where the offer was skipped. */
enum { MOST_LISTED = 150000 };
static const char ANSWERS[] = "nyNY";

static json_t *draws_json(GivenDraws draws, bool coins)
{
    const size_t count = coins ? draws.coin_count : draws.dice_count;
    char *text = memory_new(count + 1, 2);
    for (size_t i = 0; i < count; i++) {
        text[2 * i] = (char)(coins ? (draws.coins[i] ? 'y' : 'n') : '0' + draws.dice[i]);
        text[2 * i + 1] = i + 1 < count ? ',' : '\0';
    }
    json_t *string = json_string(text);
    free(text);
    return string;
}

/* The player and the square follow from the turn. They are there to be read, and to be checked. */
static json_t *decisions_json(const History *history, const Roster *roster)
{
    json_t *list = json_array();
    MatchSnapshot snapshot = history->now;
    for (size_t i = 0; i < MIN(history->record.decision_count, MOST_LISTED); i++) {
        const Decision *decision = &history->record.decisions[i];
        history_recall(history, decision->turn, &snapshot);
        json_t *object = json_object();
        data_set(object, "turn", data_count(snapshot.last.number));
        data_set(object, "player", data_text(roster->ids[snapshot.last.player].text));
        data_set(object, "square", json_integer(snapshot.last.square + 1));
        data_set(object, "bought", json_boolean(snapshot.last.action == TURN_BUY));
        if (decision->skipped)
            data_set(object, "skipped", json_true());
        json_array_append_new(list, object);
    }
    return list;
}

static json_t *more_decisions_json(const MatchRecord *record)
{
    char *text = memory_new(record->decision_count, sizeof ",6000000y");
    char *end = text;
    for (size_t i = MOST_LISTED; i < record->decision_count; i++) {
        const Decision *decision = &record->decisions[i];
        end += sprintf(end, ",%" PRIu32 "%c", decision->turn,
                       ANSWERS[2 * decision->skipped + (decision->choice == CHOICE_BUY)]);
    }
    json_t *string = json_string(text + 1);
    free(text);
    return string;
}

void saved_match_print(FILE *out, const History *history)
{
    const MatchRecord *record = &history->record;
    const Roster roster = roster_of(&record->settings.lineup);
    json_t *document = data_document();
    data_set(document, "seed", data_seed(record->settings.seed));
    data_set(document, "game", data_count(record->game));
    data_set(document, "turn", data_count(history->now.match.turn));
    data_set(document, "settings", settings_json(&record->settings));
    if (record->person != NOBODY)
        data_set(document, "person",
                 json_pack("{s:o,s:I}", "player", data_text(roster.ids[record->person].text),
                           "from_turn", (json_int_t)MAX(record->asks_from, 1)));
    /* Open knows a match by this field, so it comes before all that can be long. */
    data_set(document, "decisions", decisions_json(history, &roster));
    if (record->decision_count > MOST_LISTED)
        data_set(document, "more_decisions", more_decisions_json(record));
    if (record->draws.dice_count > 0)
        data_set(document, "dice", draws_json(record->draws, false));
    if (record->draws.coin_count > 0)
        data_set(document, "coins", draws_json(record->draws, true));
    Board board = record->settings.board;
    board.money = (BoardMoney){0}; /* the settings have it */
    if (!record->settings.random_board.used)
        board_add_json(document, &board);
    data_print_laid_out(out, document);
}

static bool read_whole(const JsonField *object, const char *key, int64_t low, int64_t high,
                       int64_t *value, Error *error)
{
    const JsonField member = field_member(object, key);
    return field_whole(&member, low, high, value, error);
}

static bool read_square(const JsonField *field, Board *board, size_t square, Error *error)
{
    static const char *const keys[] = {"name", "price", "rent", NULL};
    const JsonField name = field_member(field, "name");
    const char *text;
    int64_t price;
    int64_t rent;
    if (!field_object(field, keys, error) || !field_text(&name, &text, error) ||
        !read_whole(field, "price", 0, MAX_AMOUNT, &price, error) ||
        !read_whole(field, "rent", 0, MAX_AMOUNT, &rent, error))
        return false;
    if (strlen(text) >= sizeof board->names[square])
        return field_fail(&name, error, _("a name has at most %d characters"), MAX_NAME_CHARACTERS);
    memcpy(board->names[square], text, strlen(text) + 1);
    board->prices.price[square] = (int32_t)price;
    board->prices.rent[square] = (int32_t)rent;
    return true;
}

static bool read_board(const JsonField *root, Settings *settings, Error *error)
{
    const JsonField squares = field_member(root, "squares");
    if (settings->random_board.used)
        return !squares.value ||
               field_fail(&squares, error, _("a match on a random board draws its own squares"));
    if (!field_list(&squares, SIZE_MAX, error))
        return false;
    if (json_array_size(squares.value) != SQUARES)
        return field_fail(&squares, error, _("expected %d squares, not %zu"), SQUARES,
                          json_array_size(squares.value));
    for (size_t square = 0; square < SQUARES; square++) {
        const JsonField item = field_item(&squares, square);
        if (!read_square(&item, &settings->board, square, error))
            return false;
    }
    return true;
}

static bool read_setup(const JsonField *root, SettingsReader *read_settings, SavedMatch *saved,
                       Error *error)
{
    const JsonField field = field_member(root, "settings");
    const JsonField board = field_member(&field, "board");
    const JsonField position = field_member(&field, "position");
    const JsonField seed = field_member(root, "seed");
    Settings settings;
    const char *board_name;
    const char *digits;
    int64_t game;
    if (!read_settings(&field, &settings, error) || !field_text(&board, &board_name, error) ||
        !field_text(&seed, &digits, error) ||
        !read_whole(root, "game", 1, MAX_GAMES, &game, error) ||
        !read_board(root, &settings, error))
        return false;
    if (!parse_whole(digits, 0, UINT64_MAX, &settings.seed))
        return field_fail(&seed, error, _("expected the digits of a seed"));
    settings.board_name = saved->board_name = memory_copy_text(board_name);
    if (position.value) {
        settings.start = saved->position = memory_new(1, sizeof *saved->position);
        if (!position_read(&position, &settings, saved->position, error))
            return false;
    }
    saved->record = record_new(&settings, (uint64_t)game, (GivenDraws){0});
    return true;
}

static bool read_draws(const JsonField *root, GivenKind kind, SavedMatch *saved, Error *error)
{
    const JsonField field = field_member(root, kind == GIVEN_ROLLS ? "dice" : "coins");
    const char *text = "";
    Line complaint;
    size_t line;
    if (field.value && !field_text(&field, &text, error))
        return false;
    if (!given_read(kind, text, &saved->given, &complaint, &line))
        return field_fail(&field, error, "%s", complaint.text);
    saved->record.draws = saved->given.draws;
    return true;
}

/* Plays the match up to and including the decision, which must be one that it offers: to the
 * `player` on the `square`, unless that is NOBODY. */
static bool replay(const JsonField *field, Match *match, Decision decision, Player player,
                   int64_t square, Error *error)
{
    while (match->turn + 1 < decision.turn && match->ending == ENDING_NONE)
        if (match_turn(match, CHOICE_STRATEGY).script_failed)
            return false;
    if (match->ending != ENDING_NONE)
        return field_fail(field, error, _("the match ends at turn %d, before this"),
                          (int)match->turn);
    const Turn played = match_turn(match, decision.choice);
    if (player != NOBODY && (played.player != player || played.square + 1 != square))
        return field_fail(
            field, error, _("this does not fit the match, where turn %d takes %s to square %d"),
            (int)played.number, roster_of(&match->settings->lineup).ids[played.player].text,
            played.square + 1);
    return played.reason == REASON_CHOSEN ||
           field_fail(field, error,
                      _("this does not fit the match, where turn %d brings nothing to decide"),
                      (int)played.number);
}

static bool read_decision(const JsonField *field, const Roster *roster, Match *match,
                          MatchRecord *record, Error *error)
{
    static const char *const keys[] = {"turn", "player", "square", "bought", "skipped", NULL};
    const JsonField name = field_member(field, "player");
    const JsonField answer = field_member(field, "bought");
    const JsonField skip = field_member(field, "skipped");
    int64_t turn;
    int64_t square;
    Player player;
    bool bought;
    bool skipped = false;
    if (!field_object(field, keys, error) ||
        !read_whole(field, "turn", match->turn + 1, MOST_TURNS, &turn, error) ||
        !position_read_player(&name, &match->settings->lineup, roster, &player, error) ||
        !read_whole(field, "square", 1, SQUARES, &square, error) ||
        !field_flag(&answer, &bought, error) || (skip.value && !field_flag(&skip, &skipped, error)))
        return false;
    const Decision decision = {(uint32_t)turn, bought ? CHOICE_BUY : CHOICE_PASS, skipped};
    APPEND(record->decisions, record->decision_count, decision);
    return replay(field, match, decision, player, square, error);
}

static bool read_more_decisions(const JsonField *field, Match *match, MatchRecord *record,
                                Error *error)
{
    const char *text = "";
    if (field->value && !field_text(field, &text, error))
        return false;
    while (*text) {
        char *end;
        const unsigned long turn = strtoul(text, &end, 10);
        const char *answer = *end ? strchr(ANSWERS, *end) : NULL;
        if (!answer || turn <= match->turn || turn > MOST_TURNS)
            return field_fail(field, error, _("after turn %d, expected a later turn and y or n"),
                              (int)match->turn);
        const Decision decision = {(uint32_t)turn,
                                   (answer - ANSWERS) % 2 ? CHOICE_BUY : CHOICE_PASS,
                                   answer - ANSWERS >= 2};
        APPEND(record->decisions, record->decision_count, decision);
        if (!replay(field, match, decision, NOBODY, 0, error))
            return false;
        text = end + 1 + (end[1] == ',');
    }
    return true;
}

static bool read_decisions(const JsonField *root, MatchRecord *record, Error *error)
{
    const JsonField list = field_member(root, "decisions");
    const JsonField more = field_member(root, "more_decisions");
    if (!field_list(&list, MOST_TURNS, error))
        return false;
    const Roster roster = roster_of(&record->settings.lineup);
    Match match;
    match_start(&match, &record->settings, record->game, record->draws);
    for (size_t i = 0; i < json_array_size(list.value); i++) {
        const JsonField item = field_item(&list, i);
        if (!read_decision(&item, &roster, &match, record, error))
            return false;
    }
    return read_more_decisions(&more, &match, record, error);
}

static bool read_person(const JsonField *root, MatchRecord *record, Error *error)
{
    static const char *const keys[] = {"player", "from_turn", NULL};
    const JsonField person = field_member(root, "person");
    const JsonField name = field_member(&person, "player");
    const Roster roster = roster_of(&record->settings.lineup);
    int64_t from = 0;
    record->person = NOBODY;
    const bool done =
        !person.value ||
        (field_object(&person, keys, error) &&
         position_read_player(&name, &record->settings.lineup, &roster, &record->person, error) &&
         read_whole(&person, "from_turn", 1, MOST_TURNS + 1, &from, error));
    record->asks_from = (uint32_t)from;
    return done;
}

static bool read_turn(const JsonField *root, MatchRecord *record, Error *error)
{
    const JsonField field = field_member(root, "turn");
    int64_t turn;
    if (!field_whole(&field, record->turn, MOST_TURNS, &turn, error))
        return false;
    record->turn = (uint32_t)turn;
    History history;
    history_start(&history, record);
    history_wind(&history, record->turn);
    const Match last = history.now.match;
    history_free(&history);
    if (last.turn == record->turn || failure_pending())
        return !failure_pending();
    return last.ending == ENDING_NONE
               ? field_fail(&field, error, _("the decision of turn %d, before this, is missing"),
                            (int)last.turn + 1)
               : field_fail(&field, error, _("the match ends at turn %d, before this"),
                            (int)last.turn);
}

static bool check_kind(const JsonField *root, Error *error)
{
    const char *name = root->source->name;
    if (json_object_get(root->value, "seed") || json_object_get(root->value, "settings"))
        return true;
    if (json_object_get(root->value, "players"))
        return FAIL_AT(error, name, 0,
                       _("this is a position, not a saved match; it goes after --position"));
    if (json_object_get(root->value, "squares"))
        return FAIL_AT(error, name, 0,
                       _("this is a board, not a saved match; it goes after --board"));
    return FAIL_AT(error, name, 0, _("this is not a match that banco saved"));
}

static bool read_document(const Source *source, SettingsReader *read_settings, SavedMatch *saved,
                          Error *error)
{
    static const char *const keys[] = {"format",    "seed",           "game",    "turn",
                                       "settings",  "dice",           "coins",   "person",
                                       "decisions", "more_decisions", "squares", NULL};
    const char first = source->text[strspn(source->text, " \t\n")];
    if (!strchr("{/`", first))
        return FAIL_AT(error, source->name, 0,
                       _("this is not a match that banco saved; a board file goes after --board"));
    JsonField root = {0};
    const bool done = field_parse(source, &root, error) && field_check_format(&root, error) &&
                      check_kind(&root, error) && field_object(&root, keys, error) &&
                      read_setup(&root, read_settings, saved, error) &&
                      read_draws(&root, GIVEN_ROLLS, saved, error) &&
                      read_draws(&root, GIVEN_COINS, saved, error) &&
                      read_decisions(&root, &saved->record, error) &&
                      read_person(&root, &saved->record, error) &&
                      read_turn(&root, &saved->record, error);
    json_decref(root.value);
    return done;
}

bool saved_match_load(const char *path, SettingsReader *read_settings, SavedMatch *saved,
                      Error *error)
{
    *saved = (SavedMatch){.position = NULL};
    Source source;
    if (!source_read(&source, path, SAVED_MATCH_LIMIT_MIB, error))
        return false;
    const bool done = read_document(&source, read_settings, saved, error);
    source_free(&source);
    return done;
}

void saved_match_free(SavedMatch *saved)
{
    record_free(&saved->record);
    free(saved->position);
    free(saved->board_name);
    given_free(&saved->given);
}
