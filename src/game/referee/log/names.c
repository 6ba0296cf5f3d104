#include "game/referee/log/names.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"
#include "game/model/vocabulary.h"

enum { LONGEST_SPELLING = 16, QUOTED_WIDTH = 40 };
enum {
    MOST_CASTS = 120, /* five strangers */
    CLEAR_LEAD = 18,  /* in misfit: about three faulty lines */
};

static const char *const NOBODY_WORDS[] = {"0",       "-1",     "false", "nobody",
                                           "ninguem", "nenhum", "bank",  "banco",
                                           "livre",   "empate", "draw",  "sem dono"};

Line names_quote(const char *text)
{
    return text_fit(text, QUOTED_WIDTH);
}

static Player the_only(uint32_t players)
{
    return players && !(players & (players - 1)) ? (Player)__builtin_ctz(players) : UNKNOWN;
}

/* The set of players whose every condition the name mentions, and of those the ones with most. */
static uint32_t by_strategy(const Names *names, const char *name)
{
    uint32_t players = 0;
    int most = 1;
    for (Player player = 0; player < names->lineup.count; player++) {
        const Strategy *strategy = &names->lineup.strategies[player];
        int count = 0;
        while (count < strategy->term_count &&
               vocabulary_mentions(name, strategy->terms[count].condition))
            count++;
        if (count == strategy->term_count && count >= most) {
            players = (count > most ? 0 : players) | 1U << player;
            most = count;
        }
    }
    return players;
}

/* As in "2", "P2" or "Jogador 2": the name's only number. */
static Player by_number(const Names *names, const char *name)
{
    const char *digits = name + strcspn(name, DIGITS);
    const char *rest = digits + strspn(digits, DIGITS);
    const unsigned long number = strtoul(digits, NULL, 10);
    const bool fits = number >= 1 && number <= names->lineup.count && !strpbrk(rest, DIGITS);
    return fits ? (Player)(number - 1) : UNKNOWN;
}

static bool holds_word(const char *text, const char *word)
{
    for (const char *at = strstr(text, word); at && *word; at = strstr(at + 1, word))
        if ((at == text || !isalnum((unsigned char)at[-1])) &&
            !isalnum((unsigned char)at[strlen(word)]))
            return true;
    return false;
}

static Player identify(const Names *names, const char *name)
{
    uint32_t aliased = 0;
    for (size_t index = 0; index < names->aliases.count; index++) {
        if (strcmp(name, names->aliases.items[index].name.text) == 0)
            return names->aliases.items[index].player;
        aliased |= (uint32_t)holds_word(name, names->aliases.items[index].name.text)
                   << names->aliases.items[index].player;
    }
    for (Player player = 0; player < names->lineup.count; player++)
        if (strcasecmp(name, names->roster.ids[player].text) == 0)
            return player;
    if (aliased)
        return the_only(aliased);
    const uint32_t players = by_strategy(names, name);
    if (players)
        return the_only(players);
    for (size_t index = 0; index < COUNT_OF(NOBODY_WORDS); index++)
        if (strcmp(name, NOBODY_WORDS[index]) == 0)
            return NOBODY;
    return vocabulary_is_null(name) ? NOBODY : by_number(names, name);
}

static PlayerName name_of(const char *text)
{
    PlayerName name;
    snprintf(name.text, sizeof name.text, "%.*s", REMEMBERED_BYTES - 1, text);
    return name;
}

static void add_alias(Names *names, const char *name, Player player)
{
    if (names->aliases.count < COUNT_OF(names->aliases.items))
        names->aliases.items[names->aliases.count++] =
            (Alias){name_of(text_fold(name).text), player};
}

