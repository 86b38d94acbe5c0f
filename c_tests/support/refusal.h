/* The arguments that the tests of bad input share, and their one assertion. */
#ifndef REFUSAL_H
#define REFUSAL_H

#include "check.h"
#include "guard.h"

#define CLASSIC MAGICSQ_METHOD_CLASSIC
#define ZIGZAG MAGICSQ_SCAN_ZIGZAG
#define LEXICOGRAPHIC MAGICSQ_ORDERING_LEXICOGRAPHIC
#define I32 MAGICSQ_TYPE_I32
#define U64 MAGICSQ_TYPE_U64
#define MAGIC MAGICSQ_PROP_MAGIC

#define REFUSED(cause, call) \
    (CHECK_STATUS(MAGICSQ_ERR_##cause, call), CHECK(is_untouched(outputs, OUTPUT_BYTES)))

enum { OUTPUT_BYTES = 512 };

static const uint32_t TABLE[] = {0, 1, 3, 2};
static const int32_t *in;    /* 0 to 15, read-only. */
static magicsq_blocks *plan; /* For 2x2 blocks of 4 bytes. */

/* Every output points into one block, which REFUSED inspects. */
static unsigned char *outputs;
static void *out, *first, *second;

/* Each test calls this first. */
static void prepare(void) {
    static const int32_t counting[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    in = guarded_input(counting, sizeof counting);
    outputs = guarded(OUTPUT_BYTES);
    first = outputs;
    second = outputs + 16;
    out = outputs + 32;
}

#endif
