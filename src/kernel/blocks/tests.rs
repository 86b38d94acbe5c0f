//! Every vector unit against naive loops.

#[path = "../../../tests/api/curve_walkers.rs"]
mod walkers;

use bytemuck::Pod;
use fastrand::Rng;

use crate::kernel::simd::for_each_unit;
use crate::kernel::tests::random;
use crate::{BlockPlan, Edge, Grid, GridMut, Orientation, Scan, ScanKind};

/// The matrix, with a gap between its rows or none, and the cell of each step.
struct Case {
    shape: (usize, usize),
    cells: Vec<Option<(usize, usize)>>,
}

impl Case {
    /// Cells outside the matrix repeat its edge.
    fn check<T: Pod + PartialEq>(
        &self,
        rng: &mut Rng,
        gather: impl Fn(Grid<'_, T>, &mut [T]),
        scatter: impl Fn(&[T], GridMut<'_, T>),
    ) -> bool {
        let (rows, cols) = self.shape;
        let stride = cols + rng.usize(..2);
        let mut matrix = random::<T>(rng, (rows - 1) * stride + cols);
        let source = random::<T>(rng, self.cells.len());
        let (mut gathered, mut scattered) = (vec![T::zeroed(); source.len()], matrix.clone());
        for (step, cell) in self.cells.iter().enumerate() {
            let Some((row, col)) = *cell else { continue };
            gathered[step] = matrix[row.min(rows - 1) * stride + col.min(cols - 1)];
            if row < rows && col < cols {
                scattered[row * stride + col] = source[step];
            }
        }
        let mut sequence = source.clone();
        gather(Grid::with_stride(&matrix, rows, cols, stride).unwrap(), &mut sequence);
        scatter(&source, GridMut::with_stride(&mut matrix, rows, cols, stride).unwrap());
        sequence == gathered && matrix == scattered
    }
}

fn check_plans<T: Pod + PartialEq>(unit: &str, rng: &mut Rng) {
    let sides = [1, 2, 3, 4, 8, 12, 16, 32];
    for (height, width) in sides.into_iter().flat_map(|height| sides.map(|width| (height, width))) {
        for round in 0..4 {
            // Sorted by diagonals, so that shuffles stay short enough to be chosen.
            let mut table: Vec<u32> = (0..(height * width) as u32).collect();
            rng.shuffle(&mut table);
            table.sort_by_key(|&cell| cell as usize / width + cell as usize % width);
            match round {
                2 => table.truncate(rng.usize(..table.len())),
                3 => table.extend([BlockPlan::GAP; 4]),
                _ => {}
            }
            let plan = BlockPlan::partial(height, width, size_of::<T>(), &table).unwrap();
            let plan = plan.with_edge(Edge::Repeat);
            let (rows, cols) = match round {
                0 => (height * rng.usize(1..20), width),
                _ => (rng.usize(1..3 * height), rng.usize(1..20 * width)),
            };
            let mut cells = Vec::new();
            for (down, across) in walkers::raster(rows.div_ceil(height), cols.div_ceil(width)) {
                let cell = |at: usize| (down * height + at / width, across * width + at % width);
                cells.extend(
                    table.iter().map(|&at| (at != BlockPlan::GAP).then(|| cell(at as usize))),
                );
            }
            let is_right = Case { shape: (rows, cols), cells }.check::<T>(
                rng,
                |matrix, sequence| plan.gather(matrix, sequence).unwrap(),
                |sequence, matrix| plan.scatter(sequence, matrix).unwrap(),
            );
            assert!(is_right, "{unit}: {height}×{width}×{} on {rows}×{cols}", size_of::<T>());
        }
    }
}

#[test]
fn plans() {
    for_each_unit(|unit| {
        let rng = &mut Rng::with_seed(1);
        check_plans::<u8>(unit, rng);
        check_plans::<u16>(unit, rng);
        check_plans::<[u8; 3]>(unit, rng);
        check_plans::<u32>(unit, rng);
        check_plans::<u64>(unit, rng);
        check_plans::<[u8; 20]>(unit, rng);
    });
}

fn for_each_curve(mut test: impl FnMut(&str, Scan, &[(usize, usize)])) {
    for (rows, cols) in [(32, 32), (128, 128), (80, 96), (77, 51), (2, 99)] {
        for (kind, mut cells) in [
            (ScanKind::Hilbert, walkers::hilbert(rows, cols)),
            (ScanKind::Morton, walkers::morton(rows, cols)),
        ] {
            let scan = Scan::new(kind, rows as u64, cols as u64).unwrap();
            for_each_unit(|unit| test(unit, scan, &cells));
            cells = cells.into_iter().rev().map(|(row, col)| (rows - 1 - row, col)).collect();
            for_each_unit(|unit| {
                test(unit, scan.oriented(Orientation::FLIP_ROWS).reversed(), &cells)
            });
        }
    }
}

#[test]
fn curves_move_their_cells() {
    fn check<T: Pod + PartialEq>(unit: &str, scan: Scan, case: &Case) {
        let is_right = case.check::<T>(
            &mut Rng::with_seed(size_of::<T>() as u64),
            |matrix, sequence| scan.gather(matrix, sequence).unwrap(),
            |sequence, matrix| scan.scatter(sequence, matrix).unwrap(),
        );
        assert!(is_right, "{unit}: {scan:?}, size {}", size_of::<T>());
    }
    for_each_curve(|unit, scan, cells| {
        let shape = (scan.shape().0 as usize, scan.shape().1 as usize);
        let case = Case { shape, cells: cells.iter().copied().map(Some).collect() };
        check::<u8>(unit, scan, &case);
        check::<u16>(unit, scan, &case);
        check::<[u8; 3]>(unit, scan, &case);
        check::<u32>(unit, scan, &case);
        check::<u64>(unit, scan, &case);
        check::<u128>(unit, scan, &case);
    });
}

/// Rows so far apart take another way. The memory between them is never touched.
#[test]
fn a_curve_crosses_a_vast_stride() {
    let (stride, cols) = (1 << 27, 300);
    let mut matrix = vec![0u8; stride + cols];
    let source = random::<u8>(&mut Rng::with_seed(2), 2 * cols);
    let scan = Scan::new(ScanKind::Hilbert, 2, cols as u64).unwrap();
    scan.scatter(&source, GridMut::with_stride(&mut matrix, 2, cols, stride).unwrap()).unwrap();
    let cells = walkers::hilbert(2, cols);
    assert!(cells.iter().map(|(row, col)| matrix[row * stride + col]).eq(source));
}

#[test]
fn curves_give_their_offsets_and_maps() {
    for_each_curve(|unit, scan, cells| {
        let width = scan.shape().1 as usize;
        let mut offsets = vec![0u16; cells.len()];
        scan.offsets(0, &mut offsets).unwrap();
        let expected = cells.iter().map(|(row, col)| (row * width + col) as u16);
        assert!(expected.eq(offsets), "{unit}: {scan:?}");

        let steps: Vec<u64> = (0..cells.len() as u64).collect();
        let (rows, cols): (Vec<_>, Vec<_>) =
            cells.iter().map(|&(r, c)| (r as u64, c as u64)).unzip();
        let mut found = [(); 3].map(|()| vec![0; cells.len()]);
        let [found_steps, found_rows, found_cols] = &mut found;
        scan.cells_of(&steps, found_rows, found_cols).unwrap();
        scan.steps_of(&rows, &cols, found_steps).unwrap();
        assert!(found == [steps, rows, cols], "{unit}: {scan:?}");
    });
}
