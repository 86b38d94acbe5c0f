//! A block's table as byte shuffles.
//!
//! Each 32 bytes of output are the union of a few *terms*. A term loads one *chunk* of the source,
//! of 4 to 16 bytes from anywhere in a row, and shuffles the bytes that are wanted from it into place.
//!
//! ```text
//!   a b c d  ──→  a b . . . c d .
//!   e f g h  ──→  . . e . f . . g
//!   i j k l  ──→  . . . i . . . .
//!                 ───────────────
//!                 a b e i f c d g
//! ```

use alloc::vec::Vec;
use core::array;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u32x8, u64x4};

use super::cursor::{Cursor, Position};
use crate::kernel::simd::{Unit, load, with_simd};
use crate::kernel::tuning::{MAX_SHUFFLED_BYTES, SHUFFLED_AT_ONCE as BATCH};
use crate::memory::{try_vec, try_with_capacity};
use crate::{Error, Result};

/// The shuffles of x86, Arm and WebAssembly all give zero for this index.
const NOTHING: u8 = 0x80;

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
struct Mask([u8; 32]);

#[derive(Clone, Copy, Debug)]
struct Vector {
    terms: u32,
    /// Where each chunk of the vector goes.
    targets: [Position; 8],
}

#[derive(Clone, Debug)]
pub(super) struct Shuffle {
    source_chunk: usize,
    target_chunk: usize,
    outputs: Vec<Vector>,
    sources: Vec<Position>,
    masks: Vec<Mask>,
}

impl Shuffle {
    /// `sources` has each target element's index in the source, or none for a zero. The rows of
    /// the two sides have the given widths in bytes. There is no shuffle where the table loop
    /// would be faster.
    pub(super) fn new(
        size: usize,
        [source_width, target_width]: [usize; 2],
        elements: &[Option<u32>],
    ) -> Result<Option<Self>> {
        let (bytes, most_terms) = (elements.len() * size, elements.len());
        // A single row can end on a vector that overlaps the one before.
        let is_long_row = target_width == bytes && bytes >= 32;
        let target_chunk = if is_long_row { 32 } else { 1 << (target_width | 32).trailing_zeros() };
        let source_chunk = 1 << source_width.min(16).ilog2();
        let has_vectors = with_simd!(|_simd| true, false);
        let is_tiny = source_chunk.min(target_chunk) < 4 || source_chunk.max(target_chunk) < 16;
        if !has_vectors || is_tiny || bytes > MAX_SHUFFLED_BYTES {
            return Ok(None);
        }
        let blank = Vector { terms: 0, targets: [Position::default(); 8] };
        let mut outputs = try_vec(blank, bytes.div_ceil(32))?;
        let mut sources = try_with_capacity(most_terms)?;
        let mut masks = try_with_capacity(most_terms)?;
        for (index, output) in outputs.iter_mut().enumerate() {
            let first_term = sources.len();
            // A last vector that would stick out overlaps the one before, or repeats itself.
            let start = (32 * index).min(bytes.saturating_sub(32));
            let mut wanted = [None; 32];
            for (lane, target) in (start..bytes).cycle().take(32).enumerate() {
                if lane % target_chunk == 0 {
                    output.targets[lane / target_chunk] = Position::of(target, target_width);
                }
                wanted[lane] =
                    elements[target / size].map(|element| element as usize * size + target % size);
            }
            // Chunks are fewest if each starts at the first byte that is still wanted.
            while let Some(&first) = wanted.iter().flatten().min() {
                if sources.len() == most_terms {
                    return Ok(None);
                }
                let first = first.min(first - first % source_width + source_width - source_chunk);
                sources.push(Position::of(first, source_width));
                masks.push(Mask(array::from_fn(|lane| {
                    let taken = wanted[lane].take_if(|byte| *byte < first + source_chunk);
                    taken.map_or(NOTHING, |byte| (byte - first) as u8)
                })));
            }
            output.terms = (sources.len() - first_term) as u32;
        }
        Ok(Some(Self { source_chunk, target_chunk, outputs, sources, masks }))
    }

