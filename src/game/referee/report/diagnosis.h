/* One finding in words, for the report and the screen alike. */
#pragma once

#include "base/figure.h"
#include "game/referee/log/read.h"

/* A line of the log, without its mark. */
typedef struct {
    uint64_t number; /* 0 if there is none */
    Line text;
} Quote;

typedef struct {
    Line sentence;
    Line often;      /* how often, and where first */
    Quote quotes[2]; /* the line that led to it, and the line that shows it */
    Line due;        /* what should have happened, with the arithmetic */
    const char *cause;
} Diagnosis;

Diagnosis diagnosis_of(const Verdict *verdict, Fault fault);
Quote diagnosis_entry(const Verdict *verdict, const Entry *entry);
/* A quote after its number, which is as wide as `widest`, and a pointer if it is `marked`. */
Line diagnosis_numbered(const Quote *quote, bool marked, uint64_t widest);
/* The same, for one of a diagnosis's two quotes. */
Line diagnosis_quote(const Diagnosis *diagnosis, size_t index);
/* For people, with the locale's marks. */
Figure diagnosis_money(Money money);
