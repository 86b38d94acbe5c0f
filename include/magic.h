/*
 * magicsq: magic squares and matrix traversals, written into buffers that you own.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * The conventions come first, then one call for each common job, then each topic with its own
 * constants. Link with -lmagicsq.
 *
 * Buffers
 *   With a typed pointer, lengths and strides count elements. With a void pointer they count
 *   bytes. A stride is the distance from one row to the next, and 0 means packed: it then stands
 *   for one row's length in the sizes below. The last row needs no padding. Padding, and any room
 *   beyond the result, is never read or written.
 *   A zero extent means empty, which is valid, and NULL is valid with length 0.
 *
 * Numbering
 *   Matrices are row-major. Rows, columns, steps, ranks and shards count from 0. Only the
 *   values of squares and of the spiral queue start at 1.
 *
 * Failure
 *   A call that can fail returns MAGICSQ_OK, which is 0, or a code that magicsq_strerror explains.
 *   On failure it writes nothing. Each function lists its own causes. These apply to all of them:
 *     MAGICSQ_ERR_NULL          a pointer that is needed is NULL
 *     MAGICSQ_ERR_MISALIGNED    a pointer or stride doesn't suit the element type
 *     MAGICSQ_ERR_SHORT_BUFFER  a length is too small for the data
 *     MAGICSQ_ERR_SHORT_STRIDE  a stride is shorter than a row
 *     MAGICSQ_ERR_OVERLAP       an input and an output overlap, padding between rows included
 *     MAGICSQ_ERR_OVERFLOW      a size doesn't fit its type
 *     MAGICSQ_ERR_UNKNOWN_KIND  a method, scan, type or ordering isn't one of the constants
 *     MAGICSQ_ERR_UNKNOWN_FLAG  a flag or property isn't one that the call takes
 *
 * Threads
 *   Fills, moves and maps don't allocate, start no thread and keep no state. They are safe from
 *   any thread, also on tiles that lie side by side in one buffer. A block plan may be shared.
 *   A search belongs to one thread at a time. A fill, a move or a map may use 32 KiB of stack.
 *
 * Microcontrollers
 *   An archive for a target with no operating system has every function but magicsq_search_*. Only
 *   magicsq_blocks_*, magicsq_classify and magicsq_permutation_rank need malloc and free.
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

#ifdef __cplusplus
extern "C" {
#endif /* __cplusplus */

/* ==============================================================================================
 * One call for each common job
 *
 * These take int32_t and need no setting up. The later topics have their general forms.
 *
 *   int32_t square[5][5];
 *   magicsq_status status = magicsq_square(5, &square[0][0], 25);
 *   if (status != MAGICSQ_OK) puts(magicsq_strerror(status));
 * ============================================================================================== */

/** What a call returns: MAGICSQ_OK or one of MAGICSQ_ERR_*. */
typedef int32_t magicsq_status;

/**
 * Writes the classic magic square of order n: odd, doubly even or singly even, as n requires.
 *
 * `out` needs n * n elements.
 *
 * Fails with MAGICSQ_ERR_ORDER for order 2, and MAGICSQ_ERR_TYPE_TOO_SMALL from order 46,341.
 */
magicsq_status magicsq_square(size_t n, int32_t *out, size_t len);

/**
 * Sets *answer to 1 if the rows, columns and both main diagonals have one sum, and otherwise to
 * 0. It tests the sums only, and exactly: the values may be any.
 *
 * `cells` needs n * n elements.
 *
 * Past order 256 it allocates O(n) bytes, and may fail with MAGICSQ_ERR_NO_MEMORY. On a
 * microcontroller it never does.
 */
magicsq_status magicsq_is_magic(size_t n, const int32_t *cells, size_t len, int32_t *answer);

/**
 * Copies a matrix to `out` in a clockwise spiral, inward from its top left corner.
 *
 * `matrix` needs (rows - 1) * stride + cols elements, and `out` needs rows * cols.
 *
 * Fails only for the causes that all calls share.
 */
magicsq_status magicsq_clockwise(size_t rows,
                                 size_t cols,
                                 const int32_t *matrix,
                                 size_t matrix_len,
                                 size_t stride,
                                 int32_t *out,
                                 size_t len);

/**
 * Copies a matrix to `out` along its diagonals in alternate directions, starting to the right.
 *
 * `matrix` needs (rows - 1) * stride + cols elements, and `out` needs rows * cols.
 *
 * Fails only for the causes that all calls share.
 */
magicsq_status magicsq_zigzag(size_t rows,
                              size_t cols,
                              const int32_t *matrix,
                              size_t matrix_len,
                              size_t stride,
                              int32_t *out,
                              size_t len);

/**
 * Writes the spiral queue: a grid of side 2 * layers + 1 with 1 in the middle, 2 to its right,
 * and the rest on round clockwise.
 *
 * `out` needs side * side elements.
 *
 * Fails with MAGICSQ_ERR_TYPE_TOO_SMALL from 23,170 layers.
 */
magicsq_status magicsq_spiral_queue(size_t layers, int32_t *out, size_t len);

/* ==============================================================================================
 * Flags and element types
 *
 * What squares and scans share. The flags give all eight rotations and reflections.
 * ============================================================================================== */

/**
 * Flag: builds the pattern on cols x rows and swaps the coordinates. Column-major output is the
 * transpose. Flags are OR-ed into a method or a scan, and apply in the order listed here.
 */
#define MAGICSQ_TRANSPOSE 256

/** Flag: maps row r to rows - 1 - r. */
#define MAGICSQ_FLIP_ROWS 512

/** Flag: maps column c to cols - 1 - c. */
#define MAGICSQ_FLIP_COLS 1024

/** Flag, for scans only: runs the steps backwards. */
#define MAGICSQ_REVERSE 2048

/** The type of the elements behind a void pointer: one of MAGICSQ_TYPE_*. */
typedef uint32_t magicsq_type;

/** Type: int8_t. */
#define MAGICSQ_TYPE_I8 33

/** Type: uint8_t. */
#define MAGICSQ_TYPE_U8 34

/** Type: int16_t. */
#define MAGICSQ_TYPE_I16 35

/** Type: uint16_t. */
#define MAGICSQ_TYPE_U16 36

/** Type: int32_t. */
#define MAGICSQ_TYPE_I32 37

/** Type: uint32_t. */
#define MAGICSQ_TYPE_U32 38

/** Type: int64_t. */
#define MAGICSQ_TYPE_I64 39

/** Type: uint64_t. */
#define MAGICSQ_TYPE_U64 40

/** Type: float, which is exact up to 2^24. */
#define MAGICSQ_TYPE_F32 41

/** Type: double, which is exact up to 2^53. */
#define MAGICSQ_TYPE_F64 42

/**
 * A signed 128-bit number, high * 2^64 + low. It fits int64_t, as (int64_t)low, when high is
 * 0 or -1 and has the sign of that.
 */
typedef struct magicsq_sum {
  uint64_t low;
  int64_t high;
} magicsq_sum;

/* ==============================================================================================
 * Squares
 *
 * Any method, element type and orientation. A square can be written a tile at a time, or asked
 * for single cells, so it needn't fit in memory.
 * ============================================================================================== */

/**
 * One of MAGICSQ_METHOD_*, OR-ed with any of MAGICSQ_TRANSPOSE, MAGICSQ_FLIP_ROWS and
 * MAGICSQ_FLIP_COLS. Every method makes squares of 1 to n * n, and serves the empty order 0.
 */
typedef uint32_t magicsq_method;

/** Method: the squares of the legacy programs. Every order but 2. */
#define MAGICSQ_METHOD_CLASSIC 1

/** Method: MATLAB's magic(n). Every order but 2. */
#define MAGICSQ_METHOD_MATLAB 2

