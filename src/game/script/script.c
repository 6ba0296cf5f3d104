#include "game/script/script.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/failure.h"
#include "base/language.h"
#include "base/memory.h"
#include "game/script/offer_command.h"
#include "game/script/sandbox.h"
#include "io/source.h"

typedef struct Loaded {
    LuaScript script;
    size_t number; /* in the order of loading */
    const struct Loaded *earlier;
} Loaded;

static pthread_mutex_t loading = PTHREAD_MUTEX_INITIALIZER;
static const Loaded *latest;

/* A Lua state serves one thread, so each thread opens its own, by the scripts' numbers. */
typedef struct {
    Sandbox **of;
    size_t count;
} Sandboxes;

static _Thread_local Sandboxes sandboxes;
static pthread_key_t thread_end; /* made with the first script */

static void close_sandboxes(void *context)
{
    const Sandboxes *own = context;
    for (size_t i = 0; i < own->count; i++)
        sandbox_close(own->of[i]);
    free((void *)own->of);
}

static Sandbox *sandbox_for(const Loaded *loaded)
{
    while (sandboxes.count <= loaded->number) {
        /* NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers */
        APPEND(sandboxes.of, sandboxes.count, NULL);
        pthread_setspecific(thread_end, &sandboxes);
    }
    Sandbox **sandbox = &sandboxes.of[loaded->number];
    if (!*sandbox)
        *sandbox = sandbox_open(&loaded->script);
    return *sandbox;
}

/* After a failure the work in hand is lost, and a loop without end would make it slow to finish. */
static ScriptAnswer answer_offer(const LuaScript *script, ScriptOffer *offer)
{
    if (failure_pending())
        return SCRIPT_FAILS;
    Error error;
    const ScriptAnswer answer = sandbox_answer(sandbox_for((const Loaded *)script), offer, &error);
    if (answer == SCRIPT_FAILS) {
        Failure *failure = memory_new(1, sizeof *failure);
        *failure = (Failure){script, error.message, offer_command(offer)};
        failure_raise(failure);
    }
    return answer;
}

Line script_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    Line name = line_format("%s", slash ? slash + 1 : path);
    if (text_ends_with(name.text, ".lua") && strlen(name.text) > strlen(".lua"))
        *strrchr(name.text, '.') = '\0';
    return text_fit(name.text, 40);
}

static const LuaScript *find_or_add(const char *path, const char *text)
{
    for (const Loaded *known = latest; known; known = known->earlier)
        if (strcmp(known->script.path, path) == 0 && strcmp(known->script.text, text) == 0)
            return &known->script;
    if (!latest)
        pthread_key_create(&thread_end, close_sandboxes);
    Loaded *loaded = memory_new(1, sizeof *loaded);
    *loaded = (Loaded){{memory_copy_text(path), memory_copy_text(script_name(path).text),
                        memory_copy_text(text), answer_offer},
                       latest ? latest->number + 1 : 0,
                       latest};
    latest = loaded;
    return &loaded->script;
}

static bool check(const char *path, const char *text, Error *error)
{
    if (strlen(path) > SCRIPT_LONGEST_PATH)
        return FAIL_AT(error, path, 0, _("a script's path has at most %d bytes"),
                       SCRIPT_LONGEST_PATH);
    if (strlen(text) > (size_t)SCRIPT_LONGEST_KIB * 1024)
        return FAIL_AT(error, path, 0, _("a script has at most %d KiB"), SCRIPT_LONGEST_KIB);
    if (!text[strspn(text, " \t\n")])
        return FAIL_AT(error, path, 0, _("the script is empty; try: return rent > 50"));
    return sandbox_check(&(LuaScript){path, .text = text}, error);
}

const LuaScript *script_from_text(const char *path, const char *text, Error *error)
{
    if (!check(path, text, error))
        return NULL;
    pthread_mutex_lock(&loading);
    const LuaScript *script = find_or_add(path, text);
    pthread_mutex_unlock(&loading);
    return script;
}

const LuaScript *script_load(const char *path, Error *error)
{
    Source source;
    if (!source_read(&source, path, 1, error))
        return NULL;
    const LuaScript *script = script_from_text(path, source.text, error);
    source_free(&source);
    return script;
}
