#include "check.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "guard.h"

static const char *test_name = "";
static char description[256];
static uint64_t random_state;

void describe(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(description, sizeof description, format, arguments);
    va_end(arguments);
}

/* SplitMix64. */
uint64_t random_bits(void) {
    uint64_t bits = random_state += 0x9e3779b97f4a7c15u;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
    return bits ^ bits >> 31;
}

uint64_t random_below(uint64_t limit) { return random_bits() % limit; }

void random_fill(void *buffer, size_t bytes) {
    for (size_t at = 0; at < bytes; at += 8) {
        uint64_t bits = random_bits();
        memcpy((char *)buffer + at, &bits, bytes - at < 8 ? bytes - at : 8);
    }
}

void check_true(int holds, const char *text, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: %s (%s): failed: %s\n", file, line, test_name, description, text);
    exit(EXIT_FAILURE);
}

void check_status(magicsq_status expected, magicsq_status got, const char *text, const char *file,
                  int line) {
    if (got == expected) return;
    fprintf(stderr, "expected: %s\ngot: %s\n", magicsq_strerror(expected), magicsq_strerror(got));
    check_true(0, text, file, line);
}

static void report_crash(int signal_number) {
    const char *crash = signal_number == SIGABRT ? "aborted" : "bad memory access";
    fprintf(stderr, "%s in %s (%s)\n", crash, test_name, description);
    _Exit(128 + signal_number);
}

void run_test(void (*test)(void), const char *name) {
    signal(SIGABRT, report_crash);
    signal(SIGSEGV, report_crash);
#ifdef SIGBUS
    signal(SIGBUS, report_crash);
#endif
    test_name = name;
    for (int at_start = 0; at_start <= 1; at_start++) {
        description[0] = '\0';
        random_state = (uint64_t)at_start;
        guard_at_start(at_start);
        test();
        release_guarded();
    }
    printf("ok %s\n", name);
}
