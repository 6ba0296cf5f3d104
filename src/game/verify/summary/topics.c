#include "game/verify/summary/topics.h"

#include <math.h>

#include "base/random.h"

static const Meanings LENGTHS = WORD_ROUNDS | WORD_TURNS | WORD_LENGTH;

/* The meanings of the token at `index`; none outside the record. */
static Meanings record_meanings_at(const Record *record, int index)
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

/* The whole number that a token stands for where it counts something. */
static double token_count(const Token *token)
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

/* The tokens around `index` up to a mark of the kind `edge` or a stronger one. */
static int stretch_start(const Record *record, int index, TokenKind edge)
{
    while (index > 0 && record->tokens[index - 1].kind < edge)
        index--;
    return index;
}

static int stretch_end(const Record *record, int index, TokenKind edge)
{
    while (index < record->count && record->tokens[index].kind < edge)
        index++;
    return index;
}

/* Where the words before `index` start: after the previous number, or else at `first`. */
static int after_number(const Record *record, int first, int index)
{
    while (index > first && record->tokens[index - 1].kind != TOKEN_NUMBER)
        index--;
    return index;
}

static int next_number(const Record *record, int index, int end)
{
    while (index < end && record->tokens[index].kind != TOKEN_NUMBER)
        index++;
    return index;
}

uint64_t record_label(const Record *record, int first, int end)
{
    uint64_t hash = 0;
    for (int i = first; i < end; i++)
        if (record->tokens[i].kind == TOKEN_WORD)
            hash = random_at(hash, record->tokens[i].hash);
    return hash;
}

/* "Games that ended early: 273" is another number, so any other word rules a label out. */
static bool states_games(const Record *record, int index, const Value *value)
{
    const Meanings allowed = WORD_GAMES | WORD_FILLER | WORD_OF | WORD_PER | WORD_PLAYER;
    const int end = next_number(record, index + 1, stretch_end(record, index, TOKEN_COLON));
    Meanings words = value->after & WORD_GAMES ? record_meanings(record, index, end) : value->label;
    if (words == (WORD_GAMES | WORD_TURNS) || words & WORD_FILLER) /* "partidas jogadas" */
        words &= ~(Meanings)WORD_TURNS;
    return words & WORD_GAMES && !(words & ~allowed) && !value->token.figure.is_percent;
}

bool value_at(const Record *record, int index, Value *value)
{
    if (record->tokens[index].kind != TOKEN_NUMBER)
        return false;
    int first = stretch_start(record, index, TOKEN_ASIDE);
    const int end = stretch_end(record, index, TOKEN_ASIDE);
    /* A table's cell has its label in the cell before. */
    if (first == index && end == index + 1 && index > 0 &&
        record->tokens[index - 1].kind == TOKEN_PAUSE)
        first = after_number(record, stretch_start(record, index - 1, TOKEN_ASIDE), index);
    *value = (Value){.token = record->tokens[index],
                     .clause = record_meanings(record, first, end),
                     .label = record_meanings(record, after_number(record, first, index), index),
                     .before = record_meanings_at(record, index - 1),
                     .after = record_meanings_at(record, index + 1)};
    value->states_games = states_games(record, index, value);
    const Meanings so_far = record_meanings(record, first, index);
    const Meanings answers = WORD_TIMEOUT | WORD_WINS | WORD_PERCENT | WORD_LIMIT;
    if (value->after & WORD_FOREIGN && index + 2 >= end)
        return false;
    return !(so_far & WORD_FOREIGN) || value->label & answers || value->token.figure.is_percent ||
           (value->label & WORD_MEAN && value->label & (WORD_ROUNDS | WORD_TURNS));
}

void topic_add(Topic *topic, const Value *value)
{
    if (topic->value_count < TOPIC_VALUES)
        topic->values[topic->value_count++] = *value;
}

static TopicKind kind_of(const Token *token)
{
    if (token->kind == TOKEN_NAME)
        return TOPIC_PLAYER;
    if (token->meanings & (WORD_TIMEOUT | WORD_LIMIT))
        return TOPIC_TIMEOUTS;
    return token->meanings & WORD_MEAN ? TOPIC_MEAN : TOPIC_OTHER;
}

/* One label may hold the words of two topics, as in "mean rounds, timeouts included". False if
 * the word at `index` starts a topic of its own. */
static bool extends(Topic *topic, const Record *record, int index)
{
    const Token *token = &record->tokens[index];
    const TopicKind kind = kind_of(token);
    const bool apart = record_count(record, TOKEN_NUMBER, topic->last, index) > 0;
    const bool paused = record_count(record, TOKEN_PAUSE, topic->last, index) > 0;
    if (kind == TOPIC_PLAYER && topic->kind == kind)
        return token->player == topic->name.player && !apart;
    if (apart || (paused && kind != topic->kind))
        return false;
    if (kind == TOPIC_PLAYER && topic->kind == TOPIC_MEAN && !(topic->meanings & LENGTHS)) {
        topic->kind = kind; /* "mean wins of the cautious" */
        topic->name = *token;
    } else if (kind == TOPIC_MEAN && topic->kind == TOPIC_PLAYER) {
        topic->kind = topic->meanings & LENGTHS ? TOPIC_OTHER : topic->kind;
    } else if (kind == TOPIC_TIMEOUTS && topic->kind == TOPIC_MEAN) {
        topic->weak = true;
    } else if (kind != topic->kind) {
        topic->kind = TOPIC_OTHER;
    }
    return true;
}

