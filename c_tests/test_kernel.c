/* The kernel has one of its names. CI says which, so that it can't test another by mistake. */
#include <stdlib.h>
#include <string.h>

#include "support/check.h"

static void names_the_kernel(void) {
    static const char *const names[] = {"avx512", "avx2", "neon", "simd128", "portable"};
    const char *name = magicsq_kernel(), *expected = getenv("MAGICSQ_EXPECTED_KERNEL");
    int matches = 0;
    describe("%s", name);
    for (size_t i = 0; i < COUNT(names); i++) matches += strcmp(name, names[i]) == 0;
    CHECK(matches == 1);
    CHECK(!expected || strcmp(name, expected) == 0);
}

int main(void) {
    RUN(names_the_kernel);
    return 0;
}
