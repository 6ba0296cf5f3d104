/* --help, made from the tables of commands and options. */
#pragma once

#include "cli/command.h"

void usage_print_overview(FILE *out);
void usage_print_command(FILE *out, const Command *command);
