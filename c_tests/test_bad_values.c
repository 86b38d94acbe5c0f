/* Each kind of bad size, constant or datum gets its own status, and nothing is written. */
#include <math.h>
#include <string.h>

#include "support/refusal.h"

static void overflowing_sizes(void) {
    const size_t max = SIZE_MAX, root = (size_t)1 << 4 * sizeof(size_t);
    const uint64_t two_to_32 = (uint64_t)1 << 32;
    int32_t reversed[22];
    for (int32_t i = 0; i < 22; i++) reversed[i] = 21 - i;
    prepare();
    /* With a 32-bit size_t, the bytes overflow before the numbers do. */
    REFUSED(OVERFLOW, magicsq_square(sizeof(size_t) > 4 ? root : 46340, out, max));
    REFUSED(OVERFLOW, magicsq_square_tile(CLASSIC, 3, 0, 0, 3, 3, I32, out, max, max - 3));
    REFUSED(OVERFLOW, magicsq_square_value(CLASSIC, two_to_32, 0, 0, first));
    REFUSED(OVERFLOW, magicsq_constant(two_to_32, out));
    REFUSED(OVERFLOW, magicsq_is_magic(root, in, max, first));
    REFUSED(OVERFLOW, magicsq_classify(root / 2, I32, in, max, 0, MAGIC, first, NULL));
    REFUSED(OVERFLOW, magicsq_clockwise(root, root, in, max, 0, out, max));
    REFUSED(OVERFLOW, magicsq_zigzag(3, 3, in, max, max / 2, out, 9));
    REFUSED(OVERFLOW, magicsq_gather(ZIGZAG, 1, 2, max / 2 + 1, in, max, 0, out, max));
    REFUSED(OVERFLOW, magicsq_scatter(ZIGZAG, max, 2, 1, in, max, out, max, 0));
    REFUSED(OVERFLOW, magicsq_scan_offsets(ZIGZAG, two_to_32, two_to_32, 0, 1, U64, out, 8));
    REFUSED(OVERFLOW, magicsq_scan_cell(ZIGZAG, two_to_32, two_to_32, 0, first, second));
    REFUSED(OVERFLOW, magicsq_blocks_new(2, 2, (size_t)1 << 30, TABLE, 4, first));
    REFUSED(OVERFLOW, magicsq_blocks_gather(plan, root, root, in, max, 0, out, max));
    REFUSED(OVERFLOW, magicsq_spiral_queue(max / 2, out, max));
    REFUSED(OVERFLOW, magicsq_spiral_value(INT64_MIN, INT64_MAX, first));
    REFUSED(OVERFLOW, magicsq_spiral_value(-(int64_t)INT32_MAX, (int64_t)INT32_MAX + 1, first));
    REFUSED(OVERFLOW, magicsq_spiral_points(1, max / 2 + 1, out, max));
    REFUSED(OVERFLOW, magicsq_permutation_rank(LEXICOGRAPHIC, reversed, 22, first));
    REFUSED(OVERFLOW, magicsq_permutations(LEXICOGRAPHIC, in, 16, 0, max / 16 + 1, out, max));
}

