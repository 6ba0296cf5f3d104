/* --alias, for the commands that read other people's output. */
#pragma once

#include "cli/option.h"

/* Its target is an Aliases. */
extern const Option ALIAS_OPTIONS[];
