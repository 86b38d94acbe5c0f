//! Layouts against naive walkers, and against the mappings of three LED libraries.

use magicsq::{Error, Orientation, Panel, Scan, ScanKind, layout_offsets};

use crate::{curve_walkers, oracle};

const HALF_TURN: Orientation = Orientation::FLIP_ROWS.union(Orientation::FLIP_COLS);

type Pair = (usize, usize);

fn panel(kind: ScanKind, flags: Orientation, (rows, cols): Pair, (row, col): Pair) -> Panel {
    let scan = Scan::new(kind, rows as u64, cols as u64).unwrap().oriented(flags);
    Panel { row: row as u64, col: col as u64, scan }
}

fn flags(transpose: bool, flip_rows: bool, flip_cols: bool) -> Orientation {
    Orientation::from_bits(transpose as u8 + 2 * flip_rows as u8 + 4 * flip_cols as u8).unwrap()
}

fn table((rows, cols): Pair, panels: &[Panel], mask: Option<&[u8]>) -> Result<Vec<u32>, Error> {
    let mut table = vec![u32::MAX; rows * cols + 1];
    let steps = layout_offsets(rows, cols, panels, mask, &mut table);
    assert!(table.split_off(steps.unwrap_or(0)).iter().all(|&it| it == u32::MAX));
    steps.map(|_| table)
}

/// Each cell's LED.
fn leds(shape: Pair, panels: &[Panel], mask: Option<&[u8]>) -> Vec<Option<usize>> {
    let mut leds = vec![None; shape.0 * shape.1];
    for (led, offset) in table(shape, panels, mask).unwrap().into_iter().enumerate() {
        leds[offset as usize] = Some(led);
    }
    leds
}

fn walk(kind: ScanKind, flags: Orientation, (rows, cols): Pair) -> Vec<Pair> {
    let walker = match kind {
        ScanKind::Raster => curve_walkers::raster,
        ScanKind::Hilbert => curve_walkers::hilbert,
        ScanKind::Morton => curve_walkers::morton,
        _ => return oracle::scan(kind, flags, rows, cols),
    };
    let is_transposed = flags.contains(Orientation::TRANSPOSE);
    let cells = if is_transposed { walker(cols, rows) } else { walker(rows, cols) };
    cells.into_iter().map(|cell| oracle::place(cell, flags, rows, cols)).collect()
}

#[test]
fn panels_and_masks_follow_the_walkers() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..200 {
        // The larger panels take several windows.
        let side = [1, 3, 9, 40, 110][round % 5];
        let (slot, grid) = ((rng.usize(1..=side), rng.usize(1..=side)), rng.usize(1..=4));
        let shape = (grid * slot.0 + rng.usize(..2), rng.usize(1..=3) * slot.1);
        let mut corners: Vec<_> = curve_walkers::raster(grid, shape.1 / slot.1);
        rng.shuffle(&mut corners);
        corners.truncate(corners.len() - rng.usize(..2));

        let (mut panels, mut cells, mut wiring) = (Vec::new(), Vec::new(), None);
        for (down, across) in corners {
            let size =
                if rng.bool() { slot } else { (rng.usize(..=slot.0), rng.usize(1..=slot.1)) };
            let fresh =
                (*rng.choice(ScanKind::ALL).unwrap(), flags(rng.bool(), rng.bool(), rng.bool()));
            let (kind, flags, size) =
                wiring.filter(|_| rng.bool()).unwrap_or((fresh.0, fresh.1, size));
            wiring = Some((kind, flags, size));
            let corner = (down * slot.0, across * slot.1 + rng.usize(..=slot.1 - size.1));
            let mut panel = panel(kind, flags, size, corner);
            let mut path = if size.0 == 0 { Vec::new() } else { walk(kind, flags, size) };
            if rng.u8(..5) == 0 {
                panel.scan = panel.scan.reversed();
                path.reverse();
            }
            panels.push(panel);
            cells.extend(
                path.iter().map(|at| ((corner.0 + at.0) * shape.1 + corner.1 + at.1) as u32),
            );
        }
        assert_eq!(table(shape, &panels, None).unwrap(), cells, "{panels:?}");

        // Noise of any density, and runs of any length.
        for (share, run) in [(0, 1), (2, 1), (128, 1), (250, 1), (256, 1), (128, 37), (128, 300)] {
            let byte = |_| if rng.u32(..256) < share { rng.u8(1..) } else { 0 };
            let runs: Vec<u8> = (0..shape.0 * shape.1).map(byte).collect();
            let mask: Vec<u8> = (0..runs.len()).map(|at| runs[at / run]).collect();
            let kept: Vec<_> = cells.iter().copied().filter(|&at| mask[at as usize] != 0).collect();
            assert_eq!(table(shape, &panels, Some(&mask)).unwrap(), kept, "{panels:?}");
        }
    }
}

