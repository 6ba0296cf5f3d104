/* What a program on a Pty is waiting for, as Linux reports it in /proc. */
#pragma once

#include "support/pty.h"

typedef enum {
    WAITING_NOT_YET, /* it has input to read, or is working or drawing */
    WAITING_FOR_KEY_OR_TIMER,
    WAITING_FOR_KEY,
} Waiting;

Waiting waiting_of(const Pty *pty);
/* Whether its main thread has a processor, or waits for one. */
bool waiting_is_running(const Pty *pty);
