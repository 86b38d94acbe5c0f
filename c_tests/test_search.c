/* Solving, listing, counting and puzzle making, and how they refuse bad input. */
#include <string.h>

#include "support/check.h"
#include "support/guard.h"

#define REFUSED(cause, call) CHECK_STATUS(MAGICSQ_ERR_##cause, call)

static magicsq_search *empty(size_t n) {
    magicsq_search *search;
    CHECK_OK(magicsq_search_new(n, NULL, NULL, 0, &search));
    return search;
}

/* Whether the numbers are distinct, and the rows, the columns and both diagonals have the sum. */
static int is_solution(size_t n, const int64_t *cells, int64_t sum) {
    int64_t falling = 0, rising = 0;
    for (size_t i = 0; i < n; i++) {
        int64_t row = 0, column = 0;
        for (size_t j = 0; j < n; j++) row += cells[i * n + j], column += cells[j * n + i];
        if (row != sum || column != sum) return 0;
        falling += cells[i * n + i], rising += cells[i * n + n - 1 - i];
    }
    for (size_t i = 0; i < n * n; i++)
        for (size_t j = 0; j < i; j++)
            if (cells[i] == cells[j]) return 0;
    return falling == sum && rising == sum;
}

static size_t solve(magicsq_search *search, int64_t *out, size_t len) {
    size_t found;
    for (int32_t done = 0; !done;) CHECK_OK(magicsq_search_solve(search, out, len, &found, &done));
    return found;
}

static uint64_t count(magicsq_search *search) {
    uint64_t total;
    double progress;
    for (int32_t done = 0; !done;) CHECK_OK(magicsq_search_count(search, &total, &done));
    CHECK_OK(magicsq_search_progress(search, &progress));
    CHECK(progress == 1);
    return total;
}

static const char *reason(magicsq_search *search) {
    const char *text;
    CHECK_OK(magicsq_search_reason(search, &text));
    return text;
}

static void completes_a_birthday_row(void) {
    const int64_t cells[16] = {22, 4, 20, 14};
    const uint8_t given[16] = {1, 1, 255, 1};
    int64_t pool[60], *out = GUARDED(int64_t, 16);
    magicsq_search *search;
    for (int i = 0; i < 60; i++) pool[i] = 60 - i;
    CHECK_OK(magicsq_search_new(4, guarded_input(cells, sizeof cells),
                                guarded_input(given, sizeof given), 16, &search));
    CHECK_OK(magicsq_search_set_numbers(search, guarded_input(pool, sizeof pool), 60));
    CHECK_OK(magicsq_search_set_sum(search, 60));
    CHECK(solve(search, out, 16) == 1 && is_solution(4, out, 60));
    CHECK(memcmp(out, cells, 4 * sizeof *out) == 0 && !*reason(search));
    magicsq_search_free(search);
}

static void counts_the_famous_kinds_and_a_pool_with_every_sum(void) {
    const int64_t pool[12] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
    int64_t *out = GUARDED(int64_t, 64);
    magicsq_search *three = empty(3), *four = empty(4), *eight = empty(8);
    CHECK_OK(magicsq_search_set_numbers(three, pool, 12));
    CHECK(count(three) == 64);
    CHECK_OK(magicsq_search_set_properties(four, MAGICSQ_PROP_MOST_PERFECT));
    CHECK(count(four) == 8 * 48);
    CHECK_OK(magicsq_search_set_properties(eight, MAGICSQ_PROP_FRANKLIN | MAGICSQ_PROP_MAGIC));
    CHECK(solve(eight, out, 64) == 1 && is_solution(8, out, 260));
    CHECK(out[0] + out[1] + out[2] + out[3] == 130 && out[0] + out[1] + out[8] + out[9] == 130);
    magicsq_search_free(three);
    magicsq_search_free(four);
    magicsq_search_free(eight);
}

static void the_seed_picks_the_square(void) {
    int64_t *squares = GUARDED(int64_t, 3 * 400);
    magicsq_search *search = empty(20);
    for (int i = 0; i < 3; i++) {
        CHECK_OK(magicsq_search_set_seed(search, i % 2));
        CHECK(solve(search, squares + 400 * i, 400) == 1);
        CHECK(is_solution(20, squares + 400 * i, 4010));
    }
    CHECK(memcmp(squares, squares + 400, 400 * sizeof *squares) != 0);
    CHECK(memcmp(squares, squares + 800, 400 * sizeof *squares) == 0);
    magicsq_search_free(search);
}

