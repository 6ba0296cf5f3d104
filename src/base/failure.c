#include "base/failure.h"

#include <stdlib.h>

#include "base/language.h"

static _Thread_local Failure *pending;

void failure_raise(Failure *failure)
{
    if (pending)
        failure_free(failure);
    else
        pending = failure;
}

bool failure_pending(void)
{
    return pending != NULL;
}

Failure *failure_take(void)
{
    Failure *failure = pending;
    pending = NULL;
    return failure;
}

void failure_free(Failure *failure)
{
    if (failure)
        free(failure->command);
    free(failure);
}

const char *failure_introduction(void)
{
    return _("To see it happen:");
}
