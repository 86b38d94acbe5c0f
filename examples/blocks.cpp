// Reorders the 4x4 blocks of a plane along a zigzag, as H.264 does, and puts them back.
//   c++ blocks.cpp $(pkg-config --cflags --libs magicsq)
#include <magicsq/magic.h>

#include <iostream>
#include <memory>
#include <numeric>
#include <stdexcept>
#include <vector>

using Plan = std::unique_ptr<magicsq_blocks, decltype(&magicsq_blocks_free)>;

static void check(magicsq_status status) {
    if (status != MAGICSQ_OK) throw std::runtime_error(magicsq_strerror(status));
}

static Plan zigzag_plan(size_t side, size_t elem_size) {
    std::vector<uint32_t> offsets(side * side);
    check(magicsq_scan_offsets(MAGICSQ_SCAN_ZIGZAG, side, side, 0, offsets.size(), MAGICSQ_TYPE_U32,
                               offsets.data(), offsets.size() * sizeof(uint32_t)));
    magicsq_blocks *plan;
    check(magicsq_blocks_new(side, side, elem_size, offsets.data(), offsets.size(), &plan));
    return Plan(plan, magicsq_blocks_free);
}

int main() {
    const size_t rows = 4, cols = 8, bytes = rows * cols * sizeof(int16_t);
    std::vector<int16_t> plane(rows * cols), sequence(rows * cols), restored(rows * cols);
    std::iota(plane.begin(), plane.end(), 0);

    Plan plan = zigzag_plan(4, sizeof(int16_t));
    check(magicsq_blocks_gather(plan.get(), rows, cols, plane.data(), bytes, 0, sequence.data(),
                                bytes));
    check(magicsq_blocks_scatter(plan.get(), rows, cols, sequence.data(), bytes, restored.data(),
                                 bytes, 0));

    for (size_t i = 0; i < sequence.size(); i++)
        std::cout << sequence[i] << (i % 16 == 15 ? '\n' : ' ');
    std::cout << "restored: " << (restored == plane ? "yes" : "no") << '\n';
}
