/* What people write without the library. Every size and table arrives at run time. */
#include <stddef.h>
#include <stdint.h>

/* The legacy walk: up and to the right, or down after every n numbers. */
static void walk_siamese(int n, int stride, int32_t *out) {
    int row = 0, col = n / 2;
    out[col] = 1;
    for (int placed = 1; placed < n * n; placed++) {
        if (placed % n == 0) {
            row++;
        } else {
            row = (row - 1 + n) % n;
            col = (col + 1) % n;
        }
        out[row * stride + col] = placed + 1;
    }
}

static int is_on_block_diagonal(int row, int col) {
    return row % 4 == col % 4 || row % 4 + col % 4 == 3;
}

/* The legacy three passes: count, lift the diagonals out, and put them back in reverse. */
static void doubly_even(int n, int32_t *out, int32_t *lifted) {
    int count = 0;
    for (int cell = 0; cell < n * n; cell++) out[cell] = cell + 1;
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            if (is_on_block_diagonal(row, col)) lifted[count++] = out[row * n + col];
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            if (is_on_block_diagonal(row, col)) out[row * n + col] = lifted[--count];
}

static void swap_halves(int32_t *upper, int distance, int count) {
    for (int col = 0; col < count; col++) {
        int32_t kept = upper[col];
        upper[col] = upper[col + distance];
        upper[col + distance] = kept;
    }
}

static void singly_even(int n, int32_t *out) {
    int half = n / 2, m = n / 4, area = half * half, below = half * n;
    walk_siamese(half, n, out);
    for (int row = 0; row < half; row++)
        for (int col = 0; col < half; col++) {
            int32_t *cell = out + row * n + col;
            cell[below + half] = *cell + area;
            cell[half] = *cell + 2 * area;
            cell[below] = *cell + 3 * area;
        }
    for (int row = 0; row < half; row++) swap_halves(out + row * n + (row == m ? m : 0), below, m);
    for (int row = 0; row < half; row++) swap_halves(out + row * n + half + 2, below, m - 1);
}

void peer_square(int n, int32_t *out, int32_t *scratch) {
    if (n % 2 == 1) walk_siamese(n, n, out);
    else if (n % 4 == 0) doubly_even(n, out, scratch);
    else singly_even(n, out);
}

/* Line by line, and it stops at the first that differs. */
int peer_is_magic(int n, const int32_t *cells) {
    int64_t diagonal = 0, antidiagonal = 0;
    for (int i = 0; i < n; i++) {
        diagonal += cells[i * n + i];
        antidiagonal += cells[i * n + n - 1 - i];
    }
    if (diagonal != antidiagonal) return 0;
    for (int line = 0; line < n; line++) {
        int64_t row = 0, column = 0;
        for (int i = 0; i < n; i++) {
            row += cells[line * n + i];
            column += cells[i * n + line];
        }
        if (row != diagonal || column != diagonal) return 0;
    }
    return 1;
}

int64_t peer_sum(const int32_t *cells, size_t len) {
    int64_t sum = 0;
    for (size_t i = 0; i < len; i++) sum += cells[i];
    return sum;
}

/* The table holds offsets from a block's corner, with the matrix's stride already in them. */
#define TABLE_LOOP(name, move)                                                               \
    void name(const uint32_t *restrict table, size_t side, size_t rows, size_t cols,         \
              int16_t *restrict matrix, int16_t *restrict sequence) {                        \
        for (size_t top = 0; top < rows; top += side)                                        \
            for (size_t left = 0; left < cols; left += side, sequence += side * side) {      \
                int16_t *block = matrix + top * cols + left;                                 \
                for (size_t i = 0; i < side * side; i++) move;                               \
            }                                                                                \
    }
TABLE_LOOP(peer_blocks_gather, sequence[i] = block[table[i]])
TABLE_LOOP(peer_blocks_scatter, block[table[i]] = sequence[i])

enum { CLOCKWISE, ZIGZAG, DIAGONAL, SNAKE, OUTWARD };

static long min(long a, long b) { return a < b ? a : b; }
static long max(long a, long b) { return a > b ? a : b; }

