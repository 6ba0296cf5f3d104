#include "base/language.h"

#include <langinfo.h>
#include <libgen.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/macros.h"

static char decimal_mark[8] = ".";
static char group_mark[8];

static const char *requested_locale(const char *category)
{
    const char *const variables[] = {"LC_ALL", category, "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && *value)
            return value;
    }
    return "C";
}

/* A fresh system often names a locale that it has not generated. Honour its language anyway. */
static void imitate_missing_locale(void)
{
    const char *characters = requested_locale("LC_CTYPE");
    if (strcasestr(characters, "utf-8") || strcasestr(characters, "utf8"))
        setlocale(LC_CTYPE, "C.UTF-8");
    setlocale(LC_MESSAGES, "C.UTF-8");
    setenv("LANGUAGE", requested_locale("LC_MESSAGES"), 0);
}

/* A program that is not installed finds its translations beside itself. */
static void bind_translations(void)
{
    char program[PATH_MAX] = "";
    char beside[PATH_MAX + sizeof "/locale"] = "";
    if (readlink("/proc/self/exe", program, sizeof program - 1) > 0)
        snprintf(beside, sizeof beside, "%s/locale", dirname(program));
    bindtextdomain(PACKAGE, access(beside, X_OK) == 0 ? beside : LOCALEDIR);
    bind_textdomain_codeset(PACKAGE, "UTF-8");
    textdomain(PACKAGE);
}

static void remember_number_marks(void)
{
    const struct lconv *marks = localeconv();
    const char *numeric = setlocale(LC_NUMERIC, NULL);
    const bool neutral = strcmp(numeric, "C") == 0 || strncmp(numeric, "C.", 2) == 0;
    /* TRANSLATORS: one half. Its second character is the decimal mark when no locale gives one. */
    const char fallback[] = {_("0.5")[1], '\0'};
    snprintf(decimal_mark, sizeof decimal_mark, "%s", neutral ? fallback : marks->decimal_point);
    snprintf(group_mark, sizeof group_mark, "%s", marks->thousands_sep);
    setlocale(LC_NUMERIC, "C");
}

void language_start(void)
{
    if (!setlocale(LC_ALL, ""))
        imitate_missing_locale();
    bind_translations();
    remember_number_marks();
}

bool language_is_utf8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

const char *language_decimal_mark(void)
{
    return decimal_mark;
}

const char *language_group_mark(void)
{
    return group_mark;
}
