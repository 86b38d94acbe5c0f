//! Scans: their positions, and moving data along them.

use bytemuck::Pod;
use magicsq::{BlockPlan, Edge, Error, Grid, GridMut, Orientation, Scan, ScanKind};
use wasm_bindgen::prelude::*;

use crate::arrays::{Array, with_word, zeros};
use crate::failure::{Failure, Result};
use crate::names::named;

#[wasm_bindgen]
extern "C" {
    /// A scan's name, and how it is turned.
    type Turned;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Turned) -> String;
    #[wasm_bindgen(method, getter)]
    fn orientation(this: &Turned) -> u8;
    #[wasm_bindgen(method, getter)]
    fn reverse(this: &Turned) -> bool;

    /// Which route through a matrix is meant. It has a `scan` or a `table`.
    pub type RouteSpec;
    #[wasm_bindgen(method, getter)]
    fn rows(this: &RouteSpec) -> u64;
    #[wasm_bindgen(method, getter)]
    fn cols(this: &RouteSpec) -> u64;
    #[wasm_bindgen(method, getter)]
    fn scan(this: &RouteSpec) -> Turned;
    #[wasm_bindgen(method, getter)]
    fn table(this: &RouteSpec) -> Option<Array>;
    #[wasm_bindgen(method, getter)]
    fn partial(this: &RouteSpec) -> bool;
    #[wasm_bindgen(method, getter)]
    fn center(this: &RouteSpec) -> Option<Vec<u64>>;
    #[wasm_bindgen(method, getter)]
    fn block(this: &RouteSpec) -> Option<Vec<u64>>;
    #[wasm_bindgen(method, getter, js_name = blockOrder)]
    fn block_order(this: &RouteSpec) -> Option<Turned>;
    #[wasm_bindgen(method, getter)]
    fn edge(this: &RouteSpec) -> Option<String>;
}

/// No cell or no step, which a signed array shows as −1.
const NONE: u64 = u64::MAX;

/// One scan of the whole matrix, or a plan for its blocks.
enum Route {
    Whole(Scan),
    Blocks(Box<BlockPlan>),
}

/// Evaluates `$body` with `$scan` as a `Scan` or a `BlockScan`, which have the same methods.
macro_rules! with_positions {
    ($spec:expr, $scan:ident => $body:expr) => {
        match $spec.route(1)? {
            Route::Whole($scan) => $body,
            Route::Blocks(plan) => {
                let $scan = plan.on($spec.rows(), $spec.cols())?;
                $body
            }
        }
    };
}

impl RouteSpec {
    pub fn shape(&self) -> (u64, u64) {
        (self.rows(), self.cols())
    }

    /// The largest of `count` numbers from 0. An unsigned array needs one more, for −1.
    fn largest(&self, count: u64, out: &Array) -> u64 {
        let is_padded = self.edge().and_then(|name| Edge::from_name(&name)) == Some(Edge::Zero);
        if (is_padded || self.partial()) && out.is_unsigned() {
            count
        } else {
            count.saturating_sub(1)
        }
    }

    fn route(&self, cell_bytes: usize) -> Result<Route> {
        let block = self.block().map(|block| (block[0], block[1]));
        let mut plan = match (self.table(), block) {
            (None, None) => return Ok(Route::Whole(self.scan_of(self.shape())?)),
            (None, Some(block)) => BlockPlan::from_scan(&self.scan_of(block)?, cell_bytes)?,
            (Some(table), _) => self.plan_of(&table, block.unwrap_or(self.shape()), cell_bytes)?,
        };
        if let Some(order) = self.block_order() {
            let orientation = Orientation::from_bits_truncate(order.orientation());
            plan = plan.with_order(named(&order.name())?, orientation, order.reverse());
        }
        if let Some(edge) = self.edge() {
            plan = plan.with_edge(named(&edge)?);
        }
        Ok(Route::Blocks(Box::new(plan)))
    }

    fn scan_of(&self, (rows, cols): (u64, u64)) -> Result<Scan> {
        let turned = self.scan();
        let scan = match (named(&turned.name())?, self.center()) {
            (kind, None) => Scan::new(kind, rows, cols)?,
            (ScanKind::Outward, Some(at)) => Scan::outward_from(rows, cols, at[0], at[1])?,
            _ => {
                let message = "only the outward scan has a center".into();
                return Err(Failure::new(Error::UnknownKind, message));
            }
        };
        let scan = scan.oriented(Orientation::from_bits_truncate(turned.orientation()));
        Ok(if turned.reverse() { scan.reversed() } else { scan })
    }

