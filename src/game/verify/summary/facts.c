#include "game/verify/summary/facts.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "game/verify/summary/topics.h"

typedef struct {
    const Settings *settings;
    Scanner scanner;
    Record record;
    Topics topics;
    Topics open;  /* of the latest record that had any */
    bool waiting; /* their numbers are to come on the following lines */
    bool awaits_winner;
    uint64_t winner_label; /* of the record that announced it */
    PrintedFacts *facts;
} FactFinder;

static void add(FactFinder *finder, PrintedFact fact)
{
    PrintedFacts *facts = finder->facts;
    const Player player = fact.answer == ANSWER_WINS ? fact.player : 0;
    fact.label =
        random_at(random_at(fact.label, fact.answer), 2U * player + fact.figure.is_percent);
    APPEND(facts->items, facts->count, fact);
}

static PrintedFact fact_of(Answer answer, const Value *value, uint64_t label)
{
    return (PrintedFact){.answer = answer,
                         .figure = value->token.figure,
                         .line = value->token.line,
                         .label = label,
                         .says_percent = (value->label | value->after) & WORD_PERCENT,
                         .says_wins = value->clause & WORD_WINS};
}

/* As in "27 of 300" or "in 300 games". Alone, it may be the answer: "timed out in 27 games". */
static bool may_be_games(const Value *value)
{
    const bool whole = fmod(printed_count(value->token.figure), 1) == 0;
    const bool of =
        value->before & WORD_OF && !(value->after & (WORD_UNITS | WORD_WINS | WORD_TIMEOUT));
    return whole && !value->token.figure.is_percent &&
           ((of &&
             (value->after & WORD_GAMES ||
              !(value->label & ~(Meanings)(WORD_OF | WORD_FILLER | WORD_TOTAL | WORD_OUT)))) ||
            (value->states_games && !(value->after & WORD_GAMES)));
}

static bool lacks_value(const Topic *topic)
{
    return topic->value_count == 0 || (topic->value_count == 1 && may_be_games(topic->values));
}

static void add_timeouts(FactFinder *finder, const Topic *topic, const Value *value,
                         PrintedFact fact)
{
    if ((topic->meanings | value->label) & WORD_NOT || value->after & WORD_UNITS)
        return;
    fact.answer = ANSWER_TIMEOUTS;
    fact.weak |= !(topic->meanings & WORD_TIMEOUT); /* it speaks only of a limit */
    fact.says_percent |= topic->value_count == 1 && topic->meanings & WORD_PERCENT;
    add(finder, fact);
}

static void add_mean(FactFinder *finder, const Topic *topic, const Value *value, PrintedFact fact)
{
    const Meanings words = topic->meanings | value->label;
    const Meanings own = value->label & WORD_UNITS ? value->label : value->after;
    const Meanings unit = (own & WORD_UNITS ? own : words) & WORD_UNITS;
    const Meanings others =
        WORD_WINS | WORD_PERCENT | WORD_TIME | WORD_FOREIGN | WORD_TIMEOUT | WORD_UNKNOWN;
    const bool of_length =
        unit || (!(words & WORD_SECONDS) && (words & WORD_LENGTH || !(words & others)));
    const bool of_some_games = words & (WORD_TIMEOUT | WORD_LIMIT) && words & WORD_NOT;
    if (fact.figure.is_percent || !of_length || of_some_games)
        return;
    fact.answer = unit == WORD_ROUNDS ? ANSWER_ROUNDS : ANSWER_TURNS;
    fact.weak |= !unit || (words & WORD_PLAYER && !(words & (WORD_GAME | WORD_GAMES)));
    add(finder, fact);
}

static void add_wins(FactFinder *finder, const Topic *topic, const Value *value, PrintedFact fact)
{
    if ((value->label | value->after) & WORD_UNITS && !fact.figure.is_percent && !fact.says_wins)
        return;
    fact.answer = ANSWER_WINS;
    fact.player = topic->name.player;
    fact.loosely_tied = topic->name.by_number || fact.line != topic->name.line;
    fact.weak = topic->is_winner || topic->weak;
    add(finder, fact);
}

