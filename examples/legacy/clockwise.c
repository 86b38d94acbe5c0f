/* The corner of a larger array, read clockwise from the outside in. */
#include <magicsq/magic.h>
#include <stdio.h>

#ifndef ROWS
#define ROWS 4
#define COLS 4
#endif
#define SIDE 1000

static int array[SIDE][SIDE], visited[ROWS * COLS];

int main(void) {
    for (int row = 0; row < ROWS; row++)
        for (int col = 0; col < COLS; col++) array[row][col] = row * COLS + col + 1;

    magicsq_status status =
        magicsq_clockwise(ROWS, COLS, &array[0][0], SIDE * SIDE, SIDE, visited, ROWS * COLS);
    if (status != MAGICSQ_OK) {
        fprintf(stderr, "%s\n", magicsq_strerror(status));
        return 1;
    }
    for (int step = 0; step < ROWS * COLS; step++) printf("%d ", visited[step]);
    printf("\n");
    return 0;
}
