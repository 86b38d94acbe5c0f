/* Fills, moves and maps on a thread with the promised 32 KiB of stack, and 4 KiB for itself. */
#define _POSIX_C_SOURCE 200809L
#include <magicsq/magic.h>
#include <pthread.h>
#include <stdio.h>

enum { SIDE = 602, CELLS = SIDE * SIDE, POINTS = 1000, BYTES = 8 * CELLS };

static uint64_t matrix[CELLS], out[CELLS], steps[POINTS], rows[POINTS], cols[POINTS];
static int failures;

static void expect_ok(magicsq_status status) { failures += status != MAGICSQ_OK; }

static void *work(void *unused) {
    for (size_t n = SIDE - 2; n <= SIDE; n++) {
        expect_ok(magicsq_square(n, (int32_t *)out, CELLS));
        expect_ok(magicsq_square_tile(MAGICSQ_METHOD_BORDERED | MAGICSQ_TRANSPOSE, n, 0, 0, n, n,
                                      MAGICSQ_TYPE_F64, out, BYTES, 0));
    }
    for (magicsq_scan scan = MAGICSQ_SCAN_CLOCKWISE; scan <= MAGICSQ_SCAN_MORTON; scan++) {
        for (size_t size = 1; size <= 8; size++) {
            expect_ok(magicsq_gather(scan, 512, SIDE, size, matrix, BYTES, 0, out, BYTES));
            expect_ok(magicsq_scatter(scan, SIDE, 512, size, matrix, BYTES, out, BYTES, 0));
        }
        expect_ok(magicsq_scan_offsets(scan, SIDE, SIDE, 0, CELLS, MAGICSQ_TYPE_U32, out, BYTES));
        expect_ok(magicsq_scan_cells(scan, SIDE, SIDE, steps, POINTS, rows, cols));
        expect_ok(magicsq_scan_steps(scan, SIDE, SIDE, rows, cols, POINTS, steps));
    }
    return unused;
}

int main(void) {
    pthread_attr_t small;
    pthread_t thread;
    for (uint64_t point = 0; point < POINTS; point++) steps[point] = point * (CELLS / POINTS);
    if (pthread_attr_init(&small) || pthread_attr_setstacksize(&small, 36 << 10) ||
        pthread_create(&thread, &small, work, NULL) || pthread_join(thread, NULL))
        return 2;
    if (failures == 0) puts("fits");
    return failures > 0;
}
