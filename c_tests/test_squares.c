/* Every method, as tiles of every type and orientation, and through its two maps. */
#include <pthread.h>
#include <string.h>

#include "ports/ports.h"
#include "support/guard.h"
#include "support/naive.h"

#define NORMAL_MAGIC (MAGICSQ_PROP_MAGIC | MAGICSQ_PROP_NORMAL)

static const magicsq_method METHODS[] = {MAGICSQ_METHOD_CLASSIC, MAGICSQ_METHOD_MATLAB,
                                         MAGICSQ_METHOD_LUX, MAGICSQ_METHOD_PANDIAGONAL,
                                         MAGICSQ_METHOD_BORDERED};

/* What a method promises at an order from 1 up, or 0 if it doesn't serve that order. */
static uint32_t promise(magicsq_method method, uint64_t n) {
    switch (method) {
    case MAGICSQ_METHOD_LUX:
        return n % 4 == 2 && n >= 6 ? NORMAL_MAGIC : 0;
    case MAGICSQ_METHOD_PANDIAGONAL:
        if (n % 4 == 0) return NORMAL_MAGIC | MAGICSQ_PROP_PANDIAGONAL | MAGICSQ_PROP_MOST_PERFECT;
        return n % 2 == 1 && n >= 5 ? NORMAL_MAGIC | MAGICSQ_PROP_PANDIAGONAL : 0;
    case MAGICSQ_METHOD_BORDERED:
        return n >= 3 ? NORMAL_MAGIC | MAGICSQ_PROP_BORDERED : 0;
    default:
        return n != 2 ? NORMAL_MAGIC : 0;
    }
}

static wide value_at(magicsq_method method, uint64_t n, uint64_t row, uint64_t col) {
    uint64_t value, found_row, found_col;
    CHECK_OK(magicsq_square_value(method, n, row, col, &value));
    CHECK_OK(magicsq_square_cell(method, n, value, &found_row, &found_col));
    CHECK(found_row == row && found_col == col);
    return value;
}

static wide *tile_by_map(magicsq_method method, uint64_t n, uint64_t row, uint64_t col, size_t rows,
                         size_t cols) {
    wide *cells = GUARDED(wide, rows * cols);
    for (size_t i = 0; i < rows * cols; i++)
        cells[i] = value_at(method, n, row + i / cols, col + i % cols);
    return cells;
}

static void compare_tile(magicsq_method method, uint64_t n, uint64_t row, uint64_t col, size_t rows,
                         size_t cols, const element_type *type, const wide *expected) {
    matrix out = new_matrix(random_below(LAYOUT_COUNT), rows, cols * type->size, type->size);
    CHECK_OK(magicsq_square_tile(method, n, row, col, rows, cols, type->code, out.start, out.bytes,
                                 out.stride));
    CHECK(matrix_holds_numbers(out, type, expected));
}

static void check_whole_square(magicsq_method method, size_t n) {
    uint32_t promised = promise(method, n);
    describe("method %u, order %zu", method, n);
    if (!promised) {
        CHECK_STATUS(MAGICSQ_ERR_ORDER,
                     magicsq_square_value(method, n, 0, 0, GUARDED(uint64_t, 1)));
        return;
    }
    wide *plain = tile_by_map(method, n, 0, 0, n, n), *turned = GUARDED(wide, n * n);
    CHECK((naive_properties(n, plain) & promised) == promised);
    for (size_t turn = 0; turn < 8; turn++) {
        const element_type *type;
        do type = &ELEMENT_TYPES[random_below(COUNT(ELEMENT_TYPES))];
        while (type->largest < n * n);
        describe("method %u, order %zu, turn %zu, type %u", method, n, turn, type->code);
        naive_orient(flags_numbered(turn), n, plain, turned);
        compare_tile(method | flags_numbered(turn), n, 0, 0, n, n, type, turned);
        CHECK(value_at(method | flags_numbered(turn), n, 0, n / 3) == turned[n / 3]);
    }
    release_guarded();
}

static void whole_squares(void) {
    for (size_t i = 0; i < COUNT(METHODS); i++) {
        CHECK_OK(magicsq_square_tile(METHODS[i], 0, 0, 0, 0, 0, MAGICSQ_TYPE_I8, NULL, 0, 0));
        for (size_t n = 1; n <= 36; n++) check_whole_square(METHODS[i], n);
        for (size_t n = 129; n <= 132; n++) check_whole_square(METHODS[i], n);
    }
}

/* Four odd squares. The halves exchange m columns on the left, shifted by one in their middle row,
 * and the last m - 1 on the right. */
static int32_t matlab_singly_even(int n, const int32_t *odd, int row, int col) {
    static const int quarters[2][2] = {{0, 2}, {3, 1}};
    int half = n / 2, m = n / 4, first = row % half == m;
    int is_exchanged = (col >= first && col < first + m) || col > n - m;
    return odd[row % half * half + col % half] +
           half * half * quarters[(row / half) ^ is_exchanged][col / half];
}

