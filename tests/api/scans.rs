use bytemuck::Pod;
use fastrand::Rng;
use magicsq::{Error, Grid, GridMut, Orientation, Scan, ScanKind};

use crate::oracle::{self, Cell, SCANS};

fn check_positions(scan: Scan, cells: &[Cell], rng: &mut Rng) {
    let cols = scan.shape().1 as usize;
    let offsets: Vec<u32> = cells.iter().map(|&(r, c)| (r * cols + c) as u32).collect();
    let first = rng.usize(..=cells.len());
    for window in [0..cells.len(), first..rng.usize(first..=cells.len())] {
        let mut out = vec![0; window.len()];
        scan.offsets(window.start as u64, &mut out).unwrap();
        assert_eq!(out, offsets[window], "{scan:?}");
    }
    for (step, &(r, c)) in (0..).zip(cells) {
        assert_eq!(scan.cell(step), Ok((r as u64, c as u64)), "{scan:?}");
        assert_eq!(scan.step(r as u64, c as u64), Ok(step), "{scan:?}");
    }
}

#[test]
fn the_three_by_three_offsets_are_as_documented() {
    let expected = ["012587634", "013642578", "031642758", "012543678", "458763012"];
    for (kind, digits) in SCANS.into_iter().zip(expected) {
        let mut offsets = [0u8; 9];
        Scan::new(kind, 3, 3).unwrap().offsets(0, &mut offsets).unwrap();
        assert_eq!(offsets.map(|offset| b'0' + offset), digits.as_bytes());
    }
    let turned = Orientation::TRANSPOSE | Orientation::FLIP_ROWS;
    let mut offsets = [0.0; 6];
    Scan::new(ScanKind::Snake, 2, 3).unwrap().oriented(turned).offsets(0, &mut offsets).unwrap();
    assert_eq!(offsets, [3.0, 0.0, 1.0, 4.0, 5.0, 2.0]);
}

#[test]
fn positions_equal_the_naive_walkers_on_every_small_shape() {
    let mut rng = Rng::with_seed(5);
    for (rows, cols) in (0..=14).flat_map(|rows| (0..=14).map(move |cols| (rows, cols))) {
        for (kind, turn) in SCANS.iter().flat_map(|&k| oracle::orientations().map(move |o| (k, o)))
        {
            let scan = Scan::new(kind, rows as u64, cols as u64).unwrap().oriented(turn);
            let mut cells = oracle::scan(kind, turn, rows, cols);
            check_positions(scan, &cells, &mut rng);
            cells.reverse();
            check_positions(scan.reversed(), &cells, &mut rng);
        }
    }
}

#[test]
fn the_outward_scan_starts_at_any_cell() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..3000 {
        let (rows, cols) = (rng.usize(1..16), rng.usize(1..16));
        let turn = Orientation::from_bits(rng.u8(..8)).unwrap();
        let (height, width) =
            if turn.contains(Orientation::TRANSPOSE) { (cols, rows) } else { (rows, cols) };
        let walk = oracle::walk_outward(height, width, (rng.usize(..height), rng.usize(..width)));
        let cells: Vec<Cell> =
            walk.iter().map(|&cell| oracle::place(cell, turn, rows, cols)).collect();
        let scan =
            Scan::outward_from(rows as u64, cols as u64, cells[0].0 as u64, cells[0].1 as u64);
        check_positions(scan.unwrap().oriented(turn), &cells, &mut rng);
    }
}

#[test]
fn the_maps_are_exact_on_the_largest_grids() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..30_000 {
        let rows = (rng.u64(..) >> rng.u32(..64)).max(1);
        let cols = if rng.bool() { u64::MAX / rows } else { rng.u64(1..=u64::MAX / rows) };
        let scan = match rng.usize(..6) {
            5 => Scan::outward_from(rows, cols, rng.u64(..rows), rng.u64(..cols)),
            kind => Scan::new(SCANS[kind], rows, cols),
        };
        let scan = scan.unwrap().oriented(Orientation::from_bits(rng.u8(..8)).unwrap());
        let scan = if rng.bool() { scan.reversed() } else { scan };
        let mut offsets = vec![0u64; (rows * cols).min(20) as usize];
        let last_start = rows * cols - offsets.len() as u64;
        let first = [0, last_start, rng.u64(..=last_start)][rng.usize(..3)];
        scan.offsets(first, &mut offsets).unwrap();
        for (offset, step) in offsets.into_iter().zip(first..=u64::MAX) {
            assert_eq!(scan.cell(step), Ok((offset / cols, offset % cols)), "{scan:?}");
            assert_eq!(scan.step(offset / cols, offset % cols), Ok(step), "{scan:?}");
        }
    }
}