/* As the second number in "timeouts: 31, others: 269" or in "mean: 152.7, n: 300". */
static bool is_of_something_else(const Topic *topic, const Value *value)
{
    if (topic->kind != TOPIC_MEAN)
        return value->label & (WORD_UNKNOWN | WORD_TOTAL) &&
               !(value->clause & (WORD_TIMEOUT | WORD_LIMIT));
    const bool says_length = (value->label | value->after) & (WORD_UNITS | WORD_MEAN);
    return (value->label & WORD_UNKNOWN && !says_length) ||
           (value->label & WORD_FILLER && !(value->clause & WORD_MEAN));
}

static void close_topic(FactFinder *finder, const Topic *topic)
{
    int others = 0;
    for (int i = 0; i < topic->value_count; i++)
        others += !may_be_games(&topic->values[i]);
    for (int i = 0; i < topic->value_count; i++) {
        const Value *value = &topic->values[i];
        PrintedFact fact = fact_of(ANSWER_GAMES, value, random_at(topic->label, (uint64_t)i));
        fact.weak = topic->weak || may_be_games(value);
        if (may_be_games(value) && (others > 0 || i > 0))
            add(finder, fact);
        else if (topic->kind == TOPIC_PLAYER)
            add_wins(finder, topic, value, fact);
        else if (i > 0 && is_of_something_else(topic, value))
            continue;
        else if (topic->kind == TOPIC_TIMEOUTS)
            add_timeouts(finder, topic, value, fact);
        else if (topic->kind == TOPIC_MEAN)
            add_mean(finder, topic, value, fact);
    }
}

static void close_topics(FactFinder *finder)
{
    const Topics *open = &finder->open;
    int players = 0;
    for (int i = 0; i < open->count; i++)
        players += open->items[i].kind == TOPIC_PLAYER;
    /* In "cautious: 45 wins, 3 by timeout", the rest of the record is about that player. */
    const bool of_one = players == 1 && open->items[0].kind == TOPIC_PLAYER &&
                        !open->items[0].is_winner && open->items[0].value_count > 0;
    for (int i = 0; i < (of_one ? 1 : open->count); i++)
        close_topic(finder, &open->items[i]);
    finder->open.count = 0;
    finder->waiting = false;
}

/* Whether a record with no topic of its own holds the numbers of the one before. */
static bool continues(FactFinder *finder)
{
    const Record *record = &finder->record;
    Topic *topic = &finder->open.items[finder->open.count - 1];
    const Meanings words = record_meanings(record, 0, record->count);
    if (finder->open.count > 1 && topics_take_row(&finder->open, record))
        return true;
    const bool is_header = finder->open.count > 1 && finder->open.items[0].value_count == 0 &&
                           !finder->open.items[0].is_winner;
    /* Only a player has several numbers, and then under words that are known. */
    const bool takes = lacks_value(topic) ? !(words & WORD_UNKNOWN && words & WORD_TIME)
                                          : topic->kind == TOPIC_PLAYER && !(words & WORD_UNKNOWN);
    if (is_header || !takes)
        return false;
    Value value;
    for (int i = 0; i < record->count; i++)
        if (value_at(record, i, &value) && !(value.after_colon && value.label & WORD_UNKNOWN))
            topic_add(topic, &value);
    return true;
}

static bool seems_mean(const Value *value)
{
    const PrintedFigure figure = value->token.figure;
    const bool has_decimals = figure.decimals > 0 && !figure.maybe_thousands;
    const bool says_length = value->clause & WORD_LENGTH && value->clause & WORD_PER;
    return value->clause & WORD_UNITS && !figure.is_percent && !(value->clause & WORD_UNKNOWN) &&
           (has_decimals || says_length);
}

/* A record with no topic may give the number of games, or a mean without saying so. */
static void add_loose_numbers(FactFinder *finder)
{
    const Record *record = &finder->record;
    const uint64_t label = record_label(record, 0, record->count);
    Value value;
    for (int i = 0; i < record->count; i++) {
        if (!value_at(record, i, &value))
            continue;
        PrintedFact fact = fact_of(ANSWER_GAMES, &value, label);
        if (value.states_games) {
            add(finder, fact);
        } else if (seems_mean(&value)) {
            fact.answer = value.clause & WORD_TURNS ? ANSWER_TURNS : ANSWER_ROUNDS;
            fact.weak = true;
            add(finder, fact);
        }
    }
}

