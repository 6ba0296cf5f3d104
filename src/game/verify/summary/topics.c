#include "game/verify/summary/topics.h"

#include "base/random.h"

static const TokenKind CLAUSE_EDGES = TOKEN_ASIDE | TOKEN_PAUSE;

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

int record_find(const Record *record, int index, TokenKind kinds)
{
    while (index < record->count && !(record->tokens[index].kind & kinds))
        index++;
    return index;
}

/* The index just after the last token before `index` that is of one of the kinds, or else 0. */
static int after_last(const Record *record, int index, TokenKind kinds)
{
    while (index > 0 && !(record->tokens[index - 1].kind & kinds))
        index--;
    return index;
}

static bool follows(const Record *record, int index, TokenKind kind)
{
    return index > 0 && record->tokens[index - 1].kind == kind;
}

static void make_word(Token *token, Meanings meanings)
{
    *token = (Token){.kind = TOKEN_WORD, .line = token->line, .meanings = meanings};
}

static void make_number(Token *token, int value)
{
    *token = (Token){TOKEN_NUMBER, token->line, .figure = {.given = true, .value = value}};
}

static void join_words(Record *record, int index)
{
    Token *token = &record->tokens[index];
    const Meanings before = record_meanings_at(record, index - 1);
    const Meanings after = record_meanings_at(record, index + 1);
    const Meanings near = record_meanings(record, index - 3, index + 4);
    if (token->meanings & WORD_TIME && after & (WORD_OUT | WORD_LIMIT))
        token->meanings = WORD_TIMEOUT;
    else if (token->meanings & WORD_TIME && before & (WORD_PER | WORD_OF) && !(near & WORD_MEAN))
        token->meanings = WORD_LIMIT;
    else if (token->meanings & WORD_PER && before & WORD_UNITS && after & WORD_GAME &&
             !(near & WORD_TOTAL && token->meanings & WORD_OF)) /* "total de turnos da simulação" */
        token->meanings |= WORD_MEAN;
    else if (token->meanings & WORD_MOST && near & (WORD_WINS | WORD_PERCENT) &&
             !(near & WORD_UNITS) && !(after & WORD_FOREIGN))
        token->meanings = WORD_BEST;
    else if (token->meanings & WORD_AND)
        token->kind = record_count(record, TOKEN_NUMBER, 0, index) ? TOKEN_PAUSE : TOKEN_WORD;
    /* As in "nenhum timeout" and "jogador dois". */
    if (token->meanings & WORD_NONE && record_meanings(record, 0, record->count) & WORD_TIMEOUT)
        make_number(token, 0);
    else if (token->meanings >= WORD_ONE && before & WORD_PLAYER)
        make_number(token, 1 + __builtin_ctz(token->meanings / WORD_ONE));
    token->meanings %= WORD_ONE;
}

/* The challenge numbers its four players, but a name beside the number knows better. */
static void name_by_number(Record *record, int index, const Lineup *lineup)
{
    Token *token = &record->tokens[index];
    const Lineup usual = lineup_default();
    const int number = (int)token->figure.value;
    make_word(token, WORD_FILLER);
    Player player;
    const bool named = record_count(record, TOKEN_NAME, index + 1, index + 6) > 0 ||
                       follows(record, index - 1, TOKEN_NAME) ||
                       (follows(record, index - 2, TOKEN_NAME) && !token[-3].by_number);
    if (!named && number >= 1 && number <= usual.count && lineup->count == usual.count &&
        lineup_find(lineup, usual.strategies[number - 1].terms[0].condition, &player) == 1)
        *token = (Token){TOKEN_NAME, token->line, .player = player, .by_number = true};
}

/* "1000 rounds" states the limit, unless it is the mean, as when every game times out. */
static bool states_limit(const Record *record, int index, uint32_t limit)
{
    const int first = after_last(record, index, TOKEN_NUMBER);
    const Meanings label = record_meanings(record, first, index);
    const bool aside = follows(record, index, TOKEN_ASIDE);
    const Meanings unit = record_meanings_at(record, index + 1) & WORD_UNITS;
    if (printed_count(record->tokens[index].figure) != limit)
        return false;
    if (label & (WORD_TIMEOUT | WORD_LIMIT))
        return unit || aside || !(label & (WORD_GAMES | WORD_PLURAL | WORD_MEAN));
    const Meanings around = record_meanings(record, first, index + 5);
    const Meanings others = WORD_GAMES | WORD_UNKNOWN | WORD_TIMEOUT | WORD_FOREIGN;
    return unit && (aside || (around & others && !(around & WORD_MEAN)));
}

/* Whether the word "game" just before `index` ends a label, as in "turns in a game 152". */
static bool asks_length(const Record *record, int index)
{
    const Meanings label = record_meanings(record, 0, index);
    return label & WORD_MEAN ||
           (label & WORD_UNITS && record_meanings_at(record, index - 2) & (WORD_PER | WORD_OF));
}

/* As the 8 in "de 8 a 4000", which would else pass for the number of games. */
static bool opens_range(const Record *record, int index)
{
    return record_meanings_at(record, index - 1) & WORD_OF &&
           record_meanings_at(record, index + 1) & WORD_PER &&
           record_count(record, TOKEN_NUMBER, index + 2, index + 3) > 0;
}

