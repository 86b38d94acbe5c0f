/* The legacy algorithms, with their sizes given at run time. They use nothing from the library. */
#ifndef PORTS_H
#define PORTS_H

#include <stdint.h>

/* Each writes n * n cells. port_square picks the one that suits n, which mustn't be 2. */
void port_odd_square(int n, int32_t *square);
void port_doubly_even_square(int n, int32_t *square);
void port_singly_even_square(int n, int32_t *square);
void port_square(int n, int32_t *square);

int port_is_magic(int n, const int32_t *square);

/* Each copies the rows * cols cells of a packed matrix. */
void port_clockwise(int rows, int cols, const int32_t *matrix, int32_t *out);
void port_zigzag(int rows, int cols, const int32_t *matrix, int32_t *out);

uint64_t port_spiral_value(int64_t x, int64_t y);
void port_spiral_queue(int layers, int32_t *grid);

#define PORT_MAX_ITEMS 12

/* Sees one permutation, and returns non-zero to stop the listing. */
typedef int port_visitor(const int32_t *items, int n, void *state);

/* Shows each permutation to `visit` in turn, and returns whether that stopped it. */
typedef int port_listing(const int32_t *items, int n, port_visitor *visit, void *state);

/* The four forms of the 3x3 search. The last runs in insertion order, the rest in lexicographic. */
port_listing port_list_recursive, port_list_backtracking, port_list_successor, port_list_modulo;

/* Finds a listing's first magic permutation of nine numbers. Returns its rank, or -1. */
long port_search_3x3(port_listing *list, const int32_t *numbers, int32_t *square);

#endif
