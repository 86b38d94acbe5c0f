//! The scans of a box: layers of a grid, one behind another.

use super::curves::even_half;
use super::{Scan, ScanKind};
use crate::batch::room;
use crate::element::require_room;
use crate::kernel::ensure;
use crate::view::{Slot, as_output};
use crate::{Element, Error, Orientation, Result};

impl Scan {
    /// Writes the offsets `(layer * rows + row) * cols + col` of this kind of scan on a box of
    /// `layers` such grids, at the start of `out`. The orientation applies to rows and columns.
    ///
    /// | kind | order |
    /// |---|---|
    /// | raster | Layer after layer. |
    /// | snake | Every second layer runs backwards, so that each step goes to a neighbour. |
    /// | Morton | By the interleaved bits of column, row and layer, skipping what is outside. |
    /// | Hilbert | Jakub Červený's curve for any box. Unless all sides are even, a step may jump. |
    ///
    /// Fails with [`Error::UnknownKind`] for any other, with [`Error::TypeTooSmall`] unless `T`
    /// holds the last offset exactly, or with [`Error::Overflow`] or [`Error::ShortBuffer`].
    ///
    /// ```
    /// use magicsq::{Scan, ScanKind};
    ///
    /// let mut offsets = [0u8; 8];
    /// Scan::new(ScanKind::Snake, 2, 2)?.volume_offsets(2, &mut offsets)?;
    /// assert_eq!(offsets, [0, 1, 3, 2, 6, 7, 5, 4]);
    /// # Ok::<(), magicsq::Error>(())
    /// ```
    pub fn volume_offsets<T: Element>(&self, layers: usize, out: &mut [T]) -> Result<()> {
        self.write_volume_offsets(layers, as_output(out))
    }

    pub(crate) fn write_volume_offsets<T: Element>(
        &self,
        layers: usize,
        out: &mut [Slot<T>],
    ) -> Result<()> {
        let cells = self.volume_cells(layers)?;
        require_room::<T>(cells.saturating_sub(1) as u64)?;
        let mut slots = room(out, cells)?.iter_mut();
        let mut steps = 0;
        self.visit_lines(layers, &mut |start, axis| {
            steps += axis.len;
            for index in 0..axis.len {
                let slot = if self.is_reversed { slots.next_back() } else { slots.next() };
                let Some(slot) = slot else { return };
                slot.write(T::from_wide_word((start + axis.reach(index)) as u64));
            }
        });
        ensure(steps == cells)
    }

    /// The number of cells in the box, if this kind of scan has an order for one.
    pub(crate) fn volume_cells(&self, layers: usize) -> Result<usize> {
        use ScanKind::{Hilbert, Morton, Raster, Snake};
        if !matches!(self.kind, Raster | Snake | Morton | Hilbert) {
            return Err(Error::UnknownKind);
        }
        let cells = self.steps().checked_mul(layers as u64);
        cells.and_then(|cells| usize::try_from(cells).ok()).ok_or(Error::Overflow)
    }

    /// The box has no more cells than a slice can.
    #[inline(never)]
    fn visit_lines(&self, layers: usize, visit: Visitor<'_>) {
        if layers == 0 || self.steps() == 0 {
            return;
        }
        let (rows, cols, mut start) = (self.shape.0 as usize, self.shape.1 as usize, 0);
        let mut axis = |len, pitch: usize, flip| {
            let axis = Axis { len, pitch: pitch as isize, is_backward: false };
            if !self.orientation.intersects(flip) {
                return axis;
            }
            start += axis.far();
            Axis { pitch: -axis.pitch, ..axis }
        };
        let z = axis(layers, rows * cols, Orientation::empty());
        let (y, x) = self.orientation.transpose((
            axis(rows, cols, Orientation::FLIP_ROWS),
            axis(cols, 1, Orientation::FLIP_COLS),
        ));
        match self.kind {
            ScanKind::Morton => morton(start, [x, y, z], visit),
            ScanKind::Hilbert if x.len >= y.len.max(z.len) => hilbert(start, [x, y, z], visit),
            ScanKind::Hilbert if y.len >= z.len => hilbert(start, [y, x, z], visit),
            ScanKind::Hilbert => hilbert(start, [z, x, y], visit),
            kind => row_by_row(start, [x, y, z], kind == ScanKind::Snake, visit),
        }
    }
}

/// Takes each straight line of the scan, as the offset of its first cell and its axis.
type Visitor<'a> = &'a mut dyn FnMut(isize, Axis);

/// An edge of a box, from the corner where a scan enters it.
#[derive(Clone, Copy)]
struct Axis {
    len: usize,
    /// What each cell adds to the offset.
    pitch: isize,
    /// Whether it runs against the whole box's axis. A scan's flips don't count.
    is_backward: bool,
}