bool names_start(Names *names, const Lineup *lineup, const Aliases *aliases, Error *error)
{
    *names = (Names){.lineup = *lineup, .roster = roster_of(lineup)};
    Player players[MAX_ALIASES];
    for (size_t index = 0; index < aliases->count; index++) {
        const char *meant = strrchr(aliases->texts[index], '=') + 1;
        players[index] = identify(names, text_fold(meant).text);
        if (players[index] < NOBODY)
            continue;
        Line all = {""};
        for (Player player = 0; player < lineup->count; player++)
            line_join(&all, ", ", names->roster.ids[player].text);
        return FAIL_USAGE(error, _("--alias: '%s' is none of the players: %s"),
                          names_quote(meant).text, all.text);
    }
    for (size_t index = 0; index < aliases->count; index++) {
        const char *text = aliases->texts[index];
        add_alias(names, line_format("%.*s", (int)(strrchr(text, '=') - text), text).text,
                  players[index]);
        names->unused_aliases |= 1U << index;
    }
    return true;
}

/* A short name as it stands; of a long one, the word that tells the player. */
static Line spelling_of(const Names *names, const char *name, Player player)
{
    static const char *const marks = " .,:;|_=<>()[]{}'\"";
    if (strlen(name) <= LONGEST_SPELLING)
        return names_quote(name);
    for (; *name; name += strspn(name, marks)) {
        const Line word = line_format("%.*s", (int)strcspn(name, marks), name);
        if (!is_digit(*name) && identify(names, text_fold(word.text).text) == player)
            return text_fit(word.text, LONGEST_SPELLING);
        name += strcspn(name, marks);
    }
    return line_format("%s", names->roster.names[player].text);
}

/* NOBODY for a word such as None or null, and UNKNOWN for a name that fits no one player. */
static Player find(Names *names, const char *name)
{
    for (size_t index = 0; index < names->remembered_count; index++)
        if (strcmp(name, names->remembered[index].text) == 0)
            return names->remembered[index].player;
    const Line folded = text_fold(name);
    Player player = identify(names, folded.text);
    /* A label with an accent matches only once it is folded too. */
    for (Player other = 0; other < names->lineup.count && player == UNKNOWN; other++)
        if (holds_word(folded.text, text_fold(names->lineup.labels[other]).text))
            player = other;
    for (Player index = 0; index < names->stranger_count && player == UNKNOWN; index++)
        if (strcmp(name, names->strangers[index].text) == 0)
            player = STRANGER + index;
    for (size_t index = 0; names->unused_aliases >> index; index++)
        if (holds_word(folded.text, names->aliases.items[index].name.text))
            names->unused_aliases &= ~(1U << index);
    if (names->remembered_count < REMEMBERED_NAMES && strlen(name) < REMEMBERED_BYTES) {
        memcpy(names->remembered[names->remembered_count].text, name, strlen(name) + 1);
        names->remembered[names->remembered_count++].player = player;
    }
    if (player < NOBODY && !names->spelt[player].text[0])
        names->spelt[player] = name_of(spelling_of(names, name, player).text);
    return player;
}

Player names_find_mover(Names *names, const char *name)
{
    const Player player = find(names, name);
    if (player < NOBODY)
        names->moved |= 1U << player;
    if (player != UNKNOWN && player != NOBODY)
        return player;
    if (player == NOBODY || strlen(name) >= REMEMBERED_BYTES ||
        names->stranger_count == MAX_PLAYERS)
        return UNKNOWN;
    names->remembered_count = 0;
    names->strangers[names->stranger_count] = name_of(name);
    return STRANGER + names->stranger_count++;
}

Player names_find_winner(Names *names, const char *name, uint64_t line)
{
    const Player player = find(names, name);
    if (player != UNKNOWN)
        return player;
    for (Player index = 0; index < names->stranger_count; index++)
        if (holds_word(text_fold(name).text, text_fold(names->strangers[index].text).text))
            return STRANGER + index;
    if (names->odd_winner_line == 0) {
        names->odd_winner = name_of(names_quote(name).text);
        names->odd_winner_line = line;
    }
    return NOBODY;
}

Player names_find_owner(Names *names, const char *name, uint64_t line)
{
    const Player player = find(names, name);
    if (player == UNKNOWN && names->odd_owner_line == 0)
        names->odd_owner_line = line;
    return player;
}