static void lists_in_batches(void) {
    enum { LEN = 7 * 16 + 5 };
    int64_t *out = GUARDED(int64_t, LEN);
    magicsq_search *search = empty(4);
    size_t found, total = 0;
    CHECK_OK(magicsq_search_set_up_to_symmetry(search, 1));
    for (int32_t done = 0; !done; total += found) {
        CHECK_OK(magicsq_search_next(search, out, LEN, &found, &done));
        for (size_t i = 0; i < found; i++) CHECK(is_solution(4, out + 16 * i, 34));
    }
    CHECK(total == 880 && is_untouched(out + 7 * 16, 5 * sizeof *out));
    magicsq_search_free(search);
}

static void counts_in_shards_and_on_threads(void) {
    magicsq_search *search = empty(4);
    uint64_t total = 0, alone;
    for (uint64_t shard = 0; shard < 3; shard++) {
        CHECK_OK(magicsq_search_set_shard(search, shard, 3));
        total += count(search);
    }
    CHECK(total == 7040);
    CHECK_OK(magicsq_search_set_shard(search, 0, 1));
    CHECK_OK(magicsq_search_set_properties(search, MAGICSQ_PROP_PANDIAGONAL));
    CHECK(count(search) == 384);
    magicsq_search_free(search);

    search = empty(5);
    CHECK_OK(magicsq_search_set_shard(search, 7, 2000));
    alone = count(search);
    CHECK_OK(magicsq_search_set_threads(search, 2));
    CHECK(alone > 0 && count(search) == alone);
    magicsq_search_free(search);
}

static void makes_a_puzzle_with_one_solution(void) {
    int64_t *cells = GUARDED(int64_t, 25);
    uint8_t *given = GUARDED(uint8_t, 25);
    magicsq_search *search = empty(5);
    size_t found, givens = 0;
    CHECK_OK(magicsq_search_set_puzzle_givens(search, 11));
    for (int32_t done = 0; !done;)
        CHECK_OK(magicsq_search_puzzle(search, cells, given, 25, &found, &done));
    magicsq_search_free(search);
    for (int i = 0; i < 25; i++) givens += given[i];
    CHECK(found == 1 && givens == 11 && is_solution(5, cells, 65));
    CHECK_OK(magicsq_search_new(5, cells, given, 25, &search));
    CHECK(count(search) == 1);
    magicsq_search_free(search);
}

static void no_solution_is_success_with_a_reason(void) {
    int64_t *out = GUARDED(int64_t, 36);
    magicsq_search *search = empty(6);
    CHECK_OK(magicsq_search_set_properties(search, MAGICSQ_PROP_ASSOCIATIVE));
    CHECK(!*reason(search));
    CHECK(solve(search, out, 36) == 0 && is_untouched(out, 36 * sizeof *out));
    CHECK(strstr(reason(search), "4k+2"));
    CHECK_OK(magicsq_search_set_properties(search, 0));
    CHECK(!*reason(search));
    magicsq_search_free(search);
}

static void order_0_has_the_empty_square(void) {
    magicsq_search *search = empty(0);
    CHECK(solve(search, NULL, 0) == 1);
    magicsq_search_free(search);
    magicsq_search_free(NULL);
}

static void bad_settings_change_nothing(void) {
    const int64_t numbers[9] = {MAGICSQ_SEARCH_MAX_NUMBER + 1};
    const uint8_t given[9] = {1};
    magicsq_search *search = empty(3), **handle = GUARDED(magicsq_search *, 1);
    REFUSED(SEARCH_ORDER, magicsq_search_new(MAGICSQ_SEARCH_MAX_ORDER + 1, NULL, NULL, 0, handle));
    REFUSED(SEARCH_ORDER, magicsq_search_new(SIZE_MAX, numbers, given, 9, handle));
    REFUSED(NULL, magicsq_search_new(3, numbers, NULL, 9, handle));
    REFUSED(NULL, magicsq_search_new(3, NULL, given, 9, handle));
    REFUSED(NULL, magicsq_search_new(3, NULL, NULL, 0, NULL));
    REFUSED(SHORT_BUFFER, magicsq_search_new(3, numbers, given, 8, handle));
    REFUSED(NUMBER_RANGE, magicsq_search_new(3, numbers, given, 9, handle));
    CHECK(is_untouched(handle, sizeof *handle));

    REFUSED(NULL, magicsq_search_set_seed(NULL, 1));
    REFUSED(NULL, magicsq_search_set_numbers(search, NULL, 9));
    REFUSED(TOO_FEW_NUMBERS, magicsq_search_set_numbers(search, numbers + 1, 8));
    REFUSED(TOO_MANY_NUMBERS, magicsq_search_set_numbers(search, numbers, SIZE_MAX));
    REFUSED(NUMBER_RANGE, magicsq_search_set_numbers(search, numbers, 9));
    REFUSED(UNKNOWN_FLAG, magicsq_search_set_properties(search, MAGICSQ_PROP_NORMAL));
    REFUSED(SHARD_RANGE, magicsq_search_set_shard(search, 2, 2));
    CHECK(count(search) == 8);
    magicsq_search_free(search);
}

