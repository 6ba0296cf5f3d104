/* The words that the cake's reports and screens share. */
#pragma once

#include "base/figure.h"
#include "base/text.h"
#include "cake/study/tally.h"

/* For options and JSON, so it never changes with the language. */
const char *cake_lottery_key(CakeLottery lottery);

const char *cake_kind_name(CakeKind kind);
char cake_kind_letter(CakeKind kind);
/* "70.1% – 73.9%" */
Line cake_interval_text(Interval interval);
/* Of the kind's mean share; a dash where there are too few runs for one. A rough one starts with a
 * tilde. */
Line cake_share_interval_text(const CakeTally *tally, CakeKind kind);

/* Each is one or more whole sentences. */
Line cake_describe_settings(const CakeSettings *settings);
Line cake_describe_census(const CakeCensus *census);
Line cake_tally_headline(const CakePlan *plan, const CakeTally *tally);
Line cake_tally_details(const CakePlan *plan, const CakeTally *tally);
/* The last two together. */
Line cake_describe_tally(const CakePlan *plan, const CakeTally *tally);
/* What the tilde of a rough interval means; empty if none is rough. */
const char *cake_describe_roughness(const CakeTally *tally);
/* For when `runs` runs were reported before a stop. */
const char *cake_describe_interruption(uint32_t runs);
/* That the world is too crowded, and why that matters. */
const char *cake_crowded_headline(void);
Line cake_crowded_reason(const CakeSettings *settings);

/* The seed, and which runs these `runs` are. */
Line cake_describe_runs(const CakePlan *plan, uint32_t runs);
Line cake_spread_title(CakeKind kind);

/* The command that plays this plan again. */
Line cake_command(const CakePlan *plan);
