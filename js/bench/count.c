/* Prints the best time, in milliseconds, that the C library takes to count order 4 on one thread. */
#define _POSIX_C_SOURCE 199309L
#include <magicsq/magic.h>
#include <stdio.h>
#include <time.h>

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

int main(void) {
    double best = 1e9;
    for (int run = 0; run < 50; run++) {
        struct magicsq_search *search;
        uint64_t count = 0;
        int32_t done = 0;
        double start = now();
        if (magicsq_search_new(4, NULL, NULL, 0, &search) != MAGICSQ_OK) return 1;
        if (magicsq_search_set_threads(search, 1) != MAGICSQ_OK) return 1;
        while (!done)
            if (magicsq_search_count(search, &count, &done) != MAGICSQ_OK) return 1;
        magicsq_search_free(search);
        double time = now() - start;
        if (count != 7040) return 1;
        if (time < best) best = time;
    }
    printf("%f\n", best);
    return 0;
}
