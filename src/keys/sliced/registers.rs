//! Words of 64 bits, in plain registers or in the widest vectors.

use fearless_simd::prelude::*;

use crate::keys::word::Bits;

/// Makes as many words of 64 bits as one register holds.
pub(super) trait Registers: Copy {
    type Register: Bits;
    const LANES: usize;

    /// Runs inlined code, compiled for these registers.
    fn run(self, body: impl FnOnce());
    fn splat(self, word: u64) -> Self::Register;
    fn load(self, lanes: &[u64]) -> Self::Register;
    fn store(register: Self::Register, lanes: &mut [u64]);
}

#[derive(Clone, Copy)]
pub(super) struct Scalars;

impl Registers for Scalars {
    type Register = u64;
    const LANES: usize = 1;

    #[inline(always)]
    fn run(self, body: impl FnOnce()) {
        body();
    }

    #[inline(always)]
    fn splat(self, word: u64) -> u64 {
        word
    }

    #[inline(always)]
    fn load(self, lanes: &[u64]) -> u64 {
        lanes[0]
    }

    #[inline(always)]
    fn store(register: u64, lanes: &mut [u64]) {
        lanes[0] = register;
    }
}

#[derive(Clone, Copy)]
pub(super) struct Vectors<S>(pub(super) S);

impl<S: Simd> Registers for Vectors<S> {
    type Register = S::u64s;
    const LANES: usize = S::u64s::LEN;

    #[inline(always)]
    fn run(self, body: impl FnOnce()) {
        self.0.vectorize(body);
    }

    #[inline(always)]
    fn splat(self, word: u64) -> S::u64s {
        S::u64s::splat(self.0, word)
    }

    #[inline(always)]
    fn load(self, lanes: &[u64]) -> S::u64s {
        S::u64s::from_slice(self.0, lanes)
    }

    #[inline(always)]
    fn store(register: S::u64s, lanes: &mut [u64]) {
        register.store_slice(lanes);
    }
}
