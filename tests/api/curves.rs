//! Hilbert, Morton and raster scans.

use std::path::PathBuf;
use std::{env, fs};

use bytemuck::Pod;
use fastrand::Rng;
use magicsq::{Grid, GridMut, Orientation, Scan, ScanKind};

use crate::curve_walkers::{hilbert, morton, morton_key, raster};
use crate::oracle::{self, Cell, numbers, orientations, place};

const CURVES: [ScanKind; 3] = [ScanKind::Raster, ScanKind::Hilbert, ScanKind::Morton];

/// A scan with its flags, and the cells that it should visit.
pub fn scan_and_cells(
    kind: ScanKind,
    (orientation, is_reversed): (Orientation, bool),
    (rows, cols): (usize, usize),
) -> (Scan, Vec<Cell>) {
    let turned = |walk: fn(usize, usize) -> Vec<Cell>| {
        let is_transposed = orientation.contains(Orientation::TRANSPOSE);
        let cells = if is_transposed { walk(cols, rows) } else { walk(rows, cols) };
        cells.into_iter().map(|cell| place(cell, orientation, rows, cols)).collect()
    };
    let mut cells: Vec<Cell> = match kind {
        ScanKind::Raster => turned(raster),
        ScanKind::Hilbert => turned(hilbert),
        ScanKind::Morton => turned(morton),
        _ => oracle::scan(kind, orientation, rows, cols),
    };
    let scan = Scan::new(kind, rows as u64, cols as u64).unwrap().oriented(orientation);
    if is_reversed {
        cells.reverse();
    }
    (if is_reversed { scan.reversed() } else { scan }, cells)
}

pub fn random_flags(rng: &mut Rng) -> (Orientation, bool) {
    (Orientation::from_bits(rng.u8(..8)).unwrap(), rng.bool())
}

fn check_moves<T: Pod + PartialEq>(rng: &mut Rng, scan: Scan, cells: &[Cell]) {
    let (rows, cols) = (scan.shape().0 as usize, scan.shape().1 as usize);
    let stride = cols + rng.usize(..2) * rng.usize(..9);
    let mut matrix = vec![T::zeroed(); rows * stride + 9];
    rng.fill(bytemuck::cast_slice_mut(&mut matrix));
    let mut expected: Vec<T> = cells.iter().map(|&(r, c)| matrix[r * stride + c]).collect();
    expected.extend([T::zeroed(); 9]);

    let mut sequence = vec![T::zeroed(); expected.len()];
    scan.gather(Grid::with_stride(&matrix, rows, cols, stride).unwrap(), &mut sequence).unwrap();
    assert!(sequence == expected, "gather of {scan:?}, size {}", size_of::<T>());

    let mut restored = matrix.clone();
    cells.iter().for_each(|&(r, c)| restored[r * stride + c] = T::zeroed());
    scan.scatter(&expected, GridMut::with_stride(&mut restored, rows, cols, stride).unwrap())
        .unwrap();
    assert!(restored == matrix, "scatter of {scan:?}, size {}", size_of::<T>());
}

fn check_positions(rng: &mut Rng, scan: Scan, cells: &[Cell]) {
    let cols = scan.shape().1 as usize;
    let expected: Vec<u32> = cells.iter().map(|&(r, c)| (r * cols + c) as u32).collect();
    let mut offsets = vec![0u32; cells.len()];
    scan.offsets(0, &mut offsets).unwrap();
    assert_eq!(offsets, expected, "{scan:?}");

    let first = rng.usize(..=cells.len());
    let mut window = vec![-1.0f64; rng.usize(..=cells.len() - first)];
    scan.offsets(first as u64, &mut window).unwrap();
    assert!(window.iter().zip(&expected[first..]).all(|(&a, &b)| a == f64::from(b)), "{scan:?}");

    for (step, &(row, col)) in cells.iter().enumerate().skip(rng.usize(..3)).step_by(3) {
        assert_eq!(scan.cell(step as u64), Ok((row as u64, col as u64)), "{scan:?}");
        assert_eq!(scan.step(row as u64, col as u64), Ok(step as u64), "{scan:?}");
    }
}

#[test]
fn every_shape_to_40_equals_the_walkers() {
    let mut rng = Rng::with_seed(12);
    for shape in raster(41, 41) {
        for kind in CURVES {
            for flags in [(Orientation::empty(), false), random_flags(&mut rng)] {
                let (scan, cells) = scan_and_cells(kind, flags, shape);
                check_positions(&mut rng, scan, &cells);
                check_moves::<u32>(&mut rng, scan, &cells);
            }
        }
    }
}

