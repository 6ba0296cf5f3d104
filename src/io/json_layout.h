/* Printing JSON that people will read and edit. */
#pragma once

#include "io/data.h"

/* Prints an object with a line for each member, and for each object in a list. Frees it. */
void json_layout_print(FILE *out, json_t *object);