static void unknown_constants(void) {
    prepare();
    REFUSED(UNKNOWN_KIND, magicsq_square_tile(0, 3, 0, 0, 3, 3, I32, out, 36, 0));
    REFUSED(UNKNOWN_KIND, magicsq_square_tile(CLASSIC, 3, 0, 0, 3, 3, CLASSIC, out, 36, 0));
    REFUSED(UNKNOWN_KIND, magicsq_square_value(ZIGZAG, 3, 0, 0, first));
    REFUSED(UNKNOWN_KIND, magicsq_square_cell(I32, 3, 1, first, second));
    REFUSED(UNKNOWN_KIND, magicsq_classify(3, 0, in, 36, 0, MAGIC, first, NULL));
    REFUSED(UNKNOWN_KIND, magicsq_standard_form(3, UINT32_MAX, in, 36, 0, out, 36, 0));
    REFUSED(UNKNOWN_KIND, magicsq_gather(CLASSIC, 3, 3, 4, in, 36, 0, out, 36));
    REFUSED(UNKNOWN_KIND, magicsq_scatter(MAGICSQ_REVERSE, 3, 3, 4, in, 36, out, 36, 0));
    REFUSED(UNKNOWN_KIND, magicsq_scan_offsets(ZIGZAG, 3, 3, 0, 9, ZIGZAG, out, 36));
    REFUSED(UNKNOWN_KIND, magicsq_scan_step(0, 3, 3, 0, 0, first));
    REFUSED(UNKNOWN_KIND, magicsq_permutation_rank(0, in, 3, first));
    REFUSED(UNKNOWN_KIND, magicsq_permutation_unrank(ZIGZAG, 0, out, 3));
    REFUSED(UNKNOWN_KIND, magicsq_permutations(CLASSIC, in, 3, 0, 2, out, 6));
    REFUSED(UNKNOWN_KIND, magicsq_first_magic_3x3(0, in, 9, out, 9, first, second));

    REFUSED(UNKNOWN_FLAG, magicsq_square_value(CLASSIC | MAGICSQ_REVERSE, 3, 0, 0, first));
    REFUSED(UNKNOWN_FLAG, magicsq_square_tile(CLASSIC | 1u << 31, 3, 0, 0, 3, 3, I32, out, 36, 0));
    REFUSED(UNKNOWN_FLAG, magicsq_classify(3, I32, in, 36, 0, MAGIC | 1u << 20, first, NULL));
    REFUSED(UNKNOWN_FLAG, magicsq_gather(ZIGZAG | 1u << 20, 3, 3, 4, in, 36, 0, out, 36));
    REFUSED(UNKNOWN_FLAG, magicsq_outward_offsets(ZIGZAG, 3, 3, 0, 0, 0, 9, I32, out, 36));
}

static void numbers_out_of_range(void) {
    prepare();
    REFUSED(ORDER, magicsq_square(2, out, 4));
    REFUSED(ORDER, magicsq_square_tile(MAGICSQ_METHOD_LUX, 8, 0, 0, 1, 1, I32, out, 4, 0));
    REFUSED(ORDER, magicsq_square_cell(MAGICSQ_METHOD_PANDIAGONAL, 6, 1, first, second));
    REFUSED(TYPE_TOO_SMALL, magicsq_square(46341, out, (size_t)46341 * 46341));
    REFUSED(TYPE_TOO_SMALL, magicsq_spiral_queue(23170, out, (size_t)46341 * 46341));
    REFUSED(TYPE_TOO_SMALL,
            magicsq_square_tile(CLASSIC, 4097, 0, 0, 1, 1, MAGICSQ_TYPE_F32, out, 4, 0));
    REFUSED(TYPE_TOO_SMALL, magicsq_scan_offsets(ZIGZAG, 1, 257, 0, 1, MAGICSQ_TYPE_U8, out, 1));
    REFUSED(TILE_RANGE, magicsq_square_tile(CLASSIC, 3, 1, 0, 3, 3, I32, out, 36, 0));
    REFUSED(TILE_RANGE, magicsq_square_tile(CLASSIC, 3, 0, UINT64_MAX, 1, 2, I32, out, 36, 0));
    REFUSED(CELL_RANGE, magicsq_square_value(CLASSIC, 3, 0, 3, first));
    REFUSED(CELL_RANGE, magicsq_scan_step(ZIGZAG, 2, 5, 2, 0, first));
    REFUSED(CELL_RANGE, magicsq_outward_offsets(0, 5, 2, 0, 2, 0, 1, I32, out, 4));
    REFUSED(STEP_RANGE, magicsq_scan_cell(ZIGZAG, 3, 3, 9, first, second));
    REFUSED(STEP_RANGE, magicsq_scan_offsets(ZIGZAG, 3, 3, 1, 9, I32, out, 36));
    REFUSED(STEP_RANGE, magicsq_outward_offsets(0, 3, 3, 0, 0, UINT64_MAX, 2, I32, out, 8));
    REFUSED(VALUE_RANGE, magicsq_square_cell(CLASSIC, 3, 0, first, second));
    REFUSED(VALUE_RANGE, magicsq_square_cell(CLASSIC, 3, 10, first, second));
    REFUSED(VALUE_RANGE, magicsq_spiral_point(0, first, second));
    REFUSED(VALUE_RANGE, magicsq_spiral_points(0, 1, out, 2));
    REFUSED(VALUE_RANGE, magicsq_spiral_points(UINT64_MAX, 2, out, 4));
    REFUSED(RANK_RANGE, magicsq_permutation_unrank(LEXICOGRAPHIC, 24, out, 4));
    REFUSED(RANK_RANGE, magicsq_permutations(MAGICSQ_ORDERING_INSERTION, in, 4, 23, 2, out, 8));
}

