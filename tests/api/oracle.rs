//! Slow and obvious definitions. They take only names from the library.

use std::collections::HashSet;

use magicsq::{Orientation, Properties, ScanKind};

pub const SCANS: [ScanKind; 5] =
    [ScanKind::Clockwise, ScanKind::Zigzag, ScanKind::Diagonal, ScanKind::Snake, ScanKind::Outward];

pub type Cell = (usize, usize);

pub fn orientations() -> impl Iterator<Item = Orientation> {
    (0..8).map(|bits| Orientation::from_bits(bits).unwrap())
}

pub fn numbers<T: std::str::FromStr<Err: std::fmt::Debug>>(text: &str) -> Vec<T> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Where a pattern's cell lands on a `rows` × `cols` grid.
pub fn place((mut r, mut c): Cell, orientation: Orientation, rows: usize, cols: usize) -> Cell {
    if orientation.contains(Orientation::TRANSPOSE) {
        (r, c) = (c, r);
    }
    if orientation.contains(Orientation::FLIP_ROWS) {
        r = rows - 1 - r;
    }
    if orientation.contains(Orientation::FLIP_COLS) {
        c = cols - 1 - c;
    }
    (r, c)
}

pub fn orient<T: Copy>(cells: &[T], n: usize, orientation: Orientation) -> Vec<T> {
    let mut out = cells.to_vec();
    for (index, &value) in cells.iter().enumerate() {
        let (r, c) = place((index / n, index % n), orientation, n, n);
        out[r * n + c] = value;
    }
    out
}

pub fn properties(cells: &[i128], n: usize) -> Properties {
    let at = |r: usize, c: usize| cells[r % n * n + c % n];
    let line = |cell: &dyn Fn(usize) -> i128| (0..n).map(cell).sum::<i128>();
    let sum = line(&|c| at(0, c));
    let every_cell = |test: &dyn Fn(usize, usize) -> bool| (0..n * n).all(|i| test(i / n, i % n));
    let diagonals =
        |k: usize| line(&|i| at(i, i + k)) == sum && line(&|i| at(i, n - 1 - i + k)) == sum;

    let semimagic = (0..n).all(|k| line(&|i| at(k, i)) == sum && line(&|i| at(i, k)) == sum);
    let magic = semimagic && diagonals(0);
    let distinct = cells.iter().collect::<HashSet<_>>().len() == n * n;
    let size = n as i128;
    let perfect = |r, c| {
        (at(r, c) + at(r + 1, c) + at(r, c + 1) + at(r + 1, c + 1)) * size == 4 * sum
            && (at(r, c) + at(r + n / 2, c + n / 2)) * size == 2 * sum
    };
    let is_inner_magic = |depth: usize| {
        let inner = |cell: &dyn Fn(usize) -> i128| (depth..n - depth).map(cell).sum::<i128>();
        let sum = inner(&|i| at(i, i));
        inner(&|i| at(i, n - 1 - i)) == sum
            && (depth..n - depth)
                .all(|k| inner(&|i| at(k, i)) == sum && inner(&|i| at(i, k)) == sum)
    };
    let associative = |r, c| (at(r, c) + at(n - 1 - r, n - 1 - c)) * size == 2 * sum;
    [
        (Properties::SEMIMAGIC, semimagic),
        (Properties::MAGIC, magic),
        (Properties::DISTINCT, distinct),
        (Properties::NORMAL, distinct && cells.iter().all(|v| (1..=size * size).contains(v))),
        (Properties::PANDIAGONAL, magic && (0..n).all(diagonals)),
        (Properties::ASSOCIATIVE, magic && every_cell(&associative)),
        (Properties::MOST_PERFECT, magic && n.is_multiple_of(4) && every_cell(&perfect)),
        (Properties::BORDERED, magic && (1..n).filter(|d| n >= 2 * d + 3).all(is_inner_magic)),
    ]
    .into_iter()
    .filter_map(|(property, holds)| holds.then_some(property))
    .collect()
}

/// The points of the endless spiral, one step at a time.
pub fn spiral() -> impl Iterator<Item = (i64, i64)> {
    let moves = (0..).flat_map(|leg| {
        std::iter::repeat_n([(1, 0), (0, 1), (-1, 0), (0, -1)][leg % 4], leg / 2 + 1)
    });
    moves.scan((0, 0), |at, (dx, dy)| Some(std::mem::replace(at, (at.0 + dx, at.1 + dy))))
}

pub fn walk_outward(rows: usize, cols: usize, (r, c): Cell) -> Vec<Cell> {
    let cells = spiral().map(|(x, y)| ((r as i64 + y) as usize, (c as i64 + x) as usize));
    cells.filter(|&(r, c)| r < rows && c < cols).take(rows * cols).collect()
}

fn walk_clockwise(rows: usize, cols: usize) -> Vec<Cell> {
    let (mut cells, mut seen) = (Vec::new(), vec![false; rows * cols]);
    let (mut at, mut heading): (Cell, (isize, isize)) = ((0, 0), (0, 1));
    for _ in 0..rows * cols {
        cells.push(at);
        seen[at.0 * cols + at.1] = true;
        let ahead = |(dr, dc)| (at.0.wrapping_add_signed(dr), at.1.wrapping_add_signed(dc));
        let (r, c) = ahead(heading);
        if r >= rows || c >= cols || seen[r * cols + c] {
            heading = (heading.1, -heading.0);
        }
        at = ahead(heading);
    }
    cells
}

fn walk(kind: ScanKind, rows: usize, cols: usize) -> Vec<Cell> {
    let sorted = |key: fn(usize, usize) -> Cell| {
        let mut cells: Vec<Cell> = (0..rows * cols).map(|i| (i / cols, i % cols)).collect();
        cells.sort_by_key(|&(r, c)| key(r, c));
        cells
    };
    match kind {
        ScanKind::Clockwise => walk_clockwise(rows, cols),
        ScanKind::Zigzag => sorted(|r, c| (r + c, if (r + c) % 2 == 1 { r } else { c })),
        ScanKind::Diagonal => sorted(|r, c| (r + c, c)),
        ScanKind::Snake => sorted(|r, c| (r, if r % 2 == 1 { !c } else { c })),
        ScanKind::Outward => {
            walk_outward(rows, cols, (rows.saturating_sub(1) / 2, cols.saturating_sub(1) / 2))
        }
        _ => unreachable!("{kind:?} has no oracle"),
    }
}

pub fn scan(kind: ScanKind, orientation: Orientation, rows: usize, cols: usize) -> Vec<Cell> {
    let transposed = orientation.contains(Orientation::TRANSPOSE);
    let cells = if transposed { walk(kind, cols, rows) } else { walk(kind, rows, cols) };
    cells.into_iter().map(|cell| place(cell, orientation, rows, cols)).collect()
}