#[test]
fn every_flag_and_element_size_on_larger_shapes() {
    let mut rng = Rng::with_seed(13);
    for shape in [(128, 128), (96, 128), (135, 77), (3, 500), (300, 2)] {
        for kind in CURVES {
            for flags in orientations().flat_map(|turn| [(turn, false), (turn, true)]) {
                let (scan, cells) = scan_and_cells(kind, flags, shape);
                check_positions(&mut rng, scan, &cells);
                check_moves::<u8>(&mut rng, scan, &cells);
                check_moves::<u16>(&mut rng, scan, &cells);
                check_moves::<[u8; 3]>(&mut rng, scan, &cells);
                check_moves::<u32>(&mut rng, scan, &cells);
                check_moves::<u64>(&mut rng, scan, &cells);
                check_moves::<[u8; 21]>(&mut rng, scan, &cells);
            }
        }
    }
}

/// No walker reaches these, so the test is that the ways agree, and the curves' own properties.
#[test]
fn the_largest_grids_are_exact() {
    let mut rng = Rng::with_seed(14);
    let shapes = [
        (u32::MAX.into(), (1 << 32) + 1),
        (1 << 31, 1 << 31),
        (2, u64::MAX / 2),
        (u64::MAX / 3, 3),
        (1, u64::MAX),
        (1_000_003, 9_000_000_000_002),
    ];
    for (rows, cols) in shapes {
        for kind in CURVES {
            let plain = Scan::new(kind, rows, cols).unwrap();
            let last = plain.steps() - 300;
            for first in [0, last, rng.u64(..last), rng.u64(..last)] {
                let (orientation, is_reversed) = random_flags(&mut rng);
                let turned =
                    if is_reversed { plain.reversed() } else { plain }.oriented(orientation);
                for scan in [plain, turned] {
                    let mut offsets = [0u64; 300];
                    scan.offsets(first, &mut offsets).unwrap();
                    let cells = offsets.map(|offset| (offset / cols, offset % cols));
                    for (&cell, step) in cells.iter().zip(first..=u64::MAX) {
                        assert_eq!(
                            (scan.cell(step), scan.step(cell.0, cell.1)),
                            (Ok(cell), Ok(step))
                        );
                    }
                    for pair in cells.windows(2) {
                        let [(a, b), (c, d)] = [pair[0], pair[1]];
                        match kind {
                            ScanKind::Hilbert => assert_eq!(a.abs_diff(c).max(b.abs_diff(d)), 1),
                            ScanKind::Morton if scan == plain => {
                                assert!(morton_key(a, b) < morton_key(c, d))
                            }
                            _ => assert_ne!((a, b), (c, d)),
                        }
                    }
                }
            }
        }
    }
}

/// Past 4 MiB, tiles are prefetched.
#[test]
fn a_full_hd_frame() {
    let mut rng = Rng::with_seed(15);
    let (scan, cells) = scan_and_cells(ScanKind::Hilbert, random_flags(&mut rng), (1080, 1920));
    check_moves::<u32>(&mut rng, scan, &cells);
}

#[test]
fn the_documented_orders_on_3x3() {
    let expected = ["0 1 2 3 4 5 6 7 8", "0 3 6 7 8 5 4 1 2", "0 1 3 4 2 5 6 7 8"];
    for (kind, expected) in CURVES.into_iter().zip(expected) {
        let mut offsets = [0u8; 9];
        Scan::new(kind, 3, 3).unwrap().offsets(0, &mut offsets).unwrap();
        assert_eq!(offsets[..], numbers::<u8>(expected), "{kind:?}");
    }
}

#[test]
#[ignore = "needs MAGICSQ_PUBLIC_DATA"]
fn other_programs_curves_are_reproduced() {
    let data = env::var_os("MAGICSQ_PUBLIC_DATA").expect("MAGICSQ_PUBLIC_DATA isn't set");
    let folder = PathBuf::from(data).join("curves");
    let index = fs::read_to_string(folder.join("SOURCES.tsv")).unwrap();
    assert!(index.lines().count() > 1);
    for line in index.lines().skip(1) {
        let [file, kind, ..] = line.split('\t').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let shape = file.trim_end_matches(".txt").rsplit('-').next().unwrap();
        let shape: Vec<u64> = numbers(&shape.replace('x', " "));
        let scan = Scan::new(ScanKind::from_name(kind).unwrap(), shape[0], shape[1]).unwrap();
        let mut offsets = vec![0u32; scan.steps() as usize];
        scan.offsets(0, &mut offsets).unwrap();
        assert_eq!(
            offsets,
            numbers::<u32>(&fs::read_to_string(folder.join(file)).unwrap()),
            "{file}"
        );
    }
}
