/* Each kind of bad pointer, length or stride gets its own status, and nothing is written. */
#include "support/refusal.h"

#define ASKEW(pointer) ((void *)((uintptr_t)(pointer) + 1))

/* Half the alignment of uint64_t, which is 4 on 32-bit x86 and 8 elsewhere. */
typedef struct {
    char first;
    uint64_t aligned;
} padded_number;
enum { HALF_ALIGNED = offsetof(padded_number, aligned) / 2 };

static void null_pointers(void) {
    prepare();
    REFUSED(NULL, magicsq_square(3, NULL, 9));
    REFUSED(NULL, magicsq_square_tile(CLASSIC, 3, 0, 0, 3, 3, I32, NULL, 36, 0));
    REFUSED(NULL, magicsq_square_value(CLASSIC, 3, 0, 0, NULL));
    REFUSED(NULL, magicsq_square_cell(CLASSIC, 3, 1, first, NULL));
    REFUSED(NULL, magicsq_square_cell(CLASSIC, 3, 1, NULL, second));
    REFUSED(NULL, magicsq_constant(3, NULL));
    REFUSED(NULL, magicsq_is_magic(3, NULL, 9, first));
    REFUSED(NULL, magicsq_is_magic(3, in, 9, NULL));
    REFUSED(NULL, magicsq_classify(3, I32, NULL, 36, 0, MAGIC, first, NULL));
    REFUSED(NULL, magicsq_classify(3, I32, in, 36, 0, MAGIC, NULL, NULL));
    REFUSED(NULL, magicsq_standard_form(3, I32, NULL, 36, 0, out, 36, 0));
    REFUSED(NULL, magicsq_standard_form(3, I32, in, 36, 0, NULL, 36, 0));
    REFUSED(NULL, magicsq_clockwise(3, 3, NULL, 9, 0, out, 9));
    REFUSED(NULL, magicsq_zigzag(3, 3, in, 9, 0, NULL, 9));
    REFUSED(NULL, magicsq_gather(ZIGZAG, 3, 3, 4, NULL, 36, 0, out, 36));
    REFUSED(NULL, magicsq_scatter(ZIGZAG, 3, 3, 4, NULL, 36, out, 36, 0));
    REFUSED(NULL, magicsq_scan_offsets(ZIGZAG, 3, 3, 0, 9, I32, NULL, 36));
    REFUSED(NULL, magicsq_outward_offsets(0, 3, 3, 0, 0, 0, 9, I32, NULL, 36));
    REFUSED(NULL, magicsq_scan_cell(ZIGZAG, 3, 3, 0, first, NULL));
    REFUSED(NULL, magicsq_scan_step(ZIGZAG, 3, 3, 0, 0, NULL));
    REFUSED(NULL, magicsq_blocks_new(2, 2, 4, NULL, 4, first));
    REFUSED(NULL, magicsq_blocks_new(2, 2, 4, TABLE, 4, NULL));
    REFUSED(NULL, magicsq_blocks_gather(NULL, 4, 4, in, 64, 0, out, 64));
    REFUSED(NULL, magicsq_blocks_gather(plan, 4, 4, in, 64, 0, NULL, 64));
    REFUSED(NULL, magicsq_blocks_scatter(NULL, 4, 4, in, 64, out, 64, 0));
    REFUSED(NULL, magicsq_spiral_queue(1, NULL, 9));
    REFUSED(NULL, magicsq_spiral_value(0, 0, NULL));
    REFUSED(NULL, magicsq_spiral_point(1, first, NULL));
    REFUSED(NULL, magicsq_spiral_points(1, 2, NULL, 4));
    REFUSED(NULL, magicsq_next_permutation(NULL, 3, first));
    REFUSED(NULL, magicsq_next_permutation(out, 3, NULL));
    REFUSED(NULL, magicsq_permutation_rank(LEXICOGRAPHIC, NULL, 3, first));
    REFUSED(NULL, magicsq_permutation_rank(LEXICOGRAPHIC, in, 3, NULL));
    REFUSED(NULL, magicsq_permutation_unrank(LEXICOGRAPHIC, 0, NULL, 3));
    REFUSED(NULL, magicsq_permutations(LEXICOGRAPHIC, NULL, 3, 0, 2, out, 6));
    REFUSED(NULL, magicsq_first_magic_3x3(LEXICOGRAPHIC, in, 9, out, 9, NULL, second));
    REFUSED(NULL, magicsq_first_magic_3x3(LEXICOGRAPHIC, in, 9, out, 9, first, NULL));
}

