/* The successor, ranks and batches, against full listings by the ports. */
#include <string.h>

#include "ports/ports.h"
#include "support/check.h"
#include "support/guard.h"

static const int32_t COUNTING[] = {0, 1, 2, 3, 4, 5, 6, 7};
static const int32_t ITEMS[] = {7, -1, INT32_MAX, 7, 0, INT32_MIN, 300, 70000};

static const struct {
    magicsq_ordering code;
    port_listing *list;
} ORDERINGS[] = {{MAGICSQ_ORDERING_LEXICOGRAPHIC, port_list_recursive},
                 {MAGICSQ_ORDERING_INSERTION, port_list_modulo}};

static size_t factorial(size_t n) { return n ? n * factorial(n - 1) : 1; }

static int append(const int32_t *items, int n, void *state) {
    int32_t **end = state;
    memcpy(*end, items, n * sizeof *items);
    *end += n;
    return 0;
}

static int32_t *full_listing(port_listing *list, const int32_t *items, size_t n) {
    int32_t *all = GUARDED(int32_t, factorial(n) * n), *end = all;
    list(items, (int)n, append, &end);
    return all;
}

static void successors(void) {
    for (size_t n = 0; n <= 7; n++) {
        const int32_t *all = full_listing(port_list_recursive, COUNTING, n);
        int32_t *items = memcpy(GUARDED(int32_t, n), COUNTING, n * sizeof *items), advanced;
        describe("%zu items", n);
        for (size_t rank = 1, total = factorial(n); rank <= total; rank++) {
            CHECK_OK(magicsq_next_permutation(items, n, &advanced));
            CHECK(advanced == (rank < total));
            CHECK(memcmp(items, all + rank % total * n, n * sizeof *items) == 0);
        }
    }
}

static void successors_of_repeated_items(void) {
    static const int32_t cycle[][4] = {{1, 1, 2, 1}, {1, 2, 1, 1}, {2, 1, 1, 1}, {1, 1, 1, 2}};
    int32_t items[] = {1, 1, 1, 2}, advanced;
    for (size_t i = 0; i < COUNT(cycle); i++) {
        CHECK_OK(magicsq_next_permutation(items, 4, &advanced));
        CHECK(advanced == (i < 3) && memcmp(items, cycle[i], sizeof items) == 0);
    }
}

static void ranks(void) {
    for (size_t i = 0; i < COUNT(ORDERINGS); i++)
        for (size_t n = 0; n <= 6; n++) {
            const int32_t *expected = full_listing(ORDERINGS[i].list, COUNTING, n);
            int32_t *positions = GUARDED(int32_t, n);
            describe("ordering %u, %zu items", ORDERINGS[i].code, n);
            for (uint64_t rank = 0, found; rank < factorial(n); rank++, expected += n) {
                CHECK_OK(magicsq_permutation_unrank(ORDERINGS[i].code, rank, positions, n));
                CHECK_OK(magicsq_permutation_rank(ORDERINGS[i].code, positions, n, &found));
                CHECK(found == rank && memcmp(positions, expected, n * sizeof *positions) == 0);
            }
        }
}

static void batches(void) {
    for (size_t i = 0; i < COUNT(ORDERINGS); i++)
        for (size_t n = 0; n <= COUNT(ITEMS); n++) {
            const int32_t *items = guarded_input(ITEMS, n * sizeof *items);
            const int32_t *all = full_listing(ORDERINGS[i].list, items, n);
            for (size_t round = 0, total = factorial(n); round < 8; round++) {
                size_t first = round ? random_below(total) : 0;
                size_t count = round < 2 ? total - first : random_below(total - first + 1) % 500;
                int32_t *out = GUARDED(int32_t, count *n);
                describe("ordering %u, %zu items, %zu from %zu", ORDERINGS[i].code, n, count,
                         first);
                CHECK_OK(magicsq_permutations(ORDERINGS[i].code, items, n, first, count, out,
                                              count * n));
                CHECK(memcmp(out, all + first * n, count * n * sizeof *out) == 0);
            }
            release_guarded();
        }
}

/* Too long to list, so each row of a batch must have the rank that it was asked for. */
static void long_permutations(void) {
    enum { BATCH = 150, LONGEST = 40 };
    int32_t items[LONGEST];
    for (int32_t i = 0; i < LONGEST; i++) items[i] = i;
    for (size_t i = 0; i < COUNT(ORDERINGS); i++)
        for (size_t n = 9; n <= LONGEST; n++) {
            magicsq_ordering ordering = ORDERINGS[i].code;
            uint64_t last = (n <= 20 ? factorial(n) - 1 : UINT64_MAX) - (BATCH - 1), rank;
            uint64_t first = n % 4 ? random_below(last) : last;
            int32_t *out = GUARDED(int32_t, BATCH *n), *positions = GUARDED(int32_t, n);
            describe("ordering %u, %zu items", ordering, n);
            CHECK_OK(magicsq_permutations(ordering, items, n, first, BATCH, out, BATCH * n));
            for (size_t row = 0; row < BATCH; row++) {
                CHECK_OK(magicsq_permutation_rank(ordering, out + row * n, n, &rank));
                CHECK_OK(magicsq_permutation_unrank(ordering, rank, positions, n));
                CHECK(rank == first + row &&
                      memcmp(positions, out + row * n, n * sizeof *out) == 0);
            }
        }
}

int main(void) {
    RUN(successors);
    RUN(successors_of_repeated_items);
    RUN(ranks);
    RUN(batches);
    RUN(long_permutations);
    return 0;
}
