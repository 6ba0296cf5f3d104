#include "game/verify/summary/phrases.h"

#include <math.h>

Meanings record_meanings_at(const Record *record, int index)
{
    return index >= 0 && index < record->count ? record->tokens[index].meanings : 0;
}

Meanings record_meanings(const Record *record, int first, int end)
{
    Meanings meanings = 0;
    for (int i = first; i < end; i++)
        meanings |= record_meanings_at(record, i);
    return meanings;
}

int record_count(const Record *record, TokenKind kind, int first, int end)
{
    int count = 0;
    for (int i = MAX(first, 0); i < MIN(end, record->count); i++)
        count += record->tokens[i].kind == kind;
    return count;
}

double token_count(const Token *token)
{
    return token->maybe_thousands ? round(1000 * token->figure.value) : token->figure.value;
}

static void make_word(Token *token, Meanings meanings)
{
    *token = (Token){.kind = TOKEN_WORD, .line = token->line, .meanings = meanings};
}

static void join_words(Record *record, int index)
{
    Token *token = &record->tokens[index];
    const Meanings before = record_meanings_at(record, index - 1);
    const Meanings after = record_meanings_at(record, index + 1);
    const Meanings near = record_meanings(record, index - 3, index + 4);
    const bool of_rounds = near & (WORD_ROUNDS | WORD_TURNS);
    if (token->meanings & WORD_TIME && after & (WORD_OUT | WORD_LIMIT))
        token->meanings = WORD_TIMEOUT;
    else if (token->meanings & WORD_TIME && before & (WORD_PER | WORD_OF) && !(near & WORD_MEAN))
        token->meanings = WORD_LIMIT;
    else if (token->meanings & WORD_PER && before & (WORD_ROUNDS | WORD_TURNS) && after & WORD_GAME)
        token->meanings |= WORD_MEAN;
    else if (token->meanings & WORD_MOST && near & (WORD_WINS | WORD_PERCENT) && !of_rounds)
        token->meanings = WORD_BEST;
    else if (token->meanings & WORD_AND)
        token->kind = record_count(record, TOKEN_NUMBER, 0, index) ? TOKEN_PAUSE : TOKEN_WORD;
    if (token->meanings & WORD_NONE && record_meanings(record, 0, record->count) & WORD_TIMEOUT)
        *token = (Token){.kind = TOKEN_NUMBER, .line = token->line, .figure.given = true};
}

/* The challenge numbers its four players, but a name beside the number knows better. */
static void name_by_number(Record *record, int index, const Lineup *lineup)
{
    Token *token = &record->tokens[index];
    const Lineup usual = lineup_default();
    const int number = (int)token->figure.value;
    make_word(token, WORD_FILLER);
    Player player;
    if (number >= 1 && number <= usual.count && lineup->count == usual.count &&
        record_count(record, TOKEN_NAME, index + 1, index + 6) == 0 &&
        (index < 2 || record->tokens[index - 2].kind != TOKEN_NAME) &&
        (index < 3 || record->tokens[index - 3].kind != TOKEN_NAME ||
         record->tokens[index - 3].by_number) &&
        lineup_find(lineup, usual.strategies[number - 1].terms[0].condition, &player) == 1)
        *token = (Token){TOKEN_NAME, token->line, .player = player, .by_number = true};
}

/* "1000 rounds" states the limit, unless it is the mean, as when every game times out. */
static bool states_limit(const Record *record, int index, uint32_t limit)
{
    int first = index;
    while (first > 0 && record->tokens[first - 1].kind != TOKEN_NUMBER)
        first--;
    const Meanings label = record_meanings(record, first, index);
    const bool aside = index > 0 && record->tokens[index - 1].kind == TOKEN_ASIDE;
    const Meanings unit = record_meanings_at(record, index + 1) & (WORD_ROUNDS | WORD_TURNS);
    if (token_count(&record->tokens[index]) != limit)
        return false;
    if (label & (WORD_TIMEOUT | WORD_LIMIT))
        return unit || aside || !(label & (WORD_GAMES | WORD_MEAN));
    const Meanings around = record_meanings(record, first, index + 5);
    return unit && (aside || (around & (WORD_GAMES | WORD_UNKNOWN | WORD_TIMEOUT | WORD_FOREIGN) &&
                              !(around & WORD_MEAN)));
}

/* False if the number is that of a game. */
static bool sort_number(Record *record, int index, const Settings *settings)
{
    Token *token = &record->tokens[index];
    const Meanings before = record_meanings_at(record, index - 1);
    const bool plain = !token->figure.is_percent && token->figure.decimals == 0;
    const bool in_phrase = record_meanings_at(record, index - 2) & (WORD_PER | WORD_OF);
    if (plain && before & WORD_GAME && !(record_meanings(record, 0, index) & WORD_MEAN) &&
        !(in_phrase && record_meanings(record, 0, index) & (WORD_ROUNDS | WORD_TURNS)))
        return false;
    if (plain && before & WORD_PLAYER && token->figure.value <= MAX_PLAYERS)
        name_by_number(record, index, &settings->lineup);
    else if (plain && before & WORD_ITEM && token->figure.value <= 4)
        make_word(token, WORD_FILLER);
    else if (record_meanings_at(record, index + 1) & WORD_SECONDS)
        make_word(token, WORD_FOREIGN);
    else if (states_limit(record, index, settings->limit))
        make_word(token, WORD_LIMIT);
    return true;
}

/* As in "jogador dois". */
static void spell_number(Record *record, int index)
{
    Token *token = &record->tokens[index];
    const Meanings numbers = token->meanings / WORD_ONE;
    token->meanings %= WORD_ONE;
    if (numbers && record_meanings_at(record, index - 1) & WORD_PLAYER)
        *token = (Token){TOKEN_NUMBER, token->line,
                         .figure = {.given = true, .value = 1 + __builtin_ctz(numbers)}};
    else if (numbers && !token->meanings)
        token->meanings = WORD_UNKNOWN;
}

bool phrases_join(Record *record, const Settings *settings)
{
    for (int i = 0; i < record->count; i++)
        spell_number(record, i);
    for (int i = 0; i < record->count; i++)
        if (record->tokens[i].kind == TOKEN_WORD)
            join_words(record, i);
    for (int i = 0; i < record->count; i++)
        if (record->tokens[i].kind == TOKEN_NUMBER && !sort_number(record, i, settings))
            return false;
    return true;
}
