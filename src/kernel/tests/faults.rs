//! Each kernel is handed descriptions that no method or scan gives. It must say so, and stay within
//! its buffers. No assertion is involved, so `.ci/sanitizer` gets the same with debug assertions off.

use crate::kernel::blocks::{
    BlockMover, Strip, Table, Tile, TileOrders, Tiles, move_tiles, write_tile_offsets,
};
use crate::kernel::fill::{KeptRow, Output, Piece, RowSource, RowWriter, Writer};
use crate::kernel::moves::one_call;
use crate::kernel::segment::{AnySegments, LapScan, Segment, Walk};
use crate::kernel::simd::for_each_unit;
use crate::kernel::sums::{Room, rows_and_columns, wrapped_diagonals};
use crate::kernel::transfer::Transfer;
use crate::view::as_output;
use crate::{Edge, Error, Grid, GridMut, Orientation, Result};

const FAULT: Result<()> = Err(Error::Internal);
const MARGIN: usize = 2048;

/// Lends a buffer, and tests that nothing on either side of it is written.
fn within_margins<R>(len: usize, user: impl FnOnce(&mut [u32]) -> R) -> R {
    let mut cells = vec![u32::MAX; len + 2 * MARGIN];
    let result = user(&mut cells[MARGIN..][..len]);
    assert!(cells[..MARGIN].iter().chain(&cells[MARGIN + len..]).all(|&cell| cell == u32::MAX));
    result
}