#[test]
fn a_window_of_a_long_thin_grid_costs_only_its_length() {
    let mut offsets = [0u64; 4];
    Scan::new(ScanKind::Outward, 1, 1 << 60).unwrap().offsets((1 << 60) - 4, &mut offsets).unwrap();
    assert_eq!(offsets, [1, (1 << 60) - 2, 0, (1 << 60) - 1]);
}

fn check_moves<T: Pod + PartialEq>(rng: &mut Rng, rows: usize, cols: usize) {
    let (kind, turn) = (rng.choice(SCANS).unwrap(), Orientation::from_bits(rng.u8(..8)).unwrap());
    let mut scan = Scan::new(kind, rows as u64, cols as u64).unwrap().oriented(turn);
    let mut cells = oracle::scan(kind, turn, rows, cols);
    if kind == ScanKind::Outward && rows * cols > 0 && rng.bool() {
        let (r, c) = (rng.usize(..rows), rng.usize(..cols));
        scan = Scan::outward_from(rows as u64, cols as u64, r as u64, c as u64).unwrap();
        cells = oracle::walk_outward(rows, cols, (r, c));
    }
    if rng.bool() {
        scan = scan.reversed();
        cells.reverse();
    }
    let stride = cols + rng.usize(..3);
    let mut matrix = vec![T::zeroed(); rows * stride + 40];
    rng.fill(bytemuck::cast_slice_mut(&mut matrix));
    let mut expected: Vec<T> = cells.iter().map(|&(r, c)| matrix[r * stride + c]).collect();
    expected.extend([T::zeroed(); 40]);

    let mut sequence = vec![T::zeroed(); expected.len()];
    scan.gather(Grid::with_stride(&matrix, rows, cols, stride).unwrap(), &mut sequence).unwrap();
    assert!(sequence == expected, "gather of {} bytes, {scan:?}", size_of::<T>());

    let mut restored = matrix.clone();
    cells.iter().for_each(|&(r, c)| restored[r * stride + c] = T::zeroed());
    scan.scatter(&expected, GridMut::with_stride(&mut restored, rows, cols, stride).unwrap())
        .unwrap();
    assert!(restored == matrix, "scatter of {} bytes, {scan:?}", size_of::<T>());
}

#[test]
fn gather_and_scatter_equal_the_naive_walkers() {
    let checks = [
        check_moves::<u8>,
        check_moves::<i16>,
        check_moves::<[u8; 3]>,
        check_moves::<u32>,
        check_moves::<[u8; 5]>,
        check_moves::<[u16; 3]>,
        check_moves::<u64>,
        check_moves::<[u32; 3]>,
        check_moves::<[u64; 2]>,
        check_moves::<[u8; 37]>,
    ];
    let mut rng = Rng::with_seed(8);
    for round in 0..2500 {
        let mut extent = || [1, rng.usize(..6), rng.usize(..70), rng.usize(..300)][rng.usize(..4)];
        let (rows, cols) = (extent(), extent());
        checks[round % checks.len()](&mut rng, rows, cols);
    }
    for round in 0..60 {
        let (rows, cols) = (rng.usize(250..600), rng.usize(250..600));
        checks[round % checks.len()](&mut rng, rows, cols);
    }
}

#[test]
fn bad_input_is_refused_with_nothing_written() {
    assert_eq!(Scan::new(ScanKind::Snake, 1 << 32, 1 << 32), Err(Error::Overflow));
    assert_eq!(Scan::outward_from(3, 4, 3, 0), Err(Error::CellRange));
    let scan = Scan::new(ScanKind::Zigzag, 3, 43).unwrap();
    assert_eq!((scan.cell(129), scan.step(0, 43)), (Err(Error::StepRange), Err(Error::CellRange)));
    let (matrix, mut out) = ([1i8; 129], [0i8; 128]);
    assert_eq!(scan.offsets(2, &mut out), Err(Error::StepRange));
    assert_eq!(scan.offsets(u64::MAX, &mut out), Err(Error::StepRange));
    assert_eq!(scan.offsets(0, &mut out), Err(Error::TypeTooSmall));
    assert_eq!(scan.gather(Grid::new(&matrix, 3, 43).unwrap(), &mut out), Err(Error::ShortBuffer));
    assert_eq!(scan.gather(Grid::new(&matrix, 43, 3).unwrap(), &mut out), Err(Error::Shape));
    assert_eq!(out, [0; 128]);
    let too_wide = Grid::<u32>::new(&[], 0, usize::MAX).unwrap();
    let empty = Scan::new(ScanKind::Zigzag, 0, usize::MAX as u64).unwrap();
    assert_eq!(empty.gather(too_wide, &mut []), Err(Error::Overflow));
    let nothings = Grid::new(&[(); 129], 3, 43).unwrap();
    assert_eq!(scan.gather(nothings, &mut [(); 129]), Err(Error::ElementSize));
}
