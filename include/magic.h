/*
 * magicsq: magic squares and matrix traversals, written into buffers that you own.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * Buffers
 *   With a typed pointer, lengths and strides count elements. With a void pointer they count
 *   bytes. A stride is the distance from one row to the next, and 0 means packed. The last row
 *   needs no padding. Padding, and any room beyond the result, is never read or written.
 *   A zero extent means empty, which is valid, and NULL is valid with length 0.
 *
 * Numbering
 *   Matrices are row-major. Rows, columns, steps, ranks and shards count from 0. Only the
 *   values of squares and of the spiral queue start at 1.
 *
 * Failure
 *   A call that can fail returns a magicsq_status, and on failure writes nothing. Each function
 *   lists its own causes. These apply to all of them:
 *     MAGICSQ_ERR_NULL          a pointer that is needed is NULL
 *     MAGICSQ_ERR_MISALIGNED    a pointer or stride doesn't suit the element type
 *     MAGICSQ_ERR_SHORT_BUFFER  a length is too small for the data
 *     MAGICSQ_ERR_SHORT_STRIDE  a stride is shorter than a row
 *     MAGICSQ_ERR_OVERLAP       an input and an output share memory
 *     MAGICSQ_ERR_OVERFLOW      a size doesn't fit its type
 *     MAGICSQ_ERR_UNKNOWN_KIND  a method, scan, type or ordering isn't one of the constants
 *     MAGICSQ_ERR_UNKNOWN_FLAG  a flag or property isn't one that the call takes
 *
 * Threads
 *   Fills, moves and maps don't allocate, start no thread and keep no state. They are safe from
 *   any thread, also on tiles that lie side by side in one buffer. A block plan may be shared.
 *   A search belongs to one thread at a time.
 *
 * Stability
 *   Promised for good: these declarations, every method's square and every scan's order.
 *   Not promised between versions: seeded results, listing order, which squares fall in which
 *   shard, message text, and which of two errors wins. New status codes may appear.
 */

#ifndef MAGICSQ_H
#define MAGICSQ_H

/* Generated from src/ffi by `make header`. Edit the Rust source instead. */

#include <stddef.h>
#include <stdint.h>

/**
 * Every row and column has the same sum.
 */
#define MAGICSQ_PROP_SEMIMAGIC 1

/**
 * Every row, every column and both main diagonals have the same sum.
 */
#define MAGICSQ_PROP_MAGIC 2

/**
 * No value occurs twice.
 */
#define MAGICSQ_PROP_DISTINCT 4

/**
 * The values are exactly 1 to n * n.
 */
#define MAGICSQ_PROP_NORMAL 8

/**
 * Magic, and every diagonal that wraps round the edges has that sum too.
 */
#define MAGICSQ_PROP_PANDIAGONAL 16

/**
 * Magic, and all pairs of cells opposite each other through the centre have one sum.
 */
#define MAGICSQ_PROP_ASSOCIATIVE 32

/**
 * Magic, of an order that 4 divides, with one sum for all 2x2 blocks (wrapping round the edges)
 * and half of it for all pairs of cells n / 2 apart on a diagonal.
 */
#define MAGICSQ_PROP_MOST_PERFECT 64

/**
 * Magic, and so is each concentric inner square of order 3 or more.
 */
#define MAGICSQ_PROP_BORDERED 128

/**
 * What a call returns: MAGICSQ_OK or one of MAGICSQ_ERR_*.
 */
typedef int32_t magicsq_status;

/**
 * Success.
 */
#define MAGICSQ_OK 0

/**
 * A pointer that is needed is NULL.
 */
#define MAGICSQ_ERR_NULL 1

/**
 * A pointer or stride doesn't suit the element type.
 */
#define MAGICSQ_ERR_MISALIGNED 2

/**
 * A length is too small for the data.
 */
#define MAGICSQ_ERR_SHORT_BUFFER 3

/**
 * A stride is shorter than a row.
 */
#define MAGICSQ_ERR_SHORT_STRIDE 4

/**
 * An input and an output share memory.
 */
#define MAGICSQ_ERR_OVERLAP 5

/**
 * A size or a result doesn't fit its integer type.
 */
#define MAGICSQ_ERR_OVERFLOW 6

/**
 * A method, scan, type or ordering isn't one of the constants.
 */
#define MAGICSQ_ERR_UNKNOWN_KIND 7

/**
 * A flag or property isn't one that the call takes.
 */
#define MAGICSQ_ERR_UNKNOWN_FLAG 8

/**
 * The method makes no square of this order. None does for order 2.
 */
#define MAGICSQ_ERR_ORDER 9

/**
 * The element type can't hold the largest value exactly.
 */
#define MAGICSQ_ERR_TYPE_TOO_SMALL 10

/**
 * A value is 0, or larger than any in the square or spiral.
 */
#define MAGICSQ_ERR_VALUE_RANGE 11

/**
 * A rank is past the last permutation.
 */
#define MAGICSQ_ERR_RANK_RANGE 12

/**
 * A tile reaches outside the square.
 */
#define MAGICSQ_ERR_TILE_RANGE 13

/**
 * A row or column is outside the grid.
 */
#define MAGICSQ_ERR_CELL_RANGE 14

/**
 * A step is past the end of the scan.
 */
#define MAGICSQ_ERR_STEP_RANGE 15

/**
 * A float cell isn't a whole number from -2^63 to 2^64 - 1.
 */
#define MAGICSQ_ERR_NOT_INTEGER 16

/**
 * The element size is 0.
 */
#define MAGICSQ_ERR_ELEMENT_SIZE 17

/**
 * The blocks are empty or don't divide the matrix.
 */
#define MAGICSQ_ERR_BLOCK_SHAPE 18

/**
 * A table doesn't hold each position exactly once.
 */
#define MAGICSQ_ERR_NOT_PERMUTATION 19

/**
 * A grid hasn't the shape that the call needs.
 */
#define MAGICSQ_ERR_SHAPE 20

/**
 * A struct's `size` field isn't set to its size.
 */
#define MAGICSQ_ERR_STRUCT_SIZE 21

/**
 * An allocation failed.
 */
#define MAGICSQ_ERR_NO_MEMORY 22

/**
 * A bug in this library was stopped at the boundary. The output may be partly written.
 */
#define MAGICSQ_ERR_INTERNAL 23

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Describes a status in English. The text is static: never free it. Never returns NULL.
 */
const char *magicsq_strerror(magicsq_status status);

/**
 * The library's version, as "MAJOR.MINOR.PATCH". The text is static: never free it.
 */
const char *magicsq_version(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAGICSQ_H */