/// The result of a gather and of a scatter, which is the same on every unit.
fn both_ways<const HAS_ROOM: bool>(
    (rows, cols): (usize, usize),
    kernel: impl Fn(&Transfer<'_, HAS_ROOM>) -> Result<()>,
) -> Result<()> {
    let (zeros, mut results) = (vec![0; rows * cols], Vec::new());
    for_each_unit(|_| {
        results.push(within_margins(rows * cols, |out| {
            kernel(&Transfer::gather_typed(Grid::new(&zeros, rows, cols).unwrap(), out).unwrap())
        }));
        results.push(within_margins(rows * cols, |out| {
            kernel(
                &Transfer::scatter_typed(&zeros, GridMut::new(out, rows, cols).unwrap()).unwrap(),
            )
        }));
    });
    assert!(results.iter().all(|result| *result == results[0]));
    results[0]
}

/// Rows that are one piece of this length, or a kept row of it.
struct RowsOf(usize, bool);

impl RowSource for RowsOf {
    fn write_row(&mut self, _: usize, out: &mut RowWriter<impl Writer>) -> Result<()> {
        match *self {
            Self(len, true) => KeptRow::lend(len, |row| out.copy(&row, 1)).unwrap(),
            Self(len, false) => out.write(Piece::straight(len, [1], [1])),
        }
    }
}

#[test]
fn a_fill_with_rows_of_another_length() {
    let fill = |user: &dyn Fn(Output<'_>) -> Result<()>| {
        within_margins(120, |out| user(Output::new(GridMut::new(out, 3, 40).unwrap(), 999)))
    };
    for_each_unit(|unit| {
        for is_kept in [false, true] {
            let results = [40, 39, 41, 0, 999]
                .map(|len| fill(&|mut output| output.fill(RowsOf(len, is_kept))));
            assert_eq!(results, [Ok(()), FAULT, FAULT, FAULT, FAULT], "{unit}");
        }
    });
    let results = [120, 119].map(|len| fill(&|mut output| output.copy_all(&[1; 120][..len])));
    assert_eq!(results, [Ok(()), FAULT]);
}

type Spoiler<T> = fn(&mut Vec<T>);

#[test]
fn a_scan_with_a_bad_segment() {
    let spoilers: [Spoiler<Segment>; 9] = [
        |segments| segments[3].start.0 = 1,
        |segments| segments[3].start.1 = 1 << 40,
        |segments| segments[3].heading = (-1, 0),
        |segments| segments[3].heading = (0, 0),
        |segments| segments[3].heading = (2, 0),
        |segments| segments[3].first_step += 1,
        |segments| segments[3].len = u64::MAX,
        |segments| segments.truncate(5),
        |segments| segments.push(segments[0]),
    ];
    // The larger has bands.
    for side in [8, 512] {
        let column =
            |col| Segment { first_step: col * side, start: (0, col), heading: (1, 0), len: side };
        let run = |spoil: Spoiler<Segment>| {
            let mut all = (0..side).map(column).collect();
            spoil(&mut all);
            let segments = &|visit: &mut dyn FnMut(&Segment)| all.iter().for_each(visit);
            let scan = LapScan {
                segments,
                walk: None,
                orientation: Orientation::empty(),
                is_reversed: false,
            };
            both_ways((side as usize, side as usize), |transfer| transfer.along(&scan))
        };
        assert_eq!(run(|_| {}), Ok(()));
        assert_eq!(spoilers.map(run), [FAULT; 9], "side {side}");
    }
}

#[test]
fn a_walk_that_cannot_start() {
    let results = [(3, 4), (4, 4), (3, 5)].map(|start| {
        let (walk, orientation) = (Some(Walk::Outward { start }), Orientation::empty());
        let scan = LapScan { segments: &|_| {}, walk, orientation, is_reversed: false };
        both_ways((4, 5), |transfer| transfer.along(&scan))
    });
    assert_eq!(results, [Ok(()), FAULT, FAULT]);

    let (matrix, mut sequence) = ([0u16; 4], [0; 4]);
    let of_other_cells = Transfer::gather_typed(Grid::new(&matrix, 2, 2).unwrap(), &mut sequence);
    let segments: AnySegments<'_> = &|_| {};
    assert_eq!(one_call::gather::<false>(&of_other_cells.unwrap(), segments), FAULT);
}

/// Every extent's cells, row by row.
pub(super) fn raster_tables() -> [u8; TileOrders::CELLS] {
    let extents = (1..=16u8).flat_map(|length| (1..=16u8).map(move |breadth| (length, breadth)));
    let table =
        |(length, breadth)| (0..breadth).flat_map(move |j| (0..length).map(move |i| 16 * j + i));
    extents.flat_map(table).collect::<Vec<u8>>().try_into().unwrap()
}

#[test]
fn a_table_cannot_leave_its_extent() {
    assert!(TileOrders::new(raster_tables()).is_some());
    for (length, breadth, cell) in [(1, 1, 0x01), (3, 5, 0x03), (3, 5, 0x50), (16, 15, 0xf0)] {
        let mut cells = raster_tables();
        cells[TileOrders::start(length, breadth) + length * breadth - 1] = cell;
        assert!(TileOrders::new(cells).is_none());
    }
}

#[test]
fn a_curve_with_a_bad_tile() {
    let orders = TileOrders::new(raster_tables()).unwrap();
    let spoilers: [Spoiler<Tile>; 8] = [
        |tiles| tiles[1].extent = (17, 1),
        |tiles| tiles[1].extent = (0, 4),
        |tiles| tiles[1].first_step += 1,
        |tiles| tiles.truncate(2),
        |tiles| tiles.clear(),
        |tiles| tiles[1].corner.0 = 1,
        |tiles| tiles[1].corner.1 = u64::MAX,
        |tiles| tiles[1].is_backward = true,
    ];
    // Each length moves in another way.
    for count in [3, 40, 1100] {
        let tile = |nth: u64| Tile {
            first_step: 32 * nth,
            corner: (0, 8 * nth),
            extent: (8, 4),
            ..Tile::default()
        };
        let run = |spoil: Spoiler<Tile>, kernel: &dyn Fn(&Tiles<'_>) -> Result<()>| {
            let mut all: Vec<Tile> = (0..count).map(tile).collect();
            spoil(&mut all);
            let batches = &|visit: &mut dyn FnMut(&[Tile])| all.chunks(16).for_each(visit);
            kernel(&Tiles {
                orders: [&orders; 2],
                orientation: Orientation::empty(),
                is_reversed: false,
                are_mostly_full: false,
                batches,
            })
        };
        let cols = 8 * count as usize;
        let moves =
            |tiles: &Tiles<'_>| both_ways((4, cols), |transfer| move_tiles(transfer, tiles));
        let offsets = |tiles: &Tiles<'_>| {
            within_margins(4 * cols, |out| {
                write_tile_offsets(tiles, (4, cols as u64), 0, as_output(out))
            })
        };
        assert_eq!([run(|_| {}, &moves), run(|_| {}, &offsets)], [Ok(()); 2]);
        assert_eq!(spoilers.map(|spoil| run(spoil, &moves)), [FAULT; 8]);
        // The places of the rest only change the offsets' values.
        assert!(spoilers[..5].iter().all(|&spoil| run(spoil, &offsets) == FAULT));
    }
}

#[test]
fn blocks_outside_the_matrix() {
    let mover = |size| BlockMover::new(Table::new(2, 2, &[0, 1, 3, 2]).unwrap(), size).unwrap();
    let batch =
        |size, shape, count| both_ways(shape, |transfer| mover(size).run_batch(transfer, count));
    assert_eq!(batch(4, (6, 2), 3), Ok(()));
    assert_eq!([batch(4, (6, 2), 4), batch(4, (6, 3), 3), batch(8, (6, 2), 1)], [FAULT; 3]);

    let strip = |corner, count, step| {
        let strip = Strip { corner, count };
        both_ways((4, 6), |transfer| {
            mover(4).run_strip(transfer, Edge::Zero, strip, step).map(drop)
        })
    };
    assert_eq!(strip((2, 0), 3, 12), Ok(()));
    assert_eq!([strip((4, 0), 3, 12), strip((2, 0), 4, 0), strip((2, 0), 3, 13)], [FAULT; 3]);
}

#[test]
fn sums_of_a_grid_that_is_not_square() {
    let (grid, mut room) = (Grid::new(&[1; 24], 2, 12).unwrap(), Room::new());
    assert_eq!(rows_and_columns(grid, &mut room).map(drop), FAULT);
    assert_eq!(wrapped_diagonals(grid, &mut room).map(drop), FAULT);
}
