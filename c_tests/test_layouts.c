/* Curves, batch maps, orders of blocks, ragged edges and partial tables. */
#include <string.h>

#include "support/naive.h"
#include "support/refusal.h"

#define RASTER MAGICSQ_SCAN_RASTER
#define SNAKE MAGICSQ_SCAN_SNAKE
#define HILBERT MAGICSQ_SCAN_HILBERT
#define GAP MAGICSQ_GAP

static void check_maps(magicsq_scan scan, size_t rows, size_t cols, const uint32_t *offsets) {
    size_t cells = rows * cols;
    uint64_t *steps = GUARDED(uint64_t, cells), *found = GUARDED(uint64_t, cells);
    uint64_t *cell_rows = GUARDED(uint64_t, cells), *cell_cols = GUARDED(uint64_t, cells);
    int32_t *matrix = GUARDED(int32_t, cells);
    for (size_t i = 0; i < cells; i++) steps[i] = random_below(cells);
    CHECK_OK(magicsq_scan_cells(scan, rows, cols, steps, cells, cell_rows, cell_cols));
    CHECK_OK(magicsq_scan_steps(scan, rows, cols, cell_rows, cell_cols, cells, found));
    CHECK_OK(magicsq_scan_step_matrix(scan, rows, cols, I32, matrix, 4 * cells, 0));
    for (size_t i = 0; i < cells; i++) {
        CHECK(cell_rows[i] == offsets[steps[i]] / cols && cell_cols[i] == offsets[steps[i]] % cols);
        CHECK(found[i] == steps[i] && matrix[offsets[i]] == (int32_t)i);
    }
}

/* Each row touches a guard page. */
static void check_moves(magicsq_scan scan, size_t rows, size_t cols, const uint32_t *offsets,
                        size_t size) {
    size_t stride, bytes = rows * cols * size;
    unsigned char *matrix = guarded_rows(rows, cols * size, &stride);
    unsigned char *sequence = guarded(bytes), *again = guarded(bytes);
    size_t span = (rows - 1) * stride + cols * size;
    random_fill(sequence, bytes);
    CHECK_OK(magicsq_scatter(scan, rows, cols, size, sequence, bytes, matrix, span, stride));
    for (size_t i = 0; i < rows * cols; i++) {
        const unsigned char *cell = matrix + offsets[i] / cols * stride + offsets[i] % cols * size;
        CHECK(memcmp(cell, sequence + i * size, size) == 0);
    }
    CHECK_OK(magicsq_gather(scan, rows, cols, size, matrix, span, stride, again, bytes));
    CHECK(memcmp(again, sequence, bytes) == 0);
}

static void new_scans_and_batch_maps(void) {
    static const int shapes[][2] = {{1, 9},   {2, 70},  {7, 6},  {16, 16},
                                    {37, 21}, {64, 64}, {80, 96}};
    static const size_t sizes[] = {1, 2, 3, 4, 8, 16};
    for (size_t i = 0; i < COUNT(shapes); i++)
        for (magicsq_scan kind = MAGICSQ_SCAN_CLOCKWISE; kind <= MAGICSQ_SCAN_MORTON; kind++) {
            magicsq_scan scan = kind | flags_numbered(random_below(16));
            int rows = shapes[i][0], cols = shapes[i][1];
            size_t cells = (size_t)rows * cols;
            describe("scan %u on %dx%d", (unsigned)scan, rows, cols);
            uint32_t *offsets = naive_scan(scan, rows, cols), *found = GUARDED(uint32_t, cells);
            CHECK_OK(magicsq_scan_offsets(scan, rows, cols, 0, cells, MAGICSQ_TYPE_U32, found,
                                          4 * cells));
            CHECK(memcmp(found, offsets, 4 * cells) == 0);
            check_maps(scan, rows, cols, offsets);
            for (size_t s = 0; kind >= RASTER && s < COUNT(sizes); s++)
                check_moves(scan, rows, cols, offsets, sizes[s]);
            release_guarded();
        }
}

static void batch_maps_of_squares_and_the_spiral(void) {
    static const uint64_t rows[] = {0, 1, 2}, cols[] = {1, 0, 1}, values[] = {1, 3, 9};
    static const int64_t xs[] = {0, 1, 1}, ys[] = {0, 1, -1};
    void *a = GUARDED(uint64_t, 3), *b = GUARDED(uint64_t, 3);
    CHECK_OK(magicsq_square_values(CLASSIC, 3, rows, cols, 3, a));
    CHECK(memcmp(a, values, 24) == 0);
    CHECK_OK(magicsq_square_cells(CLASSIC, 3, values, 3, a, b));
    CHECK(memcmp(a, rows, 24) == 0 && memcmp(b, cols, 24) == 0);
    CHECK_OK(magicsq_spiral_values_of(xs, ys, 3, a));
    CHECK(memcmp(a, values, 24) == 0);
    CHECK_OK(magicsq_spiral_points_of(values, 3, a, b));
    CHECK(memcmp(a, xs, 24) == 0 && memcmp(b, ys, 24) == 0);
    CHECK_OK(magicsq_scan_cells(HILBERT, 0, 0, NULL, 0, NULL, NULL));
}

