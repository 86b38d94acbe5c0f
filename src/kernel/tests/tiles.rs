use super::faults::raster_tables;
use super::{on_every_unit, random};
use crate::kernel::blocks::{Tile, TileOrders, Tiles, move_tiles};
use crate::kernel::transfer::Transfer;
use crate::view::as_output;
use crate::{Grid, Orientation};

/// No curve has so many. Those that are two cells wide are quads.
#[test]
fn more_kinds_of_tile_than_there_is_room_to_plan() {
    const SIDE: usize = 16 * 17 / 2;
    let (mut tiles, mut cells) = (Vec::new(), Vec::new());
    for (down, across) in (0..2 * 16 * 16).map(|nth| (nth / 16 % 16 + 1, nth % 16 + 1)) {
        let top = tiles.len() / 256 * SIDE + down * (down - 1) / 2;
        let left = across * (across - 1) / 2;
        let (corner, extent) = ((top as u64, left as u64), (across as u8, down as u8));
        tiles.push(Tile { first_step: cells.len() as u64, corner, extent, ..Tile::default() });
        cells.extend((0..down * across).map(|at| (top + at / across) * SIDE + left + at % across));
    }
    let orders = TileOrders::new(raster_tables()).unwrap();
    let tiles = Tiles {
        orders: [&orders; 2],
        orientation: Orientation::empty(),
        is_reversed: false,
        are_mostly_full: false,
        batches: &|visit| tiles.chunks(7).for_each(visit),
    };
    on_every_unit(6, |rng| {
        let size = rng.usize(1..=5);
        let matrix = random::<u8>(rng, cells.len() * size);
        let mut sequence = vec![0; matrix.len()];
        let grid = Grid::new(&matrix, 2 * SIDE, SIDE * size).unwrap();
        let transfer = Transfer::gather((SIDE, size), grid, as_output(&mut sequence)).unwrap();
        move_tiles(&transfer, &tiles).unwrap();
        sequence.chunks(size).eq(cells.iter().map(|cell| &matrix[cell * size..][..size]))
    });
}
