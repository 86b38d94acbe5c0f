/* Every scan and method against the naive oracles, at sizes that an emulated board can hold. */
#include <string.h>

#include "../ports/ports.h"
#include "../support/guard.h"
#include "../support/naive.h"

static void check_moves(magicsq_scan scan, size_t rows, size_t cols, const uint32_t *offsets) {
    static const size_t sizes[] = {1, 2, 3, 4, 6, 8, 12, 20, 40, 70};
    size_t size = sizes[random_below(COUNT(sizes))], bytes = rows * cols * size;
    unsigned char *packed = guarded(bytes), *sequence = guarded(bytes);
    matrix from = new_matrix(PADDED, rows, cols * size, 1);
    matrix to = new_matrix(PADDED, rows, cols * size, 1);
    random_fill(packed, bytes);
    fill_matrix(from, packed);
    CHECK_OK(magicsq_gather(scan, rows, cols, size, from.start, from.bytes, from.stride, sequence,
                            bytes));
    for (size_t step = 0; step < rows * cols; step++)
        CHECK(memcmp(sequence + step * size, packed + offsets[step] * size, size) == 0);
    CHECK_OK(
        magicsq_scatter(scan, rows, cols, size, sequence, bytes, to.start, to.bytes, to.stride));
    CHECK(matrix_holds(to, packed));
}

static void check_positions(magicsq_scan scan, size_t rows, size_t cols, const uint32_t *offsets) {
    size_t cells = rows * cols, first = (size_t)random_below(cells);
    uint16_t *window = GUARDED(uint16_t, cells - first);
    float *steps = GUARDED(float, cells);
    CHECK_OK(magicsq_scan_offsets(scan, rows, cols, first, cells - first, MAGICSQ_TYPE_U16, window,
                                  2 * (cells - first)));
    CHECK_OK(magicsq_scan_step_matrix(scan, rows, cols, MAGICSQ_TYPE_F32, steps, 4 * cells, 0));
    for (uint64_t step = 0; step < cells; step++) {
        uint64_t row, col, found;
        CHECK(step < first || window[step - first] == offsets[step]);
        CHECK(steps[offsets[step]] == step);
        CHECK_OK(magicsq_scan_cell(scan, rows, cols, step, &row, &col));
        CHECK(row * cols + col == offsets[step]);
        CHECK_OK(magicsq_scan_step(scan, rows, cols, row, col, &found));
        CHECK(found == step);
        CHECK_OK(magicsq_scan_cells(scan, rows, cols, &step, 1, &row, &col));
        CHECK(row * cols + col == offsets[step]);
    }
}

static void scans(void) {
    static const int shapes[][2] = {{1, 1}, {1, 7}, {6, 1}, {2, 2},  {3, 5},
                                    {7, 4}, {8, 8}, {9, 9}, {8, 32}, {21, 18}};
    for (uint32_t kind = MAGICSQ_SCAN_CLOCKWISE; kind <= MAGICSQ_SCAN_MORTON; kind++)
        for (size_t round = 0; round < 16 * COUNT(shapes); round++) {
            magicsq_scan scan = kind | flags_numbered(round % 16);
            int rows = shapes[round / 16][0], cols = shapes[round / 16][1];
            describe("scan %u, %dx%d", (unsigned)scan, rows, cols);
            const uint32_t *offsets = naive_scan(scan, rows, cols);
            check_moves(scan, rows, cols, offsets);
            check_positions(scan, rows, cols, offsets);
            release_guarded();
        }
}

/* Four whole blocks of 4x4, and overhanging ones that repeat the edge. */
static void blocks(void) {
    enum { ROWS = 9, COLS = 10, ACROSS = 3, STEPS = 9 * 16 };
    const uint32_t *table = naive_scan(MAGICSQ_SCAN_ZIGZAG, 4, 4);
    const uint32_t *order = naive_scan(MAGICSQ_SCAN_SNAKE, ACROSS, ACROSS);
    uint16_t cells[ROWS][COLS], sequence[STEPS];
    magicsq_blocks *plan;
    random_fill(cells, sizeof cells);
    CHECK_OK(magicsq_blocks_new_with(4, 4, 2, table, 16, MAGICSQ_SCAN_SNAKE, MAGICSQ_EDGE_REPEAT, 0,
                                     &plan));
    CHECK_OK(
        magicsq_blocks_gather(plan, ROWS, COLS, cells, sizeof cells, 0, sequence, sizeof sequence));
    for (size_t step = 0; step < STEPS; step++) {
        size_t row = order[step / 16] / ACROSS * 4 + table[step % 16] / 4;
        size_t col = order[step / 16] % ACROSS * 4 + table[step % 16] % 4;
        CHECK(sequence[step] == cells[row < ROWS ? row : ROWS - 1][col < COLS ? col : COLS - 1]);
    }
    magicsq_blocks_free(plan);
}

