//! The way for a small matrix: the loop that one would write by hand, with nothing collected.
//!
//! Each leads a walker over every cell once. A scan needn't have one.

use super::mover::Mover;
use super::walker::Walker;
use crate::Result;
use crate::kernel::ensure;
use crate::kernel::segment::{LapScan, Walk};
use crate::kernel::transfer::Transfer;

/// # Safety
/// As for [`Walker::new`].
#[inline(always)]
pub(super) unsafe fn along(
    transfer: &Transfer<'_>,
    mover: impl Mover,
    is_gather: bool,
    scan: &LapScan<'_>,
    walk: Walk,
) -> Result<()> {
    // SAFETY: the caller's promise, the walker is new, and the start is checked.
    unsafe {
        let walker = Walker::new(transfer, mover, is_gather, scan.orientation, scan.is_reversed);
        match walk {
            Walk::Inward => inward::<false>(walker),
            Walk::Zigzag => zigzag(walker),
            Walk::Diagonals => diagonals(walker),
            Walk::Rows { alternate } => rows(walker, alternate),
            Walk::Outward { start: (row, col) } => {
                ensure(row < walker.rows as u64 && col < walker.cols as u64)?;
                outward(walker, (row as usize, col as usize));
            }
        }
    }
    Ok(())
}

/// The second half of a ring is the first, turned round. If `UNROLLED`, it has code of its own,
/// which pays where the directions are constants.
///
/// # Safety
/// The walker is new.
#[inline(always)]
pub(super) unsafe fn inward<const UNROLLED: bool>(mut walker: Walker<impl Mover>) {
    let Walker { rows: mut height, cols: mut width, mut down, mut right, .. } = walker;
    // Each side takes a row or a column from the rectangle that is left.
    macro_rules! side {
        ($pitch:expr, $along:ident, $across:ident, is_level: $is_level:expr, then $turn:expr) => {
            // SAFETY: the walker is in a corner of that rectangle, and heads along its edge.
            unsafe { walker.straight($is_level, $pitch, $along) };
            walker.shift($turn - $pitch);
            $across -= 1;
            if $across == 0 {
                return;
            }
        };
    }
    loop {
        side!(right, width, height, is_level: true, then down);
        side!(down, height, width, is_level: false, then -right);
        if UNROLLED {
            side!(-right, width, height, is_level: true, then -down);
            side!(-down, height, width, is_level: false, then right);
        } else {
            (down, right) = (-down, -right);
        }
    }
}

/// # Safety
/// The walker is new, and the start is in the matrix.
#[inline(always)]
unsafe fn outward(mut walker: Walker<impl Mover>, (above, before): (usize, usize)) {
    let Walker { rows, cols, mut down, mut right, .. } = walker;
    walker.shift(above as isize * down + before as isize * right);
    // Each side adds a row or a column to the rectangle that is done, if the matrix has one more.
    // `corner` goes round that rectangle, whether or not the side exists.
    let (mut height, mut width, mut corner) = (1, 1, walker.at);
    // SAFETY: the caller's promise.
    unsafe { walker.slanted(right, 1) };
    macro_rules! side {
        (if $exists:expr, $outwards:expr, $pitch:expr, $along:ident, $across:ident, is_level: $is_level:expr) => {
            if $exists {
                ($across, corner) = ($across + 1, corner.wrapping_offset($outwards));
                walker.at = corner;
                // SAFETY: the walker is just outside a corner, and heads along the rectangle.
                unsafe { walker.straight($is_level, $pitch, $along) };
            }
            corner = corner.wrapping_offset(($along - 1) as isize * $pitch);
        };
    }
    // The second half of a ring is the first, turned round. Each side lasts until a half ring.
    let ends =
        [[cols - 1 - before, rows - 1 - above], [before, above]].map(|room| room.map(|n| 2 * n));
    for half in 0..ends[0][0].max(ends[0][1]).max(ends[1][0]).max(ends[1][1]) {
        side!(if half < ends[half % 2][0], right, down, height, width, is_level: false);
        side!(if half < ends[half % 2][1], down, -right, width, height, is_level: true);
        (down, right) = (-down, -right);
    }
}

/// # Safety
/// The walker is new.
#[inline(always)]
pub(super) unsafe fn zigzag(mut walker: Walker<impl Mover>) {
    let Walker { rows, cols, down, right, .. } = walker;
    // The diagonals that are left before their ends turn the bottom left and top right corners.
    let (mut rows_left, mut cols_left, mut len) = (rows as isize, cols as isize, 1);
    macro_rules! diagonal {
        ($pitch:expr, then $first_edge:expr, while $left:ident, else $second_edge:expr) => {
            // SAFETY: the walker is at one end of a diagonal of `len` cells.
            unsafe { walker.slanted($pitch, len) };
            (rows_left, cols_left) = (rows_left - 1, cols_left - 1);
            len = len + usize::from(rows_left > 0) + usize::from(cols_left > 0) - 1;
            if len == 0 {
                return;
            }
            walker.shift(if $left > 0 { $first_edge } else { $second_edge } - $pitch);
        };
    }
    loop {
        diagonal!(right - down, then right, while cols_left, else down);
        diagonal!(down - right, then down, while rows_left, else right);
    }
}

/// # Safety
/// The walker is new.
#[inline(always)]
unsafe fn diagonals(mut walker: Walker<impl Mover>) {
    let Walker { rows, cols, down, right, at: mut bottom_end, .. } = walker;
    let mut len = 1;
    for next in 1..rows + cols {
        walker.at = bottom_end;
        // SAFETY: the walker is at the bottom end of a diagonal of `len` cells.
        unsafe { walker.slanted(right - down, len) };
        bottom_end = bottom_end.wrapping_offset(if next < rows { down } else { right });
        len = len + usize::from(next < rows) + usize::from(next < cols) - 1;
    }
}

/// # Safety
/// The walker is new.
#[inline(always)]
unsafe fn rows(mut walker: Walker<impl Mover>, alternate: bool) {
    let Walker { rows, cols, down, right: mut pitch, .. } = walker;
    for _ in 0..rows {
        let start = walker.at;
        // SAFETY: the walker is at one end of a row, and heads for the other.
        unsafe { walker.straight(true, pitch, cols) };
        if alternate {
            pitch = -pitch;
            walker.shift(down + pitch);
        } else {
            walker.at = start.wrapping_offset(down);
        }
    }
}
