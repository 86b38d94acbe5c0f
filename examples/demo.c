/* Writes a magic square, tests it, and reads it back along a zigzag. `make demo` runs this. */
#include <magicsq/magic.h>
#include <stdio.h>

enum { N = 5, CELLS = N * N };

int main(void) {
    int32_t square[CELLS], zigzag[CELLS], is_magic;
    magicsq_status status = magicsq_square(N, square, CELLS);
    if (status == MAGICSQ_OK) status = magicsq_is_magic(N, square, CELLS, &is_magic);
    if (status == MAGICSQ_OK) status = magicsq_zigzag(N, N, square, CELLS, 0, zigzag, CELLS);
    if (status != MAGICSQ_OK) {
        fprintf(stderr, "%s\n", magicsq_strerror(status));
        return 1;
    }

    for (int cell = 0; cell < CELLS; cell++)
        printf("%3d%s", square[cell], cell % N == N - 1 ? "\n" : "");
    printf("magic: %s\nzigzag:", is_magic ? "yes" : "no");
    for (int step = 0; step < CELLS; step++) printf(" %d", zigzag[step]);
    printf("\n");
    return 0;
}