static void chained_panels(void) {
    static const uint8_t expected[] = {0, 1, 4, 5, 3, 2, 7, 6, 12, 13, 8, 9, 15, 14, 11, 10};
    uint8_t *steps = guarded(16), *strip = guarded(16);
    CHECK_OK(magicsq_blocks_new_with(2, 2, 1, TABLE, 4, SNAKE, MAGICSQ_EDGE_REFUSE, 0, &plan));
    CHECK_OK(magicsq_blocks_step_matrix(plan, 4, 4, MAGICSQ_TYPE_U8, steps, 16, 0));
    CHECK(memcmp(steps, expected, 16) == 0);
    CHECK_OK(magicsq_blocks_gather(plan, 4, 4, expected, 16, 0, strip, 16));
    for (int i = 0; i < 16; i++) CHECK(strip[i] == i);
    magicsq_blocks_free(plan);
}

/* The offsets that a ragged matrix of 8x8 blocks should be read at. Returns their number. */
static size_t walk_blocks(const uint32_t *table, size_t len, magicsq_edge edge, int rows, int cols,
                          int32_t *offsets) {
    int down = (rows + 7) / 8, across = (cols + 7) / 8;
    const uint32_t *blocks = naive_scan(HILBERT, down, across);
    size_t steps = 0;
    for (int block = 0; block < down * across; block++)
        for (size_t i = 0; i < len; i++) {
            int row = (int)(blocks[block] / across * 8 + table[i] % 64 / 8);
            int col = (int)(blocks[block] % across * 8 + table[i] % 8);
            int is_outside = row >= rows || col >= cols;
            if (table[i] == GAP || (is_outside && edge == MAGICSQ_EDGE_ZERO))
                offsets[steps++] = -1;
            else if (!is_outside || edge == MAGICSQ_EDGE_REPEAT)
                offsets[steps++] =
                    (row < rows ? row : rows - 1) * cols + (col < cols ? col : cols - 1);
        }
    return steps;
}

static void check_ragged(magicsq_edge edge, int is_partial, int rows, int cols) {
    uint32_t *table = naive_scan(ZIGZAG, 8, 8), flags = is_partial ? MAGICSQ_PARTIAL : 0;
    size_t len = is_partial ? 21 : 64, stride, row_bytes = 2 * (size_t)cols;
    if (is_partial) table[5] = GAP;
    int32_t *expected = GUARDED(int32_t, (size_t)(rows + 7) * (cols + 7));
    size_t steps = walk_blocks(table, len, edge, rows, cols, expected);
    int32_t *offsets = GUARDED(int32_t, steps);
    uint64_t length;
    CHECK_OK(magicsq_blocks_new_with(8, 8, 2, table, len, HILBERT, edge, flags, &plan));
    CHECK_OK(magicsq_blocks_length(plan, rows, cols, &length));
    CHECK(length == steps);
    CHECK_OK(magicsq_blocks_offsets(plan, rows, cols, 0, steps, I32, offsets, 4 * steps));
    CHECK(memcmp(offsets, expected, 4 * steps) == 0);

    /* Each cell holds its offset plus 1, so that padding with zeros follows the same rule. */
    int16_t *matrix = guarded_rows(rows, row_bytes, &stride), *sequence = GUARDED(int16_t, steps);
    size_t span = (rows - 1) * stride + row_bytes;
#define CELL(offset) matrix[(offset) / cols * (stride / 2) + (offset) % cols]
    for (int i = 0; i < rows * cols; i++) CELL(i) = (int16_t)(i + 1);
    CHECK_OK(magicsq_blocks_gather(plan, rows, cols, matrix, span, stride, sequence, 2 * steps));
    for (size_t i = 0; i < steps; i++) CHECK(sequence[i] == expected[i] + 1);
    for (int i = 0; i < rows * cols; i++) CELL(i) = -1;
    CHECK_OK(magicsq_blocks_scatter(plan, rows, cols, sequence, 2 * steps, matrix, span, stride));
    for (int i = 0; i < rows * cols; i++) {
        int is_listed = 0;
        for (size_t k = 0; k < len; k++)
            is_listed |= table[k] == (uint32_t)(i / cols % 8 * 8 + i % cols % 8);
        CHECK(CELL(i) == (is_listed ? i + 1 : -1));
    }
    magicsq_blocks_free(plan);
}

