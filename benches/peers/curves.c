/* The curves as one would write them in C: a recursion, a descent, and pdep and pext. */
#include <stddef.h>
#include <stdint.h>
#ifdef __BMI2__
#include <immintrin.h>
#endif

/* A direction is 1 or -1 times a pitch, so its sign says which way halves are rounded. */
static long half(long n, long direction) { return direction > 0 ? n / 2 : (n + 1) / 2; }
static long even(long n, long direction) {
    long m = half(n, direction);
    return m + (m % 2 == 1 && n > 2);
}

/* Writes VALUE for each offset `at`, and returns the end of what it wrote. */
#define RECURSION(name, VALUE)                                                                  \
    static int32_t *name(const int32_t *in, int32_t *out, long p, long u, long w, long v,       \
                         long h) {                                                              \
        if (h == 1 || w == 1) {                                                                 \
            for (long i = 0, at = p; i < w * h; i++, at += h == 1 ? u : v) *out++ = VALUE;      \
            return out;                                                                         \
        }                                                                                       \
        if (2 * w > 3 * h) {                                                                    \
            long m = even(w, u);                                                                \
            out = name(in, out, p, u, m, v, h);                                                 \
            return name(in, out, p + m * u, u, w - m, v, h);                                    \
        }                                                                                       \
        long k = even(h, v), m = half(w, u);                                                    \
        out = name(in, out, p, v, k, u, m);                                                     \
        out = name(in, out, p + k * v, u, w, v, h - k);                                         \
        return name(in, out, p + (w - 1) * u + (k - 1) * v, -v, k, -u, w - m);                  \
    }
RECURSION(gather, in[at])
RECURSION(offsets, (int32_t)at)

/* Gathers `matrix`, or writes the offsets if it is NULL. */
void peer_hilbert(long rows, long cols, const int32_t *matrix, int32_t *out) {
    if (cols >= rows) (matrix ? gather : offsets)(matrix, out, 0, 1, cols, cols, rows);
    else (matrix ? gather : offsets)(matrix, out, 0, cols, rows, 1, cols);
}

/* The descents take a grid that is at least as wide as it is tall. */
void peer_hilbert_cells(long rows, long cols, const uint64_t *steps, size_t count,
                        uint64_t *cell_rows, uint64_t *cell_cols) {
    for (size_t n = 0; n < count; n++) {
        long step = (long)steps[n], x = 0, y = 0, ux = 1, uy = 0, w = cols, h = rows;
        /* The other axis is (uy, ux). */
        while (w > 1 && h > 1) {
            long sign = ux + uy, was_ux = ux;
            if (2 * w > 3 * h) {
                long m = even(w, sign);
                if (step < m * h) w = m;
                else step -= m * h, x += m * ux, y += m * uy, w -= m;
                continue;
            }
            long k = even(h, sign), m = half(w, sign);
            if (step < k * m) {
                ux = uy, uy = was_ux, w = k, h = m;
            } else if ((step -= k * m) < w * (h - k)) {
                x += k * uy, y += k * ux, h -= k;
            } else {
                step -= w * (h - k);
                x += (w - 1) * ux + (k - 1) * uy, y += (w - 1) * uy + (k - 1) * ux;
                ux = -uy, uy = -was_ux, h = w - m, w = k;
            }
        }
        cell_cols[n] = (uint64_t)(x + step * (h == 1 ? ux : uy));
        cell_rows[n] = (uint64_t)(y + step * (h == 1 ? uy : ux));
    }
}

void peer_hilbert_steps(long rows, long cols, const uint64_t *cell_rows, const uint64_t *cell_cols,
                        size_t count, uint64_t *steps) {
    for (size_t n = 0; n < count; n++) {
        long step = 0, i = (long)cell_cols[n], j = (long)cell_rows[n], w = cols, h = rows, sign = 1;
        while (w > 1 && h > 1) {
            if (2 * w > 3 * h) {
                long m = even(w, sign);
                if (i < m) w = m;
                else step += m * h, i -= m, w -= m;
                continue;
            }
            long k = even(h, sign), m = half(w, sign), was_i = i;
            if (j >= k) {
                step += k * m, j -= k, h -= k;
            } else if (i < m) {
                i = j, j = was_i, w = k, h = m;
            } else {
                step += k * m + w * (h - k);
                i = k - 1 - j, j = w - 1 - was_i, h = w - m, w = k, sign = -sign;
            }
        }
        steps[n] = (uint64_t)(step + i + j);
    }
}

#define EVEN_BITS 0x5555555555555555u
#define ODD_BITS 0xaaaaaaaaaaaaaaaau

/* These return 0, and write nothing, on a processor without the instructions. */
int peer_morton_cells(const uint64_t *steps, size_t count, uint64_t *rows, uint64_t *cols) {
#ifdef __BMI2__
    for (size_t n = 0; n < count; n++) {
        uint64_t step = steps[n];
        rows[n] = _pext_u64(step, ODD_BITS), cols[n] = _pext_u64(step, EVEN_BITS);
    }
    return 1;
#else
    return (void)steps, (void)count, (void)rows, (void)cols, 0;
#endif
}

int peer_morton_steps(const uint64_t *rows, const uint64_t *cols, size_t count, uint64_t *steps) {
#ifdef __BMI2__
    for (size_t n = 0; n < count; n++)
        steps[n] = _pdep_u64(rows[n], ODD_BITS) | _pdep_u64(cols[n], EVEN_BITS);
    return 1;
#else
    return (void)steps, (void)count, (void)rows, (void)cols, 0;
#endif
}
