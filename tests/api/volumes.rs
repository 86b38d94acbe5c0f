//! The scans of a box.

use magicsq::{Error, Orientation, Scan, ScanKind};

use crate::oracle::{orientations, place};

const KINDS: [ScanKind; 4] =
    [ScanKind::Raster, ScanKind::Snake, ScanKind::Morton, ScanKind::Hilbert];

/// A column, a row and a layer.
type Point = [i64; 3];
/// A unit vector and a length.
type Edge = (Point, i64);

fn gilbert(cells: &mut Vec<Point>, start: Point, [(a, w), (b, h), (c, d)]: [Edge; 3]) {
    let at = |i, j, k| std::array::from_fn(|n| start[n] + i * a[n] + j * b[n] + k * c[n]);
    if w * h * d <= w.max(h).max(d) {
        let line = (0..w).flat_map(|i| (0..h).flat_map(move |j| (0..d).map(move |k| (i, j, k))));
        return cells.extend(line.map(|(i, j, k)| at(i, j, k)));
    }
    let even = |n: i64, unit: Point| {
        let half = if unit.contains(&1) { n / 2 } else { (n + 1) / 2 };
        half + i64::from(half % 2 == 1 && n > 2)
    };
    let (p, q, r) = (even(w, a), even(h, b), even(d, c));
    let [back_a, back_b, back_c] = [a, b, c].map(|unit| unit.map(|x| -x));
    let parts = if 2 * w > 3 * h && 2 * w > 3 * d {
        vec![(at(0, 0, 0), [(a, p), (b, h), (c, d)]), (at(p, 0, 0), [(a, w - p), (b, h), (c, d)])]
    } else if 3 * h > 4 * d {
        vec![
            (at(0, 0, 0), [(b, q), (c, d), (a, p)]),
            (at(0, q, 0), [(a, w), (b, h - q), (c, d)]),
            (at(w - 1, q - 1, 0), [(back_b, q), (c, d), (back_a, w - p)]),
        ]
    } else if 3 * d > 4 * h {
        vec![
            (at(0, 0, 0), [(c, r), (a, p), (b, h)]),
            (at(0, 0, r), [(a, w), (b, h), (c, d - r)]),
            (at(w - 1, 0, r - 1), [(back_c, r), (back_a, w - p), (b, h)]),
        ]
    } else {
        vec![
            (at(0, 0, 0), [(b, q), (c, r), (a, p)]),
            (at(0, q, 0), [(c, d), (a, p), (b, h - q)]),
            (at(0, q - 1, d - 1), [(a, w), (back_b, q), (back_c, d - r)]),
            (at(w - 1, q, d - 1), [(back_c, d), (back_a, w - p), (b, h - q)]),
            (at(w - 1, q - 1, 0), [(back_b, q), (c, r), (back_a, w - p)]),
        ]
    };
    parts.into_iter().for_each(|(start, edges)| gilbert(cells, start, edges));
}

fn cells(kind: ScanKind, [cols, rows, layers]: Point) -> Vec<Point> {
    let cell = |offset| [offset % cols, offset / cols % rows, offset / cols / rows];
    let mut cells: Vec<Point> = (0..cols * rows * layers).map(cell).collect();
    match kind {
        ScanKind::Snake => cells.sort_by_key(|&[x, y, z]| {
            let in_layer = y * cols + if y % 2 == 0 { x } else { cols - 1 - x };
            (z, if z % 2 == 0 { in_layer } else { -in_layer })
        }),
        ScanKind::Morton => cells.sort_by_key(|cell| {
            (0..30).map(|bit| (cell[bit % 3] >> (bit / 3) & 1) << bit).sum::<i64>()
        }),
        ScanKind::Hilbert => {
            let mut edges = [([1, 0, 0], cols), ([0, 1, 0], rows), ([0, 0, 1], layers)];
            let longest = edges.iter().position(|edge| edge.1 == cols.max(rows).max(layers));
            edges[..=longest.unwrap()].rotate_right(1);
            cells.clear();
            gilbert(&mut cells, [0; 3], edges);
        }
        _ => {}
    }
    cells
}

