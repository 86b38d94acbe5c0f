//! A user's own table, from a file of any kind.

use magicsq::BlockPlan;

use super::{c_array, ledmap};
use crate::Shape;
use crate::error::{Result, refused};
use crate::number::Number;
use crate::read::{self, Document};
use crate::words::ordinal;

/// A file can ask for this many steps in a few bytes, and they are held in memory.
const MAX_STEPS: u64 = 1 << 26;

/// The order of a block's cells: a list of offsets, a C array, or one of WLED's ledmaps.
#[derive(Clone, Debug)]
pub struct Table {
    /// −1 is a step with no cell.
    pub(super) offsets: Vec<i64>,
    pub(super) shape: Option<Shape>,
    /// The number of cells that the file is about. One that says so may leave some of them out.
    pub(super) cells: Option<u64>,
}

impl Table {
    /// Reads a file. A ledmap, and a [header](crate::print::Header) of steps, give each cell's
    /// step, and are turned round into offsets.
    pub fn read(document: &Document) -> Result<Self> {
        let text = document.source();
        if let Some(start) = ledmap::find_object(text) {
            return ledmap::read(text, start);
        } else if let Some(table) = c_array::read_declared(document) {
            return table;
        }
        Self::read_list(document).or_else(|error| c_array::read_fragment(text).ok_or(error))
    }

    pub(super) fn read_list(document: &Document) -> Result<Self> {
        let whole = |number: Number| number.whole()?.try_into().ok();
        document.attempt(|| read::list(document, whole)).map(Self::of_offsets)
    }

    pub(super) fn of_offsets(offsets: Vec<i64>) -> Self {
        Self { offsets, shape: None, cells: None }
    }

    /// From each cell's step. The scan has at least `len` steps.
    pub(super) fn of_steps(steps: &[Option<u32>], len: u64, shape: Option<Shape>) -> Result<Self> {
        let cells = steps.len() as u64;
        if let Some(shape) = shape.filter(|shape| shape.cells() != cells) {
            return Err(refused!("it is for a matrix of {shape}, but has {cells} entries"));
        }
        let len = steps.iter().flatten().map(|&step| u64::from(step) + 1).fold(len, u64::max);
        if len > MAX_STEPS {
            return Err(refused!("a table may have at most {MAX_STEPS} steps"));
        }
        let mut offsets = vec![-1; len as usize];
        for (offset, step) in steps.iter().enumerate() {
            let Some(step) = *step else { continue };
            let earlier = std::mem::replace(&mut offsets[step as usize], offset as i64);
            if let Ok(earlier) = usize::try_from(earlier) {
                let (first, second) = (ordinal(earlier), ordinal(offset));
                return Err(refused!("the {first} and {second} entries both have LED {step}"));
            }
        }
        Ok(Self { offsets, shape, cells: Some(cells) })
    }

    /// The shape that the file says it is for.
    pub fn shape(&self) -> Option<Shape> {
        self.shape
    }

    /// Whether the file itself says that it leaves cells out, or has steps with no cell.
    pub fn is_partial(&self) -> bool {
        self.cells.is_some_and(|it| it != self.offsets.len() as u64 || self.offsets.contains(&-1))
    }

    /// A plan for single bytes, in blocks of this shape. A refusal names the entry at fault.
    pub fn plan(&self, block: Shape, may_be_partial: bool) -> Result<BlockPlan> {
        if let Some(shape) = self.shape.filter(|&shape| shape != block) {
            return Err(refused!("it is for a matrix of {shape}, not of {block}"));
        } else if let Some(cells) = self.cells.filter(|&cells| cells != block.cells()) {
            return Err(refused!("it is for {cells} cells, but {block} has {}", block.cells()));
        }
        // A number that is no offset becomes one that is past the block.
        let entry = |&offset: &i64| match u32::try_from(offset) {
            _ if offset == -1 => BlockPlan::GAP,
            offset => offset.unwrap_or(u32::MAX).min(BlockPlan::GAP - 1),
        };
        let size = |extent: u64| usize::try_from(extent).map_err(|_| magicsq::Error::Overflow);
        let make =
            if may_be_partial || self.is_partial() { BlockPlan::partial } else { BlockPlan::new };
        let offsets = Vec::from_iter(self.offsets.iter().map(entry));
        make(size(block.rows)?, size(block.cols)?, 1, &offsets).map_err(|error| match error {
            magicsq::Error::NotPermutation => {
                refused!("{error}, for {block} cells: {}", self.fault(block)).because(error)
            }
            _ => error.into(),
        })
    }

    fn fault(&self, block: Shape) -> String {
        let mut is_seen = vec![false; block.cells() as usize];
        for (index, &offset) in self.offsets.iter().enumerate().filter(|&(_, &it)| it != -1) {
            let fault = match usize::try_from(offset).ok().and_then(|it| is_seen.get_mut(it)) {
                Some(is_seen @ false) => {
                    *is_seen = true;
                    continue;
                }
                Some(true) => "is a repeat",
                None => "is outside them",
            };
            return format!("the {} entry, {offset}, {fault}", ordinal(index));
        }
        match is_seen.iter().position(|&is_seen| !is_seen) {
            Some(offset) => format!("{offset} is missing"),
            None => "it has gaps".into(),
        }
    }
}
