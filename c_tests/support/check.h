/* Assertions for the C tests. The first failure ends the program. */
#ifndef CHECK_H
#define CHECK_H

#include <magicsq/magic.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

#define CHECK(condition) check_true((condition) != 0, #condition, __FILE__, __LINE__)
#define CHECK_STATUS(expected, call) check_status((expected), (call), #call, __FILE__, __LINE__)
#define CHECK_OK(call) CHECK_STATUS(MAGICSQ_OK, call)

/* Runs a test twice: its guarded buffers first end at a guard page, then start at one. */
#define RUN(test) run_test(test, #test)

/* Names the case in hand, printf-style, for the message of a failure or a crash. */
void describe(const char *format, ...);

/* Pseudo-random numbers. Each run of a test sees the same ones. */
uint64_t random_bits(void);
uint64_t random_below(uint64_t limit);
void random_fill(void *buffer, size_t bytes);

void check_true(int holds, const char *text, const char *file, int line);
void check_status(magicsq_status expected, magicsq_status got, const char *text, const char *file,
                  int line);
void run_test(void (*test)(void), const char *name);

#endif