static void null_is_valid_when_empty(void) {
    int32_t answer = -1;
    CHECK_OK(magicsq_square(0, NULL, 0));
    CHECK_OK(magicsq_square_tile(CLASSIC, 5, 5, 2, 0, 3, I32, NULL, 0, 0));
    CHECK_OK(magicsq_standard_form(0, I32, NULL, 0, 0, NULL, 0, 0));
    CHECK_OK(magicsq_clockwise(0, 5, NULL, 0, 0, NULL, 0));
    CHECK_OK(magicsq_zigzag(5, 0, NULL, 0, 7, NULL, 0));
    CHECK_OK(magicsq_gather(ZIGZAG, SIZE_MAX, 0, 3, NULL, 0, 0, NULL, 0));
    CHECK_OK(magicsq_scatter(ZIGZAG, 0, 0, 3, NULL, 0, NULL, 0, 0));
    CHECK_OK(magicsq_scan_offsets(ZIGZAG, 3, 3, 9, 0, I32, NULL, 0));
    CHECK_OK(magicsq_blocks_gather(plan, 0, 4, NULL, 0, 0, NULL, 0));
    CHECK_OK(magicsq_spiral_points(1, 0, NULL, 0));
    CHECK_OK(magicsq_permutation_unrank(LEXICOGRAPHIC, 0, NULL, 0));
    CHECK_OK(magicsq_permutations(LEXICOGRAPHIC, NULL, 0, 0, 1, NULL, 0));
    CHECK_OK(magicsq_is_magic(0, NULL, 0, &answer));
    CHECK(answer == 1);
    CHECK_OK(magicsq_next_permutation(NULL, 0, &answer));
    CHECK(answer == 0);
}

static void misaligned_pointers(void) {
    prepare();
    REFUSED(MISALIGNED, magicsq_square(3, ASKEW(out), 9));
    REFUSED(MISALIGNED,
            magicsq_square_tile(CLASSIC, 3, 0, 0, 3, 3, U64, outputs + HALF_ALIGNED, 72, 0));
    REFUSED(MISALIGNED, magicsq_square_tile(CLASSIC, 3, 0, 0, 3, 3, I32, out, 99, 13));
    REFUSED(MISALIGNED, magicsq_square_value(CLASSIC, 3, 0, 0, ASKEW(first)));
    REFUSED(MISALIGNED, magicsq_square_cell(CLASSIC, 3, 1, first, ASKEW(second)));
    REFUSED(MISALIGNED, magicsq_constant(3, ASKEW(out)));
    REFUSED(MISALIGNED, magicsq_is_magic(3, ASKEW(in), 9, first));
    REFUSED(MISALIGNED, magicsq_classify(3, I32, in, 64, 14, MAGIC, first, NULL));
    REFUSED(MISALIGNED, magicsq_classify(3, I32, in, 36, 0, MAGIC, first, ASKEW(out)));
    REFUSED(MISALIGNED, magicsq_standard_form(3, I32, in, 36, 0, ASKEW(out), 36, 0));
    REFUSED(MISALIGNED, magicsq_clockwise(3, 3, ASKEW(in), 9, 0, out, 9));
    REFUSED(MISALIGNED, magicsq_zigzag(3, 3, in, 9, 0, ASKEW(out), 9));
    REFUSED(MISALIGNED, magicsq_scan_offsets(ZIGZAG, 3, 3, 0, 9, I32, ASKEW(out), 36));
    REFUSED(MISALIGNED, magicsq_scan_step(ZIGZAG, 3, 3, 0, 0, ASKEW(first)));
    REFUSED(MISALIGNED, magicsq_blocks_new(2, 2, 4, ASKEW(in), 4, first));
    REFUSED(MISALIGNED, magicsq_spiral_queue(1, ASKEW(out), 9));
    REFUSED(MISALIGNED, magicsq_spiral_points(1, 2, ASKEW(out), 4));
    REFUSED(MISALIGNED, magicsq_next_permutation(ASKEW(out), 3, first));
    REFUSED(MISALIGNED, magicsq_permutations(LEXICOGRAPHIC, in, 3, 0, 2, ASKEW(out), 6));
    REFUSED(MISALIGNED,
            magicsq_first_magic_3x3(LEXICOGRAPHIC, in, 9, out, 9, first, ASKEW(second)));
}

