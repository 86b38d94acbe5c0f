#include <stddef.h>
#include <stdlib.h>

#include "ports.h"

/* Steps up and right with wrapping, and down after every n values. */
static void walk_siamese(int n, int32_t *square, size_t stride) {
    int row = 0, col = n / 2;
    for (int32_t value = 1; value <= n * n; value++) {
        square[row * stride + col] = value;
        if (value % n == 0) {
            row++;
        } else {
            row = (row + n - 1) % n;
            col = (col + 1) % n;
        }
    }
}

void port_odd_square(int n, int32_t *square) { walk_siamese(n, square, n); }

static int is_on_block_diagonal(int row, int col) {
    return row % 4 == col % 4 || row % 4 + col % 4 == 3;
}

/* Counts along the rows, lifts out the diagonals of each 4x4 block, and puts them back reversed. */
void port_doubly_even_square(int n, int32_t *square) {
    int32_t *lifted = malloc((size_t)n * n / 2 * sizeof *lifted);
    size_t count = 0;
    if (n > 0 && !lifted) abort();
    for (int32_t cell = 0; cell < n * n; cell++) square[cell] = cell + 1;
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            if (is_on_block_diagonal(row, col)) lifted[count++] = square[row * n + col];
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++)
            if (is_on_block_diagonal(row, col)) square[row * n + col] = lifted[--count];
    free(lifted);
}

static void exchange(int32_t *upper, int32_t *lower, int first, int count) {
    for (int col = first; col < first + count; col++) {
        int32_t kept = upper[col];
        upper[col] = lower[col];
        lower[col] = kept;
    }
}

/* Four odd squares, with some columns exchanged between the upper and the lower half. */
void port_singly_even_square(int n, int32_t *square) {
    int half = n / 2, middle = half / 2, quarter = half * half;
    walk_siamese(half, square, n);
    for (int row = 0; row < half; row++) {
        int32_t *upper = square + row * n, *lower = upper + half * n;
        for (int col = 0; col < half; col++) {
            lower[half + col] = upper[col] + quarter;
            upper[half + col] = upper[col] + 2 * quarter;
            lower[col] = upper[col] + 3 * quarter;
        }
        exchange(upper, lower, row == middle ? middle : 0, middle);
        exchange(upper, lower, half + 2, middle - 1);
    }
}

void port_square(int n, int32_t *square) {
    if (n % 2 == 1)
        port_odd_square(n, square);
    else if (n % 4 == 0)
        port_doubly_even_square(n, square);
    else
        port_singly_even_square(n, square);
}

static int64_t line_sum(int n, const int32_t *first, ptrdiff_t step) {
    int64_t sum = 0;
    for (int i = 0; i < n; i++) sum += first[i * step];
    return sum;
}

int port_is_magic(int n, const int32_t *square) {
    int64_t sum = line_sum(n, square, 1);
    for (int i = 0; i < n; i++)
        if (line_sum(n, square + i * n, 1) != sum || line_sum(n, square + i, n) != sum) return 0;
    return n == 0 ||
           (line_sum(n, square, n + 1) == sum && line_sum(n, square + n - 1, n - 1) == sum);
}