/* Two panels side by side, the second turned round, with every third cell masked. */
static void layouts(void) {
    enum { SIDE = 10, COLS = 2 * SIDE, CELLS = SIDE * COLS };
    const magicsq_panel panels[] = {
        {0, 0, SIDE, SIDE, MAGICSQ_SCAN_SNAKE},
        {0, SIDE, SIDE, SIDE, MAGICSQ_SCAN_HILBERT | MAGICSQ_FLIP_ROWS | MAGICSQ_FLIP_COLS}};
    uint8_t mask[CELLS];
    uint32_t table[CELLS];
    size_t steps, step = 0;
    for (size_t cell = 0; cell < CELLS; cell++) mask[cell] = cell % 3 != 0;
    CHECK_OK(magicsq_layout_offsets(SIDE, COLS, panels, 2, mask, CELLS, table, CELLS, &steps));
    for (size_t panel = 0; panel < 2; panel++) {
        const uint32_t *own = naive_scan(panels[panel].scan, SIDE, SIDE);
        for (size_t at = 0; at < SIDE * SIDE; at++) {
            uint32_t cell = own[at] / SIDE * COLS + own[at] % SIDE + panels[panel].col;
            if (mask[cell]) CHECK(table[step++] == cell);
        }
    }
    CHECK(steps == step);
}

static void keys(void) {
    enum { POINTS = 11 };
    for (uint32_t round = 0; round < 30; round++) {
        magicsq_scan curve = MAGICSQ_SCAN_HILBERT + round % 2;
        uint32_t dims = 2 + round / 2, bits = 64 / dims, points[16 * POINTS], back[16 * POINTS];
        uint64_t found[POINTS];
        describe("curve %u in %u dimensions", (unsigned)curve, (unsigned)dims);
        for (size_t at = 0; at < dims * POINTS; at++) points[at] = random_bits() >> (64 - bits);
        CHECK_OK(magicsq_keys(curve, dims, bits, points, POINTS, found));
        CHECK_OK(magicsq_key_points(curve, dims, bits, found, POINTS, back));
        CHECK(memcmp(points, back, 4 * dims * POINTS) == 0);
        for (size_t at = 0; at < POINTS; at++)
            CHECK(found[at] == naive_key(curve, dims, bits, points + at * dims));
    }
}

/* On a cube of side 4, Morton's scan visits the cells in the order of their keys. */
static void boxes(void) {
    static const uint32_t low[] = {0, 0, 2}, high[] = {3, 1, 3};
    uint8_t offsets[64];
    uint64_t ranges[8];
    size_t found;
    CHECK_OK(magicsq_volume_offsets(MAGICSQ_SCAN_MORTON, 4, 4, 4, MAGICSQ_TYPE_U8, offsets, 64));
    for (size_t step = 0; step < 64; step++) {
        const uint32_t cell[] = {offsets[step] % 4, offsets[step] / 4 % 4, offsets[step] / 16};
        CHECK(naive_key(MAGICSQ_SCAN_MORTON, 3, 2, cell) == step);
    }
    CHECK_OK(magicsq_key_ranges(MAGICSQ_SCAN_MORTON, 3, 2, low, high, ranges, 4, &found));
    CHECK(found == 1 && ranges[0] == 32 && ranges[1] == 47);
}

/* The properties that a method promises at an order, or 0 if it doesn't serve that order. */
static uint32_t promise(magicsq_method method, size_t n) {
    uint32_t magic = MAGICSQ_PROP_MAGIC | MAGICSQ_PROP_NORMAL;
    if (method == MAGICSQ_METHOD_LUX) return n % 4 == 2 ? magic : 0;
    if (method == MAGICSQ_METHOD_BORDERED) return magic | MAGICSQ_PROP_BORDERED;
    if (method != MAGICSQ_METHOD_PANDIAGONAL) return magic;
    return n > 3 && n % 4 != 2 ? magic | MAGICSQ_PROP_PANDIAGONAL : 0;
}