    /// Moves `count` blocks. It fails without a vector unit, where no shuffle is made.
    ///
    /// # Safety
    /// Both cursors are valid for that many blocks of the shape that this shuffle was made for,
    /// and `to` is writable.
    #[inline(always)]
    pub(super) unsafe fn run(&self, from: Cursor, to: Cursor, count: usize) -> Result<()> {
        let run = match (self.source_chunk, self.target_chunk) {
            (4, 16) => Self::run_chunks::<4, 16>,
            (4, _) => Self::run_chunks::<4, 32>,
            (8, 16) => Self::run_chunks::<8, 16>,
            (8, _) => Self::run_chunks::<8, 32>,
            (_, 4) => Self::run_chunks::<16, 4>,
            (_, 8) => Self::run_chunks::<16, 8>,
            (_, 16) => Self::run_chunks::<16, 16>,
            _ => Self::run_chunks::<16, 32>,
        };
        // SAFETY: the caller vouches for the cursors, and the chunks are this shuffle's.
        unsafe { run(self, from, to, count) }
    }

    /// # Safety
    /// Both cursors are valid for `count` of this shuffle's blocks, and `to` is writable. The
    /// constants are its chunks.
    unsafe fn run_chunks<const SOURCE: usize, const TARGET: usize>(
        &self,
        from: Cursor,
        to: Cursor,
        count: usize,
    ) -> Result<()> {
        // Doing some blocks twice is cheaper than doing more than a few alone.
        let alone = if count < BATCH || count % BATCH <= 2 { count % BATCH } else { 0 };
        // SAFETY: the caller's promise, and every batch lies within the `count` blocks.
        unsafe {
            with_simd!(
                on Unit::narrow(),
                |simd| {
                    for at in (0..count - alone).step_by(BATCH).map(|at| at.min(count - BATCH)) {
                        self.run_batch::<_, SOURCE, TARGET, BATCH>(simd, from.skip(at), to.skip(at));
                    }
                    for at in count - alone..count {
                        self.run_batch::<_, SOURCE, TARGET, 1>(simd, from.skip(at), to.skip(at));
                    }
                    Ok(())
                },
                Err(Error::Internal),
            )
        }
    }

    /// # Safety
    /// Both cursors are valid for `BLOCKS` of this shuffle's blocks, and `to` is writable. The
    /// other constants are its chunks.
    #[inline(always)]
    unsafe fn run_batch<S: Simd, const SOURCE: usize, const TARGET: usize, const BLOCKS: usize>(
        &self,
        simd: S,
        from: Cursor,
        to: Cursor,
    ) {
        let mut terms = self.sources.iter().zip(&self.masks);
        for output in &self.outputs {
            let mut vectors = [u8x32::splat(simd, 0); BLOCKS];
            for (&source, mask) in terms.by_ref().take(output.terms as usize) {
                let mask = u8x32::load_array_ref(simd, &mask.0);
                for (block, vector) in vectors.iter_mut().enumerate() {
                    // SAFETY: a source chunk lies within one row of the block.
                    let chunk = unsafe { repeat::<S, SOURCE>(simd, from.skip(block).at(source)) };
                    *vector |= chunk.swizzle_dyn_within_blocks(mask);
                }
            }
            // A copy, or the compiler would read them again after every store.
            let targets = output.targets;
            for (block, vector) in vectors.iter().enumerate() {
                let bytes = vector.to_array();
                for (&chunk, &target) in bytes.as_chunks::<TARGET>().0.iter().zip(&targets) {
                    // SAFETY: a target chunk lies within one row of the block.
                    unsafe { to.skip(block).at(target).cast::<[u8; TARGET]>().write(chunk) };
                }
            }
        }
    }
}

/// A vector full of copies of a chunk.
///
/// # Safety
/// `from` is readable for `CHUNK` bytes.
#[inline(always)]
unsafe fn repeat<S: Simd, const CHUNK: usize>(simd: S, from: *const u8) -> u8x32<S> {
    // SAFETY: the caller's promise.
    unsafe {
        match CHUNK {
            4 => u32x8::splat(simd, from.cast::<u32>().read_unaligned()).bitcast(),
            8 => u64x4::splat(simd, from.cast::<u64>().read_unaligned()).bitcast(),
            _ => u8x32::block_splat(load::<S, u8x16<S>>(simd, from)),
        }
    }
}
