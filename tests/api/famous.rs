//! Bimagic, trimagic, multiplicative and Franklin squares.

use fastrand::Rng;
use magicsq::{Element, Grid, Line, Method, Properties, Report, Square, classify};

const BIMAGIC: Properties = Properties::BIMAGIC;
const TRIMAGIC: Properties = Properties::TRIMAGIC;
const MULTIPLICATIVE: Properties = Properties::MULTIPLICATIVE;
const FRANKLIN: Properties = Properties::FRANKLIN;
const FOUR: Properties = BIMAGIC.union(TRIMAGIC).union(MULTIPLICATIVE).union(FRANKLIN);

fn report<T: Element>(cells: &[T], wanted: Properties) -> Report {
    let n = cells.len().isqrt();
    classify(Grid::new(cells, n, n).unwrap(), wanted).unwrap()
}

fn fault<T: Element>(cells: &[T], wanted: Properties) -> (Line, Properties) {
    let fault = report(cells, wanted).line_fault.unwrap();
    (fault.line, fault.property)
}

fn build<T>(n: usize, mut cell: impl FnMut(usize, usize) -> T) -> Vec<T> {
    (0..n * n).map(|at| cell(at / n, at % n)).collect()
}

/// Every line holds each of the values once. Neither 2 nor 3 divides their number.
fn latin<T: Copy>(values: &[T]) -> Vec<T> {
    build(values.len(), |row, col| values[(2 * row + col) % values.len()])
}

/// The definitions, for values small enough to need no care.
fn naive(cells: &[i64]) -> Properties {
    let n = cells.len().isqrt();
    let at = |row: usize, col: usize| i128::from(cells[row % n * n + col % n]);
    let mut lines: Vec<Vec<i128>> = Vec::new();
    for k in 0..n {
        lines.extend([(0..n).map(|i| at(k, i)).collect(), (0..n).map(|i| at(i, k)).collect()]);
    }
    let sum: i128 = lines[0].iter().sum();
    let halves = n.is_multiple_of(4)
        && lines
            .iter()
            .flat_map(|it| it.chunks(n / 2))
            .all(|it| 2 * it.iter().sum::<i128>() == sum);
    let rest = |r: usize, c: usize| {
        let bent = |cell: &dyn Fn(usize, usize) -> i128| {
            (0..n / 2).map(|i| cell(i, i) + cell(n - 1 - i, i)).sum::<i128>() == sum
        };
        (at(r, c) + at(r + 1, c) + at(r, c + 1) + at(r + 1, c + 1)) * n as i128 == 4 * sum
            && bent(&|i, d| at(i, c + d))
            && bent(&|i, d| at(i, c + n - d))
            && bent(&|i, d| at(r + d, i))
            && bent(&|i, d| at(r + n - d, i))
    };
    lines.extend([(0..n).map(|i| at(i, i)).collect(), (0..n).map(|i| at(i, n - 1 - i)).collect()]);
    let agree = |of: &dyn Fn(&[i128]) -> i128| lines.iter().all(|it| of(it) == of(&lines[0]));
    let power = |exponent| agree(&|line| line.iter().map(|it| it.pow(exponent)).sum());
    let mut held = Properties::empty();
    held.set(BIMAGIC, (1..=2).all(power));
    held.set(TRIMAGIC, (1..=3).all(power));
    held.set(MULTIPLICATIVE, agree(&|line| line.iter().product()));
    held.set(FRANKLIN, halves && build(n, rest).into_iter().all(|it| it));
    held
}

#[test]
fn small_values_agree_with_the_definitions() {
    let (mut rng, mut ever_held, mut kinds) = (Rng::with_seed(5), Properties::empty(), [0; 4]);
    for _ in 0..6000 {
        let n = rng.choice([1, 2, 3, 4, 5, 7, 8, 8, 12]).unwrap();
        let mut draw = || Vec::from_iter((0..n).map(|_| rng.i64(-1..=1)));
        let (mut across, mut down) = (draw(), draw());
        let mut cells = match rng.u8(..4) {
            0 => latin(&across),
            1 => build(n, |_, _| rng.i64(-1..=1)),
            // Alternating signs make every block add up, and equal neighbours every half line.
            kind => {
                for line in [&mut across, &mut down].into_iter().filter(|_| kind == 2) {
                    (1..n).step_by(2).for_each(|at| line[at] = line[at - 1]);
                }
                build(n, |row, col| 3 + [1, -1][(row + col) % 2] * (down[row] + across[col]))
            }
        };
        if rng.bool() {
            let ([r, s, c, d], is_mirrored) = ([(); 4].map(|()| rng.usize(..n)), rng.bool());
            for (row, col, change) in [(r, c, 1), (r, d, -1), (s, c, -1), (s, d, 1)] {
                cells[row * n + col] += change;
                // Undone in both mirrors, the damage spares every bent diagonal.
                if is_mirrored {
                    cells[(n - 1 - row) * n + col] -= change;
                    cells[row * n + n - 1 - col] -= change;
                    cells[(n - 1 - row) * n + n - 1 - col] += change;
                }
            }
        }
        let expected = naive(&cells);
        for wanted in [FOUR, BIMAGIC, TRIMAGIC, MULTIPLICATIVE, FRANKLIN] {
            assert_eq!(report(&cells, wanted).held, expected & wanted, "{cells:?}");
        }
        match report(&cells, FRANKLIN).line_fault.map(|fault| fault.line) {
            Some(Line::HalfRow(_)) => kinds[0] += 1,
            Some(Line::HalfColumn(_)) => kinds[1] += 1,
            Some(Line::BentDiagonal(_)) => kinds[2] += 1,
            Some(Line::Block(_)) => kinds[3] += 1,
            _ => {}
        }
        ever_held |= expected;
    }
    assert_eq!(ever_held, FOUR);
    assert!(!kinds.contains(&0), "{kinds:?}");
}