/** Method: Conway's LUX. Orders 4k + 2 from 6. */
#define MAGICSQ_METHOD_LUX 3

/** Method: pandiagonal. Odd orders from 5, and orders 4k, where it is most-perfect. */
#define MAGICSQ_METHOD_PANDIAGONAL 4

/** Method: bordered. Every order from 3. */
#define MAGICSQ_METHOD_BORDERED 5

/**
 * Writes the rows x cols tile whose top left cell is at (row, col) of the oriented square of
 * order n, which is at most 2^32 - 1.
 *
 * `out` needs (rows - 1) * stride_bytes bytes, and one more row of `type`.
 *
 * Fails with MAGICSQ_ERR_ORDER if the method doesn't serve n, MAGICSQ_ERR_TILE_RANGE if the tile
 * sticks out, and MAGICSQ_ERR_TYPE_TOO_SMALL unless the type holds n * n, whatever the tile.
 */
magicsq_status magicsq_square_tile(magicsq_method method,
                                   uint64_t n,
                                   uint64_t row,
                                   uint64_t col,
                                   size_t rows,
                                   size_t cols,
                                   magicsq_type type,
                                   void *out,
                                   size_t out_bytes,
                                   size_t stride_bytes);

/**
 * Writes the value of one cell of the square of order n, in O(1).
 *
 * Fails with MAGICSQ_ERR_ORDER or MAGICSQ_ERR_CELL_RANGE.
 */
magicsq_status magicsq_square_value(magicsq_method method,
                                    uint64_t n,
                                    uint64_t row,
                                    uint64_t col,
                                    uint64_t *value);

/**
 * Writes the row and column of a value in the square of order n, in O(1).
 *
 * Fails with MAGICSQ_ERR_ORDER, or MAGICSQ_ERR_VALUE_RANGE outside 1 to n * n.
 */
magicsq_status magicsq_square_cell(magicsq_method method,
                                   uint64_t n,
                                   uint64_t value,
                                   uint64_t *row,
                                   uint64_t *col);

/**
 * As magicsq_square_value, for `count` cells at once. Each array needs `count` elements.
 *
 * Fails with MAGICSQ_ERR_ORDER, or MAGICSQ_ERR_CELL_RANGE if any cell is outside the square.
 */
magicsq_status magicsq_square_values(magicsq_method method,
                                     uint64_t n,
                                     const uint64_t *cell_rows,
                                     const uint64_t *cell_cols,
                                     size_t count,
                                     uint64_t *values);

/**
 * As magicsq_square_cell, for `count` values at once. Each array needs `count` elements.
 *
 * Fails with MAGICSQ_ERR_ORDER, or MAGICSQ_ERR_VALUE_RANGE if any value is outside 1 to n * n.
 */
magicsq_status magicsq_square_cells(magicsq_method method,
                                    uint64_t n,
                                    const uint64_t *values,
                                    size_t count,
                                    uint64_t *cell_rows,
                                    uint64_t *cell_cols);

/**
 * Writes the line sum of a magic square of 1 to n * n, which is n * (n * n + 1) / 2.
 *
 * Fails with MAGICSQ_ERR_OVERFLOW past order 2^32 - 1.
 */
magicsq_status magicsq_constant(uint64_t n, struct magicsq_sum *sum);

/* ==============================================================================================
 * Checking a square
 *
 * Which properties a square has and, where it lacks one, the line or the cell at fault.
 * ============================================================================================== */

/** Every row and column has the same sum. */
#define MAGICSQ_PROP_SEMIMAGIC 1

/** Every row, every column and both main diagonals have the same sum. */
#define MAGICSQ_PROP_MAGIC 2

/** No value occurs twice. */
#define MAGICSQ_PROP_DISTINCT 4

/** The values are exactly 1 to n * n. */
#define MAGICSQ_PROP_NORMAL 8

/** Magic, and every diagonal that wraps round the edges has that sum too. */
#define MAGICSQ_PROP_PANDIAGONAL 16

/** Magic, and all pairs of cells opposite each other through the centre have one sum. */
#define MAGICSQ_PROP_ASSOCIATIVE 32

/**
 * Magic, of an order that 4 divides, with one sum for all 2x2 blocks (wrapping round the edges)
 * and half of it for all pairs of cells n / 2 apart on a diagonal.
 */
#define MAGICSQ_PROP_MOST_PERFECT 64

/** Magic, and so is each concentric inner square of order 3 or more. */
#define MAGICSQ_PROP_BORDERED 128

/** Magic, and so is the square of the cells' squares. */
#define MAGICSQ_PROP_BIMAGIC 256

/** Bimagic, and the square of the cells' cubes is magic too. */
#define MAGICSQ_PROP_TRIMAGIC 512

/** Every row, every column and both main diagonals have the same product. The sums may differ. */
#define MAGICSQ_PROP_MULTIPLICATIVE 1024

/**
 * Semimagic, of an order n that 4 divides. Each half row and half column has half the line sum,
 * each bent diagonal all of it, and each 2x2 block 4 / n of it. Bent diagonals and blocks wrap
 * round the edges. The main diagonals needn't add up.
 */
#define MAGICSQ_PROP_FRANKLIN 2048

/** Fault: none. */
#define MAGICSQ_FAULT_NONE 0

/** Line fault: a row. */
#define MAGICSQ_FAULT_ROW 1

/** Line fault: a column. */
#define MAGICSQ_FAULT_COLUMN 2

/** Line fault: the diagonal from the top left corner, shifted right by `line_index` columns. */
#define MAGICSQ_FAULT_DIAGONAL 3

/** Line fault: the diagonal from the top right corner, shifted right by `line_index` columns. */
#define MAGICSQ_FAULT_ANTIDIAGONAL 4

/** Value fault: an earlier cell holds the same value. */
#define MAGICSQ_FAULT_REPEATED 5

/** Value fault: the value isn't in 1 to n * n. */
#define MAGICSQ_FAULT_OUT_OF_RANGE 6

/** Line fault: half of a row. `line_index` is twice the row, and 1 more for the right half. */
#define MAGICSQ_FAULT_HALF_ROW 7

/**
 * Line fault: half of a column. `line_index` is twice the column, and 1 more for the lower half.
 */
#define MAGICSQ_FAULT_HALF_COLUMN 8

/**
 * Line fault: a diagonal that turns back halfway. At a `line_index` of 4k or 4k + 1 its ends are
 * in column k, and it points right or left. At 4k + 2 or 4k + 3 they are in row k: down or up.
 */
#define MAGICSQ_FAULT_BENT_DIAGONAL 9

/** Line fault: the 2x2 block whose top left cell has `line_index` = row * n + column. */
#define MAGICSQ_FAULT_BLOCK 10

/** Why a square isn't more than it is. A fault's fields are 0 where there is no such fault. */
typedef struct magicsq_report {
  /** Set this to sizeof(magicsq_report) before the call. */
  size_t size;
  /** The sum that the lines share. Where they disagree, the one that most of them have. */
  struct magicsq_sum line_sum;
  /**
   * The kind of the first line with another sum, or MAGICSQ_FAULT_NONE. Diagonals that wrap
   * count only if MAGICSQ_PROP_PANDIAGONAL was wanted.
   *
   * If bimagic, trimagic, multiplicative or Franklin was wanted, a line that fails its own test
   * comes first, and has the property's bit too: MAGICSQ_FAULT_ROW | MAGICSQ_PROP_BIMAGIC is a
   * row whose squares have another sum. The kind alone is `line_fault & 255`.
   */
  uint32_t line_fault;
  /**
   * Why the square isn't distinct or, failing that, isn't normal, or MAGICSQ_FAULT_NONE. Only
   * the wanted properties count.
   */
  uint32_t value_fault;
  /** Which row, column or diagonal is at fault. */
  uint64_t line_index;
  /** The sum of that line's cells. */
  struct magicsq_sum faulty_sum;
  /** The value at fault. */
  struct magicsq_sum value;
  /** Its row. */
  uint64_t value_row;
  /** Its column. */
  uint64_t value_col;
} magicsq_report;

