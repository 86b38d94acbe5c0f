/* Who allocates, and what happens when that fails. It takes the place of glibc's allocator. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/guard.h"
#include "support/naive.h"

#ifdef __GLIBC__

void *__libc_malloc(size_t bytes);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t bytes);
void *__libc_memalign(size_t alignment, size_t bytes);

/* How many more allocations succeed, or -1 for all. Volatile, as compilers know malloc too well. */
static volatile long allowance = -1;

static int may_allocate(void) { return allowance < 0 || (allowance > 0 && allowance--); }

void *malloc(size_t bytes) { return may_allocate() ? __libc_malloc(bytes) : NULL; }

void *calloc(size_t count, size_t size) {
    return may_allocate() ? __libc_calloc(count, size) : NULL;
}

void *realloc(void *block, size_t bytes) {
    return may_allocate() ? __libc_realloc(block, bytes) : NULL;
}

int posix_memalign(void **block, size_t alignment, size_t bytes) {
    *block = may_allocate() ? __libc_memalign(alignment, bytes) : NULL;
    return *block ? 0 : ENOMEM;
}

enum { N = 600, CELLS = N * N, BYTES = 4 * CELLS };

static int32_t cells[CELLS];
static uint32_t *table;

static magicsq_status test_sums(void *out) { return magicsq_is_magic(N, cells, CELLS, out); }

static magicsq_status classify(void *out) {
    magicsq_report report = {.size = sizeof report}, before = report;
    magicsq_status status =
        magicsq_classify(N, MAGICSQ_TYPE_I32, cells, BYTES, 0, ALL_PROPERTIES, out, &report);
    CHECK(status == MAGICSQ_OK || memcmp(&report, &before, sizeof report) == 0);
    return status;
}

static magicsq_status make_plan(void *out) {
    magicsq_status status = magicsq_blocks_new(16, 16, 2, table, 256, out);
    if (status == MAGICSQ_OK) magicsq_blocks_free(*(magicsq_blocks **)out);
    return status;
}

/* Fails the call's first allocation, then its second, and so on until it gets through. */
static void fail_each_allocation(const char *name, magicsq_status (*call)(void *out)) {
    uint64_t *out = GUARDED(uint64_t, 1);
    for (long allowed = 0;; allowed++) {
        describe("%s, after %ld allocations", name, allowed);
        allowance = allowed;
        magicsq_status status = call(out);
        allowance = -1;
        if (status == MAGICSQ_OK && allowed > 0) return;
        CHECK_STATUS(MAGICSQ_ERR_NO_MEMORY, status);
        CHECK(is_untouched(out, sizeof *out));
    }
}

static void failed_allocations(void) {
    CHECK_OK(magicsq_square(N, cells, CELLS));
    fail_each_allocation("is_magic", test_sums);
    fail_each_allocation("classify a magic square", classify);
    cells[7] = -7;
    fail_each_allocation("classify a spoiled square", classify);
    table = naive_scan(MAGICSQ_SCAN_ZIGZAG, 16, 16);
    fail_each_allocation("blocks_new", make_plan);
}

static void fills_moves_and_maps_do_not_allocate(void) {
    const magicsq_ordering ordering = MAGICSQ_ORDERING_INSERTION;
    void *out = guarded(BYTES);
    uint64_t row, col;
    int32_t truth;
    magicsq_blocks *plan;
    CHECK_OK(magicsq_blocks_new(8, 8, 4, naive_scan(MAGICSQ_SCAN_ZIGZAG, 8, 8), 64, &plan));

    allowance = 1;
    CHECK_OK(magicsq_square(N, cells, CELLS));
    CHECK_OK(magicsq_square_tile(MAGICSQ_METHOD_BORDERED | MAGICSQ_TRANSPOSE, N, 0, 0, N, N,
                                 MAGICSQ_TYPE_F32, out, BYTES, 0));
    CHECK_OK(magicsq_square_cell(MAGICSQ_METHOD_LUX, 602, 77, &row, &col));
    CHECK_OK(magicsq_standard_form(N, MAGICSQ_TYPE_I32, cells, BYTES, 0, out, BYTES, 0));
    for (magicsq_scan scan = MAGICSQ_SCAN_CLOCKWISE; scan <= MAGICSQ_SCAN_OUTWARD; scan++) {
        CHECK_OK(magicsq_gather(scan, N, N, 4, cells, BYTES, 0, out, BYTES));
        CHECK_OK(magicsq_scatter(scan, N, N, 4, cells, BYTES, out, BYTES, 0));
        CHECK_OK(magicsq_scan_offsets(scan, N, N, 0, CELLS, MAGICSQ_TYPE_U32, out, BYTES));
        CHECK_OK(magicsq_scan_cell(scan, N, N, 77, &row, &col));
    }
    CHECK_OK(magicsq_blocks_gather(plan, N, N, cells, BYTES, 0, out, BYTES));
    CHECK_OK(magicsq_blocks_scatter(plan, N, N, cells, BYTES, out, BYTES, 0));
    CHECK_OK(magicsq_spiral_queue(N / 2 - 1, out, CELLS));
    CHECK_OK(magicsq_spiral_points(1, N, out, 2 * N));
    CHECK_OK(magicsq_permutations(ordering, cells, 10, 0, N, out, CELLS));
    CHECK_OK(magicsq_permutation_unrank(ordering, 77, out, N));
    CHECK_OK(magicsq_permutation_rank(ordering, out, N, &row));
    CHECK_OK(magicsq_next_permutation(out, N, &truth));
    CHECK(allowance == 1);
    allowance = -1;
    magicsq_blocks_free(plan);
}