/// Its lines hold 0, 4, 5 or 1, 2, 6, and zeros. Those agree in sums and squares, but not in cubes.
fn bimagic_only() -> Vec<i128> {
    let (these, those) = (latin(&[0, 4, 5, 0, 0]), latin(&[1, 2, 6, 0, 0]));
    build(25, |row, col| {
        let block = if (row / 5, col / 5) == (0, 1) { &those } else { &these };
        block[row % 5 * 5 + col % 5]
    })
}

#[test]
fn powers_are_exact_at_the_ends_of_64_bits() {
    // Moving and stretching all the values changes neither property.
    let cells = bimagic_only();
    for (base, step) in [(0, 1), (i128::from(u64::MAX) - 6, 1), (0, 1 << 61), (5, (1 << 61) + 3)] {
        let cells = Vec::from_iter(cells.iter().map(|it| (base + step * it) as u64));
        assert_eq!(report(&cells, BIMAGIC | TRIMAGIC).held, BIMAGIC);
        assert_eq!(fault(&cells, TRIMAGIC), (Line::Row(5), TRIMAGIC));
    }
    for step in [1, 1 << 61, (1 << 61) + 12_345] {
        let cells = Vec::from_iter(cells.iter().map(|it| (step * it - (1 << 63)) as i64));
        assert_eq!(report(&cells, BIMAGIC | TRIMAGIC).held, BIMAGIC);
    }
    let extremes = latin(&[i64::MIN, i64::MAX, -1, i64::MIN + 1, 7]);
    assert_eq!(report(&extremes, FOUR).held, FOUR - FRANKLIN);
    let lo_shu = [8, 1, 6, 3, 5, 7, 4, 9, 2].map(|it: u64| it << 60);
    assert_eq!(fault(&lo_shu, TRIMAGIC), (Line::Row(1), BIMAGIC));
}

#[test]
fn products_are_exact_however_long() {
    let mut rng = Rng::with_seed(6);
    for n in [5, 11, 35] {
        // The lines hold other values, but the same factors.
        let [high, low] = [(); 2].map(|()| Vec::from_iter((0..n).map(|_| rng.u64(1..1 << 32))));
        let mut cells = build(n, |row, col| high[(2 * row + col) % n] * low[(row + 2 * col) % n]);
        assert_eq!(report(&cells, MULTIPLICATIVE).held, MULTIPLICATIVE);
        for row in 0..n {
            cells[row * n + 2] += 1;
            assert_eq!(fault(&cells, MULTIPLICATIVE), (Line::Row(row), MULTIPLICATIVE));
            cells[row * n + 2] -= 1;
        }
    }
    // Every line's product is a multiple of the twenty greatest 64-bit numbers.
    let mut cells = latin(&Vec::from_iter((0..23).map(|less| u64::MAX - less)));
    cells[22] -= 1;
    assert_eq!(fault(&cells, MULTIPLICATIVE), (Line::Row(0), MULTIPLICATIVE));
    assert_eq!(fault(&[2, 2, 2, -2], MULTIPLICATIVE), (Line::Row(1), MULTIPLICATIVE));
}

#[test]
fn they_are_tested_only_on_request() {
    assert!(!Properties::all().intersects(FOUR) && !(!Properties::MAGIC).intersects(FOUR));
    assert_eq!(report(&[1; 16], Properties::all()).held & FOUR, Properties::empty());
    assert_eq!(report(&[1; 16], FOUR).held, FOUR);
    assert_eq!(report::<i32>(&[], FOUR).held, FOUR);
    assert_eq!(format!("{:?}", Properties::MAGIC | FRANKLIN), "Properties(MAGIC | FRANKLIN)");
    assert_eq!(format!("{:?}", Properties::empty()), "Properties(0x0)");

    let cells = Square::new(Method::Classic, 5).unwrap().to_vec::<i32>().unwrap();
    assert_eq!(report(&cells, Properties::MAGIC).line_fault, None);
    assert_eq!(report(&cells, FRANKLIN).line_fault, None);
}
