//! Whole squares so small that describing their rows would be most of the work.

use crate::kernel::fill::{CellType, Output};
pub(super) use crate::kernel::tuning::MAX_TINY_SQUARE as MAX_ORDER;
use crate::{Orientation, Result};

/// A pattern's smallest squares, upright, one after another. Each starts on 16 bytes, so that no
/// load of it straddles two cache lines.
#[repr(C, align(16))]
pub(super) struct TinySquares<const CELLS: usize> {
    pub(super) cells: [u32; CELLS],
    /// Where the square of each order starts.
    pub(super) starts: [u16; MAX_ORDER + 1],
}

impl<const CELLS: usize> TinySquares<CELLS> {
    /// Fills an output that is a whole square of the pattern, if the table has it.
    #[inline(always)]
    pub(super) fn fill(
        &self,
        orientation: Orientation,
        output: &mut Output<'_, impl CellType>,
    ) -> Option<Result<()>> {
        let &start = self.starts.get(output.shape().0).filter(|_| orientation.is_empty())?;
        Some(output.copy_all(self.cells.get(usize::from(start)..)?))
    }
}

/// The cells of the tiny squares of every `step`th order from `first` on.
pub(super) const fn cell_count(first: usize, step: usize) -> usize {
    if first > MAX_ORDER {
        0
    } else {
        (first * first).next_multiple_of(4) + cell_count(first + step, step)
    }
}

/// Defines a table of the squares of every `$step`th order from `$first` on. The compiler works
/// them out from the pattern's own map, `at`.
macro_rules! tiny_squares {
    (static $name:ident = |$n:ident in $first:literal.., $step:literal| $pattern:expr) => {
        static $name: tiny::TinySquares<{ tiny::cell_count($first, $step) }> = {
            let (mut cells, mut starts) = ([0; _], [0; _]);
            let (mut $n, mut start) = ($first, 0);
            while $n <= tiny::MAX_ORDER as u64 {
                starts[$n as usize] = start as u16;
                let mut offset = 0;
                while offset < $n * $n {
                    cells[(start + offset) as usize] = $pattern.at(offset / $n, offset % $n) as u32;
                    offset += 1;
                }
                ($n, start) = ($n + $step, start + offset.next_multiple_of(4));
            }
            tiny::TinySquares { cells, starts }
        };
    };
}
pub(super) use tiny_squares;
