/* What sets a batch's winner apart, in sentences made from the accounts. */
#pragma once

#include "game/batch/accounts.h"
#include "game/display/roster.h"

/* "What sets demanding apart", or that nobody leads. */
Line reasons_heading(const Roster *roster, const Accounts *accounts);
/* Up to three, and a warning if the lead could be luck, with `separator` between them. Empty while
 * nobody leads. */
Line reasons_sentences(const Settings *settings, const Accounts *accounts, const char *separator);
