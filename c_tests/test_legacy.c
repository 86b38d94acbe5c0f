/* Each legacy job's one call gives what its port gives. */
#include <string.h>

#include "ports/ports.h"
#include "support/check.h"
#include "support/guard.h"

static void compare_square(int n) {
    size_t cells = (size_t)n * n;
    int32_t *expected = GUARDED(int32_t, cells), *got = GUARDED(int32_t, cells), answer = -1;
    describe("order %d", n);
    port_square(n, expected);
    CHECK_OK(magicsq_square(n, got, cells));
    CHECK(memcmp(got, expected, cells * sizeof *got) == 0);

    CHECK_OK(magicsq_is_magic(n, got, cells, &answer));
    CHECK(answer == 1 && port_is_magic(n, got));
    if (n > 1) {
        got[random_below(cells)] += 1;
        CHECK_OK(magicsq_is_magic(n, got, cells, &answer));
        CHECK(answer == 0 && !port_is_magic(n, got));
    }
    release_guarded();
}

static void squares(void) {
    /* The legacy stack overflowed at 1,501, and the line sum passes int32_t at 1,626. */
    static const int large[] = {255, 256, 1000, 1501, 1626};
    for (int n = 0; n <= 130; n++)
        if (n != 2) compare_square(n);
    for (size_t i = 0; i < COUNT(large); i++) compare_square(large[i]);
}

static void sums_that_agree_only_after_wrapping(void) {
    static const int32_t wrapped[4] = {INT32_MIN, INT32_MIN, 0, 0};
    static const int32_t extreme[4] = {INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX};
    int32_t square[16] = {0}, answer = -1;
    memcpy(square, wrapped, sizeof wrapped);
    memcpy(square + 4, wrapped, sizeof wrapped);
    CHECK_OK(magicsq_is_magic(4, square, 16, &answer));
    CHECK(answer == 0);
    CHECK_OK(magicsq_is_magic(2, extreme, 4, &answer));
    CHECK(answer == 1);
}

/* The matrix is the corner of an array with `padding` more columns. */
static void compare_scans(int rows, int cols, int padding) {
    size_t cells = (size_t)rows * cols, stride = cols + padding;
    size_t len = cells ? (rows - 1) * stride + cols : 0;
    int32_t *packed = GUARDED(int32_t, cells), *matrix = GUARDED(int32_t, len);
    int32_t *expected = GUARDED(int32_t, cells), *got = GUARDED(int32_t, cells);
    describe("%dx%d, stride %zu", rows, cols, stride);
    random_fill(packed, cells * sizeof *packed);
    for (int row = 0; cells && row < rows; row++)
        memcpy(matrix + row * stride, packed + row * cols, cols * sizeof *packed);

    port_clockwise(rows, cols, packed, expected);
    CHECK_OK(magicsq_clockwise(rows, cols, matrix, len, padding ? stride : 0, got, cells));
    CHECK(memcmp(got, expected, cells * sizeof *got) == 0);
    port_zigzag(rows, cols, packed, expected);
    CHECK_OK(magicsq_zigzag(rows, cols, matrix, len, padding ? stride : 0, got, cells));
    CHECK(memcmp(got, expected, cells * sizeof *got) == 0);
    release_guarded();
}

static void scans(void) {
    for (int rows = 0; rows <= 40; rows++)
        for (int cols = 0; cols <= 40; cols++) compare_scans(rows, cols, (int)random_below(3));
    compare_scans(1000, 1000, 0);
    compare_scans(97, 1301, 7);
    compare_scans(1301, 97, 0);
    compare_scans(1, 100000, 0);
    compare_scans(100000, 1, 1);
}

static void compare_spiral_queue(int layers) {
    size_t cells = (size_t)(2 * layers + 1) * (2 * layers + 1);
    int32_t *expected = GUARDED(int32_t, cells), *got = GUARDED(int32_t, cells);
    describe("%d layers", layers);
    port_spiral_queue(layers, expected);
    CHECK_OK(magicsq_spiral_queue(layers, got, cells));
    CHECK(memcmp(got, expected, cells * sizeof *got) == 0);
    release_guarded();
}

static void spiral_queues(void) {
    for (int layers = 0; layers <= 130; layers++) compare_spiral_queue(layers);
    compare_spiral_queue(500);
}

static void compare_search(magicsq_ordering ordering, port_listing *list, const int32_t *given) {
    const int32_t *numbers = guarded_input(given, 9 * sizeof *given);
    int32_t expected[9], *got = GUARDED(int32_t, 9), found = -1;
    uint64_t *rank = GUARDED(uint64_t, 1);
    long expected_rank = port_search_3x3(list, numbers, expected);
    CHECK_OK(magicsq_first_magic_3x3(ordering, numbers, 9, got, 9, rank, &found));
    CHECK(found == (expected_rank >= 0));
    if (found)
        CHECK(*rank == (uint64_t)expected_rank && memcmp(got, expected, sizeof expected) == 0);
    else
        CHECK(is_untouched(got, sizeof expected) && is_untouched(rank, sizeof *rank));
}

static void searches(void) {
    static const int32_t numbers[][9] = {
        {1, 2, 3, 4, 5, 6, 7, 8, 9},
        {113, 5, 59, 101, 17, 89, 29, 71, 47},
        {3, -1, 0, -4, 2, 4, -3, 1, -2},
        {1, 1, 1, 2, 2, 2, 3, 3, 3},
        {7, 7, 7, 7, 7, 7, 7, 7, 7},
        {1, 2, 3, 4, 5, 6, 7, 8, 10},
        {INT32_MAX, INT32_MAX, INT32_MAX, 0, 0, 0, -INT32_MAX, -INT32_MAX, -INT32_MAX},
    };
    for (size_t i = 0; i < COUNT(numbers); i++) {
        describe("set %zu", i);
        compare_search(MAGICSQ_ORDERING_LEXICOGRAPHIC, port_list_successor, numbers[i]);
        compare_search(MAGICSQ_ORDERING_INSERTION, port_list_modulo, numbers[i]);
    }
    compare_search(MAGICSQ_ORDERING_LEXICOGRAPHIC, port_list_recursive, numbers[0]);
    compare_search(MAGICSQ_ORDERING_LEXICOGRAPHIC, port_list_backtracking, numbers[0]);
}

int main(void) {
    RUN(squares);
    RUN(sums_that_agree_only_after_wrapping);
    RUN(scans);
    RUN(spiral_queues);
    RUN(searches);
    return 0;
}
