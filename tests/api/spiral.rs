use fastrand::Rng;
use magicsq::{Error, spiral};

use crate::oracle;

#[test]
fn both_maps_and_the_grid_follow_the_walk() {
    let walk: Vec<(i64, i64)> = oracle::spiral().take(141 * 141).collect();
    for (value, &(x, y)) in (1..).zip(&walk) {
        assert_eq!((spiral::value(x, y), spiral::point(value)), (Ok(value), Ok((x, y))));
    }
    for layers in 0..=70 {
        let side = 2 * layers + 1;
        let mut grid = vec![0i32; (side * side) as usize];
        spiral::fill(layers as usize, &mut grid).unwrap();
        for (value, &(x, y)) in (1..).zip(&walk[..grid.len()]) {
            assert_eq!(grid[((y + layers) * side + x + layers) as usize], value);
        }
    }
    for first in 0..200 {
        let mut points = vec![[0; 2]; 3 * first];
        spiral::points(first as u64 + 1, &mut points).unwrap();
        assert!(points.iter().map(|&[x, y]| (x, y)).eq(walk[first..4 * first].iter().copied()));
    }
}

#[test]
fn the_maps_invert_up_to_the_last_value() {
    let mut rng = Rng::with_seed(10);
    for _ in 0..20_000 {
        let root = rng.u64(4..1 << 32);
        let corners = [root * root - 3, root * root + root - 3];
        let first = rng
            .choice([corners[0], corners[1], rng.clone().u64(1..u64::MAX - 8), u64::MAX - 7])
            .unwrap();
        let mut points = [[0; 2]; 8];
        spiral::points(first, &mut points).unwrap();
        for ([x, y], value) in points.into_iter().zip(first..=u64::MAX) {
            assert_eq!((spiral::value(x, y), spiral::point(value)), (Ok(value), Ok((x, y))));
        }
    }
    // An even square (2t)² lies at (1 − t, t), and 2⁶⁴ − 1 is one step before that.
    assert_eq!(spiral::point(u64::MAX), Ok((2 - (1 << 31), 1 << 31)));
}

#[test]
fn bad_input_is_refused_with_nothing_written() {
    assert_eq!(spiral::point(0), Err(Error::ValueRange));
    for (x, y) in [(1 - (1 << 31), 1 << 31), (i64::MIN, 0), (0, i64::MAX), (0, -(1 << 31))] {
        assert_eq!(spiral::value(x, y), Err(Error::Overflow));
    }
    let mut points = [[7; 2]; 2];
    assert_eq!(spiral::points(0, &mut points), Err(Error::ValueRange));
    assert_eq!(spiral::points(u64::MAX, &mut points), Err(Error::ValueRange));
    assert_eq!(spiral::fill(1, points.as_flattened_mut()), Err(Error::ShortBuffer));
    assert_eq!(points, [[7; 2]; 2]);
    assert_eq!(spiral::fill::<i32>(23_170, &mut []), Err(Error::TypeTooSmall));
    assert_eq!(spiral::fill::<u64>(usize::MAX, &mut []), Err(Error::Overflow));
}
