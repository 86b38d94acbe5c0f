#include <stdlib.h>

#include "ports.h"

/* Counts on from the layers inside. North goes first, as it owns the layer's last corner. */
uint64_t port_spiral_value(int64_t x, int64_t y) {
    int64_t layer = llabs(x) > llabs(y) ? llabs(x) : llabs(y);
    uint64_t inside = (uint64_t)(2 * layer - 1) * (uint64_t)(2 * layer - 1);
    if (y == -layer) return inside + (uint64_t)(7 * layer + x);
    if (y == layer) return inside + (uint64_t)(3 * layer - x);
    if (x == -layer) return inside + (uint64_t)(5 * layer - y);
    return inside + (uint64_t)(layer + y);
}

void port_spiral_queue(int layers, int32_t *grid) {
    for (int y = -layers; y <= layers; y++)
        for (int x = -layers; x <= layers; x++) *grid++ = (int32_t)port_spiral_value(x, y);
}
