/* Keys of points, boxes as ranges of keys, and the scans of a box. */
#include <string.h>

#include "support/naive.h"
#include "support/refusal.h"

#define HILBERT MAGICSQ_SCAN_HILBERT
#define MORTON MAGICSQ_SCAN_MORTON

static void check_keys(magicsq_scan curve, uint32_t dims, uint32_t bits, size_t count) {
    describe("curve %u, %u x %u bits, %zu points", curve, dims, bits, count);
    uint32_t *points = GUARDED(uint32_t, count *dims), *back = GUARDED(uint32_t, count *dims);
    uint64_t *keys = GUARDED(uint64_t, count);
    for (size_t at = 0; at < count * dims; at++) points[at] = random_bits() >> (64 - bits);
    CHECK_OK(magicsq_keys(curve, dims, bits, points, count, keys));
    for (size_t at = 0; at < count; at++)
        CHECK(keys[at] == naive_key(curve, dims, bits, points + at * dims));
    CHECK_OK(magicsq_key_points(curve, dims, bits, keys, count, back));
    CHECK(memcmp(points, back, 4 * count * dims) == 0);
    release_guarded();
}

static void keys_follow_the_definition(void) {
    static const size_t counts[] = {0, 1, 15, 16, 17, 127, 128, 129, 300};
    for (magicsq_scan curve = HILBERT; curve <= MORTON; curve++)
        for (uint32_t dims = 2; dims <= 16; dims++)
            for (size_t nth = 0; nth < COUNT(counts); nth++) {
                uint32_t bits = nth % 2 ? 1 + (uint32_t)random_below(64 / dims) : 64 / dims;
                check_keys(curve, dims, bits, counts[nth]);
            }
}

static void ranges_hold_the_box_alone(void) {
    enum { SIDE = 8, CELLS = SIDE * SIDE * SIDE };
    for (uint32_t round = 0; round < 40; round++) {
        magicsq_scan curve = HILBERT + round % 2;
        uint32_t *low = GUARDED(uint32_t, 3), *high = GUARDED(uint32_t, 3);
        for (size_t axis = 0; axis < 3; axis++) {
            low[axis] = (uint32_t)random_below(SIDE);
            high[axis] = low[axis] + (uint32_t)random_below(SIDE - low[axis]);
        }
        uint64_t *ranges = GUARDED(uint64_t, CELLS);
        size_t found = 0;
        CHECK_OK(magicsq_key_ranges(curve, 3, 3, low, high, ranges, CELLS / 2, &found));
        CHECK(is_untouched(ranges + 2 * found, 8 * (CELLS - 2 * found)));
        for (uint32_t cell = 0; cell < CELLS; cell++) {
            const uint32_t point[] = {cell % SIDE, cell / SIDE % SIDE, cell / SIDE / SIDE};
            uint64_t key = naive_key(curve, 3, 3, point);
            int is_inside = 1, holders = 0;
            for (size_t axis = 0; axis < 3; axis++)
                is_inside &= low[axis] <= point[axis] && point[axis] <= high[axis];
            for (size_t at = 0; at < found; at++)
                holders += ranges[2 * at] <= key && key <= ranges[2 * at + 1];
            CHECK(holders == is_inside);
        }
        uint64_t *one = GUARDED(uint64_t, 2), last = ranges[2 * found - 1];
        CHECK_OK(magicsq_key_ranges(curve, 3, 3, low, high, one, 1, &found));
        CHECK(found == 1 && one[0] == ranges[0] && one[1] == last);
        release_guarded();
    }
}

