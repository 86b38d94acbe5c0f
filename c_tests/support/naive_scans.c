#include "../ports/ports.h"
#include "guard.h"
#include "naive.h"

/* Legs of 1, 1, 2, 2, 3, 3... cells, turning right after each. */
static void walk_outward(int rows, int cols, int row, int col, int32_t *out) {
    static const int down[] = {0, 1, 0, -1}, right[] = {1, 0, -1, 0};
    for (int leg = 0, left = rows * cols; left > 0; leg++)
        for (int i = 0; i <= leg / 2; i++, row += down[leg % 4], col += right[leg % 4])
            if (row >= 0 && row < rows && col >= 0 && col < cols) {
                *out++ = row * cols + col;
                left--;
            }
}

/* A step that lowers the offset rounds its halves up. */
static int half(int n, int step) { return (n + (step < 0)) / 2; }
static int even_half(int n, int step) { return half(n, step) + (half(n, step) % 2 && n > 2); }

/* The offsets p + i * u + j * v, for i < w and j < h. Returns the end of what it wrote. */
static int32_t *walk_hilbert(int p, int u, int w, int v, int h, int32_t *out) {
    if (w <= 1 || h <= 1) {
        for (int i = 0; i < w * h; i++) *out++ = p + i * (h == 1 ? u : v);
        return out;
    }
    if (2 * w > 3 * h) {
        int m = even_half(w, u);
        return walk_hilbert(p + m * u, u, w - m, v, h, walk_hilbert(p, u, m, v, h, out));
    }
    int k = even_half(h, v), m = half(w, u);
    out = walk_hilbert(p + k * v, u, w, v, h - k, walk_hilbert(p, v, k, u, m, out));
    return walk_hilbert(p + (w - 1) * u + (k - 1) * v, -v, k, -u, w - m, out);
}

/* Counts through interleaved bits until every cell has come up. */
static void walk_morton(int rows, int cols, int32_t *out) {
    for (int key = 0, left = rows * cols; left > 0; key++) {
        int row = 0, col = 0;
        for (int bit = 0; bit < 15; bit++) {
            row |= (key >> (2 * bit + 1) & 1) << bit;
            col |= (key >> 2 * bit & 1) << bit;
        }
        if (row < rows && col < cols) *out++ = row * cols + col, left--;
    }
}

static void walk(uint32_t kind, int rows, int cols, int32_t *out) {
    int32_t *counting = GUARDED(int32_t, (size_t)rows *cols);
    for (int cell = 0; cell < rows * cols; cell++) counting[cell] = cell;
    if (kind == MAGICSQ_SCAN_CLOCKWISE) port_clockwise(rows, cols, counting, out);
    if (kind == MAGICSQ_SCAN_ZIGZAG) port_zigzag(rows, cols, counting, out);
    if (kind == MAGICSQ_SCAN_OUTWARD) walk_outward(rows, cols, (rows - 1) / 2, (cols - 1) / 2, out);
    if (kind == MAGICSQ_SCAN_HILBERT && cols >= rows) walk_hilbert(0, 1, cols, cols, rows, out);
    if (kind == MAGICSQ_SCAN_HILBERT && cols < rows) walk_hilbert(0, cols, rows, 1, cols, out);
    if (kind == MAGICSQ_SCAN_MORTON) walk_morton(rows, cols, out);
    if (kind == MAGICSQ_SCAN_RASTER)
        for (int cell = 0; cell < rows * cols; cell++) out[cell] = cell;
    if (kind == MAGICSQ_SCAN_DIAGONAL)
        for (int diagonal = 0; diagonal < rows + cols; diagonal++)
            for (int col = 0; col < cols && col <= diagonal; col++)
                if (diagonal - col < rows) *out++ = (diagonal - col) * cols + col;
    if (kind == MAGICSQ_SCAN_SNAKE)
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++)
                *out++ = row * cols + (row % 2 ? cols - 1 - col : col);
}

/* The pattern was built on cols x rows if the flags transpose. */
static uint32_t *oriented(uint32_t flags, int rows, int cols, const int32_t *pattern) {
    int steps = rows * cols;
    uint32_t *offsets = GUARDED(uint32_t, (size_t)steps);
    for (int step = 0; step < steps; step++) {
        int row = flags & MAGICSQ_TRANSPOSE ? pattern[step] % rows : pattern[step] / cols;
        int col = flags & MAGICSQ_TRANSPOSE ? pattern[step] / rows : pattern[step] % cols;
        if (flags & MAGICSQ_FLIP_ROWS) row = rows - 1 - row;
        if (flags & MAGICSQ_FLIP_COLS) col = cols - 1 - col;
        offsets[flags & MAGICSQ_REVERSE ? steps - 1 - step : step] = (uint32_t)(row * cols + col);
    }
    return offsets;
}

uint32_t *naive_scan(magicsq_scan scan, int rows, int cols) {
    int32_t *pattern = GUARDED(int32_t, (size_t)rows *cols);
    uint32_t kind = scan & ~flags_numbered(15);
    if (scan & MAGICSQ_TRANSPOSE)
        walk(kind, cols, rows, pattern);
    else
        walk(kind, rows, cols, pattern);
    return oriented(scan, rows, cols, pattern);
}

uint32_t *naive_outward(uint32_t flags, int rows, int cols, int row, int col) {
    int32_t *pattern = GUARDED(int32_t, (size_t)rows *cols);
    if (flags & MAGICSQ_FLIP_ROWS) row = rows - 1 - row;
    if (flags & MAGICSQ_FLIP_COLS) col = cols - 1 - col;
    if (flags & MAGICSQ_TRANSPOSE)
        walk_outward(cols, rows, col, row, pattern);
    else
        walk_outward(rows, cols, row, col, pattern);
    return oriented(flags, rows, cols, pattern);
}

/* A level at a time: the point's corner of the cube gives a digit, and the cube is then turned. */
uint64_t naive_key(magicsq_scan curve, uint32_t dims, uint32_t bits, const uint32_t *point) {
    uint32_t turned[16], corner[16];
    uint64_t key = 0;
    for (uint32_t axis = 0; axis < dims; axis++) turned[axis] = point[axis];
    while (bits-- > 0) {
        for (uint32_t axis = 0; axis < dims; axis++) corner[axis] = turned[axis] >> bits & 1;
        for (uint32_t axis = 0; axis < dims; axis++) {
            if (curve == MAGICSQ_SCAN_MORTON) {
                key = key << 1 | corner[dims - 1 - axis];
                continue;
            }
            uint32_t first = turned[0];
            key = key << 1 | (corner[axis] ^ (key & 1));
            turned[0] = corner[axis] ? ~first : turned[axis];
            if (!corner[axis]) turned[axis] = first;
        }
    }
    return key;
}
