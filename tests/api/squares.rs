use std::fmt::Debug;

use fastrand::Rng;
use magicsq::{Element, Error, GridMut, Method, Orientation, Properties, Square, magic_constant};
use sha2::{Digest, Sha256};

use crate::oracle;

const METHODS: [Method; 5] =
    [Method::Classic, Method::Matlab, Method::Lux, Method::Pandiagonal, Method::Bordered];

/// What a method promises at an order, if it serves it.
fn promise(method: Method, n: u64) -> Option<Properties> {
    let extra = match method {
        _ if n == 0 => Properties::empty(),
        Method::Classic | Method::Matlab if n != 2 => Properties::empty(),
        Method::Lux if n % 4 == 2 && n >= 6 => Properties::empty(),
        Method::Pandiagonal if n % 2 == 1 && n >= 5 => Properties::PANDIAGONAL,
        Method::Pandiagonal if n.is_multiple_of(4) => {
            Properties::PANDIAGONAL | Properties::MOST_PERFECT
        }
        Method::Bordered if n >= 3 => Properties::BORDERED,
        _ => return None,
    };
    Some(extra | Properties::MAGIC | Properties::NORMAL)
}

fn random_square(rng: &mut Rng, max_order: u64) -> Square {
    let orientation = Orientation::from_bits(rng.u8(..8)).unwrap();
    let mut attempt = || {
        let order = if rng.bool() { rng.u64(1..=max_order) } else { max_order - rng.u64(..8) };
        Square::new(rng.choice(METHODS).unwrap(), order).ok()
    };
    std::iter::repeat_with(&mut attempt).flatten().next().unwrap().oriented(orientation)
}

/// Anywhere, or near a place where some pattern changes.
fn random_index(rng: &mut Rng, n: u64) -> u64 {
    let landmark = [rng.u64(..n), 0, n / 4, n / 2, n / 4 * 3, n][rng.usize(..6)];
    (landmark + rng.u64(..8)).saturating_sub(rng.u64(..16)).min(n - 1)
}

#[test]
fn every_method_keeps_its_promises_up_to_order_200() {
    for (method, n) in METHODS.into_iter().flat_map(|method| (0..=200).map(move |n| (method, n))) {
        let Some(promised) = promise(method, n) else {
            assert_eq!(Square::new(method, n), Err(Error::Order), "{method:?} {n}");
            continue;
        };
        let cells = Square::new(method, n).unwrap().to_vec::<i32>().unwrap();
        let cells: Vec<i128> = cells.into_iter().map(i128::from).collect();
        assert!(oracle::properties(&cells, n as usize).contains(promised), "{method:?} {n}");
        assert_eq!(magic_constant(n), Ok(cells[..n as usize].iter().sum()));
    }
}

#[test]
fn matlab_squares_equal_octaves() {
    for n in [1, 3, 4, 5, 6, 8, 10, 14] {
        let path = format!("{}/tests/data/matlab/magic-{n}.txt", env!("CARGO_MANIFEST_DIR"));
        let expected: Vec<f64> = oracle::numbers(&std::fs::read_to_string(path).unwrap());
        assert_eq!(Square::new(Method::Matlab, n).unwrap().to_vec(), Ok(expected));
    }
}

#[test]
fn the_lux_square_of_order_6_is_conways() {
    let expected = "32 29 4 1 24 21  30 31 2 3 22 23  12 9 17 20 28 25
                    10 11 18 19 26 27  13 16 36 33 5 8  14 15 34 35 6 7";
    assert_eq!(Square::new(Method::Lux, 6).unwrap().to_vec::<u8>(), Ok(oracle::numbers(expected)));
}

/// Other tests show that the squares are right. These digests keep them the same, as promised.
#[test]
fn no_methods_squares_ever_change() {
    for (method, released) in [
        (Method::Matlab, "eadf1a18c95b10852bafdf8a8a65db9fd974bce6cfbc9432aeab5b0f7e439366"),
        (Method::Lux, "0371a65cc563bd694da464dfc72297f197cc9979606a01202173f882dac8032b"),
        (Method::Pandiagonal, "474ba6b540c7ffca315b7d6e312da7c9ada4ffe9e1351dc9c9c582231dbee414"),
        (Method::Bordered, "5e88a26044684bb55fe6414053c5364dcb98fa0439129ee79551789f4a595973"),
    ] {
        let squares = (1..=64).filter_map(|n| Square::new(method, n).ok());
        let cells = squares.flat_map(|square| square.to_vec::<u16>().unwrap());
        let text: String = cells.map(|cell| format!("{cell} ")).collect();
        assert_eq!(format!("{:x}", Sha256::digest(text)), released, "{method:?}");
    }
}

