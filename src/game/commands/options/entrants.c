#include "game/commands/options/entrants.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/commands/options/players.h"
#include "game/model/lua_script.h"
#include "game/script/script.h"
#include "io/folder.h"

const char *entrants_word(size_t index)
{
    if (index == 0)
        return BUILT_IN_ENTRANTS;
    return index <= CONDITION_PLAN ? condition_word(index - 1) : NULL;
}

static bool check_room(const League *league, Error *error)
{
    return league->count + league->withdrawn_count < MOST_ENTRANTS ||
           FAIL_USAGE(error, _("a league has at most %d entrants"), MOST_ENTRANTS);
}

static LeagueEntrant entrant_of(const Strategy *strategy, const char *label)
{
    Lineup alone = {.strategies = {*strategy}, .count = 1};
    snprintf(alone.labels[0], sizeof alone.labels[0], "%s", label);
    const Roster roster = roster_of(&alone);
    LeagueEntrant entrant = {*strategy, .id = roster.ids[0], .name = roster.names[0]};
    memcpy(entrant.label, alone.labels[0], sizeof entrant.label);
    return entrant;
}

static const LeagueEntrant *namesake(const League *league, const PlayerName *id)
{
    for (size_t i = 0; i < league->count; i++)
        if (strcasecmp(league->entrants[i].id.text, id->text) == 0)
            return &league->entrants[i];
    return NULL;
}

/* As in a line-up, a repeated name gets a number, and a label may not be repeated. */
static bool add(League *league, const Strategy *strategy, const char *label, Error *error)
{
    const LeagueEntrant plain = entrant_of(strategy, label);
    const LeagueEntrant *other = namesake(league, &plain.id);
    if (strategy_has(strategy, CONDITION_HUMAN))
        return FAIL_USAGE(error, _("a human cannot enter a league"));
    if (other && (*label || *other->label))
        return FAIL_USAGE(error, _("two players are called '%s'"), plain.id.text);
    if (!check_room(league, error))
        return false;
    LeagueEntrant entrant = plain;
    for (int repeat = 2; namesake(league, &entrant.id); repeat++) {
        snprintf(entrant.id.text, sizeof entrant.id.text, "%.115s#%d", plain.id.text, repeat);
        snprintf(entrant.name.text, sizeof entrant.name.text, "%.115s#%d", plain.name.text, repeat);
    }
    APPEND(league->entrants, league->count, entrant);
    return true;
}

/* `*error` says why the script did not load. */
static bool withdraw(League *league, const char *path, const char *label, Error *error)
{
    const Line name = script_name(path);
    const Strategy strategy = strategy_of_script(&(LuaScript){path, .name = name.text});
    const LeagueEntrant entrant = entrant_of(&strategy, label);
    if (!check_room(league, error))
        return false;
    APPEND(league->withdrawn, league->withdrawn_count,
           (Withdrawal){entrant.id, entrant.name, .why = error->message});
    return true;
}

static bool add_script(League *league, const char *path, Error *error)
{
    const LuaScript *script = folder_check_is_file(path, error) ? script_load(path, error) : NULL;
    if (!script)
        return withdraw(league, path, "", error);
    const Strategy strategy = strategy_of_script(script);
    return add(league, &strategy, "", error);
}

static bool add_folder(League *league, const char *path, Error *error)
{
    const Line place = line_format("%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/");
    Folder folder = folder_starting(place.text);
    const size_t before = league->count + league->withdrawn_count;
    bool added = !folder.problem || FAIL_AT(error, path, 0, "%s", strerror(folder.problem));
    for (size_t i = 0; i < folder.count && added; i++) {
        const Line file = line_format("%s%s", place.text, folder.names[i]);
        if (text_ends_with(file.text, ".lua"))
            added = add_script(league, file.text, error);
        else
            line_join(&league->left_out, ", ", file.text);
    }
    folder_free(&folder);
    return added && (league->count + league->withdrawn_count > before ||
                     FAIL_AT(error, path, 0, _("this folder has no .lua file")));
}

static bool add_built_in(League *league, Error *error)
{
    for (Condition condition = 0; condition < CONDITION_PLAN; condition++) {
        const Strategy strategy = strategy_of(condition);
        if (!add(league, &strategy, "", error))
            return false;
    }
    return true;
}

/* A script's error begins with its path and a colon. The path may hold colons too, so it is the
 * longest such beginning that stands in the entry. */
static Line path_at_fault(const char *entry, const Error *error)
{
    Line path = error->message;
    for (char *colon; !strstr(entry, path.text) && (colon = strrchr(path.text, ':'));)
        *colon = '\0';
    return path;
}

static bool add_entry(League *league, const char *entry, Error *error)
{
    Strategy strategy;
    char label[MAX_LABEL_BYTES + 1] = "";
    if (players_read_entry(entry, NULL, &strategy, label, error))
        return add(league, &strategy, label, error);
    /* Only a script has a fault that is not one of usage. */
    const Line path = path_at_fault(entry, error);
    if (error->status == STATUS_FAILED)
        return access(path.text, F_OK) == 0 && withdraw(league, path.text, label, error);
    if (!strpbrk(entry, ":=") && strpbrk(entry, "./"))
        return FAIL_AT(error, entry, 0, _("expected a .lua file or a folder, and found neither"));
    return false;
}

bool entrants_add(League *league, const char *word, Error *error)
{
    struct stat status;
    const bool is_file = players_condition(word) == CONDITION_COUNT && stat(word, &status) == 0;
    if (strcmp(word, BUILT_IN_ENTRANTS) == 0)
        return add_built_in(league, error);
    if (is_file && S_ISDIR(status.st_mode))
        return add_folder(league, word, error);
    return (is_file && text_ends_with(word, ".lua") ? add_script : add_entry)(league, word, error);
}

bool entrants_add_lineup(League *league, const Lineup *lineup, Error *error)
{
    for (Player player = 0; player < lineup->count; player++)
        if (!add(league, &lineup->strategies[player], lineup->labels[player], error))
            return false;
    return true;
}

static int compare_ids(const void *left, const void *right)
{
    return strcmp(((const LeagueEntrant *)left)->id.text, ((const LeagueEntrant *)right)->id.text);
}

void entrants_sort(League *league)
{
    if (league->count > 0)
        qsort(league->entrants, league->count, sizeof *league->entrants, compare_ids);
}
