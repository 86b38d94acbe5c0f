/* Buffers between pages that can't be touched, so that a stray read or write is a crash. */
#ifndef GUARD_H
#define GUARD_H

#include <stddef.h>

/* Every byte of a new buffer. */
#define CANARY 0xA5

#define GUARDED(type, count) ((type *)guarded((count) * sizeof(type)))

/* A buffer that touches a guard page at one end. RUN tries both ends. */
void *guarded(size_t bytes);

/* The same, but `gap` bytes short of the guard page, to try another alignment. */
void *guarded_with_gap(size_t bytes, size_t gap);

/* A guarded copy that can't be written to. */
const void *guarded_input(const void *source, size_t bytes);

/* Rows that each touch a guard page of their own. It sets *stride, in bytes. */
void *guarded_rows(size_t rows, size_t row_bytes, size_t *stride);

/* Whether every byte is still CANARY. */
int is_untouched(const void *buffer, size_t bytes);

/* Aborts if anything was written beside a buffer, and frees them all. RUN calls it too. */
void release_guarded(void);

void guard_at_start(int at_start);

#endif
