/* Reads a log and has it judged. */
#pragma once

#include <stdatomic.h>

#include "base/progress.h"
#include "game/referee/judge/referee.h"
#include "game/referee/log/trace_event.h"
#include "io/text_reader.h"

typedef struct {
    const Settings *settings;
    RefereeOptions options;
    const Aliases *aliases;
    SettingsReader *read_settings;

    const atomic_bool *stop; /* may be NULL */
    Progress progress;       /* in MiB; a pipe reports none, as its end cannot be foreseen */
} LogRequest;

/* A log, judged. */
typedef struct {
    const char *file; /* as given; "-" is standard input */
    Error error;      /* why it could not be read; nothing below holds then */
    Ruling ruling;
    Names names;           /* with what was assumed of them */
    uint64_t dropped_line; /* its last line, if that was cut off and so not judged */
} Verdict;

static inline bool verdict_was_read(const Verdict *verdict)
{
    return verdict->error.status == STATUS_OK;
}

/* A stop ends the log there. Free the verdict's replays afterwards. */
bool log_judge(TextReader *in, const char *file, const LogRequest *request, Verdict *verdict);
