use fastrand::Rng;

use super::{on_every_unit, oracle, random, same_bytes};
use crate::{Element, GridMut, Method, Orientation, Scan, Square, spiral};

/// Fills a grid at a random alignment, maybe with gaps, and tests every byte in and around it.
fn writes<T: Element>(
    rng: &mut Rng,
    (rows, cols): (usize, usize),
    expected: impl Fn(usize, usize) -> u64,
    fill: impl FnOnce(GridMut<'_, T>),
) -> bool {
    let (before, stride) = (rng.usize(..20), cols + rng.usize(..2) * rng.usize(..20));
    let mut cells = random::<T>(rng, before + rows * stride + 20);
    let mut wanted = cells.clone();
    for (row, col) in (0..rows * cols).map(|index| (index / cols, index % cols)) {
        wanted[before + row * stride + col] = T::from_wide_word(expected(row, col));
    }
    fill(GridMut::with_stride(&mut cells[before..], rows, cols, stride).unwrap());
    same_bytes(&cells, &wanted)
}

fn writes_a_run<T: Element>(rng: &mut Rng, expected: &[u64], fill: impl FnOnce(&mut [T])) -> bool {
    let before = rng.usize(..20);
    let mut cells = random::<T>(rng, before + expected.len() + 20);
    let mut wanted = cells.clone();
    for (cell, &number) in wanted[before..].iter_mut().zip(expected) {
        *cell = T::from_wide_word(number);
    }
    fill(&mut cells[before..][..expected.len()]);
    same_bytes(&cells, &wanted)
}

fn orientation(rng: &mut Rng) -> Orientation {
    rng.choice(oracle::orientations().collect::<Vec<_>>()).unwrap()
}

fn square(rng: &mut Rng, orders: std::ops::RangeInclusive<u64>) -> Square {
    loop {
        let method = *rng.choice(Method::ALL).unwrap();
        if let Ok(square) = Square::new(method, rng.u64(orders.clone())) {
            return square.oriented(orientation(rng));
        }
    }
}

/// The oracle is the map of one cell, which runs no kernel.
fn tile<T: Element>(rng: &mut Rng, max_order: u64) -> bool {
    let square = square(rng, 1..=max_order);
    let n = square.order();
    let (rows, cols) = (rng.u64(..=n.min(5)), rng.u64(..=n.min(90)));
    let (top, left) = (rng.u64(..=n - rows), rng.u64(..=n - cols));
    let value = |row, col| square.value(top + row as u64, left + col as u64).unwrap();
    writes::<T>(rng, (rows as usize, cols as usize), value, |out| {
        square.fill_tile(top, left, out).unwrap();
    })
}

fn whole<T: Element>(rng: &mut Rng, square: Square) -> bool {
    let n = square.order() as usize;
    let value = |row, col| square.value(row as u64, col as u64).unwrap();
    writes::<T>(rng, (n, n), value, |out| square.fill_tile(0, 0, out).unwrap())
}

#[test]
fn tiles_of_every_type() {
    on_every_unit(200, |rng| {
        tile::<u8>(rng, 15)
            && tile::<i8>(rng, 11)
            && tile::<u16>(rng, 255)
            && tile::<u32>(rng, 65_535)
            && tile::<i32>(rng, 99)
            && tile::<f32>(rng, 4096)
            && tile::<i64>(rng, 90_000)
            && tile::<f64>(rng, 90_000)
            && tile::<u64>(rng, u32::MAX.into())
    });
}

#[test]
fn whole_squares_in_every_orientation() {
    on_every_unit(400, |rng| {
        let square = square(rng, 0..=70);
        whole::<i32>(rng, square) && whole::<f64>(rng, square) && whole::<u16>(rng, square)
    });
}

#[test]
fn odd_squares_follow_the_walk() {
    on_every_unit(30, |rng| {
        let n = 2 * rng.usize(..60) + 1;
        let (mut cells, mut row, mut col) = (vec![0; n * n], 0, n / 2);
        for number in 1..=n * n {
            cells[row * n + col] = number as u64;
            (row, col) =
                if number % n == 0 { (row + 1, col) } else { ((row + n - 1) % n, (col + 1) % n) };
        }
        let square = Square::new(Method::Classic, n as u64).unwrap();
        writes_a_run::<i32>(rng, &cells, |out| square.fill(out).unwrap())
    });
}

#[test]
fn a_canvas_too_large_for_the_caches() {
    let square = Square::new(Method::Matlab, 2103).unwrap();
    on_every_unit(1, |rng| whole::<f64>(rng, square));
}

#[test]
fn the_spiral_and_its_points() {
    on_every_unit(40, |rng| {
        let layers = rng.usize(..40);
        let side = 2 * layers + 1;
        let mut cells = vec![0; side * side];
        for (number, (x, y)) in (1..).zip(oracle::spiral().take(side * side)) {
            cells[(y + layers as i64) as usize * side + (x + layers as i64) as usize] = number;
        }
        let (skipped, count) = (rng.usize(..3000), rng.usize(..200));
        let mut points = vec![[0; 2]; count];
        spiral::points(skipped as u64 + 1, &mut points).unwrap();
        writes_a_run::<i32>(rng, &cells, |out| spiral::fill(layers, out).unwrap())
            && points
                .into_iter()
                .map(|[x, y]| (x, y))
                .eq(oracle::spiral().skip(skipped).take(count))
    });
}

#[test]
fn windows_of_offsets() {
    on_every_unit(200, |rng| {
        let (rows, cols) = (rng.usize(1..50), rng.usize(1..50));
        let (kind, turn) = (rng.choice(oracle::SCANS).unwrap(), orientation(rng));
        let mut scan = Scan::new(kind, rows as u64, cols as u64).unwrap().oriented(turn);
        let mut cells = oracle::scan(kind, turn, rows, cols);
        if rng.bool() {
            scan = scan.reversed();
            cells.reverse();
        }
        let first = rng.usize(..=cells.len());
        let window = &cells[first..rng.usize(first..=cells.len())];
        let offsets: Vec<u64> = window.iter().map(|(row, col)| (row * cols + col) as u64).collect();
        writes_a_run::<u16>(rng, &offsets, |out| scan.offsets(first as u64, out).unwrap())
            && writes_a_run::<i64>(rng, &offsets, |out| scan.offsets(first as u64, out).unwrap())
    });
}
