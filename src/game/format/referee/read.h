/* Reads a log and has it judged. */
#pragma once

#include <stdatomic.h>
#include <stdio.h>

#include "game/format/referee/traced.h"
#include "game/study/referee/referee.h"

typedef struct {
    const Settings *settings;
    bool has_board; /* the settings' board stands in for missing prices and rents */
    const Aliases *aliases;
    LineupReader *read_lineup;
    bool keep_replays;
    const atomic_bool *stop;                           /* may be NULL */
    void (*tell)(void *listener, uint64_t bytes_read); /* may be NULL */
    void *listener;
} LogRequest;

enum { SUMMARY_FAULTS = FAULT_COUNT - FAULT_SUMMARY_TIMEOUTS };

/* A log, judged. */
typedef struct {
    const char *file; /* as given; "-" is standard input */
    Ruling ruling;
    Roster roster;
    PlayerName spelt[MAX_PLAYERS]; /* how the log writes each player */
    uint64_t dropped_line;         /* its last line, if that was cut off and so not judged */
    uint64_t odd_owner;            /* the first line whose owner could not be read */
    Line summary_note; /* why a summary that follows was not checked, or not all of it */
    /* For each fault of the summary: the line that shows it, and what the games give. */
    Line summary_lines[SUMMARY_FAULTS], summary_due[SUMMARY_FAULTS];
} Verdict;

/* The file's name for people. */
const char *log_name(const char *file);
/* A stop ends the log there. On success, free the verdict's replays afterwards. */
bool log_judge(FILE *in, const char *file, const LogRequest *request, Verdict *verdict,
               Error *error);
