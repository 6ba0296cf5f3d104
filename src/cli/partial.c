#include "cli/partial.h"

#include "base/language.h"

bool partial_ending(Format format, Error *error)
{
    error_set(error, STATUS_INTERRUPTED, "%s",
              format == FORMAT_CSV ? _("interrupted: the rows are partial") : "");
    return false;
}
