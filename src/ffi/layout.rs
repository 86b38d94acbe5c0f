//! Layouts of panels and masks.

use super::boundary::{Buffer, Out, guard};
use super::scan::{magicsq_scan, scan_of};
use super::status::magicsq_status;
use crate::scan::layout::{AnyPanel, Area, Layout};
use crate::{Result, Scan};

/// A rectangle of a matrix, with a scan of its own.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct magicsq_panel {
    /// The row of its top left cell.
    pub row: u32,
    /// The column of that cell.
    pub col: u32,
    /// Its height as it lies in the matrix, whatever the flags.
    pub rows: u32,
    /// Its width.
    pub cols: u32,
    /// How it is wired: any scan, with any flags.
    pub scan: magicsq_scan,
}

impl AnyPanel for magicsq_panel {
    fn area(&self) -> Result<Area> {
        Area::new((self.row.into(), self.col.into()), (self.rows.into(), self.cols.into()))
    }

    fn scan(&self) -> Result<Scan> {
        scan_of(self.scan, self.rows.into(), self.cols.into())
    }

    fn is_wired_as(&self, other: &Self) -> bool {
        (self.scan, self.rows, self.cols) == (other.scan, other.rows, other.cols)
    }
}

/// Writes the offsets, row * cols + col, that the panels visit, one panel after another, and writes
/// their number to *steps. Cells that no panel covers have no step. It doesn't allocate.
///
/// `mask` is NULL, with length 0, or has a byte for each cell of the matrix. The cells where it is
/// 0 are left out, and the steps close up. To mask one scan, give one panel that covers the matrix.
///
/// `offsets` needs an element for each step, so rows * cols are always enough.
/// magicsq_blocks_new_with takes the result with MAGICSQ_PARTIAL, as one block of rows x cols.
///
/// Fails with MAGICSQ_ERR_PANEL_RANGE, MAGICSQ_ERR_PANEL_OVERLAP or MAGICSQ_ERR_MASK_SIZE, and with
/// MAGICSQ_ERR_OVERFLOW for a matrix of 2^32 cells or more.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_layout_offsets(
    rows: usize,
    cols: usize,
    panels: *const magicsq_panel,
    panel_count: usize,
    mask: *const u8,
    mask_len: usize,
    offsets: *mut u32,
    len: usize,
    steps: *mut usize,
) -> magicsq_status {
    guard(|| {
        let has_mask = !mask.is_null();
        let panels = Buffer::new(panels, panel_count, panel_count)?;
        let mask = Buffer::new(mask, mask_len, mask_len)?;
        // SAFETY: the header's contract.
        let (steps, list, bytes) = unsafe { (Out::new(steps)?, panels.input(), mask.input()) };
        // A bad scan is refused here, before anything is written.
        list.iter().try_for_each(|panel| panel.scan().map(drop))?;
        let layout = Layout::new((rows, cols), list, has_mask.then_some(bytes))?;

        let offsets =
            Buffer::new(offsets, len, layout.steps)?.apart_from(panels)?.apart_from(mask)?;
        let steps = steps.apart_from(offsets)?.apart_from(panels)?.apart_from(mask)?;
        // SAFETY: the header's contract, and the outputs are apart from the rest.
        layout.write(unsafe { offsets.output() })?;
        steps.set(layout.steps);
        Ok(())
    })
}
