/* The spiral queue's two maps and its runs of points, over the whole range of values. */
#include "ports/ports.h"
#include "support/check.h"
#include "support/guard.h"

static void compare_run(uint64_t first, size_t count) {
    int64_t *points = GUARDED(int64_t, 2 * count), x, y;
    uint64_t value;
    describe("%zu from %llu", count, (unsigned long long)first);
    CHECK_OK(magicsq_spiral_points(first, count, points, 2 * count));
    for (size_t i = 0; i < count; i++) {
        CHECK_OK(magicsq_spiral_point(first + i, &x, &y));
        CHECK(x == points[2 * i] && y == points[2 * i + 1] && port_spiral_value(x, y) == first + i);
        CHECK_OK(magicsq_spiral_value(x, y, &value));
        CHECK(value == first + i);
    }
    release_guarded();
}

static void short_and_long_runs(void) {
    for (size_t count = 0; count < 70; count++) compare_run(1 + random_below(100), count);
    compare_run(1, 70000);
}

/* The spiral turns at each square and halfway to the next, where a rounded root goes wrong. */
static void runs_round_corners(void) {
    for (int round = 0; round < 400; round++) {
        uint64_t root = 8 + (random_below(UINT32_MAX - 8) >> random_below(32));
        compare_run(root * root + random_below(2) * root - 20, 40);
    }
    compare_run((uint64_t)UINT32_MAX * UINT32_MAX - 20, 40);
    compare_run(UINT64_MAX - 99, 100);
}

int main(void) {
    RUN(short_and_long_runs);
    RUN(runs_round_corners);
    return 0;
}
