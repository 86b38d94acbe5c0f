/* Prints the most stack that each call takes, over every scan, method and size of element. It
 * paints the stack, makes the call, and looks for the deepest word that has changed. */
#include <stdio.h>

#include "../support/naive.h"

enum { PAINTED_WORDS = 2048, PAINT = 0x5a5a5a5a, ROWS = 77, COLS = 130, CELLS = COLS * COLS };

static uint64_t input[CELLS], out[CELLS], result;
static int32_t *const cells = (int32_t *)input, *const ints = (int32_t *)out;

/* A macro, so that no frame of the test's own lies between. */
#define MEASURE(most, call)                                                                        \
    do {                                                                                           \
        volatile uint32_t *top;                                                                    \
        size_t depth = PAINTED_WORDS;                                                              \
        __asm__ volatile("mov %0, sp" : "=r"(top));                                                \
        for (size_t word = 1; word <= depth; word++) *(top - word) = PAINT;                        \
        magicsq_status status = (call);                                                            \
        while (*(top - depth) == PAINT) depth--;                                                   \
        CHECK_OK(status);                                                                          \
        if (4 * depth > (most)) (most) = 4 * depth;                                                \
    } while (0)

int main(void) {
    size_t square = 0, is_magic = 0, clockwise = 0, zigzag = 0, spiral = 0, step = 0, gather = 0;
    size_t other = 0;
    for (size_t n = COLS - 3; n <= COLS; n++) {
        MEASURE(square, magicsq_square(n, cells, CELLS));
        MEASURE(is_magic, magicsq_is_magic(n, cells, CELLS, ints));
        MEASURE(clockwise, magicsq_clockwise(ROWS, n, cells, CELLS, 0, ints, CELLS));
        MEASURE(zigzag, magicsq_zigzag(ROWS, n, cells, CELLS, 0, ints, CELLS));
        MEASURE(spiral, magicsq_spiral_queue((n - 1) / 2, ints, CELLS));
        MEASURE(other, magicsq_classify(n, MAGICSQ_TYPE_I32, cells, sizeof input, 0,
                                        ALL_PROPERTIES, (uint32_t *)out, NULL));
        MEASURE(other, magicsq_square_tile(MAGICSQ_METHOD_BORDERED, n, 0, 0, n, n, MAGICSQ_TYPE_F64,
                                           out, sizeof out, 0));
    }
    for (uint32_t kind = MAGICSQ_SCAN_CLOCKWISE; kind <= MAGICSQ_SCAN_MORTON; kind++) {
        for (size_t size = 1; size <= 8; size++) {
            magicsq_scan scan = kind | flags_numbered(5 * size);
            size_t rows = size % 2 ? ROWS : 16, cols = size % 2 ? COLS : 16;
            MEASURE(step, magicsq_scan_step(scan, rows, cols, size, 11, &result));
            MEASURE(gather, magicsq_gather(scan, rows, cols, size, input, sizeof input, 0, out,
                                           sizeof out));
        }
        const magicsq_panel panel = {1, 1, 20, 30, kind};
        size_t steps;
        MEASURE(other,
                magicsq_layout_offsets(22, 32, &panel, 1, NULL, 0, (uint32_t *)out, 600, &steps));
        MEASURE(other,
                magicsq_scan_offsets(kind, 20, 30, 0, 600, MAGICSQ_TYPE_U16, out, sizeof out));
        MEASURE(other,
                magicsq_scan_step_matrix(kind, 20, 30, MAGICSQ_TYPE_U16, out, sizeof out, 0));
    }
    for (uint32_t curve = MAGICSQ_SCAN_HILBERT; curve <= MAGICSQ_SCAN_MORTON; curve++) {
        static const uint32_t low[16] = {1, 2, 3}, high[16] = {9, 9, 9, 9, 9, 9};
        size_t found;
        for (uint32_t dims = 2; dims <= 16; dims++) {
            MEASURE(other, magicsq_keys(curve, dims, 64 / dims, high, 1, &result));
            MEASURE(other, magicsq_key_points(curve, dims, 64 / dims, &result, 1, (uint32_t *)out));
            MEASURE(other, magicsq_key_ranges(curve, dims, 64 / dims, low, high, out, 8, &found));
        }
        MEASURE(other,
                magicsq_volume_offsets(curve, 16, 16, 16, MAGICSQ_TYPE_U16, out, sizeof out));
    }
    const uint32_t on_request =
        MAGICSQ_PROP_TRIMAGIC | MAGICSQ_PROP_MULTIPLICATIVE | MAGICSQ_PROP_FRANKLIN;
    for (size_t cell = 0; cell < 64; cell++) input[cell] = UINT64_MAX;
    MEASURE(other, magicsq_classify(8, MAGICSQ_TYPE_U64, input, sizeof input, 0, on_request,
                                    (uint32_t *)out, NULL));
    CHECK(*ints == (int32_t)on_request);
    for (int32_t number = 0; number < 9; number++) cells[number] = number;
    MEASURE(other, magicsq_first_magic_3x3(MAGICSQ_ORDERING_INSERTION, cells, 9, ints, 9, &result,
                                           ints + 9));

    printf("square %u\nis_magic %u\nclockwise %u\nzigzag %u\nspiral_queue %u\n", square, is_magic,
           clockwise, zigzag, spiral);
    printf("scan_step %u\ngather %u\nother %u\n", step, gather, other);
    return 0;
}
