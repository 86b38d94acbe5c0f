//! Layouts, and scans as tables for C and WLED.

use magicsq::{Error, Panel};
use magicsq_text::print::{Contents, Header};
use magicsq_text::{Shape, wiring};
use wasm_bindgen::prelude::*;

use crate::failure::{Failure, Result};
use crate::traversal::TraversalSpec;

#[wasm_bindgen]
extern "C" {
    /// A scan, and its top left cell.
    #[wasm_bindgen(extends = TraversalSpec)]
    pub type PanelSpec;
    #[wasm_bindgen(method, getter)]
    fn row(this: &PanelSpec) -> u64;
    #[wasm_bindgen(method, getter)]
    fn col(this: &PanelSpec) -> u64;
}

#[wasm_bindgen]
pub fn layout_offsets(
    rows: u64,
    cols: u64,
    panels: Vec<PanelSpec>,
    mask: Option<Vec<u8>>,
) -> Result<Vec<u32>> {
    let panel = |it: &PanelSpec| {
        Ok(Panel { row: it.row(), col: it.col(), scan: it.scan_of((it.rows(), it.cols()))? })
    };
    let panels = panels.iter().map(panel).collect::<Result<Vec<_>>>()?;
    Ok(wiring::layout(Shape { rows, cols }, &panels, mask.as_deref())?)
}

/// The offsets or, if `is_inverse`, each cell's step.
#[wasm_bindgen]
pub fn scan_to_c(
    spec: &TraversalSpec,
    is_inverse: bool,
    name: &str,
    is_in_progmem: bool,
    made_by: &str,
) -> Result<String> {
    let traversal = spec.traversal(1)?;
    let (shape, steps) = (Shape { rows: spec.rows(), cols: spec.cols() }, traversal.steps());
    let contents = if is_inverse { Contents::Steps(steps) } else { Contents::Offsets(steps) };
    let mut header = Header::new(name, shape, contents)?.in_progmem(is_in_progmem);
    let mut keep = |run: &[u64]| {
        header.extend(run);
        Ok::<_, Failure>(())
    };
    if is_inverse {
        wiring::visit_steps(&traversal, &mut keep)?;
    } else {
        wiring::visit_offsets(&traversal, 0..steps, &mut keep)?;
    }
    let mut text = Vec::new();
    header.write(made_by, &mut text).map_err(|_| Error::Internal)?;
    Ok(String::from_utf8(text).map_err(|_| Error::Internal)?)
}

#[wasm_bindgen]
pub fn scan_to_ledmap(spec: &TraversalSpec, name: Option<String>) -> Result<String> {
    Ok(wiring::ledmap(&spec.traversal(1)?, name.as_deref())?)
}
