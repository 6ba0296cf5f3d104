/* Starting a thread, and doing without one where the system allows no more. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

#include "base/clock.h"

/* With the same size of stack on every system. False if the thread cannot start. */
bool thread_start(pthread_t *thread, void *(*function)(void *), void *argument);

/* A function that runs on the caller's thread, a slice of time after another. */
typedef struct Coroutine Coroutine;

/* Where the system has no way to switch stacks, this runs the function to its end. */
Coroutine *coroutine_new(void *(*function)(void *), void *argument);
/* Runs it until it returns, or until it calls coroutine_yield() after `slice`. */
void coroutine_resume(Coroutine *coroutine, Seconds slice);
/* Does nothing outside a coroutine. */
void coroutine_yield(void);
/* Only once its function has returned. */
void coroutine_free(Coroutine *coroutine);