/**
 * Tests a square of order n for the `wanted` MAGICSQ_PROP_* bits, and sets *held to those of
 * them that hold. It fills *report too, unless that is NULL. Sums, powers and products are
 * exact for all values. To prove a square multiplicative takes O(n^3) time.
 *
 * It allocates O(n) bytes, and a bit a cell for normal or distinct. Distinct takes 8 bytes a
 * cell if the square isn't normal.
 *
 * Fails with MAGICSQ_ERR_NOT_INTEGER, MAGICSQ_ERR_STRUCT_SIZE or MAGICSQ_ERR_NO_MEMORY.
 */
magicsq_status magicsq_classify(size_t n,
                                magicsq_type type,
                                const void *cells,
                                size_t cells_bytes,
                                size_t stride_bytes,
                                uint32_t wanted,
                                uint32_t *held,
                                struct magicsq_report *report);

/**
 * Writes a square of order n in Frenicle's standard form: the least of its eight rotations and
 * reflections, read row by row. Two squares are equal up to symmetry just when these are equal.
 *
 * Both buffers hold `type`, and need (n - 1) times their stride, and one more row.
 *
 * Fails with MAGICSQ_ERR_NOT_INTEGER.
 */
magicsq_status magicsq_standard_form(size_t n,
                                     magicsq_type type,
                                     const void *cells,
                                     size_t cells_bytes,
                                     size_t stride_bytes,
                                     void *out,
                                     size_t out_bytes,
                                     size_t out_stride_bytes);

/* ==============================================================================================
 * Scans
 *
 * A scan visits each cell of a grid once. Gathering copies a matrix to a sequence in that order,
 * and scattering copies it back. The offsets and the maps give the order itself.
 * ============================================================================================== */

/**
 * One of MAGICSQ_SCAN_*, OR-ed with any of MAGICSQ_TRANSPOSE, MAGICSQ_FLIP_ROWS,
 * MAGICSQ_FLIP_COLS and MAGICSQ_REVERSE. Each scan is shown by its offsets on a 3x3 grid.
 */
typedef uint32_t magicsq_scan;

/** Scan: a spiral inward from the top left corner. 0 1 2 5 8 7 6 3 4. */
#define MAGICSQ_SCAN_CLOCKWISE 17

/** Scan: diagonals in alternate directions, as in JPEG. 0 1 3 6 4 2 5 7 8. */
#define MAGICSQ_SCAN_ZIGZAG 18

/** Scan: diagonals that all run up and right, as in HEVC. 0 3 1 6 4 2 7 5 8. */
#define MAGICSQ_SCAN_DIAGONAL 19

/** Scan: rows in alternate directions. 0 1 2 5 4 3 6 7 8. */
#define MAGICSQ_SCAN_SNAKE 20

/**
 * Scan: a clockwise spiral out from ((rows - 1) / 2, (cols - 1) / 2), skipping what falls
 * outside the grid. 4 5 8 7 6 3 0 1 2.
 */
#define MAGICSQ_SCAN_OUTWARD 21

/** Scan: row after row, each from left to right. 0 1 2 3 4 5 6 7 8. */
#define MAGICSQ_SCAN_RASTER 22

/** Scan: Hilbert's curve, as Jakub Cerveny generalised it to any rectangle. 0 3 6 7 8 5 4 1 2. */
#define MAGICSQ_SCAN_HILBERT 23

/**
 * Scan: Morton's Z-order, by the interleaved bits of the row and the column, with the column's in
 * the low place, skipping what falls outside the grid. 0 1 3 4 2 5 6 7 8.
 */
#define MAGICSQ_SCAN_MORTON 24

/**
 * Copies the cells of a matrix to `sequence`, in scan order. Elements may have any size and any
 * alignment.
 *
 * `matrix` needs (rows - 1) * stride_bytes + cols * elem_size bytes, and `sequence` needs
 * rows * cols * elem_size.
 *
 * The stride counts bytes, where that of magicsq_clockwise and magicsq_zigzag counts elements. A
 * stride left in elements may still pass for one in bytes, and gives wrong cells with no error.
 *
 * Fails with MAGICSQ_ERR_ELEMENT_SIZE if elem_size is 0.
 */
magicsq_status magicsq_gather(magicsq_scan scan,
                              size_t rows,
                              size_t cols,
                              size_t elem_size,
                              const void *matrix,
                              size_t matrix_bytes,
                              size_t stride_bytes,
                              void *sequence,
                              size_t sequence_bytes);

/**
 * Copies `sequence` to the cells of a matrix, in scan order. It undoes magicsq_gather, has the
 * same needs and fails in the same ways.
 */
magicsq_status magicsq_scatter(magicsq_scan scan,
                               size_t rows,
                               size_t cols,
                               size_t elem_size,
                               const void *sequence,
                               size_t sequence_bytes,
                               void *matrix,
                               size_t matrix_bytes,
                               size_t stride_bytes);

/**
 * Writes the offsets, row * cols + col, of `steps` steps from `first_step` on. The grid may have
 * up to 2^64 - 1 cells: the cost follows `steps`.
 *
 * `out` needs `steps` elements of `type`.
 *
 * Fails with MAGICSQ_ERR_STEP_RANGE past the last step, and MAGICSQ_ERR_TYPE_TOO_SMALL unless
 * the type holds rows * cols - 1, whatever the window.
 */
magicsq_status magicsq_scan_offsets(magicsq_scan scan,
                                    uint64_t rows,
                                    uint64_t cols,
                                    uint64_t first_step,
                                    size_t steps,
                                    magicsq_type type,
                                    void *out,
                                    size_t out_bytes);

/**
 * As magicsq_scan_offsets, for the outward scan from any cell. `flags` is 0, or any of the four
 * that a scan takes. The spiral is centred on (row, col) whatever they are.
 *
 * Fails in the same ways, and with MAGICSQ_ERR_CELL_RANGE if that cell is outside the grid.
 */
magicsq_status magicsq_outward_offsets(uint32_t flags,
                                       uint64_t rows,
                                       uint64_t cols,
                                       uint64_t row,
                                       uint64_t col,
                                       uint64_t first_step,
                                       size_t steps,
                                       magicsq_type type,
                                       void *out,
                                       size_t out_bytes);

/**
 * Writes the row and column that a scan visits at `step`, in O(1), or on a curve in O(log n).
 *
 * Fails with MAGICSQ_ERR_STEP_RANGE.
 */
magicsq_status magicsq_scan_cell(magicsq_scan scan,
                                 uint64_t rows,
                                 uint64_t cols,
                                 uint64_t step,
                                 uint64_t *row,
                                 uint64_t *col);

/**
 * Writes the step at which a scan visits a cell, in O(1), or on a curve in O(log n).
 *
 * Fails with MAGICSQ_ERR_CELL_RANGE.
 */
magicsq_status magicsq_scan_step(magicsq_scan scan,
                                 uint64_t rows,
                                 uint64_t cols,
                                 uint64_t row,
                                 uint64_t col,
                                 uint64_t *step);

/**
 * As magicsq_scan_cell, for `count` steps at once. Each array needs `count` elements.
 *
 * Fails with MAGICSQ_ERR_STEP_RANGE if any step is out of range.
 */
magicsq_status magicsq_scan_cells(magicsq_scan scan,
                                  uint64_t rows,
                                  uint64_t cols,
                                  const uint64_t *steps,
                                  size_t count,
                                  uint64_t *cell_rows,
                                  uint64_t *cell_cols);

/**
 * As magicsq_scan_step, for `count` cells at once. Each array needs `count` elements.
 *
 * Fails with MAGICSQ_ERR_CELL_RANGE if any cell is outside the grid.
 */
