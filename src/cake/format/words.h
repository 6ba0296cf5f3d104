/* The words that the cake's reports and screens share. */
#pragma once

#include "base/figure.h"
#include "base/text.h"
#include "cake/study/tally.h"

/* Names for options, JSON and CSV, which never change with the language. */
const char *cake_kind_key(CakeKind kind);
const char *cake_lottery_key(CakeLottery lottery);

const char *cake_kind_name(CakeKind kind);
/* "70.1% – 73.9%" */
Line cake_interval_text(Interval interval);
/* Of the kind's mean share; a dash where there are too few runs for one. */
Line cake_share_interval_text(const CakeTally *tally, CakeKind kind);

/* Each is one or more whole sentences. */
Line cake_describe_settings(const CakeSettings *settings);
Line cake_describe_census(const CakeCensus *census);
Line cake_describe_tally(const CakeTally *tally);

/* The command that plays this plan again. */
Line cake_command(const CakePlan *plan);
