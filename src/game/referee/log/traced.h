/* The output of `banco trace --format jsonl`, read as a log. */
#pragma once

#include "game/display/settings_json.h"
#include "game/referee/log/marked.h"

typedef struct {
    SettingsReader *read_settings;
    bool started;
    Settings settings; /* those of the first start event */
    bool priced;       /* whether the latest one gave its board */
    Prices prices;
} TracedReader;

bool traced_is_event(const char *text);
/* A start event is no entry: it changes `*traced`, whose settings must hold the defaults. */
Marked traced_read(TracedReader *traced, MarkedReader *reader, const char *text, Entry *entry,
                   Error *error);