fn offsets(scan: Scan, layers: usize) -> Vec<usize> {
    let mut offsets = vec![7u32; layers * scan.steps() as usize + 1];
    scan.volume_offsets(layers, &mut offsets).unwrap();
    assert_eq!(offsets.pop(), Some(7));
    offsets.into_iter().map(|offset| offset as usize).collect()
}

fn boxes(most: usize) -> impl Iterator<Item = [usize; 3]> {
    let side = most + 1;
    (0..side.pow(3)).map(move |n| [n / side / side, n / side % side, n % side])
}

#[test]
fn boxes_equal_the_definitions_in_every_orientation() {
    let mut flags = orientations().flat_map(|o| [(o, false), (o, true)]).collect::<Vec<_>>();
    for [layers, rows, cols] in boxes(10).chain([[16, 16, 16], [3, 40, 21], [70, 5, 2]]) {
        flags.rotate_left(3);
        for (kind, (orientation, is_reversed)) in KINDS.into_iter().zip(flags.clone()) {
            let is_transposed = orientation.contains(Orientation::TRANSPOSE);
            let sides = if is_transposed { [rows, cols, layers] } else { [cols, rows, layers] };
            let offset = |&[x, y, z]: &Point| {
                let (row, col) = place((y as usize, x as usize), orientation, rows, cols);
                (z as usize * rows + row) * cols + col
            };
            let mut expected: Vec<_> =
                cells(kind, sides.map(|n| n as i64)).iter().map(offset).collect();
            let mut scan = Scan::new(kind, rows as u64, cols as u64).unwrap().oriented(orientation);
            if is_reversed {
                expected.reverse();
                scan = scan.reversed();
            }
            assert_eq!(offsets(scan, layers), expected, "{layers} layers of {scan:?}");
        }
    }
}

#[test]
fn every_cell_is_visited_once_and_steps_are_as_short_as_promised() {
    for [layers, rows, cols] in boxes(12) {
        let is_even = (layers | rows | cols) % 2 == 0;
        for (kind, longest) in
            [(ScanKind::Snake, 1), (ScanKind::Hilbert, if is_even { 1 } else { 4 })]
        {
            let mut offsets = offsets(Scan::new(kind, rows as u64, cols as u64).unwrap(), layers);
            for pair in offsets.windows(2) {
                let [from, to] =
                    [pair[0], pair[1]].map(|n| [n % cols, n / cols % rows, n / cols / rows]);
                let distance: usize = from.iter().zip(to).map(|(a, b)| a.abs_diff(b)).sum();
                assert!(distance <= longest, "{kind:?} {layers}x{rows}x{cols} {from:?} {to:?}");
            }
            offsets.sort_unstable();
            assert!(offsets.into_iter().eq(0..layers * rows * cols));
        }
    }
}

#[test]
fn bad_boxes_are_refused_with_nothing_written() {
    let (mut out, scan) = ([7u8; 300], |kind, rows, cols| Scan::new(kind, rows, cols).unwrap());
    for (scan, layers, error) in [
        (scan(ScanKind::Zigzag, 2, 2), 2, Error::UnknownKind),
        (scan(ScanKind::Hilbert, 1, 1), 257, Error::TypeTooSmall),
        (scan(ScanKind::Morton, 1 << 31, 1 << 31), 4, Error::Overflow),
    ] {
        assert_eq!(scan.volume_offsets(layers, &mut out), Err(error));
    }
    assert_eq!(
        scan(ScanKind::Snake, 2, 2).volume_offsets(2, &mut out[..7]),
        Err(Error::ShortBuffer)
    );
    assert_eq!(out, [7; 300]);
    assert_eq!(scan(ScanKind::Snake, 0, u64::MAX).volume_offsets(usize::MAX, &mut out), Ok(()));
}