magicsq_status magicsq_scan_steps(magicsq_scan scan,
                                  uint64_t rows,
                                  uint64_t cols,
                                  const uint64_t *cell_rows,
                                  const uint64_t *cell_cols,
                                  size_t count,
                                  uint64_t *steps);

/**
 * Writes each cell's step as a matrix. That is the table behind an LED sketch's XY().
 *
 * `out` needs (rows - 1) * stride_bytes bytes, and one more row of `type`.
 *
 * Fails with MAGICSQ_ERR_TYPE_TOO_SMALL unless the type holds rows * cols - 1.
 */
magicsq_status magicsq_scan_step_matrix(magicsq_scan scan,
                                        size_t rows,
                                        size_t cols,
                                        magicsq_type type,
                                        void *out,
                                        size_t out_bytes,
                                        size_t stride_bytes);

/**
 * Writes the offsets, (layer * rows + row) * cols + col, of a scan of a box. The scan is raster,
 * snake, Morton or Hilbert, and its flags turn and flip the rows and columns.
 *
 * In the snake, every step goes to a neighbour. Hilbert's scan is Jakub Cerveny's gilbert3d, whose
 * steps do so if all sides are even. It is not the curve of magicsq_keys, and on one layer it may
 * differ from the scan of a grid.
 *
 * `out` needs layers * rows * cols elements of `type`.
 *
 * Fails with MAGICSQ_ERR_UNKNOWN_KIND for any other scan, and with MAGICSQ_ERR_TYPE_TOO_SMALL
 * unless the type holds the last offset.
 */
magicsq_status magicsq_volume_offsets(magicsq_scan scan,
                                      size_t layers,
                                      size_t rows,
                                      size_t cols,
                                      magicsq_type type,
                                      void *out,
                                      size_t out_bytes);

/* ==============================================================================================
 * Scans of many small blocks
 *
 * For codecs and LED panels: make a plan once from a table, then move any number of blocks with it.
 * ============================================================================================== */

/**
 * A scan of a small block, checked and turned into shuffles once. It never changes, so threads
 * can share it.
 */
typedef struct magicsq_blocks magicsq_blocks;

/**
 * One of MAGICSQ_EDGE_*: what a block does with its cells past the last row or column. A scatter
 * drops any padding.
 */
typedef uint32_t magicsq_edge;

/** Edge: the blocks must divide the matrix. */
#define MAGICSQ_EDGE_REFUSE 65

/** Edge: repeats the last row and column, as JPEG does. */
#define MAGICSQ_EDGE_REPEAT 66

/** Edge: pads with zero bytes. */
#define MAGICSQ_EDGE_ZERO 67

/** Edge: skips what is outside, so that such a block has fewer steps. */
#define MAGICSQ_EDGE_SKIP 68

/** Flag, for magicsq_blocks_new_with only: the table may leave cells out, and may have gaps. */
#define MAGICSQ_PARTIAL 4096

/** Stands in a partial table for a step that has no cell, such as an unused LED. */
#define MAGICSQ_GAP 4294967295

/**
 * Makes a plan for blocks of elements of elem_size bytes, and writes it to *plan. Free it with
 * magicsq_blocks_free.
 *
 * `offsets` lists the block's cells in visiting order, each as row * block_cols + col. They may
 * come from magicsq_scan_offsets, or be your own table. The plan keeps no pointer to them.
 *
 * Fails with MAGICSQ_ERR_NOT_PERMUTATION unless the first block_rows * block_cols offsets name
 * each cell once, MAGICSQ_ERR_BLOCK_SHAPE for an empty block, MAGICSQ_ERR_OVERFLOW for a block of
 * 4 GiB or more, and MAGICSQ_ERR_ELEMENT_SIZE or MAGICSQ_ERR_NO_MEMORY.
 */
magicsq_status magicsq_blocks_new(size_t block_rows,
                                  size_t block_cols,
                                  size_t elem_size,
                                  const uint32_t *offsets,
                                  size_t len,
                                  struct magicsq_blocks **plan);

/**
 * As magicsq_blocks_new, with three choices. That call's are MAGICSQ_SCAN_RASTER,
 * MAGICSQ_EDGE_REFUSE and 0.
 *
 * `order` is any scan, with any flags, whose cells are the blocks. `edge` is the rule for blocks
 * that overhang the matrix. `flags` is 0 or MAGICSQ_PARTIAL, with which the table is all `len`
 * offsets. A scatter leaves alone the cells that such a table leaves out, and a gather writes zero
 * bytes for each MAGICSQ_GAP.
 *
 * Fails in the same ways. A partial table fails with MAGICSQ_ERR_NOT_PERMUTATION only if a cell is
 * outside the block or comes twice.
 */
magicsq_status magicsq_blocks_new_with(size_t block_rows,
                                       size_t block_cols,
                                       size_t elem_size,
                                       const uint32_t *offsets,
                                       size_t len,
                                       magicsq_scan order,
                                       magicsq_edge edge,
                                       uint32_t flags,
                                       struct magicsq_blocks **plan);

/**
 * Cuts a matrix into blocks, and copies each to `sequence` in the plan's order. The blocks follow
 * one another in row-major order, unless the plan has another. A batch of K packed 8x8 blocks is
 * a matrix of 8K rows and 8 columns.
 *
 * `matrix` has the needs that it has in magicsq_gather. `sequence` needs rows * cols elements or,
 * with padding or a partial table, as many as magicsq_blocks_length gives.
 *
 * Fails with MAGICSQ_ERR_BLOCK_SHAPE if blocks overhang, and the plan has no rule for that.
 */
magicsq_status magicsq_blocks_gather(const struct magicsq_blocks *plan,
                                     size_t rows,
                                     size_t cols,
                                     const void *matrix,
                                     size_t matrix_bytes,
                                     size_t stride_bytes,
                                     void *sequence,
                                     size_t sequence_bytes);

/** Undoes magicsq_blocks_gather. It has the same needs and fails in the same ways. */
magicsq_status magicsq_blocks_scatter(const struct magicsq_blocks *plan,
                                      size_t rows,
                                      size_t cols,
                                      const void *sequence,
                                      size_t sequence_bytes,
                                      void *matrix,
                                      size_t matrix_bytes,
                                      size_t stride_bytes);

/** Frees a plan. NULL is allowed, and does nothing. */
void magicsq_blocks_free(struct magicsq_blocks *plan);

/**
 * Writes the number of elements in a matrix's sequence, with its gaps and padding.
 *
 * Fails with MAGICSQ_ERR_BLOCK_SHAPE if blocks overhang, and the plan has no rule for that.
 */
magicsq_status magicsq_blocks_length(const struct magicsq_blocks *plan,
                                     uint64_t rows,
                                     uint64_t cols,
                                     uint64_t *steps);

/**
 * As magicsq_scan_offsets, for the cells that magicsq_blocks_gather reads. A gap, or padding with
 * zeros, is written as -1, which in an unsigned type is its largest value.
 *
 * Fails as that call and magicsq_blocks_length do. The type must hold any -1 apart from the
 * offsets.
 */
magicsq_status magicsq_blocks_offsets(const struct magicsq_blocks *plan,
                                      uint64_t rows,
                                      uint64_t cols,
                                      uint64_t first_step,
                                      size_t steps,
                                      magicsq_type type,
                                      void *out,
                                      size_t out_bytes);

/**
 * As magicsq_scan_step_matrix, for the steps from which magicsq_blocks_scatter writes the cells.
 * A cell that a partial table leaves out gets -1, which in an unsigned type is its largest value.
 *
 * Fails as magicsq_blocks_length does, and with MAGICSQ_ERR_TYPE_TOO_SMALL unless the type holds
 * the last step, apart from any -1.
 */
