/* Puzzles at a level, as far as subtraction can tell them apart. */
#include <string.h>

#include "support/check.h"
#include "support/guard.h"

static magicsq_status make(size_t n, magicsq_difficulty level, size_t givens, int64_t *cells,
                           uint8_t *given) {
    magicsq_search *search;
    magicsq_status status = MAGICSQ_OK;
    size_t found = 0;
    CHECK_OK(magicsq_search_new(n, NULL, NULL, 0, &search));
    CHECK_OK(magicsq_search_set_difficulty(search, level));
    CHECK_OK(magicsq_search_set_puzzle_givens(search, givens));
    CHECK_STATUS(MAGICSQ_ERR_UNKNOWN_KIND, magicsq_search_set_difficulty(search, 4));
    for (int32_t done = 0; !done && status == MAGICSQ_OK;)
        status = magicsq_search_puzzle(search, cells, given, n * n, &found, &done);
    magicsq_search_free(search);
    CHECK(found == (status == MAGICSQ_OK));
    return status;
}

/* Marks the blank of a line as known, if it is the only one. */
static void subtract(uint8_t *known, size_t n, size_t first, size_t stride) {
    size_t blanks = 0, last = 0;
    for (size_t i = 0; i < n; i++)
        if (!known[first + i * stride]) blanks++, last = first + i * stride;
    if (blanks == 1) known[last] = 1;
}

static int subtraction_solves(size_t n, uint8_t *known) {
    for (size_t round = 0; round < n * n; round++) {
        for (size_t i = 0; i < n; i++) subtract(known, n, i * n, 1), subtract(known, n, i, n);
        subtract(known, n, 0, n + 1), subtract(known, n, n - 1, n - 1);
    }
    return memchr(known, 0, n * n) == NULL;
}

static void subtraction_solves_only_easy_puzzles(void) {
    for (magicsq_difficulty level = 1; level <= MAGICSQ_DIFFICULTY_HARD; level++) {
        size_t n = level == MAGICSQ_DIFFICULTY_HARD ? 4 : 7, area = n * n;
        int64_t *cells = GUARDED(int64_t, area);
        uint8_t *given = GUARDED(uint8_t, area);
        CHECK_OK(make(n, level, 0, cells, given));
        CHECK(memchr(given, 0, area) != NULL);
        CHECK(subtraction_solves(n, given) == (level == MAGICSQ_DIFFICULTY_EASY));
    }
}

static void a_level_that_cannot_be_had_is_refused(void) {
    int64_t *cells = GUARDED(int64_t, 81);
    uint8_t *given = GUARDED(uint8_t, 81);
    CHECK_STATUS(MAGICSQ_ERR_DIFFICULTY_ORDER, make(3, MAGICSQ_DIFFICULTY_HARD, 0, cells, given));
    CHECK_STATUS(MAGICSQ_ERR_DIFFICULTY_ORDER, make(9, MAGICSQ_DIFFICULTY_EASY, 0, cells, given));
    CHECK_STATUS(MAGICSQ_ERR_PUZZLE_ORDER, make(7, MAGICSQ_DIFFICULTY_NONE, 0, cells, given));
    CHECK_STATUS(MAGICSQ_ERR_PUZZLE_DIFFICULTY, make(3, MAGICSQ_DIFFICULTY_EASY, 9, cells, given));
    CHECK_STATUS(MAGICSQ_ERR_NULL, magicsq_search_set_difficulty(NULL, MAGICSQ_DIFFICULTY_EASY));
    CHECK(is_untouched(cells, 81 * sizeof *cells) && is_untouched(given, 81));
}

int main(void) {
    RUN(subtraction_solves_only_easy_puzzles);
    RUN(a_level_that_cannot_be_had_is_refused);
    return 0;
}
