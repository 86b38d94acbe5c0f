/* Gather, scatter, block plans and positions, against naive walkers. */
#include <string.h>

#include "support/guard.h"
#include "support/naive.h"

static const magicsq_scan KINDS[] = {MAGICSQ_SCAN_CLOCKWISE, MAGICSQ_SCAN_ZIGZAG,
                                     MAGICSQ_SCAN_DIAGONAL, MAGICSQ_SCAN_SNAKE,
                                     MAGICSQ_SCAN_OUTWARD};
static const size_t ELEMENT_SIZES[] = {1, 2, 3, 4, 8, 16, 21};

enum { SCAN_COUNT = 16 * COUNT(KINDS) };

static magicsq_scan scan_numbered(size_t number) {
    return KINDS[number % COUNT(KINDS)] | flags_numbered(number / COUNT(KINDS));
}

/* Moves random data both ways, by the plan if there is one and otherwise by the scan. */
static void compare_moves(magicsq_scan scan, const magicsq_blocks *plan, size_t rows, size_t cols,
                          size_t size, const uint32_t *offsets) {
    size_t bytes = rows * cols * size;
    unsigned char *cells = guarded(bytes), *visited = guarded(bytes);
    random_fill(cells, bytes);
    for (size_t step = 0; step < rows * cols; step++)
        memcpy(visited + step * size, cells + offsets[step] * size, size);

    matrix in = new_matrix(random_below(LAYOUT_COUNT), rows, cols * size, 1);
    matrix out = new_matrix(random_below(LAYOUT_COUNT), rows, cols * size, 1);
    void *gathered = guarded_with_gap(bytes, random_below(2) * random_below(64));
    const void *sequence = guarded_input(visited, bytes);
    fill_matrix(in, cells);
    if (plan) {
        CHECK_OK(magicsq_blocks_gather(plan, rows, cols, in.start, in.bytes, in.stride, gathered,
                                       bytes));
        CHECK_OK(magicsq_blocks_scatter(plan, rows, cols, sequence, bytes, out.start, out.bytes,
                                        out.stride));
    } else {
        CHECK_OK(
            magicsq_gather(scan, rows, cols, size, in.start, in.bytes, in.stride, gathered, bytes));
        CHECK_OK(magicsq_scatter(scan, rows, cols, size, sequence, bytes, out.start, out.bytes,
                                 out.stride));
    }
    CHECK(memcmp(gathered, visited, bytes) == 0 && matrix_holds(in, cells));
    CHECK(matrix_holds(out, cells));
}

static void compare_scan(magicsq_scan scan, size_t rows, size_t cols, size_t size) {
    describe("scan %u, %zux%zu of %zu bytes", scan, rows, cols, size);
    compare_moves(scan, NULL, rows, cols, size, naive_scan(scan, (int)rows, (int)cols));
    release_guarded();
}

static void gather_and_scatter(void) {
    for (size_t number = 0; number < SCAN_COUNT; number++) {
        magicsq_scan scan = scan_numbered(number);
        for (size_t i = 0; i < COUNT(ELEMENT_SIZES); i++) {
            size_t size = ELEMENT_SIZES[i], thin = random_below(4), side = 1 + random_below(70);
            if (random_below(2))
                compare_scan(scan, thin, side, size);
            else
                compare_scan(scan, side, thin, size);
            compare_scan(scan, 1 + random_below(120), 1 + random_below(120), size);
        }
    }
}

/* Large enough for several bands of tiles, and with rows that collide in the cache. */
static void large_matrices(void) {
    for (size_t kind = 0; kind < COUNT(KINDS); kind++)
        for (size_t size = 1; size <= 8; size *= 2) {
            compare_scan(KINDS[kind], 270 + random_below(64), 4096 / size / (size < 4 ? 4 : 1),
                         size);
            compare_scan(KINDS[kind] | flags_numbered(random_below(16)), 601, 333, size);
        }
    compare_scan(MAGICSQ_SCAN_ZIGZAG, 1080, 1920, 4);
}