magicsq_status magicsq_blocks_step_matrix(const struct magicsq_blocks *plan,
                                          size_t rows,
                                          size_t cols,
                                          magicsq_type type,
                                          void *out,
                                          size_t out_bytes,
                                          size_t stride_bytes);

/* ==============================================================================================
 * Layouts of panels and masks
 *
 * The table of LEDs as they are really wired: panels that are turned, and shapes with holes.
 * ============================================================================================== */

/** A rectangle of a matrix, with a scan of its own. */
typedef struct magicsq_panel {
  /** The row of its top left cell. */
  uint32_t row;
  /** The column of that cell. */
  uint32_t col;
  /** Its height as it lies in the matrix, whatever the flags. */
  uint32_t rows;
  /** Its width. */
  uint32_t cols;
  /** How it is wired: any scan, with any flags. */
  magicsq_scan scan;
} magicsq_panel;

/**
 * Writes the offsets, row * cols + col, that the panels visit, one panel after another, and writes
 * their number to *steps. Cells that no panel covers have no step. It doesn't allocate.
 *
 * `mask` is NULL, with length 0, or has a byte for each cell of the matrix. The cells where it is
 * 0 are left out, and the steps close up. To mask one scan, give one panel that covers the matrix.
 *
 * `offsets` needs an element for each step, so rows * cols are always enough.
 * magicsq_blocks_new_with takes the result with MAGICSQ_PARTIAL, as one block of rows x cols.
 *
 * Fails with MAGICSQ_ERR_PANEL_RANGE, MAGICSQ_ERR_PANEL_OVERLAP or MAGICSQ_ERR_MASK_SIZE, and with
 * MAGICSQ_ERR_OVERFLOW for a matrix of 2^32 cells or more.
 */
magicsq_status magicsq_layout_offsets(size_t rows,
                                      size_t cols,
                                      const struct magicsq_panel *panels,
                                      size_t panel_count,
                                      const uint8_t *mask,
                                      size_t mask_len,
                                      uint32_t *offsets,
                                      size_t len,
                                      size_t *steps);

/* ==============================================================================================
 * Keys of points along a curve
 *
 * A key is a point's place along a curve, so sorting by key keeps near points together. `curve` is
 * MAGICSQ_SCAN_HILBERT or MAGICSQ_SCAN_MORTON, with no flags. A point is `dims` numbers in a row (x,
 * y, z and so on) of `bits` bits each. dims is 2 to 16, and dims * bits at most 64.
 *
 * Morton's keys have x in bit 0, y in bit 1 and so on. Hilbert's follow Skilling. In two dimensions a
 * key is the step of the scan at row y and column x. None of these calls allocates.
 * ============================================================================================== */

/**
 * Writes the key of each of `count` points. `points` needs count * dims elements, and `keys` needs
 * `count`.
 *
 * Fails with MAGICSQ_ERR_KEY_SIZE, or with MAGICSQ_ERR_POINT_RANGE if any coordinate has more than
 * `bits` bits.
 */
magicsq_status magicsq_keys(magicsq_scan curve,
                            uint32_t dims,
                            uint32_t bits,
                            const uint32_t *points,
                            size_t count,
                            uint64_t *keys);

/**
 * Writes the point of each of `count` keys. It undoes magicsq_keys, and has the same needs.
 *
 * Fails with MAGICSQ_ERR_KEY_SIZE, or with MAGICSQ_ERR_KEY_RANGE if any key has more than
 * dims * bits bits.
 */
magicsq_status magicsq_key_points(magicsq_scan curve,
                                  uint32_t dims,
                                  uint32_t bits,
                                  const uint64_t *keys,
                                  size_t count,
                                  uint32_t *points);

/**
 * Writes ranges of keys that cover the box from the point `low` to the point `high`, and writes
 * their number to *found. A range is its first key and its last, so `ranges` needs 2 * max_ranges
 * elements. The box includes both corners.
 *
 * The ranges are sorted and apart. They hold the box alone if max_ranges allows that, and otherwise
 * narrow gaps are closed. The time follows max_ranges and the bits of a key, never the size
 * of the box.
 *
 * Fails with MAGICSQ_ERR_KEY_SIZE, MAGICSQ_ERR_POINT_RANGE or MAGICSQ_ERR_BOX_ORDER, and with
 * MAGICSQ_ERR_SHORT_BUFFER if max_ranges is 0.
 */
magicsq_status magicsq_key_ranges(magicsq_scan curve,
                                  uint32_t dims,
                                  uint32_t bits,
                                  const uint32_t *low,
                                  const uint32_t *high,
                                  uint64_t *ranges,
                                  size_t max_ranges,
                                  size_t *found);

/* ==============================================================================================
 * The spiral queue
 *
 * The numbering that magicsq_spiral_queue writes, over the whole plane.
 * ============================================================================================== */

/**
 * Writes the spiral queue's value at a point. 1 is at (0, 0), x runs right and y runs down.
 *
 * Fails with MAGICSQ_ERR_OVERFLOW where the value passes 2^64 - 1.
 */
magicsq_status magicsq_spiral_value(int64_t x, int64_t y, uint64_t *value);

/**
 * Writes the point of any value from 1 to 2^64 - 1.
 *
 * Fails with MAGICSQ_ERR_VALUE_RANGE for 0.
 */
magicsq_status magicsq_spiral_point(uint64_t value, int64_t *x, int64_t *y);

/**
 * As magicsq_spiral_value, for `count` points at once. Each array needs `count` elements.
 *
 * Fails with MAGICSQ_ERR_OVERFLOW if any value passes 2^64 - 1.
 */
magicsq_status magicsq_spiral_values_of(const int64_t *xs,
                                        const int64_t *ys,
                                        size_t count,
                                        uint64_t *values);

/**
 * As magicsq_spiral_point, for `count` values at once. Each array needs `count` elements.
 *
 * Fails with MAGICSQ_ERR_VALUE_RANGE if any value is 0.
 */
magicsq_status magicsq_spiral_points_of(const uint64_t *values,
                                        size_t count,
                                        int64_t *xs,
                                        int64_t *ys);

/**
 * Writes the points of `count` values from `first_value` on, as x, y, x, y and so on.
 *
 * `out` needs 2 * count elements.
 *
 * Fails with MAGICSQ_ERR_VALUE_RANGE unless all the values lie in 1 to 2^64 - 1.
 */
magicsq_status magicsq_spiral_points(uint64_t first_value, size_t count, int64_t *out, size_t len);

/* ==============================================================================================
 * Permutations
 *
 * A rank is a permutation's place in an ordering, so a listing can start anywhere.
 * ============================================================================================== */

/**
 * An order in which to list permutations: one of MAGICSQ_ORDERING_*. A rank permutes positions
 * and not values, so n items have n! ranks even if some are equal.
 */
typedef uint32_t magicsq_ordering;

/** Ordering: dictionary order of the positions. Rank 0 leaves the items as they are. */
#define MAGICSQ_ORDERING_LEXICOGRAPHIC 49

/** Ordering: item i is inserted at position (rank / i!) % (i + 1). Rank 0 reverses the items. */
#define MAGICSQ_ORDERING_INSERTION 50

/**
 * Rearranges `len` items into the next arrangement of their values in dictionary order, and sets
 * *advanced to 1. After the last it wraps to the first, and sets *advanced to 0. Equal items are
 * not told apart: 1 1 1 2 has four arrangements.
 *
 * Fails only for the causes that all calls share.
 */
magicsq_status magicsq_next_permutation(int32_t *items, size_t len, int32_t *advanced);

/**
 * Writes the rank of `positions`, which holds each of 0 to len - 1 once.
 *
 * Fails with MAGICSQ_ERR_NOT_PERMUTATION if it doesn't, and MAGICSQ_ERR_OVERFLOW if the rank
 * passes 2^64 - 1. Only a failing call allocates, so MAGICSQ_ERR_NO_MEMORY may replace either.
 */
