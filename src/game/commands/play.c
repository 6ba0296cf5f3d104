#include "game/watch/screen/play.h"

#include <string.h>

#include "base/language.h"
#include "cli/command.h"
#include "cli/progress_line.h"
#include "game/commands/options/settings.h"
#include "game/display/roster.h"
#include "game/display/screen/open.h"
#include "game/watch/opponents.h"
#include "game/watch/trace.h"
#include "io/prose.h"

typedef enum { AGAINST_CLASSIC, AGAINST_STRONG } Against;

typedef struct {
    size_t against;
    Format format;
    uint32_t threads;
    GameOptions game;
} Arguments;

static const char *against_word(size_t index)
{
    static const char *const words[] = {[AGAINST_CLASSIC] = "classic", [AGAINST_STRONG] = "strong"};
    return index < COUNT_OF(words) ? words[index] : NULL;
}

static bool parse_against(const Option *option, const char *text, void *target, Error *error)
{
    return option_read_word(text, option->words, target, error);
}

static const Option OPTIONS[] = {
    {"against", "classic|strong",
     N_("the strategies as they are (the default), or opponents who all play the plan that 'solve "
        "--for all' finds"),
     parse_against, offsetof(Arguments, against), .words = against_word},
    {"format", "text|jsonl", N_("print the match up to your first offer, as a pipe gets it"),
     option_format, .offset = offsetof(Arguments, format)},
    {0},
};

/* Players that were typed are the opponents, unless one of them is the human. */
static bool join_players(Lineup *typed, Error *error)
{
    Player human;
    if (typed->count == 0 || lineup_find(typed, CONDITION_HUMAN, &human) > 0)
        return true;
    if (typed->count == MAX_PLAYERS)
        return FAIL_USAGE(error, _("--players: no seat is left for you; name at most %d opponents"),
                          MAX_PLAYERS - 1);
    typed->strategies[typed->count++] = strategy_of(CONDITION_HUMAN);
    return true;
}

/* In the human's place, or else in the last. */
static bool seat_person(Lineup *lineup, Error *error)
{
    Player person = lineup->count - 1;
    lineup_find(lineup, CONDITION_HUMAN, &person);
    for (Player other = 0; other < lineup->count; other++) {
        const Line label = text_fold(lineup->labels[other]);
        if (other != person && (!strcmp(label.text, YOU_LABEL) || !strcmp(label.text, "voce")))
            return FAIL_USAGE(error, _("two players are called '%s'"), lineup->labels[other]);
    }
    lineup->strategies[person] = strategy_of(CONDITION_HUMAN);
    memcpy(lineup->labels[person], YOU_LABEL, sizeof YOU_LABEL);
    return true;
}

static bool print(const Arguments *arguments, Settings *settings)
{
    if (arguments->against == AGAINST_STRONG) {
        Strategy plan;
        const bool found = opponents_find_plan(settings, (Workers){.threads = arguments->threads},
                                               progress_line_percent(), &plan);
        progress_line_finish();
        if (!found)
            return false;
        opponents_seat(&settings->lineup, &plan);
    }
    const MatchRecord record = record_new(settings, 1, (GivenDraws){0});
    trace_print(stdout, &record, arguments->format, 0, (Workers){0});
    if (arguments->format == FORMAT_AUTO)
        prose_complain(_("to answer the offers, run 'banco play' on a terminal"));
    return true;
}

static bool run(const void *parsed, App *app, Error *error)
{
    const Arguments *arguments = parsed;
    GameOptions game = arguments->game;
    Settings given;
    if (!join_players(&game.lineup, error) || !settings_resolve(&game, true, &given, error))
        return false;
    Settings seated = given;
    if (game.carried) /* whose dice the person may have seen */
        seated.seed = option_seed(game.seed);
    if (!seat_person(&seated.lineup, error))
        return false;
    if (arguments->format != FORMAT_AUTO || !app)
        return print(arguments, &seated);
    play_open(app, &seated, arguments->against == AGAINST_STRONG, arguments->threads);
    settings_carry(app, &given);
    return true;
}

static const Arguments DEFAULTS = {.game = DEFAULT_GAME_OPTIONS};

const Command PLAY_COMMAND = {
    .name = "play",
    .summary = N_("play against the strategies, and keep score"),
    .description = N_("Puts you in a seat. The others play by themselves, and the match stops at "
                      "each property that you can buy. At the end n plays again and r reviews "
                      "your decisions. A running score tells your skill from your luck. You take "
                      "the last player's place, or join those that --players names."),
    .groups = {{NULL, OPTIONS, 0},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               GAME_GROUPS(Arguments)},
    .examples = {{"banco play", N_("Play against impulsive, demanding and cautious.")},
                 {"banco play --against strong --board rivers",
                  N_("Meet opponents who know the board.")},
                 {"banco play --players human,demanding", N_("Play one against one.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
