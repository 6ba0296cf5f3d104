#include "support/run.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "support/test.h"

static char scratch[] = "/tmp/banco-test-XXXXXX";

void *test_keep(void *block)
{
    static void **kept;
    static size_t count;
    kept = memory_resize(kept, count + 1, sizeof *kept);
    return kept[count++] = block;
}

void run_prepare_environment(void)
{
    static const char *const cleared[] = {"LANGUAGE", "LANG",    "NO_COLOR",
                                          "LINES",    "COLUMNS", "ESCDELAY"};
    for (size_t i = 0; i < COUNT_OF(cleared); i++)
        unsetenv(cleared[i]);
    char *path = NULL;
    if (asprintf(&path, "%s:%s", BUILD_DIR, getenv("PATH")) < 0 || !mkdtemp(scratch))
        abort();
    setenv("PATH", path, 1);
    free(path);
    setenv("SOURCE", SOURCE_DIR, 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setlocale(LC_CTYPE, "");
}

void run_enter_scratch(void)
{
    Line folder = line_format("%s/XXXXXX", scratch);
    if (!mkdtemp(folder.text) || chdir(folder.text) != 0)
        abort();
    setenv("XDG_STATE_HOME", line_format("%s/.state", folder.text).text, 1);
}

void run_remove_scratch(void)
{
    /* A screen that the last test left open may still be rescuing its work into the folder. */
    const Line remove = line_format("rm -rf %s", scratch);
    if (system(line_format("%s || { sleep 3; %s; }", remove.text, remove.text).text) != 0)
        abort();
}

void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    ck_assert_msg(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
}

const char *read_file(const char *path)
{
    FILE *file = fopen(path, "r");
    ck_assert_msg(file, "cannot read %s", path);
    fseek(file, 0, SEEK_END);
    const size_t size = (size_t)ftell(file);
    rewind(file);
    char *text = test_keep(memory_new(size + 1, 1));
    ck_assert_uint_eq(fread(text, 1, size, file), size);
    fclose(file);
    return text;
}

static Run run_formatted(const char *format, va_list arguments, bool must_succeed)
{
    char *command = NULL;
    ck_assert_int_ge(vasprintf(&command, format, arguments), 0);
    setenv("TEST_COMMAND", test_keep(command), 1);
    const int status = system("sh -c \"$TEST_COMMAND\" </dev/null >.out 2>.err");
    const Run result = {WEXITSTATUS(status), read_file(".out"), read_file(".err")};
    ck_assert_msg(!strstr(result.err, "Sanitizer") && !strstr(result.err, "runtime error"),
                  "%s:\n%.4000s", command, result.err);
    ck_assert_msg(!must_succeed || (result.status == 0 && !*result.err), "%s: status %d\n%.2000s",
                  command, result.status, result.err);
    return result;
}

Run run(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Run result = run_formatted(format, arguments, false);
    va_end(arguments);
    return result;
}

const char *run_ok(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Run result = run_formatted(format, arguments, true);
    va_end(arguments);
    return result.out;
}

json_t *run_json(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Run result = run_formatted(format, arguments, true);
    va_end(arguments);
    json_error_t error;
    json_t *document = json_loads(result.out, 0, &error);
    ck_assert_msg(document, "not JSON (%s):\n%.2000s", error.text, result.out);
    return test_keep(document);
}

void assert_refused(Run result, int status, const char *complaint)
{
    assert_contains(result.err, complaint);
    ck_assert_str_eq(result.out, "");
    ck_assert_int_eq(result.status, status);
}

double number_in(const json_t *object, const char *key)
{
    ck_assert_msg(json_is_number(json_object_get(object, key)), "no number \"%s\"", key);
    return json_number_value(json_object_get(object, key));
}

const char *string_in(const json_t *object, const char *key)
{
    ck_assert_msg(json_is_string(json_object_get(object, key)), "no string \"%s\"", key);
    return json_string_value(json_object_get(object, key));
}