magicsq_status magicsq_permutation_rank(magicsq_ordering ordering,
                                        const int32_t *positions,
                                        size_t len,
                                        uint64_t *rank);

/**
 * Fills `positions` with the permutation of 0 to len - 1 that has this rank. `len` may pass 20.
 *
 * Fails with MAGICSQ_ERR_RANK_RANGE from rank len!, and MAGICSQ_ERR_TYPE_TOO_SMALL if len - 1
 * passes INT32_MAX.
 */
magicsq_status magicsq_permutation_unrank(magicsq_ordering ordering,
                                          uint64_t rank,
                                          int32_t *positions,
                                          size_t len);

/**
 * Writes `count` permutations of the n `items`, from `first_rank` on, one after another.
 *
 * `out` needs count * n elements.
 *
 * Fails with MAGICSQ_ERR_RANK_RANGE if any of the ranks reaches n! or 2^64.
 */
magicsq_status magicsq_permutations(magicsq_ordering ordering,
                                    const int32_t *items,
                                    size_t n,
                                    uint64_t first_rank,
                                    size_t count,
                                    int32_t *out,
                                    size_t len);

/**
 * The legacy search: finds the first permutation of nine numbers whose rows, columns and
 * diagonals have one sum. It writes that to `out`, its rank to *rank, and 1 to *found. If there
 * is none it succeeds, and writes only 0 to *found.
 *
 * `numbers` and `out` need 9 elements each.
 *
 * Fails only for the causes that all calls share.
 */
magicsq_status magicsq_first_magic_3x3(magicsq_ordering ordering,
                                       const int32_t *numbers,
                                       size_t numbers_len,
                                       int32_t *out,
                                       size_t len,
                                       uint64_t *rank,
                                       int32_t *found);

/* ==============================================================================================
 * Completing, listing, counting and drawing squares, and making puzzles
 *
 * Work that may take long, done through a handle in short calls.
 * ============================================================================================== */

/** The largest order of a search. */
#define MAGICSQ_SEARCH_MAX_ORDER 2000

/** The largest magnitude of a number in a search. */
#define MAGICSQ_SEARCH_MAX_NUMBER 1000000000000000

/** The most numbers that a search can choose from. */
#define MAGICSQ_SEARCH_MAX_NUMBERS 4194304

/** The largest order with numbers that aren't listed. */
#define MAGICSQ_SEARCH_MAX_UNLISTED_ORDER 100

/**
 * A grid to fill, and the state of the work on it.
 *
 * Make one with magicsq_search_new and change its settings. Then call one of magicsq_search_solve,
 * _next, _count, _puzzle, _sample and _estimate again and again until it sets *done. Each call
 * returns within about 100 ms, so you can stop at any time. "No solution" is success, with *done
 * set and nothing found, and it is always a proof. Results don't depend on threads or on timing.
 *
 * The first of those six calls picks the job. Any setter that succeeds drops the job and its
 * results, so that the handle can start again. All six can fail with:
 *   MAGICSQ_ERR_OTHER_JOB  another of the six has been called since the last setter
 *   MAGICSQ_ERR_OVERLAP    found, done or count lies in an output, or in one another
 *   MAGICSQ_ERR_NO_MEMORY  an allocation failed. Call a setter to start again.
 *
 * Every allocation of more than 4 KiB gives that status if it fails. Only a search can abort the
 * process instead, and in only two ways: when an allocation of at most 4 KiB fails, and when one
 * fails while Rust's runtime counts the processors, for a job with threads set to other than 1.
 */
typedef struct magicsq_search magicsq_search;

/**
 * Makes a search for n x n magic squares of the numbers 1 to n * n. Free it with
 * magicsq_search_free.
 *
 * cells and given each hold n * n items. A cell is fixed to its value in cells where given isn't
 * 0, and is blank elsewhere, so 0 and negatives are legal numbers. Both may be NULL for an empty
 * grid. They are copied.
 *
 * Fails with MAGICSQ_ERR_SEARCH_ORDER past MAGICSQ_SEARCH_MAX_ORDER, MAGICSQ_ERR_NUMBER_RANGE for
 * a fixed cell past MAGICSQ_SEARCH_MAX_NUMBER, or MAGICSQ_ERR_NO_MEMORY.
 */
magicsq_status magicsq_search_new(size_t n,
                                  const int64_t *cells,
                                  const uint8_t *given,
                                  size_t len,
                                  struct magicsq_search **search);

/** Frees a search. NULL is ignored. */
void magicsq_search_free(struct magicsq_search *search);

/**
 * Sets the numbers to use, the fixed cells' among them, each at most as often as it is listed.
 * They are copied. More than n * n of them are a pool to choose from, and then every sum counts,
 * unless one is set or a line without blanks gives it.
 *
 * Fails with MAGICSQ_ERR_TOO_FEW_NUMBERS below n * n, MAGICSQ_ERR_TOO_MANY_NUMBERS past
 * MAGICSQ_SEARCH_MAX_NUMBERS, MAGICSQ_ERR_NUMBER_RANGE for a number past
 * MAGICSQ_SEARCH_MAX_NUMBER, or MAGICSQ_ERR_NO_MEMORY.
 */
magicsq_status magicsq_search_set_numbers(struct magicsq_search *search,
                                          const int64_t *numbers,
                                          size_t len);

/** What the blanks take where the numbers aren't listed: one of MAGICSQ_UNLISTED_*. */
typedef uint32_t magicsq_unlisted;

/**
 * Any numbers, repeats too. Where the line equations fix every blank, that is the solution, even if
 * it is fractional: see magicsq_search_denominator. Otherwise it is one of many, with small whole
 * numbers if any has them.
 */
#define MAGICSQ_UNLISTED_ANY 1

/** Positive whole numbers, unlike each other and the fixed cells. Those may be anything. */
#define MAGICSQ_UNLISTED_POSITIVE 2

/**
 * Lets the blanks take numbers that aren't listed, until the next magicsq_search_set_numbers. The
 * sum is then the one that is set, or follows from the fixed cells, or is chosen.
 *
 * Fails with MAGICSQ_ERR_UNKNOWN_KIND, or MAGICSQ_ERR_UNLISTED_ORDER past
 * MAGICSQ_SEARCH_MAX_UNLISTED_ORDER. The jobs can then also fail with:
 *   MAGICSQ_ERR_ENDLESS           a list or count of any numbers, with more than one solution
 *   MAGICSQ_ERR_OPEN_SUM          a list or count of positive numbers, whose sum isn't fixed
 *   MAGICSQ_ERR_TOO_MANY_NUMBERS  the same, with a sum that allows too many numbers
 *   MAGICSQ_ERR_NUMBER_RANGE      a numerator or denominator past MAGICSQ_SEARCH_MAX_NUMBER
 *   MAGICSQ_ERR_OVERFLOW          the working outgrew 128 bits
 *   MAGICSQ_ERR_UNLISTED_PUZZLE   magicsq_search_puzzle, always
 * In the second and third cases, magicsq_search_solve fails only if a bounded effort does.
 */
magicsq_status magicsq_search_set_unlisted(struct magicsq_search *search,
                                           magicsq_unlisted unlisted);

/**
 * Sets the sum of every line. With exactly n * n numbers it follows from their total, and any
 * other sum has no solution.
 */
magicsq_status magicsq_search_set_sum(struct magicsq_search *search, int64_t sum);

