/* A magic square of order 4k. */
#include <magicsq/magic.h>
#include <stdio.h>

#ifndef N
#define N 12
#endif

static int a[N][N];

int main(void) {
    magicsq_status status = magicsq_square(N, &a[0][0], N * N);
    if (status != MAGICSQ_OK) {
        fprintf(stderr, "%s\n", magicsq_strerror(status));
        return 1;
    }
    for (int row = 0; row < N; row++) {
        for (int col = 0; col < N; col++) printf("%5d", a[row][col]);
        printf("\n");
    }
    return 0;
}
