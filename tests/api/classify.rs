use fastrand::Rng;
use magicsq::{
    Element, Error, Grid, GridMut, Line, Method, Properties, Report, Square, ValueProblem,
    classify, is_magic, standard_form,
};

use crate::oracle;

fn report<T: Element>(cells: &[T]) -> Report {
    let n = cells.len().isqrt();
    classify(Grid::new(cells, n, n).unwrap(), Properties::all()).unwrap()
}

/// A square near to having some properties: built, then stretched, mixed or damaged.
fn random_square(rng: &mut Rng) -> (Vec<i128>, usize) {
    let n = rng.usize(..=11);
    let mut build = || {
        let method = rng.choice([Method::Classic, Method::Pandiagonal, Method::Bordered]).unwrap();
        let cells = Square::new(method, n as u64).and_then(|square| square.to_vec::<u8>());
        cells.unwrap_or(vec![1; n * n]).into_iter().map(i128::from).collect::<Vec<_>>()
    };
    let (mut cells, other) = (build(), build());
    let mut cell = || (rng.usize(..n.max(1)), rng.usize(..n.max(1)));
    let [(r, c), (s, d)] = [cell(), cell()];
    match rng.u8(..8) {
        _ if n == 0 => {}
        0 => cells.iter_mut().zip(other).for_each(|(cell, other)| *cell = (*cell - other) % 200),
        1 => cells.iter_mut().for_each(|cell| *cell -= 1),
        2 => cells.swap(r * n + c, s * n + d),
        3 => cells[r * n + c] = rng.i128(-2..125),
        4 => (0..n).for_each(|col| cells.swap(r * n + col, s * n + col)),
        5 => {
            for (row, col, change) in [(r, c, 1), (r, d, -1), (s, c, -1), (s, d, 1)] {
                cells[row * n + col] += change;
            }
        }
        _ => {}
    }
    (cells, n)
}

fn check_against_oracle<T: Element>(stretch: fn(i128) -> i128, convert: fn(i128) -> T) {
    let mut rng = Rng::with_seed(3);
    let mut ever_held = Properties::empty();
    for _ in 0..3000 {
        let (cells, n) = random_square(&mut rng);
        let cells: Vec<i128> = cells.into_iter().map(stretch).collect();
        let stride = n + rng.usize(..3);
        let mut padded = vec![convert(99); n * stride];
        for (index, &cell) in cells.iter().enumerate() {
            padded[index / n * stride + index % n] = convert(cell);
        }
        let grid = Grid::with_stride(&padded, n, n, stride).unwrap();
        let expected = oracle::properties(&cells, n);
        for wanted in [Properties::all(), Properties::from_bits(rng.u32(..256)).unwrap()] {
            let report = classify(grid, wanted).unwrap();
            assert_eq!(report.held, expected & wanted, "{cells:?}");
            check_faults(&report, &cells, n, wanted, expected);
        }
        assert_eq!(is_magic(grid), Ok(expected.contains(Properties::MAGIC)));
        ever_held |= expected;
    }
    assert_eq!(ever_held, Properties::all());
}

fn check_faults(report: &Report, cells: &[i128], n: usize, wanted: Properties, held: Properties) {
    let lines = Properties::MAGIC | (wanted & Properties::PANDIAGONAL);
    assert_eq!(report.line_fault.is_none(), held.contains(lines));
    if let Some(fault) = report.line_fault {
        let offset = |i: usize| match fault.line {
            Line::Row(row) => row * n + i,
            Line::Column(col) => i * n + col,
            Line::Diagonal(shift) => i * n + (i + shift) % n,
            Line::Antidiagonal(shift) => i * n + (n - 1 - i + shift) % n,
            _ => unreachable!(),
        };
        assert_eq!(fault.sum, (0..n).map(|i| cells[offset(i)]).sum());
        assert_ne!(fault.sum, report.line_sum);
    }
    if held.contains(Properties::SEMIMAGIC) {
        assert_eq!(report.line_sum, cells[..n].iter().sum());
    }
    let values = wanted & (Properties::NORMAL | Properties::DISTINCT);
    assert_eq!(report.value_fault.is_none(), held.contains(values));
    if let Some(fault) = report.value_fault {
        let offset = fault.row * n + fault.col;
        assert_eq!(cells[offset], fault.value);
        match fault.problem {
            ValueProblem::Repeated => assert!(cells[..offset].contains(&fault.value)),
            _ => assert!(fault.value < 1 || fault.value > (n * n) as i128),
        }
    }
}

#[test]
fn every_type_agrees_with_the_naive_checker() {
    check_against_oracle(|v| v, |v| v as i8);
    check_against_oracle(|v| v + 128, |v| v as u8);
    check_against_oracle(|v| v * 255, |v| v as i16);
    check_against_oracle(|v| v + 65_000, |v| v as u16);
    check_against_oracle(|v| v, |v| v as i32);
    check_against_oracle(|v| v << 24, |v| v as i32);
    check_against_oracle(|v| (v + 128) << 24, |v| v as u32);
    check_against_oracle(|v| v, |v| v as i64);
    check_against_oracle(|v| v * ((1 << 56) + 12_345), |v| v as i64);
    check_against_oracle(|v| i128::from(u64::MAX) - 127 + v, |v| v as u64);
    check_against_oracle(|v| v, |v| v as f32);
    check_against_oracle(|v| (v + 128) << 56, |v| v as f32);
    check_against_oracle(|v| v, |v| v as f64);
    check_against_oracle(|v| v * ((1 << 56) + (1 << 31)), |v| v as f64);
}