    fn plan_of(&self, table: &Array, shape: (u64, u64), cell_bytes: usize) -> Result<BlockPlan> {
        let entry = |offset: i32| match offset {
            -1 => Ok(BlockPlan::GAP),
            _ => u32::try_from(offset).map_err(|_| Error::NotPermutation),
        };
        let table = table.wholes(Error::NotPermutation)?.into_iter().map(entry);
        let table = table.collect::<magicsq::Result<Vec<_>>>()?;
        let plan = if self.partial() { BlockPlan::partial } else { BlockPlan::new };
        Ok(plan(size(shape.0)?, size(shape.1)?, cell_bytes, &table)?)
    }
}

fn size(extent: u64) -> Result<usize> {
    Ok(extent.try_into().map_err(|_| Error::Overflow)?)
}

#[wasm_bindgen]
pub fn scan_length(spec: &RouteSpec) -> Result<u64> {
    with_positions!(spec, scan => Ok(scan.steps()))
}

#[wasm_bindgen]
pub fn scan_offsets(spec: &RouteSpec, first_step: u64, out: &Array) -> Result<()> {
    with_positions!(spec, scan => with_word!(out, spec.largest(spec.rows() * spec.cols(), out), T => {
        out.fill_rows::<T>(1, |done, window| scan.offsets(first_step + done, window))
    }))
}

#[wasm_bindgen]
pub fn scan_step_matrix(spec: &RouteSpec, out: &Array) -> Result<()> {
    let cols = size(spec.cols())?;
    with_positions!(spec, scan => with_word!(out, spec.largest(scan.steps(), out), T => {
        out.fill_grid::<T>(cols, |row, tile| scan.fill_steps(row, 0, tile))
    }))
}

/// A row and a column, or nothing for a step that has no cell.
#[wasm_bindgen]
pub fn scan_cell(spec: &RouteSpec, step: u64) -> Result<Option<Vec<u64>>> {
    let cell: Option<_> = with_positions!(spec, scan => Option::from(scan.cell(step)?));
    Ok(cell.map(|(row, col): (u64, u64)| vec![row, col]))
}

#[wasm_bindgen]
pub fn scan_step(spec: &RouteSpec, row: u64, col: u64) -> Result<Option<u64>> {
    with_positions!(spec, scan => Ok(Option::from(scan.step(row, col)?)))
}

#[wasm_bindgen]
pub fn scan_cells(spec: &RouteSpec, steps: &Array, rows: &Array, cols: &Array) -> Result<()> {
    let steps = steps.wholes(Error::StepRange)?;
    let (mut down, mut across) = (zeros(steps.len())?, zeros(steps.len())?);
    match spec.route(1)? {
        Route::Whole(scan) => scan.cells_of(&steps, &mut down, &mut across)?,
        Route::Blocks(plan) => {
            let scan = plan.on(spec.rows(), spec.cols())?;
            for (index, &step) in steps.iter().enumerate() {
                (down[index], across[index]) = scan.cell(step)?.unwrap_or((NONE, NONE));
            }
        }
    }
    rows.put(&down);
    cols.put(&across);
    Ok(())
}

#[wasm_bindgen]
pub fn scan_steps(spec: &RouteSpec, rows: &Array, cols: &Array, out: &Array) -> Result<()> {
    let (rows, cols) = (rows.wholes(Error::CellRange)?, cols.wholes(Error::CellRange)?);
    let mut steps = zeros(rows.len())?;
    match spec.route(1)? {
        Route::Whole(scan) => scan.steps_of(&rows, &cols, &mut steps)?,
        Route::Blocks(_) if rows.len() != cols.len() => return Err(Error::Shape.into()),
        Route::Blocks(plan) => {
            let scan = plan.on(spec.rows(), spec.cols())?;
            for (index, step) in steps.iter_mut().enumerate() {
                *step = scan.step(rows[index], cols[index])?.unwrap_or(NONE);
            }
        }
    }
    out.put(&steps);
    Ok(())
}

/// Gathers or scatters `batch` matrices, given as bytes. Returns false, having done nothing, for a size of cell
/// that has no type here.
#[wasm_bindgen]
pub fn transfer(
    spec: &RouteSpec,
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
    spec: &RouteSpec,
    is_gather: bool,
    batch: usize,
    from: &Array,
    to: &Array,
) -> Result<()> {
    let route = spec.route(size_of::<T>())?;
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
            let matrix = Grid::new(source, rows, cols)?;
            match &route {
                Route::Whole(scan) => scan.gather(matrix, target)?,
                Route::Blocks(plan) => plan.gather(matrix, target)?,
            }
        } else {
            let matrix = GridMut::new(target, rows, cols)?;
            match &route {
                Route::Whole(scan) => scan.scatter(source, matrix)?,
                Route::Blocks(plan) => plan.scatter(source, matrix)?,
            }
        }
    }
    to.set_bytes(bytemuck::cast_slice(&targets));
    Ok(())
}
