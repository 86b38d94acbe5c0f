/* The interface as it is promised for good. Lines may be added here, but never changed or removed:
 * if this file stops compiling, linking or passing, somebody's program does too. */
#include "support/check.h"

/* A pointer of the frozen type takes only a function of that type, and makes the linker find it. */
#define FUNCTION(result, name, ...) result (*frozen_##name)(__VA_ARGS__) = name

/* Compiles only if the two types are the same. */
#define SAME_TYPE(this_type, that_type) CHECK((this_type *)0 == (that_type *)0)

#define FIELD(record, type, name)                                      \
    CHECK(offsetof(record, name) == offsetof(frozen_##record, name) && \
          sizeof(&((record *)0)->name == (type *)0))

FUNCTION(const char *, magicsq_strerror, magicsq_status status);
FUNCTION(const char *, magicsq_version, void);
FUNCTION(const char *, magicsq_kernel, void);
FUNCTION(magicsq_status, magicsq_square, size_t n, int32_t *out, size_t len);
FUNCTION(magicsq_status, magicsq_square_tile, magicsq_method method, uint64_t n, uint64_t row,
         uint64_t col, size_t rows, size_t cols, magicsq_type type, void *out, size_t out_bytes,
         size_t stride_bytes);
FUNCTION(magicsq_status, magicsq_square_value, magicsq_method method, uint64_t n, uint64_t row,
         uint64_t col, uint64_t *value);
FUNCTION(magicsq_status, magicsq_square_cell, magicsq_method method, uint64_t n, uint64_t value,
         uint64_t *row, uint64_t *col);
FUNCTION(magicsq_status, magicsq_constant, uint64_t n, magicsq_sum *sum);
FUNCTION(magicsq_status, magicsq_is_magic, size_t n, const int32_t *cells, size_t len,
         int32_t *answer);
FUNCTION(magicsq_status, magicsq_classify, size_t n, magicsq_type type, const void *cells,
         size_t cells_bytes, size_t stride_bytes, uint32_t wanted, uint32_t *held,
         magicsq_report *report);
FUNCTION(magicsq_status, magicsq_standard_form, size_t n, magicsq_type type, const void *cells,
         size_t cells_bytes, size_t stride_bytes, void *out, size_t out_bytes,
         size_t out_stride_bytes);
FUNCTION(magicsq_status, magicsq_clockwise, size_t rows, size_t cols, const int32_t *matrix,
         size_t matrix_len, size_t stride, int32_t *out, size_t len);
FUNCTION(magicsq_status, magicsq_zigzag, size_t rows, size_t cols, const int32_t *matrix,
         size_t matrix_len, size_t stride, int32_t *out, size_t len);
FUNCTION(magicsq_status, magicsq_gather, magicsq_scan scan, size_t rows, size_t cols,
         size_t elem_size, const void *matrix, size_t matrix_bytes, size_t stride_bytes,
         void *sequence, size_t sequence_bytes);
FUNCTION(magicsq_status, magicsq_scatter, magicsq_scan scan, size_t rows, size_t cols,
         size_t elem_size, const void *sequence, size_t sequence_bytes, void *matrix,
         size_t matrix_bytes, size_t stride_bytes);
FUNCTION(magicsq_status, magicsq_scan_offsets, magicsq_scan scan, uint64_t rows, uint64_t cols,
         uint64_t first_step, size_t steps, magicsq_type type, void *out, size_t out_bytes);
FUNCTION(magicsq_status, magicsq_outward_offsets, uint32_t flags, uint64_t rows, uint64_t cols,
         uint64_t row, uint64_t col, uint64_t first_step, size_t steps, magicsq_type type,
         void *out, size_t out_bytes);
FUNCTION(magicsq_status, magicsq_scan_cell, magicsq_scan scan, uint64_t rows, uint64_t cols,
         uint64_t step, uint64_t *row, uint64_t *col);
FUNCTION(magicsq_status, magicsq_scan_step, magicsq_scan scan, uint64_t rows, uint64_t cols,
         uint64_t row, uint64_t col, uint64_t *step);
FUNCTION(magicsq_status, magicsq_blocks_new, size_t block_rows, size_t block_cols, size_t elem_size,
         const uint32_t *offsets, size_t len, magicsq_blocks **plan);
FUNCTION(magicsq_status, magicsq_blocks_gather, const magicsq_blocks *plan, size_t rows,
         size_t cols, const void *matrix, size_t matrix_bytes, size_t stride_bytes, void *sequence,
         size_t sequence_bytes);
FUNCTION(magicsq_status, magicsq_blocks_scatter, const magicsq_blocks *plan, size_t rows,
         size_t cols, const void *sequence, size_t sequence_bytes, void *matrix,
         size_t matrix_bytes, size_t stride_bytes);
FUNCTION(void, magicsq_blocks_free, magicsq_blocks *plan);
FUNCTION(magicsq_status, magicsq_square_values, magicsq_method method, uint64_t n,
         const uint64_t *cell_rows, const uint64_t *cell_cols, size_t count, uint64_t *values);
FUNCTION(magicsq_status, magicsq_square_cells, magicsq_method method, uint64_t n,
         const uint64_t *values, size_t count, uint64_t *cell_rows, uint64_t *cell_cols);
FUNCTION(magicsq_status, magicsq_scan_cells, magicsq_scan scan, uint64_t rows, uint64_t cols,
         const uint64_t *steps, size_t count, uint64_t *cell_rows, uint64_t *cell_cols);
FUNCTION(magicsq_status, magicsq_scan_steps, magicsq_scan scan, uint64_t rows, uint64_t cols,
         const uint64_t *cell_rows, const uint64_t *cell_cols, size_t count, uint64_t *steps);
FUNCTION(magicsq_status, magicsq_scan_step_matrix, magicsq_scan scan, size_t rows, size_t cols,
         magicsq_type type, void *out, size_t out_bytes, size_t stride_bytes);
FUNCTION(magicsq_status, magicsq_blocks_new_with, size_t block_rows, size_t block_cols,
         size_t elem_size, const uint32_t *offsets, size_t len, magicsq_scan order,
         magicsq_edge edge, uint32_t flags, magicsq_blocks **plan);
FUNCTION(magicsq_status, magicsq_blocks_length, const magicsq_blocks *plan, uint64_t rows,
         uint64_t cols, uint64_t *steps);
FUNCTION(magicsq_status, magicsq_blocks_offsets, const magicsq_blocks *plan, uint64_t rows,
         uint64_t cols, uint64_t first_step, size_t steps, magicsq_type type, void *out,
         size_t out_bytes);
FUNCTION(magicsq_status, magicsq_blocks_step_matrix, const magicsq_blocks *plan, size_t rows,
         size_t cols, magicsq_type type, void *out, size_t out_bytes, size_t stride_bytes);
FUNCTION(magicsq_status, magicsq_layout_offsets, size_t rows, size_t cols,
         const magicsq_panel *panels, size_t panel_count, const uint8_t *mask, size_t mask_len,
         uint32_t *offsets, size_t len, size_t *steps);
FUNCTION(magicsq_status, magicsq_volume_offsets, magicsq_scan scan, size_t layers, size_t rows,
         size_t cols, magicsq_type type, void *out, size_t out_bytes);
FUNCTION(magicsq_status, magicsq_keys, magicsq_scan curve, uint32_t dims, uint32_t bits,
         const uint32_t *points, size_t count, uint64_t *keys);
FUNCTION(magicsq_status, magicsq_key_points, magicsq_scan curve, uint32_t dims, uint32_t bits,
         const uint64_t *keys, size_t count, uint32_t *points);
FUNCTION(magicsq_status, magicsq_key_ranges, magicsq_scan curve, uint32_t dims, uint32_t bits,
         const uint32_t *low, const uint32_t *high, uint64_t *ranges, size_t max_ranges,
         size_t *found);
FUNCTION(magicsq_status, magicsq_spiral_values_of, const int64_t *xs, const int64_t *ys,
         size_t count, uint64_t *values);
FUNCTION(magicsq_status, magicsq_spiral_points_of, const uint64_t *values, size_t count,
         int64_t *xs, int64_t *ys);
FUNCTION(magicsq_status, magicsq_spiral_queue, size_t layers, int32_t *out, size_t len);
FUNCTION(magicsq_status, magicsq_spiral_value, int64_t x, int64_t y, uint64_t *value);
FUNCTION(magicsq_status, magicsq_spiral_point, uint64_t value, int64_t *x, int64_t *y);
FUNCTION(magicsq_status, magicsq_spiral_points, uint64_t first_value, size_t count, int64_t *out,
         size_t len);
FUNCTION(magicsq_status, magicsq_next_permutation, int32_t *items, size_t len, int32_t *advanced);
FUNCTION(magicsq_status, magicsq_permutation_rank, magicsq_ordering ordering,
         const int32_t *positions, size_t len, uint64_t *rank);
FUNCTION(magicsq_status, magicsq_permutation_unrank, magicsq_ordering ordering, uint64_t rank,
         int32_t *positions, size_t len);
FUNCTION(magicsq_status, magicsq_permutations, magicsq_ordering ordering, const int32_t *items,
         size_t n, uint64_t first_rank, size_t count, int32_t *out, size_t len);
FUNCTION(magicsq_status, magicsq_first_magic_3x3, magicsq_ordering ordering, const int32_t *numbers,
         size_t numbers_len, int32_t *out, size_t len, uint64_t *rank, int32_t *found);
FUNCTION(magicsq_status, magicsq_search_new, size_t n, const int64_t *cells, const uint8_t *given,
         size_t len, magicsq_search **search);
FUNCTION(void, magicsq_search_free, magicsq_search *search);
FUNCTION(magicsq_status, magicsq_search_set_numbers, magicsq_search *search, const int64_t *numbers,
         size_t len);
FUNCTION(magicsq_status, magicsq_search_set_unlisted, magicsq_search *search, uint32_t unlisted);
FUNCTION(magicsq_status, magicsq_search_set_sum, magicsq_search *search, int64_t sum);
FUNCTION(magicsq_status, magicsq_search_set_properties, magicsq_search *search,
         uint32_t properties);
FUNCTION(magicsq_status, magicsq_search_set_seed, magicsq_search *search, uint64_t seed);
FUNCTION(magicsq_status, magicsq_search_set_up_to_symmetry, magicsq_search *search,
         int32_t up_to_symmetry);
FUNCTION(magicsq_status, magicsq_search_set_shard, magicsq_search *search, uint64_t shard,
         uint64_t shards);
FUNCTION(magicsq_status, magicsq_search_set_threads, magicsq_search *search, size_t threads);
FUNCTION(magicsq_status, magicsq_search_set_puzzle_givens, magicsq_search *search, size_t givens);
FUNCTION(magicsq_status, magicsq_search_set_difficulty, magicsq_search *search,
         uint32_t difficulty);
FUNCTION(magicsq_status, magicsq_search_solve, magicsq_search *search, int64_t *out, size_t len,
         size_t *found, int32_t *done);
FUNCTION(magicsq_status, magicsq_search_next, magicsq_search *search, int64_t *out, size_t len,
         size_t *found, int32_t *done);
FUNCTION(magicsq_status, magicsq_search_count, magicsq_search *search, uint64_t *count,
         int32_t *done);
FUNCTION(magicsq_status, magicsq_search_sample, magicsq_search *search, int64_t *out, size_t len,
         size_t *found, int32_t *done);
FUNCTION(magicsq_status, magicsq_search_estimate, magicsq_search *search, double target_error,
         double *log10_count, double *relative_error, int32_t *done);
FUNCTION(magicsq_status, magicsq_search_puzzle, magicsq_search *search, int64_t *cells,
         uint8_t *given, size_t len, size_t *found, int32_t *done);
FUNCTION(magicsq_status, magicsq_search_denominator, const magicsq_search *search,
         int64_t *denominator);
FUNCTION(magicsq_status, magicsq_search_is_one_of_many, const magicsq_search *search,
         int32_t *result);
FUNCTION(magicsq_status, magicsq_search_progress, const magicsq_search *search, double *fraction);
FUNCTION(magicsq_status, magicsq_search_reason, magicsq_search *search, const char **text);

typedef struct {
    uint64_t low;
    int64_t high;
} frozen_magicsq_sum;

typedef struct {
    size_t size;
    frozen_magicsq_sum line_sum;
    uint32_t line_fault;
    uint32_t value_fault;
    uint64_t line_index;
    frozen_magicsq_sum faulty_sum;
    frozen_magicsq_sum value;
    uint64_t value_row;
    uint64_t value_col;
} frozen_magicsq_report;

typedef struct {
    uint32_t row, col, rows, cols, scan;
} frozen_magicsq_panel;

static void types(void) {
    SAME_TYPE(magicsq_status, int32_t);
    SAME_TYPE(magicsq_method, uint32_t);
    SAME_TYPE(magicsq_type, uint32_t);
    SAME_TYPE(magicsq_scan, uint32_t);
    SAME_TYPE(magicsq_edge, uint32_t);
    SAME_TYPE(magicsq_ordering, uint32_t);
    SAME_TYPE(magicsq_unlisted, uint32_t);
    SAME_TYPE(magicsq_difficulty, uint32_t);

    CHECK(sizeof(magicsq_sum) == sizeof(frozen_magicsq_sum));
    FIELD(magicsq_sum, uint64_t, low);
    FIELD(magicsq_sum, int64_t, high);

    CHECK(sizeof(magicsq_report) == sizeof(frozen_magicsq_report));
    FIELD(magicsq_report, size_t, size);
    FIELD(magicsq_report, magicsq_sum, line_sum);
    FIELD(magicsq_report, uint32_t, line_fault);
    FIELD(magicsq_report, uint32_t, value_fault);
    FIELD(magicsq_report, uint64_t, line_index);
    FIELD(magicsq_report, magicsq_sum, faulty_sum);
    FIELD(magicsq_report, magicsq_sum, value);
    FIELD(magicsq_report, uint64_t, value_row);
    FIELD(magicsq_report, uint64_t, value_col);

    CHECK(sizeof(magicsq_panel) == sizeof(frozen_magicsq_panel));
    FIELD(magicsq_panel, uint32_t, row);
    FIELD(magicsq_panel, uint32_t, col);
    FIELD(magicsq_panel, uint32_t, rows);
    FIELD(magicsq_panel, uint32_t, cols);
    FIELD(magicsq_panel, uint32_t, scan);
}

static void constants(void) {
    CHECK(MAGICSQ_OK == 0);
    CHECK(MAGICSQ_TRANSPOSE == 256);
    CHECK(MAGICSQ_FLIP_ROWS == 512);
    CHECK(MAGICSQ_FLIP_COLS == 1024);
    CHECK(MAGICSQ_REVERSE == 2048);

    CHECK(MAGICSQ_METHOD_CLASSIC == 1);
    CHECK(MAGICSQ_METHOD_MATLAB == 2);
    CHECK(MAGICSQ_METHOD_LUX == 3);
    CHECK(MAGICSQ_METHOD_PANDIAGONAL == 4);
    CHECK(MAGICSQ_METHOD_BORDERED == 5);

    CHECK(MAGICSQ_SCAN_CLOCKWISE == 17);
    CHECK(MAGICSQ_SCAN_ZIGZAG == 18);
    CHECK(MAGICSQ_SCAN_DIAGONAL == 19);
    CHECK(MAGICSQ_SCAN_SNAKE == 20);
    CHECK(MAGICSQ_SCAN_OUTWARD == 21);
    CHECK(MAGICSQ_SCAN_RASTER == 22);
    CHECK(MAGICSQ_SCAN_HILBERT == 23);
    CHECK(MAGICSQ_SCAN_MORTON == 24);

    CHECK(MAGICSQ_EDGE_REFUSE == 65);
    CHECK(MAGICSQ_EDGE_REPEAT == 66);
    CHECK(MAGICSQ_EDGE_ZERO == 67);
    CHECK(MAGICSQ_EDGE_SKIP == 68);
    CHECK(MAGICSQ_PARTIAL == 4096);
    CHECK(MAGICSQ_GAP == 4294967295);

    CHECK(MAGICSQ_TYPE_I8 == 33);
    CHECK(MAGICSQ_TYPE_U8 == 34);
    CHECK(MAGICSQ_TYPE_I16 == 35);
    CHECK(MAGICSQ_TYPE_U16 == 36);
    CHECK(MAGICSQ_TYPE_I32 == 37);
    CHECK(MAGICSQ_TYPE_U32 == 38);
    CHECK(MAGICSQ_TYPE_I64 == 39);
    CHECK(MAGICSQ_TYPE_U64 == 40);
    CHECK(MAGICSQ_TYPE_F32 == 41);
    CHECK(MAGICSQ_TYPE_F64 == 42);

    CHECK(MAGICSQ_ORDERING_LEXICOGRAPHIC == 49);
    CHECK(MAGICSQ_ORDERING_INSERTION == 50);

    CHECK(MAGICSQ_PROP_SEMIMAGIC == 1);
    CHECK(MAGICSQ_PROP_MAGIC == 2);
    CHECK(MAGICSQ_PROP_DISTINCT == 4);
    CHECK(MAGICSQ_PROP_NORMAL == 8);
    CHECK(MAGICSQ_PROP_PANDIAGONAL == 16);
    CHECK(MAGICSQ_PROP_ASSOCIATIVE == 32);
    CHECK(MAGICSQ_PROP_MOST_PERFECT == 64);
    CHECK(MAGICSQ_PROP_BORDERED == 128);
    CHECK(MAGICSQ_PROP_BIMAGIC == 256);
    CHECK(MAGICSQ_PROP_TRIMAGIC == 512);
    CHECK(MAGICSQ_PROP_MULTIPLICATIVE == 1024);
    CHECK(MAGICSQ_PROP_FRANKLIN == 2048);

    CHECK(MAGICSQ_FAULT_NONE == 0);
    CHECK(MAGICSQ_FAULT_ROW == 1);
    CHECK(MAGICSQ_FAULT_COLUMN == 2);
    CHECK(MAGICSQ_FAULT_DIAGONAL == 3);
    CHECK(MAGICSQ_FAULT_ANTIDIAGONAL == 4);
    CHECK(MAGICSQ_FAULT_REPEATED == 5);
    CHECK(MAGICSQ_FAULT_OUT_OF_RANGE == 6);
    CHECK(MAGICSQ_FAULT_HALF_ROW == 7);
    CHECK(MAGICSQ_FAULT_HALF_COLUMN == 8);
    CHECK(MAGICSQ_FAULT_BENT_DIAGONAL == 9);
    CHECK(MAGICSQ_FAULT_BLOCK == 10);

    CHECK(MAGICSQ_SEARCH_MAX_ORDER == 2000);
    CHECK(MAGICSQ_SEARCH_MAX_NUMBERS == 4194304);
    CHECK(MAGICSQ_SEARCH_MAX_NUMBER == 1000000000000000);
    CHECK(MAGICSQ_SEARCH_MAX_UNLISTED_ORDER == 100);
    CHECK(MAGICSQ_UNLISTED_ANY == 1);
    CHECK(MAGICSQ_UNLISTED_POSITIVE == 2);

    CHECK(MAGICSQ_ERR_NULL == 1);
    CHECK(MAGICSQ_ERR_MISALIGNED == 2);
    CHECK(MAGICSQ_ERR_SHORT_BUFFER == 3);
    CHECK(MAGICSQ_ERR_SHORT_STRIDE == 4);
    CHECK(MAGICSQ_ERR_OVERLAP == 5);
    CHECK(MAGICSQ_ERR_OVERFLOW == 6);
    CHECK(MAGICSQ_ERR_UNKNOWN_KIND == 7);
    CHECK(MAGICSQ_ERR_UNKNOWN_FLAG == 8);
    CHECK(MAGICSQ_ERR_ORDER == 9);
    CHECK(MAGICSQ_ERR_TYPE_TOO_SMALL == 10);
    CHECK(MAGICSQ_ERR_VALUE_RANGE == 11);
    CHECK(MAGICSQ_ERR_RANK_RANGE == 12);
    CHECK(MAGICSQ_ERR_TILE_RANGE == 13);
    CHECK(MAGICSQ_ERR_CELL_RANGE == 14);
    CHECK(MAGICSQ_ERR_STEP_RANGE == 15);
    CHECK(MAGICSQ_ERR_NOT_INTEGER == 16);
    CHECK(MAGICSQ_ERR_ELEMENT_SIZE == 17);
    CHECK(MAGICSQ_ERR_BLOCK_SHAPE == 18);
    CHECK(MAGICSQ_ERR_NOT_PERMUTATION == 19);
    CHECK(MAGICSQ_ERR_SHAPE == 20);
    CHECK(MAGICSQ_ERR_STRUCT_SIZE == 21);
    CHECK(MAGICSQ_ERR_NO_MEMORY == 22);
    CHECK(MAGICSQ_ERR_INTERNAL == 23);
    CHECK(MAGICSQ_ERR_PANEL_RANGE == 24);
    CHECK(MAGICSQ_ERR_PANEL_OVERLAP == 25);
    CHECK(MAGICSQ_ERR_MASK_SIZE == 26);
    CHECK(MAGICSQ_ERR_KEY_SIZE == 27);
    CHECK(MAGICSQ_ERR_POINT_RANGE == 28);
    CHECK(MAGICSQ_ERR_KEY_RANGE == 29);
    CHECK(MAGICSQ_ERR_BOX_ORDER == 30);
    CHECK(MAGICSQ_ERR_SEARCH_ORDER == 40);
    CHECK(MAGICSQ_ERR_NUMBER_RANGE == 41);
    CHECK(MAGICSQ_ERR_TOO_FEW_NUMBERS == 42);
    CHECK(MAGICSQ_ERR_TOO_MANY_NUMBERS == 43);
    CHECK(MAGICSQ_ERR_NO_SUM == 44);
    CHECK(MAGICSQ_ERR_SHARD_RANGE == 45);
    CHECK(MAGICSQ_ERR_PUZZLE_ORDER == 46);
    CHECK(MAGICSQ_ERR_PUZZLE_GIVENS == 47);
    CHECK(MAGICSQ_ERR_OTHER_JOB == 48);
    CHECK(MAGICSQ_ERR_UNLISTED_ORDER == 49);
    CHECK(MAGICSQ_ERR_ENDLESS == 50);
    CHECK(MAGICSQ_ERR_OPEN_SUM == 51);
    CHECK(MAGICSQ_ERR_UNLISTED_PUZZLE == 52);
    CHECK(MAGICSQ_ERR_TOO_MANY_BLANKS == 53);
    CHECK(MAGICSQ_ERR_PUZZLE_PROPERTY == 54);
    CHECK(MAGICSQ_ERR_SAMPLE_NUMBERS == 57);
    CHECK(MAGICSQ_ERR_SAMPLE_KIND == 58);
    CHECK(MAGICSQ_ERR_TARGET_ERROR == 59);
    CHECK(MAGICSQ_ERR_DIFFICULTY_ORDER == 60);
    CHECK(MAGICSQ_ERR_PUZZLE_DIFFICULTY == 61);
    CHECK(MAGICSQ_ERR_WORKING_SIZE == 62);
    CHECK(MAGICSQ_DIFFICULTY_NONE == 0);
    CHECK(MAGICSQ_DIFFICULTY_EASY == 1);
    CHECK(MAGICSQ_DIFFICULTY_MEDIUM == 2);
    CHECK(MAGICSQ_DIFFICULTY_HARD == 3);
}

int main(void) {
    RUN(types);
    RUN(constants);
    return 0;
}
