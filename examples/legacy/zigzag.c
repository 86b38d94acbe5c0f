/* A matrix, read along its diagonals in alternate directions. */
#include <magicsq/magic.h>
#include <stdio.h>

#ifndef ROWS
#define ROWS 4
#define COLS 4
#endif

static int matrix[ROWS][COLS], visited[ROWS * COLS];

int main(void) {
    for (int row = 0; row < ROWS; row++)
        for (int col = 0; col < COLS; col++) matrix[row][col] = row * COLS + col + 1;

    magicsq_status status =
        magicsq_zigzag(ROWS, COLS, &matrix[0][0], ROWS * COLS, 0, visited, ROWS * COLS);
    if (status != MAGICSQ_OK) {
        fprintf(stderr, "%s\n", magicsq_strerror(status));
        return 1;
    }
    for (int step = 0; step < ROWS * COLS; step++) printf("%d,", visited[step]);
    printf("\n");
    return 0;
}
