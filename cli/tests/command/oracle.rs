//! Slow and plain definitions, which share nothing with the library.

use crate::run::Rows;

pub fn transpose(rows: &Rows) -> Rows {
    (0..rows[0].len()).map(|col| rows.iter().map(|row| row[col]).collect()).collect()
}

/// The sums of the rows, the columns, and the first `shifts` diagonals in each direction.
fn sums(square: &Rows, shifts: usize) -> Vec<i64> {
    let n = square.len();
    let mut sums: Vec<_> =
        square.iter().chain(&transpose(square)).map(|line| line.iter().sum()).collect();
    for shift in 0..shifts {
        sums.push((0..n).map(|row| square[row][(row + shift) % n]).sum());
        sums.push((0..n).map(|row| square[row][(2 * n - 1 - row + shift) % n]).sum());
    }
    sums
}

pub fn is_magic(square: &Rows) -> bool {
    sums(square, 1).windows(2).all(|pair| pair[0] == pair[1])
}

pub fn is_pandiagonal(square: &Rows) -> bool {
    sums(square, square.len()).windows(2).all(|pair| pair[0] == pair[1])
}

pub fn is_normal(square: &Rows) -> bool {
    let mut cells = square.concat();
    cells.sort_unstable();
    cells.into_iter().eq(1..=square.len().pow(2) as i64)
}

/// The least of the eight rotations and reflections.
pub fn standard_form(square: &Rows) -> Rows {
    let mut images = vec![square.clone()];
    for step in 0..7 {
        let last = &images[step];
        images.push(if step % 2 == 0 {
            transpose(last)
        } else {
            last.iter().rev().cloned().collect()
        });
    }
    images.into_iter().min().unwrap()
}

/// The offsets of a scan, by sorting the cells or by walking.
pub fn scan(kind: &str, rows: i64, cols: i64) -> Vec<i64> {
    let mut cells: Vec<_> =
        (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))).collect();
    let alternate = |lap: i64, along: i64| (lap, if lap % 2 == 0 { along } else { -along });
    match kind {
        "snake" => cells.sort_by_key(|&(row, col)| alternate(row, col)),
        "zigzag" => cells.sort_by_key(|&(row, col)| alternate(row + col, col)),
        "diagonal" => cells.sort_by_key(|&(row, col)| (row + col, col)),
        "clockwise" => cells.sort_by_key(|&(row, col)| {
            let ring = row.min(col).min(rows - 1 - row).min(cols - 1 - col);
            let is_outbound = row == ring || col == cols - 1 - ring;
            (ring, !is_outbound, if is_outbound { row + col } else { -row - col })
        }),
        _ => cells = outward(rows, cols, ((rows - 1) / 2, (cols - 1) / 2)),
    }
    cells.iter().map(|(row, col)| row * cols + col).collect()
}

pub fn outward(rows: i64, cols: i64, start: (i64, i64)) -> Vec<(i64, i64)> {
    let cells = spiral().map(|(x, y)| (start.0 + y, start.1 + x));
    let inside = cells.filter(|(row, col)| (0..rows).contains(row) && (0..cols).contains(col));
    inside.take((rows * cols) as usize).collect()
}

/// The points of 1, 2, 3 and so on.
pub fn spiral() -> impl Iterator<Item = (i64, i64)> {
    let heading = |leg: usize| [(1, 0), (0, 1), (-1, 0), (0, -1)][leg % 4];
    let moves = (0..).flat_map(move |leg| std::iter::repeat_n(heading(leg), leg / 2 + 1));
    moves.scan((0, 0), |at, (dx, dy)| Some(std::mem::replace(at, (at.0 + dx, at.1 + dy))))
}
