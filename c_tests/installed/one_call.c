/* Makes the one call that CALL stands for, so that its cost in bytes can be measured. */
#include <magicsq/magic.h>

int32_t matrix[25], out[25];

int main(int argc, char **argv) {
    size_t n = 4 + (size_t)argc;
    (void)n, (void)argv;
    return CALL;
}
