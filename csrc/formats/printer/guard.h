/* Survives a crash or a hang in the code that it calls. That may leak, or leave the heap in any
 * state, so it is only for a process that can be thrown away, and that has one thread. */
#ifndef KS_FORMATS_PRINTER_GUARD_H
#define KS_FORMATS_PRINTER_GUARD_H

enum guard_outcome {
    GUARD_RETURNED,
    GUARD_CRASHED,
    GUARD_HUNG,
};

/* Takes over the fatal signals and the CPU timer, and caps the process's memory. */
void guard_install(void);

enum guard_outcome guard_call(void (*function)(void *), void *argument);

#endif