static void bad_calls_write_nothing(void) {
    struct outputs {
        int64_t cells[9];
        uint64_t count;
        size_t found;
        int32_t done;
        uint8_t given[9];
    } *out = GUARDED(struct outputs, 1);
    const int64_t pool[10] = {0};
    magicsq_search *search = empty(3), *tiny = empty(2);
    size_t *found = &out->found;
    int32_t *done = &out->done;
    REFUSED(SHORT_BUFFER, magicsq_search_solve(search, out->cells, 8, found, done));
    REFUSED(SHORT_BUFFER, magicsq_search_next(search, out->cells, 8, found, done));
    REFUSED(NULL, magicsq_search_next(search, out->cells, 9, NULL, done));
    REFUSED(NULL, magicsq_search_count(NULL, &out->count, done));
    REFUSED(OVERLAP, magicsq_search_puzzle(search, out->cells, (uint8_t *)out, 9, found, done));
    REFUSED(PUZZLE_ORDER, magicsq_search_puzzle(tiny, out->cells, out->given, 9, found, done));
    CHECK(count(search) == 8);
    REFUSED(OTHER_JOB, magicsq_search_solve(search, out->cells, 9, found, done));
    CHECK_OK(magicsq_search_set_puzzle_givens(search, 10));
    REFUSED(PUZZLE_GIVENS, magicsq_search_puzzle(search, out->cells, out->given, 9, found, done));
    CHECK_OK(magicsq_search_set_numbers(search, pool, 10));
    REFUSED(NO_SUM, magicsq_search_puzzle(search, out->cells, out->given, 9, found, done));
    CHECK(is_untouched(out, sizeof *out));
    magicsq_search_free(search);
    magicsq_search_free(tiny);
}

static void results_must_lie_apart(void) {
    int64_t *cells = GUARDED(int64_t, 18), *other = GUARDED(int64_t, 2);
    uint8_t *given = (uint8_t *)(cells + 9);
    size_t *found = (size_t *)other, *found_inside = (size_t *)(cells + 8);
    int32_t *done = (int32_t *)(other + 1), *done_inside = (int32_t *)(cells + 8) + 1;
    magicsq_search *search = empty(3);
    REFUSED(OVERLAP, magicsq_search_solve(search, cells, 9, found_inside, done));
    REFUSED(OVERLAP, magicsq_search_solve(search, cells, 9, found, done_inside));
    REFUSED(OVERLAP, magicsq_search_solve(search, cells, 9, found, (int32_t *)found));
    REFUSED(OVERLAP, magicsq_search_next(search, cells, 18, (size_t *)(cells + 17), done));
    REFUSED(OVERLAP, magicsq_search_next(search, cells, 18, found, done_inside));
    REFUSED(OVERLAP, magicsq_search_next(search, cells, 18, found, (int32_t *)found));
    REFUSED(OVERLAP, magicsq_search_count(search, (uint64_t *)(cells + 8), done_inside));
    REFUSED(OVERLAP, magicsq_search_puzzle(search, cells, given, 9, found_inside, done));
    REFUSED(OVERLAP, magicsq_search_puzzle(search, cells, given, 9, found, done_inside));
    REFUSED(OVERLAP, magicsq_search_puzzle(search, cells, given, 9, (size_t *)given, done));
    REFUSED(OVERLAP, magicsq_search_puzzle(search, cells, given, 9, found, (int32_t *)given));
    CHECK(is_untouched(cells, 18 * sizeof *cells) && is_untouched(other, 2 * sizeof *other));
    CHECK_OK(magicsq_search_solve(search, cells, 9, (size_t *)(cells + 9), done));
    CHECK(*done && is_solution(3, cells, 15));
    magicsq_search_free(search);
}

