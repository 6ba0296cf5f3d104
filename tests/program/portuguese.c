/* The translation, as a user in Brazil meets it. */
#include "base/language.h"
#include "support/run.h"
#include "support/screen.h"
#include "support/test.h"

#define PT "LANGUAGE=pt_BR "

TEST(text_is_translated_with_decimal_commas_and_plurals)
{
    const char *report = run_ok(PT "banco batch --seed 42");
    assert_contains(report, "exigente, com 38,7%");
    assert_contains(report, "300 partidas");
    assert_contains(run_ok(PT "banco batch --seed 42 --games 1"), "1 partida ·");
    assert_contains(run(PT "banco batch --games 0").err, "não é um número inteiro");
}

TEST(a_locale_that_was_never_generated_still_chooses_the_language)
{
    assert_contains(run_ok("env -u LC_ALL LANG=pt_BR.UTF-8 banco batch --seed 42"),
                    "aleatório 16,0%");
}

static const struct {
    const char *variables;
    bool portuguese;
} CHOICES[] = {
    {"LANG=C.UTF-8 LANGUAGE=en_US:en:pt_BR", false},
    {"LANG=pt_BR.UTF-8 LANGUAGE=en", false},
    {"LANG=C.UTF-8 LANGUAGE=fr:pt_BR:en", true},
    {"LANG=C.UTF-8 LANGUAGE=pt", true},
    {"LANGUAGE=pt", true},
    {"LANG=pt_PT.UTF-8", true},
    {"LANG=pt_BR.UTF-8 LANGUAGE=", true},
    {"LANG=pt_BR.UTF-8 LANGUAGE=fr", true},
    {"LANG=en_US.UTF-8 LC_MESSAGES=pt_BR.UTF-8", true},
    {"LANG=pt_BR.UTF-8 LANGUAGE=pt_BR LC_ALL=C", false},
    {"LANG=fr_FR.UTF-8", false},
};

TEST_EACH(the_first_language_that_banco_has_is_chosen, CHOICES)
{
    assert_contains(run_ok("env -i PATH=\"$PATH\" %s banco batch --seed 42", CHOICES[_i].variables),
                    CHOICES[_i].portuguese ? "300 partidas" : "300 games");
}

/* /usr/bin holds a program called locale. */
TEST(only_a_folder_with_the_catalogue_is_taken_for_the_translations)
{
    run_ok("mkdir bin && cp /bin/sh bin/banco && cp /bin/sh bin/locale");
    language_start("bin/banco");
    ck_assert_str_eq(bindtextdomain(PACKAGE, NULL), LOCALEDIR);
    language_start(BUILD_DIR "/banco");
    assert_lacks(bindtextdomain(PACKAGE, NULL), LOCALEDIR);
}

TEST(a_link_to_the_program_finds_its_translations)
{
    run_ok("ln -s '%s/banco' linked", BUILD_DIR);
    assert_contains(run_ok(PT "./linked batch --seed 42"), "300 partidas");
}

TEST(the_odds_read_as_a_brazilian_says_them)
{
    const char *answer = run_ok(PT "banco odds --closings 1 --at-least 5 | tr '\\n' ' '");
    assert_contains(answer, "5 alvos em São Paulo (SP)");
    assert_contains(answer, "1 em 14,3 milhões");
    assert_contains(run_ok(PT "banco odds --uf BA"), "na Bahia (BA)");
}

static const char *const DATA[] = {"batch --seed 1 --format json",
                                   "batch --seed 1 --format csv",
                                   "trace --seed 1 --format jsonl --chances 9",
                                   "board --format csv",
                                   "sweep --seed 1 --vary rules --games 9 --format csv",
                                   "verify --seed 1 --rounds 5 --mean-turns 19,5 --format json",
                                   "cake --seed 1 --ticks 5 --format json",
                                   "odds --format csv"};

TEST_EACH(data_formats_do_not_change, DATA)
{
    const char *english = run("banco %s", DATA[_i]).out;
    ck_assert_uint_gt(strlen(english), 50);
    ck_assert(strcmp(english, run(PT "banco %s", DATA[_i]).out) == 0);
}

static const char *const SCREENS[][3] = {
    {"watch", "", "Cada jogador"},
    {"watch", "<end>", "vence"},
    {"watch --players human,random --rule order=fixed", "a", "por escolha"},
    {"play --rounds 1 --balance 300,300,300,1", "", "nos dados"},
    {"batch", "", "Vitórias por ordem"},
    {"batch", "<tab>", "de 1000 repetições"},
    {"batch", "<tab><tab>", "Ainda não faliu"},
    {"batch", "<tab><tab><tab>", "Comprá-la"},
    {"solve --effort 1 --games 100", "", "este plano"},
    {"batch", "<enter>", "vencedor"},
    {"sweep --vary rules --games 99", "", "leitura"},
};

TEST_EACH(nothing_is_cut_short_at_80_by_24, SCREENS)
{
    Pty *pty =
        screen_open(80, 24, line_format(PT "banco %s --seed 42", SCREENS[_i][0]).text, "q sair");
    screen_after(pty, SCREENS[_i][1], SCREENS[_i][2]);
    const char *screen = screen_at_rest(pty);
    assert_lacks(screen, "…");
}
