#include "formats/printer/guard.h"

#include <setjmp.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/time.h>

#include "base/bytes.h"

#define PATIENCE_SECONDS 2
#define MEMORY_LIMIT (2048 * KS_MIB)

static sigjmp_buf way_out;
static volatile sig_atomic_t is_guarding;
static volatile sig_atomic_t has_moved_on;

static void on_signal(int number)
{
    if (number == SIGVTALRM && (has_moved_on || !is_guarding)) {
        has_moved_on = false;
        return;
    }
    if (!is_guarding)
        _Exit(EXIT_FAILURE);
    siglongjmp(way_out, number == SIGVTALRM ? GUARD_HUNG : GUARD_CRASHED);
}

void guard_install(void)
{
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGVTALRM};
    static char stack[256 * KS_KIB]; /* for when deep recursion has used up the real one */
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    struct sigaction action = {.sa_handler = on_signal,
                               .sa_flags = SA_ONSTACK | SA_NODEFER | SA_RESTART};
    sigset_t handled;
    sigemptyset(&handled);
    for (size_t i = 0; i < KS_COUNT_OF(signals); i++) {
        sigaction(signals[i], &action, NULL);
        sigaddset(&handled, signals[i]);
    }
    sigprocmask(SIG_UNBLOCK, &handled, NULL);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){{PATIENCE_SECONDS, 0}, {PATIENCE_SECONDS, 0}},
              NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0});
#ifndef __SANITIZE_ADDRESS__
    setrlimit(RLIMIT_DATA, &(struct rlimit){MEMORY_LIMIT, MEMORY_LIMIT});
#endif
}

enum guard_outcome guard_call(void (*function)(void *), void *argument)
{
    enum guard_outcome outcome = GUARD_RETURNED;
    switch (sigsetjmp(way_out, false)) {
    case 0:
        has_moved_on = true;
        is_guarding = true;
        function(argument);
        break;
    case GUARD_HUNG:
        outcome = GUARD_HUNG;
        break;
    default:
        outcome = GUARD_CRASHED;
    }
    is_guarding = false;
    return outcome;
}
