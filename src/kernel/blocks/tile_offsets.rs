//! The offsets of a curve, tile by tile.

use super::tile::{Tile, Tiles};
use crate::kernel::simd::{Unit, with_simd};
use crate::orientation::Pair;
use crate::view::Slot;
use crate::{Element, Error, Result};

const LANES: usize = 16;

/// Writes the offsets `row * cols + col` of a window of steps. `T` holds every offset of the grid.
pub(crate) fn write_tile_offsets<T: Element>(
    tiles: &Tiles<'_>,
    (rows, cols): Pair,
    window_start: u64,
    out: &mut [Slot<T>],
) -> Result<()> {
    let window = window_start..window_start + out.len() as u64;
    tiles.visit(window, |batch| {
        macro_rules! write_each {
            ($way:ident) => {{
                for tile in batch {
                    let (stretch, out) = Stretch::new(tiles, tile, cols, window_start, out)?;
                    stretch.$way(out);
                }
                Ok(())
            }};
        }
        let unit = if rows * cols > 1 << 31 { Unit::Portable } else { Unit::narrow() };
        with_simd!(on unit, |_simd| write_each!(by_lanes), write_each!(one_by_one))
    })
}

/// Those of a tile's cells that lie in the window.
#[derive(Clone, Copy)]
struct Stretch<'a> {
    cells: &'a [u8],
    is_reversed: bool,
    /// The corner's offset, and what one more in i and one more in j add to it.
    corner: u64,
    pitches: (i64, i64),
}

impl<'a> Stretch<'a> {
    /// It comes with its part of the window, which is as long.
    #[inline(always)]
    fn new<'b, T>(
        tiles: &Tiles<'a>,
        tile: &Tile,
        cols: u64,
        window_start: u64,
        window: &'b mut [T],
    ) -> Result<(Self, &'b mut [T])> {
        let (cells, is_reversed) = (tiles.cells(tile)?, tiles.is_reversed);
        let skipped = window_start.saturating_sub(tile.first_step) as usize;
        let out = window.get_mut(tile.first_step.saturating_sub(window_start) as usize..);
        let (out, left) = out.zip(cells.len().checked_sub(skipped)).ok_or(Error::Internal)?;
        let len = out.len().min(left);
        let cells = &cells[if is_reversed { left - len } else { skipped }..][..len];
        let corner = tile.corner.0.wrapping_mul(cols).wrapping_add(tile.corner.1);
        let pitches = tiles.pitches(tile, cols as i64, 1);
        Ok((Self { cells, is_reversed, corner, pitches }, &mut out[..len]))
    }

    #[inline(never)]
    fn one_by_one<T: Element>(self, out: &mut [Slot<T>]) {
        let Self { cells, is_reversed, corner, pitches: (along, across) } = self;
        for (step, slot) in out.iter_mut().enumerate() {
            let cell = i64::from(cells[if is_reversed { cells.len() - 1 - step } else { step }]);
            let offset = along.wrapping_mul(cell % 16).wrapping_add(across.wrapping_mul(cell / 16));
            slot.write(T::from_wide_word(corner.wrapping_add_signed(offset)));
        }
    }

    /// The offsets fit `i32`.
    #[inline(always)]
    fn by_lanes<T: Element>(self, out: &mut [Slot<T>]) {
        let Self { cells, is_reversed, corner, pitches: (along, across) } = self;
        let Some(last) = cells.len().checked_sub(LANES) else { return self.one_by_one(out) };
        let (corner, along, across) = (corner as i32, along as i32, across as i32);
        // The last vector overlaps the one before.
        for first in (0..cells.len()).step_by(LANES) {
            let first = first.min(last);
            let source = if is_reversed { last - first } else { first };
            let mut lanes = [0; LANES];
            lanes.copy_from_slice(&cells[source..][..LANES]);
            if is_reversed {
                lanes.reverse();
            }
            for (slot, cell) in out[first..][..LANES].iter_mut().zip(lanes) {
                let offset = corner + i32::from(cell % 16) * along + i32::from(cell / 16) * across;
                slot.write(T::from_narrow_word(offset));
            }
        }
    }
}
