/* The output of `banco trace --format jsonl`, read as a log. */
#pragma once

#include "game/display/settings_json.h"
#include "game/referee/log/turn_line.h"

typedef struct {
    SettingsReader *read_settings;
    bool started;
    Settings settings; /* those of the first start event */
    bool priced;       /* whether the latest one gave its board */
    Prices prices;
} TraceReader;

bool trace_event_found(const char *text);
/* A start event is no entry: it changes `*trace`, whose settings must hold the defaults. */
LineKind trace_event_read(TraceReader *trace, TurnLineReader *reader, const char *text,
                          Entry *entry, Error *error);
