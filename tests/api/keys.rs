//! Keys of points, and boxes as ranges of keys.

use fastrand::Rng;
use magicsq::{Error, KeySpace, Scan, ScanKind};

use crate::curve_walkers;

const CURVES: [ScanKind; 2] = [ScanKind::Hilbert, ScanKind::Morton];

/// A key, a level at a time: the cell's corner of the cube gives a digit, and the cube is then
/// turned so that this corner lies as the whole did.
fn key(curve: ScanKind, bits: u32, point: &[u32]) -> u64 {
    let (mut point, mut key) = (point.to_vec(), 0);
    for level in (0..bits).rev() {
        let corner: Vec<u64> = point.iter().map(|x| u64::from(x >> level & 1)).collect();
        if curve == ScanKind::Morton {
            key = corner.iter().rev().fold(key, |key, bit| key << 1 | bit);
            continue;
        }
        for (axis, &bit) in corner.iter().enumerate() {
            key = key << 1 | (bit ^ key & 1);
            if bit == 1 { point[0] = !point[0] } else { point.swap(0, axis) }
        }
    }
    key
}

fn spaces() -> impl Iterator<Item = (ScanKind, usize, u32, KeySpace)> {
    let sizes = (2..=16).flat_map(|dims| (1..=64 / dims).map(move |bits| (dims, bits)));
    sizes.flat_map(|(dims, bits)| {
        CURVES.map(|curve| (curve, dims as usize, bits, KeySpace::new(curve, dims, bits).unwrap()))
    })
}

fn largest(bits: u32) -> u32 {
    u32::MAX >> (32 - bits)
}

fn random_box(rng: &mut Rng, dims: usize, bits: u32) -> (Vec<u32>, Vec<u32>) {
    let ends = (0..dims).map(|_| (rng.u32(..=largest(bits)), rng.u32(..=largest(bits))));
    ends.map(|(a, b)| (a.min(b), a.max(b))).unzip()
}

fn ranges(space: KeySpace, (low, high): &(Vec<u32>, Vec<u32>), most: usize) -> Vec<[u64; 2]> {
    let mut ranges = vec![[7; 2]; most];
    let found = space.ranges(low, high, &mut ranges).unwrap();
    assert!(ranges[found..].iter().all(|&range| range == [7; 2]));
    ranges.truncate(found);
    assert!(ranges.iter().all(|[first, last]| first <= last));
    assert!(ranges.windows(2).all(|pair| pair[0][1] + 1 < pair[1][0]), "{ranges:?}");
    ranges
}

/// The runs of the keys of every point in the box.
fn exact_ranges(curve: ScanKind, bits: u32, (low, high): &(Vec<u32>, Vec<u32>)) -> Vec<[u64; 2]> {
    let (mut keys, mut point) = (vec![key(curve, bits, low)], low.clone());
    while let Some(axis) = (0..low.len()).find(|&axis| point[axis] < high[axis]) {
        point[axis] += 1;
        point[..axis].copy_from_slice(&low[..axis]);
        keys.push(key(curve, bits, &point));
    }
    keys.sort_unstable();
    keys.chunk_by(|a, b| a + 1 == *b).map(|run| [run[0], run[run.len() - 1]]).collect()
}

fn covers(ranges: &[[u64; 2]], [first, last]: [u64; 2]) -> bool {
    ranges.iter().any(|range| range[0] <= first && last <= range[1])
}

#[test]
fn keys_and_points_equal_the_definition_at_every_size() {
    let mut rng = Rng::with_seed(1);
    for (curve, dims, bits, space) in spaces() {
        let count = rng.usize(..300);
        let mut points: Vec<u32> = (0..count * dims).map(|_| rng.u32(..=largest(bits))).collect();
        points.extend([0, largest(bits)].iter().flat_map(|&corner| vec![corner; dims]));
        let expected: Vec<u64> = points.chunks(dims).map(|point| key(curve, bits, point)).collect();

        let (mut keys, mut back) = (vec![7; expected.len() + 1], vec![7; points.len() + 1]);
        space.keys_of(&points, &mut keys).unwrap();
        space.points_of(&expected, &mut back).unwrap();
        assert_eq!(keys, [expected, vec![7]].concat(), "{space:?}");
        assert_eq!(back, [points, vec![7]].concat(), "{space:?}");
    }
}

