#include "game/referee/log/names.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/parse.h"
#include "game/model/vocabulary.h"

enum { LONGEST_SPELLING = 16, QUOTED_WIDTH = 40 };

static const char *const NOBODY_WORDS[] = {"0",       "-1",     "false", "nobody",
                                           "ninguem", "nenhum", "bank",  "banco",
                                           "livre",   "empate", "draw",  "sem dono"};

Line names_quote_within(const char *text, int width)
{
    return text_fit(text, width);
}

Line names_quote(const char *text)
{
    return names_quote_within(text, QUOTED_WIDTH);
}

/* Some names change on every line, so the usual case must be quick. */
static void fold(const char *name, Line *folded)
{
    size_t length = 0;
    for (; name[length] && length + 1 < sizeof folded->text; length++) {
        if ((unsigned char)name[length] > 0x7F) {
            *folded = text_fold(name);
            return;
        }
        const bool capital = name[length] >= 'A' && name[length] <= 'Z';
        folded->text[length] = (char)(name[length] + (capital ? 'a' - 'A' : 0));
    }
    folded->text[length] = '\0';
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
            return names_quote_within(word.text, LONGEST_SPELLING);
        name += strcspn(name, marks);
    }
    return line_format("%s", names->roster.names[player].text);
}

Player names_find(Names *names, const char *name)
{
    for (size_t index = 0; index < names->remembered_count; index++)
        if (strcmp(name, names->remembered[index].text) == 0)
            return names->remembered[index].player;
    Line folded;
    fold(name, &folded);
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
    const Player player = names_find(names, name);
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
    const Player player = names_find(names, name);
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

void names_assume(Names *names, const Player players[MAX_PLAYERS])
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
