#include "game/league/league.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "game/play/batch.h"

enum {
    USUAL_GAMES = 20000,
    USUAL_LEAST_DEALS = 2000, /* many tables on few dice would tell little */
    DRAW_KEYS = 0x1EA6,       /* a part of a game's keys that no match uses */
};

typedef struct {
    uint8_t entrants[MAX_PLAYERS]; /* by player */
    uint8_t winner;                /* an entrant */
    bool played;
} Seating;

void league_free(League *league)
{
    for (size_t i = 0; i < league->withdrawn_count; i++)
        free(league->withdrawn[i].command);
    free(league->withdrawn);
    free(league->entrants);
}

Schedule league_schedule(const League *league)
{
    const size_t count = league->count;
    assert(count >= MIN_PLAYERS);
    const Player seats = (Player)MIN(league->seats ? league->seats : USUAL_SEATS, count);
    uint64_t possible = 1;
    for (Player seat = 0; seat < seats; seat++)
        possible = possible * (count - seat) / (seat + 1U);
    Schedule schedule = {seats, possible <= FEW_TABLES, .tables = 1};
    if (schedule.every_table)
        schedule.tables = possible;
    while (schedule.tables * seats % count != 0)
        schedule.tables++;
    assert(schedule.tables > 0);
    schedule.games_each = schedule.tables * seats / count;
    schedule.deals = league->games
                         ? howmany(league->games, schedule.games_each)
                         : MAX(howmany(USUAL_GAMES, schedule.games_each), USUAL_LEAST_DEALS);
    return schedule;
}

size_t score_size(size_t entrants)
{
    return sizeof(LeagueScore) + entrants * entrants * sizeof(Meeting);
}

LeagueScore *score_new(const League *league)
{
    LeagueScore *score = memory_new(1, score_size(league->count));
    score->count = league->count;
    return score;
}

static void shuffle(uint8_t *items, size_t count, Random *random)
{
    for (; count > 1; count--) {
        const uint32_t other = random_below(random, (uint32_t)count);
        const uint8_t drawn = items[other];
        items[other] = items[count - 1];
        items[count - 1] = drawn;
    }
}

static void list_every_table(size_t count, Player seats, Seating *tables)
{
    for (uint32_t set = 0; set < 1U << count; set++) {
        if (__builtin_popcount(set) != seats)
            continue;
        uint8_t *next = tables++->entrants;
        for (uint32_t rest = set; rest; rest &= rest - 1)
            *next++ = (uint8_t)__builtin_ctz(rest);
    }
}

/* The entrants stand in a ring, in a random order, and the tables are filled from around it. */
static void draw_tables(size_t count, const Schedule *schedule, Random *random, Seating *tables)
{
    assert(count > 0);
    uint8_t ring[MOST_ENTRANTS];
    for (size_t i = 0; i < count; i++)
        ring[i] = (uint8_t)i;
    shuffle(ring, count, random);
    for (size_t i = 0; i < schedule->tables * schedule->seats; i++)
        tables[i / schedule->seats].entrants[i % schedule->seats] = ring[i % count];
}

static void seat_deal(const League *league, const Schedule *schedule, uint64_t deal,
                      Seating *tables)
{
    Random random = {.key = random_keys(league->settings.seed, deal, DRAW_KEYS).first};
    memset(tables, 0, schedule->tables * sizeof *tables);
    if (schedule->every_table)
        list_every_table(league->count, schedule->seats, tables);
    else
        draw_tables(league->count, schedule, &random, tables);
    /* Otherwise an entrant could have one seat's luck at all its tables. */
    for (size_t table = 0; table < schedule->tables; table++)
        shuffle(tables[table].entrants, schedule->seats, &random);
}

static void line_up(const League *league, const Seating *table, Player seats, Lineup *lineup)
{
    lineup->count = seats;
    for (Player player = 0; player < seats; player++) {
        const LeagueEntrant *entrant = &league->entrants[table->entrants[player]];
        lineup->strategies[player] = entrant->strategy;
        memcpy(lineup->labels[player], entrant->label, sizeof entrant->label);
    }
}

typedef struct {
    const League *league;
    Schedule schedule;
    Workers workers;
    Progress progress;
    LeagueScore *score;
    int *leads; /* within one deal, laid out as the meetings; all zeros between deals */
} Season;

