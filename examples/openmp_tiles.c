/* Threads fill the tiles of one large square side by side.
 *   cc -fopenmp openmp_tiles.c $(pkg-config --cflags --libs magicsq) */
#include <magicsq/magic.h>
#include <stdio.h>
#include <stdlib.h>

enum { N = 4000, TILE = 500 };

static int32_t square[N][N];

static void check(magicsq_status status) {
    if (status == MAGICSQ_OK) return;
    fprintf(stderr, "%s\n", magicsq_strerror(status));
    abort();
}

int main(void) {
#pragma omp parallel for collapse(2)
    for (size_t row = 0; row < N; row += TILE)
        for (size_t col = 0; col < N; col += TILE) {
            size_t bytes_left = sizeof square - (row * N + col) * sizeof(int32_t);
            check(magicsq_square_tile(MAGICSQ_METHOD_PANDIAGONAL, N, row, col, TILE, TILE,
                                      MAGICSQ_TYPE_I32, &square[row][col], bytes_left,
                                      sizeof square[0]));
        }

    uint32_t wanted = MAGICSQ_PROP_NORMAL | MAGICSQ_PROP_MOST_PERFECT, held;
    check(magicsq_classify(N, MAGICSQ_TYPE_I32, square, sizeof square, 0, wanted, &held, NULL));
    printf("order %d is normal and most-perfect: %s\n", N, held == wanted ? "yes" : "no");
    return 0;
}
