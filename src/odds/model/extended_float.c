#include "odds/model/extended_float.h"

#include <float.h>
#include <math.h>

/* `low` must be the smaller part. */
static ExtendedFloat normalised(double high, double low, int exponent)
{
    const double sum = high + low;
    int shift;
    const double fraction = frexp(sum, &shift);
    return (ExtendedFloat){fraction, ldexp(low - (sum - high), -shift), exponent + shift};
}

/* A fused multiply-add gives what a product or a quotient lost, exactly. */
ExtendedFloat extended_scaled(ExtendedFloat number, uint32_t numerator, uint32_t denominator)
{
    const double product = number.high * numerator;
    const double product_low = fma(number.high, numerator, -product) + number.low * numerator;
    const double quotient = product / denominator;
    const double remainder = fma(-quotient, denominator, product) + product_low;
    return normalised(quotient, remainder / denominator, number.exponent);
}

ExtendedFloat extended_sum(ExtendedFloat one, ExtendedFloat other)
{
    if (one.high == 0 || other.high == 0)
        return one.high == 0 ? other : one;
    const ExtendedFloat large = one.exponent >= other.exponent ? one : other;
    const ExtendedFloat small = one.exponent >= other.exponent ? other : one;
    const int shift = small.exponent - large.exponent;
    if (shift < -3 * DBL_MANT_DIG)
        return large;
    const double added = ldexp(small.high, shift);
    const double sum = large.high + added;
    const double lost = added - (sum - large.high);
    return normalised(sum, lost + large.low + ldexp(small.low, shift), large.exponent);
}

double extended_value(ExtendedFloat number)
{
    if (number.exponent >= DBL_MIN_EXP)
        return ldexp(number.high, number.exponent);
    /* A subnormal has fewer bits than `high`. Where that leaves a tie, `low` breaks it. */
    const double units = ldexp(number.high, number.exponent - DBL_MIN_EXP + DBL_MANT_DIG);
    const double whole = floor(units);
    const double past_half = units - whole - 0.5;
    return (whole + (past_half > 0 || (past_half == 0 && number.low > 0))) * DBL_TRUE_MIN;
}

double extended_log10(ExtendedFloat number)
{
    if (number.high == 0)
        return -INFINITY;
    if (number.exponent >= DBL_MIN_EXP)
        return log10(extended_value(number));
    return log10(number.high) + number.exponent * log10(2);
}