#[test]
fn the_next_hilbert_key_is_a_neighbour_and_a_shorter_key_is_the_parent() {
    let mut rng = Rng::with_seed(2);
    for (_, dims, bits, space) in spaces().filter(|space| space.0 == ScanKind::Hilbert) {
        for _ in 0..20 {
            // Keys that end in many ones are where the curve crosses between large parts.
            let last = u64::MAX >> (64 - dims as u32 * bits);
            let key = (rng.u64(..last) | last >> rng.u32(1..64)).min(last - 1);
            let mut points = vec![0; 2 * dims];
            space.points_of(&[key, key + 1], &mut points).unwrap();
            let (point, next) = points.split_at(dims);
            let distance: u32 = point.iter().zip(next).map(|(a, &b)| a.abs_diff(b)).sum();
            assert_eq!(distance, 1, "{space:?} {key}");

            if let Ok(coarser) = KeySpace::new(ScanKind::Hilbert, dims as u32, bits - 1) {
                let (parent, mut found) = (point.iter().map(|x| x / 2).collect::<Vec<_>>(), [0]);
                coarser.keys_of(&parent, &mut found).unwrap();
                assert_eq!(found, [key >> dims], "{space:?} {key}");
            }
        }
    }
}

#[test]
fn keys_in_the_plane_are_the_steps_of_the_scans() {
    for bits in 1..=6 {
        let side = 1 << bits;
        let walks = [curve_walkers::hilbert(side, side), curve_walkers::morton(side, side)];
        for (curve, cells) in CURVES.into_iter().zip(walks) {
            let points: Vec<u32> = cells.iter().flat_map(|&(y, x)| [x as u32, y as u32]).collect();
            let mut keys = vec![0; cells.len()];
            KeySpace::new(curve, 2, bits).unwrap().keys_of(&points, &mut keys).unwrap();
            assert!(keys.into_iter().eq(0..cells.len() as u64), "{curve:?} {bits}");
        }
    }
    let mut rng = Rng::with_seed(3);
    for (curve, bits) in CURVES.into_iter().flat_map(|curve| (1..32).map(move |n| (curve, n))) {
        let scan = Scan::new(curve, 1 << bits, 1 << bits).unwrap();
        let [xs, ys] = [(); 2].map(|()| [(); 40].map(|()| rng.u64(..1 << bits)));
        let keys: [u64; 40] = std::array::from_fn(|i| key(curve, bits, &[xs[i] as _, ys[i] as _]));
        let mut found = [[0; 40]; 3];
        let [steps, rows, cols] = &mut found;
        scan.steps_of(&ys, &xs, steps).unwrap();
        scan.cells_of(&keys, rows, cols).unwrap();
        assert_eq!(found, [keys, ys, xs], "{scan:?}");
    }
}

#[test]
fn one_bad_number_anywhere_refuses_the_batch_with_nothing_written() {
    for (_, dims, bits, space) in spaces().filter(|space| space.1 <= 4) {
        let (mut keys, mut points) = ([7; 70], vec![7; 70 * dims]);
        for at in 0..70 {
            if bits < 32 {
                let mut bad = vec![0; 70 * dims];
                bad[at * dims + at % dims] = 1 << bits;
                assert_eq!(space.keys_of(&bad, &mut keys), Err(Error::PointRange));
            }
            if let Some(too_large) = 1u64.checked_shl(dims as u32 * bits) {
                let mut bad = [0; 70];
                bad[at] = too_large;
                assert_eq!(space.points_of(&bad, &mut points), Err(Error::KeyRange));
            }
        }
        assert_eq!((keys, points), ([7; 70], vec![7; 70 * dims]));
    }
}