/* Tiny matrices have loops of their own, for each size of cell. */
static void tiny_matrices(void) {
    for (size_t number = 0; number < SCAN_COUNT; number++)
        for (size_t size = 1; size <= 9; size++)
            compare_scan(scan_numbered(number), 1 + random_below(16), 1 + random_below(16), size);
}

/* Pixels of 3 bytes move as vectors too, which must not reach past a row's end. */
static void rgb_pixels(void) {
    for (size_t kind = 0; kind < COUNT(KINDS); kind++) {
        compare_scan(KINDS[kind], 481 + random_below(16), 481 + random_below(16), 3);
        for (size_t cols = 7; cols <= 33; cols++)
            compare_scan(KINDS[kind] | flags_numbered(random_below(16)), 17, cols, 3);
    }
    compare_scan(MAGICSQ_SCAN_SNAKE | MAGICSQ_TRANSPOSE | MAGICSQ_REVERSE, 490, 500, 3);
}

/* Large enough for a curve's tiles to move by their plans: a few kinds, and many ragged ones. */
static void planned_curves(void) {
    static const size_t sizes[] = {1, 2, 3, 4, 6, 8};
    for (magicsq_scan curve = MAGICSQ_SCAN_HILBERT; curve <= MAGICSQ_SCAN_MORTON; curve++)
        for (size_t nth = 0; nth < COUNT(sizes); nth++) {
            for (size_t flags = nth % 2; flags < 16; flags += 2)
                compare_scan(curve | flags_numbered(flags), 48, 48 + 16 * (flags % 3), sizes[nth]);
            compare_scan(curve | flags_numbered(random_below(16)), 182 + random_below(30),
                         182 + random_below(30), sizes[nth]);
        }
}

static void compare_plan(size_t height, size_t width, size_t size, uint32_t *table, size_t down,
                         size_t across) {
    size_t cells = height * width, cols = across * width;
    uint32_t *offsets = GUARDED(uint32_t, down * across * cells), *next = offsets;
    magicsq_blocks *plan = NULL;
    describe("%zux%zu blocks of %zux%zu of %zu bytes", down, across, height, width, size);
    for (size_t block = 0; block < down * across; block++)
        for (size_t step = 0; step < cells; step++)
            *next++ = (uint32_t)((block / across * height + table[step] / width) * cols +
                                 block % across * width + table[step] % width);
    CHECK_OK(magicsq_blocks_new(height, width, size, table, cells, &plan));
    memset(table, 0xFF, cells * sizeof *table); /* The plan keeps no pointer to it. */
    compare_moves(0, plan, down * height, cols, size, offsets);
    magicsq_blocks_free(plan);
    release_guarded();
}

static uint32_t *shuffled_table(size_t cells) {
    uint32_t *table = GUARDED(uint32_t, cells);
    for (size_t i = 0; i < cells; i++) {
        size_t other = random_below(i + 1);
        table[i] = table[other];
        table[other] = (uint32_t)i;
    }
    return table;
}

static void block_plans(void) {
    static const int shapes[][2] = {{1, 1}, {2, 2}, {4, 4}, {8, 8},  {16, 16}, {32, 32}, {8, 2},
                                    {4, 8}, {8, 4}, {3, 5}, {1, 16}, {16, 1},  {6, 24},  {64, 64}};
    for (size_t shape = 0; shape < COUNT(shapes); shape++)
        for (size_t i = 0; i < COUNT(ELEMENT_SIZES); i++) {
            int height = shapes[shape][0], width = shapes[shape][1];
            size_t size = ELEMENT_SIZES[i], most = height * width > 256 ? 3 : 12;
            magicsq_scan any = scan_numbered(random_below(SCAN_COUNT));
            compare_plan(height, width, size, naive_scan(MAGICSQ_SCAN_ZIGZAG, height, width), 1, 1);
            compare_plan(height, width, size, naive_scan(any, height, width), random_below(most),
                         1);
            compare_plan(height, width, size, shuffled_table((size_t)height * width),
                         1 + random_below(3), 1 + random_below(most));
        }
    compare_plan(8, 8, 2, naive_scan(MAGICSQ_SCAN_ZIGZAG, 8, 8), 135, 240);
    magicsq_blocks_free(NULL);
}

