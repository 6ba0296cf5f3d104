#include "base/thread.h"

#include <stdlib.h>

#include "base/memory.h"

/* musl and macOS give a thread far less by default. */
enum { STACK_BYTES = 4 << 20 };

bool thread_start(pthread_t *thread, void *(*function)(void *), void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    const bool started = pthread_create(thread, &attributes, function, argument) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

#ifdef HAVE_SWAPCONTEXT
#include <ucontext.h>

struct Coroutine {
    void *(*function)(void *);
    void *argument;
    Seconds due;
    ucontext_t own, caller;
    _Alignas(16) char stack[STACK_BYTES];
};

static _Thread_local Coroutine *running;

static void run_function(void)
{
    running->function(running->argument);
}

Coroutine *coroutine_new(void *(*function)(void *), void *argument)
{
    Coroutine *volatile coroutine = memory_new(1, sizeof *coroutine);
    coroutine->function = function;
    coroutine->argument = argument;
    getcontext(&coroutine->own);
    coroutine->own.uc_stack = (stack_t){.ss_sp = coroutine->stack, .ss_size = STACK_BYTES};
    coroutine->own.uc_link = &coroutine->caller;
    makecontext(&coroutine->own, run_function, 0);
    return coroutine;
}

void coroutine_resume(Coroutine *coroutine, Seconds slice)
{
    Coroutine *const outer = running;
    running = coroutine;
    coroutine->due = clock_now() + slice;
    swapcontext(&coroutine->caller, &coroutine->own);
    running = outer;
}

void coroutine_yield(void)
{
    if (running && clock_now() > running->due)
        swapcontext(&running->own, &running->caller);
}
#else
Coroutine *coroutine_new(void *(*function)(void *), void *argument)
{
    function(argument);
    return NULL;
}

void coroutine_resume(Coroutine *coroutine, Seconds slice)
{
    (void)coroutine, (void)slice;
}

void coroutine_yield(void)
{
}
#endif

void coroutine_free(Coroutine *coroutine)
{
    free(coroutine);
}