#[test]
fn large_panels_are_taken_in_parts() {
    for (rows, cols) in [(301, 257), (70_001, 1), (2, 40_000)] {
        let flags = Orientation::FLIP_COLS;
        let panels =
            [0, cols + 1].map(|left| panel(ScanKind::Snake, flags, (rows, cols), (1, left)));
        let (shape, path) = ((rows + 1, 2 * cols + 1), walk(ScanKind::Snake, flags, (rows, cols)));
        let offsets = |left| path.iter().map(move |at| ((1 + at.0) * shape.1 + left + at.1) as u32);
        let mut cells: Vec<_> = offsets(0).chain(offsets(cols + 1)).collect();
        assert!(table(shape, &panels, None).unwrap() == cells);
        let mask: Vec<_> = (0..shape.0 * shape.1).map(|at| (at / 100 % 3) as u8).collect();
        cells.retain(|&at| mask[at as usize] != 0);
        assert!(table(shape, &panels, Some(&mask)).unwrap() == cells);
    }
}

#[test]
fn a_panel_may_lie_at_the_end_of_the_largest_matrix() {
    let (rows, cols) = (65_535, 65_537);
    let last = [panel(ScanKind::Snake, HALF_TURN, (2, 2), (rows - 2, cols - 2))];
    let (mut out, end) = ([0; 4], u32::MAX - 1);
    assert_eq!(layout_offsets(rows, cols, &last, None, &mut out), Ok(4));
    assert_eq!(out, [end, end - 1, end - 65_538, end - 65_537]);
    assert_eq!(layout_offsets(65_536, 65_536, &[], None, &mut out), Err(Error::Overflow));
}

#[test]
fn overlaps_are_found_wherever_they_are() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut outcomes = [0; 2];
    for _ in 0..20_000 {
        let (mut counts, mut panels) = ([[0; 12]; 12], Vec::new());
        for _ in 0..rng.usize(2..9) {
            let size = if rng.bool() { (2, 2) } else { (rng.usize(..4), rng.usize(..4)) };
            let corner = (2 * rng.usize(..5), 2 * rng.usize(..5));
            for (row, col) in curve_walkers::raster(size.0, size.1) {
                counts[corner.0 + row][corner.1 + col] += 1;
            }
            panels.push(panel(ScanKind::Raster, Orientation::empty(), size, corner));
        }
        let overlaps = counts.as_flattened().iter().any(|&count| count > 1);
        let error = table((12, 12), &panels, None).err();
        assert_eq!(error, overlaps.then_some(Error::PanelOverlap), "{panels:?}");
        outcomes[overlaps as usize] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 5000), "{outcomes:?}");
}

#[test]
fn misfits_are_refused() {
    let at = |corner| [panel(ScanKind::Snake, Orientation::empty(), (2, 3), corner)];
    for corner in [(2, 0), (0, 2), (usize::MAX, 0), (0, u32::MAX as usize - 1)] {
        assert_eq!(table((3, 4), &at(corner), None), Err(Error::PanelRange));
    }
    for len in [0, 11, 13] {
        assert_eq!(table((3, 4), &at((1, 1)), Some(&vec![1; len])), Err(Error::MaskSize));
    }
    let (mask, mut out) = ([1, 0, 1, 1, 0, 1], [9; 4]);
    assert_eq!(layout_offsets(2, 3, &at((0, 0)), None, &mut out), Err(Error::ShortBuffer));
    assert_eq!(out, [9; 4]);
    assert_eq!(layout_offsets(2, 3, &at((0, 0)), Some(&mask), &mut out), Ok(4));
    assert_eq!(out, [0, 2, 5, 3]);
}

/// The place of (x, y) along a strip that is laid in lines, as WLED and NeoMatrix both lay one.
/// The bits are: 1 from the bottom, 2 from the right, 4 in columns, and 8 back and forth. Also
/// gives the number of the line.
fn along_strip(bits: usize, (width, height): Pair, (x, y): Pair) -> Pair {
    let y = if bits & 1 == 0 { y } else { height - 1 - y };
    let x = if bits & 2 == 0 { x } else { width - 1 - x };
    let (line, place, len) = if bits & 4 == 0 { (y, x, width) } else { (x, y, height) };
    let runs_back = bits & 8 != 0 && line % 2 == 1;
    (line * len + if runs_back { len - 1 - place } else { place }, line)
}

/// What the manual gives for those bits.
fn strip_scan(bits: usize) -> (ScanKind, Orientation) {
    let kind = if bits & 8 == 0 { ScanKind::Raster } else { ScanKind::Snake };
    (kind, flags(bits & 4 != 0, bits & 1 != 0, bits & 2 != 0))
}

