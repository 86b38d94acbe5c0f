//! A row of numbers that a drawing keeps, changes a little, and copies again.

use crate::kernel::scratch::Scratch;
use crate::kernel::simd::CACHE_LINE;

/// The numbers that a vector holds. They fill a cache line, in one register or in several.
pub(super) const WORDS: usize = CACHE_LINE / size_of::<u32>();

/// Numbers modulo 2³², between margins that let a vector start before them and end after them.
pub(crate) struct KeptRow<'a> {
    padded: &'a mut [u32],
}

impl KeptRow<'_> {
    pub(crate) const MAX_LEN: usize = 2048;

    /// Lends a row of zeros, on the stack.
    #[inline(always)]
    pub(crate) fn lend(len: usize, user: impl FnOnce(KeptRow<'_>)) {
        let mut scratch = Scratch::<u32, { KeptRow::MAX_LEN + 2 * WORDS }>::new();
        user(KeptRow { padded: scratch.zeros(len + 2 * WORDS).expect("the row is short") });
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.padded.len() - 2 * WORDS
    }

    #[inline(always)]
    pub(crate) fn numbers_mut(&mut self) -> &mut [u32] {
        let len = self.len();
        &mut self.padded[WORDS..][..len]
    }

    /// The numbers, with [`WORDS`] more on each side.
    #[inline(always)]
    pub(super) fn padded(&self) -> &[u32] {
        self.padded
    }
}