static void curves_batches_and_ragged_blocks_do_not_allocate(void) {
    static uint64_t steps[N], rows[N], cols[N];
    void *out = guarded(BYTES);
    magicsq_blocks *plan;
    CHECK_OK(magicsq_blocks_new_with(8, 8, 4, naive_scan(MAGICSQ_SCAN_ZIGZAG, 8, 8), 64,
                                     MAGICSQ_SCAN_HILBERT, MAGICSQ_EDGE_REPEAT, 0, &plan));
    allowance = 1;
    for (magicsq_scan scan = MAGICSQ_SCAN_RASTER; scan <= MAGICSQ_SCAN_MORTON; scan++) {
        CHECK_OK(magicsq_gather(scan, N, N, 4, cells, BYTES, 0, out, BYTES));
        CHECK_OK(magicsq_scatter(scan, 512, 512, 4, cells, BYTES, out, BYTES, 0));
        CHECK_OK(magicsq_scan_offsets(scan, N, N, 0, CELLS, MAGICSQ_TYPE_U32, out, BYTES));
        CHECK_OK(magicsq_scan_step_matrix(scan, N, N, MAGICSQ_TYPE_U32, out, BYTES, 0));
        CHECK_OK(magicsq_scan_cells(scan, N, N, steps, N, rows, cols));
        CHECK_OK(magicsq_scan_steps(scan, N, N, rows, cols, N, steps));
    }
    CHECK_OK(magicsq_blocks_gather(plan, N - 1, N - 1, cells, BYTES, 0, out, BYTES));
    CHECK_OK(magicsq_blocks_offsets(plan, N - 1, N - 1, 0, CELLS, MAGICSQ_TYPE_U32, out, BYTES));
    CHECK_OK(magicsq_blocks_step_matrix(plan, N - 1, N - 1, MAGICSQ_TYPE_U32, out, BYTES, 0));
    CHECK(allowance == 1);
    allowance = -1;
    magicsq_blocks_free(plan);
}

static void layouts_do_not_allocate(void) {
    static const magicsq_panel panels[] = {{0, 0, N, 99, MAGICSQ_SCAN_SNAKE},
                                           {0, 99, N, N - 99, MAGICSQ_SCAN_HILBERT}};
    const uint8_t *mask = guarded(CELLS);
    uint32_t *out = guarded(BYTES);
    size_t steps;
    allowance = 1;
    CHECK_OK(magicsq_layout_offsets(N, N, panels, 2, mask, CELLS, out, CELLS, &steps));
    CHECK(allowance == 1 && steps == CELLS);
    allowance = -1;
}

static void keys_and_boxes_do_not_allocate(void) {
    static const uint32_t low[] = {1, 2, 3}, high[] = {1000, 2000, 3000};
    static uint32_t points[3 * N];
    static uint64_t keys[N];
    void *out = guarded(BYTES);
    size_t found;
    allowance = 1;
    for (magicsq_scan curve = MAGICSQ_SCAN_HILBERT; curve <= MAGICSQ_SCAN_MORTON; curve++) {
        CHECK_OK(magicsq_keys(curve, 3, 21, points, N, keys));
        CHECK_OK(magicsq_key_points(curve, 3, 21, keys, N, points));
        CHECK_OK(magicsq_key_ranges(curve, 3, 21, low, high, out, N, &found));
        CHECK_OK(magicsq_volume_offsets(curve, 9, 60, 70, MAGICSQ_TYPE_U32, out, BYTES));
    }
    CHECK(allowance == 1);
    allowance = -1;
}

int main(void) {
    RUN(keys_and_boxes_do_not_allocate);
    RUN(layouts_do_not_allocate);
    RUN(curves_batches_and_ragged_blocks_do_not_allocate);
    RUN(failed_allocations);
    RUN(fills_moves_and_maps_do_not_allocate);
    return 0;
}

#else

int main(void) { return puts("ignored: it needs glibc") < 0; }

#endif
