#include "matrix.h"

#include <stdlib.h>
#include <string.h>

#include "guard.h"

const element_type ELEMENT_TYPES[10] = {
    {MAGICSQ_TYPE_I8, 1, INT8_MAX},   {MAGICSQ_TYPE_U8, 1, UINT8_MAX},
    {MAGICSQ_TYPE_I16, 2, INT16_MAX}, {MAGICSQ_TYPE_U16, 2, UINT16_MAX},
    {MAGICSQ_TYPE_I32, 4, INT32_MAX}, {MAGICSQ_TYPE_U32, 4, UINT32_MAX},
    {MAGICSQ_TYPE_I64, 8, INT64_MAX}, {MAGICSQ_TYPE_U64, 8, UINT64_MAX},
    {MAGICSQ_TYPE_F32, 4, 1 << 24},   {MAGICSQ_TYPE_F64, 8, (uint64_t)1 << 53},
};

const element_type *element_type_of(magicsq_type code) {
    for (size_t i = 0; i < COUNT(ELEMENT_TYPES); i++)
        if (ELEMENT_TYPES[i].code == code) return &ELEMENT_TYPES[i];
    abort();
}

void store_element(const element_type *type, void *cells, size_t index, wide value) {
    uint64_t bits = value < 0 ? (uint64_t)(int64_t)value : (uint64_t)value;
    if (type->code == MAGICSQ_TYPE_F32)
        ((float *)cells)[index] = (float)value;
    else if (type->code == MAGICSQ_TYPE_F64)
        ((double *)cells)[index] = (double)value;
    else if (type->size == 1)
        ((uint8_t *)cells)[index] = (uint8_t)bits;
    else if (type->size == 2)
        ((uint16_t *)cells)[index] = (uint16_t)bits;
    else if (type->size == 4)
        ((uint32_t *)cells)[index] = (uint32_t)bits;
    else
        ((uint64_t *)cells)[index] = bits;
}

wide wide_of(magicsq_sum sum) { return sum.high * ((wide)UINT64_MAX + 1) + sum.low; }

static size_t pitch_of(matrix of) { return of.stride ? of.stride : of.row_bytes; }

matrix new_matrix(layout layout, size_t rows, size_t row_bytes, size_t alignment) {
    matrix made = {NULL, 0, 0, rows, row_bytes, layout};
    if (layout == FENCED) made.start = guarded_rows(rows, row_bytes, &made.stride);
    if (layout == PADDED) made.stride = row_bytes + alignment * random_below(9);
    if (rows > 0 && row_bytes > 0) made.bytes = (rows - 1) * pitch_of(made) + row_bytes;
    if (layout == PACKED) made.start = guarded(made.bytes);
    if (layout == PADDED) made.start = guarded_with_gap(made.bytes, alignment * random_below(32));
    return made;
}

static void *packed_numbers(const element_type *type, size_t count, const wide *cells) {
    void *packed = malloc(count * type->size + 1);
    CHECK(packed);
    for (size_t i = 0; i < count; i++) store_element(type, packed, i, cells[i]);
    return packed;
}

matrix matrix_of(layout layout, const element_type *type, size_t rows, size_t cols,
                 const wide *cells) {
    matrix made = new_matrix(layout, rows, cols * type->size, type->size);
    void *packed = packed_numbers(type, rows * cols, cells);
    fill_matrix(made, packed);
    free(packed);
    return made;
}

void fill_matrix(matrix target, const void *packed) {
    for (size_t row = 0; target.bytes > 0 && row < target.rows; row++)
        memcpy(target.start + row * pitch_of(target), (const char *)packed + row * target.row_bytes,
               target.row_bytes);
}

int matrix_holds(matrix actual, const void *packed) {
    size_t width = actual.row_bytes;
    for (size_t row = 0; actual.bytes > 0 && row < actual.rows; row++) {
        const unsigned char *cells = actual.start + row * pitch_of(actual);
        int has_padding = actual.layout == PADDED && row + 1 < actual.rows;
        if (memcmp(cells, (const char *)packed + row * width, width) != 0) return 0;
        if (has_padding && !is_untouched(cells + width, actual.stride - width)) return 0;
    }
    return 1;
}

int matrix_holds_numbers(matrix actual, const element_type *type, const wide *cells) {
    void *packed = packed_numbers(type, actual.rows * actual.row_bytes / type->size, cells);
    int holds = matrix_holds(actual, packed);
    free(packed);
    return holds;
}