/**
 * Requires any of MAGICSQ_PROP_SEMIMAGIC, _MAGIC, _PANDIAGONAL, _ASSOCIATIVE, _MOST_PERFECT,
 * _BORDERED and _FRANKLIN, OR-ed together. Only _SEMIMAGIC and _FRANKLIN leave the diagonals free:
 * 0 means magic, which is the default.
 *
 * Fails with MAGICSQ_ERR_UNKNOWN_FLAG for any other property. With the last three, a job can
 * fail with:
 *   MAGICSQ_ERR_TOO_MANY_BLANKS  it needs exact search, and the givens leave more than 1024 blanks
 *   MAGICSQ_ERR_PUZZLE_PROPERTY  it is magicsq_search_puzzle
 */
magicsq_status magicsq_search_set_properties(struct magicsq_search *search, uint32_t properties);

/**
 * Sets the seed for magicsq_search_solve, _puzzle, _sample and _estimate. The default is 0. A seed
 * always gives the same result, and other seeds usually give others.
 */
magicsq_status magicsq_search_set_seed(struct magicsq_search *search, uint64_t seed);

/**
 * Unless up_to_symmetry is 0, which is the default, magicsq_search_next, _count and _estimate take
 * a solution only if it is the least, cell by cell, of those of its rotations and reflections that
 * also fit the fixed cells.
 */
magicsq_status magicsq_search_set_up_to_symmetry(struct magicsq_search *search,
                                                 int32_t up_to_symmetry);

/**
 * Limits magicsq_search_next and _count to one part of the solutions. The default is shard 0 of 1.
 * The parts are disjoint and add up to the whole. A listing and a count may cut it differently.
 *
 * Fails with MAGICSQ_ERR_SHARD_RANGE unless shard < shards.
 */
magicsq_status magicsq_search_set_shard(struct magicsq_search *search,
                                        uint64_t shard,
                                        uint64_t shards);

/**
 * Lets magicsq_search_count, _sample and _estimate use up to this many threads, and at most one
 * for each processor. 0 sets no limit of its own, and the default is 1. The threads live only
 * inside a call.
 */
magicsq_status magicsq_search_set_threads(struct magicsq_search *search, size_t threads);

/**
 * Sets how many givens magicsq_search_puzzle leaves, the fixed cells included. With 0, which is
 * the default, it leaves none that the puzzle could spare.
 */
magicsq_status magicsq_search_set_puzzle_givens(struct magicsq_search *search, size_t givens);

/** How hard a puzzle is: one of MAGICSQ_DIFFICULTY_*. */
typedef uint32_t magicsq_difficulty;

/** No level: the puzzle has one solution, but finding it may take any amount of search. */
#define MAGICSQ_DIFFICULTY_NONE 0

/** Subtraction, on lines with one blank. Orders 3 to 8. */
#define MAGICSQ_DIFFICULTY_EASY 1

/**
 * Striking out: a blank keeps only the unused numbers that fit some way of completing each of its
 * lines with at most three blanks. Orders 3 to 8.
 */
#define MAGICSQ_DIFFICULTY_MEDIUM 2

/** Trying one number at a time until it fails. Orders 4 to 6. */
#define MAGICSQ_DIFFICULTY_HARD 3

/**
 * Sets the level of magicsq_search_puzzle. The rules of that level solve the puzzle, and those of
 * the level below don't. The default is MAGICSQ_DIFFICULTY_NONE.
 *
 * Fails with MAGICSQ_ERR_UNKNOWN_KIND for any other value.
 */
magicsq_status magicsq_search_set_difficulty(struct magicsq_search *search,
                                             magicsq_difficulty difficulty);

/**
 * Works on finding any one solution, chosen by the seed. out has room for n * n cells.
 *
 * Sets *done to 0 or 1. When it is 1, either *found is 1 and out holds the solution, or *found is
 * 0 and there is none. Completion is a hard problem, so some searches never end in practice.
 */
magicsq_status magicsq_search_solve(struct magicsq_search *search,
                                    int64_t *out,
                                    size_t len,
                                    size_t *found,
                                    int32_t *done);

/**
 * Lists the next solutions. out has room for one or more squares of n * n cells.
 *
 * Writes *found squares one after another, and sets *done to 1 if no more will come, or else to 0.
 * *found may be 0 before the end, and needn't be 0 at the end. Each solution comes exactly once.
 */
magicsq_status magicsq_search_next(struct magicsq_search *search,
                                   int64_t *out,
                                   size_t len,
                                   size_t *found,
                                   int32_t *done);

/**
 * Works on counting the solutions.
 *
 * Sets *count to the number so far, and *done to 1 if that is all of them, or else to 0.
 * Fails with MAGICSQ_ERR_OVERFLOW if the count passes 2^64 - 1.
 */
magicsq_status magicsq_search_count(struct magicsq_search *search, uint64_t *count, int32_t *done);

/**
 * Works on making a puzzle that has exactly one solution, chosen by the seed. It has the search's
 * numbers and properties, and keeps its fixed cells. cells and given each have room for n * n.
 *
 * Sets *done to 0 or 1. When it is 1 and *found is 1, cells holds the whole solution, and given is
 * 1 for the cells that the puzzle shows and 0 for its blanks. When *found is 0 instead, the search
 * has no solution to make a puzzle from.
 *
 * Fails with MAGICSQ_ERR_PUZZLE_ORDER unless n is 3 to 6. Fails with MAGICSQ_ERR_PUZZLE_GIVENS for
 * more givens than cells, or if a bounded effort finds no puzzle with so few. With a level, the
 * order and the effort fail with MAGICSQ_ERR_DIFFICULTY_ORDER and MAGICSQ_ERR_PUZZLE_DIFFICULTY.
 * Fails with MAGICSQ_ERR_NO_SUM for more than n * n numbers, no sum, and no line without blanks.
 */
magicsq_status magicsq_search_puzzle(struct magicsq_search *search,
                                     int64_t *cells,
                                     uint8_t *given,
                                     size_t len,
                                     size_t *found,
                                     int32_t *done);

/**
 * Sets *denominator to what the cells from magicsq_search_solve or _next are to be divided by. It
 * is 1, unless MAGICSQ_UNLISTED_ANY has no solution in whole numbers.
 */
magicsq_status magicsq_search_denominator(const struct magicsq_search *search,
                                          int64_t *denominator);

/**
 * Sets *result to 1 if magicsq_search_solve has found one of endlessly many solutions with
 * MAGICSQ_UNLISTED_ANY, or else to 0. With other numbers, only a count tells whether there are more.
 */
magicsq_status magicsq_search_is_one_of_many(const struct magicsq_search *search,
                                             int32_t *result);

/**
 * Sets *fraction to an estimate of the work that is done, which rises from 0 to 1. Finding one
 * solution and drawing have no such measure, so there it is 0 until the end.
 */
magicsq_status magicsq_search_progress(const struct magicsq_search *search, double *fraction);

/**
 * Sets *text to why there is no solution, in English, naming the cell, line or rule. It is ""
 * unless that has been proved, and one empty shard proves nothing. The search owns the text, which
 * lasts until the next setter or magicsq_search_free.
 */
magicsq_status magicsq_search_reason(struct magicsq_search *search, const char **text);

/**
 * Draws solutions at random, independently and each with the same chance. out has room for one or
 * more squares of n * n cells. A seed gives the same draws, whatever that room and the threads.
 *
 * Writes *found squares one after another, which may be none yet. The draws never end, so it sets
 * *done to 1 only if there is no solution, and otherwise to 0.
 *
 * Fails with MAGICSQ_ERR_SAMPLE_NUMBERS unless exactly n * n numbers are listed, and with
 * MAGICSQ_ERR_SAMPLE_KIND past order 64 or unless the square is magic, semimagic or associative.
 */
magicsq_status magicsq_search_sample(struct magicsq_search *search,
                                     int64_t *out,
                                     size_t len,
                                     size_t *found,
                                     int32_t *done);

