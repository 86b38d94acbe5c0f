//! The scans of a box.

use core::ffi::c_void;

use super::boundary::{Buffer, guard};
use super::scan::{magicsq_scan, scan_of};
use super::status::magicsq_status;
use super::types::{magicsq_type, with_type};
use crate::{Element, Result, Scan};

/// Writes the offsets, (layer * rows + row) * cols + col, of a scan of a box. The scan is raster,
/// snake, Morton or Hilbert, and its flags turn and flip the rows and columns.
///
/// In the snake, every step goes to a neighbour. Hilbert's scan is Jakub Cerveny's gilbert3d, whose
/// steps do so if all sides are even. It is not the curve of magicsq_keys, and on one layer it may
/// differ from the scan of a grid.
///
/// `out` needs layers * rows * cols elements of `type`.
///
/// Fails with MAGICSQ_ERR_UNKNOWN_KIND for any other scan, and with MAGICSQ_ERR_TYPE_TOO_SMALL
/// unless the type holds the last offset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn magicsq_volume_offsets(
    scan: magicsq_scan,
    layers: usize,
    rows: usize,
    cols: usize,
    r#type: magicsq_type,
    out: *mut c_void,
    out_bytes: usize,
) -> magicsq_status {
    guard(|| {
        let scan = scan_of(scan, rows as u64, cols as u64)?;
        // SAFETY: the header's contract.
        unsafe { with_type!(r#type, offsets_as(&scan, layers, out, out_bytes)) }
    })
}

/// # Safety
/// The buffer is writable.
unsafe fn offsets_as<T: Element>(
    scan: &Scan,
    layers: usize,
    out: *mut c_void,
    out_bytes: usize,
) -> Result<()> {
    let out = Buffer::new(out.cast::<T>(), out_bytes / size_of::<T>(), scan.volume_cells(layers)?)?;
    // SAFETY: the caller's promise.
    scan.write_volume_offsets(layers, unsafe { out.output() })
}
