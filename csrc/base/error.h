/* Errors: the caller owns the struct and zeroes it, and a function that fills it returns -1. */
#ifndef KS_BASE_ERROR_H
#define KS_BASE_ERROR_H

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

/* ksharkpy/engine/exceptions.py maps each code to an exception. */
enum ks_error_code {
    KS_OK,
    KS_ERROR_MEMORY,
    KS_ERROR_SYSTEM,
    KS_ERROR_FORMAT,
    KS_ERROR_DAMAGED,
    KS_ERROR_CHANGED,
    KS_ERROR_FOLDER,
    KS_ERROR_CLOCK,
    KS_ERROR_OFFSET,
    KS_ERROR_STOPPED,
};

#define KS_MESSAGE_SIZE 256

struct ks_error {
    enum ks_error_code code;
    int system_code;  /* errno, for KS_ERROR_SYSTEM */
    uint64_t offset;  /* in the file, for KS_ERROR_DAMAGED */
    const char *path; /* borrowed; set by the core, which knows the file at work */
    char message[KS_MESSAGE_SIZE];
};

__attribute__((format(printf, 4, 5))) static inline void ks_error_set(struct ks_error *err,
                                                                      enum ks_error_code code,
                                                                      uint64_t offset,
                                                                      const char *format, ...)
{
    va_list args;
    *err = (struct ks_error){.code = code, .offset = offset};
    va_start(args, format);
    vsnprintf(err->message, sizeof err->message, format, args);
    va_end(args);
}

/* Macros, so that compilers and analysers see the -1. */
#define ks_fail(err, code, ...) (ks_error_set(err, code, 0, __VA_ARGS__), -1)
#define ks_damaged(err, offset, ...) (ks_error_set(err, KS_ERROR_DAMAGED, offset, __VA_ARGS__), -1)

static inline int ks_out_of_memory(struct ks_error *err)
{
    *err = (struct ks_error){.code = KS_ERROR_MEMORY};
    return -1;
}

static inline int ks_system_error(struct ks_error *err, int system_code)
{
    *err = (struct ks_error){.code = KS_ERROR_SYSTEM, .system_code = system_code};
    return -1;
}

#endif
