/* Brazil's federative units (UFs): 26 states and the Federal District. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { UF_COUNT = 27, UF_SAO_PAULO = 24 };

typedef struct {
    const char *code, *name;
    const char *in_it; /* N_(): Portuguese has another preposition for each, as in "na Bahia" */
} Uf;

/* In the order of their names. */
extern const Uf UFS[UF_COUNT];

/* By code or whole name, whatever its case, accents, spaces and hyphens. */
bool uf_find(const char *text, size_t *index);
/* The same, or else the first UF whose name begins so. */
bool uf_complete(const char *text, size_t *index);
