#include "cli/failure_report.h"

#include "io/prose.h"

bool failure_report(Error *error)
{
    Failure *failure = failure_take();
    if (!failure)
        return true;
    prose_tell_failure(failure);
    failure_free(failure);
    return FAIL_QUIETLY(error, STATUS_FAILED);
}