static magicsq_search *unlisted(size_t n, const int64_t *first_row, magicsq_unlisted numbers) {
    int64_t cells[16] = {0};
    uint8_t given[16] = {0};
    magicsq_search *search;
    for (size_t col = 0; col < n; col++) cells[col] = first_row[col], given[col] = 1;
    CHECK_OK(magicsq_search_new(n, cells, given, n * n, &search));
    CHECK_OK(magicsq_search_set_unlisted(search, numbers));
    return search;
}

static void any_numbers_may_be_fractions(void) {
    static const int64_t row[] = {1, 2, 4}, thirds[] = {3, 6, 12, 16, 7, -2, 2, 8, 11};
    int64_t out[9], denominator;
    int32_t is_one_of_many, done;
    size_t found;
    const char *reason;
    magicsq_search *search = unlisted(3, row, MAGICSQ_UNLISTED_ANY);
    CHECK(solve(search, out, 9) == 1 && memcmp(out, thirds, sizeof out) == 0);
    CHECK_OK(magicsq_search_denominator(search, &denominator));
    CHECK_OK(magicsq_search_is_one_of_many(search, &is_one_of_many));
    CHECK(denominator == 3 && !is_one_of_many);

    CHECK_OK(magicsq_search_set_sum(search, 7));
    CHECK_OK(magicsq_search_next(search, out, 9, &found, &done));
    CHECK_OK(magicsq_search_denominator(search, &denominator));
    CHECK(found == 1 && denominator == 3 && memcmp(out, thirds, sizeof out) == 0);

    CHECK_OK(magicsq_search_set_sum(search, 8));
    CHECK(solve(search, out, 9) == 0);
    CHECK_OK(magicsq_search_reason(search, &reason));
    CHECK(strcmp(reason, "row 0 adds up to 7, not 8") == 0);
    magicsq_search_free(search);
}

static void a_date_has_many_squares(void) {
    static const int64_t date[] = {14, 7, 19, 21};
    int64_t out[16];
    int32_t is_one_of_many, done;
    uint64_t total;
    magicsq_search *search = unlisted(4, date, MAGICSQ_UNLISTED_ANY);
    CHECK(solve(search, out, 16) == 1);
    CHECK_OK(magicsq_search_is_one_of_many(search, &is_one_of_many));
    CHECK(is_one_of_many);
    CHECK_OK(magicsq_search_set_seed(search, 1));
    REFUSED(ENDLESS, magicsq_search_count(search, &total, &done));
    CHECK_OK(magicsq_search_set_unlisted(search, MAGICSQ_UNLISTED_POSITIVE));
    CHECK(solve(search, out, 16) == 1 && is_solution(4, out, 61));
    CHECK(memcmp(out, date, sizeof date) == 0);
    magicsq_search_free(search);
}

static void unlisted_numbers_have_limits(void) {
    int64_t cells[16];
    uint8_t given[16];
    int32_t done;
    size_t found;
    magicsq_search *search = empty(4), *large = empty(MAGICSQ_SEARCH_MAX_UNLISTED_ORDER + 1);
    REFUSED(UNLISTED_ORDER, magicsq_search_set_unlisted(large, MAGICSQ_UNLISTED_ANY));
    REFUSED(UNKNOWN_KIND, magicsq_search_set_unlisted(search, 0));
    REFUSED(NULL, magicsq_search_denominator(search, NULL));
    REFUSED(NULL, magicsq_search_is_one_of_many(NULL, &done));
    CHECK_OK(magicsq_search_set_unlisted(search, MAGICSQ_UNLISTED_POSITIVE));
    REFUSED(UNLISTED_PUZZLE, magicsq_search_puzzle(search, cells, given, 16, &found, &done));
    REFUSED(OPEN_SUM, magicsq_search_next(search, cells, 16, &found, &done));
    magicsq_search_free(search);
    magicsq_search_free(large);
}

int main(void) {
    RUN(completes_a_birthday_row);
    RUN(counts_the_famous_kinds_and_a_pool_with_every_sum);
    RUN(the_seed_picks_the_square);
    RUN(lists_in_batches);
    RUN(counts_in_shards_and_on_threads);
    RUN(makes_a_puzzle_with_one_solution);
    RUN(no_solution_is_success_with_a_reason);
    RUN(order_0_has_the_empty_square);
    RUN(bad_settings_change_nothing);
    RUN(bad_calls_write_nothing);
    RUN(results_must_lie_apart);
    RUN(any_numbers_may_be_fractions);
    RUN(a_date_has_many_squares);
    RUN(unlisted_numbers_have_limits);
    return 0;
}