static void matlab_squares(void) {
    for (int n = 3; n <= 70; n++) {
        int32_t *port = GUARDED(int32_t, n *n);
        wide *expected = GUARDED(wide, n * n);
        describe("order %d", n);
        port_square(n % 4 == 2 ? n / 2 : n, port);
        for (int i = 0; i < n * n; i++)
            expected[i] = n % 4 == 2 ? matlab_singly_even(n, port, i / n, i % n) : port[i];
        compare_tile(MAGICSQ_METHOD_MATLAB, n, 0, 0, n, n, element_type_of(MAGICSQ_TYPE_F64),
                     expected);
        release_guarded();
    }
}

static uint64_t largest_order(const element_type *type) {
    uint64_t order = 0;
    for (uint64_t bit = (uint64_t)1 << 31; bit; bit /= 2)
        if ((order + bit) * (order + bit) <= type->largest) order += bit;
    return order;
}

/* Patterns change at the edges and the quarter lines, which a uniform choice would miss. */
static uint64_t random_start(uint64_t n, size_t extent) {
    uint64_t last = n - extent, start = random_below(5) * last / 4;
    return random_below(3) ? start : random_below(last + 1);
}

static void tiles_up_to_each_type_limit(void) {
    for (size_t round = 0; round < 1200; round++) {
        const element_type *type = &ELEMENT_TYPES[round % COUNT(ELEMENT_TYPES)];
        magicsq_method method = METHODS[random_below(COUNT(METHODS))];
        uint64_t limit = largest_order(type), n = limit - random_below(round / 10 % 2 ? limit : 4);
        if (!promise(method, n)) continue;
        method |= flags_numbered(random_below(8));
        size_t rows = random_below(n < 6 ? n + 1 : 6), cols = random_below(n < 150 ? n + 1 : 150);
        uint64_t row = random_start(n, rows), col = random_start(n, cols);
        describe("round %zu: method %u, type %u, order %llu", round, method, type->code,
                 (unsigned long long)n);
        compare_tile(method, n, row, col, rows, cols, type,
                     tile_by_map(method, n, row, col, rows, cols));
        release_guarded();
    }
}

static void one_order_past_each_type_limit(void) {
    uint64_t *out = GUARDED(uint64_t, 1);
    for (size_t i = 0; i < COUNT(ELEMENT_TYPES); i++) {
        const element_type *type = &ELEMENT_TYPES[i];
        uint64_t n = largest_order(type) + 1;
        describe("type %u", type->code);
        CHECK_STATUS(n > UINT32_MAX ? MAGICSQ_ERR_OVERFLOW : MAGICSQ_ERR_TYPE_TOO_SMALL,
                     magicsq_square_tile(MAGICSQ_METHOD_CLASSIC, n, 0, 0, 1, 1, type->code, out,
                                         sizeof *out, 0));
        CHECK(is_untouched(out, sizeof *out));
    }
}

static void constants(void) {
    static const uint64_t orders[] = {0, 1, 2, 3, 1625, 1626, 3329021, 3329022, UINT32_MAX};
    for (size_t i = 0; i < COUNT(orders); i++) {
        magicsq_sum *sum = GUARDED(magicsq_sum, 1);
        wide n = orders[i];
        CHECK_OK(magicsq_constant(orders[i], sum));
        CHECK(wide_of(*sum) == n * (n * n + 1) / 2);
    }
}

enum { SHARED_ORDER = 303, STRIP_COLS = 101 };

typedef struct {
    int32_t *square;
    size_t col;
    magicsq_status status;
} strip;

static void *fill_strip(void *argument) {
    const size_t n = SHARED_ORDER;
    strip *job = argument;
    job->status = magicsq_square_tile(MAGICSQ_METHOD_CLASSIC, n, 0, job->col, n, STRIP_COLS,
                                      MAGICSQ_TYPE_I32, job->square + job->col,
                                      (n * n - job->col) * sizeof(int32_t), n * sizeof(int32_t));
    return NULL;
}

static void threads_fill_tiles_side_by_side(void) {
    const size_t cells = SHARED_ORDER * SHARED_ORDER;
    int32_t *square = GUARDED(int32_t, cells), *expected = GUARDED(int32_t, cells);
    strip strips[SHARED_ORDER / STRIP_COLS];
    pthread_t threads[COUNT(strips)];
    for (size_t i = 0; i < COUNT(strips); i++) {
        strips[i] = (strip){square, i * STRIP_COLS, -1};
        CHECK(pthread_create(&threads[i], NULL, fill_strip, &strips[i]) == 0);
    }
    for (size_t i = 0; i < COUNT(strips); i++) {
        CHECK(pthread_join(threads[i], NULL) == 0);
        CHECK_OK(strips[i].status);
    }
    port_square(SHARED_ORDER, expected);
    CHECK(memcmp(square, expected, cells * sizeof *square) == 0);
}

int main(void) {
    RUN(whole_squares);
    RUN(matlab_squares);
    RUN(tiles_up_to_each_type_limit);
    RUN(one_order_past_each_type_limit);
    RUN(constants);
    RUN(threads_fill_tiles_side_by_side);
    return 0;
}
