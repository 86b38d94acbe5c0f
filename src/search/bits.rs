//! Sets of small numbers, as bits: a `u64` for 0 to 63, and several for more.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Index, IndexMut, Not};

/// The numbers below `end`, or all 64.
#[inline(always)]
pub(super) fn below(end: usize) -> u64 {
    if end < 64 { (1 << end) - 1 } else { !0 }
}

/// The members in ascending order.
#[inline(always)]
pub(super) fn members(set: u64) -> impl Iterator<Item = usize> {
    Bits([set]).members()
}

/// A set of the numbers below 64 × `WORDS`. With one word it costs no more than a `u64`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Bits<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Bits<WORDS> {
    pub(super) const END: usize = 64 * WORDS;
    pub(super) const NONE: Self = Self([0; WORDS]);
    pub(super) const ALL: Self = Self([!0; WORDS]);

    #[inline(always)]
    pub(super) fn below(end: usize) -> Self {
        Self(from_fn(|word| below(end.saturating_sub(64 * word))))
    }

    #[inline(always)]
    pub(super) fn only(member: usize) -> Self {
        Self::only_if(true, member)
    }

    /// Without a branch, which would often be mispredicted.
    #[inline(always)]
    pub(super) fn only_if(condition: bool, member: usize) -> Self {
        let bit = u64::from(condition) << (member % 64);
        Self(from_fn(|word| if word == member / 64 % WORDS { bit } else { 0 }))
    }

    #[inline(always)]
    pub(super) fn has(&self, member: usize) -> bool {
        self.0[member / 64 % WORDS] >> (member % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// One word that every member has a part in.
    #[inline(always)]
    pub(super) fn folded(self) -> u64 {
        self.0.iter().fold(0, |folded, word| folded ^ word)
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The least member, or `END`.
    #[inline(always)]
    pub(super) fn least(self) -> usize {
        let lower = |above, word: &u64| match *word {
            0 => 64 + above,
            word => word.trailing_zeros() as usize,
        };
        self.0.iter().rev().fold(0, lower)
    }

    #[inline(always)]
    pub(super) fn greatest(self) -> Option<usize> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(64 * word + self.0[word].ilog2() as usize)
    }

    /// The members in ascending order.
    #[inline(always)]
    pub(super) fn members(self) -> impl Iterator<Item = usize> {
        let (mut word, mut rest) = (0, self.0[0]);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                while rest == 0 {
                    word += 1;
                    rest = *self.0[1..].get(word - 1)?;
                }
                let least = rest.trailing_zeros() as usize;
                rest &= rest - 1;
                Some(if WORDS == 1 { least } else { 64 * word + least })
            },
        )
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl<const WORDS: usize> $operator for Bits<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const WORDS: usize> Not for Bits<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

/// An item for each number that a set of as many words can hold.
pub(super) struct PerBit<T, const WORDS: usize>([[T; 64]; WORDS]);

impl<T: Copy, const WORDS: usize> PerBit<T, WORDS> {
    /// With all bytes 0 this is one call. Any other `item` is unrolled into hundreds of stores.
    #[inline(always)]
    pub(super) fn filled(item: T) -> Self {
        Self([[item; 64]; WORDS])
    }

    #[inline(always)]
    pub(super) fn first(&self, len: usize) -> &[T] {
        &self.0.as_flattened()[..len]
    }
}

/// Indices wrap round, which is cheaper than checking them.
impl<T, const WORDS: usize> Index<usize> for PerBit<T, WORDS> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.0.as_flattened()[index % (64 * WORDS)]
    }
}

impl<T, const WORDS: usize> IndexMut<usize> for PerBit<T, WORDS> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.0.as_flattened_mut()[index % (64 * WORDS)]
    }
}
