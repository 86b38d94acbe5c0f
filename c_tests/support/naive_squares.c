#include <stdlib.h>
#include <string.h>

#include "naive.h"

#define AT(row, col) cells[(row) % n * n + (col) % n]

uint32_t flags_numbered(uint64_t bits) {
    return (bits & 1 ? MAGICSQ_TRANSPOSE : 0) | (bits & 2 ? MAGICSQ_FLIP_ROWS : 0) |
           (bits & 4 ? MAGICSQ_FLIP_COLS : 0) | (bits & 8 ? MAGICSQ_REVERSE : 0);
}

void naive_orient(uint32_t flags, size_t n, const wide *cells, wide *out) {
    for (size_t cell = 0; cell < n * n; cell++) {
        size_t row = flags & MAGICSQ_TRANSPOSE ? cell % n : cell / n;
        size_t col = flags & MAGICSQ_TRANSPOSE ? cell / n : cell % n;
        if (flags & MAGICSQ_FLIP_ROWS) row = n - 1 - row;
        if (flags & MAGICSQ_FLIP_COLS) col = n - 1 - col;
        out[row * n + col] = cells[cell];
    }
}

wide naive_line_sum(size_t n, const wide *cells, uint32_t kind, size_t index) {
    wide sum = 0;
    for (size_t i = 0; i < n; i++) {
        if (kind == MAGICSQ_FAULT_ROW) sum += AT(index, i);
        if (kind == MAGICSQ_FAULT_COLUMN) sum += AT(i, index);
        if (kind == MAGICSQ_FAULT_DIAGONAL) sum += AT(i, index + i);
        if (kind == MAGICSQ_FAULT_ANTIDIAGONAL) sum += AT(i, index + n - 1 - i);
    }
    return sum;
}

/* Whether the first `count` lines of two kinds have the top row's sum. */
static int lines_agree(size_t n, const wide *cells, uint32_t kind, uint32_t other, size_t count) {
    wide sum = naive_line_sum(n, cells, MAGICSQ_FAULT_ROW, 0);
    for (size_t i = 0; i < count; i++)
        if (naive_line_sum(n, cells, kind, i) != sum || naive_line_sum(n, cells, other, i) != sum)
            return 0;
    return 1;
}

static int is_semimagic(size_t n, const wide *cells) {
    return lines_agree(n, cells, MAGICSQ_FAULT_ROW, MAGICSQ_FAULT_COLUMN, n);
}

static int diagonals_agree(size_t n, const wide *cells, size_t count) {
    return lines_agree(n, cells, MAGICSQ_FAULT_DIAGONAL, MAGICSQ_FAULT_ANTIDIAGONAL, count);
}

static int is_associative(size_t n, const wide *cells) {
    for (size_t cell = 0; cell < n * n; cell++)
        if (cells[cell] + cells[n * n - 1 - cell] != cells[0] + cells[n * n - 1]) return 0;
    return 1;
}

static int is_most_perfect(size_t n, const wide *cells) {
    for (size_t row = 0; row < n; row++)
        for (size_t col = 0; col < n; col++) {
            wide first = AT(0, 0) + AT(0, 1) + AT(1, 0) + AT(1, 1);
            wide block = AT(row, col) + AT(row, col + 1) + AT(row + 1, col) + AT(row + 1, col + 1);
            if (block != first || 2 * (AT(row, col) + AT(row + n / 2, col + n / 2)) != first)
                return 0;
        }
    return n % 4 == 0;
}

/* Each of these two may overwrite the cells. */
static int is_bordered(size_t n, wide *cells) {
    if (!is_semimagic(n, cells) || !diagonals_agree(n, cells, 1)) return 0;
    if (n < 5) return 1;
    for (size_t row = 0; row < n - 2; row++)
        memmove(cells + row * (n - 2), &AT(row + 1, 1), (n - 2) * sizeof *cells);
    return is_bordered(n - 2, cells);
}

static int ascending(const void *left, const void *right) {
    wide difference = *(const wide *)left - *(const wide *)right;
    return (difference > 0) - (difference < 0);
}

static uint32_t value_properties(size_t count, wide *cells) {
    uint32_t held = MAGICSQ_PROP_DISTINCT | MAGICSQ_PROP_NORMAL;
    qsort(cells, count, sizeof *cells, ascending);
    for (size_t i = 0; i < count; i++) {
        if (cells[i] != (wide)i + 1) held &= ~(uint32_t)MAGICSQ_PROP_NORMAL;
        if (i > 0 && cells[i] == cells[i - 1]) return 0;
    }
    return held;
}

uint32_t naive_properties(size_t n, const wide *cells) {
    size_t bytes = n * n * sizeof *cells;
    wide *scratch = malloc(bytes + 1);
    CHECK(scratch);
    uint32_t held = value_properties(n * n, memcpy(scratch, cells, bytes));
    if (is_semimagic(n, cells)) held |= MAGICSQ_PROP_SEMIMAGIC;
    if (is_semimagic(n, cells) && diagonals_agree(n, cells, 1)) {
        held |= MAGICSQ_PROP_MAGIC;
        if (diagonals_agree(n, cells, n)) held |= MAGICSQ_PROP_PANDIAGONAL;
        if (is_associative(n, cells)) held |= MAGICSQ_PROP_ASSOCIATIVE;
        if (is_most_perfect(n, cells)) held |= MAGICSQ_PROP_MOST_PERFECT;
        if (is_bordered(n, memcpy(scratch, cells, bytes))) held |= MAGICSQ_PROP_BORDERED;
    }
    free(scratch);
    return held;
}