static int holds_offsets(matrix out, const element_type *type, const uint32_t *offsets) {
    size_t steps = out.row_bytes / type->size;
    wide *expected = GUARDED(wide, steps);
    for (size_t step = 0; step < steps; step++) expected[step] = offsets[step];
    return matrix_holds_numbers(out, type, expected);
}

static void positions(void) {
    for (size_t round = 0; round < 10 * SCAN_COUNT; round++) {
        const element_type *type = &ELEMENT_TYPES[round / SCAN_COUNT];
        magicsq_scan scan = scan_numbered(round % SCAN_COUNT);
        int limit = type->size == 1 ? 11 : 40;
        int rows = 1 + (int)random_below(limit), cols = 1 + (int)random_below(limit);
        size_t cells = (size_t)rows * cols, first = random_below(2) * random_below(cells + 1);
        size_t steps = cells - first - random_below(2) * random_below(cells - first + 1);
        const uint32_t *offsets = naive_scan(scan, rows, cols);
        describe("scan %u, %dx%d, type %u, %zu from %zu", scan, rows, cols, type->code, steps,
                 first);
        for (uint64_t step = 0, row, col, back; step < cells; step++) {
            CHECK_OK(magicsq_scan_cell(scan, rows, cols, step, &row, &col));
            CHECK_OK(magicsq_scan_step(scan, rows, cols, row, col, &back));
            CHECK(row * cols + col == offsets[step] && back == step);
        }
        matrix out = new_matrix(PACKED, 1, steps * type->size, type->size);
        CHECK_OK(
            magicsq_scan_offsets(scan, rows, cols, first, steps, type->code, out.start, out.bytes));
        CHECK(holds_offsets(out, type, offsets + first));

        uint32_t flags = flags_numbered(random_below(16));
        int row = (int)random_below(rows), col = (int)random_below(cols);
        CHECK_OK(magicsq_outward_offsets(flags, rows, cols, row, col, first, steps, type->code,
                                         out.start, out.bytes));
        CHECK(holds_offsets(out, type, naive_outward(flags, rows, cols, row, col) + first));
        release_guarded();
    }
}

static void positions_on_huge_grids(void) {
    enum { STEPS = 50 };
    static const uint64_t shapes[][2] = {
        {UINT32_MAX, UINT32_MAX + 2ull}, {1, UINT64_MAX}, {UINT64_MAX / 3, 3}, {100000000, 70000}};
    uint64_t *offsets = GUARDED(uint64_t, STEPS), row, col, back;
    for (size_t round = 0; round < SCAN_COUNT * COUNT(shapes); round++) {
        magicsq_scan scan = scan_numbered(round % SCAN_COUNT);
        uint64_t rows = shapes[round / SCAN_COUNT][0], cols = shapes[round / SCAN_COUNT][1];
        uint64_t last = rows * cols - STEPS, first = random_below(3) ? random_below(last) : last;
        describe("round %zu: scan %u", round, scan);
        CHECK_OK(magicsq_scan_offsets(scan, rows, cols, first, STEPS, MAGICSQ_TYPE_U64, offsets,
                                      STEPS * sizeof *offsets));
        for (uint64_t i = 0; i < STEPS; i++) {
            CHECK_OK(magicsq_scan_cell(scan, rows, cols, first + i, &row, &col));
            CHECK_OK(magicsq_scan_step(scan, rows, cols, row, col, &back));
            CHECK(row * cols + col == offsets[i] && back == first + i);
        }
    }
}

int main(void) {
    RUN(gather_and_scatter);
    RUN(large_matrices);
    RUN(tiny_matrices);
    RUN(rgb_pixels);
    RUN(planned_curves);
    RUN(block_plans);
    RUN(positions);
    RUN(positions_on_huge_grids);
    return 0;
}
