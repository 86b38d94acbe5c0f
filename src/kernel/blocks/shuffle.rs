//! A block's permutation as byte shuffles, derived from its table.
//!
//! Each 32 bytes of output are the union of a few *terms*. A term loads one unit of the source
//! and shuffles the bytes that are wanted from it into place.

use super::{Cursor, Place};
use crate::Result;
use crate::kernel::Avx2;
use crate::memory::{try_vec, try_with_capacity};

/// The masks of a larger block would crowd its data out of the cache.
const MAX_BLOCK_BYTES: usize = 4096;
/// Blocks shuffled together, to share the loads of the masks.
const BATCH: usize = 8;

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
struct Mask([u8; 32]);

#[derive(Clone, Copy, Debug)]
struct Output {
    terms: u32,
    /// Where each unit of the vector goes.
    targets: [Place; 8],
}

#[derive(Clone, Debug)]
pub(super) struct Shuffle {
    source_unit: usize,
    target_unit: usize,
    outputs: Vec<Output>,
    sources: Vec<Place>,
    masks: Vec<Mask>,
}

impl Shuffle {
    /// `source_of` gives the source byte of each of the `bytes` target bytes. The rows of the two
    /// sides have the given widths. There is no shuffle where a table would be faster.
    pub(super) fn new(
        bytes: usize,
        cells: usize,
        [source_width, target_width]: [usize; 2],
        source_of: impl Fn(usize) -> usize,
    ) -> Result<Option<Self>> {
        let unit = |width: usize, most: usize| most.min(1 << width.trailing_zeros());
        let (source_unit, target_unit) = (unit(source_width, 16), unit(target_width, 32));
        if bytes > MAX_BLOCK_BYTES || source_unit.min(target_unit) < 4 {
            return Ok(None);
        }
        let blank = Output { terms: 0, targets: [Place::default(); 8] };
        let mut outputs = try_vec(blank, bytes.div_ceil(32))?;
        let (mut sources, mut masks) = (try_with_capacity(cells)?, try_with_capacity(cells)?);
        for (index, output) in outputs.iter_mut().enumerate() {
            let first_term = sources.len();
            // A last vector that would stick out overlaps the one before, or repeats itself.
            let start = (32 * index).min(bytes.saturating_sub(32));
            for (lane, target) in (start..bytes).cycle().take(32).enumerate() {
                if lane % target_unit == 0 {
                    output.targets[lane / target_unit] = Place::of(target, target_width);
                }
                let byte = source_of(target);
                let source = Place::of(byte - byte % source_unit, source_width);
                let known = sources[first_term..].iter().position(|&other| other == source);
                let term = known.map_or(sources.len(), |known| first_term + known);
                if term == cells {
                    return Ok(None);
                }
                if term == sources.len() {
                    sources.push(source);
                    masks.push(Mask([0x80; 32]));
                }
                masks[term].0[lane] = (byte % source_unit) as u8;
            }
            output.terms = (sources.len() - first_term) as u32;
        }
        Ok(Some(Self { source_unit, target_unit, outputs, sources, masks }))
    }

    /// Moves `count` blocks.
    ///
    /// # Safety
    /// Both cursors are valid for that many blocks of the shape that this shuffle was made for.
    #[inline(always)]
    pub(super) unsafe fn run(&self, avx2: Avx2, from: Cursor, to: Cursor, count: usize) {
        let run = match (self.source_unit, self.target_unit) {
            (4, 4) => Self::run_units::<4, 4>,
            (4, 8) => Self::run_units::<4, 8>,
            (4, 16) => Self::run_units::<4, 16>,
            (4, _) => Self::run_units::<4, 32>,
            (8, 4) => Self::run_units::<8, 4>,
            (8, 8) => Self::run_units::<8, 8>,
            (8, 16) => Self::run_units::<8, 16>,
            (8, _) => Self::run_units::<8, 32>,
            (_, 4) => Self::run_units::<16, 4>,
            (_, 8) => Self::run_units::<16, 8>,
            (_, 16) => Self::run_units::<16, 16>,
            _ => Self::run_units::<16, 32>,
        };
        // SAFETY: the caller vouches for the cursors, and the units are this shuffle's.
        unsafe { run(self, avx2, from, to, count) }
    }

    unsafe fn run_units<const SOURCE: usize, const TARGET: usize>(
        &self,
        avx2: Avx2,
        from: Cursor,
        to: Cursor,
        count: usize,
    ) {
        // SAFETY: every batch lies within the `count` blocks.
        avx2.run(
            #[inline(always)]
            || unsafe {
                // Doing some blocks twice is cheaper than doing more than a few alone.
                let alone = if count < BATCH || count % BATCH <= 2 { count % BATCH } else { 0 };
                for first in (0..count - alone).step_by(BATCH) {
                    let first = first.min(count - BATCH);
                    self.run_batch::<SOURCE, TARGET, BATCH>(avx2, from.skip(first), to.skip(first));
                }
                for block in count - alone..count {
                    self.run_batch::<SOURCE, TARGET, 1>(avx2, from.skip(block), to.skip(block));
                }
            },
        );
    }

    #[inline(always)]
    unsafe fn run_batch<const SOURCE: usize, const TARGET: usize, const BLOCKS: usize>(
        &self,
        avx2: Avx2,
        from: Cursor,
        to: Cursor,
    ) {
        let mut terms = self.sources.iter().zip(&self.masks);
        for output in &self.outputs {
            let mut vectors = [avx2.zero(); BLOCKS];
            for (&source, mask) in terms.by_ref().take(output.terms as usize) {
                for (block, vector) in vectors.iter_mut().enumerate() {
                    // SAFETY: a source unit lies within one row of the block.
                    *vector = unsafe {
                        avx2.pick::<SOURCE>(*vector, from.skip(block).at(source), &mask.0)
                    };
                }
            }
            for (block, &vector) in vectors.iter().enumerate() {
                for (index, &target) in output.targets[..32 / TARGET].iter().enumerate() {
                    // SAFETY: a target unit lies within one row of the block.
                    unsafe { avx2.put::<TARGET>(vector, index, to.skip(block).at(target)) };
                }
            }
        }
    }
}