impl Axis {
    fn reach(self, cells: usize) -> isize {
        cells as isize * self.pitch
    }

    /// From its first cell to its last.
    fn far(self) -> isize {
        self.reach(self.len) - self.pitch
    }

    fn reversed(self) -> Self {
        Self { pitch: -self.pitch, is_backward: !self.is_backward, ..self }
    }

    /// The first `len` cells, and the rest.
    fn cut(self, len: usize) -> (Self, Self) {
        (Self { len, ..self }, Self { len: self.len - len, ..self })
    }

    fn halves(self) -> (Self, Self) {
        self.cut(even_half(self.len as u64, self.is_backward) as usize)
    }
}

fn row_by_row(mut start: isize, [mut x, mut y, z]: [Axis; 3], turns: bool, visit: Visitor<'_>) {
    for _ in 0..z.len {
        for _ in 0..y.len {
            visit(start, x);
            start += y.pitch;
            if turns {
                (start, x) = (start + x.far(), x.reversed());
            }
        }
        // The snake starts the next layer where it has left this one.
        start += z.pitch - if turns { y.pitch } else { y.reach(y.len) };
        if turns {
            y = y.reversed();
        }
    }
}

/// Visits a box that is empty or a single line, and says whether it was.
fn try_line(start: isize, [a, b, c]: [Axis; 3], visit: Visitor<'_>) -> bool {
    match (a.len, b.len, c.len) {
        (0, _, _) | (_, 0, _) | (_, _, 0) => {}
        (_, 1, 1) => visit(start, a),
        (1, _, 1) => visit(start, b),
        (1, 1, _) => visit(start, c),
        _ => return false,
    }
    true
}

/// Cuts at the highest bit that varies. Of the same bit, a later axis's ranks higher.
fn morton(mut start: isize, mut axes: [Axis; 3], visit: Visitor<'_>) {
    while !try_line(start, axes, visit) {
        let [x, y, z] = axes.map(|axis| axis.len);
        let bit = 1 << ((x - 1) | (y - 1) | (z - 1)).ilog2();
        let widest = if z > bit { 2 } else { usize::from(y > bit) };
        let (near, far) = axes[widest].cut(bit);
        axes[widest] = near;
        morton(start, axes, visit);
        (start, axes[widest]) = (start + near.reach(bit), far);
    }
}

fn hilbert(start: isize, axes: [Axis; 3], visit: Visitor<'_>) {
    if !try_line(start, axes, visit) {
        for (corner, axes) in (0..).map_while(|nth| hilbert_part(&axes, nth)) {
            hilbert(start + corner, axes, visit);
        }
    }
}

/// The corner and the axes of each part of Jakub Červený's gilbert3d, in turn. The curve crosses a
/// box to the far end of `a`. A long box is cut in two, and a flat one is crossed by a U of three
/// parts, as a rectangle is. Any other takes five, which go out along `b` and `c` and come back.
///
/// It is out of line to keep the recursion's frames small, for a microcontroller.
#[inline(never)]
fn hilbert_part(&[a, b, c]: &[Axis; 3], nth: u32) -> Option<(isize, [Axis; 3])> {
    let ((a1, a2), (b1, b2), (c1, c2)) = (a.halves(), b.halves(), c.halves());
    // No buffer is so long that these overflow.
    let [w, h, d] = [a.len as u64, b.len as u64, c.len as u64];
    let is_long = 2 * w > 3 * h && 2 * w > 3 * d;
    Some(match nth {
        0 if is_long => (0, [a1, b, c]),
        1 if is_long => (a.reach(a1.len), [a2, b, c]),
        _ if is_long => return None,

        0 if 3 * h > 4 * d => (0, [b1, c, a1]),
        1 if 3 * h > 4 * d => (b.reach(b1.len), [a, b2, c]),
        2 if 3 * h > 4 * d => (a.far() + b1.far(), [b1.reversed(), c, a2.reversed()]),
        _ if 3 * h > 4 * d => return None,

        0 if 3 * d > 4 * h => (0, [c1, a1, b]),
        1 if 3 * d > 4 * h => (c.reach(c1.len), [a, b, c2]),
        2 if 3 * d > 4 * h => (a.far() + c1.far(), [c1.reversed(), a2.reversed(), b]),
        _ if 3 * d > 4 * h => return None,

        0 => (0, [b1, c1, a1]),
        1 => (b.reach(b1.len), [c, a1, b2]),
        2 => (b1.far() + c.far(), [a, b1.reversed(), c2.reversed()]),
        3 => (a.far() + b.reach(b1.len) + c.far(), [c.reversed(), a2.reversed(), b2]),
        4 => (a.far() + b1.far(), [b1.reversed(), c1, a2.reversed()]),
        _ => return None,
    })
}
