//! A row of numbers that a drawing keeps, changes a little, and copies again.

use std::mem::MaybeUninit;

/// The numbers that a vector holds. They fill a cache line, in one register or in several.
pub(super) const WORDS: usize = 16;

/// Numbers modulo 2³², between margins that let a vector start before them and end after them.
pub(crate) struct KeptRow<'a> {
    padded: &'a mut [u32],
}

impl KeptRow<'_> {
    pub(crate) const MAX_LEN: usize = 2048;

    /// Lends a row of zeros, on the stack. Only as much is cleared as it needs.
    #[inline(always)]
    pub(crate) fn lend(len: usize, user: impl FnOnce(KeptRow<'_>)) {
        let mut storage = [MaybeUninit::uninit(); KeptRow::MAX_LEN + 2 * WORDS];
        let padded = &mut storage[..len + 2 * WORDS];
        padded.fill(MaybeUninit::new(0u32));
        // SAFETY: the layouts are equal, and every number has just been written.
        user(KeptRow { padded: unsafe { &mut *(std::ptr::from_mut(padded) as *mut [u32]) } });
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
