/* Has the referee judge a log that is in memory. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "game/referee/entrant.h"
#include "game/referee/log/read.h"

/* Judges a log with these settings; their board is given where `has_board`. */
static inline bool judge_text(const char *text, size_t size, const Settings *settings,
                              bool has_board, Verdict *verdict, Error *error)
{
    TextReader *in = text_reader_of_bytes("log", text, size);
    const LogRequest request = {
        settings, {.has_board = has_board}, .aliases = &(const Aliases){.count = 0}};
    const bool judged = log_judge(in, "log", &request, verdict);
    *error = verdict->error;
    text_reader_close(in);
    return judged;
}

/* Aborts if the solution's log is refused. */
static inline void entrant_judge(const Entrant *entrant, Verdict *verdict)
{
    char *log = entrant_log(entrant);
    const Settings settings = entrant_settings(entrant);
    Error error;
    if (!judge_text(log, strlen(log), &settings, entrant->no_terms && !entrant->no_board, verdict,
                    &error)) {
        fprintf(stderr, "%s\n", error.message.text);
        abort();
    }
    free(log);
}

static inline Faults faults_found(const Verdict *verdict)
{
    Faults faults = 0;
    for (Fault fault = 0; fault < FAULT_COUNT; fault++)
        faults |= verdict->ruling.findings.faults[fault].count > 0 ? fault_bit(fault) : 0;
    return faults;
}
