/* --decimal-comma, which follows --format in the table of every command that writes CSV. It holds
 * for the whole of command_run(), so a command need do nothing about it. */
#pragma once

#include "base/language.h"
#include "cli/option.h"

OptionParser option_decimal_comma;

#define DECIMAL_COMMA_OPTION                                                                       \
    {                                                                                              \
        "decimal-comma", NULL,                                                                     \
            N_("write CSV with semicolons and decimal commas, for a Brazilian spreadsheet"),       \
            .parse = option_decimal_comma                                                          \
    }