#[test]
fn orientations_and_both_maps_agree_with_the_plain_square() {
    for (method, n) in METHODS.into_iter().flat_map(|method| (1..=70).map(move |n| (method, n))) {
        let Ok(plain) = Square::new(method, n) else { continue };
        for orientation in oracle::orientations() {
            let expected = oracle::orient(&plain.to_vec::<u64>().unwrap(), n as usize, orientation);
            let square = plain.oriented(orientation);
            assert!(square.to_vec::<u64>().unwrap() == expected, "{square:?}");
            for (index, value) in (0..).zip(expected) {
                assert_eq!(square.value(index / n, index % n), Ok(value), "{square:?}");
                assert_eq!(square.cell(value), Ok((index / n, index % n)), "{square:?}");
            }
        }
    }
}

fn check_random_tiles<T: Element + Debug>(max_order: u64, convert: fn(u64) -> T) {
    let mut rng = Rng::with_seed(max_order);
    for _ in 0..1500 {
        let square = random_square(&mut rng, max_order);
        let n = square.order();
        let (row, col) = (random_index(&mut rng, n), random_index(&mut rng, n));
        let (rows, cols) = (rng.u64(1..=12).min(n - row), rng.u64(1..=150).min(n - col));
        let stride = cols + rng.u64(..3);
        let expected: Vec<T> = (0..rows * stride + 30)
            .map(|index| (index / stride, index % stride))
            .map(|(r, c)| if r < rows && c < cols { square.value(row + r, col + c) } else { Ok(0) })
            .map(|value| convert(value.unwrap()))
            .collect();
        let mut cells = vec![convert(0); expected.len()];
        let tile = GridMut::with_stride(&mut cells, rows as _, cols as _, stride as _).unwrap();
        square.fill_tile(row, col, tile).unwrap();
        assert_eq!(cells, expected, "{square:?} at ({row}, {col})");
    }
    let too_large = Square::new(Method::Classic, max_order + 1);
    let refusal =
        too_large.and_then(|square| square.fill_tile(0, 0, GridMut::new(&mut [convert(0)], 1, 1)?));
    let cause = if max_order == u32::MAX.into() { Error::Overflow } else { Error::TypeTooSmall };
    assert_eq!(refusal, Err(cause));
}

#[test]
fn random_tiles_equal_the_map_up_to_each_types_largest_order() {
    check_random_tiles(11, |value| value as i8);
    check_random_tiles(15, |value| value as u8);
    check_random_tiles(181, |value| value as i16);
    check_random_tiles(255, |value| value as u16);
    check_random_tiles(46_340, |value| value as i32);
    check_random_tiles(65_535, |value| value as u32);
    check_random_tiles(3_037_000_499, |value| value as i64);
    check_random_tiles(u32::MAX.into(), |value| value);
    check_random_tiles(4_096, |value| value as f32);
    check_random_tiles(94_906_265, |value| value as f64);
}

#[test]
fn the_maps_invert_at_huge_orders() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..50_000 {
        let square = random_square(&mut rng, u32::MAX.into());
        let n = square.order();
        let cell = (random_index(&mut rng, n), random_index(&mut rng, n));
        assert_eq!(square.cell(square.value(cell.0, cell.1).unwrap()), Ok(cell), "{square:?}");
        let value = random_index(&mut rng, n * n / 2 + 1) + rng.u64(..2) * (n * n / 2) + 1;
        let (row, col) = square.cell(value.min(n * n)).unwrap();
        assert_eq!(square.value(row, col), Ok(value.min(n * n)), "{square:?}");
    }
}

#[test]
fn lines_of_large_squares_have_the_magic_sum() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..100 {
        let square = random_square(&mut rng, 200_000);
        let n = square.order();
        let mut row = vec![0u64; n as usize];
        let out = GridMut::new(&mut row, 1, n as usize).unwrap();
        square.fill_tile(random_index(&mut rng, n), 0, out).unwrap();
        assert_eq!(row.iter().sum::<u64>(), n * (n * n + 1) / 2, "{square:?}");
    }
}

#[test]
fn bad_input_is_refused_with_nothing_written() {
    let square = Square::new(Method::Classic, 3).unwrap();
    let mut cells = [0; 8];
    assert_eq!(square.fill(&mut cells), Err(Error::ShortBuffer));
    for (row, col) in [(2, 0), (0, 2), (u64::MAX, 0)] {
        let tile = GridMut::new(&mut cells, 2, 2).unwrap();
        assert_eq!(square.fill_tile(row, col, tile), Err(Error::TileRange));
    }
    assert_eq!(GridMut::with_stride(&mut cells, 2, 3, 2).unwrap_err(), Error::ShortStride);
    assert_eq!(GridMut::new(&mut cells, usize::MAX, 2).unwrap_err(), Error::Overflow);
    assert_eq!(cells, [0; 8]);
    assert_eq!(square.value(3, 0), Err(Error::CellRange));
    assert_eq!([square.cell(0), square.cell(10)], [Err(Error::ValueRange); 2]);
    let vast = Square::new(Method::Classic, 1_000_000_001).unwrap();
    assert_eq!(vast.to_vec::<u64>(), Err(Error::NoMemory));
}
