#include "base/language.h"

#include <langinfo.h>
#include <libgen.h>
#include <limits.h>
#include <locale.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/macros.h"
#include "base/parse.h"
#include "base/text.h"

#define PORTUGUESE "pt_BR"

static char decimal_mark[8] = ".";
static char group_mark[8];
static bool speaks_portuguese;
static atomic_bool made_neutral; /* a covered screen may be at work when it changes */

/* Empty if no variable names one. */
static const char *requested_locale(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return value;
    }
    return "";
}

/* A fresh system often names a locale that it has not generated. Honour its encoding anyway. */
static void imitate_missing_locale(void)
{
    const Line characters = text_fold(requested_locale("LC_CTYPE"));
    if (strstr(characters.text, "utf-8") || strstr(characters.text, "utf8"))
        setlocale(LC_CTYPE, "C.UTF-8");
}

static bool is_of_language(const char *locale, const char *language)
{
    const size_t length = strcspn(locale, "_-.@");
    return length == strlen(language) && strncmp(locale, language, length) == 0;
}

/* The first language that banco has decides. Left to itself, gettext would pass over English, which
 * has no catalogue, and would not take pt_BR for pt or pt_PT. */
static bool wants_portuguese(void)
{
    const char *locale = requested_locale("LC_MESSAGES");
    if (strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0)
        return false;
    const char *preferred = getenv("LANGUAGE");
    for (Line item; parse_item(&preferred, ':', &item);) {
        if (is_of_language(item.text, "pt"))
            return true;
        if (is_of_language(item.text, "en") || is_of_language(item.text, "C"))
            return false;
    }
    return is_of_language(locale, "pt");
}

static const char *translated_decimal_mark(void)
{
    /* TRANSLATORS: the decimal mark, for when no locale gives one. */
    return _(".");
}

/* Portuguese has a decimal comma, so the mark shows whether its catalogue is being read. */
static bool is_portuguese_loaded(void)
{
    return strcmp(translated_decimal_mark(), ",") == 0;
}

/* Some C libraries read LANGUAGE only in certain locales, and musl reads only the locale's name. */
static void choose_language(bool portuguese)
{
    static const char *const locales[] = {"C.UTF-8", PORTUGUESE ".UTF-8", "en_US.UTF-8"};
    setenv("LANGUAGE", portuguese ? PORTUGUESE : "en", 1);
    if (!portuguese)
        setlocale(LC_MESSAGES, "C");
    for (size_t i = 0; portuguese && i < COUNT_OF(locales) && !is_portuguese_loaded(); i++)
        setlocale(LC_MESSAGES, locales[i]);
}

/* Finds the program as the shell did, and follows any link to it. */
static bool find_program(const char *name, char path[PATH_MAX])
{
    if (strchr(name, '/'))
        return realpath(name, path) != NULL;
    const char *folders = getenv("PATH");
    for (Line folder; parse_item(&folders, ':', &folder);) {
        line_join(&folder, "/", name);
        if (access(folder.text, X_OK) == 0)
            return realpath(folder.text, path) != NULL;
    }
    return false;
}

/* A program that is not installed finds its translations beside itself. */
static void bind_translations(const char *program)
{
    char path[PATH_MAX];
    const char *folder = LOCALEDIR;
    Line beside;
    if (find_program(program, path)) {
        beside = line_format("%s/locale", dirname(path));
        const Line catalogue =
            line_format("%s/" PORTUGUESE "/LC_MESSAGES/" PACKAGE ".mo", beside.text);
        if (access(catalogue.text, R_OK) == 0)
            folder = beside.text;
    }
    bindtextdomain(PACKAGE, folder);
    bind_textdomain_codeset(PACKAGE, "UTF-8");
    textdomain(PACKAGE);
}

static void remember_number_marks(void)
{
    const struct lconv *marks = localeconv();
    const char *numeric = setlocale(LC_NUMERIC, NULL);
    const bool neutral = strcmp(numeric, "C") == 0 || strncmp(numeric, "C.", 2) == 0;
    snprintf(decimal_mark, sizeof decimal_mark, "%s",
             neutral ? translated_decimal_mark() : marks->decimal_point);
    snprintf(group_mark, sizeof group_mark, "%s", marks->thousands_sep);
    setlocale(LC_NUMERIC, "C");
    /* Lua orders strings by this, and a script must play the same games everywhere. */
    setlocale(LC_COLLATE, "C");
}

void language_start(const char *program)
{
    if (!setlocale(LC_ALL, ""))
        imitate_missing_locale();
    bind_translations(program);
    speaks_portuguese = wants_portuguese();
    choose_language(speaks_portuguese);
    remember_number_marks();
}

void language_make_neutral(void)
{
    choose_language(false);
    made_neutral = true;
}

void language_restore(void)
{
    if (!made_neutral)
        return;
    setlocale(LC_MESSAGES, "");
    choose_language(speaks_portuguese);
    made_neutral = false;
}

bool language_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

const char *language_decimal_mark(void)
{
    return made_neutral ? "." : decimal_mark;
}

const char *language_group_mark(void)
{
    return made_neutral ? "" : group_mark;
}
