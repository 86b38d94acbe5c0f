use fastrand::Rng;

use super::{on_every_unit, oracle, random};
use crate::kernel::transfer::Transfer;
use crate::view::as_output;
use crate::{Grid, GridMut, Scan, ScanKind};

/// Both sides of every change of mechanism in `cell.rs`.
const SIZES: [usize; 16] = [1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 32, 33, 64, 65, 100];

/// Gathers and scatters along a random scan, at random alignments, and tests the gaps too.
fn moves(rng: &mut Rng, (rows, cols): (usize, usize), size: usize, alignment: usize) -> bool {
    let turn = rng.choice(oracle::orientations().collect::<Vec<_>>()).unwrap();
    let (kind, mut cells) =
        match rng.choice(oracle::SCANS.iter().map(Some).chain([None]).collect::<Vec<_>>()).unwrap()
        {
            Some(&kind) => (kind, oracle::scan(kind, turn, rows, cols)),
            None => {
                let mut cells = oracle::scan(ScanKind::Snake, turn, rows, cols);
                let upright = |&cell: &(usize, usize)| {
                    turn.source((cell.0 as u64, cell.1 as u64), (rows as u64, cols as u64))
                };
                cells.sort_by_key(upright);
                (ScanKind::Raster, cells)
            }
        };
    let mut scan = Scan::new(kind, rows as u64, cols as u64).unwrap().oriented(turn);
    if rng.bool() {
        scan = scan.reversed();
        cells.reverse();
    }

    let (width, before) = (cols * size, rng.usize(..70));
    let stride = (width + rng.usize(..2) * rng.usize(..70)).next_multiple_of(alignment);
    let matrix = random::<u8>(rng, before + (rows - 1) * stride + width);
    let sequence = random::<u8>(rng, before + rows * width);
    let (mut gathered, mut scattered) = (sequence.clone(), matrix.clone());
    for (step, (row, col)) in cells.into_iter().enumerate() {
        let (cell, step) = (before + row * stride + col * size, before + step * size);
        gathered[step..][..size].copy_from_slice(&matrix[cell..][..size]);
        scattered[cell..][..size].copy_from_slice(&sequence[step..][..size]);
    }

    let (mut our_sequence, mut our_matrix) = (sequence.clone(), matrix.clone());
    let from = Grid::with_stride(&matrix[before..], rows, width, stride).unwrap();
    scan.run(Transfer::gather((cols, size), from, as_output(&mut our_sequence[before..])).unwrap())
        .unwrap();
    let to = GridMut::with_stride(&mut our_matrix[before..], rows, width, stride).unwrap();
    scan.run(Transfer::scatter((cols, size), &sequence[before..], to).unwrap()).unwrap();
    our_sequence == gathered && our_matrix == scattered
}

#[test]
fn small_matrices() {
    on_every_unit(1500, |rng| {
        let (shape, size) = ((rng.usize(1..24), rng.usize(1..24)), rng.choice(SIZES).unwrap());
        moves(rng, shape, size, 1)
    });
}

#[test]
fn thin_matrices() {
    on_every_unit(300, |rng| {
        let (short, long, size) = (rng.usize(1..6), rng.usize(30..300), rng.choice(SIZES).unwrap());
        moves(rng, (short, long), size, 1) && moves(rng, (long, short), size, 1)
    });
}

#[test]
fn matrices_with_bands() {
    // Rows that are a power of two apart have bands at small sides already.
    on_every_unit(150, |rng| {
        let size = rng.choice([1, 2, 3, 4, 4, 4, 6, 8, 8, 12, 16, 24]).unwrap();
        let (shape, alignment) = ((rng.usize(65..160), rng.usize(65..160)), 1024 << rng.u32(..3));
        moves(rng, shape, size, alignment)
    });
    on_every_unit(8, |rng| {
        let (shape, size) = ((rng.usize(480..520), rng.usize(480..520)), 1 << rng.u32(..4));
        moves(rng, shape, size, 1)
    });
}
