/* Guarded matrices of any element type, in each way that a caller may lay them out. */
#ifndef MATRIX_H
#define MATRIX_H

#include "check.h"

/* Holds any cell, and any line's sum. 32-bit x86 has no such integer, but has a float that is exact
 * up to 2^113. So use no shift, no % and no inexact division. */
#ifdef __SIZEOF_INT128__
__extension__ typedef __int128 wide;
#else
__extension__ typedef __float128 wide;
#endif

typedef struct {
    magicsq_type code;
    size_t size;
    uint64_t largest; /* Every whole number from 0 to this one is exact. */
} element_type;

extern const element_type ELEMENT_TYPES[10];

const element_type *element_type_of(magicsq_type code);
void store_element(const element_type *type, void *cells, size_t index, wide value);
wide wide_of(magicsq_sum sum);

/* A fenced matrix has a guard page beside every row, so even reading its padding is a crash. */
typedef enum { PACKED, PADDED, FENCED, LAYOUT_COUNT } layout;

typedef struct {
    unsigned char *start;
    size_t bytes, stride; /* As the library takes them: the stride of a packed matrix is 0. */
    size_t rows, row_bytes;
    layout layout;
} matrix;

/* The start and the stride are multiples of `alignment`, and otherwise random if padded. */
matrix new_matrix(layout layout, size_t rows, size_t row_bytes, size_t alignment);

/* A matrix that holds these numbers as `type`. */
matrix matrix_of(layout layout, const element_type *type, size_t rows, size_t cols,
                 const wide *cells);

void fill_matrix(matrix target, const void *packed);

/* Whether the rows equal `packed`, and the padding is untouched. */
int matrix_holds(matrix actual, const void *packed);
int matrix_holds_numbers(matrix actual, const element_type *type, const wide *cells);

#endif
