/* What each release answered, and the files that it wrote, must stay good. A release has a folder,
 * named after its commit, with a transcript for each model of what was new in it.
 *
 * A transcript has, for each command, a line "$ COMMAND", a line "? STATUS" and the standard
 * output. The command's last --format says how to compare: JSON may gain fields, CSV may gain
 * columns at the end, and anything else is exact. Commands run beside a copy of saved/, which holds
 * files that the release wrote, and logs for the referee.
 *
 * What a search, a review or the referee finds may improve, and so may a picture. There the status
 * is followed by "fields", and only the form is compared: the names and types in JSON, of which the
 * first item of each list is stored; the header of CSV; and that SVG is SVG.
 *
 * The answers come from the release: never record them again with a later build. JSON is stored
 * without its spacing. An exact answer leaves out the estimates that are no promise: which values a
 * sweep cannot tell apart, what a square is worth, and the interval of a mean share of the cake. */
#include <stdlib.h>

#include "base/memory.h"
#include "support/run.h"
#include "support/test.h"

typedef bool Comparison(const char *old, const char *now);

static const char *copy_between(const char *start, const char *end)
{
    return test_keep(memory_check(strndup(start, (size_t)(end - start))));
}

/* Takes one line off the front of `*text`, and gives it without its newline. */
static const char *take_line(const char **text)
{
    const char *line = copy_between(*text, *text + strcspn(*text, "\n"));
    *text = text_next_line(*text);
    return line;
}

typedef enum { SAME_VALUES, SAME_FIELDS } Promise;

/* NOLINTBEGIN(misc-no-recursion): JSON nests, and Jansson bounds how deep */
static bool value_kept(json_t *old, json_t *now, Promise promise);

static bool fields_kept(json_t *old, json_t *now, Promise promise)
{
    for (void *field = json_object_iter(old); field; field = json_object_iter_next(old, field))
        if (!value_kept(json_object_iter_value(field),
                        json_object_get(now, json_object_iter_key(field)), promise))
            return false;
    return true;
}

static bool items_kept(json_t *old, json_t *now, Promise promise)
{
    for (size_t i = 0; i < MIN(json_array_size(old), json_array_size(now)); i++)
        if (!value_kept(json_array_get(old, i), json_array_get(now, i), promise))
            return false;
    return promise == SAME_FIELDS || json_array_size(old) == json_array_size(now);
}

static bool value_kept(json_t *old, json_t *now, Promise promise)
{
    if (!old || !now)
        return false;
    if (promise == SAME_FIELDS && (json_is_null(old) || json_is_null(now)))
        return true;
    if (json_is_object(old))
        return json_is_object(now) && fields_kept(old, now, promise);
    if (json_is_array(old))
        return json_is_array(now) && items_kept(old, now, promise);
    if (promise == SAME_VALUES)
        return json_equal(old, now);
    return json_is_boolean(old) ? json_is_boolean(now) : json_typeof(old) == json_typeof(now);
}
/* NOLINTEND(misc-no-recursion) */

static json_t *parsed(const char *text)
{
    return test_keep(json_loads(text, 0, NULL));
}

static bool json_kept(const char *old, const char *now)
{
    return value_kept(parsed(old), parsed(now), SAME_VALUES);
}

static bool row_kept(const char *old, const char *now)
{
    const size_t length = strlen(old);
    return strncmp(old, now, length) == 0 && (now[length] == '\0' || now[length] == ',');
}

static bool lines_kept(const char *old, const char *now, Comparison *line_kept)
{
    while (*old && *now)
        if (!line_kept(take_line(&old), take_line(&now)))
            return false;
    return !*old && !*now;
}

static const char *last_format(const char *command)
{
    const char *format = "";
    while ((command = strstr(command, "--format ")))
        format = command += strlen("--format ");
    return copy_between(format, format + strcspn(format, " "));
}

static bool answer_kept(const char *format, const char *old, const char *now)
{
    if (*old && strcmp(format, "json") == 0)
        return json_kept(old, now);
    if (strcmp(format, "jsonl") == 0)
        return lines_kept(old, now, json_kept);
    if (strcmp(format, "csv") == 0)
        return lines_kept(old, now, row_kept);
    return strcmp(old, now) == 0;
}

static bool form_kept(const char *format, const char *old, const char *now)
{
    if (strcmp(format, "json") == 0)
        return value_kept(parsed(old), parsed(now), SAME_FIELDS);
    if (strcmp(format, "csv") == 0)
        return row_kept(take_line(&old), take_line(&now));
    return strstr(now, "<svg ") && strstr(now, "</svg>");
}

/* Takes everything up to the next command off the front of `*transcript`. */
static const char *take_answer(const char **transcript)
{
    const char *start = *transcript;
    while (**transcript && strncmp(*transcript, "$ ", 2) != 0)
        *transcript = text_next_line(*transcript);
    return copy_between(start, *transcript);
}