#[test]
fn any_one_changed_cell_is_blamed_on_its_row() {
    for n in [3, 4, 6, 21, 127] {
        let mut cells = Square::new(Method::Classic, n as u64).unwrap().to_vec::<i32>().unwrap();
        for index in 0..n * n {
            cells[index] += 1;
            let report = classify(Grid::new(&cells, n, n).unwrap(), Properties::MAGIC).unwrap();
            let (fault, sum) = (report.line_fault.unwrap(), (n * (n * n + 1) / 2) as i128);
            assert_eq!(
                (fault.line, fault.sum, report.line_sum),
                (Line::Row(index / n), sum + 1, sum)
            );
            cells[index] -= 1;
        }
    }
}

#[test]
fn near_misses_are_told_apart() {
    assert!(!report(&[9, 8, 3, 4, 5, 6, 7, 2, 1]).held.contains(Properties::MAGIC));
    assert!(!report(&[4, 3, 8, 9, 5, 0, 12, 7, 6]).held.contains(Properties::MAGIC));
    let fives = report(&[5; 9]).held;
    assert!(fives.contains(Properties::MAGIC) && !fives.contains(Properties::NORMAL));
    assert!(!report(&[0.0, -0.0, 1.0, 2.0]).held.contains(Properties::DISTINCT));
    let far_apart = [i64::MIN as f64, -(i64::MIN as f64), 1.0, 2.0];
    assert!(report(&far_apart).held.contains(Properties::DISTINCT));
}

#[test]
fn sums_that_agree_only_after_wrapping_are_not_magic() {
    // Every line holds no or two copies of half the modulus.
    let pattern = [0, 1, 1, 1, 0, 1, 1, 1, 0].map(|bit| bit == 1);
    assert!(
        !report(&pattern.map(|on| if on { i32::MIN } else { 0 })).held.contains(Properties::MAGIC)
    );
    assert!(
        !report(&pattern.map(|on| if on { i64::MIN } else { 0 })).held.contains(Properties::MAGIC)
    );
    assert!(!report(&pattern.map(|on| u64::from(on) << 63)).held.contains(Properties::MAGIC));
    assert_eq!(report(&[u64::MAX; 25]).line_sum, 5 * i128::from(u64::MAX));
    assert_eq!(report(&[i64::MIN; 25]).line_sum, 5 * i128::from(i64::MIN));
}

#[test]
fn small_orders_are_as_documented() {
    assert_eq!(report::<i32>(&[]).held, Properties::all());
    assert_eq!(report(&[1]).held, !Properties::MOST_PERFECT);
    assert_eq!(report(&[7]).held, !(Properties::MOST_PERFECT | Properties::NORMAL));
    assert_eq!(report(&[1, 2, 2, 1]).held, Properties::SEMIMAGIC);
}

#[test]
fn floats_must_be_whole_64_bit_numbers() {
    let below_range = (i64::MIN as f64).next_down();
    for bad in [0.5, -1e-300, 4e15 + 0.5, f64::NAN, f64::INFINITY, 2f64.powi(64), below_range] {
        for index in [0, 37, 80] {
            let mut cells = [1.0; 81];
            cells[index] = bad;
            let grid = Grid::new(&cells, 9, 9).unwrap();
            assert_eq!(classify(grid, Properties::empty()), Err(Error::NotInteger), "{bad}");
            let mut out = [0.0; 81];
            let result = standard_form(grid, GridMut::new(&mut out, 9, 9).unwrap());
            assert_eq!((result, out), (Err(Error::NotInteger), [0.0; 81]));
        }
    }
    assert_eq!(report(&[2f64.powi(64).next_down()]).line_sum, (1 << 64) - 2048);
}

#[test]
fn oblongs_and_unknown_properties_are_refused() {
    assert_eq!(is_magic(Grid::new(&[0; 6], 2, 3).unwrap()), Err(Error::Shape));
    let unknown = Properties::from_bits_retain(1 << 20);
    assert_eq!(classify(Grid::new(&[1], 1, 1).unwrap(), unknown), Err(Error::UnknownFlag));
}

#[test]
fn the_standard_form_is_the_least_of_the_eight() {
    let mut rng = Rng::with_seed(4);
    for n in (0..400).map(|round| round % 7).chain([70, 131]) {
        let cells: Vec<i16> = (0..n * n).map(|_| rng.i16(-1..=1)).collect();
        let least = oracle::orientations().map(|turn| oracle::orient(&cells, n, turn)).min();
        let mut out = vec![0; n * n];
        let grids = (Grid::new(&cells, n, n).unwrap(), GridMut::new(&mut out, n, n).unwrap());
        let turn = standard_form(grids.0, grids.1).unwrap();
        assert_eq!(oracle::orient(&cells, n, turn), out);
        assert_eq!(Some(out), least);
    }
}
