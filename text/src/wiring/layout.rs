//! A layout's table, or which panel is at fault.

use magicsq::{Error, Panel, layout_offsets};

use crate::Shape;
use crate::error::{Result, refused};
use crate::words::ordinal;

/// The table that [`magicsq::layout_offsets`] writes. A refusal names the panel and the cell.
pub fn layout(shape: Shape, panels: &[Panel], mask: Option<&[u8]>) -> Result<Vec<u32>> {
    let size = |extent: u64| usize::try_from(extent).map_err(|_| Error::Overflow);
    let (rows, cols) = (size(shape.rows)?, size(shape.cols)?);
    // With no room, it finds every other fault before any memory is taken.
    let fault = |panels: &[Panel], mask| layout_offsets(rows, cols, panels, mask, &mut []).err();
    let named = |index: usize| {
        let Panel { row, col, scan } = panels[index];
        format!("{} panel ({}x{}@{row},{col})", ordinal(index), scan.shape().0, scan.shape().1)
    };
    // The first panel with which the chain has the fault.
    let indices = Vec::from_iter(0..panels.len());
    let culprit = |error| indices.partition_point(|&it| fault(&panels[..=it], None) != Some(error));

    match fault(panels, mask) {
        None | Some(Error::ShortBuffer) => {}
        Some(error @ Error::PanelRange) => {
            let panel = named(culprit(error));
            return Err(
                refused!("the {panel} reaches outside the matrix of {shape}").because(error)
            );
        }
        Some(error @ Error::PanelOverlap) => {
            let later = culprit(error);
            let meets = |&other: &Panel| fault(&[other, panels[later]], None) == Some(error);
            let earlier = panels.iter().position(meets).ok_or(Error::Internal)?;
            let (first, second) = (panels[earlier], panels[later]);
            let cell = format!("{},{}", first.row.max(second.row), first.col.max(second.col));
            let (first, second) = (named(earlier), named(later));
            return Err(
                refused!("the {first} and the {second} overlap at cell {cell}").because(error)
            );
        }
        Some(error) => return Err(error.into()),
    }

    let (mut table, most) = (Vec::new(), panels.iter().map(|it| it.scan.steps() as usize).sum());
    table.try_reserve_exact(most).map_err(|_| Error::NoMemory)?;
    table.resize(most, 0);
    let steps = layout_offsets(rows, cols, panels, mask, &mut table)?;
    table.truncate(steps);
    Ok(table)
}
