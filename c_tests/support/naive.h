/* The header's definitions, followed to the letter and with no thought of speed. */
#ifndef NAIVE_H
#define NAIVE_H

#include "matrix.h"

#define ALL_PROPERTIES (2 * MAGICSQ_PROP_BORDERED - 1)

/* The flags with these bits set: 1 transposes, 2 flips rows, 4 flips columns, 8 reverses. */
uint32_t flags_numbered(uint64_t bits);

/* The MAGICSQ_PROP_* bits that hold. */
uint32_t naive_properties(size_t n, const wide *cells);

/* The sum of a line that is named as in a report. */
wide naive_line_sum(size_t n, const wide *cells, uint32_t kind, size_t index);

void naive_orient(uint32_t flags, size_t n, const wide *cells, wide *out);

/* These return the rows * cols offsets in a guarded buffer. */
uint32_t *naive_scan(magicsq_scan scan, int rows, int cols);
uint32_t *naive_outward(uint32_t flags, int rows, int cols, int row, int col);

/* The key of a point. */
uint64_t naive_key(magicsq_scan curve, uint32_t dims, uint32_t bits, const uint32_t *point);

#endif