static void check_square(magicsq_method method, size_t n, uint32_t *digest) {
    wide *upright = GUARDED(wide, n * n), *turned = GUARDED(wide, n * n);
    for (size_t cell = 0; cell < n * n; cell++) {
        uint64_t value, row, col;
        CHECK_OK(magicsq_square_value(method, n, cell / n, cell % n, &value));
        CHECK_OK(magicsq_square_cell(method, n, value, &row, &col));
        CHECK(row * n + col == cell);
        upright[cell] = (wide)value;
        *digest = *digest * 31 + (uint32_t)value;
    }
    uint32_t properties = naive_properties(n, upright), held;
    CHECK((properties & promise(method, n)) == promise(method, n));
    for (size_t turn = 0; turn < 8; turn++) {
        const element_type *type;
        do type = &ELEMENT_TYPES[random_below(COUNT(ELEMENT_TYPES))];
        while (type->largest < n * n);
        matrix out = new_matrix(PADDED, n, n * type->size, type->size);
        CHECK_OK(magicsq_square_tile(method | flags_numbered(turn), n, 0, 0, n, n, type->code,
                                     out.start, out.bytes, out.stride));
        naive_orient(flags_numbered(turn), n, upright, turned);
        CHECK(matrix_holds_numbers(out, type, turned));
        CHECK_OK(magicsq_classify(n, type->code, out.start, out.bytes, out.stride, ALL_PROPERTIES,
                                  &held, NULL));
        CHECK(held == properties);
    }
}

/* The oracle shows that the squares are right. The digests, from x86-64, keep them the same. */
static void methods(void) {
    static const uint32_t released[] = {0x37ffb065, 0x2f211065, 0xe2d4c580, 0xce18d34c, 0xe0ab6765};
    for (size_t nth = 0; nth < COUNT(released); nth++) {
        magicsq_method method = MAGICSQ_METHOD_CLASSIC + nth;
        uint32_t digest = 0;
        for (size_t n = 3; n <= 20; n++) {
            describe("method %u, order %u", (unsigned)method, n);
            if (promise(method, n)) check_square(method, n, &digest);
            release_guarded();
        }
        CHECK(digest == released[nth]);
    }
}

/* Order 257 would need the heap on a larger machine. */
static void one_call_functions(void) {
    for (int n = 3; n <= 257; n += n < 20 ? 1 : 237) {
        size_t cells = (size_t)(n * n), bytes = 4 * cells;
        int32_t *square = guarded(bytes), *ours = guarded(bytes), *theirs = guarded(bytes), answer;
        describe("order %d", n);
        CHECK_OK(magicsq_square(n, square, cells));
        port_square(n, theirs);
        CHECK(memcmp(square, theirs, bytes) == 0);
        for (int is_spoilt = 0; is_spoilt <= 1; is_spoilt++) {
            square[1] += is_spoilt;
            CHECK_OK(magicsq_is_magic(n, square, cells, &answer));
            CHECK(answer == !is_spoilt);
        }
        CHECK_OK(magicsq_clockwise(n - 1, n, square, cells, 0, ours, cells));
        port_clockwise(n - 1, n, square, theirs);
        CHECK(memcmp(ours, theirs, bytes - 4 * n) == 0);
        CHECK_OK(magicsq_zigzag(n, n - 1, square, cells, 0, ours, cells));
        port_zigzag(n, n - 1, square, theirs);
        CHECK(memcmp(ours, theirs, bytes - 4 * n) == 0);
        if (n % 2 == 1) {
            CHECK_OK(magicsq_spiral_queue(n / 2, ours, cells));
            port_spiral_queue(n / 2, theirs);
            CHECK(memcmp(ours, theirs, bytes) == 0);
        }
        release_guarded();
    }
}

/* Its square roots take no floats here. */
static void far_points_of_the_spiral(void) {
    for (int round = 0; round < 2000; round++) {
        uint64_t value = random_bits() >> (2 + round % 60) | 1;
        int64_t x, y;
        CHECK_OK(magicsq_spiral_point(value, &x, &y));
        CHECK(port_spiral_value(x, y) == value);
    }
}

int main(void) {
    RUN(scans);
    RUN(blocks);
    RUN(layouts);
    RUN(keys);
    RUN(boxes);
    RUN(methods);
    RUN(one_call_functions);
    RUN(far_points_of_the_spiral);
    return 0;
}
