#include <algorithm>
#include <cstddef>
#include <cstdint>

// Copies out `count` permutations, from the one in `items` on.
extern "C" void peer_permutations(int32_t *items, size_t n, size_t count, int32_t *out) {
    for (size_t row = 0; row < count; row++) {
        out = std::copy(items, items + n, out);
        std::next_permutation(items, items + n);
    }
}