#[test]
fn bad_arguments_are_refused() {
    for (dims, bits) in [(0, 1), (1, 8), (17, 1), (2, 0), (2, 33), (3, 22), (16, 5), (1 << 31, 2)] {
        assert_eq!(KeySpace::new(ScanKind::Morton, dims, bits), Err(Error::KeySize));
    }
    assert_eq!(KeySpace::new(ScanKind::Snake, 2, 8), Err(Error::UnknownKind));
    let (space, mut out) = (KeySpace::new(ScanKind::Hilbert, 2, 4).unwrap(), [[7; 2]]);
    assert_eq!(space.keys_of(&[1, 2, 3], &mut [0; 2]), Err(Error::Shape));
    assert_eq!(space.keys_of(&[1, 2, 3, 4], &mut [0]), Err(Error::ShortBuffer));
    assert_eq!(space.points_of(&[1], &mut [0]), Err(Error::ShortBuffer));
    assert_eq!(space.ranges(&[1], &[2, 2], &mut out), Err(Error::Shape));
    assert_eq!(space.ranges(&[1, 1], &[2, 16], &mut out), Err(Error::PointRange));
    assert_eq!(space.ranges(&[1, 3], &[2, 2], &mut out), Err(Error::BoxOrder));
    assert_eq!(space.ranges(&[1, 1], &[2, 2], &mut []), Err(Error::ShortBuffer));
    assert_eq!(out, [[7; 2]]);
}

#[test]
fn ranges_are_exact_if_they_fit_and_otherwise_cover_the_box() {
    let mut rng = Rng::with_seed(4);
    for (curve, dims, bits, space) in spaces() {
        for _ in 0..8 {
            // In a large space, a small box that lies across the borders of large nodes.
            let (mut low, mut high) = random_box(&mut rng, dims, bits);
            for axis in (0..dims).filter(|_| dims as u32 * bits > 12) {
                let reach = if dims <= 4 { 3 } else { u32::from(rng.usize(..dims) < 4) };
                let border = low[axis] & u32::MAX << rng.u32(..bits);
                low[axis] = border.saturating_sub(rng.u32(..=reach));
                high[axis] = border.saturating_add(rng.u32(..=reach)).min(largest(bits));
            }
            let corners = (low, high);
            let exact = exact_ranges(curve, bits, &corners);
            for room in [exact.len(), exact.len() + 3] {
                assert_eq!(ranges(space, &corners, room), exact, "{space:?} {corners:?}");
            }
            for room in [1, rng.usize(1..=exact.len())] {
                let cover = ranges(space, &corners, room);
                assert!(exact.iter().all(|&range| covers(&cover, range)), "{space:?} {corners:?}");
            }
        }
    }
}

#[test]
fn covers_hold_little_more_than_the_best() {
    let cells = |ranges: &[[u64; 2]]| ranges.iter().map(|[a, b]| b - a + 1).sum::<u64>();
    let mut rng = Rng::with_seed(5);
    for (dims, bits) in [(2, 9), (3, 6), (4, 4), (6, 3)] {
        for curve in CURVES {
            let (space, mut total) = (KeySpace::new(curve, dims, bits).unwrap(), 0.0);
            for _ in 0..20 {
                let corners = random_box(&mut rng, dims as usize, bits);
                let exact = exact_ranges(curve, bits, &corners);
                let mut gaps: Vec<u64> = exact.windows(2).map(|w| w[1][0] - w[0][1] - 1).collect();
                gaps.sort_unstable();
                let best = cells(&exact) + gaps.iter().rev().skip(63).sum::<u64>();
                let cover = ranges(space, &corners, 64);
                assert!(exact.iter().all(|&range| covers(&cover, range)));
                total += cells(&cover) as f64 / best as f64;
            }
            assert!(total / 20.0 < 1.01, "{space:?} {}", total / 20.0);
        }
    }
}

#[test]
fn ranges_cover_boxes_that_are_too_large_to_list() {
    let mut rng = Rng::with_seed(6);
    for (curve, dims, bits, space) in spaces().filter(|space| space.1 as u32 * space.2 >= 60) {
        let whole = (vec![0; dims], vec![largest(bits); dims]);
        assert_eq!(ranges(space, &whole, 4), [[0, u64::MAX >> (64 - dims as u32 * bits)]]);
        let within_its_skin = (vec![1; dims], vec![largest(bits) - 1; dims]);
        for corners in [random_box(&mut rng, dims, bits), within_its_skin] {
            let cover = ranges(space, &corners, 64);
            for _ in 0..200 {
                let anywhere = |(&low, &high)| [low, high, rng.u32(low..=high)][rng.usize(..3)];
                let point: Vec<u32> = corners.0.iter().zip(&corners.1).map(anywhere).collect();
                assert!(covers(&cover, [key(curve, bits, &point); 2]), "{space:?} {point:?}");
            }
        }
    }
}
