/* verify with a program's own output. */
#include "support/run.h"
#include "support/test.h"

#define SHARES "impulsivo 28%\nexigente 35%\ncauteloso 16%\naleatório 21%\n"
#define OUTPUT "Timeouts: 31\nMédia de turnos: 152.7\n" SHARES
/* Short games make a quick reference. */
#define QUICK "--seed 1 --rounds 2"

static const json_t *read_of(const char *output, const char *options)
{
    write_file("out", output);
    const Run result = run("banco verify - --format json " QUICK " %s <out", options);
    const json_t *read = json_object_get(test_keep(json_loads(result.out, 0, NULL)), "read");
    ck_assert_msg(read, "%s", result.err);
    return read;
}

static double share_in(const json_t *read, const char *player)
{
    return number_in(json_object_get(read, "wins"), player);
}

TEST(json_has_what_was_read_with_the_wins_in_percent)
{
    const json_t *read = read_of("{'timeouts': 96, 'media': 150.5, 'impulsivo': 280, "
                                 "'aleatorio': 210, 'exigente': 350, 'cauteloso': 160}",
                                 "");
    ck_assert(number_in(read, "games") == 1000 && number_in(read, "timeouts") == 96);
    ck_assert(number_in(read, "mean") == 150.5);
    ck_assert(share_in(read, "demanding") == 35 && share_in(read, "random") == 21);
}

TEST(options_override_the_text_and_settle_what_is_ambiguous)
{
    const json_t *read = read_of("Partidas com timeout: 5\n" OUTPUT, "--timeouts 9 --games 100");
    ck_assert(number_in(read, "games") == 100 && number_in(read, "timeouts") == 9);
    ck_assert(share_in(read, "impulsive") == 28);
    assert_refused(run("banco verify out"), 1,
                   "out:1: this line and line 2 differ on the number of timeouts; give the right "
                   "figure with --timeouts");
}

TEST(summaries_are_pooled_by_their_games)
{
    const json_t *read =
        read_of("Partidas: 100\nTimeouts: 10\nMédia de turnos: 100\n"
                "impulsivo 40 exigente 20 cauteloso 20 aleatorio 20\nPartidas: 300\n" OUTPUT,
                "");
    ck_assert(number_in(read, "games") == 400 && number_in(read, "timeouts") == 41);
    ck_assert_double_eq_tol(number_in(read, "mean"), (100 + 3 * 152.7) / 4, 1e-4);
    ck_assert(share_in(read, "impulsive") == 31);
}

TEST(running_totals_are_not_pooled)
{
    run_ok("for n in 100 200 300; do printf 'Partidas: %%s\\nTimeouts: %%s\\nMedia: 150\\n' $n "
           "$((n / 10)); done >totals");
    const json_t *read = read_of(read_file("totals"), "");
    ck_assert(number_in(read, "games") == 300 && number_in(read, "timeouts") == 30);
}

/* After every game, with no number of games to show it. */
TEST(running_totals_show_in_timeouts_that_only_rise_or_in_a_first_lone_winner)
{
    run_ok("for n in $(seq 12); do echo Timeouts: $((n / 3)); echo Media: 15$n.5; done >timeouts");
    ck_assert(number_in(read_of(read_file("timeouts"), ""), "timeouts") == 4);
    run_ok("for n in $(seq 0 11); do echo Media: 15$n.5; "
           "echo impulsivo $((100 - 3 * n))%% exigente $n%% cauteloso $n%% aleatorio $n%%; done "
           ">wins");
    ck_assert(share_in(read_of(read_file("wins"), ""), "impulsive") == 67);
}

/* What order=fixed gives, a third of the way: 300 games cannot tell, and 9000 can. */
TEST(a_loop_of_runs_finds_a_fault_that_one_run_hides)
{
    run_ok("for n in $(seq 30); do printf 'Timeouts: 28\\nMedia de turnos: 14%%s\\nimpulsivo 90 "
           "exigente 108 cauteloso 43 aleatorio 59\\n' $((n %% 2)); done >loop");
    ck_assert_int_eq(run("head -n 3 loop | banco verify - --seed 1").status, 0);
    const Run pooled = run("banco verify loop --seed 1");
    ck_assert_int_eq(pooled.status, 3);
    assert_contains(pooled.out, "30 summaries, pooled into 9000 games");
}

TEST(a_run_repeated_with_a_fixed_seed_counts_once)
{
    write_file("out", OUTPUT);
    const Run result = run("for n in $(seq 200); do cat out; done | banco verify - --seed 1");
    ck_assert_int_eq(result.status, 0);
    assert_contains(result.out, "seed 1 · 300 games");
}

TEST(a_mean_in_turnos_may_count_rounds_or_turns)
{
    write_file("out", OUTPUT);
    const char *rounds = run_ok("banco verify out --seed 1");
    assert_contains(rounds, "timeouts on line 1, the mean on line 2, wins from line 3");
    assert_contains(rounds, "fits as rounds");
    assert_contains(rounds, "banco referee");
    assert_contains(run_ok("sed s/152/352/ out | banco verify - --seed 1"), "fits as turns");
}

