/* Numbers from 0 up with about 30 digits and an exponent that does not underflow. That is enough to
 * round a sum of 50,000 terms to the nearest double, on any machine with IEEE arithmetic. */
#pragma once

#include <stdint.h>

/* (high + low) × 2^exponent, where `high` is the rounded sum, from 0.5 to 1. All zeros is 0. */
typedef struct {
    double high, low;
    int exponent;
} ExtendedFloat;

#define EXTENDED_ONE ((ExtendedFloat){0.5, 0, 1})

ExtendedFloat extended_scaled(ExtendedFloat number, uint32_t numerator, uint32_t denominator);
ExtendedFloat extended_sum(ExtendedFloat one, ExtendedFloat other);
/* The nearest double. */
double extended_value(ExtendedFloat number);
/* -INFINITY for 0. */
double extended_log10(ExtendedFloat number);
