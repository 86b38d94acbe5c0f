/* The static library links beside another Rust static library, and both work. */
#include <magicsq/magic.h>
#include <stdbool.h>

bool other_library_catches_a_panic(void);

int main(void) {
    int32_t square[25], is_magic = 0;
    if (magicsq_square(5, square, 25) || magicsq_is_magic(5, square, 25, &is_magic)) return 1;
    return is_magic && other_library_catches_a_panic() ? 0 : 1;
}
