//! The search's own random numbers, so that seeds and shards depend on this library alone.

/// Wang Yi's wyrand generator.
pub(crate) struct Rng(u64);

impl Rng {
    pub(super) fn with_seed(seed: u64) -> Self {
        Self(seed)
    }

    /// A generator for another task, which takes its own course from here on.
    pub(super) fn fork(&mut self) -> Self {
        Self(self.bits())
    }

    #[inline]
    pub(super) fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0x8bb8_4b93_962e_acc9);
        (product ^ product >> 64) as u64
    }

    pub(super) fn coin(&mut self) -> bool {
        self.bits() & 1 == 0
    }

    /// From 0 up to, but not including, 1.
    pub(super) fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// An index below `len`. It is drawn from 32 bits, so that it is the same on every platform.
    #[inline]
    pub(super) fn below(&mut self, len: usize) -> usize {
        let len = len as u32;
        loop {
            let scaled = u64::from(self.bits() as u32) * u64::from(len);
            // The lowest 2³² mod `len` fractions would favour some indices.
            if scaled as u32 >= len || scaled as u32 >= len.wrapping_neg() % len {
                return (scaled >> 32) as usize;
            }
        }
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for at in 0..items.len() {
            items.swap(at, self.below(at + 1));
        }
    }
}