/* Turns a number that is no figure into a name or a word. False if it numbers a game of a log. */
static bool interpret_number(Record *record, int index, const Settings *settings)
{
    Token *token = &record->tokens[index];
    const Meanings before = record_meanings_at(record, index - 1);
    const bool plain = !token->figure.is_percent && token->figure.decimals == 0;
    if (plain && before & WORD_GAME && !asks_length(record, index))
        return false;
    if (plain && before & WORD_PLAYER && token->figure.value <= MAX_PLAYERS)
        name_by_number(record, index, &settings->lineup);
    else if ((plain && before & WORD_ITEM && token->figure.value <= 4) ||
             opens_range(record, index))
        make_word(token, WORD_FILLER);
    else if (record_meanings_at(record, index + 1) & WORD_SECONDS)
        make_word(token, WORD_FOREIGN);
    else if (states_limit(record, index, settings->limit))
        make_word(token, WORD_LIMIT);
    return true;
}

bool phrases_join(Record *record, const Settings *settings)
{
    for (int i = 0; i < record->count; i++)
        if (record->tokens[i].meanings & ~(Meanings)WORD_UNKNOWN)
            join_words(record, i);
    for (int i = 0; i < record->count; i++)
        if (record->tokens[i].kind == TOKEN_NUMBER && !interpret_number(record, i, settings))
            return false;
    return true;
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
    const Meanings allowed =
        WORD_GAMES | WORD_FILLER | WORD_TOTAL | WORD_OF | WORD_PER | WORD_PLAYER;
    const int end = record_find(record, index + 1, TOKEN_NUMBER | TOKEN_MARKS);
    Meanings words = value->after & WORD_GAMES ? record_meanings(record, index, end) : value->label;
    if (words == (WORD_GAMES | WORD_TURNS) || words & WORD_FILLER) /* "partidas jogadas" */
        words &= ~(Meanings)WORD_TURNS;
    return words & WORD_GAMES && !(words & ~allowed) && !value->token.figure.is_percent;
}

bool value_at(const Record *record, int index, Value *value)
{
    if (record->tokens[index].kind != TOKEN_NUMBER)
        return false;
    int first = after_last(record, index, CLAUSE_EDGES);
    const int end = record_find(record, index, CLAUSE_EDGES);
    /* A table's cell has its label in the cell before. */
    if (end == index + 1 && follows(record, index, TOKEN_PAUSE))
        first = after_last(record, index - 1, CLAUSE_EDGES | TOKEN_NUMBER);
    const int label = MAX(first, after_last(record, index, TOKEN_NUMBER));
    *value = (Value){.token = record->tokens[index],
                     .clause = record_meanings(record, first, end),
                     .label = record_meanings(record, label, index),
                     .before = record_meanings_at(record, index - 1),
                     .after = record_meanings_at(record, index + 1),
                     .after_colon = follows(record, index, TOKEN_COLON)};
    value->states_games = states_games(record, index, value);
    const Meanings so_far = record_meanings(record, first, index);
    const Meanings answers = WORD_TIMEOUT | WORD_WINS | WORD_PERCENT | WORD_LIMIT;
    if (value->after & WORD_FOREIGN && index + 2 >= end)
        return false;
    return !(so_far & WORD_FOREIGN) || value->label & answers || value->token.figure.is_percent ||
           (value->label & WORD_MEAN && value->label & WORD_UNITS);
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
    const bool of_length = topic->meanings & (WORD_UNITS | WORD_LENGTH);
    if (kind == TOPIC_PLAYER && topic->kind == TOPIC_MEAN && !of_length) {
        topic->kind = kind; /* "mean wins of the cautious" */
        topic->name = *token;
    } else if (kind == TOPIC_MEAN && topic->kind == TOPIC_PLAYER && !of_length) {
        return true; /* "the cautious won on average" */
    } else if (kind == TOPIC_TIMEOUTS && topic->kind == TOPIC_MEAN) {
        topic->weak = true;
    } else if (kind != topic->kind) {
        topic->kind = TOPIC_OTHER;
    }
    return true;
}

static Topic topic_at(const Record *record, int index)
{
    const int first = after_last(record, index, TOKEN_PAUSE | TOKEN_NUMBER);
    const int end = record_find(record, index, TOKEN_PAUSE | TOKEN_NUMBER);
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
        const int first = MAX(from, after_last(record, topic->first, TOKEN_NUMBER));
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
        return left || follows(record, index, TOKEN_COLON) ? earlier : later;
    const int end = topics->items[topics->count - 1].last;
    const bool numbers_first = record_count(record, TOKEN_NUMBER, 0, topics->items[0].first) > 0 &&
                               record_count(record, TOKEN_NUMBER, end, record->count) == 0;
    return numbers_first ? later : earlier;
}

bool topics_take_row(Topics *topics, const Record *record)
{
    if (record_count(record, TOKEN_NUMBER, 0, record->count) != topics->count)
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
    return index < first->first && first->kind != TOPIC_PLAYER &&
           follows(record, index, TOKEN_COLON) &&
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
