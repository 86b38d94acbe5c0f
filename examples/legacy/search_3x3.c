/* The first permutation of 1 to 9 that is a magic square. */
#include <magicsq/magic.h>
#include <stdio.h>

/* The modulo form of the legacy search ran in MAGICSQ_ORDERING_INSERTION. */
#ifndef ORDERING
#define ORDERING MAGICSQ_ORDERING_LEXICOGRAPHIC
#endif

int main(void) {
    int numbers[9] = {1, 2, 3, 4, 5, 6, 7, 8, 9}, square[9], found;
    uint64_t rank;
    magicsq_status status = magicsq_first_magic_3x3(ORDERING, numbers, 9, square, 9, &rank, &found);
    if (status != MAGICSQ_OK || !found) {
        fprintf(stderr, "%s\n", status != MAGICSQ_OK ? magicsq_strerror(status) : "none is magic");
        return 1;
    }
    for (int cell = 0; cell < 9; cell++) printf("%d%c", square[cell], cell < 8 ? ' ' : '\n');
    return 0;
}
