/* Fair draws and estimates, and how they refuse bad input. */
#include <math.h>
#include <string.h>

#include "support/check.h"
#include "support/guard.h"

#define REFUSED(cause, call) CHECK_STATUS(MAGICSQ_ERR_##cause, call)

enum { N = 6, AREA = N * N, DRAWS = 3 };

static magicsq_search *empty(size_t n, uint32_t properties) {
    magicsq_search *search;
    CHECK_OK(magicsq_search_new(n, NULL, NULL, 0, &search));
    CHECK_OK(magicsq_search_set_properties(search, properties));
    return search;
}

static int64_t *draws(uint64_t seed, size_t at_once) {
    int64_t *out = GUARDED(int64_t, (DRAWS * AREA));
    magicsq_search *search = empty(N, MAGICSQ_PROP_SEMIMAGIC);
    CHECK_OK(magicsq_search_set_seed(search, seed));
    for (size_t drawn = 0, found; drawn < DRAWS; drawn += found) {
        size_t room = at_once < DRAWS - drawn ? at_once : DRAWS - drawn;
        int32_t done;
        CHECK_OK(magicsq_search_sample(search, out + drawn * AREA, room * AREA, &found, &done));
        CHECK(found <= room && !done);
    }
    magicsq_search_free(search);
    return out;
}

static void a_seed_repeats_the_draws(void) {
    const int64_t *first = draws(1, DRAWS);
    for (size_t line = 0; line < DRAWS * N; line++) {
        int64_t row = 0, column = 0;
        for (size_t i = 0; i < N; i++) {
            row += first[line * N + i];
            column += first[line / N * AREA + i * N + line % N];
        }
        CHECK(row == 111 && column == 111);
    }
    CHECK(memcmp(first, draws(1, 1), DRAWS * AREA * sizeof *first) == 0);
    CHECK(memcmp(first, first + AREA, AREA * sizeof *first) != 0);
}

/* 1,125,154,039,419,854,784 is the published count. */
static void estimates_the_associative_squares_of_order_7(void) {
    magicsq_search *search = empty(7, MAGICSQ_PROP_ASSOCIATIVE);
    double log10_count, error, progress;
    int32_t done;
    CHECK_OK(magicsq_search_set_up_to_symmetry(search, 1));
    CHECK_OK(magicsq_search_estimate(search, 0.05, &log10_count, &error, &done));
    CHECK(!done && isnan(log10_count) && isinf(error));
    while (!done) CHECK_OK(magicsq_search_estimate(search, 0.05, &log10_count, &error, &done));
    CHECK(error > 0 && error <= 0.05 && log10_count > 17.97 && log10_count < 18.13);
    CHECK_OK(magicsq_search_progress(search, &progress));
    CHECK(progress == 1);
    magicsq_search_free(search);
}

static void no_solution_is_a_proof_with_a_reason(void) {
    magicsq_search *search = empty(N, MAGICSQ_PROP_ASSOCIATIVE);
    int64_t out[AREA];
    double log10_count, error;
    const char *reason;
    size_t found;
    int32_t done;
    CHECK_OK(magicsq_search_sample(search, out, AREA, &found, &done));
    CHECK_OK(magicsq_search_reason(search, &reason));
    CHECK(done && found == 0 && strstr(reason, "4k+2"));
    REFUSED(OTHER_JOB, magicsq_search_estimate(search, 0.01, &log10_count, &error, &done));
    CHECK_OK(magicsq_search_set_seed(search, 1));
    CHECK_OK(magicsq_search_estimate(search, 0.01, &log10_count, &error, &done));
    CHECK(done && log10_count == -INFINITY && error == 0);
    magicsq_search_free(search);
}

static void bad_calls_write_nothing(void) {
    struct outputs {
        int64_t cells[25];
        double count, error;
        size_t found;
        int32_t done;
    } *out = GUARDED(struct outputs, 1);
    magicsq_search *search = empty(5, MAGICSQ_PROP_PANDIAGONAL);
    double *count = &out->count, *error = &out->error;
    size_t *found = &out->found;
    int32_t *done = &out->done;
    REFUSED(SAMPLE_KIND, magicsq_search_sample(search, out->cells, 25, found, done));
    CHECK_OK(magicsq_search_set_properties(search, MAGICSQ_PROP_MAGIC));
    REFUSED(SHORT_BUFFER, magicsq_search_sample(search, out->cells, 24, found, done));
    REFUSED(NULL, magicsq_search_sample(search, out->cells, 25, NULL, done));
    REFUSED(OVERLAP, magicsq_search_sample(search, out->cells, 25, found, (int32_t *)out));
    REFUSED(NULL, magicsq_search_estimate(search, 0.01, count, NULL, done));
    REFUSED(OVERLAP, magicsq_search_estimate(search, 0.01, count, count, done));
    REFUSED(TARGET_ERROR, magicsq_search_estimate(search, 0, count, error, done));
    REFUSED(TARGET_ERROR, magicsq_search_estimate(search, NAN, count, error, done));
    CHECK_OK(magicsq_search_set_shard(search, 0, 2));
    REFUSED(SAMPLE_KIND, magicsq_search_estimate(search, 0.01, count, error, done));
    CHECK_OK(magicsq_search_set_unlisted(search, MAGICSQ_UNLISTED_POSITIVE));
    REFUSED(SAMPLE_NUMBERS, magicsq_search_sample(search, out->cells, 25, found, done));
    CHECK(is_untouched(out, sizeof *out));
    magicsq_search_free(search);
}

int main(void) {
    RUN(a_seed_repeats_the_draws);
    RUN(estimates_the_associative_squares_of_order_7);
    RUN(no_solution_is_a_proof_with_a_reason);
    RUN(bad_calls_write_nothing);
    return 0;
}
