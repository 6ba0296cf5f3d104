/* Numbers from 0 up with about 30 digits and an exponent that does not underflow. That is enough to
 * round a sum of 50,000 terms to the nearest double, on any machine with IEEE arithmetic. */
#pragma once

#include <stdint.h>

/* (high + low) × 2^exponent, where `high` is the rounded sum, from 0.5 to 1. All zeros is 0. */
typedef struct {
    double high, low;
    int exponent;
} Wide;

#define WIDE_ONE ((Wide){0.5, 0, 1})

Wide wide_scaled(Wide number, uint32_t numerator, uint32_t denominator);
Wide wide_sum(Wide one, Wide other);
/* The nearest double. */
double wide_value(Wide number);
/* -INFINITY for 0. */
double wide_log10(Wide number);
