/* The rules and the strategies in plain words, for the card, the form and --help. */
#pragma once

#include <stdio.h>

#include "game/model/settings.h"

/* The game as these settings have it, in a paragraph. */
Line rules_paragraph(const Settings *settings);
/* A few words, and a sentence. */
const char *rule_in_brief(Rule rule);
const char *reading_in_brief(Reading reading);
const char *reading_sentence(Reading reading);
/* A few words, and a sentence for each condition. */
Line strategy_in_brief(const Strategy *strategy);
Line strategy_sentence(const Strategy *strategy);

/* A player's name and what it does, wrapped for printing. */
void strategy_print(FILE *out, const char *name, const Strategy *strategy);
/* The four strategies of the challenge, as the appendix of a command's --help. */
const char *strategies_appendix(void);
