#include <stdlib.h>

#include "ports.h"

/* Goes straight on, and turns right at an edge or a visited cell. The original recursed once a
 * cell, which this leaves out so that it can check large matrices. */
void port_clockwise(int rows, int cols, const int32_t *matrix, int32_t *out) {
    char *visited = calloc((size_t)rows * cols + 1, 1);
    int row = 0, col = 0, down = 0, right = 1;
    if (!visited) abort();
    for (int step = 0; step < rows * cols; step++) {
        int next_row = row + down, next_col = col + right;
        out[step] = matrix[row * cols + col];
        visited[row * cols + col] = 1;
        if (next_row < 0 || next_row == rows || next_col < 0 || next_col == cols ||
            visited[next_row * cols + next_col]) {
            int was_down = down;
            down = right;
            right = -was_down;
        }
        row += down;
        col += right;
    }
    free(visited);
}

/* Cells with one row + col form a diagonal. Even ones run upward, and odd ones downward. */
void port_zigzag(int rows, int cols, const int32_t *matrix, int32_t *out) {
    for (int diagonal = 0; diagonal < rows + cols; diagonal++) {
        int top = diagonal < cols ? 0 : diagonal - cols + 1;
        int bottom = diagonal < rows ? diagonal : rows - 1;
        if (diagonal % 2 == 0)
            for (int row = bottom; row >= top; row--) *out++ = matrix[row * cols + diagonal - row];
        else
            for (int row = top; row <= bottom; row++) *out++ = matrix[row * cols + diagonal - row];
    }
}
