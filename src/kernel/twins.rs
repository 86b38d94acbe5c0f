//! Each vector kernel gives the same bytes as its portable twin.

use bytemuck::Pod;
use fastrand::Rng;

use crate::{BlockPlan, Element, Grid, GridMut, Method, Orientation, Properties, Scan, ScanKind};
use crate::{Square, classify, spiral};

const ROUNDS: u64 = 150;

fn assert_twins<R: PartialEq>(run: impl Fn(&mut Rng) -> R) {
    for seed in 0..ROUNDS {
        let mut results = Vec::new();
        super::simd::for_each_unit(|_| results.push(run(&mut Rng::with_seed(seed))));
        assert!(results.iter().all(|result| *result == results[0]), "seed {seed}");
    }
}

fn random_cells<T: Pod>(rng: &mut Rng, len: usize) -> Vec<T> {
    let mut cells = vec![T::zeroed(); len];
    rng.fill(bytemuck::cast_slice_mut(&mut cells));
    cells
}

fn tile<T: Element>(rng: &mut Rng, max_order: u64) -> Vec<T> {
    let method = rng.choice([Method::Classic, Method::Pandiagonal, Method::Bordered]).unwrap();
    let mut cells = vec![T::zeroed(); 5 * 60];
    if let Ok(square) = Square::new(method, rng.u64(60..=max_order)) {
        let (row, col) = (rng.u64(..=square.order() - 5), rng.u64(..=square.order() - 60));
        let out = GridMut::new(&mut cells, 5, rng.usize(..=60)).unwrap();
        square.fill_tile(row, col, out).unwrap();
    }
    cells
}

#[test]
fn fills() {
    assert_twins(|rng| (tile::<u16>(rng, 255), tile::<i32>(rng, 99), tile::<f32>(rng, 4096)));
    assert_twins(|rng| (tile::<f64>(rng, 90_000), tile::<u64>(rng, u32::MAX.into())));
    assert_twins(|rng| {
        let mut points = vec![[0; 2]; rng.usize(..200)];
        spiral::points(rng.u64(1..5000), &mut points).map(|()| points)
    });
}

#[test]
fn sums() {
    fn report<T: Element>(cells: Vec<T>) -> crate::Result<crate::Report> {
        let n = cells.len().isqrt();
        classify(Grid::new(&cells, n, n)?, Properties::all())
    }
    assert_twins(|rng| {
        let n = rng.usize(3..40);
        let magic = Square::new(Method::Classic, n as u64).unwrap().to_vec::<f64>().unwrap();
        [
            report(random_cells::<i32>(rng, n * n)),
            report(random_cells::<u64>(rng, n * n)),
            report(magic),
        ]
    });
}

fn moved<T: Pod>(rng: &mut Rng) -> Vec<Vec<T>> {
    let (height, width) = (4 << rng.u32(..3), 4 << rng.u32(..3));
    let (rows, cols) = (height * rng.usize(2..10), width * rng.usize(2..10));
    let kind = rng.choice([ScanKind::Zigzag, ScanKind::Clockwise]).unwrap();
    let turn = Orientation::from_bits_truncate(rng.u8(..));
    let scan = |rows: usize, cols: usize| {
        Scan::new(kind, rows as u64, cols as u64).unwrap().oriented(turn)
    };
    let plan = BlockPlan::from_scan(&scan(height, width), size_of::<T>()).unwrap();

    let input = random_cells::<T>(rng, rows * cols);
    let matrix = Grid::new(&input, rows, cols).unwrap();
    let mut outs = vec![input.clone(); 4];
    scan(rows, cols).gather(matrix, &mut outs[0]).unwrap();
    scan(rows, cols).scatter(&input, GridMut::new(&mut outs[1], rows, cols).unwrap()).unwrap();
    plan.gather(matrix, &mut outs[2]).unwrap();
    plan.scatter(&input, GridMut::new(&mut outs[3], rows, cols).unwrap()).unwrap();
    outs
}

#[test]
fn moves() {
    assert_twins(|rng| (moved::<u8>(rng), moved::<u16>(rng), moved::<[u8; 3]>(rng)));
    assert_twins(|rng| (moved::<u32>(rng), moved::<u64>(rng), moved::<u128>(rng)));
}
