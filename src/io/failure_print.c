#include "io/failure_print.h"

#include "io/prose.h"

void failure_print(const Failure *failure)
{
    /* What led up to it comes first, where both go to one place. */
    fflush(stdout);
    prose_complain(failure->message.text);
    prose_line(stderr, failure_introduction());
    fprintf(stderr, "%s\n", failure->command);
}