/* Plain iterative scans. VISIT(row, col) moves one cell. */
#define SCAN_LOOPS(VISIT)                                                                    \
    if (kind == CLOCKWISE) {                                                                 \
        for (long t = 0, b = rows - 1, l = 0, r = cols - 1; t <= b && l <= r;                \
             t++, b--, l++, r--) {                                                           \
            for (long x = l; x <= r; x++) VISIT(t, x);                                       \
            for (long y = t + 1; y <= b; y++) VISIT(y, r);                                   \
            if (t == b || l == r) break;                                                     \
            for (long x = r - 1; x >= l; x--) VISIT(b, x);                                   \
            for (long y = b - 1; y > t; y--) VISIT(y, l);                                    \
        }                                                                                    \
    } else if (kind == SNAKE) {                                                              \
        for (long y = 0; y < rows; y++) {                                                    \
            if (y % 2 == 0) for (long x = 0; x < cols; x++) VISIT(y, x);                     \
            else for (long x = cols - 1; x >= 0; x--) VISIT(y, x);                           \
        }                                                                                    \
    } else if (kind == OUTWARD) {                                                            \
        long y0 = (rows - 1) / 2, x0 = (cols - 1) / 2;                                       \
        VISIT(y0, x0);                                                                       \
        for (long k = 1; k <= max(rows, cols) / 2; k++) {                                    \
            long t = y0 - k, b = y0 + k, l = x0 - k, r = x0 + k;                             \
            long y_last = min(b - 1, rows - 1), x_last = min(r, cols - 1);                   \
            if (r < cols) for (long y = max(t + 1, 0); y <= y_last; y++) VISIT(y, r);        \
            if (b < rows) for (long x = x_last; x >= max(l, 0); x--) VISIT(b, x);            \
            if (l >= 0) for (long y = y_last; y >= max(t + 1, 0); y--) VISIT(y, l);          \
            if (t >= 0) for (long x = max(l, 0); x <= x_last; x++) VISIT(t, x);              \
        }                                                                                    \
    } else {                                                                                 \
        for (long d = 0; d < rows + cols - 1; d++) {                                         \
            long t = max(d - cols + 1, 0), b = min(d, rows - 1);                             \
            if (kind == ZIGZAG && d % 2 == 1) for (long y = t; y <= b; y++) VISIT(y, d - y); \
            else for (long y = b; y >= t; y--) VISIT(y, d - y);                              \
        }                                                                                    \
    }

#define GATHER(row, col) *sequence++ = matrix[(row) * cols + (col)]
#define SCATTER(row, col) matrix[(row) * cols + (col)] = *sequence++

/* The two legacy scans on their own, with no choice to make before they start. */
#define LEGACY_SCAN(name, which)                                                             \
    void name(long rows, long cols, const int32_t *restrict matrix,                          \
              int32_t *restrict sequence) {                                                  \
        const int kind = which;                                                              \
        SCAN_LOOPS(GATHER)                                                                   \
    }
LEGACY_SCAN(peer_clockwise, CLOCKWISE)
LEGACY_SCAN(peer_zigzag, ZIGZAG)

/* The loop knows its element's type, as a caller's own would. */
#define SCAN(size, type)                                                                     \
    static void scan_##size(int kind, int is_gather, long rows, long cols,                   \
                            type *restrict matrix, type *restrict sequence) {                \
        if (is_gather) { SCAN_LOOPS(GATHER) } else { SCAN_LOOPS(SCATTER) }                   \
    }
#define STRUCT_SCAN(size)                                                                    \
    typedef struct { uint8_t bytes[size]; } cell_##size;                                     \
    SCAN(size, cell_##size)
SCAN(1, uint8_t)
SCAN(2, uint16_t)
SCAN(4, uint32_t)
SCAN(8, uint64_t)
STRUCT_SCAN(3)
STRUCT_SCAN(6)
STRUCT_SCAN(12)
STRUCT_SCAN(16)
STRUCT_SCAN(24)
STRUCT_SCAN(40)

void peer_scan(int kind, int is_gather, size_t size, long rows, long cols, void *matrix,
               void *sequence) {
#define CASE(size) case size: scan_##size(kind, is_gather, rows, cols, matrix, sequence); break;
    switch (size) {
        CASE(1) CASE(2) CASE(3) CASE(4) CASE(6) CASE(8) CASE(12) CASE(16) CASE(24) CASE(40)
    }
}
