/* The referee's report on one log or on several, as text, JSON or CSV. */
#pragma once

#include "game/referee/report/pile.h"
#include "io/data.h"

/* JSON and CSV leave the language neutral. The text of several logs keeps their order. */
void referee_report_print(FILE *out, Format format, Pile pile);
/* Writes each log's text report to a file of its own in the folder, which it makes if need be. */
bool referee_reports_save(const char *folder, Pile pile, Error *error);