/// In `setUpMatrix`, each panel has its own size, offset and four switches. A −1 in
/// `2d-gaps.json` is a cell with no LED.
#[test]
fn wled_panels() {
    let (places, shape) = ([((4, 3), (5, 0)), ((5, 4), (0, 1)), ((2, 2), (6, 4))], (6, 9));
    let gaps: Vec<i8> = (0..54).map(|at| if at % 7 == 3 { -1 } else { 1 }).collect();
    for switches in 0..16 * 16 * 16 {
        let (mut panels, mut strip) = (Vec::new(), Vec::new());
        for (index, ((width, height), (left, top))) in places.into_iter().enumerate() {
            let bits = switches >> (4 * index) & 15;
            let mut cells = curve_walkers::raster(height, width);
            cells.sort_by_key(|&(y, x)| along_strip(bits, (width, height), (x, y)));
            strip.extend(cells.iter().map(|(y, x)| (top + y) * shape.1 + left + x));
            let (kind, flags) = strip_scan(bits);
            panels.push(panel(kind, flags, (height, width), (top, left)));
        }
        strip.retain(|&at| gaps[at] != -1);
        let expected: Vec<_> = (0..54).map(|at| strip.iter().position(|&it| it == at)).collect();
        let mask: Vec<_> = gaps.iter().map(|&gap| u8::from(gap != -1)).collect();
        assert_eq!(leds(shape, &panels, Some(&mask)), expected, "{switches:x}");
    }
}

/// In `drawPixel`, the tiles are a strip too. Where they go back and forth, every other line of
/// them starts its pixels from the opposite corner.
#[test]
fn neomatrix_tiles() {
    let ((width, height), (across, down)) = ((4, 3), (3, 4));
    let shape = (height * down, width * across);
    for (matrix, tiles) in curve_walkers::raster(16, 16) {
        let pixel = |(y, x): Pair| {
            let (tile, line) = along_strip(tiles, (across, down), (x / width, y / height));
            let corner = if tiles & 8 != 0 && line % 2 == 1 { 3 } else { 0 };
            let (inside, _) =
                along_strip(matrix ^ corner, (width, height), (x % width, y % height));
            Some(tile * width * height + inside)
        };
        let expected: Vec<_> =
            curve_walkers::raster(shape.0, shape.1).into_iter().map(pixel).collect();

        let ((kind, flags), (chain, chain_flags)) = (strip_scan(matrix), strip_scan(tiles));
        let per_line = if tiles & 4 == 0 { across } else { down };
        let tile = |(index, (row, col)): (usize, Pair)| {
            let is_turned = chain == ScanKind::Snake && index / per_line % 2 == 1;
            let flags = if is_turned { flags ^ HALF_TURN } else { flags };
            panel(kind, flags, (height, width), (row * height, col * width))
        };
        let panels: Vec<_> =
            walk(chain, chain_flags, (down, across)).into_iter().enumerate().map(tile).collect();
        assert_eq!(leds(shape, &panels, None), expected, "{matrix:x} {tiles:x}");
    }
}

/// `VirtualMatrixPanel_T` maps a pixel to (x, y) on one long panel, whose x = 0 is the far end from
/// the controller. Every other row of panels hangs upside down.
#[test]
fn hub75_chains() {
    let ((width, height), across) = ((8, 4), 2);
    // CHAIN_TOP_RIGHT_DOWN, _TOP_LEFT_DOWN, _BOTTOM_RIGHT_UP and _BOTTOM_LEFT_UP.
    for (from_top, from_right) in [(true, true), (true, false), (false, true), (false, false)] {
        for down in 1..=4 {
            let shape = (height * down, width * across);
            let pixel = |(y, x): Pair| {
                let nearness = if from_top { y / height } else { down - 1 - y / height };
                let start = (down - 1 - nearness) * shape.1;
                let (x, y) = match (nearness % 2 == 0) == from_right {
                    true => (start + x, y % height),
                    false => (start + shape.1 - 1 - x, height - 1 - y % height),
                };
                Some(x * height + y)
            };
            let expected: Vec<_> =
                curve_walkers::raster(shape.0, shape.1).into_iter().map(pixel).collect();

            let chain = walk(ScanKind::Snake, flags(false, !from_top, from_right), (down, across));
            let link = |(index, &(row, col)): (usize, &Pair)| {
                let is_turned = (index / across % 2 == 0) != from_right;
                let flags = flags(true, is_turned, is_turned);
                panel(ScanKind::Raster, flags, (height, width), (row * height, col * width))
            };
            let panels: Vec<_> = chain.iter().enumerate().rev().map(link).collect();
            assert_eq!(leds(shape, &panels, None), expected, "{from_top} {from_right} {down}");
        }
    }
}