static void a_box_is_scanned_in_every_type(void) {
    static const wide snake[] = {0, 1, 2, 5, 4, 3, 9, 10, 11, 8, 7, 6};
    static const wide morton_flipped[] = {3, 4, 0, 1, 9, 10, 6, 7, 5, 2, 11, 8};
    for (const element_type *type = ELEMENT_TYPES; type < ELEMENT_TYPES + COUNT(ELEMENT_TYPES);
         type++) {
        matrix row = new_matrix(PACKED, 1, 12 * type->size, type->size);
        CHECK_OK(
            magicsq_volume_offsets(MAGICSQ_SCAN_SNAKE, 2, 2, 3, type->code, row.start, row.bytes));
        CHECK(matrix_holds_numbers(row, type, snake));
        CHECK_OK(magicsq_volume_offsets(MORTON | MAGICSQ_FLIP_ROWS, 2, 2, 3, type->code, row.start,
                                        row.bytes));
        CHECK(matrix_holds_numbers(row, type, morton_flipped));
    }
    CHECK_OK(magicsq_volume_offsets(HILBERT, 5, 0, 5, I32, NULL, 0));
}

static void bad_keys(void) {
    static const uint32_t low[] = {1, 2}, high[] = {3, 4};
    static const uint64_t keys[] = {0, 64};
    prepare();
    (void)plan;
    const uint32_t *points = (const uint32_t *)in;
    REFUSED(UNKNOWN_KIND, magicsq_keys(ZIGZAG, 2, 4, points, 8, out));
    REFUSED(UNKNOWN_FLAG, magicsq_keys(HILBERT | MAGICSQ_TRANSPOSE, 2, 4, points, 8, out));
    REFUSED(KEY_SIZE, magicsq_keys(HILBERT, 1, 4, points, 8, out));
    REFUSED(KEY_SIZE, magicsq_keys(HILBERT, 3, 22, points, 5, out));
    REFUSED(POINT_RANGE, magicsq_keys(HILBERT, 2, 3, points, 8, out));
    REFUSED(NULL, magicsq_keys(HILBERT, 2, 4, NULL, 8, out));
    REFUSED(MISALIGNED, magicsq_keys(HILBERT, 2, 4, points, 8, (void *)(outputs + 33)));
    REFUSED(OVERLAP, magicsq_keys(HILBERT, 2, 32, out, 8, out));
    REFUSED(OVERFLOW, magicsq_keys(HILBERT, 4, 4, points, SIZE_MAX / 4 + 2, out));

    REFUSED(KEY_RANGE, magicsq_key_points(MORTON, 2, 3, keys, 2, out));
    REFUSED(NULL, magicsq_key_points(MORTON, 2, 4, keys, 2, NULL));
    REFUSED(OVERLAP, magicsq_key_points(MORTON, 2, 32, out, 2, out));

    REFUSED(BOX_ORDER, magicsq_key_ranges(MORTON, 2, 4, high, low, out, 4, first));
    REFUSED(POINT_RANGE, magicsq_key_ranges(MORTON, 2, 2, low, high, out, 4, first));
    REFUSED(SHORT_BUFFER, magicsq_key_ranges(MORTON, 2, 4, low, high, out, 0, first));
    REFUSED(OVERFLOW, magicsq_key_ranges(MORTON, 2, 4, low, high, out, SIZE_MAX, first));
    REFUSED(NULL, magicsq_key_ranges(MORTON, 2, 4, low, high, out, 4, NULL));
    REFUSED(OVERLAP, magicsq_key_ranges(MORTON, 2, 4, low, high, out, 4, out));

    REFUSED(UNKNOWN_KIND, magicsq_volume_offsets(ZIGZAG, 2, 2, 2, I32, out, 32));
    REFUSED(SHORT_BUFFER, magicsq_volume_offsets(HILBERT, 2, 2, 2, I32, out, 31));
    REFUSED(TYPE_TOO_SMALL, magicsq_volume_offsets(HILBERT, 5, 5, 6, MAGICSQ_TYPE_I8, out, 150));
    REFUSED(OVERFLOW, magicsq_volume_offsets(HILBERT, SIZE_MAX, 2, 2, I32, out, 32));
}

int main(void) {
    RUN(keys_follow_the_definition);
    RUN(ranges_hold_the_box_alone);
    RUN(a_box_is_scanned_in_every_type);
    RUN(bad_keys);
    return 0;
}
