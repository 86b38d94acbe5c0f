/* Prints what a legacy program printed, from the ports alone: print_ports PROGRAM [SIZE [COLS]].
 * A form of the 3x3 search lists SIZE items in full, or without a size runs the search. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ports/ports.h"

static void print_grid(const char *cell_format, int rows, int cols, const int32_t *cells) {
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) printf(cell_format, (int)*cells++);
        putchar('\n');
    }
}

static int print_line(const int32_t *items, int n, void *unused) {
    (void)unused;
    for (int i = 0; i < n; i++) printf("%d%c", (int)items[i], i + 1 < n ? ' ' : '\n');
    return 0;
}

static port_listing *listing_named(const char *name) {
    if (!strcmp(name, "recursive")) return port_list_recursive;
    if (!strcmp(name, "backtracking")) return port_list_backtracking;
    if (!strcmp(name, "successor")) return port_list_successor;
    if (!strcmp(name, "modulo")) return port_list_modulo;
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
    enum { MAX_SIDE = 1001 };
    static int32_t counting[MAX_SIDE * MAX_SIDE + 1], out[MAX_SIDE * MAX_SIDE];
    const char *program = argc > 1 ? argv[1] : "";
    int n = argc > 2 ? atoi(argv[2]) : 0, cols = argc > 3 ? atoi(argv[3]) : 0;
    for (int i = 0; i <= MAX_SIDE * MAX_SIDE; i++) counting[i] = i;

    if (!strcmp(program, "odd")) {
        port_odd_square(n, out);
        print_grid("%6d", n, n, out);
    } else if (!strcmp(program, "doubly-even")) {
        port_doubly_even_square(n, out);
        print_grid("%5d", n, n, out);
    } else if (!strcmp(program, "singly-even")) {
        port_singly_even_square(n, out);
        print_grid("%5d", n, n, out);
    } else if (!strcmp(program, "clockwise")) {
        port_clockwise(n, cols, counting + 1, out);
        print_grid("%d ", 1, n * cols, out);
    } else if (!strcmp(program, "zigzag")) {
        port_zigzag(n, cols, counting + 1, out);
        print_grid("%d,", 1, n * cols, out);
    } else if (!strcmp(program, "spiral-queue")) {
        port_spiral_queue(n, out);
        print_grid("%d  ", 2 * n + 1, 2 * n + 1, out);
    } else if (n > 0) {
        listing_named(program)(counting, n, print_line, NULL);
    } else {
        printf("%ld: ", port_search_3x3(listing_named(program), counting + 1, out));
        print_line(out, 9, NULL);
    }
    return 0;
}
