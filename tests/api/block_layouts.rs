//! Orders of blocks, ragged edges and partial tables.

use bytemuck::Pod;
use fastrand::Rng;
use magicsq::{BlockPlan, Edge, Error, Grid, GridMut, Orientation, Scan, ScanKind};

use crate::curve_walkers::raster;
use crate::curves::{random_flags, scan_and_cells};
use crate::oracle::Cell;

const GAP: u32 = BlockPlan::GAP;

/// The cell that a gather reads at a step, and whether a scatter writes it.
type Step = Option<(Cell, bool)>;

fn walk(table: &[u32], block: Cell, blocks: &[Cell], edge: Edge, (rows, cols): Cell) -> Vec<Step> {
    let mut steps = Vec::new();
    for (down, across) in blocks {
        for &offset in table {
            let row = down * block.0 + offset as usize / block.1;
            let col = across * block.1 + offset as usize % block.1;
            match edge {
                _ if offset == GAP => steps.push(None),
                _ if row < rows && col < cols => steps.push(Some(((row, col), true))),
                Edge::Repeat => steps.push(Some(((row.min(rows - 1), col.min(cols - 1)), false))),
                Edge::Zero => steps.push(None),
                _ => {}
            }
        }
    }
    steps
}

fn random_table(rng: &mut Rng, cells: usize) -> Vec<u32> {
    let mut table: Vec<u32> = (0..cells as u32).collect();
    rng.shuffle(&mut table);
    if rng.u8(..3) == 0 {
        table.truncate(rng.usize(..=cells));
    }
    for _ in 0..rng.usize(..3) / 2 * rng.usize(..9) {
        table.insert(rng.usize(..=table.len()), GAP);
    }
    table
}

fn check<T: Pod + PartialEq>(rng: &mut Rng, (rows, cols): Cell, kind: ScanKind) {
    let mut extent = || if rng.bool() { 1 << rng.u32(..5) } else { rng.usize(1..7) };
    let block = (extent(), extent());
    let (table, flags) = (random_table(rng, block.0 * block.1), random_flags(rng));
    let edge = *rng.choice(Edge::ALL).unwrap();
    let plan = BlockPlan::partial(block.0, block.1, size_of::<T>(), &table).unwrap();
    let plan = plan.with_order(kind, flags.0, flags.1).with_edge(edge);
    let blocks = scan_and_cells(kind, flags, (rows.div_ceil(block.0), cols.div_ceil(block.1))).1;
    let steps = walk(&table, block, &blocks, edge, (rows, cols));
    let label = format!("{rows}×{cols} in {block:?}, {kind:?} {flags:?} {edge:?} {table:?}");

    let stride = cols + rng.usize(..2) * rng.usize(..9);
    let mut random = |len: usize| {
        let mut items = vec![T::zeroed(); len + 9];
        rng.fill(bytemuck::cast_slice_mut(&mut items));
        items
    };
    let (mut matrix, source) = (random(rows * stride), random(steps.len()));
    let (mut gathered, mut scattered) = (source.clone(), matrix.clone());
    let mut step_matrix = vec![-1; rows * cols];
    for (index, step) in steps.iter().enumerate() {
        gathered[index] = step.map_or(T::zeroed(), |((r, c), _)| matrix[r * stride + c]);
        if let Some(((r, c), true)) = *step {
            (scattered[r * stride + c], step_matrix[r * cols + c]) = (source[index], index as i32);
        }
    }
    let mut sequence = source.clone();
    plan.gather(Grid::with_stride(&matrix, rows, cols, stride).unwrap(), &mut sequence).unwrap();
    assert!(sequence == gathered, "gather of {label}");
    let out = GridMut::with_stride(&mut matrix, rows, cols, stride).unwrap();
    plan.scatter(&source[..steps.len()], out).unwrap();
    assert!(matrix == scattered, "scatter of {label}");

    let scan = plan.on(rows as u64, cols as u64).unwrap();
    assert_eq!(scan.steps(), steps.len() as u64, "{label}");
    let offsets: Vec<i32> =
        steps.iter().map(|step| step.map_or(-1, |((r, c), _)| (r * cols + c) as i32)).collect();
    let first = rng.usize(..=steps.len());
    for window in [0..steps.len(), first..rng.usize(first..=steps.len())] {
        let mut found = vec![0; window.len()];
        scan.offsets(window.start as u64, &mut found).unwrap();
        assert_eq!(found, offsets[window], "{label}");
    }
    let mut found = vec![0; rows * cols];
    scan.fill_steps(0, 0, GridMut::new(&mut found, rows, cols).unwrap()).unwrap();
    assert_eq!(found, step_matrix, "{label}");
    if let Some(step) = steps.get(first) {
        assert_eq!(scan.cell(first as u64), Ok(step.map(|((r, c), _)| (r as u64, c as u64))));
        let (row, col) = (rng.usize(..rows), rng.usize(..cols));
        let step = u64::try_from(step_matrix[row * cols + col]).ok();
        assert_eq!(scan.step(row as u64, col as u64), Ok(step), "{label}");
    }
}

