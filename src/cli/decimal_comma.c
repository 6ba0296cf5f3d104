#include "cli/decimal_comma.h"

#include "io/csv_writer.h"

bool option_decimal_comma(const Option *option, const char *text, void *target, Error *error)
{
    (void)option, (void)text, (void)target, (void)error;
    csv_use_decimal_comma(true);
    return true;
}
