//! A scan and its options, as the caller gave them.

use magicsq::{BlockPlan, Edge, Error, Orientation, Scan, ScanKind, Traversal};
use wasm_bindgen::prelude::*;

use crate::arrays::Array;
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

    /// Which order through a matrix is meant. It has a `scan` or a `table`.
    pub type TraversalSpec;
    #[wasm_bindgen(method, getter)]
    pub fn rows(this: &TraversalSpec) -> u64;
    #[wasm_bindgen(method, getter)]
    pub fn cols(this: &TraversalSpec) -> u64;
    #[wasm_bindgen(method, getter)]
    fn scan(this: &TraversalSpec) -> Turned;
    #[wasm_bindgen(method, getter)]
    fn table(this: &TraversalSpec) -> Option<Array>;
    #[wasm_bindgen(method, getter)]
    pub fn partial(this: &TraversalSpec) -> bool;
    #[wasm_bindgen(method, getter)]
    fn center(this: &TraversalSpec) -> Option<Vec<u64>>;
    #[wasm_bindgen(method, getter)]
    fn block(this: &TraversalSpec) -> Option<Vec<u64>>;
    #[wasm_bindgen(method, getter, js_name = blockOrder)]
    fn block_order(this: &TraversalSpec) -> Option<Turned>;
    #[wasm_bindgen(method, getter)]
    fn edge(this: &TraversalSpec) -> Option<String>;
}

impl TraversalSpec {
    fn shape(&self) -> (u64, u64) {
        (self.rows(), self.cols())
    }

    /// The largest of `count` numbers from 0. An unsigned array needs one more, for −1.
    pub fn largest(&self, count: u64, out: &Array) -> u64 {
        let is_padded = self.edge().and_then(|name| Edge::from_name(&name)) == Some(Edge::Zero);
        if (is_padded || self.partial()) && out.is_unsigned() {
            count
        } else {
            count.saturating_sub(1)
        }
    }

    pub fn traversal(&self, cell_bytes: usize) -> Result<Traversal> {
        let block = self.block().map(|block| (block[0], block[1]));
        let mut plan = match (self.table(), block) {
            (None, None) => return Ok(self.scan_of(self.shape())?.into()),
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
        Ok(Traversal::blocks(plan, self.rows(), self.cols())?)
    }

    pub fn scan_of(&self, (rows, cols): (u64, u64)) -> Result<Scan> {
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

pub fn size(extent: u64) -> Result<usize> {
    Ok(extent.try_into().map_err(|_| Error::Overflow)?)
}