static Topic topic_at(const Record *record, int index)
{
    const int first = after_number(record, stretch_start(record, index, TOKEN_PAUSE), index);
    const int end = next_number(record, index, stretch_end(record, index, TOKEN_PAUSE));
    return (Topic){.kind = kind_of(&record->tokens[index]),
                   .name = record->tokens[index],
                   .first = index,
                   .last = index,
                   .meanings = record_meanings(record, first, end),
                   .label = record_label(record, first, end)};
}

static void list_topics(const Record *record, Topics *topics)
{
    topics->count = 0;
    for (int i = 0; i < record->count; i++) {
        Topic *previous = topics->count ? &topics->items[topics->count - 1] : NULL;
        if (kind_of(&record->tokens[i]) == TOPIC_OTHER)
            continue;
        if (previous && extends(previous, record, i))
            previous->last = i;
        else if (topics->count < RECORD_TOPICS)
            topics->items[topics->count++] = topic_at(record, i);
    }
}

/* The names after "best", or the one name in a sentence that has the word. */
static void mark_winners(const Record *record, Topics *topics)
{
    const bool one_name = record_count(record, TOKEN_NAME, 0, record->count) == 1;
    bool tied = false;
    for (int i = 0; i < topics->count; i++) {
        Topic *topic = &topics->items[i];
        const int from = i > 0 ? topics->items[i - 1].last : 0;
        const int first = after_number(record, from, topic->first);
        const Meanings lead = record_meanings(record, first, topic->first);
        const Meanings all = record_meanings(record, 0, record->count);
        tied = tied && first == from && topic->first - from <= 2;
        topic->is_winner = topic->kind == TOPIC_PLAYER &&
                           (tied || lead & WORD_BEST || (one_name && all & WORD_BEST));
        tied = topic->is_winner;
    }
}

/* A number goes to the topic of its own clause. Between two topics it goes to the earlier, unless
 * the record puts its numbers first. */
static Topic *owner_of(const Record *record, Topics *topics, int index)
{
    int next = 0;
    while (next < topics->count && topics->items[next].first < index)
        next++;
    if (next == 0 || next == topics->count)
        return &topics->items[next ? next - 1 : 0];
    Topic *earlier = &topics->items[next - 1];
    Topic *later = &topics->items[next];
    const bool left = record_count(record, TOKEN_PAUSE, earlier->last, index) == 0;
    const bool right = record_count(record, TOKEN_PAUSE, index, later->first) == 0;
    if (left != right)
        return left || record->tokens[index - 1].kind == TOKEN_COLON ? earlier : later;
    const int end = topics->items[topics->count - 1].last;
    const bool numbers_first = record_count(record, TOKEN_NUMBER, 0, topics->items[0].first) > 0 &&
                               record_count(record, TOKEN_NUMBER, end, record->count) == 0;
    return numbers_first ? later : earlier;
}

bool topics_take_row(Topics *topics, const Record *record)
{
    if (topics->count < 2 || record_count(record, TOKEN_NUMBER, 0, record->count) != topics->count)
        return false;
    Value value;
    for (int i = 0, column = 0; i < record->count; i++) {
        if (value_at(record, i, &value))
            topic_add(&topics->items[column], &value);
        column += record->tokens[i].kind == TOKEN_NUMBER;
    }
    return true;
}

/* Whether the number has a label of its own before the first topic, which has a later number: as
 * in "total of turns: 45810, mean: 152.7". */
static bool precedes(const Record *record, const Topics *topics, int index)
{
    const Topic *first = topics->items;
    const int end = topics->count > 1 ? first[1].first : record->count;
    return index > 0 && index < first->first && first->kind != TOPIC_PLAYER &&
           record->tokens[index - 1].kind == TOKEN_COLON &&
           record_count(record, TOKEN_COLON, first->last, end) > 0 &&
           record_count(record, TOKEN_NUMBER, first->last, end) > 0;
}

void topics_find(const Record *record, Topics *topics)
{
    list_topics(record, topics);
    if (topics->count == 0)
        return;
    mark_winners(record, topics);
    const int last = topics->items[topics->count - 1].first;
    if (topics->count > 2 && record_count(record, TOKEN_NUMBER, 0, last) == 0 &&
        topics_take_row(topics, record))
        return;
    Value value;
    for (int i = 0; i < record->count; i++)
        if (value_at(record, i, &value) && (value.states_games || !precedes(record, topics, i)))
            topic_add(owner_of(record, topics, i), &value);
}