/**
 * Works on estimating the number of solutions, until the relative error is at most target_error,
 * which is 0.01 for 1%. Then it sets *done to 1, and before that to 0. A smaller target in a later
 * call refines the same estimate.
 *
 * Every call sets *log10_count to the logarithm of the best estimate so far, and *relative_error
 * to its standard error as a fraction of it. While too few solutions have been met, they are NAN
 * and INFINITY. An error of 0 marks an exact count, and only a proof of 0 gives -INFINITY.
 *
 * Fails as magicsq_search_sample does, with MAGICSQ_ERR_SAMPLE_KIND for a shard too, and with
 * MAGICSQ_ERR_TARGET_ERROR unless target_error is above 0.
 */
magicsq_status magicsq_search_estimate(struct magicsq_search *search,
                                       double target_error,
                                       double *log10_count,
                                       double *relative_error,
                                       int32_t *done);

/* ==============================================================================================
 * Status codes
 *
 * Each cause has its own code. New ones may appear, so compare with MAGICSQ_OK.
 * ============================================================================================== */

/** Success. */
#define MAGICSQ_OK 0

/** A pointer that is needed is NULL. */
#define MAGICSQ_ERR_NULL 1

/** A pointer or stride doesn't suit the element type. */
#define MAGICSQ_ERR_MISALIGNED 2

/** A length is too small for the data. */
#define MAGICSQ_ERR_SHORT_BUFFER 3

/** A stride is shorter than a row. */
#define MAGICSQ_ERR_SHORT_STRIDE 4

/** An input and an output overlap. A matrix counts from its first cell to its last. */
#define MAGICSQ_ERR_OVERLAP 5

/** A size or a result doesn't fit its integer type. */
#define MAGICSQ_ERR_OVERFLOW 6

/** A method, scan, type, ordering, edge or level isn't one of the constants. */
#define MAGICSQ_ERR_UNKNOWN_KIND 7

/** A flag or property isn't one that the call takes. */
#define MAGICSQ_ERR_UNKNOWN_FLAG 8

/** The method makes no square of this order. None does for order 2. */
#define MAGICSQ_ERR_ORDER 9

/** The element type can't hold the largest value exactly. */
#define MAGICSQ_ERR_TYPE_TOO_SMALL 10

/** A value is 0, or larger than any in the square or spiral. */
#define MAGICSQ_ERR_VALUE_RANGE 11

/** A rank is past the last permutation. */
#define MAGICSQ_ERR_RANK_RANGE 12

/** A tile reaches outside the square. */
#define MAGICSQ_ERR_TILE_RANGE 13

/** A row or column is outside the grid. */
#define MAGICSQ_ERR_CELL_RANGE 14

/** A step is past the end of the scan. */
#define MAGICSQ_ERR_STEP_RANGE 15

/** A float cell isn't a whole number from -2^63 to 2^64 - 1. */
#define MAGICSQ_ERR_NOT_INTEGER 16

/** The element size is 0. */
#define MAGICSQ_ERR_ELEMENT_SIZE 17

/** The blocks are empty or don't divide the matrix. */
#define MAGICSQ_ERR_BLOCK_SHAPE 18

/** A table doesn't hold each position exactly once, or a partial one at most once. */
#define MAGICSQ_ERR_NOT_PERMUTATION 19

/** A grid hasn't the shape that the call needs. Only the Rust interface can report this. */
#define MAGICSQ_ERR_SHAPE 20

/** A struct's `size` field isn't set to its size. */
#define MAGICSQ_ERR_STRUCT_SIZE 21

/** An allocation failed. */
#define MAGICSQ_ERR_NO_MEMORY 22

/** A bug in this library was stopped at the boundary. The output may be partly written. */
#define MAGICSQ_ERR_INTERNAL 23

/** A panel reaches outside the matrix. */
#define MAGICSQ_ERR_PANEL_RANGE 24

/** Two panels share a cell. */
#define MAGICSQ_ERR_PANEL_OVERLAP 25

/** A mask hasn't one entry for each cell of the matrix. */
#define MAGICSQ_ERR_MASK_SIZE 26

/** Keys don't have 2 to 16 dimensions, of 1 to 32 bits each and at most 64 in all. */
#define MAGICSQ_ERR_KEY_SIZE 27

/** A point's coordinate has too many bits. */
#define MAGICSQ_ERR_POINT_RANGE 28

/** A key has too many bits. */
#define MAGICSQ_ERR_KEY_RANGE 29

/** A box's low corner is above its high one, on some axis. */
#define MAGICSQ_ERR_BOX_ORDER 30

/** The order is past the limit of a search. */
#define MAGICSQ_ERR_SEARCH_ORDER 40

/** A number is past the limit of a search. */
#define MAGICSQ_ERR_NUMBER_RANGE 41

/** A search has fewer numbers than cells. */
#define MAGICSQ_ERR_TOO_FEW_NUMBERS 42

/** A search has more numbers than its limit. */
#define MAGICSQ_ERR_TOO_MANY_NUMBERS 43

/** A puzzle is to be made from more numbers than cells, with no line sum. */
#define MAGICSQ_ERR_NO_SUM 44

/** A shard isn't less than the number of shards. */
#define MAGICSQ_ERR_SHARD_RANGE 45

/** A puzzle has no level, and its order isn't 3 to 6. */
#define MAGICSQ_ERR_PUZZLE_ORDER 46

/** No puzzle was found with the chosen number of givens. */
#define MAGICSQ_ERR_PUZZLE_GIVENS 47

/** A search handle has begun another job. */
#define MAGICSQ_ERR_OTHER_JOB 48

/** The order is past the limit for numbers that aren't listed. */
#define MAGICSQ_ERR_UNLISTED_ORDER 49

/** A list or count with any numbers would never end. */
#define MAGICSQ_ERR_ENDLESS 50

/** Positive numbers need a sum, and the givens don't fix one. */
#define MAGICSQ_ERR_OPEN_SUM 51

/** A puzzle was asked for with numbers that aren't listed. */
#define MAGICSQ_ERR_UNLISTED_PUZZLE 52

/** A most-perfect, bordered or Franklin square has too many blanks for exact search. */
#define MAGICSQ_ERR_TOO_MANY_BLANKS 53

/** A puzzle was asked for with a most-perfect, bordered or Franklin square. */
#define MAGICSQ_ERR_PUZZLE_PROPERTY 54

/** Draws or an estimate were asked for with a pool, or with numbers that aren't listed. */
#define MAGICSQ_ERR_SAMPLE_NUMBERS 57

/** Draws or an estimate were asked for with another property, too large an order, or a shard. */
#define MAGICSQ_ERR_SAMPLE_KIND 58

/** An estimate was asked for with an error that isn't above 0. */
#define MAGICSQ_ERR_TARGET_ERROR 59

/** A puzzle's order doesn't have the chosen level. */
#define MAGICSQ_ERR_DIFFICULTY_ORDER 60

/** No puzzle of the chosen level was found. */
#define MAGICSQ_ERR_PUZZLE_DIFFICULTY 61

/**
 * A puzzle has too many blanks for its working to be shown. Only Rust and JavaScript report this.
 */
#define MAGICSQ_ERR_WORKING_SIZE 62

/** Describes a status in English. The text is static: never free it. Never returns NULL. */
const char *magicsq_strerror(magicsq_status status);

/* ==============================================================================================
 * About the library
 * ============================================================================================== */

/** The library's version, as "MAJOR.MINOR.PATCH". The text is static: never free it. */
const char *magicsq_version(void);

/**
 * The vector instructions in use: "avx512", "avx2", "neon", "simd128" or "portable". They are the
 * widest that the processor has, unless the environment variable MAGICSQ_KERNEL names others that
 * it has. The choice is made once, and changes no result. The text is static: never free it.
 */
const char *magicsq_kernel(void);

#ifdef __cplusplus
}  /* extern "C" */
#endif  /* __cplusplus */

#endif  /* MAGICSQ_H */