/* From now on each stranger is the player at its index. */
static void assume(Names *names, const Player players[MAX_PLAYERS])
{
    for (Player index = 0; index < names->stranger_count; index++) {
        const char *name = names->strangers[index].text;
        add_alias(names, name, players[index]);
        names->moved |= 1U << players[index];
        names->spelt[players[index]] = name_of(spelling_of(names, name, players[index]).text);
        line_join(&names->assumed, ", ", names_quote(name).text);
        line_append(&names->assumed, "=%s", names->roster.ids[players[index]].text);
    }
    names->stranger_count = 0;
    names->remembered_count = 0;
}

static Player cast_as(Player player, const Player cast[MAX_PLAYERS])
{
    return player >= STRANGER ? cast[player - STRANGER] : player;
}

static Entry recast(Entry entry, const Player cast[MAX_PLAYERS])
{
    entry.player = cast_as(entry.player, cast);
    entry.owner = cast_as(entry.owner, cast);
    return entry;
}

/* The way with this number, from 0, to give each stranger a player of its own from a set. */
static void nth_cast(size_t number, uint32_t players, Player strangers, Player cast[MAX_PLAYERS])
{
    for (Player index = 0; index < strangers; index++) {
        const size_t choices = (size_t)__builtin_popcount(players);
        uint32_t rest = players;
        for (size_t skipped = 0; skipped < number % choices; skipped++)
            rest &= rest - 1;
        cast[index] = (Player)__builtin_ctz(rest);
        players &= ~(1U << cast[index]);
        number /= choices;
    }
}

/* How badly the entries break the rules if the strangers are these players. */
static uint64_t misfit_of(const Player cast[MAX_PLAYERS], const Entry *entries, size_t count,
                          const Settings *settings, RefereeOptions options)
{
    options.keep_replays = false;
    options.runs = NULL;
    Referee *referee = referee_new(settings, options);
    for (size_t index = 0; index < count; index++) {
        const Entry entry = recast(entries[index], cast);
        referee_add(referee, &entry);
    }
    Ruling *ruling = memory_new(1, sizeof *ruling);
    referee_finish(referee, ruling);
    const uint64_t misfit = ruling->findings.misfit;
    free(ruling);
    return misfit;
}

bool names_identify_strangers(Names *names, Entry *entries, size_t count, const Settings *settings,
                              RefereeOptions options)
{
    const uint32_t unseen = ((1U << names->lineup.count) - 1) & ~names->moved;
    size_t casts = 1;
    for (int index = 0; index < names->stranger_count; index++)
        casts *= (size_t)MAX(__builtin_popcount(unseen) - index, 0);
    if (casts == 0 || casts > MOST_CASTS)
        return false;
    Player cast[MAX_PLAYERS] = {0};
    size_t best = 0;
    uint64_t least = UINT64_MAX;
    uint64_t second = UINT64_MAX;
    for (size_t number = 0; number < casts && casts > 1; number++) {
        nth_cast(number, unseen, names->stranger_count, cast);
        const uint64_t misfit = misfit_of(cast, entries, count, settings, options);
        second = MIN(second, MAX(misfit, least));
        best = misfit < least ? number : best;
        least = MIN(least, misfit);
    }
    if (casts > 1 && second - least < (least == 0 ? 1 : CLEAR_LEAD))
        return false;
    nth_cast(best, unseen, names->stranger_count, cast);
    assume(names, cast);
    for (size_t index = 0; index < count; index++)
        entries[index] = recast(entries[index], cast);
    return true;
}

Line names_request_aliases(const Names *names, const char *last)
{
    Line list = {""};
    for (Player index = 0; index < names->stranger_count; index++)
        line_join(&list, ", ",
                  line_format("'%s'", names_quote(names->strangers[index].text).text).text);
    if (last)
        line_join(&list, ", ", line_format("'%s'", names_quote(last).text).text);
    return line_format(
        names->stranger_count + (last != NULL) == 1
            ? _("cannot tell which player %s is; print its strategy's name, or give "
                "--alias NAME=PLAYER, as in --alias ana=%s")
            : _("cannot tell which players %s are; print their strategies' names, or "
                "give --alias NAME=PLAYER for each, as in --alias ana=%s"),
        list.text, names->roster.ids[0].text);
}