static void ragged_edges_and_partial_tables(void) {
    static const int shapes[][2] = {{1, 1}, {8, 8}, {5, 300}, {16, 21}, {43, 35}};
    for (magicsq_edge edge = MAGICSQ_EDGE_REPEAT; edge <= MAGICSQ_EDGE_SKIP; edge++)
        for (size_t i = 0; i < 2 * COUNT(shapes); i++) {
            describe("edge %u on %dx%d", (unsigned)edge, shapes[i / 2][0], shapes[i / 2][1]);
            check_ragged(edge, i % 2, shapes[i / 2][0], shapes[i / 2][1]);
            release_guarded();
        }
}

static void bad_batches(void) {
    static const uint64_t good[] = {1, 2}, bad[] = {1, 16}, zero[] = {1, 0};
    static const int64_t far[] = {0, INT64_MIN};
    prepare();
    REFUSED(STEP_RANGE, magicsq_scan_cells(HILBERT, 4, 4, bad, 2, first, second));
    REFUSED(CELL_RANGE, magicsq_scan_steps(HILBERT, 4, 4, good, bad, 2, first));
    REFUSED(CELL_RANGE, magicsq_square_values(CLASSIC, 3, bad, good, 2, first));
    REFUSED(VALUE_RANGE, magicsq_square_cells(CLASSIC, 3, bad, 2, first, second));
    REFUSED(VALUE_RANGE, magicsq_spiral_points_of(zero, 2, first, second));
    REFUSED(OVERFLOW, magicsq_spiral_values_of(far, far, 2, first));
    REFUSED(OVERFLOW, magicsq_scan_cells(HILBERT, 4, 4, good, SIZE_MAX / 8, first, second));
    REFUSED(NULL, magicsq_scan_cells(HILBERT, 4, 4, good, 2, first, NULL));
    REFUSED(OVERLAP, magicsq_scan_cells(HILBERT, 4, 4, good, 2, first, first));
    REFUSED(OVERLAP, magicsq_scan_steps(HILBERT, 4, 4, good, first, 2, first));
    REFUSED(TYPE_TOO_SMALL, magicsq_scan_step_matrix(SNAKE, 16, 9, MAGICSQ_TYPE_I8, out, 144, 0));
    REFUSED(SHORT_BUFFER, magicsq_scan_step_matrix(SNAKE, 3, 3, I32, out, 35, 0));
}

static void bad_plans(void) {
    static const uint32_t twice[] = {1, GAP, 1}, outside[] = {4}, gapped[] = {0, 1, 2, GAP};
    const magicsq_edge edge = MAGICSQ_EDGE_REPEAT;
    const uint32_t partial = MAGICSQ_PARTIAL;
    prepare();
    REFUSED(UNKNOWN_KIND, magicsq_blocks_new_with(2, 2, 4, TABLE, 4, RASTER, 0, 0, first));
    REFUSED(UNKNOWN_KIND, magicsq_blocks_new_with(2, 2, 4, TABLE, 4, edge, RASTER, 0, first));
    REFUSED(UNKNOWN_FLAG, magicsq_blocks_new_with(2, 2, 4, TABLE, 4, RASTER, edge, 1, first));
    REFUSED(NOT_PERMUTATION,
            magicsq_blocks_new_with(2, 2, 4, twice, 3, RASTER, edge, partial, first));
    REFUSED(NOT_PERMUTATION,
            magicsq_blocks_new_with(2, 2, 4, outside, 1, RASTER, edge, partial, first));
    REFUSED(NOT_PERMUTATION, magicsq_blocks_new(2, 2, 4, gapped, 4, first));

    CHECK_OK(magicsq_blocks_new_with(2, 2, 4, TABLE, 4, SNAKE, edge, 0, &plan));
    REFUSED(SHORT_BUFFER, magicsq_blocks_gather(plan, 3, 3, in, 36, 0, out, 63));
    REFUSED(SHORT_BUFFER, magicsq_blocks_scatter(plan, 3, 3, in, 63, out, 36, 0));
    REFUSED(STEP_RANGE, magicsq_blocks_offsets(plan, 3, 3, 16, 1, I32, out, 4));
    REFUSED(OVERFLOW, magicsq_blocks_length(plan, 1, UINT64_MAX, first));
    magicsq_blocks_free(plan);
    CHECK_OK(magicsq_blocks_new_with(2, 2, 4, TABLE, 4, SNAKE, MAGICSQ_EDGE_REFUSE, 0, &plan));
    REFUSED(BLOCK_SHAPE, magicsq_blocks_length(plan, 3, 4, first));
    REFUSED(BLOCK_SHAPE, magicsq_blocks_step_matrix(plan, 4, 3, I32, out, 48, 0));
    REFUSED(NULL, magicsq_blocks_length(NULL, 4, 4, first));
    magicsq_blocks_free(plan);
}

int main(void) {
    RUN(new_scans_and_batch_maps);
    RUN(batch_maps_of_squares_and_the_spiral);
    RUN(chained_panels);
    RUN(ragged_edges_and_partial_tables);
    RUN(bad_batches);
    RUN(bad_plans);
    return 0;
}
