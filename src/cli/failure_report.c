#include "cli/failure_report.h"

#include "io/failure_print.h"

bool failure_report(Error *error)
{
    Failure *failure = failure_take();
    if (!failure)
        return true;
    failure_print(failure);
    failure_free(failure);
    return FAIL_QUIETLY(error, STATUS_FAILED);
}