static void play_deals(const void *context, Span deals, void *result)
{
    const Season *season = context;
    const Schedule *schedule = &season->schedule;
    Settings settings = season->league->settings;
    Seating *table = result;
    for (uint64_t deal = deals.first; deal < deals.first + deals.count; deal++) {
        seat_deal(season->league, schedule, deal, table);
        for (const Seating *end = table + schedule->tables; table < end; table++) {
            if (workers_stopped(season->workers))
                return;
            line_up(season->league, table, schedule->seats, &settings.lineup);
            Match match;
            match_start(&match, &settings, deal, (GivenDraws){0});
            match_finish(&match);
            table->winner = table->entrants[match_outcome(&match).winner];
            table->played = true;
        }
    }
}

static void add_game(Season *season, const Seating *table, uint64_t example)
{
    const size_t count = season->score->count;
    const uint8_t *end = table->entrants + season->schedule.seats;
    for (const uint8_t *one = table->entrants; one < end; one++)
        for (const uint8_t *other = table->entrants; other < end; other++) {
            Meeting *meeting = &season->score->meetings[*one * count + *other];
            const bool won = *one == table->winner;
            if (meeting->example == 0 || (won && meeting->wins == 0))
                meeting->example = example;
            meeting->wins += won;
            season->leads[*one * count + *other] += won - (*other == table->winner);
        }
}

static void add_lead_square(Season *season, size_t entrant, size_t other)
{
    const size_t index = entrant * season->score->count + other;
    const int64_t lead = season->leads[index];
    season->score->meetings[index].lead_squares += (uint64_t)(lead * lead);
    season->leads[index] = 0;
}

static void add_deal(Season *season, const Seating *tables)
{
    LeagueScore *score = season->score;
    const size_t count = season->schedule.tables;
    score->deals++;
    for (size_t i = 0; i < count; i++)
        add_game(season, &tables[i], score->deals * count + i);
    for (const Seating *table = tables; table < tables + count; table++) {
        for (const Seating *other = tables; other < tables + count; other++)
            score->meetings[table->winner * score->count + other->winner].products++;
        for (Player player = 0; player < season->schedule.seats; player++) {
            add_lead_square(season, table->winner, table->entrants[player]);
            add_lead_square(season, table->entrants[player], table->winner);
        }
    }
}

static bool collect_deals(void *context, Span deals, const void *result)
{
    Season *season = context;
    const Seating *tables = result;
    for (uint64_t i = 0; i < deals.count; i++, tables += season->schedule.tables) {
        if (!tables[season->schedule.tables - 1].played)
            return false;
        add_deal(season, tables);
    }
    progress_report(season->progress, season->score->deals, season->schedule.deals);
    return true;
}

void league_play(const League *league, Workers workers, Progress progress, LeagueScore *score)
{
    const Schedule schedule = league_schedule(league);
    Season season = {league, schedule, workers, progress, .score = score};
    season.leads = memory_new(league->count * league->count, sizeof *season.leads);
    const uint64_t chunk = howmany(4 * batch_chunk(&league->settings), schedule.tables);
    parallel_run(&(ParallelJob){{1, schedule.deals},
                                chunk,
                                chunk * schedule.tables * sizeof(Seating),
                                &season,
                                play_deals,
                                collect_deals},
                 workers);
    free(season.leads);
}

bool league_withdraw_failed(League *league)
{
    Failure *failure = failure_take();
    if (!failure)
        return false;
    size_t kept = 0;
    for (size_t i = 0; i < league->count; i++) {
        const LeagueEntrant entrant = league->entrants[i];
        if (entrant.strategy.policy.script != failure->culprit)
            league->entrants[kept++] = entrant;
        else
            APPEND(league->withdrawn, league->withdrawn_count,
                   (Withdrawal){entrant.id, entrant.name, failure->message,
                                memory_copy_text(failure->command)});
    }
    league->count = kept;
    failure_free(failure);
    return true;
}

uint64_t league_example(const League *league, const Meeting *meeting, Settings *settings)
{
    const Schedule schedule = league_schedule(league);
    const uint64_t deal = meeting->example / schedule.tables;
    Seating tables[MOST_ENTRANTS];
    seat_deal(league, &schedule, deal, tables);
    *settings = league->settings;
    line_up(league, &tables[meeting->example % schedule.tables], schedule.seats, &settings->lineup);
    return deal;
}