TEST(what_cannot_be_found_is_named_with_its_option)
{
    write_file("out", SHARES "Campeão: cauteloso\n");
    const Run result = run("banco verify out --seed 1");
    assert_contains(result.err, "cannot find the number of timeouts, so that is not checked; give "
                                "it with --timeouts");
    assert_contains(result.err, "--mean-rounds or --mean-turns");
    assert_contains(result.out, "name cautious as the best, though demanding won");
    assert_refused(run("echo 31 152.7 | banco verify -"), 1, "no answer was found");
    assert_refused(run("banco verify - --board -"), 2, "cannot both read standard input");
}

TEST(a_no_names_the_assumed_board_and_then_the_likelier_cause)
{
    const char *no = run("banco verify --seed 1 --mean-turns 185").out;
    assert_contains(no, "No: the default board was assumed");
    assert_contains(no, "counts rounds");
    assert_contains(strstr(no, "counts rounds"), "possibility");
    assert_contains(strstr(no, "counts rounds"), "limit=turns");
    assert_lacks(run("banco verify " QUICK " --board capitals --timeouts 1").out, "assumed");
}

TEST(winners_given_one_game_a_line_are_counted)
{
    const char *games =
        "{\"vencedor\": \"exigente\", \"jogadores\": [\"exigente\", \"cauteloso\"]}\n"
        "{\"vencedor\": \"Zé\", \"jogadores\": [\"Zé\", \"exigente\"]}\n"
        "{\"jogadores\": [\"cauteloso\", \"exigente\"], \"vencedor\": \"cauteloso\"}\n"
        "{\"vencedor\": \"exigente\", \"jogadores\": [\"exigente\", \"aleatorio\"]}\n";
    const json_t *read = read_of(games, "--alias ze=random");
    ck_assert(number_in(read, "games") == 4 && share_in(read, "demanding") == 50);
    ck_assert(share_in(read, "random") == 25 && share_in(read, "impulsive") == 0);
    assert_refused(run("banco verify out"), 1, "out:2: cannot tell which player won here");
}

TEST(a_player_who_is_passed_over_is_named_until_an_alias_tells)
{
    const char *output =
        "Timeouts: 31\nimpulsivo 28%\nMr Fussy 35%\ncauteloso 16%\naleatório 21%\n";
    ck_assert(share_in(read_of(output, "--alias 'mr fussy=demanding'"), "demanding") == 35);
    const Run result = run("banco verify out --alias rui=random --format json " QUICK);
    assert_contains(result.err, "is called: rui");
    assert_contains(result.err, "no wins were found for: demanding.");
    assert_contains(result.out, "no wins were found for: demanding.");
}

TEST(a_negative_figure_or_nan_is_a_no)
{
    assert_refused(run("echo 'Timeouts: -31' | banco verify -"), 3,
                   ":1: no correct program prints");
    assert_refused(run("echo 'Mean rounds: nan' | banco verify -"), 3, "the mean length cannot be");
    ck_assert(number_in(read_of("Timeouts - 31\n", ""), "timeouts") == 31);
}

TEST(an_impossible_figure_is_a_no_in_json_too)
{
    const Run result = run("echo 'Mean turns: nan' | banco verify - --format json");
    const json_t *document = test_keep(json_loads(result.out, 0, NULL));
    ck_assert_int_eq(result.status, 3);
    ck_assert(json_is_false(json_object_get(document, "plausible")));
    ck_assert_str_eq(json_string_value(json_array_get(json_object_get(document, "impossible"), 0)),
                     "mean");
}

TEST(a_game_a_line_may_say_whether_it_timed_out)
{
    const json_t *read = read_of("{\"winner\": \"cautious\", \"timeout\": 0}\n"
                                 "{\"winner\": \"random\", \"timeout\": 1}\n"
                                 "{\"timeout\": 0, \"winner\": \"cautious\"}\n"
                                 "{\"winner\": \"cautious\", \"timeout\": 0}\n",
                                 "");
    ck_assert(number_in(read, "games") == 4 && share_in(read, "cautious") == 75);
}

TEST(fractions_with_a_percent_sign_are_a_no_with_a_note)
{
    write_file("out", "impulsivo 0.28%\nexigente 0.35%\ncauteloso 0.16%\naleatório 0.21%\n");
    const Run result = run("banco verify out --seed 1");
    ck_assert_int_eq(result.status, 3);
    assert_contains(result.out, "The wins add up to 1%");
    assert_contains(result.err, "multiply them by 100");
    write_file("out", OUTPUT);
    assert_lacks(run("banco verify out " QUICK).err, "multiply");
}

TEST(a_players_label_is_its_name)
{
    const json_t *read = read_of("Ana: 60%\nRui: 40%\n", "--players ana=cautious,rui=cautious");
    ck_assert(share_in(read, "ana") == 60);
}
