/* N layers of the spiral queue, a point at a time. magicsq_spiral_queue fills a whole grid. */
#include <magicsq/magic.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef N
#define N 4
#endif

static unsigned long long spiral_queue(int x, int y) {
    uint64_t value;
    magicsq_status status = magicsq_spiral_value(x, y, &value);
    if (status != MAGICSQ_OK) {
        fprintf(stderr, "%s\n", magicsq_strerror(status));
        exit(1);
    }
    return value;
}

int main(void) {
    for (int y = -N; y <= N; y++) {
        for (int x = -N; x <= N; x++) printf("%llu  ", spiral_queue(x, y));
        printf("\n");
    }
    return 0;
}