/* With a number, a name on the line under "best" may only be the first of a list of all. */
static void add_winners(FactFinder *finder, bool has_numbers)
{
    const bool announced = finder->awaits_winner && !has_numbers;
    uint64_t place = 0;
    for (int i = 0; i < finder->topics.count; i++) {
        Topic *topic = &finder->topics.items[i];
        topic->weak |=
            finder->awaits_winner && topic->kind == TOPIC_PLAYER && finder->topics.count == 1;
        const uint64_t label = announced ? finder->winner_label : topic->label;
        if (topic->is_winner || (announced && topic->kind == TOPIC_PLAYER))
            add(finder, (PrintedFact){ANSWER_WINNER, topic->name.player, .line = topic->name.line,
                                      .label = random_at(label, place++)});
    }
}

/* As in "Most wins: Timeout". False if the record has no such value after a word for the best. */
static bool add_odd_winner(FactFinder *finder)
{
    const Record *record = &finder->record;
    int colon = 0;
    while (colon < record->count && !(record->tokens[colon].meanings & WORD_BEST))
        colon++;
    colon = record_find(record, colon, TOKEN_NAME | TOKEN_MARKS);
    const int end = record_find(record, colon + 1, TOKEN_NAME | TOKEN_MARKS);
    if (end == colon + 1 || end > colon + 3 || record->tokens[colon].kind != TOKEN_COLON ||
        (end < record->count && record->tokens[end].kind != TOKEN_PAUSE))
        return false;
    const Meanings value = record_meanings(record, colon, end);
    const bool nobody = value & (WORD_TIMEOUT | WORD_NONE);
    if (!nobody && !(value & WORD_UNKNOWN))
        return false;
    add(finder,
        (PrintedFact){ANSWER_WINNER, nobody ? NO_WINNER : UNKNOWN_WINNER,
                      .line = record->tokens[colon].line, .label = record_label(record, 0, colon)});
    return true;
}

static void take_record(FactFinder *finder)
{
    Record *record = &finder->record;
    if (!phrases_join(record, finder->settings)) {
        close_topics(finder);
        return;
    }
    const Meanings words = record_meanings(record, 0, record->count);
    const bool has_numbers = record_count(record, TOKEN_NUMBER, 0, record->count) > 0;
    if (!has_numbers && add_odd_winner(finder)) {
        close_topics(finder);
        finder->awaits_winner = false;
        return;
    }
    topics_find(record, &finder->topics);
    if (finder->topics.count > 0) {
        close_topics(finder);
        add_winners(finder, has_numbers);
        finder->open.count = finder->topics.count;
        for (int i = 0; i < finder->topics.count; i++)
            finder->open.items[i] = finder->topics.items[i];
        finder->waiting = lacks_value(&finder->open.items[finder->open.count - 1]);
    } else if (has_numbers ? !finder->waiting || !continues(finder)
                           : words & ~(Meanings)(WORD_FILLER | WORD_TOTAL)) {
        close_topics(finder);
        add_loose_numbers(finder);
    }
    if (words || finder->topics.count > 0) {
        finder->awaits_winner = words & WORD_BEST && finder->topics.count == 0;
        finder->winner_label = record_label(record, 0, record->count);
    }
    if (record->ends_object)
        close_topics(finder);
}

bool facts_find(const char *text, const Settings *settings, const AliasTable *aliases,
                PrintedFacts *facts)
{
    *facts = (PrintedFacts){0};
    FactFinder *finder = memory_new(1, sizeof *finder);
    finder->settings = settings;
    finder->scanner.text = finder->scanner.at = text;
    finder->scanner.lineup = &settings->lineup;
    finder->scanner.aliases = aliases;
    finder->facts = facts;
    while (facts->count <= MAX_FACTS && scanner_next(&finder->scanner, &finder->record))
        take_record(finder);
    close_topics(finder);
    facts->used_aliases = finder->scanner.used_aliases;
    free(finder);
    return facts->count <= MAX_FACTS;
}