static void short_buffers_and_strides(void) {
    prepare();
    REFUSED(SHORT_BUFFER, magicsq_square(3, out, 8));
    REFUSED(SHORT_BUFFER, magicsq_square_tile(CLASSIC, 3, 0, 0, 3, 3, I32, out, 43, 16));
    REFUSED(SHORT_BUFFER, magicsq_is_magic(4, in, 15, first));
    REFUSED(SHORT_BUFFER, magicsq_classify(4, I32, in, 63, 0, MAGIC, first, NULL));
    REFUSED(SHORT_BUFFER, magicsq_standard_form(3, I32, in, 36, 0, out, 35, 0));
    REFUSED(SHORT_BUFFER, magicsq_clockwise(3, 3, in, 10, 4, out, 9));
    REFUSED(SHORT_BUFFER, magicsq_zigzag(3, 3, in, 9, 0, out, 8));
    REFUSED(SHORT_BUFFER, magicsq_gather(ZIGZAG, 3, 3, 3, in, 27, 0, out, 26));
    REFUSED(SHORT_BUFFER, magicsq_scatter(ZIGZAG, 3, 3, 3, in, 27, out, 28, 10));
    REFUSED(SHORT_BUFFER, magicsq_scan_offsets(ZIGZAG, 3, 3, 0, 9, I32, out, 35));
    REFUSED(SHORT_BUFFER, magicsq_outward_offsets(0, 3, 3, 0, 0, 0, 9, I32, out, 35));
    REFUSED(SHORT_BUFFER, magicsq_blocks_new(2, 2, 4, TABLE, 3, first));
    REFUSED(SHORT_BUFFER, magicsq_blocks_gather(plan, 4, 4, in, 63, 0, out, 64));
    REFUSED(SHORT_BUFFER, magicsq_blocks_scatter(plan, 4, 4, in, 64, out, 63, 0));
    REFUSED(SHORT_BUFFER, magicsq_spiral_queue(1, out, 8));
    REFUSED(SHORT_BUFFER, magicsq_spiral_points(1, 2, out, 3));
    REFUSED(SHORT_BUFFER, magicsq_permutations(LEXICOGRAPHIC, in, 3, 0, 2, out, 5));
    REFUSED(SHORT_BUFFER, magicsq_first_magic_3x3(LEXICOGRAPHIC, in, 8, out, 9, first, second));
    REFUSED(SHORT_BUFFER, magicsq_first_magic_3x3(LEXICOGRAPHIC, in, 9, out, 8, first, second));

    REFUSED(SHORT_STRIDE, magicsq_square_tile(CLASSIC, 3, 0, 0, 3, 3, I32, out, 36, 8));
    REFUSED(SHORT_STRIDE, magicsq_classify(3, I32, in, 36, 3, MAGIC, first, NULL));
    REFUSED(SHORT_STRIDE, magicsq_standard_form(3, I32, in, 36, 0, out, 36, 8));
    REFUSED(SHORT_STRIDE, magicsq_clockwise(3, 3, in, 9, 2, out, 9));
    REFUSED(SHORT_STRIDE, magicsq_zigzag(3, 3, in, 9, 2, out, 9));
    REFUSED(SHORT_STRIDE, magicsq_gather(ZIGZAG, 3, 3, 4, in, 36, 11, out, 36));
    REFUSED(SHORT_STRIDE, magicsq_scatter(ZIGZAG, 3, 3, 4, in, 36, out, 36, 11));
    REFUSED(SHORT_STRIDE, magicsq_blocks_gather(plan, 4, 4, in, 64, 15, out, 64));
    REFUSED(SHORT_STRIDE, magicsq_blocks_scatter(plan, 4, 4, in, 64, out, 64, 15));
}

static void overlaps(void) {
    prepare();
    int32_t *cells = out;
    REFUSED(OVERLAP, magicsq_clockwise(3, 3, cells, 9, 0, cells, 9));
    REFUSED(OVERLAP, magicsq_zigzag(3, 3, cells, 9, 0, cells + 8, 9));
    REFUSED(OVERLAP, magicsq_gather(ZIGZAG, 3, 3, 1, outputs + 8, 9, 0, outputs, 9));
    REFUSED(OVERLAP, magicsq_scatter(ZIGZAG, 3, 3, 1, outputs + 8, 9, outputs, 9, 0));
    REFUSED(OVERLAP, magicsq_blocks_gather(plan, 4, 4, cells, 64, 0, cells + 15, 64));
    REFUSED(OVERLAP, magicsq_blocks_scatter(plan, 4, 4, cells, 64, cells, 64, 0));
    REFUSED(OVERLAP, magicsq_standard_form(3, I32, cells, 36, 0, cells, 36, 0));
    REFUSED(OVERLAP, magicsq_is_magic(3, cells, 9, cells + 4));
    REFUSED(OVERLAP, magicsq_classify(3, I32, cells, 36, 0, MAGIC, out, NULL));
    REFUSED(OVERLAP, magicsq_square_cell(CLASSIC, 3, 1, first, first));
    REFUSED(OVERLAP, magicsq_spiral_point(1, first, first));
    REFUSED(OVERLAP, magicsq_spiral_point(1, first, (void *)(outputs + 8 - 2 * HALF_ALIGNED)));
    REFUSED(OVERLAP, magicsq_next_permutation(cells, 3, cells + 2));
    REFUSED(OVERLAP, magicsq_permutations(LEXICOGRAPHIC, cells + 5, 3, 0, 2, cells, 6));
    REFUSED(OVERLAP, magicsq_first_magic_3x3(LEXICOGRAPHIC, cells, 9, cells, 9, first, second));
    /* Only the part in use counts, so neighbours in one array are fine. */
    CHECK_OK(magicsq_zigzag(3, 3, cells, 18, 0, cells + 9, 9));
}

int main(void) {
    CHECK_OK(magicsq_blocks_new(2, 2, 4, TABLE, 4, &plan));
    RUN(null_pointers);
    RUN(null_is_valid_when_empty);
    RUN(misaligned_pointers);
    RUN(short_buffers_and_strides);
    RUN(overlaps);
    magicsq_blocks_free(plan);
    return 0;
}
