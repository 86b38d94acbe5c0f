//! Moving data along a scan, and back.

use bytemuck::Pod;
use magicsq::{Grid, GridMut};
use wasm_bindgen::prelude::*;

use crate::arrays::{Array, zeros};
use crate::failure::Result;
use crate::traversal::{TraversalSpec, size};

/// Gathers or scatters `batch` matrices, given as bytes. Returns false, having done nothing, for a size of cell
/// that has no type here.
#[wasm_bindgen]
pub fn transfer(
    spec: &TraversalSpec,
    is_gather: bool,
    cell_bytes: usize,
    batch: usize,
    from: &Array,
    to: &Array,
) -> Result<bool> {
    let transfer = match cell_bytes {
        1 => transfer_cells::<u8>,
        2 => transfer_cells::<u16>,
        3 => transfer_cells::<[u8; 3]>,
        4 => transfer_cells::<u32>,
        6 => transfer_cells::<[u16; 3]>,
        8 => transfer_cells::<u64>,
        12 => transfer_cells::<[u32; 3]>,
        16 => transfer_cells::<[u64; 2]>,
        _ => return Ok(false),
    };
    transfer(spec, is_gather, batch, from, to).map(|()| true)
}

fn transfer_cells<T: Pod>(
    spec: &TraversalSpec,
    is_gather: bool,
    batch: usize,
    from: &Array,
    to: &Array,
) -> Result<()> {
    let traversal = spec.traversal(size_of::<T>())?;
    let (rows, cols) = (size(spec.rows())?, size(spec.cols())?);
    let sources = from.cells::<T>()?;
    // A scatter keeps the cells that a partial table leaves out.
    let mut targets =
        if spec.partial() { to.cells::<T>()? } else { zeros(to.len() / size_of::<T>())? };
    let (source_len, target_len) = (sources.len() / batch, targets.len() / batch);
    for index in 0..batch {
        let source = &sources[index * source_len..][..source_len];
        let target = &mut targets[index * target_len..][..target_len];
        if is_gather {
            traversal.gather(Grid::new(source, rows, cols)?, target)?;
        } else {
            traversal.scatter(source, GridMut::new(target, rows, cols)?)?;
        }
    }
    to.set_bytes(bytemuck::cast_slice(&targets));
    Ok(())
}
