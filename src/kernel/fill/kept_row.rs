//! A row of numbers that a drawing keeps, changes a little, and copies again.

use core::marker::PhantomData;
use core::slice;

use crate::kernel::scratch::Scratch;
use crate::kernel::simd::CACHE_LINE;

/// The numbers that a vector holds. They fill a cache line, in one register or in several.
pub(super) const WORDS: usize = CACHE_LINE / size_of::<u32>();
const MAX_LEN: usize = 2048;

/// Numbers modulo 2³², between margins that let a vector start before them and end after them.
pub(crate) struct KeptRow<'a> {
    first: *mut u32,
    len: usize,
    padded: PhantomData<&'a mut [u32]>,
}

impl KeptRow<'_> {
    /// Lends a row of zeros, on the stack. Returns whether there was room for it.
    #[inline(always)]
    pub(crate) fn lend(len: usize, user: impl FnOnce(KeptRow<'_>)) -> bool {
        let mut scratch = Scratch::<u32, { MAX_LEN + 2 * WORDS }>::new();
        let Some(padded) = scratch.zeros(len.saturating_add(2 * WORDS)) else { return false };
        user(KeptRow { first: padded.as_mut_ptr().wrapping_add(WORDS), len, padded: PhantomData });
        true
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
