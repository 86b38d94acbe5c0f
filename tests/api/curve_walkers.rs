//! The curves, straight from their definitions.

type Vector = [i64; 2];

/// The cells of the generalised Hilbert curve, in visiting order.
pub fn hilbert(rows: usize, cols: usize) -> Vec<(usize, usize)> {
    let (mut cells, across, down) = (Vec::new(), ([0, 1], cols as i64), ([1, 0], rows as i64));
    let (long, short) = if cols >= rows { (across, down) } else { (down, across) };
    if rows * cols > 0 {
        visit(&mut cells, [0, 0], long, short);
    }
    cells
}

fn visit(cells: &mut Vec<(usize, usize)>, p: Vector, (u, w): (Vector, i64), (v, h): (Vector, i64)) {
    let at = |i: i64, j: i64| [p[0] + i * u[0] + j * v[0], p[1] + i * u[1] + j * v[1]];
    let half = |n: i64, d: Vector| if d[0] + d[1] > 0 { n / 2 } else { (n + 1) / 2 };
    let even = |n: i64, d: Vector| half(n, d) + i64::from(half(n, d) % 2 == 1 && n > 2);
    if h == 1 || w == 1 {
        let line = (0..w * h).map(|k| if h == 1 { at(k, 0) } else { at(0, k) });
        cells.extend(line.map(|[row, col]| (row as usize, col as usize)));
    } else if 2 * w > 3 * h {
        let m = even(w, u);
        visit(cells, p, (u, m), (v, h));
        visit(cells, at(m, 0), (u, w - m), (v, h));
    } else {
        let (k, m) = (even(h, v), half(w, u));
        visit(cells, p, (v, k), (u, m));
        visit(cells, at(0, k), (u, w), (v, h - k));
        visit(cells, at(w - 1, k - 1), (v.map(|x| -x), k), (u.map(|x| -x), w - m));
    }
}

/// The cells, sorted by their interleaved bits.
pub fn morton(rows: usize, cols: usize) -> Vec<(usize, usize)> {
    let mut cells = raster(rows, cols);
    cells.sort_by_cached_key(|&(row, col)| morton_key(row as u64, col as u64));
    cells
}

pub fn morton_key(row: u64, col: u64) -> u128 {
    let bits = 0..64 - (row | col).leading_zeros();
    bits.map(|bit| {
        u128::from(row >> bit & 1) << (2 * bit + 1) | u128::from(col >> bit & 1) << (2 * bit)
    })
    .sum()
}

pub fn raster(rows: usize, cols: usize) -> Vec<(usize, usize)> {
    (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))).collect()
}