static void malformed_data(void) {
    static const uint32_t repeated[] = {0, 1, 1, 2}, outside[] = {0, 1, 2, 4};
    static const int32_t negative[] = {1, -1, 0};
    const double not_whole[] = {0.5, NAN, INFINITY, -INFINITY, 0x1p64, -0x1.00001p63};
    magicsq_report report = {.size = sizeof report - 1};
    prepare();
    REFUSED(ELEMENT_SIZE, magicsq_gather(ZIGZAG, 3, 3, 0, in, 36, 0, out, 36));
    REFUSED(ELEMENT_SIZE, magicsq_scatter(ZIGZAG, 3, 3, 0, in, 36, out, 36, 0));
    REFUSED(ELEMENT_SIZE, magicsq_blocks_new(2, 2, 0, TABLE, 4, first));
    REFUSED(BLOCK_SHAPE, magicsq_blocks_new(0, 2, 4, TABLE, 4, first));
    REFUSED(BLOCK_SHAPE, magicsq_blocks_gather(plan, 3, 4, in, 64, 0, out, 64));
    REFUSED(BLOCK_SHAPE, magicsq_blocks_scatter(plan, 4, 3, in, 64, out, 64, 0));
    REFUSED(NOT_PERMUTATION, magicsq_blocks_new(2, 2, 4, repeated, 4, first));
    REFUSED(NOT_PERMUTATION, magicsq_blocks_new(2, 2, 4, outside, 4, first));
    REFUSED(NOT_PERMUTATION, magicsq_permutation_rank(LEXICOGRAPHIC, negative, 3, first));
    REFUSED(NOT_PERMUTATION, magicsq_permutation_rank(LEXICOGRAPHIC, in + 1, 3, first));
    REFUSED(STRUCT_SIZE, magicsq_classify(3, I32, in, 36, 0, MAGIC, first, &report));
    for (size_t i = 0; i < 10 * COUNT(not_whole); i++) {
        double doubles[100] = {0};
        float floats[100] = {0};
        size_t at = random_below(100);
        floats[at] = (float)(doubles[at] = not_whole[i % COUNT(not_whole)]);
        describe("%g at %zu", doubles[at], at);
        REFUSED(NOT_INTEGER,
                magicsq_classify(10, MAGICSQ_TYPE_F64, doubles, 800, 0, 0, first, NULL));
        REFUSED(NOT_INTEGER,
                magicsq_standard_form(10, MAGICSQ_TYPE_F32, floats, 400, 0, out, 400, 0));
    }
}

static void each_status_has_its_own_message(void) {
    const char *unknown = magicsq_strerror(-1);
    CHECK(*unknown && strcmp(unknown, magicsq_strerror(INT32_MAX)) == 0);
    for (magicsq_status status = MAGICSQ_OK; status <= MAGICSQ_ERR_INTERNAL; status++)
        for (magicsq_status earlier = -1; earlier < status; earlier++)
            CHECK(strcmp(magicsq_strerror(status), magicsq_strerror(earlier)) != 0);
}

int main(void) {
    CHECK_OK(magicsq_blocks_new(2, 2, 4, TABLE, 4, &plan));
    RUN(overflowing_sizes);
    RUN(unknown_constants);
    RUN(numbers_out_of_range);
    RUN(malformed_data);
    RUN(each_status_has_its_own_message);
    magicsq_blocks_free(plan);
    return 0;
}
