//! A curve's tile of 16×16, as a few AVX-512 permutes.

use super::cursor::Cursor;
use super::permute::{self, MAX_BYTES, Permute, VECTOR};
use super::tile_orders::{FULL_TILE, TILE_SIDE};
use super::tile_place::Placed;
use crate::kernel::ensure;
use crate::kernel::simd::with_simd;
use crate::kernel::transfer::{Transfer, from_and_to};
use crate::kernel::tuning::MIN_CELLS_FOR_PERMUTES;
use crate::{Error, Result};

const MAX_PERMUTED_SIZE: usize = 8;

/// Whether the unit is quick at permuting such cells, and they are enough to repay the setup.
#[inline(always)]
pub(super) fn can_permute(transfer: &Transfer<'_>) -> bool {
    matches!(transfer.elem_size, 1 | 2 | 4 | MAX_PERMUTED_SIZE)
        && transfer.rows * transfer.cols >= MIN_CELLS_FOR_PERMUTES
        && with_simd!(|simd| permute::is_fast(simd), false)
}

/// 256 bytes of a full tile. Its rows are as wide as a vector, so that a cache line is visited
/// once. With 4-byte elements, that is four rows of the tile, and four squares of the sequence:
///
/// ```text
///   ┌──┬──┬──┬──┐
///   │ 0│ 1│14│15│  part 0
///   ├──┼──┼──┼──┤
///   │ 3│ 2│13│12│  part 1
///   └──┴──┴──┴──┘  ...
/// ```
pub(super) struct Part {
    permute: Permute,
    /// Bytes from the tile's top left cell to this part's.
    offset: usize,
    /// Bytes from the tile's first slot to each of this part's vectors.
    slots: [usize; 4],
}

/// For each frame, a full tile has a part for each byte of an element.
pub(super) type Parts = [[Option<Part>; MAX_PERMUTED_SIZE]; 4];

impl Placed<'_> {
    /// The tile is full.
    #[inline(always)]
    pub(super) fn permute(&self, is_gather: bool, parts: &mut Parts) -> Result<()> {
        // The bytes in a row of a part.
        let (width, parts) = (VECTOR.min(TILE_SIDE * self.size), &mut parts[self.tile.frame()]);
        if parts[0].is_none() {
            self.cut(is_gather, width, parts).ok_or(Error::Internal)?;
        }
        let cursor = |start| Cursor { start, stride: self.stride, pitch: 0 };
        // SAFETY: the tile is placed, and `cut` keeps a part within it on both sides.
        unsafe {
            with_simd!(
                |simd| {
                    ensure(permute::is_fast(simd))?;
                    for Part { permute, offset, slots } in parts.iter().map_while(Option::as_ref) {
                        let sides = [cursor(self.top_left.add(*offset)), cursor(self.slots)];
                        match is_gather {
                            true => permute.run::<_, 4, true>(simd, width, sides, *slots, 1),
                            false => permute.run::<_, 4, false>(simd, width, sides, *slots, 1),
                        }
                    }
                    Ok(())
                },
                Err(Error::Internal),
            )
        }
    }

    /// Fails unless each part is four whole vectors of the sequence.
    #[cold]
    fn cut(&self, is_gather: bool, width: usize, parts: &mut [Option<Part>]) -> Option<()> {
        let mut room = [0; FULL_TILE];
        let cells = self.cells_from_top_left(&mut room).ok()?;
        let row_and_col =
            |step: usize| cells.get(step).map(|&it| (usize::from(it / 16), usize::from(it % 16)));
        let shift = self.size.trailing_zeros();
        let (rows, cols, lanes) = (MAX_BYTES.checked_div(width)?, width >> shift, VECTOR >> shift);
        for (index, part) in parts.iter_mut().enumerate().take(self.size) {
            let (top, left) = (index * cols / TILE_SIDE * rows, index * cols % TILE_SIDE);
            // A step's cell, counted row by row through this part.
            let cell_of = |step| {
                let (row, col) = row_and_col(step)?;
                let (row, col) = (row.wrapping_sub(top), col.wrapping_sub(left));
                (row < rows && col < cols).then(|| row * cols + col)
            };
            let (mut sources, mut slots, mut first) = ([0; FULL_TILE], [0; 4], 0);
            for (vector, slot) in slots.iter_mut().enumerate() {
                while first < FULL_TILE && cell_of(first).is_none() {
                    first += lanes;
                }
                for lane in 0..lanes {
                    let sides = (cell_of(first + lane)?, vector * lanes + lane);
                    let (source, target) = from_and_to(is_gather, sides.0, sides.1);
                    *sources.get_mut(target)? = source as u8;
                }
                (*slot, first) = (first * self.size, first + lanes);
            }
            let (permute, offset) =
                (Permute::new(self.size, &sources), top * self.stride + left * self.size);
            *part = Some(Part { permute, offset, slots });
        }
        Some(())
    }
}
