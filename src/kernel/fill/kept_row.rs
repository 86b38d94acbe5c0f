//! A row of numbers that a source keeps, changes a little, and copies again.

use core::marker::PhantomData;
use core::slice;

use crate::kernel::scratch::Scratch;
use crate::kernel::simd::CACHE_LINE;
use crate::kernel::tuning::MAX_KEPT_ROW;

/// The numbers that a vector holds. They fill a cache line, in one register or in several.
pub(super) const WORDS: usize = CACHE_LINE / size_of::<u32>();

/// Numbers modulo 2³², between margins that let a vector start before them and end after them.
pub(crate) struct KeptRow<'a> {
    first: *mut u32,
    len: usize,
    padded: PhantomData<&'a mut [u32]>,
}

impl KeptRow<'_> {
    /// Lends a row of zeros, on the stack, if there is room for it.
    #[inline(always)]
    pub(crate) fn lend<R>(len: usize, user: impl FnOnce(KeptRow<'_>) -> R) -> Option<R> {
        let mut scratch = Scratch::<u32, { MAX_KEPT_ROW + 2 * WORDS }>::new();
        let first = scratch.zeros(len.saturating_add(2 * WORDS))?.as_mut_ptr().wrapping_add(WORDS);
        Some(user(KeptRow { first, len, padded: PhantomData }))
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn numbers(&self) -> &[u32] {
        // SAFETY: the row borrows its numbers.
        unsafe { slice::from_raw_parts(self.first, self.len) }
    }

    #[inline(always)]
    pub(crate) fn numbers_mut(&mut self) -> &mut [u32] {
        // SAFETY: the row borrows its numbers exclusively.
        unsafe { slice::from_raw_parts_mut(self.first, self.len) }
    }

    /// The first number. [`WORDS`] more may be read before it, and after the last.
    #[inline(always)]
    pub(super) fn as_ptr(&self) -> *const u32 {
        self.first
    }
}
