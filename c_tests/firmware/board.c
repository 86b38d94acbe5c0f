/* What a program needs to start on qemu's mps2-an386, and the tests' pages, with no protection. */
#include <stdlib.h>

#include "../support/pages.h"

void _start(void);

static void fault(void) { _Exit(3); }

/* The first stack, the entry, and the handlers of the two faults that are always on. */
__attribute__((section(".vectors"))) const struct {
    unsigned long stack;
    void (*handlers[3])(void);
} vectors = {0x20010000, {_start, fault, fault}};

size_t page_size(void) { return 64; }

void *reserve_pages(size_t bytes) {
    void *start = malloc(bytes);
    if (!start) abort();
    return start;
}

void allow_pages(void *start, size_t bytes, int may_write) {
    (void)start, (void)bytes, (void)may_write;
}

void release_pages(void *start, size_t bytes) {
    (void)bytes;
    free(start);
}