#[test]
fn every_shape_to_40_equals_a_walker() {
    let mut rng = Rng::with_seed(31);
    for shape in raster(41, 41).into_iter().chain([(13, 2000), (700, 8)]) {
        for &kind in ScanKind::ALL {
            match rng.u8(..5) {
                0 => check::<u8>(&mut rng, shape, kind),
                1 => check::<u16>(&mut rng, shape, kind),
                2 => check::<[u8; 3]>(&mut rng, shape, kind),
                3 => check::<u32>(&mut rng, shape, kind),
                _ => check::<[u8; 20]>(&mut rng, shape, kind),
            }
        }
    }
}

/// Finding the step of a block after skipped cells relies on this.
#[test]
fn along_each_side_a_scans_steps_change_direction_at_most_once() {
    for (rows, cols) in raster(41, 41) {
        for &kind in ScanKind::ALL {
            let cells = scan_and_cells(kind, (Orientation::empty(), false), (rows, cols)).1;
            let mut steps = vec![0; cells.len()];
            cells.iter().enumerate().for_each(|(step, (r, c))| steps[r * cols + c] = step);
            let sides = [
                (0, 1, cols),
                (cells.len().saturating_sub(cols), 1, cols),
                (0, cols, rows),
                (cols.saturating_sub(1), cols, rows),
            ];
            for (first, pitch, len) in sides.into_iter().filter(|_| !cells.is_empty()) {
                let step = |i: usize| steps[first + i * pitch];
                let mut rises: Vec<bool> = (1..len).map(|i| step(i - 1) < step(i)).collect();
                rises.dedup();
                assert!(rises.len() <= 2, "{kind:?} on {rows}×{cols}");
            }
        }
    }
}

#[test]
fn a_window_of_a_vast_ragged_matrix_is_quick_and_exact() {
    let (rows, cols) = (u64::from(u32::MAX), (1 << 32) - 3);
    let plan = BlockPlan::from_scan(&Scan::new(ScanKind::Zigzag, 8, 8).unwrap(), 1).unwrap();
    for &kind in ScanKind::ALL {
        let plan = plan.clone().with_order(kind, Orientation::FLIP_ROWS, true);
        assert_eq!(plan.clone().with_edge(Edge::Zero).on(rows, cols).unwrap_err(), Error::Overflow);
        let plan = plan.with_edge(Edge::Skip);
        let scan = plan.on(rows, cols).unwrap();
        assert_eq!(scan.steps(), rows * cols);
        for step in [0, rows * cols / 3, rows * cols - 1] {
            let (row, col) = scan.cell(step).unwrap().unwrap();
            assert_eq!(scan.step(row, col), Ok(Some(step)));
        }
    }
}

#[test]
fn bad_input_is_refused_with_nothing_written() {
    for table in [&[0, 0][..], &[GAP, 4], &[1, GAP, 1]] {
        assert_eq!(BlockPlan::partial(2, 2, 1, table).unwrap_err(), Error::NotPermutation);
    }
    assert_eq!(BlockPlan::new(2, 2, 1, &[0, 1, 2, GAP]).unwrap_err(), Error::NotPermutation);

    let plan = BlockPlan::partial(2, 2, 1, &[0, GAP, 1]).unwrap();
    assert_eq!(plan.on(3, 2).unwrap_err(), Error::BlockShape);
    let (plan, mut out) = (plan.with_edge(Edge::Repeat), [7u8; 11]);
    for (rows, cols) in [(3, 3), (8, 2)] {
        let matrix = Grid::new(&[1; 16], rows, cols).unwrap();
        assert_eq!(plan.gather(matrix, &mut out), Err(Error::ShortBuffer));
    }
    assert_eq!(plan.on(3, 3).unwrap().offsets(2, &mut out), Err(Error::StepRange));
    // 255 would be both the last cell and a gap.
    assert_eq!(plan.on(16, 16).unwrap().offsets(0, &mut out), Err(Error::TypeTooSmall));
    assert_eq!(out, [7; 11]);
    plan.on(15, 17).unwrap().offsets(0, &mut out[..3]).unwrap();
    assert_eq!(out[..3], [0, 255, 1]);
}
