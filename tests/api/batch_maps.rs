//! Maps of many points at once, and matrices of steps.

use fastrand::Rng;
use magicsq::{Error, GridMut, Method, Orientation, Scan, ScanKind, Square, spiral};

use crate::curve_walkers::raster;
use crate::curves::{random_flags, scan_and_cells};
use crate::oracle::orientations;

fn check(scan: Scan, steps: &[u64], rows: &[u64], cols: &[u64]) {
    let mut found = [(); 3].map(|()| vec![7; steps.len() + 1]);
    let [found_steps, found_rows, found_cols] = &mut found;
    scan.cells_of(steps, found_rows, found_cols).unwrap();
    scan.steps_of(rows, cols, found_steps).unwrap();
    assert!(found == [steps, rows, cols].map(|expected| [expected, &[7]].concat()), "{scan:?}");
}

#[test]
fn scans_equal_the_walkers_on_every_shape_to_40() {
    let mut rng = Rng::with_seed(21);
    for shape in raster(41, 41).into_iter().chain([(64, 64), (128, 128), (135, 240)]) {
        for &kind in ScanKind::ALL {
            let (scan, cells) = scan_and_cells(kind, random_flags(&mut rng), shape);
            let mut steps: Vec<u64> = (0..cells.len() as u64).collect();
            rng.shuffle(&mut steps);
            let cell = |&step: &u64| (cells[step as usize].0 as u64, cells[step as usize].1 as u64);
            let (rows, cols): (Vec<_>, Vec<_>) = steps.iter().map(cell).unzip();
            check(scan, &steps, &rows, &cols);

            let (top, left) = (rng.usize(..=shape.0), rng.usize(..=shape.1));
            let (height, width) = (shape.0 - top, shape.1 - left);
            let mut matrix = vec![0u16; height * width];
            let out = GridMut::new(&mut matrix, height, width).unwrap();
            scan.fill_steps(top as u64, left as u64, out).unwrap();
            for (&step, (row, col)) in matrix.iter().zip(raster(height, width)) {
                assert_eq!(cells[usize::from(step)], (top + row, left + col), "{scan:?}");
            }
        }
    }
}

/// The single maps are compared with the walkers elsewhere, and go another way.
#[test]
fn scans_equal_the_single_maps_where_the_method_changes() {
    let mut rng = Rng::with_seed(22);
    let squares = (8..32).map(|levels| (1 << levels, 1 << levels));
    let others =
        [(46_340, 46_341), (46_341, 46_342), (2, (1 << 30) - 1), (1 << 29, 3), (u64::MAX / 5, 5)];
    for (rows, cols) in squares.chain(others) {
        for &kind in ScanKind::ALL {
            let (orientation, is_reversed) = random_flags(&mut rng);
            let scan = Scan::new(kind, rows, cols).unwrap().oriented(orientation);
            let scan = if is_reversed { scan.reversed() } else { scan };
            let mut steps: Vec<u64> = (0..99).map(|_| rng.u64(..rows * cols)).collect();
            steps.extend([0, rows * cols - 1]);
            let (rows, cols): (Vec<_>, Vec<_>) =
                steps.iter().map(|&step| scan.cell(step).unwrap()).unzip();
            check(scan, &steps, &rows, &cols);
        }
    }
}

#[test]
fn squares_equal_their_fills() {
    for (&method, order) in Method::ALL.iter().flat_map(|method| (0..15).map(move |n| (method, n)))
    {
        let Ok(square) = Square::new(method, order) else { continue };
        for square in orientations().map(|orientation| square.oriented(orientation)) {
            let values = square.to_vec::<u64>().unwrap();
            let (rows, cols): (Vec<_>, Vec<_>) =
                (0..order * order).map(|i| (i / order, i % order)).unzip();
            let mut found = [(); 3].map(|()| vec![0; values.len()]);
            let [found_values, found_rows, found_cols] = &mut found;
            square.values_of(&rows, &cols, found_values).unwrap();
            square.cells_of(&values, found_rows, found_cols).unwrap();
            assert_eq!(found, [values, rows, cols], "{square:?}");
        }
    }
}

#[test]
fn the_spiral_equals_its_grid() {
    let mut grid = [0u64; 21 * 21];
    spiral::fill(10, &mut grid).unwrap();
    let (xs, ys): (Vec<i64>, Vec<i64>) = (0..21 * 21).map(|i| (i % 21 - 10, i / 21 - 10)).unzip();
    let (mut values, mut found_xs, mut found_ys) = ([0; 21 * 21], xs.clone(), xs.clone());
    found_xs.fill(0);
    spiral::values_of(&xs, &ys, &mut values).unwrap();
    spiral::points_of(&grid, &mut found_xs, &mut found_ys).unwrap();
    assert_eq!((values, found_xs, found_ys), (grid, xs, ys));
}

#[test]
fn one_bad_point_anywhere_refuses_the_batch_with_nothing_written() {
    let square = Square::new(Method::Classic, 8).unwrap();
    let (mut a, mut b, mut xs, mut ys) = ([7; 70], [7; 70], [7; 70], [7; 70]);
    for at in 0..70 {
        let with = |bad: u64| std::array::from_fn::<_, 70, _>(|i| if i == at { bad } else { 1 });
        for &kind in ScanKind::ALL {
            let scan = Scan::new(kind, 4, 8).unwrap().oriented(Orientation::TRANSPOSE);
            for bad in [32, 1 << 32, u64::MAX] {
                assert_eq!(scan.cells_of(&with(bad), &mut a, &mut b), Err(Error::StepRange));
            }
            assert_eq!(scan.steps_of(&with(4), &with(1), &mut a), Err(Error::CellRange));
            assert_eq!(scan.steps_of(&with(1), &with(8), &mut a), Err(Error::CellRange));
        }
        assert_eq!(square.values_of(&with(1), &with(8), &mut a), Err(Error::CellRange));
        assert_eq!(square.cells_of(&with(0), &mut a, &mut b), Err(Error::ValueRange));
        assert_eq!(square.cells_of(&with(65), &mut a, &mut b), Err(Error::ValueRange));
        assert_eq!(spiral::points_of(&with(0), &mut xs, &mut ys), Err(Error::ValueRange));
        let far = with(1 << 31).map(|x| x as i64);
        assert_eq!(spiral::values_of(&far, &far.map(|x| -x), &mut a), Err(Error::Overflow));
    }
    let scan = Scan::new(ScanKind::Hilbert, 20, 20).unwrap();
    assert_eq!(scan.steps_of(&[0; 3], &[0; 2], &mut a), Err(Error::Shape));
    assert_eq!(scan.cells_of(&[0; 3], &mut a, &mut b[..2]), Err(Error::ShortBuffer));
    assert_eq!(scan.fill_steps(19, 0, GridMut::new(&mut a, 2, 2).unwrap()), Err(Error::TileRange));
    assert_eq!(
        scan.fill_steps(0, 0, GridMut::new(&mut [0u8], 1, 1).unwrap()),
        Err(Error::TypeTooSmall)
    );
    assert_eq!((a, b, xs, ys), ([7; 70], [7; 70], [7; 70], [7; 70]));
}