/* Takes the line that must start with `mark`, and gives the rest of it. */
static const char *take_marked(const char **transcript, const char *mark)
{
    const char *line = take_line(transcript);
    ck_assert_msg(strncmp(line, mark, strlen(mark)) == 0, "no \"%s\" before: %s", mark, line);
    return line + strlen(mark);
}

static void replay_next(const char **transcript)
{
    const char *command = take_marked(transcript, "$ ");
    char *after_status;
    const long status = strtol(take_marked(transcript, "? "), &after_status, 10);
    const bool only_form = strcmp(after_status, " fields") == 0;
    const char *answer = take_answer(transcript);
    const Run now = run("%s", command);
    ck_assert_msg(now.status == status, "%s: status %d, but the release gave %ld\n%.2000s", command,
                  now.status, status, now.err);
    ck_assert_msg((only_form ? form_kept : answer_kept)(last_format(command), answer, now.out),
                  "%s\nThe release gave:\n%.12000s\nThis build gives:\n%.12000s", command, answer,
                  now.out);
}

static const char *const transcripts[] = {"644f097/game", "644f097/life", "644f097/cake",
                                          "644f097/odds", "760b21e/game", "760b21e/life",
                                          "760b21e/cake", "760b21e/odds"};

TEST_EACH(scripts_get_the_answers_of_the_release, transcripts)
{
    run_ok("cp \"$SOURCE\"/tests/release/$(dirname %s)/saved/* .", transcripts[_i]);
    const char *transcript = run_ok("cat \"$SOURCE\"/tests/release/%s.txt", transcripts[_i]);
    do
        replay_next(&transcript);
    while (*transcript);
}

typedef struct {
    const char *format, *old, *now;
    bool kept;
} Change;

static const Change changes[] = {
    {"json", "{\"a\":[{\"b\":1}]}", "{\"c\":2, \"a\":[{\"d\":3, \"b\":1}]}", true},
    {"json", "{\"a\":[{\"b\":1}]}", "{\"a\":[{\"b\":2}]}", false},
    {"json", "{\"a\":[{\"b\":1}]}", "{\"a\":[{\"c\":1}]}", false},
    {"json", "{\"a\":1}", "{\"a\":1.0}", false},
    {"json", "{\"a\":null}", "{}", false},
    {"json", "{\"a\":[1]}", "{\"a\":[1,2]}", false},
    {"json", "{}", "broken", false},
    {"json", "", "{}", false},
    {"jsonl", "{\"a\":1}\n{\"a\":2}\n", "{\"a\":1}\n{\"a\":2,\"b\":3}\n", true},
    {"jsonl", "{\"a\":1}\n{\"a\":2}\n", "{\"a\":1}\n{\"a\":3}\n", false},
    {"jsonl", "{\"a\":1}\n{\"a\":2}\n", "{\"a\":1}\n", false},
    {"csv", "a,b\n1,2\n", "a,b,c\n1,2,3\n", true},
    {"csv", "a,b\n1,2\n", "a,c,b\n1,3,2\n", false},
    {"csv", "a,b\n1,2\n", "a,b\n1,23\n", false},
    {"csv", "a,b\n1,2\n", "a\n1\n", false},
    {"csv", "a,b\n1,2\n", "a,b\n1,2\n3,4\n", false},
    {"", "0 1\n", "0 1\n", true},
    {"", "0 1\n", "0 1\n\n", false},
};

TEST_EACH(only_new_fields_and_last_columns_are_allowed, changes)
{
    ck_assert(answer_kept(changes[_i].format, changes[_i].old, changes[_i].now) ==
              changes[_i].kept);
}

static const Change changes_of_form[] = {
    {"json", "{\"a\":[{\"b\":1}],\"c\":true}", "{\"a\":[{\"b\":2},{\"b\":3}],\"c\":false}", true},
    {"json", "{\"a\":[1],\"b\":{\"c\":1}}", "{\"a\":[],\"b\":null}", true},
    {"json", "{\"a\":[{\"b\":1}]}", "{\"a\":[{\"c\":1}]}", false},
    {"json", "{\"a\":1}", "{\"a\":\"1\"}", false},
    {"json", "{\"a\":null}", "{}", false},
    {"json", "{}", "", false},
    {"csv", "a,b\n", "a,b,c\n1,2,3\n", true},
    {"csv", "a,b\n", "b,a\n1,2\n", false},
    {"svg", "", "<svg width=\"1\"></svg>\n", true},
    {"svg", "", "<svg width=\"1\">", false},
};

TEST_EACH(findings_may_change_but_their_fields_may_not, changes_of_form)
{
    const Change *change = &changes_of_form[_i];
    ck_assert(form_kept(change->format, change->old, change->now) == change->kept);
}
